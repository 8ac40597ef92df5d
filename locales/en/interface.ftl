### The games, in the terminal and in the page.

## Names

title = { $picture ->
    [neutral] Liftoff
   *[gallows] Hangman
}
mode = { $mode ->
    [daily] Daily
    [evil] Evil
    [puzzle] Puzzle
    [learn] Learn
   *[classic] Classic
}
pitch = { $mode ->
    [daily] Today's evil game, the same for everybody
    [evil] The host cheats, but can always be beaten
    [puzzle] Words and phrases as phone-keypad digits
    [learn] The meaning is the question, and missed words come back
   *[classic] One honest word and six lives
}
difficulty = { $level ->
    [easy] easy
    [hard] hard
    [flawless] flawless
   *[normal] normal
}
difficulty-pitch = { $level ->
    [easy] A careless cheat: win about 2 games in 3
    [hard] A perfect cheat: win about 1 game in 8
    [flawless] A perfect cheat, and not a life to spare
   *[normal] A perfect cheat: win about 1 game in 3
}
picture = { $picture ->
    [neutral] neutral
   *[gallows] gallows
}
scope = { $scope ->
    [everything] everything
    [mistakes] only my mistakes
   *[due] what is due
}
# A translation selects by $code, and falls back on the English name.
language = { $code ->
   *[other] { $english }
}
# $month and $day are numbers. $year is there too.
date = { $iso }
decimal-point = .
# From Monday, with spaces between, of three letters at most.
weekdays = Mo Tu We Th Fr Sa Su
range = { $first } to { $last }
built-in-list = built-in { $language }
no-name = Player
today = today
name = Name
list = List
points = Points
to-par = To par
wins = Wins
won = won
lost = lost
date-column = Date
result-column = Result
score-column = Score
guesses-column = Guesses
resume = Resume
resume-pitch = The game that was interrupted
scores-pitch = The top tens and your statistics
own-list-pitch = Learn or play the words in a file

## A game

heading-evil = Evil, { $level }
heading-daily = Daily { $date }
heading-practice = { $game }, practice
premise = { $mode ->
    [puzzle] Each digit is the phone key of a hidden letter. A miss costs 15 points.
    [classic] Guess the word a letter at a time. A miss costs 15 points.
    [learn] Type the word, or guess its letters.
   *[evil] The host has no word yet, and dodges your guesses. Par is the most misses that perfect play needs.
}
premise-no-meaning = The list gives no meaning for this word, so go by its category and blanks.
coach-first-miss = Misses are part of it: par says that even perfect play may need { $par }.
coach-on-par = That is par. Finish without another miss to match perfect play.
coach-over-par = { $lives ->
    [one] You are over par now, and can still win: one life is left.
   *[other] You are over par now, and can still win: { $lives } lives are left.
}
par-at-most = at most { $par }
on-par = par
turn-wrong-word = { $guess } is not the answer
turn-right-word = { $guess } is the answer
turn-miss = { $guess } is not in the answer
turn-hit = { $guess } is letter { $place }
turn-hits = { $guess } is letters { $places } and { $last }
hint-clue = Hint: { $clue }
hint-letter = Hint: try { $letter }
won-points = You won with { $points } points
lost-points = You lost with { $points } points
won-on-par = { $misses ->
    [one] You won with 1 miss, right on par
   *[other] You won with { $misses } misses, right on par
}
won-over-par = { $misses ->
    [one] You won with 1 miss, { $over } over par
   *[other] You won with { $misses } misses, { $over } over par
}
won-under-par = { $misses ->
    [one] You won with 1 miss, { $under } under par
   *[other] You won with { $misses } misses, { $under } under par
}
lost-par = { $misses ->
    [one] You lost after 1 miss; par was { $par }
   *[other] You lost after { $misses } misses; par was { $par }
}
shown = This is perfect play from that move. Misses in all: { $misses }
won-misses = { $misses ->
    [one] You won with 1 miss
   *[other] You won with { $misses } misses
}
lost-misses = { $misses ->
    [one] You lost with 1 miss
   *[other] You lost with { $misses } misses
}
ranked = Number { $place } in the top ten ({ $board })
outside-top-ten = Outside the top ten ({ $board })
unranked-hint = Not ranked: a hint was used
unranked-practice = Not ranked: only the first try counts, on the day itself
unranked-custom = Not ranked: the seed, lives, host or opening was your own
unranked-link = Not ranked: this game came from a link
onward = { $mode ->
    [daily] Play an evil game
    [learn] Next word
   *[other] Play again
}

