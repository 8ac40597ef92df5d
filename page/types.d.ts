// Made from the Rust types by src/play/screen/types.rs.

export type Act = { "act": "start" } | { "act": "close" } | { "act": "reopen" } | { "act": "lock", on: boolean, } | { "act": "hide-board", on: boolean, } | { "act": "rename", pupil: number, name: string, } | { "act": "remove", pupil: number, } | { "act": "readmit", pupil: number, } | { "act": "end-vote", quote: ExpectedState, } | { "act": "guess", quote: ExpectedState, command: Command, } | { "act": "next-round", quote: ExpectedState, };

export type Alternative = { reading: string, 
/**
 * All the flags that select it.
 */
args: Array<string>, };

export type Asking = { rung: Rung, 
/**
 * Whether the word has come back, and so is on its way up the ladder.
 */
is_climbing: boolean, 
/**
 * What to do now.
 */
instruction: string, 
/**
 * Whether to draw the view's tiles, which give away the length.
 */
shows_blanks: boolean, feedback: Feedback | null, 
/**
 * The answer with its gender or plural, once it may be seen.
 */
answer: string | null, 
/**
 * The word that is being learnt, once it may be heard, and its language.
 */
speech: string | null, language: string, 
/**
 * The letters that the learner's keyboard may lack.
 */
keys: Array<string>, };

export type Bar = { day: number, won: boolean, over_par: number, label: string, };

export type Calendar = { previous: string, next: string | null, 
/**
 * The first day's place in a week that starts on Monday, from 0.
 */
offset: number, days: Array<CalendarDay>, };

export type CalendarDay = { date: string, is_future: boolean, is_today: boolean, 
/**
 * Whether the day's result does not count.
 */
is_practice: boolean, 
/**
 * The first try, if it is stored.
 */
game: string | null, opens: OpenGame, won: boolean | null, outcome: string | null, };

export type Catalogue = { modes: Array<Pitched>, difficulties: Array<Pitched>, scopes: Array<Item>, alphabets: Array<Item>, 
/**
 * Those that have built-in lists.
 */
languages: Array<Item>, most_rounds: number, };

export type Challenge = { result: string, marks: Array<Mark>, };

export type ColumnMenu = { 
/**
 * The label of what the column holds now.
 */
role: string, choices: Array<RoleChoice>, 
/**
 * Its first cell under the titles.
 */
first: string, };

export type Command = { "letter": string } | { "word": string } | { "answer": string } | "hint" | "show";

export type Comparison = { verdict: string, yours: string, theirs: string, 
/**
 * The friend's.
 */
marks: Array<Mark>, };

export type DailyEnding = { lines: [string, string], 
/**
 * The latest results that counted, oldest first.
 */
chart: Array<Bar>, };

export type Difficulty = "easy" | "normal" | "hard" | "flawless";

export type DodgedCell = { text: string, 
/**
 * Whether the guess would have revealed it.
 */
is_guessed: boolean, };

export type Due = { list: string, name: string, text: string, settings: Settings, };

export type Ending = { won: boolean, answer: string, 
/**
 * The answer, a cell at a time.
 */
cells: Array<string>, 
/**
 * The list's hint for the answer.
 */
clue: string | null, };

export type EntryPreview = { text: string, category: string | null, hint: string | null, };

export type Envelope = { name: string, picture: Picture, 
/**
 * The page's own address, for links.
 */
site: string, request: Request, };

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

export type GridPreview = { columns: Array<ColumnMenu>, rows: Array<Array<string>>, };

export type HandInChanges = { add?: Array<string>, words?: Array<string>, remove?: Array<string>, };

export type HandIns = { list: Packed, codes: Array<string>, 
/**
 * The words that the codes were for, since the list may be corrected afterwards.
 */
words: Array<string>, 
/**
 * The titles of the device's other lists.
 */
other_lists: Array<string>, };

