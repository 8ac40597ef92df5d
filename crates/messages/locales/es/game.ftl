### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## Names

title = { $picture ->
    [neutral] Despegue
   *[gallows] Ahorcado
}
mode = { $mode ->
    [daily] Diario
    [evil] Malvado
    [puzzle] Enigma
    [learn] Aprende
   *[classic] Clásico
}
pitch = { $mode ->
    [daily] La partida malvada de hoy, igual para todos
    [evil] El rival hace trampas, pero siempre puedes ganar
    [puzzle] Palabras y frases como teclas de teléfono
    [learn] Adivina por el significado; lo que falles volverá
   *[classic] Una palabra sin trampas y seis vidas
}
difficulty = { $level ->
    [easy] fácil
    [hard] difícil
    [flawless] impecable
   *[normal] normal
}
difficulty-pitch = { $level ->
    [easy] Un tramposo despistado: ganas unas 2 de cada 3
    [hard] Un tramposo perfecto, y dos vidas menos
    [flawless] Un tramposo perfecto, y ni una vida de sobra
   *[normal] Un tramposo perfecto: ganas cerca de 1 de cada 3
}
language = { $code ->
    [en] inglés
    [da] danés
    [nb] noruego
    [sv] sueco
    [fi] finés
    [el] griego
    [de] alemán
    [es] español
    [fr] francés
    [tr] turco
    [ru] ruso
    [it] italiano
    [pt] portugués
    [nl] neerlandés
    [pl] polaco
    [cs] checo
    [ro] rumano
    [ca] catalán
    [hu] húngaro
    [la] latín
    [uk] ucraniano
    [sr] serbio
    [bg] búlgaro
    [he] hebreo
    [ar] árabe
    [sk] eslovaco
    [hr] croata
    [sl] esloveno
    [lt] lituano
    [lv] letón
    [et] estonio
    [is] islandés
    [ga] irlandés
    [cy] galés
    [sq] albanés
    [mt] maltés
    [eo] esperanto
    [vi] vietnamita
    [mk] macedonio
    [be] bielorruso
    [fa] persa
    [und] idioma de la lista
   *[other] { $english }
}
date = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
} { $year }
decimal-point = ,
range = { $first } a { $last }
built-in-list = incluida, { $language }
today = hoy
list = Lista
points = Puntos
to-par = Al par
won = ganada
lost = perdida
date-column = Fecha
result-column = Resultado
score-column = Marca
guesses-column = Intentos
resume = Seguir
scores-pitch = Los top 10 y tus estadísticas
own-list-pitch = Aprende o juega con las palabras de un archivo

## A game

