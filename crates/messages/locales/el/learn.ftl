### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## Names


## A game

premise-no-meaning = Η λίστα δεν λέει τι σημαίνει αυτή η λέξη, οπότε βρες την από την κατηγορία και τα κενά.
refusal-needs-article = Αυτή είναι η λέξη. Τώρα γράψε τη με το άρθρο μπροστά
refusal-synonym = Και το { $word } σημαίνει το ίδιο, αλλά εδώ ψάχνουμε άλλη λέξη
remark-wrong-article = Η λέξη είναι σωστή, αλλά το άρθρο όχι
remark-wrong-accent = Σχεδόν: έλεγξε τους τόνους
remark-mind-the-accent = Πρόσεξε τον τόνο: { $answer }
remark-mind-the-capital = Πρόσεξε τα κεφαλαία: { $answer }
remark-wrong-spelling = Σχεδόν: έλεγξε την ορθογραφία
learn-ask = { $rung ->
    [half] Να μερικά γράμματα. Γράψε όλη τη λέξη.
    [blanks] Μόνο τα κενά αυτή τη φορά. Γράψε τη λέξη.
   *[recall] Γράψε τη λέξη.
}
learn-ask-meaning = Γράψε τι σημαίνει.
learn-correct = Διόρθωσέ το.
learn-copy = Γράψε τη μία φορά, για να τη θυμάσαι.
learn-right = Σωστά!
learn-found = Αυτό είναι.
learn-shown = Κοίτα την καλά.
learn-not-that = Όχι αυτή τη φορά.
learn-letter-given = Να ένα γράμμα: { $letter }

## Learning

learn-known = ξέρεις { $known } από { $words }
learn-plan = { $new ->
    [one] 1 νέα λέξη
   *[other] { $new } νέες λέξεις
}{ $due ->
    [0] {""}
   *[other] {" "}και { $due } για επανάληψη
} σήμερα, { $time }.
learn-plan-due = { $due ->
    [one] 1 λέξη
   *[other] { $due } λέξεις
} για επανάληψη σήμερα, { $time }.
learn-minutes = { $minutes ->
    [one] περίπου ένα λεπτό
   *[other] περίπου { $minutes } λεπτά
}
learn-visit = Δεν έχεις επανάληψη ως τις { $date }. Άνοιξε όμως τη σελίδα μέσα σε μία εβδομάδα, αλλιώς η πρόοδός σου μπορεί να σβηστεί.
learn-ready = Δεν μένει τίποτε άλλο πριν από το τεστ σου.
learn-state = { $state ->
    [known] γνωστή
    [learning] σε εξέλιξη
   *[new] νέα
}
learn-returns = Αυτή η λέξη θα ξανάρθει σε λίγο.
learn-count = { $done } από { $words }
learn-go-on = Συνέχεια
learn-practise-mistakes = Εξάσκηση στα λάθη
learn-test-ahead = { $days ->
    [0] Το τεστ σου είναι σήμερα.
    [1] Το τεστ σου είναι αύριο.
   *[other] Το τεστ σου είναι σε { $days } μέρες. Ακολούθησε το πλάνο κάθε μέρας και θα δεις όλες τις λέξεις ως τότε.
}
learn-done = { $won ->
    [0] Ο αντίπαλος κρατά τα χαρτιά του σήμερα
    [one] Κέρδισες 1 χαρτί
   *[other] Κέρδισες { $won } χαρτιά
}
learn-result = { $state ->
    [right] σωστό
    [wrong] λάθος
    [known] την ήξερες
    [learnt] την έμαθες
   *[later] άλλη φορά
}
learn-host-opens = Κρατώ { $cards } από τις λέξεις σου. Μάθε μία, και είναι δική σου.
learn-host-run = { $run ->
    [3] Τρεις στη σειρά. Τύχη.
    [6] Έξι στη σειρά; Σταμάτα.
   *[other] { $run } στη σειρά. Πρέπει να καθίσω.
}
learn-host-gives = { $cards ->
    [0] Αυτό ήταν το τελευταίο μου χαρτί.
   *[other] Πάρ’ το. Έχω ακόμη { $cards }.
}
learn-come-back = { $days ->
    [one] Έλα πάλι αύριο, { $date }.
   *[other] Έλα πάλι σε { $days } μέρες, { $date }.
}
learn-more-flags = Για εξάσκηση τώρα, πρόσθεσε --all ή --mistakes.

## What cannot be done

fault-nothing-due = Επόμενη επανάληψη: { $date }. Μπορείς πάντως να εξασκηθείς σε όλα.
fault-no-mistakes = Δεν έχεις κάνει κανένα λάθος σε αυτές τις λέξεις.
fault-test-too-long = Ένα τεστ έχει το πολύ { $most } λέξεις. Διάλεξε λιγότερες κατηγορίες.

## In lines. Scripts rely on the English labels, which never change.

line-meaning = Σημασία: { $meaning }
line-host-says = Αντίπαλος: { $line }
line-your-answer = Η απάντησή σου:
line-you-typed = Έγραψες: { $typed }
line-shown = Είναι: { $answer }
line-enter-shows = Αν δεν την ξέρεις, πάτα Enter.
line-learner-help = Γράψε τη λέξη ή ένα γράμμα. Το /show δείχνει τη λέξη, το /hint δίνει ένα γράμμα, το /state ξαναρωτά και το /quit σταματά προς το παρόν.
line-practise-mistakes = Για εξάσκηση σε αυτές τις λέξεις, βάλε --mistakes αντί για --test.
line-mark = Βαθμός: { $right } στα { $words }

## The page. These have no plurals, and no argument but $name.

page-word = Λέξη
page-meaning = Σημασία
page-state = Κατάσταση
page-due = Επανάληψη
page-direction = Κατεύθυνση
page-find-word = βρες τη λέξη
page-find-meaning = βρες τη σημασία
page-learn = Μάθε
page-sitting = Αυτή η μελέτη
page-to-list = Πίσω στη λίστα
page-delete-list = Διαγραφή της λίστας
page-delete-list-question = Να διαγραφεί η λίστα { $name }; Μαζί της διαγράφονται όσα αποτελέσματα έχεις διαβάσει.
page-each-word = Λέξη προς λέξη
page-no-meanings = Η λίστα δεν έχει σημασίες, οπότε μαθαίνεις από την κατηγορία και τα κενά.
page-learn-on = Συνέχισε να μαθαίνεις
page-test = Κάνε μου τεστ
page-test-on = Συνέχισε το τεστ
page-test-title = Τεστ
page-look-through = Δες τις λέξεις
page-practise-all = Εξάσκηση σε όλα
page-practise-mistakes = Εξάσκηση σε όσες λέξεις έχω χάσει
page-what-to-learn = Τι θα μάθεις
page-units = Ενότητες
page-all-units = Όλες
page-test-date = Ημέρα του τεστ μου
page-play-list = Παίξε με αυτές τις λέξεις
page-list-for-teachers = Για εκπαιδευτικούς
page-your-answer = Η απάντησή σου
page-check-answer = Έλεγχος
page-show-word = Δείξε μου
page-give-letter = Δώσε μου ένα γράμμα
page-skip-word = Παράλειψη
page-next-word = Επόμενη λέξη
page-previous-word = Προηγούμενη λέξη
page-see-results = Δες πώς πήγε
page-special-letters = Ειδικά γράμματα
page-say-word = Άκουσέ το
page-you-typed = Έγραψες
page-right-answer = Σωστή απάντηση
page-asked = Ερώτηση
page-turn-over = Δείξε την άλλη πλευρά
