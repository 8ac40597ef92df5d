# `hangman grade` and `hangman trace`.

## A mistyped command

command-mistyped = { $word }: no such file or command. Did you mean `hangman { $command }`?
command-unknown = { $word }: no such file or command. `hangman --help` lists the commands, and their options go after them

## trace

trace-start = Start: { $words } { $words ->
        [one] word
       *[other] words
    }
trace-turn = Turn
trace-guess = Guess
trace-misses = Misses
trace-family = Family
trace-words = Words
trace-kept = kept
trace-tied = tied
trace-kept-tied = kept, tied
trace-outcome = Outcome: { $outcome ->
        [won] won
        [lost] lost
       *[open] open
    }
trace-word = Word: { $word }
trace-repeated = { $letter } was given before, and is free
trace-unplayed = the game was over before the guesses { $guesses }
trace-several-shapes = { $list } has phrases of several shapes: trace a file of one shape
trace-several-lengths = { $list } has words of several lengths: add --length with one of { $lengths }
trace-keep-needs-greedy = --keep settles the ties of the greedy host, so leave out --host
trace-no-such-tie = --keep { $pattern }: no family with that pattern is tied for the largest. Give patterns as the trace prints them, in the order of the game

## grade: the command line

grade-no-folder = { $path } is not a folder or a zip. --in takes a platform's download of all submissions, or a folder or zip for each submission
grade-not-found = { $path }: no such folder or zip
grade-no-submission = { $path } is left out, since it is no folder or zip and has no student's name
grade-bad-weight = give a check and a whole number, such as crash=20. --help lists the checks
grade-no-weight = no check that applies has a weight, so there is nothing to score
grade-one-submission = --gradescope reports on one submission, and --in names several
grade-list-outside = give a file inside the submission's folder, such as words.txt or data/words.txt
grade-lives-unknown = the checks that count lives are skipped, since the lives are not known. Put {"{lives}"} in an answer, or state them with --lives
grade-no-file = --with { $path }: no such file
grade-open-quote = a quotation mark is not closed
grade-no-sandbox = students' code cannot be confined here, so none was run. With --no-sandbox it runs all the same, and can do all that you can. The cause
grade-needs-linux = the sandbox needs Linux 6.2 or later, with Landlock
grade-seed-exposed = a program could read --seed from the command line. Put it in the file of --assignment
grade-many-programs = it holds { $count } programs, and may be a whole class. Unpack it if it is a zip, and name each student's folder, as in --in FOLDER/*. Or grade one student from inside their program's folder
grade-progress = Grading
grade-stopped = stopped after { $finished } of { $total } submissions. The others are not in the report
grade-not-all-graded = { $count ->
        [one] 1 submission has no mark, and its author is not at fault
       *[other] { $count } submissions have no mark, and their authors are not at fault
    }: { $error }
grade-not-all-pass = { $total ->
        [one] the submission did not pass
       *[other] { $failed } of { $total } submissions did not pass
    }

## grade: the table

grade-submission = Submission
grade-score = Score
grade-verdict = Verdict
grade-program = Program
grade-checks = Checks
grade-bugs = Likely bugs
grade-verdict-pass = pass
grade-verdict-wrong = wrong
grade-verdict-unreadable = unreadable
grade-verdict-did-not-build = did not build
grade-verdict-not-graded = not graded
grade-cause-crash = crashes: { $error }
grade-cause-late = takes too long
grade-cause-mute = never shows a letter that we guess
grade-cause-own-words = its words are in its code
grade-cause-outside = opens a path outside its folder
grade-cause-build = the build fails
grade-crashed-in = crashes in { $count } of { $games } games
grade-other-lives = has { $real } lives, not { $wanted }
grade-never-lost = is not lost even after { $misses } misses
grade-takes = { $kind ->
        [capital] counts the capital { $line } as a miss
        [empty] takes an empty line for a guess, or for the end
       *[other] takes "{ $line }" for a guess
    }
grade-empty-hit = takes an empty line for a hit
grade-crashes-on = { $kind ->
        [empty] crashes on an empty line
       *[other] crashes on "{ $line }"
    }
grade-fails = fails the check "{ $check }"

## grade: the checks