refusal-repeated-letter = Letter { $letter } was given before
refusal-placed-letter = Letter { $letter } was shown from the start
refusal-not-one-letter = Type exactly one letter
refusal-foreign-letter = { $script ->
    [Greek] { $letter } is a Greek letter and not in the { $language } alphabet
    [Latin] { $letter } is a Latin letter and not in the { $language } alphabet
    [Cyrillic] { $letter } is a Cyrillic letter and not in the { $language } alphabet
   *[other] { $letter } is a letter of another script and not in the { $language } alphabet
}
refusal-repeated-word = That word was given before
refusal-no-word = Type the whole answer, as one word or phrase
refusal-wrong-length = { $letters ->
    [one] The answer has 1 letter, and that has { $typed }. It cost nothing
   *[other] The answer has { $letters } letters, and that has { $typed }. It cost nothing
}
refusal-needs-article = That is the word. Now type it with its article in front
refusal-synonym = { $word } means that too, but another word is wanted here
refusal-game-over = The game is over
refusal-no-hints = This room is played without hints
refusal-played-elsewhere = That was not played: the game has moved on in another window. This is how it stands
refusal-vote-over = That came too late: the board has moved on
refusal-no-votes = Nobody has voted yet
remark-wrong-article = The word is right, but the article is wrong
remark-wrong-accent = Nearly: check the accents
remark-mind-the-accent = Mind the accent: { $answer }

## The review

review-opening = { $words ->
    [one] The host began with 1 word.
   *[other] The host began with { $words } words.
}
review-move = Move
review-guess = Guess
review-outline = Outline
review-words = Words
review-gave-away = Gave away
review-better = Better
review-ducked = Ducked
review-hit = { $guess } hit
review-miss = { $guess } miss
review-left = { $count ->
    [one] One word was left: { $words }.
   *[other] { $others ->
        [0] { $count } words were left: { $words }.
       *[other] { $count } words were left: { $words } and { $others } more.
    }
}
step = { $words ->
    [one] Move { $number }: { $turn }, leaving 1 word.
   *[other] Move { $number }: { $turn }, leaving { $words } words.
}
step-ducked = The host ducked { $words }.
step-gave-away = { $misses ->
    [one] It gave away 1 miss.
   *[other] It gave away { $misses } misses.
}
step-better = Better was { $letter }.
why-hiding = { $count ->
    [one] After { $guess }, the host could keep { $words }.
   *[other] { $others ->
        [0] After { $guess }, the host could hide among { $words }.
       *[other] After { $guess }, the host could hide among { $words } and { $others } more.
    }
}
why-safe = { $count ->
    [one] That word has { $letter }, so there it could not miss.
   *[other] They all have { $letter }, so among them it could not miss.
}
why-splits = Guessing { $letter } splits them into { $families } groups.
why-rules-out = Guessing { $letter } would have ruled out more of the host's other choices.
why-cost = It would have held the host to a total of { $better }, not { $forced }.
verdict-won = { $misses ->
    [0] No guess is known to have given a miss away.
    [one] Your guesses gave away 1 miss.
   *[other] Your guesses gave away { $misses } misses.
}
verdict-never = With so few lives the game was never winnable against a perfect host.
verdict-lost = { $sure ->
    [by] The game stopped being winnable by move { $number } ({ $guess }).
   *[at] The game stopped being winnable at move { $number } ({ $guess }).
}
verdict-lost-better = { $sure ->
    [by] The game stopped being winnable by move { $number } ({ $guess }); { $letter } was better.
   *[at] The game stopped being winnable at move { $number } ({ $guess }); { $letter } was better.
}

## Scores, days and links

