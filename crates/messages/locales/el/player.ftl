### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## Names

no-name = Παίκτης
numbered-player = Παίκτης { $number }
name = Όνομα

## What cannot be done

fault-bad-name = Το όνομα πρέπει να έχει 1 έως { $most } χαρακτήρες.
fault-name-in-use = Ένας άλλος παίκτης σε αυτή τη συσκευή λέγεται { $name }. Διάλεξε άλλο όνομα.
fault-no-such-player = Δεν υπάρχει τέτοιος παίκτης σε αυτή τη συσκευή.
fault-only-player = Ο μόνος παίκτης μιας συσκευής δεν μπορεί να αφαιρεθεί.
fault-player-changed = Τώρα παίζει κάποιος άλλος.
fault-no-built-in-list = δεν υπάρχει ενσωματωμένη λίστα στα { $language }: δώσε δικό σου αρχείο ή βάλε --lang { $codes }
fault-no-such-list = Δεν υπάρχει τέτοια λίστα. Διάλεξε άλλη.
fault-too-many-lists = Υπάρχουν ήδη { $most } λίστες. Σβήσε πρώτα μία.
fault-no-categories = Η λίστα { $list } δεν έχει κατηγορίες: μη δώσεις κατηγορία
fault-no-such-category = Η λίστα { $list } δεν έχει κατηγορία «{ $category }»: διάλεξε από { $known }
fault-no-such-length = Η λίστα { $list } δεν έχει λέξη με μήκος { $length }: διάλεξε από { $known }
fault-only-phrases = Η λίστα { $list } δεν έχει λέξη με μήκος { $length }: έχει μόνο φράσεις, οπότε μη δώσεις μήκος
fault-no-such-game = Δεν υπάρχει παιχνίδι εδώ.
fault-nothing-to-review = Η ανάλυση γίνεται όταν τελειώσει ένα πονηρό παιχνίδι.
fault-no-such-turn = Διάλεξε κίνηση από 1 έως { $turns }.
fault-damaged-deal = Το αποθηκευμένο παιχνίδι είναι κατεστραμμένο.
fault-not-progress = Το αρχείο δεν είναι εξαγωγή προόδου ή είναι κατεστραμμένο. Δεν άλλαξε τίποτα.
fault-newer-progress = Το αρχείο προέρχεται από νεότερη έκδοση. Ενημέρωσε το παιχνίδι και δοκίμασε ξανά. Δεν άλλαξε τίποτα.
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
input-ended = η είσοδος τελείωσε πριν από το παιχνίδι

## After an import

imported = Προστέθηκαν: { $counts }.
imported-games = { $count ->
    [one] { $count } παιχνίδι
   *[other] { $count } παιχνίδια
}
imported-rounds = { $count ->
    [one] { $count } γύρος μάθησης
   *[other] { $count } γύροι μάθησης
}
imported-lists = { $count ->
    [one] { $count } λίστα
   *[other] { $count } λίστες
}
imported-classes = { $count ->
    [one] { $count } τάξη με τους βαθμούς της
   *[other] { $count } τάξεις με τους βαθμούς τους
}
imported-unfinished = Το αρχείο δεν είχε νέα ολοκληρωμένα παιχνίδια ή λίστες. Τα υπόλοιπα προστέθηκαν.
imported-nothing = Ό,τι έχει το αρχείο υπήρχε ήδη εδώ.
imported-as = Μια λίστα είχε το ίδιο όνομα με μια δική σου και τώρα λέγεται «{ $list }».
playing-as = Παίζεις ως { $name }.

## The page. These have no plurals, and no argument but $name.

page-name = Όνομα
page-change-name = Αποθήκευση ονόματος
page-renamed = Το όνομά σου είναι τώρα { $name }. Κρατάς όλη σου την πρόοδο.
page-somebody-new = Άλλος παίκτης
page-new-player-name = Το όνομα του νέου παίκτη
page-add-player = Προσθήκη παίκτη
page-remove-player = Αφαίρεση: { $name }
page-remove-player-question = Να αφαιρεθεί ο παίκτης { $name } με όλα τα παιχνίδια και την πρόοδό του; Αυτό δεν αναιρείται.
page-play-as = Παίξε ως { $name }
page-playing-as = Παίζεις ως { $name }.
page-own-progress = Κάθε παίκτης έχει το δικό του σερί, τα δικά του στατιστικά και τις δικές του λέξεις.
page-export = Εξαγωγή προόδου
page-import = Εισαγωγή προόδου
