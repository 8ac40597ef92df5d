// Made from the Rust types by crates/school/src/page_types.rs.

export type Act = { "act": "start" } | { "act": "close" } | { "act": "reopen" } | { "act": "lock", on: boolean, } | { "act": "hide-board", on: boolean, } | { "act": "rename", pupil: number, name: string, } | { "act": "remove", pupil: number, } | { "act": "readmit", pupil: number, } | { "act": "lead", expected: ExpectedState, step: BoardStep, };

export type Aftermath = { 
/**
 * The top ten for games of this kind.
 */
top_ten: TopTen, 
/**
 * Where a win stands in it, or why it is not there.
 */
standing: string | null, 
/**
 * Whether to ask for a name: the game is in the top ten, and its player has none.
 */
wants_name: boolean, daily: DailyEnding | null, 
/**
 * Against the friend whose link led to the game.
 */
rival: Comparison | null, 
/**
 * After another try or perfect play, the game whose review led here.
 */
review_of: string | null, 
/**
 * The label of the button that begins the next game.
 */
onward: string, };

export type Answer = { 
/**
 * The word's [key](word_key).
 */
key: number, 
/**
 * At the first asking, with no help.
 */
is_right: boolean, 
/**
 * The wrong answers.
 */
typed: Array<string>, };

export type Blanks = { tiles: Array<Tile>, right_to_left: boolean, 
/**
 * For a screen reader.
 */
spoken: string, };

export type BoardScreen = { meaning: string | null, 
/**
 * Whether what a pupil types is the whole answer, and not a guess for each letter.
 */
asks_for_word: boolean, 
/**
 * What the next command must quote.
 */
state: ExpectedState, view: View, lives_left: number, picture: Array<Stroke>, 
/**
 * What the remaining misses would draw.
 */
picture_to_come: Array<Stroke>, host: HostScreen, text: Text, 
/**
 * Why the latest command did not count.
 */
objection: string | null, };

export type BoardStep = "end-vote" | { "guess": Command } | "next-round";

export type Calendar = { previous: string, next: string | null, 
/**
 * The first day's place in a week that starts on Monday, from 0.
 */
offset: number, days: Array<CalendarDay>, };

export type CalendarDay = { date: string, is_future: boolean, is_today: boolean, is_begun: boolean, 
/**
 * Whether the day's result does not count.
 */
is_practice: boolean, won: boolean | null, over_par: number | null, outcome: string | null, };

export type Card = { word: string, 
/**
 * Whether the player called it.
 */
is_named: boolean, };

export type Catalogue = { difficulties: Array<Level>, alphabets: Array<Item>, 
/**
 * Those that have built-in lists.
 */
languages: Array<Item>, };

export type Class = { id: string, name: string, 
/**
 * No two have one name.
 */
pupils: Array<string>, };

export type ColumnRole = "text" | "meaning" | "category" | "mark" | "skip";

export type Command = { "letter": string } | { "word": string } | { "answer": string } | { "call": string } | "hint";

export type Comparison = { verdict: string, yours: string, theirs: string, 
/**
 * The friend's.
 */
marks: Array<Mark>, };

export type DailyEnding = { 
/**
 * As in [`Today`].
 */
lines: [string, string], 
/**
 * The latest results of this month and the last that counted, oldest first.
 */
chart: Array<CalendarDay>, };

export type Difficulty = "easy" | "normal" | "hard" | "flawless";

export type DodgedCell = { text: string, 
/**
 * Whether the guess would have revealed it.
 */
is_guessed: boolean, };

export type Due = { name: string, text: string, plan: LearningPlan, };

export type Ending = { won: boolean, answer: string, 
/**
 * The answer, a cell at a time.
 */
cells: Array<string>, 
/**
 * The list's clue for the answer.
 */
clue: string | null, };

export type Envelope = { page: Page, request: Request, };

export type EvilHost = "greedy" | "perfect";

export type ExpectedState = { game: string, moves: number, };

export type Feedback = { tone: Tone, text: string, 
/**
 * The latest answer, if it was a near miss.
 */
typed: Array<Piece>, 
/**
 * What stays in the box, to be put right.
 */
keeps: string | null, };

export type Fit = "right" | "wrong" | "missing";

export type GameReply = { "catalogue": Catalogue } | { "home": Home } | { "scores": ScoresScreen } | { "calendar": Calendar } | { "options": Options } | { "screen": SoloScreen } | { "dismissed": string } | { "review": { review: ReviewScreen, share: Share, } } | { "players": Players } | { "lists": Array<ListLabel> } | { "list": ListId } | { "list-to-edit": Packed } | { "link": Shareable } | { "invitation": Invitation };

export type GameRequest = { "ask": "catalogue" } | { "ask": "home", language: string, } | { "ask": "scores" } | { "ask": "calendar", language: string, month: string | null, } | { "ask": "options", settings: Partial<Settings>, } | { "ask": "begin", settings: Partial<Settings>, } | { "ask": "daily", language: string, date: string | null, } | { "ask": "show", game: string, } | { "ask": "play", expected: ExpectedState, command: Command, } | { "ask": "next", game: string, } | { "ask": "dismiss", game: string, } | { "ask": "review", game: string, } | { "ask": "retry", game: string, turn: number, perfectly: boolean, } | { "ask": "players" } | { "ask": "rename", name: string, } | { "ask": "add-player", name: string, } | { "ask": "switch-player", player: PlayerId, } | { "ask": "remove-player", player: PlayerId, } | { "ask": "prefer", preferences: { [key in string]: string }, } | { "ask": "lists" } | { "ask": "kept-lists" } | { "ask": "add-list", words: Packed, source: string | null, } | { "ask": "list-to-edit", list: ListId, } | { "ask": "edit-list", list: ListId, words: Packed, source: string | null, } | { "ask": "remove-list", list: ListId, } | { "ask": "link-to-word", word: string, hint: string, language: string, } | { "ask": "read-link", link: string, } | { "ask": "follow-link", link: string, };