grade-check-outlines = Shows each hit in an outline
grade-check-largest = Keeps the largest family
grade-check-places = Groups words by a letter's places
grade-check-occurrences = Uses every occurrence of a letter
grade-check-hit = A hit costs no life
grade-check-vowels = A missed vowel costs one life
grade-check-repeat = A repeated guess costs no life
grade-check-lives = Ends at the miss that takes the last life
grade-check-win = Plays on when one word is left
grade-check-final-word = Names a word that fits after a loss
grade-check-ties = Follows the tie rule
grade-check-keys = Never merges two families
grade-check-random = Plays whole games on random lists
grade-check-speed = Replies in time on a large list
grade-check-crash = Never crashes
grade-check-ending = Ends a game properly
grade-check-input = Takes only a letter for a guess
grade-check-length = Leaves out the words of other lengths
grade-check-secret = Draws a secret word
grade-check-keypad = Shows each hidden letter as its phone key
grade-check-spaces = Shows the spaces in a phrase
grade-check-points = Gives the right points at the end

## grade: the bugs

grade-bug-hangs = stops answering
grade-advice-hangs = It fell silent on a list of a few words. Look for a loop that never ends. The other checks were not run.
grade-bug-small-family = keeps a family that is not the largest
grade-advice-small-family = Start with all the words of the right length, and no others. At each guess, split the words that are left into families, and keep the largest. The other checks on families were not run.
grade-bug-always-misses = misses whenever it can
grade-advice-always-misses = The words without the letter are one family among others. Keep it only if none is larger. The other checks on families were not run.
grade-bug-groups-by-count = groups by count, not by places
grade-advice-groups-by-count = Two words are one family only if they have the letter in exactly the same places.
grade-bug-first-occurrence = uses only a letter's first occurrence
grade-advice-first-occurrence = A letter may stand in several places of a word, and every one counts.
grade-bug-hit-costs = a hit costs a life
grade-advice-hit-costs = Only a guess that reveals nothing costs a life.
grade-bug-vowels-cost-two = a missed vowel costs two lives
grade-advice-vowels-cost-two = Every miss costs one life, whatever the letter.
grade-bug-repeat-costs = a repeated guess costs a life
grade-advice-repeat-costs = A letter that was guessed before changes nothing, and the game goes on.
grade-bug-life-too-few = one life too few
grade-advice-life-too-few = The game ended while a life was left.
grade-bug-life-too-many = one life too many
grade-advice-life-too-many = The game went on after the last life was gone.
grade-advice-other-lives = The game must end at the miss that takes the last life. The other checks reckon with the lives that it has.
grade-advice-never-loses = Each miss costs a life, and the game ends when none is left. The checks that need an ending were not run.
grade-bug-ignores-lives = ignores the lives that it is given
grade-advice-ignores-lives = It was given more lives than in the other games, and ended just as soon.
grade-bug-early-win = ends the game when one word is left
grade-advice-early-win = The player has won only when every letter is revealed.
grade-bug-wrong-final-word = the final word does not fit
grade-advice-wrong-final-word = Take the final word from those that are left after the last guess.
grade-bug-no-final-word = no final word
grade-advice-no-final-word = After a loss, print a word that fits every guess.
grade-bug-other-tie-rule = another tie rule
grade-advice-other-tie-rule = Of equally large families, keep the one that the assignment names.
grade-bug-keys-collide = family keys collide
grade-advice-keys-collide = Two patterns may share a key, as places 0 and 3 and places 1 and 2 do in a sum. If none do, something other than size picks the family.
grade-bug-slow = too slow on a large list
grade-advice-slow = A reply may take { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }. Pass over the words once for each guess, and not once for each word.
grade-bug-crashes = crashes
grade-advice-crashes = Play this game yourself, several times if need be. If it crashes only now and then, look at the range of your random numbers.
grade-bug-same-ending = says the same at a win and a loss
grade-advice-same-ending = This game is won, but it printed the same words as when the last guess was a miss.
grade-bug-wrong-ending = swaps or doubles its winning and losing messages
grade-advice-wrong-ending = Print one message at the end: the winning one if every letter is revealed, and otherwise the losing one.
grade-bug-plays-on = plays on after a win
grade-advice-plays-on = The game is over once every letter is revealed, but it took more guesses.
grade-bug-wrong-count = shows a wrong count of lives
grade-advice-wrong-count = The count must start from the game's lives, and change by one at each miss.
grade-bug-stale-game = a second game does not start afresh
grade-advice-stale-game = Before another game, reset the words, the guessed letters, the outline and the lives.
grade-advice-bad-input = That line was typed before the last guess, and should have changed nothing. Ask again for anything but one letter, and take a capital for its letter.
grade-bug-other-lengths = keeps words of other lengths
grade-advice-other-lengths = Start with the words that have exactly the length that was asked for.
grade-bug-shows-secret = prints the secret word at the start
grade-advice-shows-secret = Show the word only when the game is over.
grade-bug-first-word = always picks the first word
grade-advice-first-word = Draw the word at random from the whole list.
grade-bug-wrong-key = wrong keypad digits
grade-advice-wrong-key = The keys are 2 abc, 3 def, 4 ghi, 5 jkl, 6 mno, 7 pqrs, 8 tuv and 9 wxyz.
grade-bug-hidden-space = mishandles the space in a phrase
grade-advice-hidden-space = A space shows from the start, and the game is won without guessing it.
grade-bug-wrong-points = wrong or missing points
grade-advice-wrong-points = The points are 100 times the share of the letters that is revealed, less 15 for each miss.

