### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## In lines. Scripts rely on the English labels, which never change.

line-ask-name = Πώς σε λένε;
line-ask-letter = Μάντεψε ένα γράμμα:
line-ask-which = Ποιο (Enter για το 1);
line-ask-file = { $kept ->
    [0] Ποιο αρχείο;
   *[other] Ποιος αριθμός ή ποιο νέο αρχείο;
}
line-type-number = Γράψε έναν αριθμό από 1 έως { $most } ή /quit
line-help =
    Γράψε ένα γράμμα για να το μαντέψεις, ή ένα από αυτά:
    /hint       πάρε στοιχείο· το παιχνίδι μένει εκτός κατάταξης
    /word ΛΕΞΗ  μάντεψε όλη την απάντηση· αν δεν τη βρεις, μετράει ως λάθος
    /call ΛΕΞΗ  ρώτα αν ο αντίπαλος που κλέβει κρατά μια λέξη· δεν κοστίζει
    /state      δες ξανά πού βρίσκεται το παιχνίδι
    /help       δες ξανά αυτές τις οδηγίες
    /quit       σταμάτα· συνεχίζεις αργότερα με `hangman resume`
line-resuming = Συνέχεια μετά από: { $guesses }
line-par = Par: { $par }
line-progress = Μοτίβο: { $outline }
line-guesses = Ζωές που μένουν: { $lives }
line-words = Πιθανές λέξεις: { $words }
line-miss = Το { $guess } δεν υπάρχει στην κρυφή λέξη
line-ducked = Απέφυγε: { $words }
line-wrong-word = Η κρυφή λέξη δεν είναι { $guess }
line-won =
    Συγχαρητήρια, νίκησες
    Η κρυφή λέξη είναι: { $answer }
line-lost =
    Οι ζωές σου τελείωσαν. Έχασες
    Η κρυφή λέξη ήταν: { $answer }
line-category = Κατηγορία: { $category }
line-puzzle = Γρίφος: { $outline }
line-letters = Γράμματα: { $letters }
line-keys = Πλήκτρα:  { $keys }
line-lives = Ζωές που μένουν: { $lives }
line-points = Πόντοι: { $points }
line-answer = Η απάντηση είναι: { $answer }
line-review = Ανάλυση. { $opening }
line-share = Για κοινοποίηση:

## For a screen reader

spoken-par = Par { $par }
spoken-letters = { $count ->
    [one] 1 γράμμα
   *[other] { $count } γράμματα
}
spoken-lives = { $count ->
    [one] 1 ζωή
   *[other] { $count } ζωές
}
spoken-points = { $points ->
    [one] 1 πόντος
   *[other] { $points } πόντοι
}
spoken-missed = { $count ->
    [0] Κανένα λάθος γράμμα
    [one] Λάθος: { $letters }
   *[other] Λάθη: { $letters }
}
spoken-words-fit = { $count ->
    [one] Ταιριάζει 1 λέξη
   *[other] Ταιριάζουν { $count } λέξεις
}
spoken-key-letters = Πλήκτρο { $digit }: { $letters }
spoken-key = πλήκτρο { $digit }
spoken-digit = ψηφίο { $digit }
spoken-symbol = { $symbol ->
    [space] διάστημα
    [hyphen] ενωτικό
    [apostrophe] απόστροφος
    [comma] κόμμα
    [full-stop] τελεία
    [colon] άνω και κάτω τελεία
    [exclamation] θαυμαστικό
    [question] ερωτηματικό
   *[blank] κενό
}

## The full screen. The texts that start with key- stand in one row, so they are short.

screen-too-small = Το παράθυρο είναι πολύ μικρό. Κάν’ το { $width }x{ $height } ή βγες με Ctrl-C.
screen-dealing = Προετοιμασία…
screen-answer = Όλη η απάντηση: { $typed }
screen-missed = Λάθη
screen-remove-list = Να σβηστεί η λίστα { $name } μαζί με όλη την πρόοδο σε αυτήν; Πάτα ξανά Del για να σβηστεί.
screen-file = Γράψε τη διαδρομή μιας λίστας ή σύρε εδώ το αρχείο, και πάτα Enter
screen-other-player = Κάποιος άλλος
screen-copied = Αντιγράφηκαν, αν το επιτρέπει το τερματικό. Αλλιώς, επίλεξέ τις.
pane-review = Ανάλυση
pane-top-ten = Top 10
key-choose = διάλεξε
key-letter = γράμμα
key-change = άλλαξε
key-row = γραμμή
key-quit = έξοδος
key-remove = σβήσε
key-menu = μενού
key-hint = στοιχείο
key-word = όλη η λέξη
key-count = λέξεις
key-back = πίσω
key-more = άλλα
key-copy = αντιγραφή
key-retry = ξανά
key-show = δείξε μου
key-back-to-review = πίσω στην ανάλυση
key-move = κίνηση
key-sign = αποθήκευση
key-onward = { $mode ->
    [daily] Πονηρό
    [learn] επόμενη
   *[other] παίξε ξανά
}
