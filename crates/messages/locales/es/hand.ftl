### The host's hand, and the player's calls.

hand-holds = El rival tiene “{ $word }”
hand-face-up = Boca arriba: { $words }
hand-swept = Descartadas: { $words }
refusal-no-hand = Solo puedes nombrar palabras cuando juegas a solas contra el rival que hace trampas
refusal-face-up = “{ $word }” ya está boca arriba
refusal-thrown-away = El rival descartó “{ $word }” en el turno { $number } ({ $guess })
refusal-not-held = “{ $word }” encaja, pero no es una de las palabras del rival
refusal-other-letter-shown = “{ $word }” no encaja: la letra { $place } es { $shown }
refusal-letter-all-shown = “{ $word }” no encaja: ya se ven todas las { $letter }
refusal-letter-missed = “{ $word }” no encaja: la respuesta no tiene { $letter }
named = Palabras nombradas: { $words } de { $of }
result-named = { $won ->
    [yes] { $result }, y has nombrado { $words } de { $of }
   *[no] { $result }. Has nombrado { $words } de { $of }
}
statistics-named = Has nombrado { $words } de las { $of } palabras del rival (récord: { $best })
pile-more = y { $count } más
line-hand = Mano: { $words }
line-named = Nombradas: { $words } de { $of }
line-swept = Descartadas tras { $guess }: { $words }
line-left = Quedaban: { $words }
line-star = * La nombraste.
screen-call = Nombra una palabra: { $typed }
key-call = nombrar
page-call-word = Nombra una palabra
page-call = Nombrar
page-hand = La mano del rival
page-face-down = Boca abajo: { $name }
page-take-last = Ganar con { $name }
page-card-named = la nombraste
page-cards-left = Quedaban al final
page-cards-by-guess = La mano, según el intento que la descartó
page-call-premise = Prueba una letra, o nombra una palabra que encaje para ver si la tiene. Es gratis.
line-can-call = Escribe /call y una palabra para ver si el rival la tiene. Es gratis.
