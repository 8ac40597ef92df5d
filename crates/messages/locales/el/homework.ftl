### The teachers' page, homework and its marks. A `page-` message has no plural, and no argument but $name.

## The door

page-door = Για εκπαιδευτικούς
page-door-lead = Οι δικές σου λέξεις, για το σπίτι ή για την τάξη. Κανείς δεν χρειάζεται λογαριασμό.
page-door-lists = Οι λίστες σου
page-door-add = Πρόσθεσε λίστα
page-door-add-how = Γράψε ή επικόλλησε τις λέξεις με τη σημασία τους, ή διάλεξε αρχείο Word ή Excel.
page-door-homework = Ανάθεσε εργασία
page-door-homework-how = Στείλε εξάσκηση ή τεστ με σύνδεσμο, ή ανέβασέ το στο Moodle. Παίρνεις τον βαθμό και τα λάθη κάθε παιδιού.
page-door-lesson = Παίξε στην τάξη
page-door-lesson-how = Δύο ομάδες παίζουν εναλλάξ στον ίδιο πίνακα. Αρκεί ένας προβολέας.
page-door-no-server = Οι λίστες και τα αποτελέσματα μένουν σε αυτό το πρόγραμμα περιήγησης. Για μάθημα στις συσκευές των παιδιών, άνοιξε το πρόγραμμα hangman στον υπολογιστή σου.
page-mark-books = Τάξεις και βαθμοί
page-class-why = Επικόλλησε μία φορά τα ονόματα μιας τάξης, και το βαθμολόγιο δείχνει ποιος δεν παρέδωσε.
page-class-add = Πρόσθεσε τάξη
page-class-edit = Επεξεργασία τάξης
page-class-name = Όνομα της τάξης
page-class-pupils = Παιδιά, ένα σε κάθε γραμμή
page-class-private = Τα ονόματα μένουν σε σένα. Κανένας σύνδεσμος δεν τα περιέχει.
page-class-next = Παιδιά: { $name }. Για να τους αναθέσεις εργασία, διάλεξε λίστα στο «Για εκπαιδευτικούς».
page-class-delete = Διαγραφή τάξης
page-class-delete-question = Να διαγραφούν τα ονόματα της τάξης { $name }; Οι εργασίες και τα αποτελέσματα μένουν στο «Χωρίς τάξη».
page-no-class = Χωρίς τάξη

## Setting homework

page-homework-kind = Εργασία
page-homework-practice = Εξάσκηση
page-homework-practice-is = Κάθε λέξη επιστρέφει ώσπου να μαθευτεί.
page-homework-test = Τεστ
page-homework-test-is = Κάθε λέξη μία φορά, χωρίς βοήθεια, με βαθμό.
page-homework-units = Ενότητες
page-homework-turned = Δείξε τη λέξη και ζήτα τη σημασία της
page-homework-all = Λέξεις: { $name }, όλη η λίστα.
page-homework-some = Λέξεις: { $name }.
page-homework-single = Διάλεξε μεμονωμένες λέξεις
page-homework-range = Κράτα το Shift για να επιλέξεις όλες τις λέξεις ως αυτήν που πατάς.
page-homework-name = Όνομα
page-homework-class = Τάξη
page-homework-due = Προθεσμία
page-homework-set = Ανάθεση της εργασίας
page-homework-words = Λέξεις: { $name }
page-homework-change = Αλλαγή ή διαγραφή της εργασίας
page-homework-delete = Διαγραφή της εργασίας
page-homework-delete-question = Να διαγραφεί η εργασία { $name } με τα αποτελέσματά της; Οι κωδικοί της δεν θα διαβάζονται πια.
page-due-on = έως { $name }
page-send-game = Στείλε το παιχνίδι
page-who-are-you = Πώς σε λένε;
page-homework-by-link = Στείλε σύνδεσμο
page-homework-by-platform = Μέσω της πλατφόρμας του σχολείου
page-homework-by-file = Στείλε αρχείο
page-homework-save-package = Αποθήκευση για Moodle και άλλες πλατφόρμες
page-homework-platform-practice = Ανέβασε το zip, χωρίς να το ανοίξεις, ως «πακέτο SCORM». Η πλατφόρμα κρατά την πρόοδο κάθε παιδιού, και ο βαθμός είναι το ποσοστό των λέξεων που ξέρει.
page-homework-platform-test = Ανέβασε το zip, χωρίς να το ανοίξεις, ως «πακέτο SCORM». Η πλατφόρμα παίρνει τον βαθμό και όλες τις απαντήσεις. Για να μετρά ο πρώτος βαθμός στο Moodle, όρισε το «Attempts grading» σε «First attempt».
page-homework-too-many = Μια πλατφόρμα κρατά την πρόοδο για { $name } λέξεις. Διάλεξε λιγότερες ενότητες.
page-homework-needs-site = Γι’ αυτό, πρόσθεσε τη λίστα στον ιστότοπο του παιχνιδιού ή στο hangman.html.

