### The host's hand, and the player's calls.

hand-holds = Le meneur a « { $word } » en main
hand-face-up = Retournés : { $words }
hand-swept = Écartés : { $words }
refusal-no-hand = Tu ne peux annoncer des mots qu’en jouant en solo contre le meneur qui triche
refusal-face-up = « { $word } » est déjà retourné
refusal-thrown-away = Le meneur a jeté « { $word } » au coup { $number } ({ $guess })
refusal-not-held = « { $word } » convient, mais ce n’est pas un des mots du meneur
refusal-other-letter-shown = « { $word } » ne convient pas : la lettre { $place } est { $shown }
refusal-letter-all-shown = « { $word } » ne convient pas : tous les { $letter } sont déjà visibles
refusal-letter-missed = « { $word } » ne convient pas : la réponse n’a pas de { $letter }
named = Mots trouvés : { $words } sur { $of }
result-named = { $won ->
    [yes] { $result }, et trouvé { $words } sur { $of }
   *[no] { $result }. Tu as trouvé { $words } sur { $of }
}
statistics-named = Trouvé { $words } des { $of } mots du meneur (record : { $best })
pile-more = et { $count } de plus
line-hand = Main : { $words }
line-named = Trouvés : { $words } sur { $of }
line-swept = Écartés par { $guess } : { $words }
line-left = Restaient : { $words }
line-star = * Tu l’as trouvé.
screen-call = Annonce un mot : { $typed }
key-call = annoncer
page-call-word = Annonce un mot
page-call = Annoncer
page-hand = La main du meneur
page-face-down = Cachés : { $name }
page-take-last = Gagner avec { $name }
page-card-named = tu l’as trouvé
page-cards-left = Restaient à la fin
page-cards-by-guess = La main, selon le coup qui a écarté chaque mot
page-call-premise = Propose une lettre, ou annonce un mot qui convient pour voir s’il l’a. C’est gratuit.
line-can-call = Tape /call et un mot pour voir si le meneur l’a. C’est gratuit.
