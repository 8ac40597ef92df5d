### Reading a word list. Only the messages under "In a terminal" name flags, since a page has none.

list-in-file = { $file }: { $what }

## A file that is refused

file-not-found = there is no such file; check its name and folder
file-folder = this is a folder; name a file in it
file-unreadable = the file cannot be read: { $cause }
list-too-large = it is larger than the limit of { $mib } MiB; split the list
list-too-large-unpacked = once unpacked: it is larger than the limit of { $mib } MiB; split the list
list-too-much-text = its entries add up to more than the limit of { $mib } MiB; split the list
list-too-many-items = it has more than the limit of { $limit } entries or cells; split the list, and delete any cells far from it
list-too-many-sheets = it has more than the limit of { $limit } sheets; split the list
list-too-deep = it is nested deeper than the limit of { $limit } levels; save it as a flat list
list-too-many-signs = it uses { $count } different signs, and a game has keys for at most 64; a script such as Chinese, Japanese or Korean can be played in Latin letters, with its own as the hints
list-too-many-accents = with strict accents it would have { $count } letters, and a game has keys for at most 64
list-document = this { $format } document cannot be read as a word list
list-anki-package = an Anki package cannot be read; in Anki, choose Export and then "Notes in Plain Text"
list-picture = this is a picture, which cannot be read as a word list; type the words into a plain text file
list-binary = this is a binary file, or UTF-16 text without its mark; save the words as UTF-8 text, CSV or xlsx
list-not-kvtml = this is XML or HTML, but not KVTML; save the words as text, CSV or xlsx
list-not-a-workbook = this is an archive, not a spreadsheet; save it as text, CSV or xlsx
list-damaged-workbook = the workbook is damaged or has a password ({ $cause }); save it again
list-damaged-json = the JSON is damaged: { $cause }; correct it there
list-damaged-xml = the XML is damaged ({ $cause }); save it again
list-bloated-xml = it declares entities, or has far more styles or attributes than a list needs; save the words as text or CSV
list-no-words = there are no words in it; write one word or phrase a line
list-no-meanings = the list has no meanings to ask for
list-nothing-plays = { $first }, and no other entry can be played
list-no-such-sheet = there is no sheet { $name }; choose from { $sheets }

## An option that is refused

list-unknown-language = choose from { $known }, or name no language to take the letters from a file
list-unknown-encoding = unknown encoding; try utf-8, utf-16, windows-1252, iso-8859-7 or macintosh
list-unknown-role = name the columns from the left as text, category, hint, mark or skip, or say categories, rows, words or lines
list-no-text-column = name at least one text column
list-empty-separator = a separator cannot be empty

## Notes

list-in-sheet = sheet { $sheet }: { $note }
list-read-as = { $reading }
list-unused-columns = { $count ->
        [one] column { $columns } is not used
       *[other] columns { $columns } are not used
    }
list-guessed-encoding = the encoding was guessed to be { $encoding }
list-stated-language = the language is { $language }, as the file says
list-guessed-language = the language is { $language }, going by its letters
list-derived-alphabet = the alphabet is derived from the list ({ $letters })
list-stated-length = line 1 gives the length of the words, { $length }
list-stated-count = the number on line 1, { $count }, is not the length of most words, so it is taken for a count and ignored
list-only-stems = only the stems are read, without the endings that their flags allow
list-hidden-sheet = sheet { $sheet } is not read, since it is hidden
list-aside-sheet = sheet { $sheet } is not read, since it seems to be about the workbook
list-no-sheets = the file has no sheets, so all of it is read
list-uncalculated = some formulas have no saved result; open the file and save it again
list-cut = the hint or the category on line { $line } is too long, and is cut

## Lines that are left out

list-skipped = line { $line } ({ $text }): { $reason }
list-because = { $reason }
list-topic = it names a category
list-heading = it is a title, a header or a comment
list-prose = it is a sentence among words
list-hidden = it is hidden text
list-removed = it is left out
list-foreign-letter = { $script ->
        [latin] { $letter } is a Latin letter and not in the { $language } alphabet
        [greek] { $letter } is a Greek letter and not in the { $language } alphabet
        [cyrillic] { $letter } is a Cyrillic letter and not in the { $language } alphabet
       *[other] { $letter } is a letter of another script and not in the { $language } alphabet
    }
list-too-long = it is longer than the limit of { $limit } characters
list-control-character = it holds a control character
list-undecodable = it holds a character that an encoding has damaged
list-capitalised = it is capitalised
list-unwinnable = there is no letter in it
list-not-of-length = { $length ->
        [one] it is not a word of one letter
       *[other] it is not a word of { $length } letters
    }
