### The coach, and what a review teaches.

coach-par-out-of-reach = That is par, and the host can force more. You can still win: { $lives } lives are left.
coach-lost = A perfect host can no longer be beaten. Play on, and the review will say why.
key-move-heading = Move { $number }: { $outline }, with { $words } left
split-yours = { $misses ->
    [one] Your “{ $guess }” let the host force 1 miss in all
   *[other] Your “{ $guess }” let the host force { $misses } misses in all
}
split-better = Guessing “{ $letter }” would have held it to { $misses }
split-rest = { $count ->
    [one] and 1 more group
   *[other] and { $count } more groups
}
group-size = { $count ->
    [one] 1 word
   *[other] { $count } words
}
group-miss = a miss
group-kept = the host's choice
group-kept-miss = a miss, and the host's choice
step-lost-already = By this move, a perfect host could no longer be beaten.
verdict-handed-back = This host is careless, and handed { $misses } back.
tip-whole-word = Tip: a wrong word rules out only itself. Guess letters until one word is left.
tip-in-no-word = Tip: before you guess a letter, think of a word that fits and has it. None had “{ $guess }”.
tip-in-every-word = Tip: first take a letter that every word must have, as “{ $letter }” here. The host cannot dodge it, and must show where it goes.
tip-in-more-words = Tip: the host hides among the words without your letter, so choose one that many words have. Here “{ $letter }” was in { $with_letter } words, and “{ $guess }” in only { $with_guess }.
tip-look-alikes = Tip: look-alikes such as { $words } can cost a miss each. Try the letters in which they differ early, while those rule out other words too.
tip-hardest-group = Tip: a common letter is not always best. Think of the hardest answer that the host can give: it was worse after “{ $guess }” than after “{ $letter }”.
page-back-to-review = Back to the review