heading-evil = Malvado, { $level }
heading-daily = Diario { $date }
heading-practice = { $game }, práctica
premise = { $mode ->
    [puzzle] Cada cifra es la tecla de teléfono de una letra oculta.
    [classic] Adivina la palabra letra a letra.
    [learn] Escribe la palabra o adivina sus letras.
   *[evil] El rival aún no tiene palabra y esquiva tus intentos. El par es el máximo de fallos que necesita un juego perfecto.
}
premise-points = Un fallo cuesta 15 puntos.
coach-first-miss = Fallar es parte del juego: el par indica que hasta un juego perfecto puede necesitar { $par }.
coach-on-par = Estás en el par. Termina sin más fallos para igualar el juego perfecto.
coach-over-par = { $lives ->
    [one] Ya estás sobre el par, pero aún puedes ganar: te queda una vida.
   *[other] Ya estás sobre el par, pero aún puedes ganar: te quedan { $lives } vidas.
}
par-at-most = máx. { $par }
on-par = par
turn-wrong-word = { $guess } no es la respuesta
turn-right-word = { $guess } es la respuesta
turn-miss = { $guess } no está en la respuesta
turn-hit = { $guess } está en la posición { $place }
turn-hits = { $guess } está en las posiciones { $places } y { $last }
hint-warning = Con una pista, esta partida no entra en los diez mejores. Pídela otra vez para verla.
hint-clue = Pista: { $clue }
hint-letter = Pista: prueba la { $letter }
won-points = { $points ->
    [one] Has ganado con 1 punto
   *[other] Has ganado con { $points } puntos
}
lost-points = { $points ->
    [one] Has perdido con 1 punto
   *[other] Has perdido con { $points } puntos
}
won-on-par = { $misses ->
    [one] Has ganado con 1 fallo, justo en el par
   *[other] Has ganado con { $misses } fallos, justo en el par
}
won-over-par = { $misses ->
    [one] Has ganado con 1 fallo, { $over } sobre el par
   *[other] Has ganado con { $misses } fallos, { $over } sobre el par
}
won-under-par = { $misses ->
    [one] Has ganado con 1 fallo, { $under } bajo el par
   *[other] Has ganado con { $misses } fallos, { $under } bajo el par
}
lost-par = { $misses ->
    [one] Has perdido tras 1 fallo; el par era { $par }
   *[other] Has perdido tras { $misses } fallos; el par era { $par }
}
shown = Así es el juego perfecto desde esa jugada. Fallos en total: { $misses }
won-misses = { $misses ->
    [one] Has ganado con 1 fallo
   *[other] Has ganado con { $misses } fallos
}
lost-misses = { $misses ->
    [one] Has perdido con 1 fallo
   *[other] Has perdido con { $misses } fallos
}
ranked = Puesto { $place } del top 10 ({ $board })
outside-top-ten = Fuera del top 10 ({ $board })
unranked-hint = No clasifica: has usado una pista
unranked-practice = No clasifica: solo cuenta la primera partida, y en su día
unranked-custom = No clasifica: elegiste la semilla, las vidas, el rival o la apertura
unranked-link = No clasifica: esta partida viene de un enlace
onward = { $mode ->
    [daily] Jugar una partida malvada
    [learn] Siguiente palabra
   *[other] Jugar otra vez
}
refusal-repeated-letter = La letra { $letter } ya se ha probado
refusal-placed-letter = La letra { $letter } se veía desde el principio
refusal-not-one-letter = Escribe una sola letra
refusal-foreign-letter = { $script ->
    [Greek] { $letter } es una letra griega y no está en el alfabeto del { $language }
    [Latin] { $letter } es una letra latina y no está en el alfabeto del { $language }
    [Cyrillic] { $letter } es una letra cirílica y no está en el alfabeto del { $language }
   *[other] { $letter } es una letra de otra escritura y no está en el alfabeto del { $language }
}
refusal-repeated-word = Esa palabra ya se ha probado
refusal-no-word = Escribe la respuesta entera, como una palabra o frase
refusal-wrong-length = { $letters ->
    [one] La respuesta tiene 1 letra y has escrito { $typed }. No pierdes nada
   *[other] La respuesta tiene { $letters } letras y has escrito { $typed }. No pierdes nada
}
refusal-game-over = La partida ha terminado
refusal-played-elsewhere = Eso no se ha jugado: la partida ha seguido en otra ventana. Así está ahora

## The review

review-opening = { $words ->
    [one] El rival empezó con 1 palabra.
   *[other] El rival empezó con { $words } palabras.
}
review-move = Turno
review-guess = Intento
review-outline = Patrón
review-words = Palabras
review-gave-away = Regaló
review-better = Mejor
review-hit = { $guess } acierto
review-miss = { $guess } fallo
step = { $words ->
    [one] Turno { $number }: { $turn }; queda 1 palabra.
   *[other] Turno { $number }: { $turn }; quedan { $words } palabras.
}
step-gave-away = { $misses ->
    [one] Ese intento regaló 1 fallo.
   *[other] Ese intento regaló { $misses } fallos.
}
step-better = Era mejor la { $letter }.
verdict-won = { $misses ->
    [0] Que se sepa, ningún intento regaló un fallo.
    [one] Tus intentos regalaron 1 fallo.
   *[other] Tus intentos regalaron { $misses } fallos.
}
verdict-never = Con tan pocas vidas era imposible ganar a un rival perfecto.
verdict-lost-better = { $sure ->
    [by] La victoria se escapó en el turno { $number } ({ $guess }) o antes; era mejor la { $letter }.
   *[at] La victoria se escapó en el turno { $number } ({ $guess }); era mejor la { $letter }.
}