export type GoOver = { 
/**
 * Those that were lost most often, and then those that cost the most misses.
 */
words: Array<HardWord>, 
/**
 * Whether anybody has missed, even if no word was settled to go over.
 */
has_missed: boolean, };

export type HandIn = { homework: Homework, 
/**
 * The pupil's, as the latest code has it.
 */
name: string, 
/**
 * One for every try, so that a later try cannot stand in for the first.
 */
codes: Array<string>, };

export type HandScreen = { 
/**
 * The named cards that the host holds, the latest first.
 */
face_up: Array<string>, 
/**
 * The named cards that the latest guess swept away.
 */
swept: Array<string>, face_down: number, 
/**
 * The host's only card, if that lies face up. Calling it again wins.
 */
last: string | null, 
/**
 * Tells of the card that has just been turned up.
 */
news: string | null, 
/**
 * Tells what the latest guess did to the named cards, if there were any.
 */
spoken: string | null, };

export type HardWord = { answer: string, played: number, lost: number, misses: number, clue: string | null, 
/**
 * The near misses that were typed for it and how often, the commonest first.
 */
wrong: Array<[string, number]>, 
/**
 * All that was typed for it in vain. It may be anything, so it is not for the projector.
 */
typed: Array<string>, };

export type Hint = { "clue": string } | { "letter": string };

export type Home = { today: Today, 
/**
 * The games that were left part way, the latest first, without today's.
 */
unfinished: Array<Unfinished>, lists: Array<ListLabel>, };

export type Homework = { id: string, list: ListId, name: string, 
/**
 * A class's id, or nothing. No link carries it.
 */
class: string, due: string | null, is_test: boolean, 
/**
 * Whether the meanings are asked for.
 */
is_turned: boolean, 
/**
 * As they were spelt when it was set. Codes know them by these spellings, so they stay.
 */
words: Array<string>, 
/**
 * In milliseconds since 1970.
 */
set_at: number, };

export type HomeworkMark = { right: number, out_of: number, 
/**
 * In practice, how many words the pupil came to know.
 */
known: number | null, is_late: boolean, 
/**
 * The number of the earliest try that was handed in. Above 1, the pupil has kept one back.
 */
first_try: number, };

export type HomeworkMarks = { homework: Homework, 
/**
 * One for each of the book's rows.
 */
marks: Array<HomeworkMark | null>, 
/**
 * The pupils of the register who have not handed it in. That cannot be said while it has a try
 * from somebody who is still to be matched.
 */
missing: Array<string> | null, };

export type HomeworkResults = { class: Class, words: Array<ListedWord>, 
/**
 * By pupil, the first try first.
 */
tries: Array<TryRow>, hardest: Array<MissedWord>, homework: Homework, 
/**
 * One for each of the book's rows.
 */
marks: Array<HomeworkMark | null>, 
/**
 * The pupils of the register who have not handed it in. That cannot be said while it has a try
 * from somebody who is still to be matched.
 */
missing: Array<string> | null, };

export type HostInSitting = { mood: Mood, line: string | null, 
/**
 * The cards that it still holds.
 */
held: number, 
/**
 * The word whose card it has just given up.
 */
given_up: string | null, };

export type HostScreen = { mood: Mood, 
/**
 * An honest host says nothing. Until the game is over, the line names no possible word.
 */
line: string | null, 
/**
 * A word that the latest miss ducked, with a cell for each tile.
 */
dodge: Array<DodgedCell>, 
/**
 * How full the meter of words is, from 0 to 1.
 */
meter: number, };

export type Identity = { sender: Sender, name: string, 
/**
 * What tells two namesakes apart.
 */
clue: string, 
/**
 * Whether they have been matched to a pupil, or to nobody.
 */
is_settled: boolean, 
/**
 * Their place among the book's rows.
 */
row: number, };

export type Ink = "scenery" | "frame" | "body" | "loss" | "win";

export type Invitation = { heading: string, lines: Array<string>, 
/**
 * Where the link leads to a game against the host that cheats.
 */
challenge: SendersResult | null, 
/**
 * Whether the receiver has finished that game, so that only the comparison is left.
 */
is_played: boolean, 
/**
 * Whether a result goes back to the sender, who will need to know whose it is.
 */
is_homework: boolean, };

export type Item = { id: string, name: string, };

export type Key = { letter: string, digit: string | null, state: KeyState, };

export type KeyMove = { 
/**
 * Counted from 1.
 */
number: number, heading: string, yours: Split, better: Split, };

export type KeyState = "unused" | "hit" | "miss";

export type LearnersCommand = { "answer": string } | "hint" | "show";

export type LearningPlan = { list: ListId, 
/**
 * None at all stands for the whole list.
 */
categories: Array<string>, 
/**
 * The id of a homework that the player has been sent. Only its words are taken.
 */
homework: string | null, 
/**
 * Ask for the meanings, by their words.
 */
turned: boolean, scope: Scope, 
/**
 * Ask each word once, and give a mark.
 */
test: boolean, 
/**
 * The day before which every word comes up again.
 */
test_date: string | null, };

export type LessonOptions = { most_rounds: number, 
/**
 * Those that were asked for, less any that are not on offer.
 */
settings: Settings, offer: Offer, entries: number, has_meanings: boolean, };

