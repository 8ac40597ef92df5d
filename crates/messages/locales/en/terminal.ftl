### The games in a terminal.

## In lines. Scripts rely on the English labels, which never change.

line-ask-name = Your name?
line-ask-letter = Guess a letter:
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
    /call WORD  ask if the host that cheats holds a word; it costs nothing
    /state      repeat where the game stands
    /help       repeat this
    /quit       stop; `hangman resume` goes on later
line-resuming = Resuming after: { $guesses }
line-par = Par: { $par }
line-progress = Progress: { $outline }
line-guesses = Number of Guesses: { $lives }
line-words = Words possible: { $words }
line-miss = { $guess } not in secret word
line-ducked = Ducked: { $words }
line-wrong-word = { $guess } is not the secret word
line-won =
    Congratulations, you win the game
    The secret word is: { $answer }
line-lost =
    You run out of guesses. You lost
    The secret word was: { $answer }
line-category = Category: { $category }
line-puzzle = Puzzle: { $outline }
# These two stand one above the other, so their labels are equally wide.
line-letters = Letters: { $letters }
line-keys = Keys:    { $keys }
line-lives = Wrong guesses left: { $lives }
line-points = Points: { $points }
line-answer = The answer is: { $answer }
line-review = Review. { $opening }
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
screen-dealing = Dealing…
screen-answer = The whole answer: { $typed }
screen-missed = Missed
screen-remove-list = Remove { $name }, and all that has been learnt of it? Press Del again to do so.
screen-file = Type the path of a word list, or drop the file here, and press Enter
screen-other-player = Somebody else
screen-copied = Copied, if your terminal allows it. Otherwise, select the lines.
pane-review = Review
pane-top-ten = Top ten
key-choose = choose
key-letter = a letter
key-change = change
key-row = row
key-quit = quit
key-remove = remove
key-menu = menu
key-hint = hint
key-word = whole word
key-count = words left
key-back = back
key-more = more
key-copy = copy
key-retry = try again
key-show = show me
key-back-to-review = back to the review
key-move = move
key-sign = save name
key-onward = { $mode ->
    [daily] evil game
    [learn] next word
   *[other] play again
}