## Scores, days and links

top-ten-heading = Top 10: { $board }
no-ranked-win = Aún no hay victorias clasificadas.
statistics-played = { $played ->
    [one] 1 partida
   *[other] { $played } partidas
}, { $won ->
    [one] 1 ganada
   *[other] { $won } ganadas
} ({ $rate } %)
statistics-streak = { $streak ->
    [one] Racha diaria: 1 día (récord: { $longest })
   *[other] Racha diaria: { $streak } días (récord: { $longest })
}
streak = { $days ->
    [one] Racha: 1 día
   *[other] Racha: { $days } días
}
next-daily = Próxima partida en { $hours } h { $minutes } min
daily-waiting = La partida de hoy te espera
today-done = Hoy ya has jugado: { $outcome }
share-won = Victoria: { $misses ->
    [one] 1 fallo
   *[other] { $misses } fallos
}, par { $par } ({ $over }){ $hints ->
    [0] {""}
    [one] , 1 pista
   *[other] , { $hints } pistas
}
share-lost = Derrota: { $misses ->
    [one] 1 fallo
   *[other] { $misses } fallos
}, par { $par }{ $hints ->
    [0] {""}
    [one] , 1 pista
   *[other] , { $hints } pistas
}
share-legend = ● { $hits ->
    [one] 1 acierto
   *[other] { $hits } aciertos
}  ○ { $misses ->
    [one] 1 fallo inevitable
   *[other] { $misses } fallos inevitables
}  ✕ { $blunders ->
    [one] 1 patinazo
   *[other] { $blunders } patinazos
}

## The page. These have no plurals, and no argument but $name.

page-scores = Récords
page-own-list = Tu propia lista
page-game = Juego
page-answer = Respuesta
page-histogram = Victorias en Malvado, por fallos respecto al par
page-you = Tú
page-par = Par
page-lives = Vidas
page-owning-up = El rival está confesando…
page-moves = Turnos
page-share = Compartir
page-any = cualquiera
page-words = Palabras
page-difficulty = Dificultad
page-length = Longitud
page-own-name = Español
page-interface = Idioma de la página
page-first-page = Ir al inicio
page-again = Probar otra vez
page-waiting = Esperando al servidor. No se pierde nada.
page-no-answer = El servidor no ha respondido. Revisa la conexión y prueba otra vez.
page-headline = ¿Puedes ganar a un rival que hace trampas?
page-in-progress = En curso
page-own-words = Tus propias palabras
page-add-list = Añade una lista para aprender o jugar
page-word-for-friend = Una palabra para un amigo
page-play = Jugar
page-go-on = Seguir
page-see-result = Ver tu resultado
page-licences = Licencias
page-calendar = Días anteriores
page-earlier = Mes anterior
page-later = Mes siguiente
page-only-today = Puedes jugar la partida de cualquier día, pero solo cuenta la de hoy.
page-against-par = Tus fallos respecto al par, día a día
page-no-top-ten = Gana una partida sin pistas para estrenar un top 10.
page-points = Puntos
page-words-left = Palabras
page-word-left = Palabra
page-letters = Letras
page-key = Tecla { $name }
page-key-hit = { $name }, acierto
page-key-miss = { $name }, fallo
page-whole-answer = La respuesta entera
page-guess = Probar
page-hint = Pista
page-answer-is = La respuesta es { $name }
page-name-for-top-ten = Tu nombre para el top 10
page-save = Guardar
page-owns-up = El rival confiesa
page-terms-heading = ¿Qué significan estas palabras?
page-retry = Repetir desde aquí
page-show-me = Ver cómo
page-category = Categoría