top-ten-heading = Top ten: { $board }
no-ranked-win = No ranked win yet.
statistics-played = { $played ->
    [one] 1 game, { $won } won ({ $rate }%)
   *[other] { $played } games, { $won } won ({ $rate }%)
}
statistics-streak = { $streak ->
    [one] Daily streak: 1 day (longest { $longest })
   *[other] Daily streak: { $streak } days (longest { $longest })
}
streak = { $days ->
    [one] Streak: 1 day
   *[other] Streak: { $days } days
}
next-daily = Next game in { $hours } h { $minutes } min
daily-waiting = Today's game is waiting
today-done = Today is done: { $outcome }
share-won = Won: { $misses ->
    [one] 1 miss
   *[other] { $misses } misses
}, par { $par } ({ $over }){ $hints ->
    [0] {""}
    [one] , 1 hint
   *[other] , { $hints } hints
}
share-lost = Lost: { $misses ->
    [one] 1 miss
   *[other] { $misses } misses
}, par { $par }{ $hints ->
    [0] {""}
    [one] , 1 hint
   *[other] , { $hints } hints
}
share-legend = ● { $hits ->
    [one] 1 hit
   *[other] { $hits } hits
}  ○ { $misses ->
    [one] 1 unavoidable miss
   *[other] { $misses } unavoidable misses
}  ✕ { $blunders ->
    [one] 1 blunder
   *[other] { $blunders } blunders
}
link-won = { $misses ->
    [one] The sender won with 1 miss, where par is { $par }. Can you do better?
   *[other] The sender won with { $misses } misses, where par is { $par }. Can you do better?
}
link-lost = { $misses ->
    [one] The sender lost after 1 miss, where par is { $par }. Can you do better?
   *[other] The sender lost after { $misses } misses, where par is { $par }. Can you do better?
}
link-challenge = A challenge: the same opening, the same host
link-word = Somebody has chosen a word for you
link-list = { $words ->
    [one] { $game }, with 1 word
   *[other] { $game }, with { $words } words
}

## Learning

learn-known = { $known } of { $words } known
learn-state = { $state ->
    [known] known
    [learning] learning
   *[new] new
}
learn-returns = This word will come back in a moment.
learn-done = { $words ->
    [one] Done: you got the word. Now { $progress }.
   *[other] Done: you got all { $words } words. Now { $progress }.
}
learn-easy = Known at once: { $words }
learn-hard = Hard: { $words }
learn-more-today = { $words ->
    [one] 1 word is waiting today.
   *[other] { $words } words are waiting today.
}
learn-come-back = { $days ->
    [one] Come back tomorrow, { $date }.
   *[other] Come back in { $days } days, on { $date }.
}
learn-more-flags = To practise now, add --all or --mistakes.

## A class

round = Round { $round } of { $rounds }
voted = Votes: { $votes } of { $pupils }
class-won = The class won { $won } of { $rounds }.
pupil-won = You won { $won } of { $rounds }.
pupil-done = That was the last round. You won { $won } of { $rounds }, and are now in place { $place }.
pupil-closed = The room is closed. You won { $won } of { $rounds }, and finished in place { $place }.

## What cannot be done

fault-bad-name = A name has 1 to { $most } characters.
fault-no-built-in-list = there is no built-in { $language } list: name a file of your own, or use --lang { $codes }
fault-no-such-list = There is no such list. Choose another.
fault-too-many-lists = { $most } lists are kept already. Delete one first.
fault-no-categories = { $list } has no categories: leave the category out
fault-no-such-category = { $list } has no category "{ $category }": choose from { $known }
fault-no-such-length = { $list } has no word of length { $length }: choose from { $known }
fault-only-phrases = { $list } has no word of length { $length }: it has only phrases, so leave the length out
fault-no-such-length-in = { $list } has no word of length { $length } in { $category }: choose from { $known }
fault-only-phrases-in = { $list } has no word of length { $length } in { $category }: it has only phrases, so leave the length out
fault-nothing-due = Nothing is due until { $date }. You can still practise everything.
fault-no-mistakes = You have made no mistake on these words.
fault-no-such-game = There is no game here.
fault-nothing-to-review = A review follows a finished evil game.
fault-no-such-turn = Choose a move from 1 to { $turns }.
fault-damaged-deal = The stored game is damaged.
fault-damaged-link = This link is cut or changed. Ask for it again, and copy all of it.
fault-newer-link = This link was made by a newer release. Reload the page, and try again.
fault-link-too-large = That is too much for a link, which holds 1 MiB. Use a shorter list.
fault-not-a-word = Write a word or phrase in the { $language } alphabet, or choose another language.
fault-not-progress = That file is not exported progress, or it is damaged. Nothing was changed.
fault-game-not-for-rooms = A room plays evil, puzzle or classic.
fault-wrong-rounds = Choose from 1 to { $most } rounds for this list.
fault-too-few-openings = { $rounds ->
    [one] This list is too small for 1 evil round: the host needs hundreds of words of one length. Choose Puzzle or Classic, or a built-in list.
   *[other] This list is too small for { $rounds } different evil rounds: the host needs hundreds of words of one length. Choose Puzzle or Classic, fewer rounds, or a built-in list.
}
fault-too-many-rooms = The server keeps { $most } rooms. Delete one first.
fault-no-such-room = There is no such room.
fault-no-such-code = No room has that code. Check it with your teacher.
fault-room-closed = That room is closed.
fault-room-locked = The teacher has stopped further joining.
fault-room-full = That room is full: it takes { $most } pupils.
fault-name-taken = Somebody in that room has that name. Add an initial.
fault-removed = The teacher has removed you from that room. Ask to be let back in.
fault-no-seat = There is no game for you here: the teacher has removed you.
fault-seat-taken = That token already has a seat in another room.

