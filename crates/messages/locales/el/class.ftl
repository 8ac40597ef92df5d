### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## A game

refusal-no-hints = Σε αυτή την αίθουσα παίζουμε χωρίς στοιχεία
refusal-vote-over = Πολύ αργά: το παιχνίδι προχώρησε
refusal-no-votes = Κανείς δεν έχει ψηφίσει ακόμα

## A class

round = Γύρος { $round } από { $rounds }
voted = Ψήφοι: { $votes } από { $pupils }
class-won = { $rounds ->
    [0] Δεν τελείωσε κανένας γύρος.
   *[other] Η τάξη κέρδισε { $won } από { $rounds }.
}
finished = Τελείωσαν: { $finished } από { $pupils }
teams-rules = Το σωστό γράμμα δίνει 1. Η ολοκλήρωση της λέξης δίνει { $points }.
teams-beat-host = Όλοι μαζί νικήσατε τον αντίπαλο, { $won }–{ $lost }.
teams-lost-to-host = Ο αντίπαλος νίκησε και τις δύο ομάδες, { $lost }–{ $won }.
teams-drew-with-host = Όλοι μαζί φέρατε ισοπαλία με τον αντίπαλο, { $won }–{ $lost }.
pupil-won = Κέρδισες { $won } από { $rounds }.
pupil-points = Οι πόντοι σου: { $points }.
pupil-place = Είσαι τώρα στη θέση { $place }.
pupil-finished = Τερμάτισες στη θέση { $place }.
scoring-words = Μια λέξη που βρίσκεις δίνει { $points }, μείον 1 για κάθε λάθος, και κάθε βοήθεια το κόβει στο μισό. Τίποτε άλλο δεν μετρά.
scoring-votes = Κάθε γράμμα της απάντησης που ψηφίζεις δίνει 1, μία φορά. Η λάθος ψήφος δεν κοστίζει.

## What cannot be done

fault-game-not-for-rooms = Σε αίθουσα παίζεται Πονηρό, Γρίφος ή Κλασικό.
fault-wrong-rounds = { $most ->
    [one] Με αυτές τις επιλογές μένει μόνο 1 λέξη, άρα γίνεται μόνο 1 γύρος.
   *[other] Διάλεξε από 1 έως { $most } γύρους γι’ αυτή τη λίστα.
}
fault-too-few-openings = { $rounds ->
    [one] Η λίστα είναι πολύ μικρή για 1 πονηρό γύρο: ο αντίπαλος χρειάζεται εκατοντάδες λέξεις με το ίδιο μήκος. Διάλεξε Γρίφο ή Κλασικό, ή μια ενσωματωμένη λίστα.
   *[other] Η λίστα είναι πολύ μικρή για { $rounds } διαφορετικούς πονηρούς γύρους: ο αντίπαλος χρειάζεται εκατοντάδες λέξεις με το ίδιο μήκος. Διάλεξε Γρίφο ή Κλασικό, λιγότερους γύρους ή μια ενσωματωμένη λίστα.
}
fault-not-started = Ο δάσκαλος δεν έχει ξεκινήσει ακόμα το παιχνίδι.
fault-none-of-the-words = Καμία από τις επιλεγμένες λέξεις δεν είναι σε αυτό το μέρος της λίστας.
fault-too-many-rooms = Ο διακομιστής κρατά έως { $most } αίθουσες. Σβήσε πρώτα μία.
fault-no-such-room = Δεν υπάρχει τέτοια αίθουσα.
fault-no-such-code = Καμία αίθουσα δεν έχει αυτόν τον κωδικό. Ρώτα τον δάσκαλό σου.
fault-room-closed = Η αίθουσα είναι κλειστή.
fault-room-locked = Ο δάσκαλος έκλεισε την είσοδο.
fault-room-full = Η αίθουσα γέμισε: χωράει { $most } μαθητές.
fault-name-taken = Αυτό το όνομα υπάρχει ήδη στην αίθουσα. Πρόσθεσε ένα αρχικό.
fault-removed = Ο δάσκαλος σε έβγαλε από την αίθουσα. Ζήτα να ξαναμπείς.
fault-no-seat = Δεν υπάρχει παιχνίδι για σένα εδώ: ο δάσκαλος σε έβγαλε.
fault-seat-taken = Αυτό το αναγνωριστικό έχει ήδη θέση σε άλλη αίθουσα.

