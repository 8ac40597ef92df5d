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
    [hard] Κλέβει τέλεια: νικάς περίπου 1 στις 8 φορές
    [flawless] Κλέβει τέλεια, και δεν σου περισσεύει ζωή
   *[normal] Κλέβει τέλεια: νικάς περίπου 1 στις 3 φορές
}
picture = { $picture ->
    [neutral] ουδέτερη
   *[gallows] κρεμάλα
}
scope = { $scope ->
    [everything] όλα
    [mistakes] μόνο τα λάθη μου
   *[due] τα σημερινά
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
weekdays = Δε Τρ Τε Πέ Πα Σά Κυ
range = { $first } έως { $last }
built-in-list = ενσωματωμένη, { $language }
no-name = Παίκτης
today = σήμερα
name = Όνομα
list = Λίστα
points = Πόντοι
to-par = Από par
wins = Νίκες
won = νίκη
lost = ήττα
date-column = Ημ/νία
result-column = Έκβαση
score-column = Σκορ
guesses-column = Μαντεψιές
resume = Συνέχεια
resume-pitch = Το παιχνίδι που έμεινε στη μέση
scores-pitch = Τα Top 10 και τα στατιστικά σου
own-list-pitch = Μάθε ή παίξε τις λέξεις ενός αρχείου

## A game

heading-evil = Πονηρό, { $level }
heading-daily = Ημερήσιο { $date }
heading-practice = { $game }, εξάσκηση
premise = { $mode ->
    [puzzle] Κάθε ψηφίο είναι το πλήκτρο τηλεφώνου ενός κρυφού γράμματος. Κάθε λάθος κοστίζει 15 πόντους.
    [classic] Μάντεψε τη λέξη γράμμα γράμμα. Κάθε λάθος κοστίζει 15 πόντους.
    [learn] Γράψε τη λέξη ή μάντεψε τα γράμματά της.
   *[evil] Ο αντίπαλος δεν έχει ακόμα λέξη και αποφεύγει τις μαντεψιές σου. Par είναι τα περισσότερα λάθη που χρειάζεται το τέλειο παίξιμο.
}
premise-no-meaning = Η λίστα δεν λέει τι σημαίνει αυτή η λέξη, οπότε βρες την από την κατηγορία και τα κενά.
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
refusal-needs-article = Αυτή είναι η λέξη. Τώρα γράψε τη με το άρθρο μπροστά
refusal-synonym = Και το { $word } σημαίνει το ίδιο, αλλά εδώ ψάχνουμε άλλη λέξη
refusal-game-over = Το παιχνίδι τελείωσε
refusal-no-hints = Σε αυτή την αίθουσα παίζουμε χωρίς στοιχεία
refusal-played-elsewhere = Αυτό δεν παίχτηκε: το παιχνίδι προχώρησε σε άλλο παράθυρο. Δες πού βρίσκεται τώρα
refusal-vote-over = Πολύ αργά: το παιχνίδι προχώρησε
refusal-no-votes = Κανείς δεν έχει ψηφίσει ακόμα
remark-wrong-article = Η λέξη είναι σωστή, αλλά το άρθρο όχι
remark-wrong-accent = Σχεδόν: έλεγξε τους τόνους
remark-mind-the-accent = Πρόσεξε τον τόνο: { $answer }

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
review-ducked = Απέφυγε
review-hit = { $guess } σωστό
review-miss = { $guess } λάθος
review-left = { $count ->
    [one] Είχε μείνει μία λέξη: { $words }.
   *[other] { $others ->
        [0] Είχαν μείνει { $count } λέξεις: { $words }.
       *[other] Είχαν μείνει { $count } λέξεις: { $words } και { $others } ακόμα.
    }
}
step = { $words ->
    [one] Κίνηση { $number }: { $turn }. Μένει 1 λέξη.
   *[other] Κίνηση { $number }: { $turn }. Μένουν { $words } λέξεις.
}
step-ducked = Ο αντίπαλος απέφυγε: { $words }.
step-gave-away = { $misses ->
    [one] Κόστισε 1 λάθος παραπάνω.
   *[other] Κόστισε { $misses } λάθη παραπάνω.
}
step-better = Καλύτερο ήταν το { $letter }.
why-hiding = { $count ->
    [one] Μετά το { $guess }, ο αντίπαλος μπορούσε να κρατήσει τη λέξη { $words }.
   *[other] { $others ->
        [0] Μετά το { $guess }, ο αντίπαλος μπορούσε να κρυφτεί στις λέξεις { $words }.
       *[other] Μετά το { $guess }, ο αντίπαλος μπορούσε να κρυφτεί στις λέξεις { $words } και σε { $others } ακόμα.
    }
}
why-safe = { $count ->
    [one] Αυτή η λέξη έχει { $letter }, άρα εκεί θα ήταν σίγουρα σωστό.
   *[other] Όλες έχουν { $letter }, άρα σε αυτές θα ήταν σίγουρα σωστό.
}
why-splits = Το { $letter } τις χωρίζει σε { $families } ομάδες.
why-rules-out = Το { $letter } θα απέκλειε περισσότερες από τις άλλες επιλογές του αντιπάλου.
why-cost = Έτσι το σύνολο των λαθών που μπορούσε να σου επιβάλει θα ήταν { $better }, όχι { $forced }.
verdict-won = { $misses ->
    [0] Απ’ όσο ξέρουμε, καμία μαντεψιά δεν κόστισε λάθος παραπάνω.
    [one] Οι μαντεψιές σου κόστισαν 1 λάθος παραπάνω.
   *[other] Οι μαντεψιές σου κόστισαν { $misses } λάθη παραπάνω.
}
verdict-never = Με τόσο λίγες ζωές δεν γινόταν να νικήσεις έναν τέλειο αντίπαλο.
verdict-lost = { $sure ->
    [by] Η νίκη χάθηκε το αργότερο στην κίνηση { $number } ({ $guess }).
   *[at] Η νίκη χάθηκε στην κίνηση { $number } ({ $guess }).
}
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
link-won = { $misses ->
    [one] Ο αποστολέας νίκησε με 1 λάθος, και το par είναι { $par }. Μπορείς καλύτερα;
   *[other] Ο αποστολέας νίκησε με { $misses } λάθη, και το par είναι { $par }. Μπορείς καλύτερα;
}
link-lost = { $misses ->
    [one] Ο αποστολέας έχασε μετά από 1 λάθος, και το par είναι { $par }. Μπορείς καλύτερα;
   *[other] Ο αποστολέας έχασε μετά από { $misses } λάθη, και το par είναι { $par }. Μπορείς καλύτερα;
}
link-challenge = Πρόκληση: ίδιο άνοιγμα, ίδιος αντίπαλος
link-word = Κάποιος διάλεξε μια λέξη για σένα
link-list = { $words ->
    [one] { $game }, με 1 λέξη
   *[other] { $game }, με { $words } λέξεις
}

## Learning

learn-known = ξέρεις { $known } από { $words }
learn-state = { $state ->
    [known] γνωστή
    [learning] σε εξέλιξη
   *[new] νέα
}
learn-returns = Αυτή η λέξη θα ξανάρθει σε λίγο.
learn-done = { $words ->
    [one] Τέλος: βρήκες τη λέξη. Τώρα { $progress }.
   *[other] Τέλος: βρήκες και τις { $words } λέξεις. Τώρα { $progress }.
}
learn-easy = Με την πρώτη: { $words }
learn-hard = Δύσκολες: { $words }
learn-more-today = { $words ->
    [one] Σήμερα σε περιμένει 1 λέξη.
   *[other] Σήμερα σε περιμένουν { $words } λέξεις.
}
learn-come-back = { $days ->
    [one] Έλα πάλι αύριο, { $date }.
   *[other] Έλα πάλι σε { $days } μέρες, { $date }.
}
learn-more-flags = Για εξάσκηση τώρα, πρόσθεσε --all ή --mistakes.

## A class

round = Γύρος { $round } από { $rounds }
voted = Ψήφοι: { $votes } από { $pupils }
class-won = Η τάξη κέρδισε { $won } από { $rounds }.
pupil-won = Κέρδισες { $won } από { $rounds }.
pupil-done = Αυτός ήταν ο τελευταίος γύρος. Κέρδισες { $won } από { $rounds } και τώρα είσαι στη θέση { $place }.
pupil-closed = Η αίθουσα έκλεισε. Κέρδισες { $won } από { $rounds } και τερμάτισες στη θέση { $place }.

## What cannot be done

fault-bad-name = Το όνομα πρέπει να έχει 1 έως { $most } χαρακτήρες.
fault-no-built-in-list = δεν υπάρχει ενσωματωμένη λίστα στα { $language }: δώσε δικό σου αρχείο ή βάλε --lang { $codes }
fault-no-such-list = Δεν υπάρχει τέτοια λίστα. Διάλεξε άλλη.
fault-too-many-lists = Υπάρχουν ήδη { $most } λίστες. Σβήσε πρώτα μία.
fault-no-categories = Η λίστα { $list } δεν έχει κατηγορίες: μη δώσεις κατηγορία
fault-no-such-category = Η λίστα { $list } δεν έχει κατηγορία «{ $category }»: διάλεξε από { $known }
fault-no-such-length = Η λίστα { $list } δεν έχει λέξη με μήκος { $length }: διάλεξε από { $known }
fault-only-phrases = Η λίστα { $list } δεν έχει λέξη με μήκος { $length }: έχει μόνο φράσεις, οπότε μη δώσεις μήκος
fault-no-such-length-in = Η λίστα { $list } δεν έχει λέξη με μήκος { $length } στην κατηγορία { $category }: διάλεξε από { $known }
fault-only-phrases-in = Η λίστα { $list } δεν έχει λέξη με μήκος { $length } στην κατηγορία { $category }: έχει μόνο φράσεις, οπότε μη δώσεις μήκος
fault-nothing-due = Επόμενη επανάληψη: { $date }. Μπορείς πάντως να εξασκηθείς σε όλα.
fault-no-mistakes = Δεν έχεις κάνει κανένα λάθος σε αυτές τις λέξεις.
fault-no-such-game = Δεν υπάρχει παιχνίδι εδώ.
fault-nothing-to-review = Η ανάλυση γίνεται όταν τελειώσει ένα πονηρό παιχνίδι.
fault-no-such-turn = Διάλεξε κίνηση από 1 έως { $turns }.
fault-damaged-deal = Το αποθηκευμένο παιχνίδι είναι κατεστραμμένο.
fault-damaged-link = Ο σύνδεσμος είναι κομμένος ή αλλαγμένος. Ζήτησέ τον ξανά και αντίγραψέ τον ολόκληρο.
fault-newer-link = Ο σύνδεσμος φτιάχτηκε με νεότερη έκδοση. Ανανέωσε τη σελίδα και δοκίμασε ξανά.
fault-link-too-large = Ένας σύνδεσμος χωράει μόνο 1 MiB. Χρησιμοποίησε μικρότερη λίστα.
fault-not-a-word = Γράψε μια λέξη ή φράση με το αλφάβητο της γλώσσας ({ $language }) ή διάλεξε άλλη γλώσσα.
fault-not-progress = Το αρχείο δεν είναι εξαγωγή προόδου ή είναι κατεστραμμένο. Δεν άλλαξε τίποτα.
fault-game-not-for-rooms = Σε αίθουσα παίζεται Πονηρό, Γρίφος ή Κλασικό.
fault-wrong-rounds = { $most ->
    [one] Αυτή η λίστα φτάνει μόνο για 1 γύρο.
   *[other] Διάλεξε από 1 έως { $most } γύρους γι’ αυτή τη λίστα.
}
fault-too-few-openings = { $rounds ->
    [one] Η λίστα είναι πολύ μικρή για 1 πονηρό γύρο: ο αντίπαλος χρειάζεται εκατοντάδες λέξεις με το ίδιο μήκος. Διάλεξε Γρίφο ή Κλασικό, ή μια ενσωματωμένη λίστα.
   *[other] Η λίστα είναι πολύ μικρή για { $rounds } διαφορετικούς πονηρούς γύρους: ο αντίπαλος χρειάζεται εκατοντάδες λέξεις με το ίδιο μήκος. Διάλεξε Γρίφο ή Κλασικό, λιγότερους γύρους ή μια ενσωματωμένη λίστα.
}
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

not-saving = τα παιχνίδια δεν αποθηκεύονται: { $cause }
saving-again = τα παιχνίδια αποθηκεύονται ξανά
store-trouble = το αρχείο δεδομένων { $file }: { $cause }
store-newer = γράφτηκε από νεότερη έκδοση (μορφή { $format }). Κάνε αναβάθμιση για να το χρησιμοποιήσεις
store-damaged = είναι κατεστραμμένο. Επανάφερέ το από αντίγραφο ασφαλείας ή μετακίνησέ το για να ξεκινήσεις από την αρχή
store-foreign = ανήκει σε άλλο πρόγραμμα. Μετακίνησέ το ή όρισε το HANGMAN_DATA_DIR
store-read-only = είναι μόνο για ανάγνωση. Επίτρεψε την εγγραφή σε αυτό και στον φάκελό του ή όρισε το HANGMAN_DATA_DIR
store-disk-full = βρίσκεται σε γεμάτο δίσκο. Ελευθέρωσε λίγο χώρο
store-held = το χρησιμοποιεί άλλο πρόγραμμα. Κλείσε εκείνο το πρόγραμμα
store-unusable = δεν μπορεί να χρησιμοποιηθεί ({ $detail }). Όρισε στο HANGMAN_DATA_DIR έναν εγγράψιμο φάκελο
no-home-folder = δεν υπάρχει προσωπικός φάκελος. Όρισε στο HANGMAN_DATA_DIR έναν φάκελο για τα σκορ
nothing-to-resume = κανένα παιχνίδι δεν έμεινε στη μέση. Ξεκίνα ένα με `hangman`
nothing-to-retry = κανένα πονηρό παιχνίδι δεν έχει τελειώσει. Ξεκίνα ένα με `hangman evil`
no-site = ο σύνδεσμος χρειάζεται τη διεύθυνση του ιστότοπου: δώσε τη με --site ή στο HANGMAN_SITE
input-ended = η είσοδος τελείωσε πριν από το παιχνίδι

## The server

cannot-listen = αδύνατη η ακρόαση στη διεύθυνση { $address }. Διάλεξε άλλη με --listen
serve-private = Μόνο αυτός ο υπολογιστής μπορεί να παίξει. Για τάξη, πρόσθεσε --listen 0.0.0.0:{ $port }
serve-pupils = Οι μαθητές μπαίνουν στο { $url }
serve-ticket = Η σελίδα του δασκάλου, με σύνδεσμο μίας χρήσης: { $link }
serve-secret = Ο σύνδεσμος του δασκάλου, που πρέπει να μείνει μυστικός: { $link }
serve-stop = Το Ctrl-C σταματά τον διακομιστή. Δεν χάνεται τίποτα.
few-connections = οι συνδέσεις εξαντλούνται, γιατί το σύστημα επιτρέπει { $files } ανοιχτά αρχεία. Οι αδρανείς κλείνουν. Αύξησε το όριο με `ulimit -n`
server-failed = Ο διακομιστής δεν μπόρεσε να το κάνει. Ο λόγος φαίνεται στο τερματικό του.
server-busy = Ο διακομιστής είναι απασχολημένος. Δοκίμασε ξανά σε λίγο.
too-slow = Άργησε πολύ. Δοκίμασε ξανά.
too-many-players = Ο διακομιστής δεν δέχεται άλλους παίκτες αυτή την ώρα. Δοκίμασε αργότερα.
too-many-codes = Ήρθαν πολλοί λάθος κωδικοί από εδώ. Σκάναρε τον κωδικό QR ή περίμενε ένα λεπτό.
upload-too-large = Μπορείς να ανεβάσεις έως { $mebibytes } MiB. Μια μεγαλύτερη λίστα δώσε τη μετά το `hangman serve`.
no-token = Το αίτημα δεν έχει αναγνωριστικό παίκτη.
teacher-only = Αυτή είναι η σελίδα του δασκάλου. Άνοιξε τον σύνδεσμο του δασκάλου που εμφάνισε ο διακομιστής.
ticket-used = Ο σύνδεσμος έχει χρησιμοποιηθεί. Άνοιξε τον πιο πρόσφατο που εμφάνισε ο διακομιστής.
other-host = Ο διακομιστής έχει άλλο όνομα. Χρησιμοποίησε τη διεύθυνση που εμφάνισε ή ξεκίνα τον με --public-url.
other-origin = Μόνο η σελίδα του ίδιου του διακομιστή μπορεί να τον χρησιμοποιεί.
no-such-page = Δεν υπάρχει τέτοια σελίδα.

## In lines. Scripts rely on the English labels, which never change.

line-ask-name = Πώς σε λένε;
line-ask-letter = Μάντεψε ένα γράμμα:
line-ask-learner = Μάντεψε ένα γράμμα ή γράψε τη λέξη:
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
    /state      δες ξανά πού βρίσκεται το παιχνίδι
    /help       δες ξανά αυτές τις οδηγίες
    /quit       σταμάτα· συνεχίζεις αργότερα με `hangman resume`
line-resuming = Συνέχεια μετά από: { $guesses }
line-par = Par: { $par }
line-progress = Μοτίβο: { $outline }
line-guesses = Ζωές που μένουν: { $lives }
line-words = Πιθανές λέξεις: { $words }
line-miss = Το { $guess } δεν υπάρχει στην κρυφή λέξη
line-wrong-word = Η κρυφή λέξη δεν είναι { $guess }
line-won =
    Συγχαρητήρια, νίκησες
    Η κρυφή λέξη είναι: { $answer }
line-lost =
    Οι ζωές σου τελείωσαν. Έχασες
    Η κρυφή λέξη ήταν: { $answer }
line-category = Κατηγορία: { $category }
line-meaning = Σημασία: { $meaning }
line-puzzle = Γρίφος: { $outline }
line-letters = Γράμματα: { $letters }
line-keys = Πλήκτρα:  { $keys }
line-lives = Ζωές που μένουν: { $lives }
line-points = Πόντοι: { $points }
line-answer = Η απάντηση είναι: { $answer }
line-review = Ανάλυση. { $opening }
line-why = Κίνηση { $number }: { $why }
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
screen-not-saving = χωρίς αποθήκευση
screen-dealing = Προετοιμασία…
screen-type = Γράψε ένα γράμμα
screen-answer = Όλη η απάντηση: { $typed }
screen-missed = Λάθη
screen-picture = Εικόνα
screen-add-list = Νέα λίστα
screen-file = Γράψε τη διαδρομή μιας λίστας ή σύρε εδώ το αρχείο, και πάτα Enter
screen-type-name = γράψε όνομα
screen-legend = Μπάρες: λέξεις, × λάθος, + κόστισε λάθος, ▲ εδώ χάθηκε
screen-copy = Πάτα = για να αντιγράψεις τις γραμμές.
screen-copied = Αντιγράφηκαν, αν το επιτρέπει το τερματικό. Αλλιώς, επίλεξέ τις.
screen-help =
    γράμμα: μάντεψέ το
    βέλη: διάλεξε γράμμα και πάτα Enter
    κλικ: μάντεψε γράμμα στην οθόνη
    /: μάντεψε όλη την απάντηση
    !: στοιχείο, εκτός κατάταξης
    #: κρύψε ή δείξε τις λέξεις που μένουν
    Esc: μενού, το παιχνίδι φυλάγεται
pane-review = Ανάλυση
pane-streak = Σερί
pane-top-ten = Top 10
key-play = παίξε
key-open = άνοιξε
key-change = άλλαξε
key-row = γραμμή
key-quit = έξοδος
key-remove = σβήσε
key-menu = μενού
key-hint = στοιχείο
key-word = όλη η λέξη
key-help = βοήθεια
key-count = λέξεις
key-back = πίσω
key-guess = μάντεψε
key-cancel = άκυρο
key-more = άλλα
key-copy = αντιγραφή
key-retry = ξανά
key-show = δείξε μου
key-move = κίνηση
key-sign = αποθήκευση
key-top-tens = Top 10
key-onward = { $mode ->
    [daily] Πονηρό
    [learn] επόμενη
   *[other] παίξε ξανά
}

## The page. These have no plurals, and no argument but $name.

page-word = Λέξη
page-meaning = Σημασία
page-state = Κατάσταση
page-due = Επανάληψη
page-scores = Σκορ
page-own-list = Δική σου λίστα
page-game = Παιχνίδι
page-answer = Απάντηση
page-histogram = Νίκες στο Πονηρό, κατά λάθη σε σχέση με το par
page-you = Εσύ
page-misses = Λάθη
page-par = Par
page-terms = Par είναι τα περισσότερα λάθη που χρειάζεται το τέλειο παίξιμο. Μια μαντεψιά κοστίζει λάθος όταν αφήνει τον αντίπαλο να σου επιβάλει περισσότερα από πριν: αυτό είναι γκάφα. Κάθε άλλο λάθος ήταν αναπόφευκτο. Ο αντίπαλος αποφεύγει μια λέξη διαλέγοντας απάντηση που την αποκλείει.
page-lives = Ζωές
page-owning-up = Ο αντίπαλος ομολογεί…
page-moves = Κινήσεις
page-share = Μοιράσου
page-any = όλα
page-words = Λέξεις
page-difficulty = Δυσκολία
page-scope = Εξάσκηση
page-direction = Κατεύθυνση
page-find-word = βρες τη λέξη
page-find-meaning = βρες τη σημασία
page-category = Κατηγορία
page-length = Μήκος
page-own-name = Ελληνικά
page-interface = Γλώσσα της σελίδας
page-neutral = Ουδέτερη εικόνα
page-teacher = Δάσκαλος
page-first-page = Πήγαινε στην αρχική σελίδα
page-again = Δοκίμασε ξανά
page-waiting = Περιμένουμε τον διακομιστή. Δεν χάνεται τίποτα.
page-no-answer = Ο διακομιστής δεν απάντησε. Έλεγξε τη σύνδεση και δοκίμασε ξανά.
page-no-wasm = Αυτό το πρόγραμμα περιήγησης δεν τρέχει WebAssembly σε worker, όπως χρειάζεται το παιχνίδι. Δοκίμασε κάποιο άλλο.
page-download-failed = Ένα μέρος του παιχνιδιού δεν κατέβηκε. Έλεγξε τη σύνδεση και δοκίμασε ξανά.
page-failed = Το παιχνίδι σταμάτησε από σφάλμα. Ανανέωσε τη σελίδα. ({ $name })
page-not-stored = Το πρόγραμμα περιήγησης δεν αποθηκεύει την πρόοδό σου: ο χώρος του είναι γεμάτος ή αποκλεισμένος. Μπορείς να συνεχίσεις και να την εξαγάγεις από την αρχική σελίδα.
page-headline = Μπορείς να νικήσεις έναν αντίπαλο που κλέβει;
page-in-progress = Σε εξέλιξη
page-own-words = Οι δικές σου λέξεις
page-add-list = Πρόσθεσε λίστα για να μάθεις ή να παίξεις
page-word-for-friend = Μια λέξη για την παρέα σου
page-name = Όνομα
page-play = Παίξε
page-learn = Ξεκίνα να μαθαίνεις
page-go-on = Συνέχισε
page-see-result = Δες το αποτέλεσμά σου
page-options = Επιλογές
page-kept-here = Η πρόοδός σου μένει σε αυτό το πρόγραμμα περιήγησης και πουθενά αλλού.
page-export = Εξαγωγή προόδου
page-import = Εισαγωγή προόδου
page-licences = Άδειες χρήσης
page-imported = Η πρόοδος προστέθηκε.
page-calendar = Περασμένες μέρες
page-earlier = Προηγούμενος μήνας
page-later = Επόμενος μήνας
page-only-today = Μπορείς να παίξεις το παιχνίδι κάθε μέρας, αλλά μετράει μόνο το σημερινό.
page-against-par = Τα λάθη σου σε σχέση με το par, μέρα με τη μέρα
page-no-top-ten = Νίκησε χωρίς στοιχείο για να ξεκινήσεις ένα Top 10.
page-points = Πόντοι
page-words-left = Λέξεις
page-letters = Γράμματα
page-key = Πλήκτρο { $name }
page-key-hit = { $name }, σωστό
page-key-miss = { $name }, λάθος
page-whole-answer = Απάντηση
page-guess = Μάντεψε
page-hint = Στοιχείο
page-hint-costs = Μια βοήθεια βγάζει το σημερινό παιχνίδι από τη δεκάδα. Πάτησε ξανά για να την πάρεις.
page-sitting = Αυτή η μελέτη
page-answer-is = Η απάντηση είναι { $name }
page-name-for-top-ten = Το όνομά σου για το Top 10
page-save = Αποθήκευση
page-to-list = Πίσω στη λίστα
page-owns-up = Ο αντίπαλος ομολογεί
page-blunder = γκάφα
page-chart-legend = Οι μπάρες είναι τα λάθη σου. Η γραμμή είναι το par: το σύνολο που μπορούσε να σου επιβάλει ο αντίπαλος από εκεί και πέρα. Ανεβαίνει με κάθε γκάφα.
page-terms-heading = Τι σημαίνουν αυτές οι λέξεις;
page-retry = Δοκίμασε ξανά από εδώ
page-show-me = Δείξε μου
page-copy = Αντιγραφή
page-copied = Αντιγράφηκε
page-not-copied = Επίλεξε το κείμενο για να το αντιγράψεις
page-link = Σύνδεσμος
page-copy-link = Αντιγραφή συνδέσμου
page-make-link = Φτιάξε σύνδεσμο
page-link-to-result = Σύνδεσμος και κωδικός QR
page-link-to-challenge = Προκάλεσε την παρέα σου σε αυτό το άνοιγμα
page-qr = Κωδικός QR
page-no-qr = Ο σύνδεσμος είναι πολύ μεγάλος για κωδικό QR.
page-save-file = Αποθήκευση ως αρχείο
page-no-address = Αυτό το αντίγραφο του παιχνιδιού δεν έχει διεύθυνση στο διαδίκτυο, οπότε στείλε το ως αρχείο.
page-served-link = Ο σύνδεσμος λειτουργεί μόνο όσο τρέχει αυτός ο διακομιστής, και μόνο στο δίκτυό του. Για το σπίτι, πρόσθεσε τη λίστα στον ιστότοπο ή στο hangman.html.
page-word-or-phrase = Λέξη ή φράση
page-optional-hint = Ένα στοιχείο, αν θέλεις
page-language = Γλώσσα
page-paste = Επικόλλησε λέξεις ή κελιά από υπολογιστικό φύλλο
page-paste-example =
    der Hund, σκύλος
    die Katze, γάτα
page-choose-file = Διάλεξε αρχείο
page-formats = Κείμενο, CSV, Excel, ods, JSON, KVTML, Anki ή Quizlet
page-corrections = Γλώσσα, κωδικοποίηση και τόνοι
page-detected = αυτόματα
page-encoding = Κωδικοποίηση
page-strict-accents = Οι τόνοι πρέπει να είναι σωστοί
page-column = Στήλη { $name }
page-or-read = Μπορεί να διαβαστεί και έτσι:
page-the-file = Το αρχείο
page-entries = Λήμματα
page-meaning-or-hint = Σημασία ή στοιχείο
page-list-name = Όνομα της λίστας
page-use-list = Χρήση αυτής της λίστας
page-replace-list = Να αντικατασταθεί η λίστα { $name };
page-delete-list = Διαγραφή της λίστας
page-delete-list-question = Να διαγραφεί η λίστα { $name };
page-share-list = Μοιράσου τη με αυτές τις ρυθμίσεις
page-each-word = Λέξη προς λέξη
page-no-meanings = Η λίστα δεν έχει σημασίες, οπότε μαθαίνεις από την κατηγορία και τα κενά.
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
page-cut-off = δεν τελείωσε
page-play-with-class = Παίξε με μια τάξη
page-your-rooms = Οι αίθουσές σου
page-code = Κωδικός
page-opened = Άνοιξε
page-open = Ανοιχτή
page-closed = Κλειστή
page-list = Λίστα
page-new-list = Νέα λίστα
page-do-not-project = Εδώ είναι οι απαντήσεις, γι’ αυτό μην προβάλεις αυτή τη σελίδα.
page-lesson = Μάθημα
page-self-paced = Καθένας με τον ρυθμό του
page-together = Όλοι μαζί, σε έναν πίνακα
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
page-close-room = Κλείσε την αίθουσα
page-close-question = Να κλείσει η αίθουσα; Κανείς δεν θα μπορεί να συνεχίσει και θα φανούν οι απαντήσεις.
page-reopen = Άνοιξε ξανά την αίθουσα
page-download = Λήψη CSV
page-delete-room = Διαγραφή της αίθουσας
page-delete-room-question = Να διαγραφεί η αίθουσα με όλα τα ονόματα και τα αποτελέσματα;
page-end-vote = Λήξη ψηφοφορίας
page-leaderboard = Κατάταξη
page-pupils = Μαθητές
page-nobody = Δεν έχει μπει κανείς ακόμα.
page-finished = Ολοκληρώθηκαν: { $name }
page-rename = Μετονομασία: { $name }
page-remove = Αφαίρεση: { $name }
page-remove-question = { $name }: να βγει από την αίθουσα; Η συσκευή δεν θα μπορεί να ξαναμπεί μέχρι να το επιτρέψεις.
page-removed = Αφαιρέθηκαν
page-readmit = Να ξαναμπεί: { $name }
page-missed-most = Τα περισσότερα λάθη
page-lost-by = Ήττες
page-no-miss = Κανένας γύρος δεν είχε λάθος.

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
list-document = αυτό είναι έγγραφο, όπως Word ή PDF, και δεν διαβάζεται ως λίστα λέξεων· επικόλλησε το κείμενό του σε αρχείο απλού κειμένου
list-picture = αυτό είναι εικόνα και δεν διαβάζεται ως λίστα λέξεων· γράψε τις λέξεις σε αρχείο απλού κειμένου
list-binary = αυτό είναι δυαδικό αρχείο ή κείμενο UTF-16 χωρίς BOM· αποθήκευσε τις λέξεις ως κείμενο UTF-8, CSV ή xlsx
list-not-kvtml = αυτό είναι XML ή HTML, αλλά όχι KVTML· αποθήκευσε τις λέξεις ως κείμενο, CSV ή xlsx
list-not-a-workbook = αυτό είναι συμπιεσμένο αρχείο, όχι υπολογιστικό φύλλο· αποθήκευσέ το ως κείμενο, CSV ή xlsx
list-damaged-workbook = το βιβλίο εργασίας είναι κατεστραμμένο ή έχει κωδικό ({ $cause })· αποθήκευσέ το ξανά
list-damaged-json = το JSON είναι κατεστραμμένο: { $cause }· διόρθωσέ το σε εκείνο το σημείο
list-damaged-xml = το XML είναι κατεστραμμένο ({ $cause })· αποθήκευσέ το ξανά
list-bloated-xml = δηλώνει οντότητες ή έχει πολύ περισσότερα στυλ ή γνωρίσματα απ’ όσα χρειάζεται μια λίστα· αποθήκευσε τις λέξεις ως κείμενο ή CSV
list-unclosed-quotes = πάρα πολλά εισαγωγικά δεν κλείνουν ποτέ· διόρθωσέ τα
list-no-words = δεν έχει λέξεις· γράψε μία λέξη ή φράση σε κάθε γραμμή
list-no-meanings = η λίστα δεν έχει σημασίες για να ζητηθούν
list-nothing-plays = { $first }, και κανένα άλλο λήμμα δεν παίζεται
list-no-such-sheet = δεν υπάρχει φύλλο { $name }· διάλεξε από { $sheets }
list-empty-column = η λέξη δηλώθηκε στη στήλη { $column }, που είναι κενή· μέτρα τις στήλες από τα αριστερά

## An option that is refused

list-unknown-option = δεν υπάρχει επιλογή { $name }
list-unknown-language = διάλεξε από { $known }, ή μη δώσεις γλώσσα για να βγουν τα γράμματα από ένα αρχείο
list-unknown-encoding = άγνωστη κωδικοποίηση· δοκίμασε utf-8, utf-16, windows-1252, iso-8859-7 ή macintosh
list-unknown-role = δήλωσε τις στήλες από τα αριστερά ως text, category, hint, mark ή skip, ή γράψε categories, rows, words ή lines
list-no-text-column = δήλωσε τουλάχιστον μία στήλη ως text
list-empty-separator = το διαχωριστικό δεν μπορεί να είναι κενό

## Notes

list-in-sheet = φύλλο { $sheet }: { $note }
list-read-as = { $reading }
list-title = η γραμμή { $line } ({ $text }) διαβάζεται ως τίτλος
list-header = η γραμμή { $line } ({ $text }) διαβάζεται ως κεφαλίδα
list-unused-columns = { $count ->
    [one] η στήλη { $columns } δεν χρησιμοποιείται
   *[other] οι στήλες { $columns } δεν χρησιμοποιούνται
}
list-long-rows = { $count ->
    [one] κάποιες γραμμές έχουν περισσότερα κελιά από την κεφαλίδα, και η στήλη { $columns } δεν χρησιμοποιείται
   *[other] κάποιες γραμμές έχουν περισσότερα κελιά από την κεφαλίδα, και οι στήλες { $columns } δεν χρησιμοποιούνται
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
list-tally = { $what ->
    [comments] γραμμές σχολίων που αγνοήθηκαν
    [headings] επικεφαλίδες που διαβάστηκαν ως κατηγορίες
    [bullets] αριθμοί ή κουκκίδες που αφαιρέθηκαν
    [repeated-headers] επαναλαμβανόμενες κεφαλίδες που αγνοήθηκαν
    [filled-down] κατηγορίες από την προηγούμενη γραμμή
    [marks] λέξεις με ενδείξεις που δεν χρειάζεται να μαντέψεις
    [masked] στοιχεία στα οποία κρύφτηκε η απάντηση
    [cut] μεγάλα στοιχεία ή κατηγορίες που κόπηκαν
    [markup] σημειώσεις που έχασαν τη μορφοποίησή τους
    [ignored-keys] κλειδιά χωρίς λίστα λέξεων που αγνοήθηκαν
    [unhinted] γραμμές χωρίς βοήθεια
   *[tidied] κείμενα που καθαρίστηκαν (αδέσποτοι τόνοι, περίεργα διαστήματα ή μη εκτυπώσιμοι χαρακτήρες)
}: { $count ->
    [1] 1, στη γραμμή { $line }
   *[other] { $count }, από τη γραμμή { $line }
}

## Lines that are left out

list-skipped = γραμμή { $line } του φύλλου { $sheet } ({ $text }): { $reason }
list-skipped-line = γραμμή { $line } ({ $text }): { $reason }
list-because = { $reason }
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
list-empty-heading = είναι επικεφαλίδα χωρίς τίποτα από κάτω
list-missing-quote = κάποια εισαγωγικά δεν κλείνουν
list-not-a-puzzle = δεν έχει τη μορφή "Κατηγορία" "Λέξη ή φράση", με το καθένα σε εισαγωγικά
list-not-a-string = δεν είναι κείμενο

## Ways to read a file

list-whole-lines = κάθε γραμμή είναι ένα λήμμα
list-split-at = { $separator ->
    [tab] κάθε γραμμή χωρίζεται στα tab
    [space] κάθε γραμμή χωρίζεται στα διαστήματα
    [spaces] κάθε γραμμή χωρίζεται στα μεγάλα διαστήματα
    [dash] κάθε γραμμή χωρίζεται στην παύλα ή στο =
    [brackets] ό,τι είναι σε παρένθεση είναι το στοιχείο
   *[other] κάθε γραμμή χωρίζεται στο «{ $separator }»
}
list-cards-split-at = το «{ $cards }» χωρίζει τις κάρτες και το «{ $separator }» τη λέξη από το στοιχείο της
list-lines-of-a-card = η λέξη είναι σε μία γραμμή και το στοιχείο της στην επόμενη
list-first-row-is-a-header = η αρχή του αρχείου είναι τίτλος ή κεφαλίδα
list-every-row-is-read = και η πρώτη γραμμή είναι λήμμα
list-lone-cells-are-entries = μια γραμμή με ένα κελί είναι λέξη χωρίς στοιχείο
list-lone-cells-are-headings = μια γραμμή με ένα κελί είναι όνομα κατηγορίας
list-lone-cells-are-hints = μια γραμμή με ένα κελί συνεχίζει το από πάνω στοιχείο
list-words = κάθε κελί είναι μία λέξη
list-category-columns = κάθε στήλη είναι μια κατηγορία, με το όνομά της στην κορυφή
list-category-rows = κάθε γραμμή ή παράγραφος είναι μια κατηγορία, με το όνομά της στην αρχή
list-side-by-side = οι στήλες { $columns } διαβάζονται ως λέξεις
list-word = η στήλη { $word } διαβάζεται ως λέξη
list-word-and-hint = η στήλη { $word } διαβάζεται ως λέξη, η στήλη { $hint } ως στοιχείο
list-word-and-category = η στήλη { $word } διαβάζεται ως λέξη, η στήλη { $category } ως κατηγορία
list-word-category-and-hint = η στήλη { $word } διαβάζεται ως λέξη, η στήλη { $category } ως κατηγορία, η στήλη { $hint } ως στοιχείο

## On a page

list-summary = { $entries ->
    [one] Ένα λήμμα
   *[other] { $entries } λήμματα
}{ $categories ->
    [0] {""}
    [one] {" "}σε μία κατηγορία
   *[other] {" "}σε { $categories } κατηγορίες
}. Μορφή: { $format }, αλφάβητο: { $language }.{ $skipped ->
    [0] {""}
    [one] {" "}Μία γραμμή παραλείπεται.
   *[other] {" "}{ $skipped } γραμμές παραλείπονται.
}
list-doubt-on-a-page = το αρχείο διαβάζεται με περισσότερους από έναν τρόπους· προς το παρόν, { $chosen }
list-role = { $role ->
    [text] Λέξη
    [another-text] Κι άλλες λέξεις
    [hint] Στοιχείο
    [category] Κατηγορία
    [mark] Γένος ή άρθρο
   *[skip] Δεν χρησιμοποιείται
}

## In a terminal

list-advised = { $what }· { $advice }
list-advice-language = δώσε άλλη γλώσσα με --lang
list-advice-encoding = αν τα γράμματα φαίνονται λάθος, χρησιμοποίησε το --encoding
list-advice-separator = γράψε ένα λήμμα σε κάθε γραμμή ή χώρισε τις γραμμές με --separator
list-advice-sheet = διάλεξε με --sheet
list-advice-capitalised = βγάλε το --skip-capitalised
list-doubt = { $chosen }· αν όμως { $other }, βάλε { $args }
list-more-notes = υπάρχουν κι άλλες σημειώσεις· τρέξε hangman check για να τις δεις
list-first-skipped = { $more ->
    [0] παραλείφθηκε η { $first }· τρέξε hangman check για λεπτομέρειες
   *[other] παραλείφθηκε η { $first }, και { $more } ακόμα· τρέξε hangman check για να τις δεις
}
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
list-report-more = και { $count } ακόμα
list-report-skipped = Παραλείψεις:  { $count }
list-report-note = Σημείωση: { $note }
list-report-alternative = Ή: { $reading }, με { $args }
