### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## Names

title = { $picture ->
    [neutral] ΕΚΤΟΞΕΥΣΗ
   *[gallows] ΚΡΕΜΑΛΑ
}
mode = { $mode ->
    [daily] Ημερήσιο
    [evil] Πονηρό
    [puzzle] Γρίφος
    [learn] Μάθε
   *[classic] Κλασικό
}
pitch = { $mode ->
    [daily] Το σημερινό πονηρό παιχνίδι, ίδιο για όλους
    [evil] Ο αντίπαλος κλέβει, αλλά πάντα μπορείς να νικήσεις
    [puzzle] Λέξεις και φράσεις ως ψηφία τηλεφώνου
    [learn] Βρες τη λέξη από τη σημασία. Οι δύσκολες ξανάρχονται
   *[classic] Μία τίμια λέξη και έξι ζωές
}
difficulty = { $level ->
    [easy] εύκολο
    [hard] δύσκολο
    [flawless] αλάνθαστο
   *[normal] κανονικό
}
difficulty-pitch = { $level ->
    [easy] Κλέβει απρόσεκτα: νικάς περίπου 2 στις 3 φορές
    [hard] Κλέβει τέλεια, και έχεις δύο ζωές λιγότερες
    [flawless] Κλέβει τέλεια, και δεν σου περισσεύει ζωή
   *[normal] Κλέβει τέλεια: νικάς περίπου 1 στις 3 φορές
}
language = { $code ->
    [en] Αγγλικά
    [da] Δανικά
    [nb] Νορβηγικά
    [sv] Σουηδικά
    [fi] Φινλανδικά
    [el] Ελληνικά
    [de] Γερμανικά
    [es] Ισπανικά
    [fr] Γαλλικά
    [tr] Τουρκικά
    [ru] Ρωσικά
    [it] Ιταλικά
    [pt] Πορτογαλικά
    [nl] Ολλανδικά
    [pl] Πολωνικά
    [cs] Τσεχικά
    [ro] Ρουμανικά
    [ca] Καταλανικά
    [hu] Ουγγρικά
    [la] Λατινικά
    [uk] Ουκρανικά
    [sr] Σερβικά
    [bg] Βουλγαρικά
    [he] Εβραϊκά
    [ar] Αραβικά
    [sk] Σλοβακικά
    [hr] Κροατικά
    [sl] Σλοβενικά
    [lt] Λιθουανικά
    [lv] Λετονικά
    [et] Εσθονικά
    [is] Ισλανδικά
    [ga] Ιρλανδικά
    [cy] Ουαλικά
    [sq] Αλβανικά
    [mt] Μαλτεζικά
    [eo] Εσπεράντο
    [vi] Βιετναμικά
    [mk] Σλαβομακεδονικά
    [be] Λευκορωσικά
    [fa] Περσικά
    [und] από τη λίστα
   *[other] { $english }
}
date = { $day } { $month ->
    [1] Ιαν
    [2] Φεβ
    [3] Μαρ
    [4] Απρ
    [5] Μαΐ
    [6] Ιουν
    [7] Ιουλ
    [8] Αυγ
    [9] Σεπ
    [10] Οκτ
    [11] Νοε
   *[12] Δεκ
} { $year }
decimal-point = ,
range = { $first } έως { $last }
built-in-list = ενσωματωμένη, { $language }
today = σήμερα
list = Λίστα
points = Πόντοι
to-par = Από par
won = νίκη
lost = ήττα
date-column = Ημ/νία
result-column = Έκβαση
score-column = Σκορ
guesses-column = Μαντεψιές
resume = Συνέχεια
scores-pitch = Τα Top 10 και τα στατιστικά σου
own-list-pitch = Μάθε ή παίξε τις λέξεις ενός αρχείου

## A game

