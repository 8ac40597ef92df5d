### A result that is sent to a friend.

daily-numbered = Ημερήσιο #{ $number }, { $date }
rival-beaten = Νίκησες τον φίλο σου
rival-level = Ισοπαλία με τον φίλο σου
rival-ahead = Ο φίλος σου τα πήγε καλύτερα
rival-both-lost = Ο αντίπαλος σας νίκησε και τους δύο
unranked-retry = Εκτός κατάταξης: ήταν νέα προσπάθεια σε παιχνίδι που είχες τελειώσει
rival-won = { $misses ->
    [one] Νίκη με 1 λάθος
   *[other] Νίκη με { $misses } λάθη
}
rival-lost = Ήττα
with-hints = { $hints ->
    [one] 1 στοιχείο
   *[other] { $hints } στοιχεία
}
as-practice = Εξάσκηση
link-own = Αυτός ο σύνδεσμος έχει το δικό σου αποτέλεσμα. Στείλε τον σε έναν φίλο.