export type HardWord = { answer: string, played: number, lost: number, misses: number, clue?: string, 
/**
 * What was typed for it and how often, the commonest first.
 */
wrong?: Array<[string, number]>, };

export type Hint = { "clue": string } | { "letter": string };

export type Home = { 
/**
 * Today's first try, once it is begun.
 */
today: string | null, opens: OpenGame, today_heading: string, 
/**
 * How today's game went, once it is over.
 */
today_result: string | null, daily_lines: [string, string], streak: number, 
/**
 * The other games that were left part way, the latest first.
 */
unfinished: Array<Unfinished>, due: Array<Due>, 
/**
 * The game that was left part way last, even if it is today's.
 */
interrupted: Unfinished | null, lists: Array<Item>, };

export type HomeworkState = { settings: Settings, progress: string, known: number, total: number, };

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

export type InClass = { room: RoomLine, round: number, heading: string, 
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
recap: Array<Recalled>, vote: string | null, spread: Array<[string, number]>, };

export type Ink = "scenery" | "frame" | "body" | "loss" | "win";

export type Invitation = { heading: string, lines: Array<string>, 
/**
 * The sender's result, where the link leads to a game against the host that cheats.
 */
challenge: Challenge | null, 
/**
 * Whether the receiver has finished that game, so that only the comparison is left.
 */
is_played: boolean, };

export type Item = { id: string, name: string, };

export type Key = { letter: string, digit: string | null, state: KeyState, };

export type KeyMove = { 
/**
 * Counted from 1.
 */
number: number, heading: string, yours: Split, better: Split, };

export type KeyState = "unused" | "hit" | "miss";

export type Lesson = { settings: Settings, 
/**
 * The list's name.
 */
list: string, 
/**
 * "18 of 30 known", of all the chosen words.
 */
known: string, 
/**
 * The share of the sitting that is done, and the same in words.
 */
done: number, count: string, question: Asking, 
/**
 * After a round whose word will return.
 */
returns: string | null, 
/**
 * After the last round: in sentences, and as data.
 */
recap: Array<string> | null, summary: Summary | null, };

export type LikelySplit = { 
/**
 * The first word and meaning that it gives.
 */
example: [string, string], args: Array<string>, };

export type Mark = "h" | "m" | "b";

export type Mode = "daily" | "evil" | "puzzle" | "classic" | "learn";

export type Mood = "friendly" | "sly" | "smug" | "uneasy" | "cornered" | "caught" | "gloating";

export type Offer = { difficulty: boolean, date: boolean, scope: boolean, turned: boolean, categories: Array<string>, lengths: Array<number>, };

export type OpenGame = { "ask": "show", game: string, } | { "ask": "begin", settings: Settings, };

export type OpenRound = { game: string, count: string, };

export type Options = { 
/**
 * Those that were asked for, less any that are not on offer.
 */
settings: Settings, offer: Offer, 
/**
 * The games for this list, the best first.
 */
modes: Array<Mode>, lists: Array<Item>, is_own: boolean, entries: number, has_meanings: boolean, 
/**
 * Where a learner stands.
 */
progress: Array<string>, words: Array<[string, string, string, string]>, };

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

export type Picture = "gallows" | "neutral";

export type Piece = { text: string, fit: Fit, };

export type Pitched = { id: string, name: string, pitch: string, };

export type Plan = { settings: Settings, rounds: number, rules: Rules, 
/**
 * If there are any, honest rounds take only these of the list's words.
 */
words: Array<string>, };

export type Players = { 
/**
 * The name for later requests to carry. It is empty if the player has none.
 */
name: string, 
/**
 * Each `id` is a name to switch to.
 */
others: Array<Item>, };

export type PodiumStep = { place: number, names: Array<string>, score: string, };