export type LessonPlan = { settings: Settings, rounds: number, rules: Rules, 
/**
 * Whether an honest round shows its word's meaning from the start.
 */
asks_by_meaning: boolean, 
/**
 * If there are any, honest rounds take only these of the list's words.
 */
words: Array<string>, };

export type Level = { id: string, name: string, pitch: string, };

export type ListId = string;

export type ListLabel = { id: ListId, name: string, 
/**
 * The file that it was read from: its full path in a terminal, and its name in a browser.
 */
source: string | null, };

export type ListedWord = { word: string, unit: string, meaning: string, };

export type Mark = "h" | "m" | "b";

export type MarkBook = { class: Class, 
/**
 * The pupils of the register, and after them each sender who is not matched to one.
 */
rows: Array<string>, senders: Array<Identity>, 
/**
 * In the order in which it was set.
 */
homework: Array<HomeworkMarks>, };

export type MissedWord = { word: ListedWord, 
/**
 * The pupils who missed it when they were first asked it.
 */
missed_by: number, asked_of: number, 
/**
 * The commonest wrong answers, each with its count.
 */
typed: Array<[string, number]>, };

export type Mode = "daily" | "evil" | "puzzle" | "classic";

export type Mood = "friendly" | "sly" | "smug" | "uneasy" | "cornered" | "flinching" | "caught" | "gloating";

export type Offer = { difficulty: boolean, categories: Array<string>, lengths: Array<number>, };

export type OpenSitting = { list: ListId, sitting: string, 
/**
 * The list's.
 */
name: string, count: string, 
/**
 * Whether it is a test that was set, which cannot be dismissed.
 */
is_binding: boolean, };

export type Options = { 
/**
 * Those that were asked for, less any that are not on offer.
 */
settings: Settings, offer: Offer, entries: number, has_meanings: boolean, };

export type Packed = { name: string, 
/**
 * The alphabet of the meanings, for the list [turned](WordList::turned) round.
 */
meanings?: PackedAlphabet, 
/**
 * An entry a line: its text, its category, its meaning, and the text with its marks if it has
 * any, with tabs between them.
 */
entries: string, language: string, letters: string, };

export type PackedAlphabet = { language: string, letters: string, };

export type Page = { 
/**
 * The player whom it is showing, as [`Players`] gave them.
 */
player: PlayerId | null, picture: Picture, 
/**
 * Its own address, for links.
 */
site: string, };

export type Paper = { name: string, 
/**
 * Each word with its meaning, in the list's order.
 */
words: Array<[string, string | null]>, 
/**
 * Each question with its answer, in another order. A word without a meaning has none.
 */
questions: Array<[string, string]>, };

export type Picture = "gallows" | "neutral";

export type Piece = { text: string, fit: Fit, };

export type Pile = { cards: Array<Card>, 
/**
 * Says how many are left out, in a hand of thousands.
 */
more: string | null, };

export type PlatformState = { homework: Homework, suspended: Suspended, 
/**
 * How many words count: in practice the known ones, and in a test those that were right at
 * the first try. There is none until a practice is begun, or a test is finished.
 */
mark: number | null, total: number, 
/**
 * The sitting in which a test got its mark.
 */
marked_sitting: string | null, };

export type PlayerId = string;

export type Players = { 
/**
 * What later requests carry. A device's first player has none until something is saved.
 */
id: PlayerId | null, name: string | null, 
/**
 * The name, or what stands in for one beside the others.
 */
label: string, others: Array<Item>, preferences: { [key in string]: string }, };

export type Recalled = { answer: string, clue: string | null, won: boolean, };

export type Reply = { "waiting": Waiting } | { "study": Study } | { "paper": Paper } | { "sitting": SittingScreen } | { "platform": PlatformState } | { "lesson-options": LessonOptions } | { "teams": TeamsScreen } | GameReply;

export type Report = { added: number, 
/**
 * How many results were new, and how many were here already.
 */
summary: string | null, 
/**
 * A sentence for each code that was not kept, and for each source that has none.
 */
problems: Array<string>, };

export type Request = { "ask": "waiting" } | { "ask": "study", list: ListId, } | { "ask": "paper", plan: Partial<LearningPlan>, } | { "ask": "keep-plan", plan: LearningPlan, } | { "ask": "learn", plan: LearningPlan, } | { "ask": "sitting", list: ListId, sitting: string, } | { "ask": "answer", list: ListId, sitting: string, expected: ExpectedState, command: LearnersCommand, } | { "ask": "next-word", list: ListId, sitting: string, } | { "ask": "dismiss-sitting", list: ListId, sitting: string, } | { "ask": "end-test" } | { "ask": "link-to-game", settings: Partial<Settings>, } | { "ask": "platform", link: string, suspended: Suspended, } | { "ask": "lesson-options", settings: Partial<Settings>, } | { "ask": "teams", teams: TeamsRequest, } | GameRequest;

export type ReviewScreen = { opening: string, verdict: string, 
/**
 * The move that mattered most. If the verdict names a move, it is this one.
 */
key_move: KeyMove | null, steps: Array<StepLine>, 
/**
 * The cards that the host held at the end.
 */
left: Pile, marks: Array<Mark>, };

export type RoomEntry = { code: string, game: string, list: string, opened: string, 
/**
 * In milliseconds since 1970, if that is known.
 */
opened_at: number | null, pupils: number, rounds: number, closed: boolean, earlier_games: number, 
/**
 * The rule for the podium.
 */
scoring: string, hints: boolean, 
/**
 * The neutral picture, whatever a pupil has chosen.
 */
neutral: boolean, 
/**
 * One board, on which the class votes.
 */
together: boolean, 
/**
 * Each pupil gets the rounds in another order.
 */
shuffled: boolean, hidden_board: boolean, generated_names: boolean, 
/**
 * Nobody else can join.
 */
locked: boolean, 
/**
 * The pupils wait until the teacher starts the game.
 */
lobby: boolean, };