heading-evil = Πονηρό, { $level }
heading-daily = Ημερήσιο { $date }
heading-practice = { $game }, εξάσκηση
premise = { $mode ->
    [puzzle] Κάθε ψηφίο είναι το πλήκτρο τηλεφώνου ενός κρυφού γράμματος.
    [classic] Μάντεψε τη λέξη γράμμα γράμμα.
    [learn] Γράψε τη λέξη ή μάντεψε τα γράμματά της.
   *[evil] Ο αντίπαλος δεν έχει ακόμα λέξη και αποφεύγει τις μαντεψιές σου. Par είναι τα περισσότερα λάθη που χρειάζεται το τέλειο παίξιμο.
}
premise-points = Κάθε λάθος κοστίζει 15 πόντους.
coach-first-miss = Τα λάθη είναι μέσα στο παιχνίδι: το par λέει ότι και το τέλειο παίξιμο μπορεί να χρειαστεί { $par }.
coach-on-par = Έφτασες το par. Τελείωσε χωρίς άλλο λάθος για να ισοφαρίσεις το τέλειο παίξιμο.
coach-over-par = { $lives ->
    [one] Πέρασες το par, αλλά μπορείς ακόμα να νικήσεις: σου μένει μία ζωή.
   *[other] Πέρασες το par, αλλά μπορείς ακόμα να νικήσεις: σου μένουν { $lives } ζωές.
}
par-at-most = το πολύ { $par }
on-par = par
turn-wrong-word = Η απάντηση δεν είναι { $guess }
turn-right-word = Η απάντηση είναι { $guess }
turn-miss = Το { $guess } δεν υπάρχει στην απάντηση
turn-hit = Το { $guess } είναι στη θέση { $place }
turn-hits = Το { $guess } είναι στις θέσεις { $places } και { $last }
hint-warning = Με βοήθεια, αυτό το παιχνίδι δεν μπαίνει στη δεκάδα. Ζήτησέ την ξανά για να την πάρεις.
hint-clue = Στοιχείο: { $clue }
hint-letter = Στοιχείο: δοκίμασε το { $letter }
won-points = { $points ->
    [one] Νίκησες με 1 πόντο
   *[other] Νίκησες με { $points } πόντους
}
lost-points = { $points ->
    [one] Έχασες με 1 πόντο
   *[other] Έχασες με { $points } πόντους
}
won-on-par = { $misses ->
    [one] Νίκησες με 1 λάθος, ακριβώς στο par
   *[other] Νίκησες με { $misses } λάθη, ακριβώς στο par
}
won-over-par = { $misses ->
    [one] Νίκησες με 1 λάθος, { $over } πάνω από το par
   *[other] Νίκησες με { $misses } λάθη, { $over } πάνω από το par
}
won-under-par = { $misses ->
    [one] Νίκησες με 1 λάθος, { $under } κάτω από το par
   *[other] Νίκησες με { $misses } λάθη, { $under } κάτω από το par
}
lost-par = { $misses ->
    [one] Έχασες μετά από 1 λάθος. Το par ήταν { $par }
   *[other] Έχασες μετά από { $misses } λάθη. Το par ήταν { $par }
}
shown = Αυτό είναι το τέλειο παιχνίδι από εκείνη την κίνηση. Λάθη συνολικά: { $misses }
won-misses = { $misses ->
    [one] Νίκησες με 1 λάθος
   *[other] Νίκησες με { $misses } λάθη
}
lost-misses = { $misses ->
    [one] Έχασες με 1 λάθος
   *[other] Έχασες με { $misses } λάθη
}
ranked = Θέση { $place } στο Top 10 ({ $board })
outside-top-ten = Εκτός Top 10 ({ $board })
unranked-hint = Εκτός κατάταξης: πήρες στοιχείο
unranked-practice = Εκτός κατάταξης: μετράει μόνο η πρώτη προσπάθεια, την ίδια μέρα
unranked-custom = Εκτός κατάταξης: διάλεξες εσύ seed, ζωές, αντίπαλο ή άνοιγμα
unranked-link = Εκτός κατάταξης: το παιχνίδι ήρθε από σύνδεσμο
onward = { $mode ->
    [daily] Παίξε ένα πονηρό παιχνίδι
    [learn] Επόμενη λέξη
   *[other] Παίξε ξανά
}
refusal-repeated-letter = Το γράμμα { $letter } έχει ήδη παιχτεί
refusal-placed-letter = Το γράμμα { $letter } φαινόταν από την αρχή
refusal-not-one-letter = Γράψε ακριβώς ένα γράμμα
refusal-foreign-letter = { $script ->
    [Greek] Το { $letter } είναι ελληνικό γράμμα και δεν ανήκει στο αλφάβητο ({ $language })
    [Latin] Το { $letter } είναι λατινικό γράμμα και δεν ανήκει στο αλφάβητο ({ $language })
    [Cyrillic] Το { $letter } είναι κυριλλικό γράμμα και δεν ανήκει στο αλφάβητο ({ $language })
   *[other] Το { $letter } είναι γράμμα άλλης γραφής και δεν ανήκει στο αλφάβητο ({ $language })
}
refusal-repeated-word = Αυτή η λέξη έχει ήδη παιχτεί
refusal-no-word = Γράψε όλη την απάντηση, ως μία λέξη ή φράση
refusal-wrong-length = { $letters ->
    [one] Η απάντηση έχει 1 γράμμα, ενώ έγραψες { $typed }. Δεν σου κόστισε τίποτα
   *[other] Η απάντηση έχει { $letters } γράμματα, ενώ έγραψες { $typed }. Δεν σου κόστισε τίποτα
}
refusal-game-over = Το παιχνίδι τελείωσε
refusal-played-elsewhere = Αυτό δεν παίχτηκε: το παιχνίδι προχώρησε σε άλλο παράθυρο. Δες πού βρίσκεται τώρα