export type Reading = { list: Packed, summary: string, grid: GridPreview, alternatives: Array<Alternative>, entries: Array<EntryPreview>, notes: Array<string>, skipped: Array<string>, 
/**
 * The guesses that a person should check. Unlike `notes`, they leave out what the page shows
 * in other ways.
 */
warnings: Array<string>, 
/**
 * The lines above the entries that were taken for titles.
 */
titles: Array<string>, 
/**
 * As the value of `--separator`. A sheet has none.
 */
separator: string | null, has_header: boolean, 
/**
 * The flags for the opposite of `has_header`, unless the format fixes it.
 */
other_header: Array<string> | null, 
/**
 * The likeliest reading with meanings, if this one has few.
 */
split: LikelySplit | null, 
/**
 * The sheets that hold something, if there are several.
 */
sheets: Array<SheetChoice>, };

export type Recalled = { answer: string, clue: string | null, won: boolean, };

export type Reply = { "catalogue": Catalogue } | { "home": Home } | { "options": Options } | { "screen": Screen } | { "review": ReviewScreen } | { "dismissed": string } | { "players": Players } | { "scores": ScoresScreen } | { "calendar": Calendar } | { "study": Study } | { "list": string } | { "list-to-edit": { list: Packed, has_strict_accents: boolean, } } | { "link": Shareable } | { "teams": TeamsScreen } | { "invitation": Invitation } | { "is-homework": boolean } | { "homework": HomeworkState } | { "hand-ins": HandIns };

export type Request = { "ask": "catalogue" } | { "ask": "home", language: string, } | { "ask": "options", settings: Partial<Settings>, keeps_mode: boolean, } | { "ask": "begin", settings: Partial<Settings>, } | { "ask": "show", game: string, } | { "ask": "play", quote: ExpectedState, command: Command, } | { "ask": "next", game: string, } | { "ask": "sign", game: string, } | { "ask": "dismiss", game: string, } | { "ask": "review", game: string, } | { "ask": "retry", game: string, turn: number, perfectly: boolean, } | { "ask": "players" } | { "ask": "rename", name: string, } | { "ask": "switch", name: string, } | { "ask": "scores" } | { "ask": "calendar", language: string, month: string | null, } | { "ask": "keep-list", list: Packed, } | { "ask": "list-to-edit", list: string, } | { "ask": "replace-list", list: string, by: Packed, } | { "ask": "remove-list", list: string, } | { "ask": "study", list: string, plan: Partial<Settings> | null, } | { "ask": "link-to-list", settings: Partial<Settings>, } | { "ask": "link-to-word", word: string, hint: string, language: string, } | { "ask": "teams", teams: TeamsRequest, } | { "ask": "read-link", link: string, } | { "ask": "follow-link", link: string, } | { "ask": "is-homework", list: string, } | { "ask": "homework", link: string, progress: string, } | { "ask": "hand-ins", list: string, changes: HandInChanges, };

export type ReviewScreen = { opening: string, verdict: string, left: string | null, 
/**
 * The words and the par of the opening.
 */
words: number, par: number, 
/**
 * The move that lost the game, or else the first that gave a miss away, counted from 1.
 */
key_move: number | null, 
/**
 * The one or two moves that mattered most, in the order of play.
 */
key_moves: Array<KeyMove>, 
/**
 * What to do differently in the next game.
 */
tip: string | null, columns: [string, string, string, string, string, string, string], steps: Array<StepLine>, marks: Array<Mark>, 
/**
 * The lines to share: for a chat, and for a terminal.
 */
share: Array<string>, plain_share: Array<string>, link: Shareable | null, };

export type RoleChoice = { label: string, 
/**
 * The whole of the next [`Upload::args`].
 */
args: Array<string>, };