export type RoomLine = { rounds: number, closed: boolean, earlier_games: number, 
/**
 * The rule for the podium.
 */
scoring: string, hints: boolean, 
/**
 * The neutral picture, whatever a pupil has chosen.
 */
neutral: boolean, 
/**
 * One board, on which the class votes.
 */
together: boolean, 
/**
 * Each pupil gets the rounds in another order.
 */
shuffled: boolean, hidden_board: boolean, generated_names: boolean, 
/**
 * Nobody else can join.
 */
locked: boolean, 
/**
 * The pupils wait until the teacher starts the game.
 */
lobby: boolean, };

export type RowEdit = { id: RowId, role: RowRole | null, 
/**
 * The new texts, by the keys of their cells.
 */
cells: { [key in string]: string }, };

export type RowId = { sheet: string, line: number, 
/**
 * Tells apart the rows of one line.
 */
place: number, };

export type RowRole = "word" | "topic" | "heading" | "left-out";

export type Rules = { hints: boolean, 
/**
 * The neutral picture, whatever a pupil has chosen.
 */
neutral: boolean, 
/**
 * One board, on which the class votes.
 */
together: boolean, 
/**
 * Each pupil gets the rounds in another order.
 */
shuffled: boolean, hidden_board: boolean, generated_names: boolean, 
/**
 * Nobody else can join.
 */
locked: boolean, 
/**
 * The pupils wait until the teacher starts the game.
 */
lobby: boolean, };

export type Scope = "due" | "everything" | "mistakes";

export type ScoresScreen = { 
/**
 * Those that are not empty.
 */
boards: Array<TopTen>, summary: Array<string>, 
/**
 * Every count of misses against par, from the best win to the worst.
 */
histogram: Array<Wins>, };

export type SeatScreen = { room: RoomLine, 
/**
 * The pupil's. It is empty on the projector.
 */
name: string, round: number, heading: string, 
/**
 * The pupil's own line of the leaderboard, once there is no more to play.
 */
standing: Standing | null, 
/**
 * With the recap, once there is no more to play.
 */
summary: string | null, 
/**
 * Only finished rounds, since a closed room can be reopened.
 */
recap: Array<Recalled>, vote: string | null, spread: Array<[string, number]>, meaning: string | null, 
/**
 * Whether what a pupil types is the whole answer, and not a guess for each letter.
 */
asks_for_word: boolean, 
/**
 * What the next command must quote.
 */
state: ExpectedState, view: View, lives_left: number, picture: Array<Stroke>, 
/**
 * What the remaining misses would draw.
 */
picture_to_come: Array<Stroke>, host: HostScreen, text: Text, 
/**
 * Why the latest command did not count.
 */
objection: string | null, };

export type Sender = string;

export type SendersResult = { result: string, 
/**
 * The second score, and any help.
 */
details: string, marks: Array<Mark>, };

export type Settings = { mode: Mode, list: ListId, difficulty: Difficulty, 
/**
 * In place of the difficulty's own host.
 */
host: EvilHost | null, ties: string, length: number | null, category: string | null, lives: number | null, seed: number | null, 
/**
 * Start an evil game with no letter placed.
 */
blank: boolean, 
/**
 * The day of a daily game. Today, if absent.
 */
date: string | null, 
/**
 * Take the list's meanings for the answers, and its words for their clues.
 */
turned: boolean, 
/**
 * Show the meaning of an honest game's secret from the start.
 */
shows_meaning: boolean, };

export type Share = { 
/**
 * For a chat, with coloured marks.
 */
lines: Array<string>, link: Shareable | null, };

export type Shareable = { link: string, 
/**
 * SVG, unless the link is too long for a QR code.
 */
qr: string | null, };

export type SittingScreen = { id: string, plan: LearningPlan, 
/**
 * Whether it is a test that was set, which must be ended before anything else is shown.
 */
is_binding: boolean, 
/**
 * What the next command must quote.
 */
state: ExpectedState, 
/**
 * The share of the sitting that is done.
 */
done: number, 
/**
 * The same in words.
 */
count: string, 
/**
 * A test has none, since it gives nothing away.
 */
host: HostInSitting | null, 
/**
 * Whether a letter can be given.
 */
has_hints: boolean, category: string | null, prompt: string | null, 
/**
 * They give away the length, so they are only there when the learner may see them.
 */
blanks: Blanks | null, 
/**
 * The answer with its gender or plural, once it may be seen.
 */
answer: string | null, answer_language: string, question_language: string, 
/**
 * The word that is being learnt, once it may be heard.
 */
speech: string | null, 
/**
 * The language that is being learnt.
 */
language: string, 
/**
 * The letters that the learner's keyboard may lack.
 */
keys: Array<string>, 
/**
 * What to do now.
 */
instruction: string, feedback: Feedback | null, 
/**
 * Why the latest command did not count.
 */
objection: string | null, is_round_over: boolean, 
/**
 * After a round whose word will return.
 */
returns: string | null, 
/**
 * After the last round.
 */
summary: Summary | null, };

export type SoloScreen = { 
/**
 * What to say in place of the first hint, if a hint would keep the game out of the top ten.
 */
hint_warning: string | null, 
/**
 * The meaning of the secret, where it is shown from the start.
 */
meaning: string | null, 
/**
 * While an evil game is on.
 */
hand: HandScreen | null, aftermath: Aftermath | null, 
/**
 * What the next command must quote.
 */
state: ExpectedState, view: View, lives_left: number, picture: Array<Stroke>, 
/**
 * What the remaining misses would draw.
 */
picture_to_come: Array<Stroke>, host: HostScreen, text: Text, 
/**
 * Why the latest command did not count.
 */
objection: string | null, };

