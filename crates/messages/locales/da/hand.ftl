### The host's hand, and the player's calls.

hand-holds = Værten har “{ $word }”
hand-face-up = Vendt: { $words }
hand-swept = Smidt væk: { $words }
refusal-no-hand = Du kan kun nævne ord, når du spiller alene mod værten, der snyder
refusal-face-up = “{ $word }” er allerede vendt
refusal-thrown-away = Værten smed “{ $word }” væk ved gæt { $number } ({ $guess })
refusal-not-held = “{ $word }” passer, men er ikke et af værtens ord
refusal-other-letter-shown = “{ $word }” passer ikke: bogstav { $place } er { $shown }
refusal-letter-all-shown = “{ $word }” passer ikke: hvert { $letter } er allerede vist
refusal-letter-missed = “{ $word }” passer ikke: der er intet { $letter } i svaret
named = Nævnte { $words } af { $of }
result-named = { $won ->
    [yes] { $result }, og nævnte { $words } af { $of }
   *[no] { $result }. Du nævnte { $words } af { $of }
}
statistics-named = Nævnte { $words } af værtens { $of } ord (bedste spil: { $best })
pile-more = og { $count } mere
line-hand = Hånd: { $words }
line-named = Nævnt: { $words } af { $of }
line-swept = Væk efter { $guess }: { $words }
line-left = Tilbage: { $words }
line-star = * Du nævnte det.
screen-call = Nævn et ord: { $typed }
key-call = nævn
page-call-word = Nævn et ord. Gratis
page-call = Nævn
page-hand = Værtens hånd
page-face-down = Skjulte: { $name }
page-take-last = Vind med { $name }
page-card-named = du nævnte det
page-cards-left = Tilbage til sidst
page-cards-by-guess = Hånden, efter det gæt, der fjernede ordene
page-call-premise = Gæt et bogstav, eller nævn et ord, der passer, og se, om værten har det. Det er gratis.
line-can-call = Skriv /call og et ord for at se, om værten har det. Det er gratis.