## Handing in

page-hand-in-name = Το όνομά σου, όπως το ξέρουν στην τάξη
page-hand-in-other-name = Άλλο παιδί: το όνομά σου, όπως το ξέρουν στην τάξη
page-i-am = Είμαι: { $name }
page-homework-start = Έναρξη
page-whole-list = Όλη η λίστα
page-test-binding = Το τεστ το γράφει: { $name }. Ολοκλήρωσέ το ή τερμάτισέ το για να συνεχίσεις. Άλλο παιδί μπορεί να παίξει από τις Ρυθμίσεις.
page-end-test = Τέλος του τεστ τώρα
page-end-test-question = Οι λέξεις που δεν απάντησες θα μετρήσουν ως λάθος.
page-hand-in = Παράδοση
page-hand-in-code = Ο κωδικός σου
page-hand-in-copy = Αντιγραφή κωδικού
page-hand-in-how = Το παιχνίδι δεν στέλνει τίποτα μόνο του. Επικόλλησέ το ολόκληρο σε μήνυμα προς τον εκπαιδευτικό σου, στο Teams, στο Classroom ή σε email. Περιέχει τις απαντήσεις σου, με το όνομα { $name }.
page-platform-sent = Στάλθηκε στην πλατφόρμα του σχολείου: { $name }.
page-platform-first-stands = Έχεις ήδη παραδώσει αυτό το τεστ, και μετρά εκείνος ο βαθμός.
page-platform-not-counted = Αυτό ήταν επιπλέον δουλειά, οπότε δεν παραδίδεται.
page-platform-fixed = Οι λίστες δεν αλλάζουν μέσα στην πλατφόρμα του σχολείου.
page-platform-failed = Το αποτέλεσμά σου δεν έφτασε στην πλατφόρμα του σχολείου. Άνοιξε ξανά τη σελίδα σε αυτόν τον φυλλομετρητή όταν έχεις σύνδεση, ή παράδωσέ το με κωδικό.
page-hand-in-if-lost = Αν δεν εμφανιστεί ο βαθμός σου, παράδωσε έναν κωδικό
page-homework-on-paper = Σε χαρτί
page-print = Εκτύπωση
page-print-words = Λίστα λέξεων
page-print-key = Λύσεις
page-print-what = Παίρνεις τη λίστα, ένα τεστ και τις λύσεις του, σε χωριστές σελίδες.

## Results

page-results-paste = Επικόλλησε τους κωδικούς των παιδιών. Γίνεται και ολόκληρη συνομιλία ή email.
page-results-read = Διάβασε τους κωδικούς
page-results-files = Διάλεξε ή σύρε αρχεία
page-results-forged = Με επιμονή ένας κωδικός πλαστογραφείται, οπότε κάνει για εργασίες και όχι για εξετάσεις.
page-mark-book = Βαθμολόγιο
page-mark-book-legend = Ο βαθμός μετρά τις λέξεις που ήταν σωστές την πρώτη φορά που ζητήθηκαν. Η παύλα σημαίνει ότι δεν παραδόθηκε τίποτα.
page-homework-so-far = Οι εργασίες ως τώρα
page-not-handed-in = Δεν παρέδωσαν: { $name }
page-copy-names = Αντιγραφή ονομάτων
page-no-mark = Δεν παραδόθηκε
page-late = εκπρόθεσμα
page-names-unknown = Αντιστοίχισε αυτά τα ονόματα
page-names-matched = Ονόματα που έχουν αντιστοιχιστεί
page-who-is = Ποιο παιδί είναι το «{ $name }»;
page-not-on-register = Όχι σε αυτή την τάξη
page-unmatched = χωρίς αντιστοίχιση
page-match-first = Αντιστοίχισε τα άγνωστα ονόματα για να δεις ποιος δεν παρέδωσε.
page-homework-again = Ανάθεσέ την ξανά, ή σε άλλη τάξη
page-results-grid = Βαθμοί
page-results-pupil = Όνομα
page-results-mark = Βαθμός
page-results-date = Ημερομηνία
page-results-try = προσπάθεια { $name }
page-results-turned = { $name } (σημασίες)
page-results-known = ξέρει { $name }
page-results-right = Σωστό
page-results-blank = Δεν την ήξερε
page-results-legend = Το τικ σημαίνει σωστό με την πρώτη, χωρίς βοήθεια. Αλλιώς βλέπεις τι γράφτηκε, ή «?» αν δεν δόθηκε λάθος απάντηση.
page-results-csv = Αποθήκευση για Excel (CSV)
page-results-kept-here = Μόνο αυτό το πρόγραμμα περιήγησης δείχνει τα αποτελέσματα. Αν μπορεί να τα σβήσει, η ανάθεση εργασίας και η ανάγνωση κωδικών αποθηκεύουν και ένα αρχείο, που ανοίγει με την «Εισαγωγή προόδου».
page-results-delete = Διαγραφή όλων των αποτελεσμάτων
page-results-delete-question = Να διαγραφούν όλα τα αποτελέσματα ({ $name }); Οι εργασίες μένουν.
page-results-delete-one = Διαγραφή αυτού του αποτελέσματος: { $name }
page-results-delete-one-question = Να διαγραφεί αυτό το αποτέλεσμα ({ $name });
page-results-hardest = Οι δυσκολότερες λέξεις
page-results-hardest-name = { $name } (δύσκολες λέξεις)
page-results-missed-by = Την έχασαν
page-results-typed = Λάθος απαντήσεις
page-results-next-homework = Κάνε τις την επόμενη εργασία
page-results-next-lesson = Παίξε τις στην τάξη