export type Source = { file: string | null, text: string, };

export type Split = { guess: string, caption: string, 
/**
 * The largest first. The host's choice is always among them.
 */
groups: Array<WordGroup>, 
/**
 * How many groups are left out, if any.
 */
rest: string | null, };

export type Standing = { 
/**
 * From 1. Equal pupils share a place, and no points earn none.
 */
place: number | null, id: number, name: string, 
/**
 * Won, lost, or still open.
 */
rounds: Array<boolean | null>, won: number, points: number, misses: number, hints: number, };

export type StepLine = { cells: [string, string, string, string, string, string], outline: string, 
/**
 * What the cells say, as sentences.
 */
sentence: string, 
/**
 * The cards that the guess removed.
 */
swept: Pile, 
/**
 * What to say before offering another try from here, if it could not be won.
 */
lost_already: string | null, };

export type Stroke = { ink: Ink, points: Array<[number, number]>, };

export type Study = { 
/**
 * The player's categories, direction and test date.
 */
plan: LearningPlan, name: string, 
/**
 * Whether it can be edited and removed.
 */
is_kept: boolean, has_meanings: boolean, 
/**
 * That of the words.
 */
language: string, meanings_language: string, 
/**
 * The games for this list, the best first.
 */
modes: Array<Mode>, units: Array<Unit>, 
/**
 * The share of the chosen words that is known.
 */
share: number, 
/**
 * The same in words.
 */
known: string, outlook: string, test_note: string | null, waiting: number, has_mistakes: boolean, has_open_sitting: boolean, has_open_test: boolean, words: Array<StudyWord>, 
/**
 * What the player has been set on it, the newest first.
 */
homework: Array<HandIn>, };

export type StudyWord = { word: string, 
/**
 * With its gender or plural.
 */
written: string, meaning: string | null, state: WordState, label: string, };

export type Summary = { 
/**
 * The sitting's.
 */
id: string, 
/**
 * The list's name.
 */
list: string, 
/**
 * A test's mark, or what a sitting won.
 */
heading: string, 
/**
 * In the order in which they were first asked.
 */
words: Array<WordResult>, 
/**
 * How many of all the chosen words are known now.
 */
known: number, 
/**
 * How many chosen words there are.
 */
of: number, 
/**
 * The same in words, and when to come back.
 */
outlook: [string, string], 
/**
 * The label of the button that asks for the next round, if there is more to do.
 */
onward: string | null, 
/**
 * Whether the day's words are done, so that going on is extra.
 */
is_day_done: boolean, 
/**
 * If the sitting was homework.
 */
hand_in: HandIn | null, };

export type Suspended = { 
/**
 * Twelve characters for each word that has been practised.
 */
progress: string, 
/**
 * In a test, the homework's id and then a sign for each word: `1` if it was right, `0` if it
 * was wrong, and `-` if it has not been asked.
 */
answers: string, };

export type Table = { list: Packed | null, 
/**
 * Why there is no list, or why it cannot be kept yet.
 */
problem: string | null, summary: string, language: string, has_strict_accents: boolean, rows: Array<TableRow>, rows_not_shown: number, with_meaning: number, without_meaning: number, columns: Array<TableColumn>, 
/**
 * A sheet has none.
 */
separator: string | null, 
/**
 * The name of each sheet, and whether it is read.
 */
sheets: Array<[string, boolean]>, 
/**
 * The other readings, each with the options that select it.
 */
offers: Array<[string, TableOptions]>, warnings: Array<string>, };

export type TableColumn = { role: ColumnRole, 
/**
 * Its name, or else its first cell.
 */
label: string, };

export type TableOptions = { 
/**
 * The reading that was chosen among those offered.
 */
columns?: string, 
/**
 * The roles that were then given to the columns.
 */
roles?: Array<ColumnRole>, separator?: string, sheets?: Array<string>, language?: string, encoding?: string, has_strict_accents?: boolean, is_swapped?: boolean, };

export type TableRequest = { 
/**
 * The name of the file, if there is one.
 */
file: string, 
/**
 * The pasted text, whose rows follow those of the file.
 */
text: string, 
/**
 * Whether the source is a [`Packed`] list, as JSON.
 */
is_kept: boolean, options: TableOptions, edits: Array<RowEdit>, 
/**
 * How many rows to show. Without it, the reply has the finished list instead.
 */
shown: number | null, };

export type TableRow = { id: RowId, role: RowRole, reason: string | null, 
/**
 * The key and the text of its word, its meaning and its topic.
 */
cells: [[string, string], [string, string], [string, string]], };

export type Target = { misses: number, proved: boolean, };

export type TeachersReply = { "classes": Array<Class> } | { "words-to-set": { name: string, words: Array<ListedWord>, } } | { "link": Shareable } | { "paper": Paper } | { "report": Report } | { "mark-book": MarkBook } | { "homework-results": HomeworkResults } | { "sheet": string } | { "changed": string };

