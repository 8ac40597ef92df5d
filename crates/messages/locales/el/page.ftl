### The page's fixed texts for a player. These have no plurals, and no argument but $name.

page-close-dialog = Κλείσιμο
## The first page

page-pitch = Δεν διαλέγει ποτέ λέξη. Αποφεύγει τις μαντεψιές σου μέχρι να τον στριμώξεις.
page-play-today = Παίξε το σημερινό
page-watch-demo = Δες πώς κλέβει
page-practise = Κι άλλα παιχνίδια
page-options-of = Επιλογές: { $name }
page-words-for-today = Λέξεις για σήμερα
page-dismiss = Αφαίρεση: { $name }
page-teachers-way-in = Για εκπαιδευτικούς
page-teachers-pitch = Κάνε τη λίστα σου εργασία για το σπίτι ή παιχνίδι για την τάξη
page-friend-pitch = Διάλεξε μια λέξη και στείλε τον σύνδεσμο. Αυτή τη φορά παίζω τίμια.
page-address-cut = Η διεύθυνση είναι κομμένη ή αλλαγμένη. Ζήτησέ την ξανά και αντίγραψέ την ολόκληρη.

## Settings

page-settings = Ρυθμίσεις
page-words-language = Γλώσσα των λέξεων
page-picture-choice = Εικόνα
page-gallows = Κρεμάλα
page-rocket = Πύραυλος

## How to play. $name is the letter that was guessed, and in the last step par.

page-how-to-play = Πώς παίζεται
page-demo-says-start = Δεν έχω διαλέξει λέξη. Κρατώ αυτές εδώ, κλειστές.
page-demo-says-dodge = Δεν έχει { $name }. Όχι πια, δηλαδή.
page-demo-says-corner = Ούτε { $name }. Ωχ, μου έμεινε μία λέξη.
page-demo-says-win = Με έπιασες! Να όλα τα χαρτιά μου.
page-demo-start = Σκέψου μια λέξη που ταιριάζει και πες την. Δεν κοστίζει τίποτα.
page-demo-dodge = Ο αντίπαλος πέταξε κάθε λέξη με { $name }, κι έτσι αστόχησες. Ψέματα όμως δεν λέει: πάντα κάποια λέξη ταιριάζει.
page-demo-corner = Κάθε ελιγμός του κοστίζει λέξεις. Το τελευταίο χαρτί είναι ανοιχτό: πάτησέ το και νίκησες.
page-demo-win = Νίκησες με { $name } λάθη. Ακόμη και το τέλειο παίξιμο θέλει { $name } εδώ: αυτό λέγεται par. Προσπάθησε να το φτάνεις!
page-demo-guess = Μάντεψε { $name }
page-demo-skip = Παράλειψη
page-demo-done = Το κατάλαβα

## A game and its ending

page-hint-unranks = Ένα στοιχείο αφήνει αυτό το παιχνίδι έξω από το Top 10.
page-hint-anyway = Θέλω στοιχείο
page-play-on = Συνεχίζω χωρίς
page-mark-h = επιτυχία
page-mark-m = αναπόφευκτο λάθος
page-mark-b = χάρισε ένα λάθος
page-result-copied = Αντιγράφηκε
page-your-friend = Ο φίλος σου
page-name-kept = Αποθηκεύτηκε ως { $name }.
page-terms = Par είναι τα περισσότερα λάθη που χρειάζεται το τέλειο παίξιμο. Μια μαντεψιά χαρίζει λάθος όταν αφήνει τον αντίπαλο να σου επιβάλει περισσότερα από πριν. Κάθε άλλο λάθος ήταν αναπόφευκτο. Ο αντίπαλος αποφεύγει μια λέξη διαλέγοντας απάντηση που την αποκλείει.

## The calendar

page-day-today = σήμερα
page-day-won = νίκη
page-day-lost = ήττα
page-day-practice = εξάσκηση
page-day-begun = σε εξέλιξη
page-demo-says-call = Άουτς. Ναι, την έχω.
page-demo-call = Την κρατά, οπότε το χαρτί ανοίγει. Κάθε λέξη που βρίσκεις μετράει στο σκορ σου.
page-demo-says-again = Πώς το ήξερες;
page-demo-again = Τώρα μάντεψε ένα γράμμα που χωρίζει τα χαρτιά σου. Κάθε λάθος κοστίζει μία ζωή.
page-demo-do-call = Πες «{ $name }»