not-saving = games are not being saved: { $cause }
saving-again = games are being saved again
store-trouble = the store { $file }: { $cause }
store-newer = it was written by a newer release (format { $format }). Upgrade to use it
store-damaged = it is damaged. Restore it from a backup, or move it away to start afresh
store-foreign = it belongs to another program. Move it away, or set HANGMAN_DATA_DIR
store-read-only = it is read-only. Allow writing to it and its folder, or set HANGMAN_DATA_DIR
store-disk-full = it is on a full disk. Free some space
store-held = it is held by another program. Close that one
store-unusable = it cannot be used ({ $detail }). Set HANGMAN_DATA_DIR to a writable folder
no-home-folder = there is no home folder. Set HANGMAN_DATA_DIR to a folder for the scores
nothing-to-resume = no game was interrupted. Start one with `hangman`
nothing-to-retry = no evil game has been finished. Start one with `hangman evil`
no-site = a link needs the site's address: give it with --site, or in HANGMAN_SITE
input-ended = the input ended before the game did

## The server

cannot-listen = cannot listen on { $address }; choose another with --listen
serve-private = Only this computer can play. For a class, add --listen 0.0.0.0:{ $port }
serve-pupils = Pupils go to { $url }
serve-ticket = The teacher's page, by a link that works once: { $link }
serve-secret = The teacher's link, to keep secret: { $link }
serve-stop = Ctrl-C stops the server. Nothing is lost.
few-connections = connections are running out, since the system allows { $files } open files. Idle ones are being closed; raise the limit with `ulimit -n`
server-failed = The server could not do that. Its terminal says why.
server-busy = The server is busy. Try again in a moment.
too-slow = That took too long. Try again.
too-many-players = The server has as many players as it takes in an hour. Try again later.
too-many-codes = Too many wrong codes came from here. Scan the QR code, or wait a minute.
upload-too-large = An upload may be { $mebibytes } MiB. Name a larger list after `hangman serve`.
no-token = The request has no player's token.
teacher-only = This is the teacher's page. Open the teacher's link that the server printed.
ticket-used = That link has been used. Open the newest one that the server printed.
other-host = This server has another name. Use the address that it printed, or start it with --public-url.
other-origin = Only this server's own page may use it.
no-such-page = There is no such page.

## In lines. Scripts rely on the English labels, which never change.

line-ask-name = Your name?
line-ask-letter = Guess a letter:
line-ask-learner = Guess a letter, or type the word:
line-ask-which = Which (Enter for 1)?
line-ask-file = { $kept ->
    [0] Which file?
   *[other] Which number, or which new file?
}
line-type-number = Type a number from 1 to { $most }, or /quit
line-help =
    Type a letter to guess it, or one of these:
    /hint       get a hint; the game is then not ranked
    /word WORD  guess the whole answer; a wrong one is a miss
    /state      repeat where the game stands
    /help       repeat this
    /quit       stop; `hangman resume` goes on later
line-resuming = Resuming after: { $guesses }
line-par = Par: { $par }
line-progress = Progress: { $outline }
line-guesses = Number of Guesses: { $lives }
line-words = Words possible: { $words }
line-miss = { $guess } not in secret word
line-wrong-word = { $guess } is not the secret word
line-won =
    Congratulations, you win the game
    The secret word is: { $answer }
line-lost =
    You run out of guesses. You lost
    The secret word was: { $answer }
line-category = Category: { $category }
line-meaning = Meaning: { $meaning }
line-puzzle = Puzzle: { $outline }
# These two stand one above the other, so their labels are equally wide.
line-letters = Letters: { $letters }
line-keys = Keys:    { $keys }
line-lives = Wrong guesses left: { $lives }
line-points = Points: { $points }
line-answer = The answer is: { $answer }
line-review = Review. { $opening }
line-why = Move { $number }: { $why }
line-share = To share:

## For a screen reader

