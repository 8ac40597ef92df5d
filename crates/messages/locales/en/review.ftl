### The coach, and what a review teaches.

coach-par-out-of-reach = That is par, and the host can force more. You can still win: { $lives } lives are left.
coach-lost = A perfect host can no longer be beaten.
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
page-back-to-review = Back to the review
verdict-unseen = The game slipped away while the host still held many words, by a margin that only a computer could see.
verdict-not-held = The game turned at move { $number }: none of the host's words had “{ $guess }”. Other words may fit the tiles, but it plays only its hand.
split-not-held = None of the host's words had “{ $guess }”, though other words may. Misses that it could force in all: { $misses }
