### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

list-in-file = { $file }: { $what }

## A file that is refused

file-not-found = δεν υπάρχει τέτοιο αρχείο· έλεγξε το όνομα και τον φάκελο
file-folder = αυτό είναι φάκελος· δώσε ένα αρχείο μέσα του
file-unreadable = το αρχείο δεν διαβάζεται: { $cause }
list-too-large = ξεπερνά το όριο των { $mib } MiB· χώρισε τη λίστα
list-too-large-unpacked = μετά την αποσυμπίεση ξεπερνά το όριο των { $mib } MiB· χώρισε τη λίστα
list-too-much-text = τα λήμματά του ξεπερνούν συνολικά το όριο των { $mib } MiB· χώρισε τη λίστα
list-too-many-items = ξεπερνά το όριο των { $limit } λημμάτων ή κελιών· χώρισε τη λίστα και σβήσε όσα κελιά είναι μακριά της
list-too-many-sheets = ξεπερνά το όριο των { $limit } φύλλων· χώρισε τη λίστα
list-too-deep = ξεπερνά το όριο των { $limit } επιπέδων ένθεσης· αποθήκευσέ το ως απλή λίστα
list-too-many-signs = χρησιμοποιεί { $count } διαφορετικά σύμβολα, ενώ το παιχνίδι έχει πλήκτρα το πολύ για 64· γλώσσες όπως τα Κινεζικά, τα Ιαπωνικά ή τα Κορεατικά παίζονται με λατινικά γράμματα, με τη δική τους γραφή ως στοιχείο
list-too-many-accents = με υποχρεωτικούς τόνους θα είχε { $count } γράμματα, ενώ το παιχνίδι έχει πλήκτρα το πολύ για 64
list-document = ένα έγγραφο { $format } δεν διαβάζεται ως λίστα λέξεων
list-anki-package = ένα πακέτο Anki δεν διαβάζεται· στο Anki διάλεξε Εξαγωγή και μετά σημειώσεις σε απλό κείμενο
list-picture = αυτό είναι εικόνα και δεν διαβάζεται ως λίστα λέξεων· γράψε τις λέξεις σε αρχείο απλού κειμένου
list-binary = αυτό είναι δυαδικό αρχείο ή κείμενο UTF-16 χωρίς BOM· αποθήκευσε τις λέξεις ως κείμενο UTF-8, CSV ή xlsx
list-not-kvtml = αυτό είναι XML ή HTML, αλλά όχι KVTML· αποθήκευσε τις λέξεις ως κείμενο, CSV ή xlsx
list-not-a-workbook = αυτό είναι συμπιεσμένο αρχείο, όχι υπολογιστικό φύλλο· αποθήκευσέ το ως κείμενο, CSV ή xlsx
list-damaged-workbook = το βιβλίο εργασίας είναι κατεστραμμένο ή έχει κωδικό ({ $cause })· αποθήκευσέ το ξανά
list-damaged-json = το JSON είναι κατεστραμμένο: { $cause }· διόρθωσέ το σε εκείνο το σημείο
list-damaged-xml = το XML είναι κατεστραμμένο ({ $cause })· αποθήκευσέ το ξανά
list-bloated-xml = δηλώνει οντότητες ή έχει πολύ περισσότερα στυλ ή γνωρίσματα απ’ όσα χρειάζεται μια λίστα· αποθήκευσε τις λέξεις ως κείμενο ή CSV
list-no-words = δεν έχει λέξεις· γράψε μία λέξη ή φράση σε κάθε γραμμή
list-no-meanings = η λίστα δεν έχει σημασίες για να ζητηθούν
list-nothing-plays = { $first }, και κανένα άλλο λήμμα δεν παίζεται
list-no-such-sheet = δεν υπάρχει φύλλο { $name }· διάλεξε από { $sheets }

## An option that is refused

list-unknown-language = διάλεξε από { $known }, ή μη δώσεις γλώσσα για να βγουν τα γράμματα από ένα αρχείο
list-unknown-encoding = άγνωστη κωδικοποίηση· δοκίμασε utf-8, utf-16, windows-1252, iso-8859-7 ή macintosh
list-unknown-role = δήλωσε τις στήλες από τα αριστερά ως text, category, hint, mark ή skip, ή γράψε categories, rows, words ή lines
list-no-text-column = δήλωσε τουλάχιστον μία στήλη ως text
list-empty-separator = το διαχωριστικό δεν μπορεί να είναι κενό

## Notes