spoken-par = Par { $par }
spoken-letters = { $count ->
    [one] 1 letter
   *[other] { $count } letters
}
spoken-lives = { $count ->
    [one] 1 life
   *[other] { $count } lives
}
spoken-points = { $points } points
spoken-missed = { $count ->
    [0] No letter missed
   *[other] Missed: { $letters }
}
spoken-words-fit = { $count ->
    [one] 1 word fits
   *[other] { $count } words fit
}
spoken-key-letters = Key { $digit }: { $letters }
spoken-key = key { $digit }
spoken-digit = digit { $digit }
spoken-symbol = { $symbol ->
    [space] space
    [hyphen] hyphen
    [apostrophe] apostrophe
    [comma] comma
    [full-stop] full stop
    [colon] colon
    [exclamation] exclamation mark
    [question] question mark
   *[blank] blank
}

## The full screen. The texts that start with key- stand in one row, so they are short.

screen-too-small = The window is too small. Make it { $width }x{ $height }, or quit with Ctrl-C.
screen-not-saving = not saving
screen-dealing = Dealing…
screen-type = Type a letter
screen-answer = The whole answer: { $typed }
screen-missed = Missed
screen-picture = Picture
screen-add-list = Add a list
screen-file = Type the path of a word list, or drop the file here, and press Enter
screen-type-name = type your name
screen-legend = Bars: words left; × miss; + blunder; ▲ lost here
screen-copy = Press = to copy these lines.
screen-copied = Copied, if your terminal allows it. Otherwise, select the lines.
# A key, a colon and what it does.
screen-help =
    letter: guess it
    arrows: choose a letter, then Enter
    click: guess a letter on screen
    /: guess the whole answer
    !: hint; the game is not ranked
    #: hide or show the words left
    Esc: menu; the game is kept
pane-review = Review
pane-streak = Streak
pane-top-ten = Top ten
key-play = play
key-open = open
key-change = change
key-row = row
key-quit = quit
key-remove = remove
key-menu = menu
key-hint = hint
key-word = whole word
key-help = help
key-count = words left
key-back = back
key-guess = guess
key-cancel = cancel
key-more = more
key-copy = copy
key-retry = try again
key-show = show me
key-move = move
key-sign = save name
key-top-tens = top tens
key-onward = { $mode ->
    [daily] evil game
    [learn] next word
   *[other] play again
}

## The page. These have no plurals, and no argument but $name.

page-word = Word
page-meaning = Meaning
page-state = State
page-due = Due
page-scores = Scores
page-own-list = Your own list
page-game = Game
page-answer = Answer
page-histogram = Evil wins, by misses against par
page-you = You
page-misses = Misses
page-par = Par
page-terms = Par is the most misses that perfect play needs. A guess gives a miss away when it lets the host force more than before; that is a blunder. Any other miss was unavoidable. The host ducks a word by choosing an answer that rules it out.
page-lives = Lives
page-owning-up = The host is owning up…
page-moves = Moves
page-share = Share
page-any = any
page-words = Words
page-difficulty = Difficulty
page-scope = Practise
page-direction = Direction
page-find-word = find the word
page-find-meaning = find the meaning
page-category = Category
page-length = Length
# What this language calls itself.
page-own-name = English
page-interface = Language of the page
page-neutral = Neutral picture
page-teacher = Teacher
page-first-page = Go to the first page
page-again = Try again
page-waiting = Waiting for the server. Nothing is lost.
page-no-answer = The server did not answer. Check the connection, and try again.
page-no-wasm = This browser cannot run WebAssembly in a worker, which the game needs. Try another browser.
page-download-failed = Part of the game could not be downloaded. Check the connection, and try again.
page-failed = The game has failed. Reload the page. ({ $name })
page-not-stored = This browser is not saving your progress: its storage is full or refused. You can play on, and export it from the first page.
page-headline = Can you beat a host that cheats?
page-in-progress = In progress
page-own-words = Your own words
page-add-list = Add a list to learn or play
page-word-for-friend = A word for a friend
page-name = Name
page-play = Play
page-learn = Start learning
page-go-on = Go on
page-see-result = See your result
page-options = Options
page-kept-here = Your progress is kept in this browser, and nowhere else.
page-export = Export progress
page-import = Import progress
page-licences = Licences
page-imported = The progress was added.
page-calendar = Past days
page-earlier = The month before
page-later = The month after
page-only-today = Every day's game can be played, but only today's counts.
page-against-par = Your misses against par, day by day
page-no-top-ten = Win a game without a hint to start a top ten.
page-points = Points
page-words-left = Words left
page-letters = Letters
page-key = Key { $name }
page-key-hit = { $name }, hit
page-key-miss = { $name }, miss
page-whole-answer = The whole answer
page-guess = Guess
page-hint = Hint
page-hint-costs = A hint takes today's game out of the top ten. Press Hint again for one.
page-sitting = This sitting
page-answer-is = The answer is { $name }
page-name-for-top-ten = Your name for the top ten
page-save = Save
page-to-list = Back to the list
page-owns-up = The host owns up
page-blunder = blunder
page-chart-legend = The bars are your misses. The line is par: the total that the host could force from then on. It rises at each blunder.
page-terms-heading = What do these words mean?
page-retry = Try again from here
page-show-me = Show me
page-copy = Copy
page-copied = Copied
page-not-copied = Select the text to copy it
page-link = Link
page-copy-link = Copy the link
page-make-link = Make a link
page-link-to-result = Link and QR code
page-link-to-challenge = Challenge a friend on this opening
page-qr = QR code
page-no-qr = This link is too long for a QR code.
page-save-file = Save as a file
page-no-address = This copy of the game has no address on the web, so send it as a file.
page-served-link = This link works only while this server runs, and only on its network. For homework, add the list to the site or to hangman.html.
page-word-or-phrase = Word or phrase
page-optional-hint = A hint, if you like
page-language = Language
page-paste = Paste words, or cells from a spreadsheet
page-paste-example =
    der Hund, dog
    die Katze, cat
