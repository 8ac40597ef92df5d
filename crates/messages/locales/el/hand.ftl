### The host's hand, and the player's calls.

hand-holds = Ο αντίπαλος κρατά το «{ $word }»
hand-face-up = Ανοιχτές: { $words }
hand-swept = Έφυγαν: { $words }
refusal-no-hand = Λέξεις μπορείς να πεις μόνο όταν παίζεις χωρίς παρέα με τον αντίπαλο που κλέβει
refusal-face-up = Το «{ $word }» είναι ήδη ανοιχτό
refusal-thrown-away = Ο αντίπαλος πέταξε το «{ $word }» στην κίνηση { $number } ({ $guess })
refusal-not-held = Το «{ $word }» ταιριάζει, αλλά δεν είναι από τις λέξεις του αντιπάλου
refusal-other-letter-shown = Το «{ $word }» δεν ταιριάζει: το γράμμα { $place } είναι { $shown }
refusal-letter-all-shown = Το «{ $word }» δεν ταιριάζει: κάθε { $letter } φαίνεται ήδη
refusal-letter-missed = Το «{ $word }» δεν ταιριάζει: η απάντηση δεν έχει { $letter }
named = Λέξεις: { $words } από { $of }
result-named = { $won ->
    [yes] { $result }, και βρήκες { $words } από { $of }
   *[no] { $result }. Βρήκες { $words } από { $of }
}
statistics-named = Βρήκες { $words } από τις { $of } λέξεις του αντιπάλου (ρεκόρ: { $best })
pile-more = και άλλες { $count }
line-hand = Χαρτιά: { $words }
line-named = Βρήκες: { $words } από { $of }
line-swept = Έφυγαν με { $guess }: { $words }
line-left = Έμειναν: { $words }
line-star = * Τη βρήκες εσύ.
screen-call = Πες μια λέξη: { $typed }
key-call = πες λέξη
page-call-word = Πες μια λέξη
page-call = Πες
page-hand = Τα χαρτιά του αντιπάλου
page-face-down = Κλειστές: { $name }
page-take-last = Νίκησε με { $name }
page-card-named = τη βρήκες εσύ
page-cards-left = Έμειναν στο τέλος
page-cards-by-guess = Τα χαρτιά, ανά μαντεψιά που τα έδιωξε
page-call-premise = Μάντεψε γράμμα, ή πες μια λέξη που ταιριάζει για να δεις αν την κρατά. Δεν κοστίζει.
line-can-call = Γράψε /call και μια λέξη για να δεις αν την κρατά ο αντίπαλος. Δεν κοστίζει.