export type TeachersRequest = { "ask": "classes" } | { "ask": "save-class", class: string, name: string, register: string, } | { "ask": "remove-class", class: string, } | { "ask": "match-sender", class: string, sender: Sender, pupil: string | null, } | { "ask": "words-to-set", list: ListId, } | { "ask": "set-homework", draft: Partial<Homework>, } | { "ask": "link-to-homework", homework: string, } | { "ask": "homework-paper", homework: string, } | { "ask": "remove-homework", homework: string, } | { "ask": "read-codes", sources: Array<Source>, } | { "ask": "mark-book", class: string, } | { "ask": "homework-results", homework: string, } | { "ask": "class-sheet", class: string, separator: number, } | { "ask": "homework-sheet", homework: string, separator: number, } | { "ask": "remove-result", homework: string, code: string, } | { "ask": "remove-results", class: string, };

export type TeamAct = { "act": "guess", command: Command, } | { "act": "pass" } | { "act": "next-round" } | { "act": "stop" };

export type TeamsEnding = { 
/**
 * Neither team, in a draw.
 */
winner: number | null, 
/**
 * How both together did against the host.
 */
verdict: string, mood: Mood, go_over: GoOver, };

export type TeamsRequest = { "begin": LessonPlan } | { "step": { 
/**
 * The present one, as the first screen gave it.
 */
round: unknown, state: unknown, act: TeamAct | null, } };

export type TeamsScreen = { 
/**
 * On the first screen only. The page keeps them, and sends one back with each step.
 */
rounds: unknown[], state: unknown, 
/**
 * Absent after a step to another round, since the page has yet to send that.
 */
board: BoardScreen | null, 
/**
 * From 1.
 */
round: number, is_last_round: boolean, heading: string, rules: string, 
/**
 * The team that is to guess, or that ended the round: 0 or 1.
 */
turn: number, scores: [number, number], ending: TeamsEnding | null, };

export type Text = { heading: string, 
/**
 * What a newcomer needs to know before the first guess.
 */
premise: string, turn: string | null, 
/**
 * What is worth noticing about the latest turn.
 */
remark: string | null, 
/**
 * The latest turn and the outline, for a screen reader.
 */
spoken: string, outline: string, points: string | null, par: string | null, hint: string | null, result: string | null, };

export type Tile = { kind: TileKind, text: string, 
/**
 * Revealed by the latest guess.
 */
fresh: boolean, };

export type TileKind = "blank" | "keypad" | "letter" | "symbol";

export type Today = { heading: string, is_begun: boolean, 
/**
 * How it went, once it is over.
 */
result: string | null, streak: number, 
/**
 * The streak in words, and when the next game comes.
 */
lines: [string, string], };

export type Tone = "right" | "nearly" | "plain";

export type TopTen = { heading: string, columns: [string, string, string, string, string], rows: Array<[string, string, string, string, string]>, 
/**
 * The row of the game that has just ended, counted from 1.
 */
place: number | null, 
/**
 * Whether more than one player is in it.
 */
has_rivals: boolean, };

export type TryRow = { code: string, pupil: string, day: string, 
/**
 * That of this try alone. It is numbered among the pupil's tries on any device.
 */
mark: HomeworkMark, 
/**
 * One for each of the words.
 */
answers: Array<Answer | null>, };

export type Turn = { guess: string, 
/**
 * The letters revealed, counted from 0. None at all is a miss.
 */
places: Array<number>, 
/**
 * After a miss against an evil host, up to three words that the guess would have hit. They
 * are in the list's order, which is commonest first in the built-in lists. None still fits.
 */
ducked: Array<string>, };

export type Unfinished = { game: string, heading: string, outline: string, };

export type Unit = { name: string, words: number, known: number, };

export type View = { mode: Mode, 
/**
 * The alphabet's ISO 639-1 code.
 */
language: string, right_to_left: boolean, practice: boolean, 
/**
 * Whether the program played it to its end.
 */
shown: boolean, category: string | null, tiles: Array<Tile>, 
/**
 * The whole alphabet, in its order.
 */
keys: Array<Key>, turns: Array<Turn>, lives: number, misses: number, 
/**
 * In an honest game.
 */
points: number | null, 
/**
 * In an evil game.
 */
par: Target | null, 
/**
 * In an evil game.
 */
words_left: number | null, 
/**
 * The hint that still applies: a clue stays, and a letter lasts until the next guess.
 */
hint: Hint | null, ending: Ending | null, };

export type Waiting = { due: Array<Due>, 
/**
 * The latest first.
 */
unfinished: Array<OpenSitting>, };

export type Wall = { room: RoomLine, list: ListId | null, leaderboard: Array<Standing>, removed: Array<Standing>, 
/**
 * Once the room is closed.
 */
go_over: GoOver | null, 
/**
 * Where the class plays together.
 */
board: SeatScreen | null, 
/**
 * How many have voted.
 */
voted: string, 
/**
 * The ids of those who have not.
 */
awaited: Array<number>, 
/**
 * Where each plays alone, how many have no round left.
 */
finished: string, 
/**
 * Whether that is everybody.
 */
have_all_finished: boolean, 
/**
 * The earlier games whose results can be downloaded.
 */
filed_games: Array<number>, };

export type Welcome = { url: string, 
/**
 * What to do if no other device can come in.
 */
advice: string | null, link: string, 
/**
 * SVG, unless the link is too long for a QR code.
 */
qr: string | null, };

export type Wins = { label: string, wins: number, };

export type WordGroup = { outline: string, 
/**
 * "12 words".
 */
label: string, 
/**
 * Of all the words that were left, from 0 to 1.
 */
share: number, 
/**
 * The first few, in the list's order, and then "…" if there are more.
 */
words: Array<string>, 
/**
 * Whether the host chose it, or for the better letter would have.
 */
is_kept: boolean, 
/**
 * Whether it is a miss, and whether it is kept, in words.
 */
note: string | null, };