list-in-sheet = φύλλο { $sheet }: { $note }
list-read-as = { $reading }
list-unused-columns = { $count ->
    [one] η στήλη { $columns } δεν χρησιμοποιείται
   *[other] οι στήλες { $columns } δεν χρησιμοποιούνται
}
list-guessed-encoding = η κωδικοποίηση φαίνεται να είναι { $encoding }
list-stated-language = η γλώσσα είναι { $language }, όπως λέει το αρχείο
list-guessed-language = η γλώσσα είναι { $language }, αν κρίνουμε από τα γράμματα
list-derived-alphabet = το αλφάβητο προκύπτει από τη λίστα ({ $letters })
list-stated-length = η γραμμή 1 δίνει το μήκος των λέξεων, { $length }
list-stated-count = ο αριθμός στη γραμμή 1, { $count }, δεν είναι το μήκος των περισσότερων λέξεων, οπότε θεωρείται πλήθος και αγνοείται
list-only-stems = διαβάζονται μόνο τα θέματα των λέξεων, χωρίς τις καταλήξεις που επιτρέπουν οι σημάνσεις τους
list-hidden-sheet = το φύλλο { $sheet } δεν διαβάζεται, γιατί είναι κρυφό
list-aside-sheet = το φύλλο { $sheet } δεν διαβάζεται, γιατί φαίνεται να περιγράφει το βιβλίο εργασίας
list-no-sheets = το αρχείο δεν έχει φύλλα, οπότε διαβάζεται ολόκληρο
list-uncalculated = κάποιοι τύποι δεν έχουν αποθηκευμένο αποτέλεσμα· άνοιξε το αρχείο και αποθήκευσέ το ξανά
list-cut = το στοιχείο ή η κατηγορία στη γραμμή { $line } είναι πολύ μεγάλα και κόπηκαν

## Lines that are left out

list-skipped = γραμμή { $line } ({ $text }): { $reason }
list-because = { $reason }
list-topic = ονομάζει μια κατηγορία
list-heading = είναι τίτλος, κεφαλίδα ή σχόλιο
list-prose = είναι πρόταση ανάμεσα σε λέξεις
list-hidden = είναι κρυφό κείμενο
list-removed = παραλείπεται
list-foreign-letter = { $script ->
    [latin] το { $letter } είναι λατινικό γράμμα και δεν ανήκει στο αλφάβητο ({ $language })
    [greek] το { $letter } είναι ελληνικό γράμμα και δεν ανήκει στο αλφάβητο ({ $language })
    [cyrillic] το { $letter } είναι κυριλλικό γράμμα και δεν ανήκει στο αλφάβητο ({ $language })
   *[other] το { $letter } είναι γράμμα άλλης γραφής και δεν ανήκει στο αλφάβητο ({ $language })
}
list-too-long = ξεπερνά το όριο των { $limit } χαρακτήρων
list-control-character = περιέχει χαρακτήρα ελέγχου
list-undecodable = περιέχει χαρακτήρα που αλλοιώθηκε από την κωδικοποίηση
list-capitalised = αρχίζει με κεφαλαίο
list-unwinnable = δεν έχει κανένα γράμμα
list-not-of-length = { $length ->
    [one] δεν είναι λέξη με ένα γράμμα
   *[other] δεν είναι λέξη με { $length } γράμματα
}
list-no-text = η θέση της λέξης είναι κενή
list-missing-quote = κάποια εισαγωγικά δεν κλείνουν
list-not-a-puzzle = δεν έχει τη μορφή "Κατηγορία" "Λέξη ή φράση", με το καθένα σε εισαγωγικά
list-not-a-string = δεν είναι κείμενο

## Ways to read a file

list-whole-lines = κάθε γραμμή είναι ένα λήμμα
list-split-at = { $separator ->
    [tab] κάθε γραμμή χωρίζεται στα tab
    [newline] κάθε λέξη έχει το στοιχείο της στην επόμενη γραμμή
    [space] κάθε γραμμή χωρίζεται στα διαστήματα
    [spaces] κάθε γραμμή χωρίζεται στα μεγάλα διαστήματα
    [dash] κάθε γραμμή χωρίζεται στην παύλα ή στο =
    [brackets] ό,τι είναι σε παρένθεση είναι το στοιχείο
    [semicolon] κάθε γραμμή χωρίζεται στο «;»
    [comma] κάθε γραμμή χωρίζεται στα κόμματα
    [after-word] κάθε γραμμή χωρίζεται μετά το άρθρο και τη λέξη
    [mixed] κάθε γραμμή χωρίζεται στο tab, στην παύλα ή στην άνω και κάτω τελεία της
   *[other] κάθε γραμμή χωρίζεται στο «{ $separator }»
}
list-first-row-is-a-header = η αρχή του αρχείου είναι τίτλος ή κεφαλίδα
list-lone-cells-are-sections = μια γραμμή γραμμένη αλλιώς από τις λέξεις είναι όνομα κατηγορίας
list-lone-cells-are-headings = μια γραμμή με ένα κελί είναι όνομα κατηγορίας
list-lone-cells-are-hints = μια γραμμή με ένα κελί συνεχίζει το από πάνω στοιχείο
list-words = κάθε κελί είναι μία λέξη
list-category-columns = κάθε στήλη είναι μια κατηγορία, με το όνομά της στην κορυφή
list-category-rows = κάθε γραμμή ή παράγραφος είναι μια κατηγορία, με το όνομά της στην αρχή
list-first-sheet = μόνο το φύλλο { $sheet } έχει τις λέξεις
list-roles = η λέξη είναι στη στήλη { $word }{ $hint ->
        [0] {""}
       *[other] , το στοιχείο στη στήλη { $hint }
    }{ $category ->
        [0] {""}
       *[other] , η κατηγορία στη στήλη { $category }
    }