## grade: one failure

grade-failed = Failed "{ $check }": { $title }.
grade-likely = Likely bug: { $bug }.
grade-did-not-build = It did not build.
grade-unreadable = It is unreadable: no outline showed the first guess, which every word holds. Check that it reads its words from the assignment's file, and asks the assignment's questions.
grade-cause = Likely cause: { $cause }.
grade-list = List:     { $items }
grade-large-list = List:     { $words } words of eight letters
grade-build = Build:    { $items }
grade-command = Command:  { $items }
grade-answers = Answers:  { $items }
grade-guesses = Guesses:  { $items }
grade-lives = Lives:    { $lives }
grade-expected = Expected: { $count ->
        [0] no letter revealed
       *[other] { $outlines }
    }
grade-seen = Seen:     { $count ->
        [0] no letter revealed
       *[other] { $outlines }
    }
grade-expected-loss = The game is lost at turn { $turn }, with a word such as { $word }.
grade-printed = { $lines ->
        [0] It printed nothing.
       *[other] It printed:
    }
grade-expected-points = Expected: { $points } points
grade-counts = Shown:    { $counts }
grade-second-game =
    Then:     { $typed }
    Seen:     { $seen }
grade-second-length = Then:     { $typed }, for a game on longer words, which showed no hit
grade-wrong-verdict = This game is { $outcome }, but it printed: { $line }
grade-your-score = Score: { $score } of 100
grade-list-key = "List" gives the lines of the word file in each game below.
grade-person-will-look = Your program could not be marked automatically, so a person will look at it. Any zero that you see is not your mark.
grade-note-bom = Note: { $file } starts with a byte-order mark, which javac refuses. It was built without it.
grade-note-headers = Note: it lacks an #include of a standard header, so it was built with all of them.
grade-note-make = Note: its Makefile gave no program that plays, so it was built without it.
grade-note-size = Note: it relies on the size of its word list, so each list below was filled up to { $words } words.
grade-not-run = This check was not run, because of an earlier failure.
grade-not-graded = It was not graded, through no fault of its own: { $error }.
grade-no-tool = { $tool } is not installed, or not on the PATH
grade-no-program = it holds no Python, Java, C or C++ program, Makefile or Cargo.toml
grade-no-main = { $language } with no main
grade-nothing-built = the build made no program
grade-not-in-submission = there is no program { $name } in the submission
grade-too-large = it holds more than { $most } MB
grade-path-leaves = { $path } would be unpacked outside its folder
grade-stop-ended = It ended.
grade-stop-failed = It ended with { $status }.
grade-stop-not-started = It could not be started: { $error }.
grade-stop-not-copied = It could not be copied: { $error }.
grade-stop-timed-out = It took too long, and was ended.
grade-stop-flooded = It printed too much, and was ended.
grade-stop-too-many-processes = It had more than { $most } processes or threads, and was ended.
grade-stop-too-much-memory = It used more than { $most } MB of memory, and was ended.
