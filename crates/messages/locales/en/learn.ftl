### Learning a list.

## Names


## A game

premise-no-meaning = The list gives no meaning for this word, so go by its category and blanks.
refusal-needs-article = That is the word. Now type it with its article in front
refusal-synonym = { $word } means that too, but another word is wanted here
remark-wrong-article = The word is right, but the article is wrong
remark-wrong-accent = Nearly: check the accents
remark-mind-the-accent = Mind the accent: { $answer }
remark-mind-the-capital = Mind the capitals: { $answer }
remark-wrong-spelling = Nearly: check the spelling
learn-ask = { $rung ->
    [half] Here are some of its letters. Type the whole word.
    [blanks] Only the blanks this time. Type the word.
   *[recall] Type the word.
}
learn-ask-meaning = Type what it means.
learn-correct = Put it right.
learn-copy = Type it once, to remember it.
learn-right = Right!
learn-found = That’s it.
learn-shown = Take a good look.
learn-not-that = Not this time.
learn-letter-given = Here is a letter: “{ $letter }”

## Learning

learn-known = { $known } of { $words } known
learn-plan = { $new ->
    [one] 1 new word
   *[other] { $new } new words
}{ $due ->
    [0] {""}
   *[other] {" "}and { $due } to go over
} today, { $time }.
learn-plan-due = { $due ->
    [one] 1 word
   *[other] { $due } words
} to go over today, { $time }.
learn-minutes = { $minutes ->
    [1] about a minute
    [2] about two minutes
    [3] about three minutes
    [4] about four minutes
    [5] about five minutes
    [6] about six minutes
    [7] about seven minutes
    [8] about eight minutes
    [9] about nine minutes
   *[other] about { $minutes } minutes
}
learn-visit = Nothing is due until { $date }. Open this page within a week all the same, or the browser may erase your progress.
learn-ready = Nothing more is due before your test.
learn-state = { $state ->
    [known] known
    [learning] learning
   *[new] new
}
learn-returns = This word will come back in a moment.
learn-count = { $done } of { $words } done
learn-go-on = Go on
learn-practise-mistakes = Practise the mistakes
learn-test-ahead = { $days ->
    [0] Your test is today.
    [1] Your test is tomorrow.
   *[other] Your test is in { $days } days. Keep to each day's plan, and every word will come up before it.
}
learn-done = { $won ->
    [0] The host keeps its cards today
    [one] You won 1 card
   *[other] You won { $won } cards
}
learn-result = { $state ->
    [right] right
    [wrong] wrong
    [known] known
    [learnt] learnt
   *[later] next time
}
learn-host-opens = { $cards ->
    [one] I hold one of your words. Learn it, and it is yours.
   *[other] I hold { $cards } of your words. Learn one, and it is yours.
}
learn-host-run = { $run ->
    [3] Three in a row. Luck.
    [6] Six in a row? Stop that.
    [9] Nine! Who taught you?
   *[other] { $run } in a row. I need to sit down.
}
learn-host-gives = { $cards ->
    [0] That was my last card.
    [one] Take it. I still have one.
   *[other] Take it. I still have { $cards }.
}
learn-come-back = { $days ->
    [one] Come back tomorrow, { $date }.
   *[other] Come back in { $days } days, on { $date }.
}
learn-more-flags = To practise now, add --all or --mistakes.

## What cannot be done

fault-nothing-due = Nothing is due until { $date }. You can still practise everything.
fault-no-mistakes = You have made no mistake on these words.
fault-test-too-long = A test has at most { $most } words. Choose fewer categories.

## In lines. Scripts rely on the English labels, which never change.

line-meaning = Meaning: { $meaning }
line-host-says = Host: { $line }
line-your-answer = Your answer:
line-you-typed = You typed: { $typed }
line-shown = It is: { $answer }
line-enter-shows = If you do not know it, press Enter.
line-learner-help = Type the word or one letter. /show shows the word, /hint gives a letter, /state asks again, and /quit stops for now.
line-practise-mistakes = To practise these words, use --mistakes in place of --test.
line-mark = Mark: { $right } of { $words }

## The page. These have no plurals, and no argument but $name.

page-word = Word
page-meaning = Meaning
page-state = State
page-due = Due
page-direction = Direction
page-find-word = find the word
page-find-meaning = find the meaning
page-learn = Learn
page-sitting = This sitting
page-to-list = Back to the list
page-delete-list = Delete the list
page-delete-list-question = Delete the list { $name }? Any results that you have read for it go with it.
page-each-word = Each word
page-no-meanings = This list has no meanings, so you learn by category and blanks.
page-learn-on = Go on learning
page-test = Test me
page-test-on = Go on with the test
page-test-title = Test
page-look-through = Look through the words
page-practise-all = Practise everything
page-practise-mistakes = Practise every word that I have missed
page-what-to-learn = What to learn
page-units = Units
page-all-units = All
page-test-date = Day of my test
page-play-list = Play with these words
page-list-for-teachers = For teachers
page-your-answer = Your answer
page-check-answer = Check
page-show-word = Show me
page-give-letter = Give me a letter
page-skip-word = Skip
page-next-word = Next word
page-previous-word = Previous word
page-see-results = See how it went
page-special-letters = Special letters
page-say-word = Say it aloud
page-you-typed = You typed
page-right-answer = Right answer
page-asked = Question
page-turn-over = Show the other side