## The review

review-opening = { $words ->
    [one] Ο αντίπαλος ξεκίνησε με 1 λέξη.
   *[other] Ο αντίπαλος ξεκίνησε με { $words } λέξεις.
}
review-move = Κίνηση
review-guess = Μαντεψιά
review-outline = Μοτίβο
review-words = Λέξεις
review-gave-away = Κόστος
review-better = Καλύτερο
review-hit = { $guess } σωστό
review-miss = { $guess } λάθος
step = { $words ->
    [one] Κίνηση { $number }: { $turn }. Μένει 1 λέξη.
   *[other] Κίνηση { $number }: { $turn }. Μένουν { $words } λέξεις.
}
step-gave-away = { $misses ->
    [one] Κόστισε 1 λάθος παραπάνω.
   *[other] Κόστισε { $misses } λάθη παραπάνω.
}
step-better = Καλύτερο ήταν το { $letter }.
verdict-won = { $misses ->
    [0] Απ’ όσο ξέρουμε, καμία μαντεψιά δεν κόστισε λάθος παραπάνω.
    [one] Οι μαντεψιές σου κόστισαν 1 λάθος παραπάνω.
   *[other] Οι μαντεψιές σου κόστισαν { $misses } λάθη παραπάνω.
}
verdict-never = Με τόσο λίγες ζωές δεν γινόταν να νικήσεις έναν τέλειο αντίπαλο.
verdict-lost-better = { $sure ->
    [by] Η νίκη χάθηκε το αργότερο στην κίνηση { $number } ({ $guess }). Καλύτερο ήταν το { $letter }.
   *[at] Η νίκη χάθηκε στην κίνηση { $number } ({ $guess }). Καλύτερο ήταν το { $letter }.
}

## Scores, days and links