export type RoomEntry = { 
/**
 * In Unix milliseconds.
 */
opened_at: number | null, pupils: number, code: string, game: string, list: string, evil: boolean, rounds: number, closed: boolean, opened: string, earlier_games: number, hints: boolean, 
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

export type RoomLine = { code: string, game: string, list: string, evil: boolean, rounds: number, closed: boolean, opened: string, earlier_games: number, hints: boolean, 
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

export type Rung = "half" | "blanks" | "recall" | "test";

export type Scope = "due" | "everything" | "mistakes";

export type ScoresScreen = { boards: Array<TopTen>, summary: [string, string], histogram: Array<Wins>, };

export type Screen = { 
/**
 * With `moves`, what the next move must quote.
 */
game: string, moves: number, name: string, view: View, lives_left: number, picture: Array<Stroke>, 
/**
 * What the remaining misses would draw.
 */
picture_to_come: Array<Stroke>, host: HostScreen, text: Text, class: InClass | null, lesson: Lesson | null, daily: DailyEnding | null, 
/**
 * Once the game is over, the top ten for games of its kind.
 */
top_ten: TopTen | null, 
/**
 * Once a game from a friend's link is over.
 */
rival: Comparison | null, 
/**
 * After another try or perfect play, the game whose review led here.
 */
review_of: string | null, 
/**
 * Whether to ask for a name: the game is in a top ten, and has none.
 */
wants_name: boolean, 
/**
 * Whether what the player types is the whole answer, and not a guess for each letter.
 */
asks_for_word: boolean, 
/**
 * What to say in place of the first hint, if a hint would keep the game out of the top ten.
 */
hint_warning: string | null, 
/**
 * The refusal as a sentence.
 */
objection: string | null, };

export type Settings = { mode: Mode, list: string, difficulty: Difficulty, 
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
 * Ask for the meanings, by their words.
 */
turned: boolean, scope: Scope, 
/**
 * Show an honest answer's meaning from the start, as learning always does.
 */
meaning: boolean, 
/**
 * More categories to learn, beside any `category`.
 */
categories: Array<string>, 
/**
 * Ask each word once, and give a mark.
 */
test: boolean, 
/**
 * The day before which every word comes up again.
 */
test_date: string | null, };

export type Shareable = { link: string, 
/**
 * SVG, unless the link is too long for a QR code.
 */
qr: string | null, };

export type SheetChoice = { name: string, is_read: boolean, };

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
 * From 1. Equal pupils share a place.
 */
place: number, id: number, name: string, 
/**
 * Won, lost, or still open.
 */
rounds: Array<boolean | null>, won: number, points: number, misses: number, hints: number, };

export type StepLine = { cells: [string, string, string, string, string, string, string], guess: string, missed: boolean, outline: string, sentence: string, why: string | null, words: number, 
/**
 * The height of a bar for the words, from 0 to 1.
 */
share: number, misses: number, forced: number, gave_away: boolean, 
/**
 * The misses that it gave away, in words.
 */
cost: string | null, lost_here: boolean, 
/**
 * What to say before offering another try from here, if it could not be won.
 */
lost_already: string | null, };

export type Stroke = { ink: Ink, points: Array<[number, number]>, };

export type Study = { 
/**
 * The player's categories, direction and test date.
 */
settings: Settings, name: string, is_own: boolean, has_meanings: boolean, 
/**
 * That of the words.
 */
language: string, 
/**
 * The games for this list, the best first.
 */
modes: Array<Mode>, units: Array<Unit>, 
/**
 * The share of the chosen words that is known, and the same in words.
 */
share: number, known: string, outlook: string, test_note: string | null, waiting: number, has_mistakes: boolean, 
/**
 * A sitting and a test that were left unfinished.
 */
open_sitting: OpenRound | null, open_test: OpenRound | null, words: Array<StudyWord>, };

export type StudyWord = { word: string, 
/**
 * With its gender or plural.
 */
written: string, meaning: string | null, state: WordState, label: string, };

export type Summary = { heading: string, 
/**
 * What is known now, and when to come back.
 */
outlook: [string, string], 
/**
 * The label of the button that asks for the next round, if there is more to do.
 */
onward: string | null, 
/**
 * The sitting's.
 */
id: string, settings: Settings, 
/**
 * The list's name.
 */
list: string, date: string, 
/**
 * When its last word was asked, in seconds since 1970.
 */
ended: number, 
/**
 * The time that it took, without breaks.
 */
seconds: number, 
/**
 * How many of `words` were right.
 */
right: number, 
/**
 * In the order in which they were first asked.
 */
words: Array<WordResult>, 
/**
 * Of all the chosen words: how many are known now, how many there are, and how many could
 * still be practised today.
 */
known: number, of: number, waiting: number, };

export type Target = { misses: number, proved: boolean, };

export type TeamAct = { "act": "guess", command: Command, } | { "act": "pass" } | { "act": "next-round" } | { "act": "stop" };

export type TeamsEnding = { 
/**
 * Neither team, in a draw.
 */
winner: number | null, 
/**
 * How both together did against the host, and whether they beat it.
 */
verdict: string, has_beaten_host: boolean, hardest: Array<HardWord>, };

export type TeamsRequest = { "begin": Plan } | { "step": { 
/**
 * The present round's, as the first screen gave it.
 */
deal: string, state: unknown, act: TeamAct | null, } };

export type TeamsScreen = { 
/**
 * On the first screen only. The page keeps them, and sends one back with each step.
 */
deals: Array<string>, state: unknown, 
/**
 * Absent after a step to another round, since that takes another deal.
 */
board: Screen | null, 
/**
 * From 1.
 */
round: number, is_last_round: boolean, heading: string, rules: string, 
/**
 * The team that is to guess, or that ended the round: 0 or 1.
 */
turn: number, scores: [number, number], ending: TeamsEnding | null, };

export type Text = { heading: string, premise: string, turn: string | null, 
/**
 * On par, or on the form of a word.
 */
remark: string | null, 
/**
 * The latest turn and the outline, for a screen reader.
 */
spoken: string, outline: string, points: string | null, par: string | null, hint: string | null, result: string | null, standing: string | null, 
/**
 * The lines to share, as far as they are known before the review.
 */
share: [string, string, string] | null, 
/**
 * What the button after the game says.
 */
onward: string, };

export type Tile = { kind: TileKind, text: string, 
/**
 * Revealed by the latest guess.
 */
fresh: boolean, };

export type TileKind = "blank" | "keypad" | "letter" | "symbol";

export type Tone = "right" | "nearly" | "plain";

export type TopTen = { 
/**
 * The kind of game, in a word or two.
 */
name: string, heading: string, columns: [string, string, string, string, string], rows: Array<[string, string, string, string, string]>, 
/**
 * The row of the game that has just ended, counted from 1.
 */
place: number | null, 
/**
 * Whether more than one name is in it.
 */
has_rivals: boolean, };

export type Turn = { guess: string, whole_word: boolean, 
/**
 * The letters revealed, counted from 0. None at all is a miss.
 */
places: Array<number>, 
/**
 * After a miss against an evil host, up to three words that the guess would have hit. They
 * are in the list's order, which is commonest first in the built-in lists. None still fits.
 */
ducked: Array<string>, };

export type Unfinished = { game: string, heading: string, 
/**
 * Of a sitting, how far it has got: its blanks would give the word away.
 */
outline: string, };

export type Unit = { name: string, words: number, known: number, };

export type Upload = { 
/**
 * The file's name.
 */
file: string, 
/**
 * The terminal's flags for reading a list.
 */
args: Array<string>, };

export type View = { mode: Mode, 
/**
 * The alphabet's ISO 639-1 code.
 */
language: string, right_to_left: boolean, difficulty: Difficulty | null, 
/**
 * The day of a daily game.
 */
date: string | null, practice: boolean, 
/**
 * Whether the program played it to its end.
 */
shown: boolean, category: string | null, 
/**
 * Where it is the question.
 */
meaning: string | null, tiles: Array<Tile>, 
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
hint: Hint | null, hints_used: number, ending: Ending | null, };

export type Wall = { leaderboard: Array<Standing>, hardest: Array<HardWord> | null, 
/**
 * Once the room is closed, the best first.
 */
podium: Array<PodiumStep>, room: RoomLine, removed: Array<Item>, 
/**
 * Where the class plays together, with how many have voted and the ids of those who have not.
 */
board: Screen | null, voted: string, awaited: Array<number>, 
/**
 * Where each plays alone, how many have no round left.
 */
finished: string, 
/**
 * The earlier games whose results can be downloaded.
 */
filed_games: Array<number>, };

export type Welcome = { url: string, 
/**
 * Every address that the server has.
 */
urls: Array<string>, 
/**
 * Whether no other device can come in, with advice if so.
 */
private: boolean, advice: string | null, link: string, 
/**
 * SVG, unless the link is too long for a QR code.
 */
qr: string | null, };

export type Wins = { over_par: number, label: string, wins: number, };

export type WordGroup = { outline: string, 
/**
 * "12 words".
 */
label: string, count: number, 
/**
 * Of all the words that were left, from 0 to 1.
 */
share: number, 
/**
 * The first few, in the list's order.
 */
words: Array<string>, is_miss: boolean, 
/**
 * Whether the host chose it, or for the better letter would have.
 */
is_kept: boolean, 
/**
 * Those two in words.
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
 * By now.
 */
is_known: boolean, 
/**
 * The wrong answers, in order.
 */
typed: Array<string>, };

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
  | "new-list"
  | "do-not-project"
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
  | "category"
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
  | "homework-kind"
  | "homework-practice"
  | "homework-practice-is"
  | "homework-test"
  | "homework-test-is"
  | "homework-game"
  | "homework-game-is"
  | "homework-units"
  | "homework-turned"
  | "homework-all"
  | "homework-some"
  | "homework-by-link"
  | "homework-by-platform"
  | "homework-by-file"
  | "homework-save-package"
  | "homework-platform-practice"
  | "homework-platform-test"
  | "homework-too-many"
  | "homework-needs-site"
  | "homework-comes-back"
  | "hand-in-heading"
  | "hand-in-name"
  | "hand-in"
  | "hand-in-code"
  | "hand-in-copy"
  | "hand-in-how"
  | "platform-sent"
  | "platform-first-stands"
  | "platform-not-counted"
  | "platform-failed"
  | "results"
  | "results-paste"
  | "results-read"
  | "results-files"
  | "results-forged"
  | "results-added"
  | "results-repeated"
  | "results-none"
  | "results-none-in-file"
  | "results-line"
  | "results-damaged"
  | "results-newer"
  | "results-other-list"
  | "results-grid"
  | "results-pupils"
  | "results-all-units"
  | "results-pupil"
  | "results-mark"
  | "results-out-of"
  | "results-date"
  | "results-try-number"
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
  | "results-word"
  | "results-missed-by"
  | "results-typed"
  | "results-next-homework"
  | "results-next-lesson"
  | "hand-in-again"
  | "word"
  | "meaning"
  | "state"
  | "due"
  | "scope"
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
  | "was-right"
  | "was-hard"
  | "asked"
  | "no-wasm"
  | "download-failed"
  | "failed"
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
  | "compare"
  | "paste"
  | "paste-example"
  | "choose-file"
  | "formats"
  | "corrections"
  | "detected"
  | "encoding"
  | "strict-accents"
  | "or-read"
  | "list-name"
  | "use-list"
  | "replace-list"
  | "type-list"
  | "numbered-list"
  | "list-language"
  | "topic"
  | "swap"
  | "add-row"
  | "remove-row"
  | "more-rows"
  | "left-out"
  | "column-roles"
  | "has-header"
  | "sheets"
  | "found-no-meanings"
  | "split-like-this"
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
  | "no-words-yet"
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
  | "name"
  | "change-name"
  | "renamed"
  | "somebody-new"
  | "new-player-name"
  | "add-player"
  | "play-as"
  | "playing-as"
  | "own-progress"
  | "export"
  | "import"
  | "back-to-review"
  | `title-${Picture}`
  | `${"name" | "pitch"}-${Exclude<Mode, "learn">}`;