## On a page

list-summary = { $entries ->
        [one] Μία λέξη
       *[other] { $entries } λέξεις
    }{ $categories ->
        [0] {""}
        [one] {" "}σε ένα θέμα
       *[other] {" "}σε { $categories } θέματα
    }
list-nothing-yet = η λίστα δεν έχει ακόμη λέξεις
list-some-cut = κάποιες σημασίες ή θέματα είναι πολύ μεγάλα και κόπηκαν

## In a terminal

list-advised = { $what }· { $advice }
list-advice-language = δώσε άλλη γλώσσα με --lang
list-advice-encoding = αν τα γράμματα φαίνονται λάθος, χρησιμοποίησε το --encoding
list-advice-separator = γράψε ένα λήμμα σε κάθε γραμμή ή χώρισε τις γραμμές με --separator
list-advice-sheet = διάλεξε με --sheet
list-advice-capitalised = βγάλε το --skip-capitalised
list-advice-text-file = αντίγραψε το κείμενό του σε αρχείο απλού κειμένου
list-advice-paste-box = αντίγραψε το κείμενό του και επικόλλησέ το στο πλαίσιο πιο πάνω
list-doubt = αν όμως { $other }, βάλε { $args }
list-more-notes = και { $more } ακόμη· τρέξε hangman check για να τις δεις
list-report =
    Λίστα:        { $name }
    Μορφή:        { $format }
    Κωδικοποίηση: { $encoding }
    Γλώσσα:       { $language } ({ $code })
    Γράμματα:     { $letters }
    Λήμματα:      { $entries }
    Στοιχεία:     { $hints }
list-report-categories = Κατηγορίες:   { $count }
list-report-lengths = Μήκη:         { $count }
list-report-length = { $letters ->
    [one] { $letters } γράμμα: { $count }
   *[other] { $letters } γράμματα: { $count }
}
list-report-duplicates = Διπλότυπα:    { $count }
list-report-skipped = Παραλείψεις:  { $count }
list-report-note = Σημείωση: { $note }
list-report-alternative = Ή: { $reading }, με { $args }

## The page. These have no plurals, and no argument but $name.

page-paste = Επικόλλησε λέξεις ή κελιά από υπολογιστικό φύλλο
page-paste-example =
    der Hund, σκύλος
    die Katze, γάτα
page-choose-file = Διάλεξε αρχείο
page-formats = Word, Excel, CSV, κείμενο, Anki ή Quizlet
page-detected = αυτόματα
page-encoding = Κωδικοποίηση
page-strict-accents = Στα παιχνίδια, το έ και το ε είναι διαφορετικά γράμματα
page-or-read = Δεν είναι σωστό; Δοκίμασε άλλη ανάγνωση
page-list-name = Όνομα της λίστας
page-use-list = Χρήση αυτής της λίστας
page-replace-file = Το αρχείο αυτό αντικαθιστά το { $name } και οι διορθώσεις σου σε εκείνο θα χαθούν. Να συνεχίσουμε;
page-replace-list = Να αντικατασταθεί η λίστα { $name };
page-replace-it = Αντικατάσταση
page-keep-both = Κράτησε και τις δύο
page-type-list = Γράψε μια λίστα
page-numbered-list = Λίστα { $name }
page-list-language = Γλώσσα των λέξεων
page-topic = Θέμα
page-heading = Επικεφαλίδα
page-left-out = Εκτός
page-role-mark = Γένος ή πληθυντικός
page-role-more = Κι άλλες λέξεις
page-role-skip = Δεν χρησιμοποιείται
page-swap = Αντιστροφή λέξεων και σημασιών
page-add-row = Προσθήκη λέξης
page-remove-row = Αφαίρεση { $name }
page-more-rows = Περισσότερες ({ $name })
page-column-roles = Τι περιέχει κάθε στήλη
page-sheets = Φύλλα για χρήση
page-found-no-meanings = Δεν βρέθηκαν σημασίες, οπότε κάθε γραμμή είναι μία λέξη ή φράση.
page-separator = Χωρισμός κάθε γραμμής
page-separator-tab = Στο tab
page-separator-comma = Στο κόμμα
page-separator-semicolon = Στο σημείο ;
page-separator-dash = Στην παύλα ή στο =
page-separator-colon = Στην άνω και κάτω τελεία
page-separator-mixed = Σε tab, παύλα ή άνω και κάτω τελεία
page-separator-space = Στο πρώτο κενό
page-separator-spaces = Στο μεγάλο κενό
page-separator-after-word = Μετά το άρθρο και τη λέξη
page-separator-brackets = Στην παρένθεση
page-separator-newline = Η σημασία είναι στην επόμενη γραμμή
page-separator-none = Χωρίς χωρισμό
page-separator-other = Άλλο σημείο…
page-separator-question = Ποιο σημείο χωρίζει τη λέξη από τη σημασία της;
page-edit-list = Επεξεργασία λίστας
page-save-list = Αποθήκευση λίστας
page-leave-list = Ακύρωση
page-without-meaning = Λέξεις χωρίς σημασία: { $name }. Οι γραμμές τους είναι σημειωμένες.
