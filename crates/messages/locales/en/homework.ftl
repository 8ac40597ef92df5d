### The teachers' page, homework and its marks. A `page-` message has no plural, and no argument but $name.

## The door

page-door = For teachers
page-door-lead = Your own words, as homework or as a lesson. Nobody needs an account.
page-door-lists = Your lists
page-door-add = Add a list
page-door-add-how = Type or paste the words with their meanings, or choose a Word or Excel file.
page-door-homework = Set homework
page-door-homework-how = Send practice or a test as a link, or put it on Moodle. You get each pupil’s mark and mistakes.
page-door-lesson = Run a lesson
page-door-lesson-how = Two teams take turns on one board. All you need is a projector.
page-door-no-server = Your lists and results stay in this browser. For a lesson on the pupils’ own devices, open the hangman program on your computer.
page-mark-books = Classes and marks
page-class-why = Paste a class’s names once, and its mark book shows who has not handed in.
page-class-add = Add a class
page-class-edit = Edit the class
page-class-name = Name of the class
page-class-pupils = Pupils, one on each line
page-class-private = The names stay with you. No link carries them.
page-class-next = Pupils: { $name }. To set them homework, choose a list under “For teachers”.
page-class-delete = Delete the class
page-class-delete-question = Delete the names of { $name }? Its homework and results stay, under “No class”.
page-no-class = No class

## Setting homework

page-homework-kind = Homework
page-homework-practice = Practice
page-homework-practice-is = Each word comes back until it is known.
page-homework-test = Test
page-homework-test-is = Each word once, with no help, and a mark.
page-homework-units = Units
page-homework-turned = Show the word, and ask for its meaning
page-homework-all = Words: { $name }, the whole list.
page-homework-some = Words: { $name }.
page-homework-single = Choose single words
page-homework-range = Hold Shift to tick every word up to the one that you press.
page-homework-name = Name
page-homework-class = Class
page-homework-due = Due date
page-homework-set = Set this homework
page-homework-words = Words: { $name }
page-homework-change = Change or delete this homework
page-homework-delete = Delete this homework
page-homework-delete-question = Delete { $name } with its results? Codes for it can then no longer be read.
page-due-on = due { $name }
page-send-game = Send this game
page-who-are-you = Who are you?
page-homework-by-link = Send a link
page-homework-by-platform = Use your school’s platform
page-homework-by-file = Send a file
page-homework-save-package = Save for Moodle and other platforms
page-homework-platform-practice = Upload the zip, unopened, as a “SCORM package”. The platform keeps each pupil’s progress, and the score is the share of the words that they know.
page-homework-platform-test = Upload the zip, unopened, as a “SCORM package”. The platform gets the mark and every answer. For the first mark to count in Moodle, set “Attempts grading” to “First attempt”.
page-homework-too-many = A platform can keep the progress of { $name } words. Choose fewer units.
page-homework-needs-site = For this, add the list on the game’s site or in hangman.html.

## Handing in

page-hand-in-name = Your name, as your teacher knows it
page-hand-in-other-name = Somebody else: your name, as your teacher knows it
page-i-am = I am { $name }
page-homework-start = Start
page-whole-list = The whole list
page-test-binding = This is { $name }’s test. Finish or end it to go on. Somebody else can play from Settings.
page-end-test = End the test now
page-end-test-question = The words that you have not answered will count as wrong.
page-hand-in = Hand in
page-hand-in-code = Your code
page-hand-in-copy = Copy the code
page-hand-in-how = The game sends nothing by itself. Paste all of this into a message to your teacher, in Teams, Classroom or a mail. It holds your answers, under the name { $name }.
page-platform-sent = Sent to your school’s platform, for { $name }.
page-platform-first-stands = You have handed this test in before, and that mark stands.
page-platform-not-counted = This was extra work, so it is not handed in.
page-platform-fixed = Lists cannot be changed inside your school’s platform.
page-platform-failed = Your result has not reached your school’s platform. Open this again in this browser when you are online, or hand it in with a code.
page-hand-in-if-lost = If your mark does not appear, hand in a code
page-homework-on-paper = On paper
page-print = Print
page-print-words = Word list
page-print-key = Answer key
page-print-what = You get the word list, a test and its answer key, each on its own page.