## What cannot be done

fault-too-many-hand-ins = Μια εργασία δεν χωρά τόσα αποτελέσματα. Αποθήκευσέ τα για Excel και διάγραψέ τα.
fault-test-under-way = Ολοκλήρωσε πρώτα το τεστ σου, ή τερμάτισέ το.
fault-test-left-open = { $name }: υπάρχει μισοτελειωμένο τεστ σε αυτή τη λίστα, οπότε πρέπει να μείνει.
fault-no-such-homework = Αυτή η εργασία δεν είναι εδώ. Ίσως διαγράφηκε ή ανατέθηκε από άλλο πρόγραμμα περιήγησης.
fault-no-words-chosen = Διάλεξε τουλάχιστον μία λέξη.
fault-words-gone = Η λίστα δεν έχει πια καμία λέξη αυτής της εργασίας.
fault-too-many-words = Μια εργασία έχει έως { $most } λέξεις. Διάλεξε ενότητες ή μεμονωμένες λέξεις.
fault-needs-meaning = Η λέξη «{ $word }» δεν έχει σημασία για να ζητηθεί. Πρόσθεσε μία στη λίστα, ή άφησε τη λέξη έξω.
fault-needs-name = Δώσε στην εργασία ένα όνομα με έως { $most } χαρακτήρες.
fault-bad-pupil = Η γραμμή { $line } δεν είναι όνομα με έως { $most } χαρακτήρες. Γράψε κάθε παιδί σε δική του γραμμή.
fault-pupil-twice = Δύο παιδιά λέγονται { $name }. Πρόσθεσε ένα αρχικό για να τα ξεχωρίζεις.
fault-too-many = Χωρούν έως { $most }.

## What a link to a test says

link-practice = Εξάσκηση
link-practice-pitch = Κάθε λέξη επιστρέφει ώσπου να μαθευτεί.
link-test = Τεστ
link-test-pitch = Κάθε λέξη ζητείται μία φορά, χωρίς βοήθεια. Στο τέλος παίρνεις τον βαθμό σου.
link-due = Προθεσμία: { $date }.
codes-read = { $repeated ->
    [0] Νέα αποτελέσματα: { $added }.
   *[other] Νέα αποτελέσματα: { $added }. Υπήρχαν ήδη: { $repeated }.
}
codes-none = Δεν υπάρχει κωδικός σε αυτό το κείμενο. Οι κωδικοί αρχίζουν με HM2- ή HM1-.
codes-none-in-file = Δεν βρέθηκε κωδικός στο { $file }. Διαβάζονται μόνο αρχεία κειμένου έως 20 MB: άνοιξε τα άλλα και επικόλλησε το κείμενό τους.
code-line = Γραμμή { $line }
code-damaged = Το «{ $code }…» είναι κομμένο ή αλλαγμένο. Ζήτησέ το ξανά.
code-newer = Το «{ $code }…» είναι από νεότερη έκδοση. Ανανέωσε τη σελίδα και δοκίμασε ξανά.
code-for-other = { $pupil }: το «{ $homework }» δεν είναι στις εργασίες σου εδώ.
sender-clue = Έστειλε κωδικό για το «{ $homework }» που αρχίζει με { $start }
sheet-unmatched = { $name } (χωρίς αντιστοίχιση)
sheet-pupil = Όνομα
sheet-homework = { $name } (από { $words })
sheet-mark = { $right } από { $words }
sheet-later-try = { $right } από { $words } στην προσπάθεια { $number }
sheet-late = Εκπρόθεσμα
sheet-missing = Δεν παραδόθηκαν
sheet-date = Ημερομηνία
sheet-try = Προσπάθεια
sheet-right = Βαθμός
sheet-out-of = Από
sheet-typed = Λάθος απαντήσεις
