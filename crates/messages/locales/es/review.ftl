coach-par-out-of-reach = Estás en el par, y el rival puede forzar más fallos. Aún puedes ganar: te quedan { $lives } vidas.
coach-lost = Ya no se puede ganar a un rival perfecto. Sigue, y el análisis te dirá por qué.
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
tip-whole-word = Consejo: una palabra equivocada solo se descarta a sí misma. Prueba letras hasta que quede una palabra.
tip-in-no-word = Consejo: antes de probar una letra, piensa en una palabra que encaje y la tenga. Ninguna tenía “{ $guess }”.
tip-in-every-word = Consejo: empieza por una letra que tengan todas las palabras, como aquí la “{ $letter }”. El rival no puede esquivarla y debe mostrar dónde va.
tip-in-more-words = Consejo: el rival se esconde entre las palabras sin tu letra, así que elige una que tengan muchas. Aquí la “{ $letter }” estaba en { $with_letter } palabras, y la “{ $guess }” solo en { $with_guess }.
tip-look-alikes = Consejo: las palabras parecidas, como { $words }, pueden costar un fallo cada una. Prueba pronto las letras en que difieren, mientras descartan también otras palabras.
tip-hardest-group = Consejo: una letra frecuente no siempre es la mejor. Piensa en la respuesta más dura del rival: era peor tras la “{ $guess }” que tras la “{ $letter }”.
page-back-to-review = Volver al análisis
