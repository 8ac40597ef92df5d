### The teachers' door, homework, and its results. None has a plural, or any argument but $name.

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

## Setting homework

page-homework-kind = Homework
page-homework-practice = Practice
page-homework-practice-is = Each word comes back until it is known.
page-homework-test = Test
page-homework-test-is = Each word once, with no help, and a mark.
page-homework-game = A game
page-homework-game-is = For fun. Nothing comes back to you.
page-homework-units = Units
page-homework-turned = Show the word, and ask for its meaning
page-homework-all = Words: { $name }, the whole list.
page-homework-some = Words: { $name }. The other units are not sent.
page-homework-by-link = Send a link
page-homework-by-platform = Use your school’s platform
page-homework-by-file = Send a file
page-homework-save-package = Save for Moodle and other platforms
page-homework-platform-practice = Upload the zip, unopened, as a “SCORM package”. The platform keeps each pupil’s progress, and the score is the share of the words that they know.
page-homework-platform-test = Upload the zip, unopened, as a “SCORM package”. The platform gets the mark and every answer. For the first mark to count in Moodle, set “Attempts grading” to “First attempt”.
page-homework-too-many = A platform can keep the progress of { $name } words. Choose fewer units.
page-homework-needs-site = For this, add the list on the game’s site or in hangman.html.
page-homework-comes-back = With a link or a file, pupils end with a code that they send you. Paste the codes here:

## Handing in

page-hand-in-heading = For your teacher
page-hand-in-name = Your name, as your teacher knows it
page-hand-in = Hand in
page-hand-in-code = Your code
page-hand-in-copy = Copy the code
page-hand-in-how = Nothing has been sent yet. Paste this code into a message to your teacher, in Teams, Classroom or a mail. It holds your name and your answers.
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

page-results = Results
page-results-paste = Paste your pupils’ codes. A whole chat or mail will do.
page-results-read = Read the codes
page-results-files = Choose or drop files
page-results-forged = A determined pupil can forge a code, so this suits homework and not exams.
page-results-added = New results: { $name }.
page-results-repeated = Already here: { $name }.
page-results-none = There is no code in that text. A code starts with HM1-.
page-results-none-in-file = No code was found in { $name }. Only text files of up to 20 MB are read: open any other, and paste its text.
page-results-line = Line { $name }
page-results-damaged = “{ $name }” is cut or changed. Ask for it again.
page-results-newer = “{ $name }” was made by a newer release. Reload the page, and try again.
page-results-other-list = this code is for another list, “{ $name }”.
page-results-grid = Marks
page-results-pupils = Pupils: { $name }
page-results-all-units = All units
page-results-pupil = Pupil
page-results-mark = Mark
page-results-out-of = Out of
page-results-date = Date
page-results-try-number = Try
page-results-try = try { $name }
page-results-turned = { $name } (meanings)
page-results-known = knows { $name }
page-results-right = Right
page-results-blank = Not known
page-results-legend = A tick means right the first time, with no help. Otherwise you see what was typed, or “?” if nothing wrong was.
page-results-csv = Save for Excel (CSV)
page-results-kept-here = Only this browser can show these results. If it may erase them, reading codes also saves a file, which “Import progress” in Settings opens.
page-results-delete = Delete all results
page-results-delete-question = Delete all results of { $name }? The list stays.
page-results-delete-one = Delete this result of { $name }
page-results-delete-one-question = Delete this result of { $name }?
page-results-hardest = The hardest words
page-results-hardest-name = { $name } (hardest words)
page-results-word = Word
page-results-missed-by = Missed by
page-results-typed = Wrong answers
page-results-next-homework = Make these the next homework
page-results-next-lesson = Play these in a lesson

## What cannot be done

fault-too-many-hand-ins = This list has no room for more results. Save them for Excel, and delete them.

## What a link to a test says

link-test = Test
link-test-pitch = Each word is asked once, with no help. You get your mark at the end.
page-hand-in-again = Need your code again?
