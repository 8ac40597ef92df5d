coach-par-out-of-reach = Nu er du på par, og værten kan fremtvinge flere fejl. Du kan stadig vinde: du har { $lives } liv tilbage.
coach-lost = En perfekt vært kan ikke længere slås.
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
page-back-to-review = Tilbage til analysen
verdict-unseen = Sejren glippede, mens værten stadig havde mange ord, med en forskel, som kun en computer kunne se.
verdict-not-held = Spillet vendte i træk { $number }: ingen af værtens ord havde “{ $guess }”. Andre ord kan passe, men den spiller kun med sin hånd.
split-not-held = Ingen af værtens ord havde “{ $guess }”, selv om andre ord kan have det. Den kunne fremtvinge { $misses } fejl i alt