## The page. These have no plurals, and no argument but $name.

page-teacher = Δάσκαλος
page-type-code = Είσαι σε τάξη; Γράψε τον κωδικό της
page-join = Μπες
page-join-room = Μπες στην αίθουσα { $name }
page-back-to-room = Πίσω στην αίθουσα { $name }
page-go-on-as = Συνέχισε ως { $name }
page-your-name = Το όνομά σου
page-somebody-else = Δεν είσαι εσύ; Το όνομά σου
page-name-is-given = Θα σου δοθεί ένα όνομα.
page-other-pupil = Δώσε τη σειρά σε άλλον μαθητή
page-no-seat = Ο δάσκαλος σε έβγαλε ή διέγραψε την αίθουσα.
page-next-round = Επόμενος γύρος
page-vote = Το γράμμα με τις περισσότερες ψήφους είναι η μαντεψιά της τάξης.
page-vote-now = Πάτα ένα γράμμα για να ψηφίσεις.
page-voted-for = Ψήφισες το { $name }. Πάτα άλλο γράμμα για αλλαγή.
page-spread = Οι ψήφοι: { $name }
page-last-vote = Η τελευταία ψηφοφορία
page-wait-for-teacher = Ο δάσκαλος ξεκινά τον επόμενο γύρο.
page-won = νίκη
page-lost = ήττα
page-play-with-class = Παίξε με μια τάξη
page-your-rooms = Οι σημερινές σου αίθουσες
page-open = Ανοιχτή
page-closed = Κλειστή
page-list = Λίστα
page-self-paced = Καθένας με τον ρυθμό του
page-together = Όλοι μαζί, με ψηφοφορία
page-rounds = Γύροι
page-ask-meaning = Η σημασία είναι η ερώτηση
page-allow-hints = Επιτρέπονται στοιχεία
page-no-gallows = Χωρίς κρεμάλα
page-generate-names = Αυτόματα ονόματα
page-shuffle = Άλλη σειρά για κάθε μαθητή
page-hide-board = Απόκρυψη της κατάταξης
page-open-room = Άνοιξε την αίθουσα
page-renew = Ανανέωσε τον σύνδεσμο του δασκάλου
page-renew-question = Να φτιαχτεί νέος σύνδεσμος δασκάλου; Ο παλιός θα πάψει να λειτουργεί.
page-renewed = Ο νέος σύνδεσμος φαίνεται στο τερματικό του διακομιστή.
page-go-to = Μπες στο { $name }
page-address = Η διεύθυνση αυτού του υπολογιστή
page-stop-joining = Κλείσε την είσοδο
page-reopen = Άνοιξε ξανά την αίθουσα
page-download = Λήψη CSV
page-delete-room = Διαγραφή της αίθουσας
page-delete-room-question = Να διαγραφεί η αίθουσα με όλα τα ονόματα και τα αποτελέσματα;
page-end-vote = Λήξη ψηφοφορίας
page-pupils = Μαθητές
page-nobody = Δεν έχει μπει κανείς ακόμα.
page-finished = Ολοκληρώθηκαν: { $name }
page-rename = Μετονομασία: { $name }
page-remove = Αφαίρεση: { $name }
page-remove-question = { $name }: να βγει από την αίθουσα; Η συσκευή δεν θα μπορεί να ξαναμπεί μέχρι να το επιτρέψεις.
page-removed = Αφαιρέθηκαν
page-readmit = Να ξαναμπεί: { $name }
page-lost-by = Την έχασαν { $name }
page-no-miss = Ούτε ένα λάθος. Δεν υπάρχει τίποτα για επανάληψη.
page-all-typed = Όλες οι λάθος απαντήσεις (όχι για τον προβολέα)
page-show-spellings = Εμφάνιση των ορθογραφικών λαθών
page-no-word = Το παιχνίδι τελείωσε πριν κριθεί καμία λέξη, οπότε δεν υπάρχει καμία για επανάληψη.
page-game-over = Το παιχνίδι τελείωσε
page-host-locked = Η πόρτα έκλεισε. Παίζουν μόνο όσοι είναι μέσα.
page-next-game-soon = Το προηγούμενο παιχνίδι τελείωσε. Μείνε εδώ, και θα παίξεις στο επόμενο.
page-back-to-match = Πίσω στον αγώνα
page-rooms-need-link = Για παιχνίδι με κινητά, άνοιξε τον σύνδεσμο του εκπαιδευτικού που τύπωσε το πρόγραμμα.
page-earlier-rooms = Οι προηγούμενες αίθουσές σου
page-plan-words = 1. Ποιες λέξεις;
page-plan-kind = 2. Πώς παίζει η τάξη;
page-plan-game = 3. Ποιο παιχνίδι;
page-self-paced-pitch = Αγώνας στα κινητά, με βάθρο.
page-together-pitch = Ένας πίνακας. Τα κινητά ψηφίζουν κάθε γράμμα.
page-two-teams = Δύο ομάδες
page-two-teams-pitch = Μόνο προβολέας. Εκείνοι λένε, εσύ γράφεις.
page-phones-need-program = Για παιχνίδι στα κινητά, άνοιξε το πρόγραμμα hangman στον υπολογιστή σου και διάλεξε Διδασκαλία. Ανοίγει τη σελίδα του δασκάλου.
page-only-hard-words = Μόνο οι λέξεις για επανάληψη ({ $name })
page-start-game = Ξεκίνα το παιχνίδι
page-another-game = Άλλο παιχνίδι
page-next-game = Πάρε μαζί τους μαθητές
page-leave = Πίσω στις επιλογές του μαθήματος
page-full-screen = Πλήρης οθόνη
page-new-name = Το νέο όνομα
page-yes-do = Εντάξει
page-no-keep = Άκυρο
page-manage-room = Μαθητές και αίθουσα
page-host-welcomes = Περάστε, περάστε. Για να δούμε τι ξέρετε.
page-host-applauds = Μπράβο σε όλους.
page-host-asks-name = Κι εσύ ποιος είσαι;
page-still-to-vote = Δεν ψήφισαν ακόμα
page-review-round = Ανασκόπηση του γύρου
page-end-game = Τέλος παιχνιδιού
page-end-game-question = Κάποιοι γύροι δεν έχουν τελειώσει. Να λήξει το παιχνίδι;
page-reopen-question = Η τάξη είδε απαντήσεις σε αυτή την οθόνη και μπορεί να κερδίσει πόντους με αυτές. Να ανοίξει ξανά;
page-show-podium = Δείξε το βάθρο
page-podium = Το βάθρο
page-go-over = Λέξεις για επανάληψη
page-miss-count = Λάθη: { $name }
page-point-count = Πόντοι: { $name }
page-download-game = CSV του παιχνιδιού { $name }
page-you-are-in = Μπήκες, { $name }!
page-wait-for-start = Βρες το όνομά σου στη μεγάλη οθόνη. Ο δάσκαλος ξεκινά το παιχνίδι.
page-game-ended = Ο δάσκαλος έληξε το παιχνίδι
page-stay-for-next = Μείνε εδώ. Αν γίνει κι άλλο παιχνίδι, θα είσαι μέσα.
page-wait-to-return = Αν ο δάσκαλος σε ξαναβάλει, το παιχνίδι σου θα γυρίσει εδώ.
page-first-team = Κουκουβάγιες
page-second-team = Λύκοι
page-your-turn = Η σειρά σας
page-got-it = Το βρήκατε!
page-typing-help = Γράψε ένα γράμμα, ή / για όλη την απάντηση. Το Backspace αναιρεί.
page-undo-step = Αναίρεση
page-pass-turn = Πάσο
page-show-winner = Δείξε τον νικητή
page-team-wins = Νικητές: { $name }
page-teams-draw = Ισοπαλία!
page-rematch = Ρεβάνς
