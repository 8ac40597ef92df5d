### The games, their endings and the first page.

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
    [hard] A perfect cheat, and two lives fewer
    [flawless] A perfect cheat, and not a life to spare
   *[normal] A perfect cheat: win about 1 game in 3
}
# A translation selects by $code, and falls back on the English name.
language = { $code ->
   *[other] { $english }
}
# $month and $day are numbers. $year is there too.
date = { $iso }
decimal-point = .
range = { $first } to { $last }
built-in-list = built-in { $language }
today = today
list = List
points = Points
to-par = To par
won = won
lost = lost
date-column = Date
result-column = Result
score-column = Score
guesses-column = Guesses
resume = Resume
scores-pitch = The top tens and your statistics
own-list-pitch = Learn or play the words in a file

## A game

heading-evil = Evil, { $level }
heading-daily = Daily { $date }
heading-practice = { $game }, practice
premise = { $mode ->
    [puzzle] Each digit is the phone key of a hidden letter.
    [classic] Guess the word a letter at a time.
    [learn] Type the word, or guess its letters.
   *[evil] The host has no word yet, and dodges your guesses. Par is the most misses that perfect play needs.
}
premise-points = A miss costs 15 points.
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
hint-warning = A hint keeps this game out of the top ten. Ask again to get one.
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
refusal-game-over = The game is over
refusal-played-elsewhere = That was not played: the game has moved on in another window. This is how it stands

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
review-hit = { $guess } hit
review-miss = { $guess } miss
step = { $words ->
    [one] Move { $number }: { $turn }, leaving 1 word.
   *[other] Move { $number }: { $turn }, leaving { $words } words.
}
step-gave-away = { $misses ->
    [one] It gave away 1 miss.
   *[other] It gave away { $misses } misses.
}
step-better = Better was { $letter }.
verdict-won = { $misses ->
    [0] No guess is known to have given a miss away.
    [one] Your guesses gave away 1 miss.
   *[other] Your guesses gave away { $misses } misses.
}
verdict-never = With so few lives the game was never winnable against a perfect host.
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
    [one] 1 gave a miss away
   *[other] { $blunders } gave a miss away
}

## The page. These have no plurals, and no argument but $name.

page-scores = Scores
page-own-list = Your own list
page-game = Game
page-answer = Answer
page-histogram = Evil wins, by misses against par
page-you = You
page-par = Par
page-lives = Lives
page-owning-up = The host is owning up…
page-moves = Moves
page-share = Share
page-any = any
page-words = Words
page-difficulty = Difficulty
page-length = Length
# What this language calls itself.
page-own-name = English
page-interface = Language of the page
page-first-page = Go to the first page
page-again = Try again
page-waiting = Waiting for the server. Nothing is lost.
page-no-answer = The server did not answer. Check the connection, and try again.
page-headline = Can you beat a host that cheats?
page-in-progress = In progress
page-own-words = Your own words
page-add-list = Add a list to learn or play
page-word-for-friend = A word for a friend
page-play = Play
page-go-on = Go on
page-see-result = See your result
page-licences = Licences
page-calendar = Past days
page-earlier = The month before
page-later = The month after
page-only-today = Every day's game can be played, but only today's counts.
page-against-par = Your misses against par, day by day
page-no-top-ten = Win a game without a hint to start a top ten.
page-points = Points
page-words-left = Words left
page-word-left = Word left
page-letters = Letters
page-key = Key { $name }
page-key-hit = { $name }, hit
page-key-miss = { $name }, miss
page-whole-answer = The whole answer
page-guess = Guess
page-hint = Hint
page-answer-is = The answer is { $name }
page-name-for-top-ten = Your name for the top ten
page-save = Save
page-owns-up = The host owns up
page-terms-heading = What do these words mean?
page-retry = Try again from here
page-show-me = Show me
page-category = Category