list-no-text = the place for its word is empty
list-missing-quote = a closing quote is missing
list-not-a-puzzle = it is not "Category" "Word or phrase", each in quotes
list-not-a-string = it is not a string

## Ways to read a file

list-whole-lines = each line is one entry
list-split-at = { $separator ->
        [tab] each line is split at its tabs
        [newline] each word has its hint on the next line
        [space] each line is split at its spaces
        [spaces] each line is split at its wide gaps
        [dash] each line is split at its dash or =
        [brackets] what is in brackets is the hint
        [semicolon] each line is split at its semicolons
        [comma] each line is split at its commas
        [after-word] each line is split after the article and word
        [mixed] each line is split at the tab, dash or colon that it has
       *[other] each line is split at “{ $separator }”
    }
list-first-row-is-a-header = the first row is a header
list-lone-cells-are-sections = a line that is written unlike the words names a category
list-lone-cells-are-headings = a row with one cell names a category
list-lone-cells-are-hints = a row with one cell continues the hint above
list-words = each cell is a word
list-category-columns = each column is a category, named at its top
list-category-rows = each row or paragraph is a category, named at its start
list-first-sheet = only the sheet { $sheet } holds the words
list-roles = the word is in column { $word }{ $hint ->
        [0] {""}
       *[other] , the hint in column { $hint }
    }{ $category ->
        [0] {""}
       *[other] , the category in column { $category }
    }

## On a page

list-summary = { $entries ->
        [one] One word
       *[other] { $entries } words
    }{ $categories ->
        [0] {""}
        [one] {" "}in one topic
       *[other] {" "}in { $categories } topics
    }
list-nothing-yet = the list has no words yet
list-some-cut = some meanings or topics are too long, and are cut

## In a terminal

list-advised = { $what }; { $advice }
list-advice-language = use --lang to name another language
list-advice-encoding = if letters look wrong, use --encoding
list-advice-separator = write one entry a line, or split the lines with --separator
list-advice-sheet = use --sheet to choose
list-advice-capitalised = leave out --skip-capitalised
list-advice-text-file = copy its text into a plain text file
list-advice-paste-box = copy its text, and paste it into the box above
list-doubt = if instead { $other }, use { $args }
list-more-notes = and { $more } more; run hangman check to see them
list-report =
    List:       { $name }
    Format:     { $format }
    Encoding:   { $encoding }
    Language:   { $language } ({ $code })
    Letters:    { $letters }
    Entries:    { $entries }
    Hints:      { $hints }
list-report-categories = Categories: { $count }
list-report-lengths = Lengths:    { $count }
list-report-length = { $letters ->
        [one] { $letters } letter: { $count }
       *[other] { $letters } letters: { $count }
    }
list-report-duplicates = Duplicates: { $count }
list-report-skipped = Skipped:    { $count }
list-report-note = Note: { $note }
list-report-alternative = Or: { $reading }, with { $args }

## The page. These have no plurals, and no argument but $name.

page-paste = Paste words, or cells from a spreadsheet
page-paste-example =
    der Hund, dog
    die Katze, cat
page-choose-file = Choose a file
page-formats = Word, Excel, CSV, plain text, Anki or Quizlet
page-detected = detected
page-encoding = Encoding
page-strict-accents = In games, guess é apart from e
page-or-read = Not right? Try another way of reading it
page-list-name = The list's name
page-use-list = Use this list
page-replace-file = This file takes the place of { $name }, and your corrections to that are lost. Go on?
page-replace-list = Replace the list { $name }?
page-replace-it = Replace it
page-keep-both = Keep both
page-type-list = Type a list
page-numbered-list = List { $name }
page-list-language = Language of the words
page-topic = Topic
page-heading = Heading
page-left-out = Left out
page-role-mark = Gender or plural
page-role-more = More words
page-role-skip = Not used
page-swap = Swap words and meanings
page-add-row = Add a word
page-remove-row = Remove { $name }
page-more-rows = Show more ({ $name })
page-column-roles = What each column holds
page-sheets = Sheets to use
page-found-no-meanings = No meanings were found, so each line is taken as one word or phrase.
page-separator = Split each line at
page-separator-tab = A tab
page-separator-comma = A comma
page-separator-semicolon = A semicolon
page-separator-dash = A dash or =
page-separator-colon = A colon
page-separator-mixed = Any tab, dash or colon
page-separator-space = The first space
page-separator-spaces = A wide gap
page-separator-after-word = After the article and word
page-separator-brackets = A bracket
page-separator-newline = The meaning is on the next line
page-separator-none = Do not split
page-separator-other = Another sign…
page-separator-question = Which sign stands between a word and its meaning?
page-edit-list = Edit the list
page-save-list = Save the list
page-leave-list = Cancel
page-without-meaning = Words without a meaning: { $name }. Their rows are marked.
