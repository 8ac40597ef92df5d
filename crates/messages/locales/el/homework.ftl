### The teachers' door, homework, and its results. None has a plural, or any argument but $name.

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

## Setting homework

page-homework-kind = Εργασία
page-homework-practice = Εξάσκηση
page-homework-practice-is = Κάθε λέξη επιστρέφει ώσπου να μαθευτεί.
page-homework-test = Τεστ
page-homework-test-is = Κάθε λέξη μία φορά, χωρίς βοήθεια, με βαθμό.
page-homework-game = Παιχνίδι
page-homework-game-is = Για διασκέδαση. Δεν παίρνεις αποτελέσματα.
page-homework-units = Ενότητες
page-homework-turned = Δείξε τη λέξη και ζήτα τη σημασία της
page-homework-all = Λέξεις: { $name }, όλη η λίστα.
page-homework-some = Λέξεις: { $name }. Οι άλλες ενότητες δεν στέλνονται.
page-homework-by-link = Στείλε σύνδεσμο
page-homework-by-platform = Μέσω της πλατφόρμας του σχολείου
page-homework-by-file = Στείλε αρχείο
page-homework-save-package = Αποθήκευση για Moodle και άλλες πλατφόρμες
page-homework-platform-practice = Ανέβασε το zip, χωρίς να το ανοίξεις, ως «πακέτο SCORM». Η πλατφόρμα κρατά την πρόοδο κάθε παιδιού, και ο βαθμός είναι το ποσοστό των λέξεων που ξέρει.
page-homework-platform-test = Ανέβασε το zip, χωρίς να το ανοίξεις, ως «πακέτο SCORM». Η πλατφόρμα παίρνει τον βαθμό και όλες τις απαντήσεις. Για να μετρά ο πρώτος βαθμός στο Moodle, όρισε το «Attempts grading» σε «First attempt».
page-homework-too-many = Μια πλατφόρμα κρατά την πρόοδο για { $name } λέξεις. Διάλεξε λιγότερες ενότητες.
page-homework-needs-site = Γι’ αυτό, πρόσθεσε τη λίστα στον ιστότοπο του παιχνιδιού ή στο hangman.html.
page-homework-comes-back = Με σύνδεσμο ή αρχείο, τα παιδιά παίρνουν στο τέλος έναν κωδικό και σου τον στέλνουν. Επικόλλησε τους κωδικούς εδώ:

## Handing in

page-hand-in-heading = Για τον εκπαιδευτικό σου
page-hand-in-name = Το όνομά σου, όπως το ξέρουν στην τάξη
page-hand-in = Παράδοση
page-hand-in-code = Ο κωδικός σου
page-hand-in-copy = Αντιγραφή κωδικού
page-hand-in-how = Δεν έχει σταλεί τίποτα ακόμη. Επικόλλησε τον κωδικό σε μήνυμα προς τον εκπαιδευτικό σου, στο Teams, στο Classroom ή σε email. Περιέχει το όνομα και τις απαντήσεις σου.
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

page-results = Αποτελέσματα
page-results-paste = Επικόλλησε τους κωδικούς των παιδιών. Γίνεται και ολόκληρη συνομιλία ή email.
page-results-read = Διάβασε τους κωδικούς
page-results-files = Διάλεξε ή σύρε αρχεία
page-results-forged = Με επιμονή ένας κωδικός πλαστογραφείται, οπότε κάνει για εργασίες και όχι για εξετάσεις.
page-results-added = Νέα αποτελέσματα: { $name }.
page-results-repeated = Υπήρχαν ήδη: { $name }.
page-results-none = Δεν υπάρχει κωδικός σε αυτό το κείμενο. Οι κωδικοί αρχίζουν με HM1-.
page-results-none-in-file = Δεν βρέθηκε κωδικός στο { $name }. Διαβάζονται μόνο αρχεία κειμένου έως 20 MB: άνοιξε τα άλλα και επικόλλησε το κείμενό τους.
page-results-line = Γραμμή { $name }
page-results-damaged = Το «{ $name }» είναι κομμένο ή αλλαγμένο. Ζήτησέ το ξανά.
page-results-newer = Το «{ $name }» είναι από νεότερη έκδοση. Ανανέωσε τη σελίδα και δοκίμασε ξανά.
page-results-other-list = ο κωδικός είναι για άλλη λίστα, τη «{ $name }».
page-results-grid = Βαθμοί
page-results-pupils = Παιδιά: { $name }
page-results-all-units = Όλες οι ενότητες
page-results-pupil = Όνομα
page-results-mark = Βαθμός
page-results-out-of = Από
page-results-date = Ημερομηνία
page-results-try-number = Προσπάθεια
page-results-try = προσπάθεια { $name }
page-results-turned = { $name } (σημασίες)
page-results-known = ξέρει { $name }
page-results-right = Σωστό
page-results-blank = Δεν την ήξερε
page-results-legend = Το τικ σημαίνει σωστό με την πρώτη, χωρίς βοήθεια. Αλλιώς βλέπεις τι γράφτηκε, ή «?» αν δεν δόθηκε λάθος απάντηση.
page-results-csv = Αποθήκευση για Excel (CSV)
page-results-kept-here = Μόνο αυτό το πρόγραμμα περιήγησης δείχνει τα αποτελέσματα. Αν μπορεί να τα σβήσει, η ανάγνωση κωδικών αποθηκεύει και ένα αρχείο, που ανοίγει με την «Εισαγωγή προόδου».
page-results-delete = Διαγραφή όλων των αποτελεσμάτων
page-results-delete-question = Να διαγραφούν όλα τα αποτελέσματα της λίστας { $name }; Η λίστα μένει.
page-results-delete-one = Διαγραφή αυτού του αποτελέσματος: { $name }
page-results-delete-one-question = Να διαγραφεί αυτό το αποτέλεσμα ({ $name });
page-results-hardest = Οι δυσκολότερες λέξεις
page-results-hardest-name = { $name } (δύσκολες λέξεις)
page-results-word = Λέξη
page-results-missed-by = Την έχασαν
page-results-typed = Λάθος απαντήσεις
page-results-next-homework = Κάνε τις την επόμενη εργασία
page-results-next-lesson = Παίξε τις στην τάξη

## What cannot be done

fault-too-many-hand-ins = Η λίστα δεν χωρά άλλα αποτελέσματα. Αποθήκευσέ τα για Excel και διάγραψέ τα.

## What a link to a test says

link-test = Τεστ
link-test-pitch = Κάθε λέξη ζητείται μία φορά, χωρίς βοήθεια. Στο τέλος παίρνεις τον βαθμό σου.
page-hand-in-again = Χρειάζεσαι ξανά τον κωδικό σου;
