### The host's hand, and the player's calls.

hand-holds = The host holds “{ $word }”
hand-face-up = Face up: { $words }
hand-swept = Swept away: { $words }
refusal-no-hand = Words can be called only when you play alone against the host that cheats
refusal-face-up = “{ $word }” is face up already
refusal-thrown-away = The host threw “{ $word }” away at guess { $number } ({ $guess })
refusal-not-held = “{ $word }” fits the tiles, but is not one of the host's words
refusal-other-letter-shown = “{ $word }” does not fit: letter { $place } is { $shown }
refusal-letter-all-shown = “{ $word }” does not fit: every { $letter } is on the tiles already
refusal-letter-missed = “{ $word }” does not fit: the answer has no { $letter }
named = Named { $words } of { $of }
result-named = { $won ->
    [yes] { $result }, and named { $words } of { $of }
   *[no] { $result }. You named { $words } of { $of }
}
statistics-named = Named { $words } of the host's { $of } words (best game: { $best })
pile-more = and { $count } more
line-hand = Hand: { $words }
line-named = Named: { $words } of { $of }
line-swept = Swept by { $guess }: { $words }
line-left = Left: { $words }
line-star = * You named it.
screen-call = Call a word: { $typed }
key-call = call
page-call-word = Call a word. It's free
page-call = Call
page-hand = The host's hand
page-face-down = Face down: { $name }
page-take-last = Win with { $name }
page-card-named = you named it
page-cards-left = Left at the end
page-cards-by-guess = The hand, by the guess that swept it away
page-call-premise = Guess a letter, or call a word that fits to see if the host holds it. Calls cost nothing.
line-can-call = Type /call and a word to see if the host holds it. That costs nothing.