top-ten-heading = Top 10: { $board }
no-ranked-win = Καμία νίκη στην κατάταξη ακόμα.
statistics-played = { $played ->
    [one] 1 παιχνίδι
   *[other] { $played } παιχνίδια
}, { $won ->
    [one] 1 νίκη
   *[other] { $won } νίκες
} ({ $rate }%)
statistics-streak = { $streak ->
    [one] Ημερήσιο σερί: 1 μέρα (ρεκόρ { $longest })
   *[other] Ημερήσιο σερί: { $streak } μέρες (ρεκόρ { $longest })
}
streak = { $days ->
    [one] Σερί: 1 μέρα
   *[other] Σερί: { $days } μέρες
}
next-daily = Επόμενο παιχνίδι σε { $hours } ώ. { $minutes } λ.
daily-waiting = Το σημερινό παιχνίδι περιμένει
today-done = Το σημερινό τελείωσε: { $outcome }
share-won = Νίκη: { $misses ->
    [one] 1 λάθος
   *[other] { $misses } λάθη
}, par { $par } ({ $over }){ $hints ->
    [0] {""}
    [one] , 1 στοιχείο
   *[other] , { $hints } στοιχεία
}
share-lost = Ήττα: { $misses ->
    [one] 1 λάθος
   *[other] { $misses } λάθη
}, par { $par }{ $hints ->
    [0] {""}
    [one] , 1 στοιχείο
   *[other] , { $hints } στοιχεία
}
share-legend = ● { $hits ->
    [one] 1 σωστό
   *[other] { $hits } σωστά
}  ○ { $misses ->
    [one] 1 αναπόφευκτο λάθος
   *[other] { $misses } αναπόφευκτα λάθη
}  ✕ { $blunders ->
    [one] 1 γκάφα
   *[other] { $blunders } γκάφες
}

## The page. These have no plurals, and no argument but $name.

page-scores = Σκορ
page-own-list = Δική σου λίστα
page-game = Παιχνίδι
page-answer = Απάντηση
page-histogram = Νίκες στο Πονηρό, κατά λάθη σε σχέση με το par
page-you = Εσύ
page-par = Par
page-lives = Ζωές
page-owning-up = Ο αντίπαλος ομολογεί…
page-moves = Κινήσεις
page-share = Μοιράσου
page-any = όλα
page-words = Λέξεις
page-difficulty = Δυσκολία
page-length = Μήκος
page-own-name = Ελληνικά
page-interface = Γλώσσα της σελίδας
page-first-page = Πήγαινε στην αρχική σελίδα
page-again = Δοκίμασε ξανά
page-waiting = Περιμένουμε τον διακομιστή. Δεν χάνεται τίποτα.
page-no-answer = Ο διακομιστής δεν απάντησε. Έλεγξε τη σύνδεση και δοκίμασε ξανά.
page-headline = Μπορείς να νικήσεις έναν αντίπαλο που κλέβει;
page-in-progress = Σε εξέλιξη
page-own-words = Οι δικές σου λέξεις
page-add-list = Πρόσθεσε λίστα για να μάθεις ή να παίξεις
page-word-for-friend = Μια λέξη για την παρέα σου
page-play = Παίξε
page-go-on = Συνέχισε
page-see-result = Δες το αποτέλεσμά σου
page-licences = Άδειες χρήσης
page-calendar = Περασμένες μέρες
page-earlier = Προηγούμενος μήνας
page-later = Επόμενος μήνας
page-only-today = Μπορείς να παίξεις το παιχνίδι κάθε μέρας, αλλά μετράει μόνο το σημερινό.
page-against-par = Τα λάθη σου σε σχέση με το par, μέρα με τη μέρα
page-no-top-ten = Νίκησε χωρίς στοιχείο για να ξεκινήσεις ένα Top 10.
page-points = Πόντοι
page-words-left = Λέξεις
page-word-left = Λέξη
page-letters = Γράμματα
page-key = Πλήκτρο { $name }
page-key-hit = { $name }, σωστό
page-key-miss = { $name }, λάθος
page-whole-answer = Απάντηση
page-guess = Μάντεψε
page-hint = Στοιχείο
page-answer-is = Η απάντηση είναι { $name }
page-name-for-top-ten = Το όνομά σου για το Top 10
page-save = Αποθήκευση
page-owns-up = Ο αντίπαλος ομολογεί
page-terms-heading = Τι σημαίνουν αυτές οι λέξεις;
page-retry = Δοκίμασε ξανά από εδώ
page-show-me = Δείξε μου
page-category = Κατηγορία