page-choose-file = Choose a file
page-formats = Text, CSV, Excel, ods, JSON, KVTML, Anki or Quizlet
page-corrections = Language, encoding and accents
page-detected = detected
page-encoding = Encoding
page-strict-accents = Accents must be right
page-column = Column { $name }
page-or-read = It can also be read like this:
page-the-file = The file
page-entries = Entries
page-meaning-or-hint = Meaning or hint
page-list-name = The list's name
page-use-list = Use this list
page-replace-list = Replace the list { $name }?
page-delete-list = Delete the list
page-delete-list-question = Delete the list { $name }?
page-share-list = Share with these settings
page-each-word = Each word
page-no-meanings = This list has no meanings, so you learn by category and blanks.
page-type-code = In a class? Type its code
page-join = Join
page-join-room = Join room { $name }
page-back-to-room = Back to room { $name }
page-go-on-as = Go on as { $name }
page-your-name = Your name
page-somebody-else = Somebody else? Your name
page-name-is-given = You will be given a name.
page-other-pupil = Hand over to another pupil
page-no-seat = The teacher has removed you, or deleted the room.
page-next-round = Next round
page-vote = The letter with the most votes is the class's guess.
page-vote-now = Tap a letter to vote.
page-voted-for = You voted for { $name }. Tap another letter to change.
page-spread = The votes: { $name }
page-last-vote = The last vote
page-wait-for-teacher = The teacher starts the next round.
page-won = won
page-lost = lost
page-cut-off = not finished
page-play-with-class = Play with a class
page-your-rooms = Your rooms
page-code = Code
page-opened = Opened
page-open = Open
page-closed = Closed
page-list = List
page-new-list = A new list
page-do-not-project = These are the answers, so do not project this page.
page-lesson = Lesson
page-self-paced = Each at their own pace
page-together = Together, on one board
page-rounds = Rounds
page-ask-meaning = The meaning is the question
page-allow-hints = Allow hints
page-no-gallows = No gallows
page-generate-names = Generate the names
page-shuffle = Another order for each pupil
page-hide-board = Hide the leaderboard
page-open-room = Open the room
page-renew = Renew the teacher's link
page-renew-question = Make a new teacher's link? The old one stops working.
page-renewed = The server has printed the new link.
page-go-to = Go to { $name }
page-address = This computer's address
page-stop-joining = Stop joining
page-close-room = Close the room
page-close-question = Close the room? Nobody can play on, and the answers show.
page-reopen = Reopen the room
page-download = Download CSV
page-delete-room = Delete the room
page-delete-room-question = Delete the room with all its names and results?
page-end-vote = End the vote
page-leaderboard = Leaderboard
page-pupils = Pupils
page-nobody = Nobody has joined yet.
page-finished = { $name } finished
page-rename = Rename { $name }
page-remove = Remove { $name }
page-remove-question = Remove { $name }? That device cannot join again until you let it back in.
page-removed = Removed
page-readmit = Let { $name } back in
page-missed-most = Missed most
page-lost-by = Lost
page-no-miss = No round had a miss.
