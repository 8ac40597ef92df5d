coach-par-out-of-reach = Nu er du på par, og værten kan fremtvinge flere fejl. Du kan stadig vinde: du har { $lives } liv tilbage.
coach-lost = En perfekt vært kan ikke længere slås. Spil videre, så forklarer analysen hvorfor.
key-move-heading = Træk { $number }: { $outline }, med { $words } tilbage
split-yours = Dit gæt “{ $guess }” lod værten fremtvinge { $misses } fejl i alt
split-better = Med “{ $letter }” var det højst blevet { $misses }
split-rest = { $count ->
    [one] og 1 gruppe mere
   *[other] og { $count } grupper mere
}
group-size = { $count } ord
group-miss = en fejl
group-kept = værtens valg
group-kept-miss = en fejl, og værtens valg
step-lost-already = Ved dette træk kunne en perfekt vært ikke længere slås.
verdict-handed-back = Denne vært er sjusket og gav { $misses } tilbage.
tip-whole-word = Tip: et forkert ord udelukker kun sig selv. Gæt på bogstaver, til der er ét ord tilbage.
tip-in-no-word = Tip: find et ord, der passer og har bogstavet, før du gætter på det. Ingen af ordene havde “{ $guess }”.
tip-in-every-word = Tip: tag først et bogstav, som alle ordene må have, som “{ $letter }” her. Værten kan ikke undvige det og må vise, hvor det står.
tip-in-more-words = Tip: værten gemmer sig blandt ordene uden dit bogstav, så vælg et, som mange af ordene har. Her var “{ $letter }” i { $with_letter } ord og “{ $guess }” kun i { $with_guess }.
tip-look-alikes = Tip: ord, der ligner hinanden, som { $words }, kan koste en fejl hver. Prøv tidligt de bogstaver, der skiller dem, mens de også udelukker andre ord.
tip-hardest-group = Tip: et almindeligt bogstav er ikke altid bedst. Tænk på det sværeste svar, værten kan give: det var værre efter “{ $guess }” end efter “{ $letter }”.
page-back-to-review = Tilbage til analysen