## Results

page-results-paste = Paste your pupils’ codes. A whole chat or mail will do.
page-results-read = Read the codes
page-results-files = Choose or drop files
page-results-forged = A determined pupil can forge a code, so this suits homework and not exams.
page-mark-book = Mark book
page-mark-book-legend = A mark counts the words that were right the first time that they were asked. A dash means that nothing has been handed in.
page-homework-so-far = Homework so far
page-not-handed-in = Not handed in: { $name }
page-copy-names = Copy the names
page-no-mark = Not handed in
page-late = late
page-names-unknown = Match these names
page-names-matched = Names that are matched
page-who-is = Who is “{ $name }”?
page-not-on-register = Not in this class
page-unmatched = not matched
page-match-first = Match the unknown names to see who has not handed in.
page-homework-again = Set it again, or for another class
page-results-grid = Marks
page-results-pupil = Pupil
page-results-mark = Mark
page-results-date = Date
page-results-try = try { $name }
page-results-turned = { $name } (meanings)
page-results-known = knows { $name }
page-results-right = Right
page-results-blank = Not known
page-results-legend = A tick means right the first time, with no help. Otherwise you see what was typed, or “?” if nothing wrong was.
page-results-csv = Save for Excel (CSV)
page-results-kept-here = Only this browser can show these results. If it may erase them, setting homework and reading codes also save a file, which “Import progress” in Settings opens.
page-results-delete = Delete all results
page-results-delete-question = Delete all results of { $name }? The homework stays.
page-results-delete-one = Delete this result of { $name }
page-results-delete-one-question = Delete this result of { $name }?
page-results-hardest = The hardest words
page-results-hardest-name = { $name } (hardest words)
page-results-missed-by = Missed by
page-results-typed = Wrong answers
page-results-next-homework = Make these the next homework
page-results-next-lesson = Play these in a lesson

## What cannot be done

fault-too-many-hand-ins = A homework has no room for so many results. Save them for Excel, and delete them.
fault-test-under-way = Finish your test first, or end it.
fault-test-left-open = { $name } is in the middle of a test on this list, so it has to stay.
fault-no-such-homework = This homework is not here. It may have been deleted, or set in another browser.
fault-no-words-chosen = Choose at least one word.
fault-words-gone = The list no longer has any word of this homework.
fault-too-many-words = A homework can have up to { $most } words. Choose some units or single words.
fault-needs-meaning = “{ $word }” has no meaning to ask by. Add one to the list, or leave the word out.
fault-needs-name = Give the homework a name of up to { $most } characters.
fault-bad-pupil = Line { $line } is not a name of up to { $most } characters. Put each pupil on a line of their own.
fault-pupil-twice = Two pupils are called { $name }. Add an initial, so that you can tell them apart.
fault-too-many = There is room for no more than { $most } of these.

## What a link to a test says

link-practice = Practice
link-practice-pitch = Each word comes back until it is known.
link-test = Test
link-test-pitch = Each word is asked once, with no help. You get your mark at the end.
link-due = Due { $date }.
codes-read = { $repeated ->
    [0] New results: { $added }.
   *[other] New results: { $added }. Already here: { $repeated }.
}
codes-none = There is no code in that text. A code starts with HM2- or HM1-.
codes-none-in-file = No code was found in { $file }. Only text files of up to 20 MB are read: open any other, and paste its text.
code-line = Line { $line }
code-damaged = “{ $code }…” is cut or changed. Ask for it again.
code-newer = “{ $code }…” was made by a newer release. Reload the page, and try again.
code-for-other = { $pupil } did “{ $homework }”, which is not among your homework here.
sender-clue = Sent a code for “{ $homework }” that starts with { $start }
sheet-unmatched = { $name } (not matched)
sheet-pupil = Pupil
sheet-homework = { $name } (out of { $words })
sheet-mark = { $right } of { $words }
sheet-later-try = { $right } of { $words } in try { $number }
sheet-late = Late
sheet-missing = Not handed in
sheet-date = Date
sheet-try = Try
sheet-right = Mark
sheet-out-of = Out of
sheet-typed = Wrong answers