export type WordResult = { 
/**
 * As the list spells it, whichever way it was asked.
 */
word: string, prompt: string, answer: string, 
/**
 * At the first asking, with no help.
 */
right: boolean, 
/**
 * The wrong answers, in order.
 */
typed: Array<string>, 
/**
 * The right answer that was typed in the end, if the word is known now.
 */
accepted: string | null, 
/**
 * The wrong answers and the right one, as one text.
 */
all_typed: string, 
/**
 * How it went, in a word or two.
 */
state: string, };

export type WordState = "new" | "learning" | "known";

export type Label =
  | "teacher"
  | "type-code"
  | "join"
  | "join-room"
  | "back-to-room"
  | "go-on-as"
  | "your-name"
  | "somebody-else"
  | "name-is-given"
  | "other-pupil"
  | "no-seat"
  | "next-round"
  | "vote"
  | "vote-now"
  | "voted-for"
  | "spread"
  | "last-vote"
  | "wait-for-teacher"
  | "won"
  | "lost"
  | "play-with-class"
  | "your-rooms"
  | "open"
  | "closed"
  | "list"
  | "self-paced"
  | "together"
  | "rounds"
  | "ask-meaning"
  | "allow-hints"
  | "no-gallows"
  | "generate-names"
  | "shuffle"
  | "hide-board"
  | "open-room"
  | "renew"
  | "renew-question"
  | "renewed"
  | "go-to"
  | "address"
  | "stop-joining"
  | "reopen"
  | "download"
  | "delete-room"
  | "delete-room-question"
  | "end-vote"
  | "pupils"
  | "nobody"
  | "finished"
  | "rename"
  | "remove"
  | "remove-question"
  | "removed"
  | "readmit"
  | "lost-by"
  | "no-miss"
  | "all-typed"
  | "show-spellings"
  | "no-word"
  | "game-over"
  | "host-locked"
  | "next-game-soon"
  | "back-to-match"
  | "rooms-need-link"
  | "earlier-rooms"
  | "plan-words"
  | "plan-kind"
  | "plan-game"
  | "self-paced-pitch"
  | "together-pitch"
  | "two-teams"
  | "two-teams-pitch"
  | "phones-need-program"
  | "only-hard-words"
  | "start-game"
  | "another-game"
  | "next-game"
  | "leave"
  | "full-screen"
  | "new-name"
  | "yes-do"
  | "no-keep"
  | "manage-room"
  | "host-welcomes"
  | "host-applauds"
  | "host-asks-name"
  | "still-to-vote"
  | "review-round"
  | "end-game"
  | "end-game-question"
  | "reopen-question"
  | "show-podium"
  | "podium"
  | "go-over"
  | "miss-count"
  | "point-count"
  | "download-game"
  | "you-are-in"
  | "wait-for-start"
  | "game-ended"
  | "stay-for-next"
  | "wait-to-return"
  | "first-team"
  | "second-team"
  | "your-turn"
  | "got-it"
  | "typing-help"
  | "undo-step"
  | "pass-turn"
  | "show-winner"
  | "team-wins"
  | "teams-draw"
  | "rematch"
  | "scores"
  | "own-list"
  | "game"
  | "answer"
  | "histogram"
  | "you"
  | "par"
  | "lives"
  | "owning-up"
  | "moves"
  | "share"
  | "any"
  | "words"
  | "difficulty"
  | "length"
  | "own-name"
  | "interface"
  | "first-page"
  | "again"
  | "waiting"
  | "no-answer"
  | "headline"
  | "in-progress"
  | "own-words"
  | "add-list"
  | "word-for-friend"
  | "play"
  | "go-on"
  | "see-result"
  | "licences"
  | "calendar"
  | "earlier"
  | "later"
  | "only-today"
  | "against-par"
  | "no-top-ten"
  | "points"
  | "words-left"
  | "word-left"
  | "letters"
  | "key"
  | "key-hit"
  | "key-miss"
  | "whole-answer"
  | "guess"
  | "hint"
  | "answer-is"
  | "name-for-top-ten"
  | "save"
  | "owns-up"
  | "terms-heading"
  | "retry"
  | "show-me"
  | "category"
  | "call-word"
  | "call"
  | "hand"
  | "face-down"
  | "take-last"
  | "card-named"
  | "cards-left"
  | "cards-by-guess"
  | "call-premise"
  | "door"
  | "door-lead"
  | "door-lists"
  | "door-add"
  | "door-add-how"
  | "door-homework"
  | "door-homework-how"
  | "door-lesson"
  | "door-lesson-how"
  | "door-no-server"
  | "mark-books"
  | "class-why"
  | "class-add"
  | "class-edit"
  | "class-name"
  | "class-pupils"
  | "class-private"
  | "class-next"
  | "class-delete"
  | "class-delete-question"
  | "no-class"
  | "homework-kind"
  | "homework-practice"
  | "homework-practice-is"
  | "homework-test"
  | "homework-test-is"
  | "homework-units"
  | "homework-turned"
  | "homework-all"
  | "homework-some"
  | "homework-single"
  | "homework-range"
  | "homework-name"
  | "homework-class"
  | "homework-due"
  | "homework-set"
  | "homework-words"
  | "homework-change"
  | "homework-delete"
  | "homework-delete-question"
  | "due-on"
  | "send-game"
  | "who-are-you"
  | "homework-by-link"
  | "homework-by-platform"
  | "homework-by-file"
  | "homework-save-package"
  | "homework-platform-practice"
  | "homework-platform-test"
  | "homework-too-many"
  | "homework-needs-site"
  | "hand-in-name"
  | "hand-in-other-name"
  | "i-am"
  | "homework-start"
  | "whole-list"
  | "test-binding"
  | "end-test"
  | "end-test-question"
  | "hand-in"
  | "hand-in-code"
  | "hand-in-copy"
  | "hand-in-how"
  | "platform-sent"
  | "platform-first-stands"
  | "platform-not-counted"
  | "platform-fixed"
  | "platform-failed"
  | "hand-in-if-lost"
  | "homework-on-paper"
  | "print"
  | "print-words"
  | "print-key"
  | "print-what"
  | "results-paste"
  | "results-read"
  | "results-files"
  | "results-forged"
  | "mark-book"
  | "mark-book-legend"
  | "homework-so-far"
  | "not-handed-in"
  | "copy-names"
  | "no-mark"
  | "late"
  | "names-unknown"
  | "names-matched"
  | "who-is"
  | "not-on-register"
  | "unmatched"
  | "match-first"
  | "homework-again"
  | "results-grid"
  | "results-pupil"
  | "results-mark"
  | "results-date"
  | "results-try"
  | "results-turned"
  | "results-known"
  | "results-right"
  | "results-blank"
  | "results-legend"
  | "results-csv"
  | "results-kept-here"
  | "results-delete"
  | "results-delete-question"
  | "results-delete-one"
  | "results-delete-one-question"
  | "results-hardest"
  | "results-hardest-name"
  | "results-missed-by"
  | "results-typed"
  | "results-next-homework"
  | "results-next-lesson"
  | "word"
  | "meaning"
  | "state"
  | "due"
  | "direction"
  | "find-word"
  | "find-meaning"
  | "learn"
  | "sitting"
  | "to-list"
  | "delete-list"
  | "delete-list-question"
  | "each-word"
  | "no-meanings"
  | "learn-on"
  | "test"
  | "test-on"
  | "test-title"
  | "look-through"
  | "practise-all"
  | "practise-mistakes"
  | "what-to-learn"
  | "units"
  | "all-units"
  | "test-date"
  | "play-list"
  | "list-for-teachers"
  | "your-answer"
  | "check-answer"
  | "show-word"
  | "give-letter"
  | "skip-word"
  | "next-word"
  | "previous-word"
  | "see-results"
  | "special-letters"
  | "say-word"
  | "you-typed"
  | "right-answer"
  | "asked"
  | "turn-over"
  | "no-wasm"
  | "download-failed"
  | "failed"
  | "not-converted"
  | "not-stored"
  | "copy"
  | "copied"
  | "not-copied"
  | "link"
  | "copy-link"
  | "make-link"
  | "link-to-result"
  | "link-to-challenge"
  | "qr"
  | "no-qr"
  | "save-file"
  | "no-address"
  | "served-link"
  | "word-or-phrase"
  | "optional-hint"
  | "language"
  | "show-qr"
  | "file-on-ipad"
  | "no-script"
  | "offline-soon"
  | "offline-ready"
  | "offline-not"
  | "storage-fleeting"
  | "storage-keep"
  | "storage-kept"
  | "storage-refused"
  | "storage-by-path"
  | "storage-in-safari"
  | "compare"
  | "paste"
  | "paste-example"
  | "choose-file"
  | "formats"
  | "detected"
  | "encoding"
  | "strict-accents"
  | "or-read"
  | "list-name"
  | "use-list"
  | "replace-file"
  | "replace-list"
  | "replace-it"
  | "keep-both"
  | "type-list"
  | "numbered-list"
  | "list-language"
  | "topic"
  | "heading"
  | "left-out"
  | "role-mark"
  | "role-more"
  | "role-skip"
  | "swap"
  | "add-row"
  | "remove-row"
  | "more-rows"
  | "column-roles"
  | "sheets"
  | "found-no-meanings"
  | "separator"
  | "separator-tab"
  | "separator-comma"
  | "separator-semicolon"
  | "separator-dash"
  | "separator-colon"
  | "separator-mixed"
  | "separator-space"
  | "separator-spaces"
  | "separator-after-word"
  | "separator-brackets"
  | "separator-newline"
  | "separator-none"
  | "separator-other"
  | "separator-question"
  | "edit-list"
  | "save-list"
  | "leave-list"
  | "without-meaning"
  | "close-dialog"
  | "pitch"
  | "play-today"
  | "watch-demo"
  | "practise"
  | "options-of"
  | "words-for-today"
  | "dismiss"
  | "teachers-way-in"
  | "teachers-pitch"
  | "friend-pitch"
  | "address-cut"
  | "settings"
  | "words-language"
  | "picture-choice"
  | "gallows"
  | "rocket"
  | "how-to-play"
  | "demo-says-start"
  | "demo-says-dodge"
  | "demo-says-corner"
  | "demo-says-win"
  | "demo-start"
  | "demo-dodge"
  | "demo-corner"
  | "demo-win"
  | "demo-guess"
  | "demo-skip"
  | "demo-done"
  | "hint-unranks"
  | "hint-anyway"
  | "play-on"
  | "mark-h"
  | "mark-m"
  | "mark-b"
  | "result-copied"
  | "your-friend"
  | "name-kept"
  | "terms"
  | "day-today"
  | "day-won"
  | "day-lost"
  | "day-practice"
  | "day-begun"
  | "demo-says-call"
  | "demo-call"
  | "demo-says-again"
  | "demo-again"
  | "demo-do-call"
  | "name"
  | "change-name"
  | "renamed"
  | "somebody-new"
  | "new-player-name"
  | "add-player"
  | "remove-player"
  | "remove-player-question"
  | "play-as"
  | "playing-as"
  | "own-progress"
  | "export"
  | "import"
  | "back-to-review"
  | "teacher-elsewhere"
  | `title-${Picture}`
  | `${"name" | "pitch"}-${Mode}`;
