coach-par-out-of-reach = Estás en el par, y el rival puede forzar más fallos. Aún puedes ganar: te quedan { $lives } vidas.
coach-lost = Ya no se puede ganar a un rival perfecto.
key-move-heading = Turno { $number }: { $outline }, con { $words } en juego
split-yours = { $misses ->
    [one] Con tu “{ $guess }”, el rival podía forzar 1 fallo en total
   *[other] Con tu “{ $guess }”, el rival podía forzar { $misses } fallos en total
}
split-better = Con la “{ $letter }”, el total no habría pasado de { $misses }
split-rest = { $count ->
    [one] y 1 grupo más
   *[other] y { $count } grupos más
}
group-size = { $count ->
    [one] 1 palabra
   *[other] { $count } palabras
}
group-miss = un fallo
group-kept = lo que elige el rival
group-kept-miss = un fallo, y lo que elige el rival
step-lost-already = En este turno ya no se podía ganar a un rival perfecto.
verdict-handed-back = Este rival es descuidado y te devolvió { $misses }.
page-back-to-review = Volver al análisis
verdict-unseen = La victoria se escapó cuando el rival aún tenía muchas palabras, por un margen que solo vería un ordenador.
verdict-not-held = La partida se decidió en el turno { $number }: ninguna palabra del rival tenía “{ $guess }”. Quizá encajen otras, pero solo juega con su mano.
split-not-held = Ninguna palabra del rival tenía “{ $guess }”, aunque otras quizá sí. Fallos que podía forzar en total: { $misses }
