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
    [hard] Un tramposo perfecto: ganas cerca de 1 de cada 8
    [flawless] Un tramposo perfecto, y ni una vida de sobra
   *[normal] Un tramposo perfecto: ganas cerca de 1 de cada 3
}
picture = { $picture ->
    [neutral] neutro
   *[gallows] horca
}
scope = { $scope ->
    [everything] todo
    [mistakes] solo mis fallos
   *[due] lo que toca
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
weekdays = lu ma mi ju vi sá do
range = { $first } a { $last }
built-in-list = incluida, { $language }
no-name = Jugador
today = hoy
name = Nombre
list = Lista
points = Puntos
to-par = Al par
wins = Victorias
won = ganada
lost = perdida
date-column = Fecha
result-column = Resultado
score-column = Marca
guesses-column = Intentos
resume = Seguir
resume-pitch = La partida que quedó a medias
scores-pitch = Los top 10 y tus estadísticas
own-list-pitch = Aprende o juega con las palabras de un archivo

## A game

heading-evil = Malvado, { $level }
heading-daily = Diario { $date }
heading-practice = { $game }, práctica
premise = { $mode ->
    [puzzle] Cada cifra es la tecla de teléfono de una letra oculta. Un fallo cuesta 15 puntos.
    [classic] Adivina la palabra letra a letra. Un fallo cuesta 15 puntos.
    [learn] Escribe la palabra o adivina sus letras.
   *[evil] El rival aún no tiene palabra y esquiva tus intentos. El par es el máximo de fallos que necesita un juego perfecto.
}
premise-no-meaning = La lista no da el significado de esta palabra: guíate por la categoría y los huecos.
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
refusal-needs-article = Esa es la palabra. Ahora escríbela con su artículo delante
refusal-synonym = { $word } también significa eso, pero aquí se busca otra palabra
refusal-game-over = La partida ha terminado
refusal-no-hints = En esta sala se juega sin pistas
refusal-played-elsewhere = Eso no se ha jugado: la partida ha seguido en otra ventana. Así está ahora
refusal-vote-over = Demasiado tarde: la partida ya ha avanzado
refusal-no-votes = Nadie ha votado todavía
remark-wrong-article = La palabra está bien, pero el artículo no
remark-wrong-accent = Casi: revisa los acentos
remark-mind-the-accent = Ojo con el acento: { $answer }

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
review-ducked = Esquivó
review-hit = { $guess } acierto
review-miss = { $guess } fallo
review-left = { $count ->
    [one] Quedaba una palabra: { $words }.
   *[other] { $others ->
        [0] Quedaban { $count } palabras: { $words }.
       *[other] Quedaban { $count } palabras: { $words } y { $others } más.
    }
}
step = { $words ->
    [one] Turno { $number }: { $turn }; queda 1 palabra.
   *[other] Turno { $number }: { $turn }; quedan { $words } palabras.
}
step-ducked = El rival esquivó { $words }.
step-gave-away = { $misses ->
    [one] Ese intento regaló 1 fallo.
   *[other] Ese intento regaló { $misses } fallos.
}
step-better = Era mejor la { $letter }.
why-hiding = { $count ->
    [one] Tras { $guess }, el rival podía quedarse con { $words }.
   *[other] { $others ->
        [0] Tras { $guess }, el rival podía esconderse entre { $words }.
       *[other] Tras { $guess }, el rival podía esconderse entre { $words } y { $others } más.
    }
}
why-safe = { $count ->
    [one] Esa palabra lleva { $letter }, así que ahí no podía fallar.
   *[other] Todas llevan { $letter }, así que con ellas no podía fallar.
}
why-splits = Probar la { $letter } las divide en { $families } grupos.
why-rules-out = Probar la { $letter } habría descartado más de las otras opciones del rival.
why-cost = Así el rival solo habría podido forzar un total de { $better }, y no { $forced }.
verdict-won = { $misses ->
    [0] Que se sepa, ningún intento regaló un fallo.
    [one] Tus intentos regalaron 1 fallo.
   *[other] Tus intentos regalaron { $misses } fallos.
}
verdict-never = Con tan pocas vidas era imposible ganar a un rival perfecto.
verdict-lost = { $sure ->
    [by] La victoria se escapó en el turno { $number } ({ $guess }) o antes.
   *[at] La victoria se escapó en el turno { $number } ({ $guess }).
}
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
link-won = { $misses ->
    [one] Quien te lo envía ganó con 1 fallo, y el par es { $par }. ¿Puedes hacerlo mejor?
   *[other] Quien te lo envía ganó con { $misses } fallos, y el par es { $par }. ¿Puedes hacerlo mejor?
}
link-lost = { $misses ->
    [one] Quien te lo envía perdió tras 1 fallo, y el par es { $par }. ¿Puedes hacerlo mejor?
   *[other] Quien te lo envía perdió tras { $misses } fallos, y el par es { $par }. ¿Puedes hacerlo mejor?
}
link-challenge = Un reto: la misma apertura, el mismo rival
link-word = Alguien ha elegido una palabra para ti
link-list = { $words ->
    [one] { $game }, con 1 palabra
   *[other] { $game }, con { $words } palabras
}

## Learning

learn-known = te sabes { $known } de { $words }
learn-state = { $state ->
    [known] aprendida
    [learning] en curso
   *[new] nueva
}
learn-returns = Esta palabra volverá enseguida.
learn-done = { $words ->
    [one] Listo: has acertado la palabra. Ya { $progress }.
   *[other] Listo: has acertado las { $words } palabras. Ya { $progress }.
}
learn-easy = A la primera: { $words }
learn-hard = Difíciles: { $words }
learn-more-today = { $words ->
    [one] Hoy te espera 1 palabra.
   *[other] Hoy te esperan { $words } palabras.
}
learn-come-back = { $days ->
    [one] Vuelve mañana, { $date }.
   *[other] Vuelve dentro de { $days } días, el { $date }.
}
learn-more-flags = Para practicar ahora, añade --all o --mistakes.

## A class

round = Ronda { $round } de { $rounds }
voted = Votos: { $votes } de { $pupils }
class-won = La clase ha ganado { $won } de { $rounds }.
pupil-won = Has ganado { $won } de { $rounds }.
pupil-done = Era la última ronda. Has ganado { $won } de { $rounds } y vas en el puesto { $place }.
pupil-closed = La sala está cerrada. Has ganado { $won } de { $rounds } y has quedado en el puesto { $place }.

## What cannot be done

fault-bad-name = El nombre debe tener de 1 a { $most } caracteres.
fault-no-built-in-list = no hay ninguna lista incluida en { $language }: indica un archivo tuyo o usa --lang { $codes }
fault-no-such-list = Esa lista no existe. Elige otra.
fault-too-many-lists = Ya hay { $most } listas guardadas. Borra una primero.
fault-no-categories = { $list } no tiene categorías: no indiques ninguna
fault-no-such-category = { $list } no tiene la categoría «{ $category }»: elige entre { $known }
fault-no-such-length = { $list } no tiene palabras de longitud { $length }: elige entre { $known }
fault-only-phrases = { $list } no tiene palabras de longitud { $length }: solo tiene frases, así que no indiques la longitud
fault-no-such-length-in = { $list } no tiene palabras de longitud { $length } en { $category }: elige entre { $known }
fault-only-phrases-in = { $list } no tiene palabras de longitud { $length } en { $category }: solo tiene frases, así que no indiques la longitud
fault-nothing-due = No toca repasar nada hasta el { $date }. Aun así, puedes practicarlo todo.
fault-no-mistakes = No has fallado ninguna de estas palabras.
fault-no-such-game = Aquí no hay ninguna partida.
fault-nothing-to-review = El análisis llega al terminar una partida malvada.
fault-no-such-turn = Elige un turno del 1 al { $turns }.
fault-damaged-deal = La partida guardada está dañada.
fault-damaged-link = Este enlace está cortado o modificado. Pídelo otra vez y cópialo entero.
fault-newer-link = Este enlace se creó con una versión más reciente. Recarga la página y prueba otra vez.
fault-link-too-large = Es demasiado para un enlace, que admite 1 MiB. Usa una lista más corta.
fault-not-a-word = Escribe una palabra o frase con el alfabeto del { $language }, o elige otro idioma.
fault-not-progress = Ese archivo no es un progreso exportado, o está dañado. No se ha cambiado nada.
fault-game-not-for-rooms = En una sala se juega a Malvado, Enigma o Clásico.
fault-wrong-rounds = { $most ->
    [one] Esta lista solo da para 1 ronda.
   *[other] Elige de 1 a { $most } rondas para esta lista.
}
fault-too-few-openings = { $rounds ->
    [one] Esta lista es demasiado corta para 1 ronda malvada: el rival necesita cientos de palabras de la misma longitud. Elige Enigma o Clásico, o una lista incluida.
   *[other] Esta lista es demasiado corta para { $rounds } rondas malvadas distintas: el rival necesita cientos de palabras de la misma longitud. Elige Enigma o Clásico, menos rondas o una lista incluida.
}
fault-too-many-rooms = El servidor guarda hasta { $most } salas. Borra una primero.
fault-no-such-room = Esa sala no existe.
fault-no-such-code = Ninguna sala tiene ese código. Pregunta a tu profe.
fault-room-closed = Esa sala está cerrada.
fault-room-locked = Tu profe ha cerrado la entrada.
fault-room-full = Esa sala está llena: caben { $most } alumnos.
fault-name-taken = Ya hay alguien con ese nombre en la sala. Añade una inicial.
fault-removed = Tu profe te ha sacado de esa sala. Pide que te deje volver.
fault-no-seat = Aquí no hay partida para ti: tu profe te ha sacado de la sala.
fault-seat-taken = Ese identificador ya tiene sitio en otra sala.

not-saving = las partidas no se están guardando: { $cause }
saving-again = las partidas vuelven a guardarse
store-trouble = el archivo de datos { $file }: { $cause }
store-newer = lo escribió una versión más reciente (formato { $format }). Actualiza para usarlo
store-damaged = está dañado. Restaura una copia de seguridad, o muévelo para empezar de cero
store-foreign = es de otro programa. Muévelo o define HANGMAN_DATA_DIR
store-read-only = es de solo lectura. Permite escribir en él y en su carpeta, o define HANGMAN_DATA_DIR
store-disk-full = está en un disco lleno. Libera espacio
store-held = lo está usando otro programa. Cierra ese programa
store-unusable = no se puede usar ({ $detail }). Indica en HANGMAN_DATA_DIR una carpeta en la que se pueda escribir
no-home-folder = no hay carpeta personal. Indica en HANGMAN_DATA_DIR una carpeta para los resultados
nothing-to-resume = no hay ninguna partida a medias. Empieza una con `hangman`
nothing-to-retry = no has terminado ninguna partida malvada. Empieza una con `hangman evil`
no-site = un enlace necesita la dirección del sitio: indícala con --site o en HANGMAN_SITE
input-ended = la entrada terminó antes que la partida

## The server

cannot-listen = no se puede escuchar en { $address }; elige otra dirección con --listen
serve-private = Solo se puede jugar desde este equipo. Para una clase, añade --listen 0.0.0.0:{ $port }
serve-pupils = Los alumnos entran en { $url }
serve-ticket = La página de profe, con un enlace de un solo uso: { $link }
serve-secret = El enlace de profe, que debes guardar en secreto: { $link }
serve-stop = Ctrl-C detiene el servidor. No se pierde nada.
few-connections = se están agotando las conexiones, porque el sistema permite { $files } archivos abiertos. Se están cerrando las inactivas; sube el límite con `ulimit -n`
server-failed = El servidor no ha podido hacerlo. Su terminal dice por qué.
server-busy = El servidor está ocupado. Prueba otra vez en un momento.
too-slow = Ha tardado demasiado. Prueba otra vez.
too-many-players = El servidor ya tiene todos los jugadores que admite en una hora. Prueba más tarde.
too-many-codes = Han llegado demasiados códigos erróneos desde aquí. Escanea el código QR o espera un minuto.
upload-too-large = Puedes subir hasta { $mebibytes } MiB. Si la lista es mayor, indícala después de `hangman serve`.
no-token = La petición no lleva identificador de jugador.
teacher-only = Esta es la página de profe. Abre el enlace de profe que mostró el servidor.
ticket-used = Ese enlace ya se ha usado. Abre el último que mostró el servidor.
other-host = Este servidor tiene otro nombre. Usa la dirección que mostró o inícialo con --public-url.
other-origin = Solo la propia página de este servidor puede usarlo.
no-such-page = Esa página no existe.

## In lines. Scripts rely on the English labels, which never change.

line-ask-name = ¿Cómo te llamas?
line-ask-letter = Prueba una letra:
line-ask-learner = Prueba una letra o escribe la palabra:
line-ask-which = ¿Cuál (Enter para 1)?
line-ask-file = { $kept ->
    [0] ¿Qué archivo?
   *[other] ¿Qué número, o qué archivo nuevo?
}
line-type-number = Escribe un número del 1 al { $most }, o /quit
line-help =
    Escribe una letra para probarla, o una de estas órdenes:
    /hint          pide una pista; la partida ya no clasifica
    /word PALABRA  prueba la respuesta entera; si no es, cuenta como fallo
    /state         repite cómo va la partida
    /help          repite esta ayuda
    /quit          sal; `hangman resume` sigue más tarde
line-resuming = Seguimos después de: { $guesses }
line-par = Par: { $par }
line-progress = Patrón: { $outline }
line-guesses = Vidas restantes: { $lives }
line-words = Palabras posibles: { $words }
line-miss = { $guess } no está en la palabra secreta
line-wrong-word = { $guess } no es la palabra secreta
line-won =
    ¡Felicidades, has ganado!
    La palabra secreta es: { $answer }
line-lost =
    Te has quedado sin vidas. Has perdido
    La palabra secreta era: { $answer }
line-category = Categoría: { $category }
line-meaning = Significado: { $meaning }
line-puzzle = Enigma: { $outline }
line-letters = Letras: { $letters }
line-keys = Teclas: { $keys }
line-lives = Vidas restantes: { $lives }
line-points = Puntos: { $points }
line-answer = La respuesta es: { $answer }
line-review = Análisis. { $opening }
line-why = Turno { $number }: { $why }
line-share = Para compartir:

## For a screen reader

spoken-par = Par { $par }
spoken-letters = { $count ->
    [one] 1 letra
   *[other] { $count } letras
}
spoken-lives = { $count ->
    [one] 1 vida
   *[other] { $count } vidas
}
spoken-points = { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
spoken-missed = { $count ->
    [0] Ninguna letra fallada
    [one] Fallo: { $letters }
   *[other] Fallos: { $letters }
}
spoken-words-fit = { $count ->
    [one] Encaja 1 palabra
   *[other] Encajan { $count } palabras
}
spoken-key-letters = Tecla { $digit }: { $letters }
spoken-key = tecla { $digit }
spoken-digit = cifra { $digit }
spoken-symbol = { $symbol ->
    [space] espacio
    [hyphen] guion
    [apostrophe] apóstrofo
    [comma] coma
    [full-stop] punto
    [colon] dos puntos
    [exclamation] signo de exclamación
    [question] signo de interrogación
   *[blank] hueco
}

## The full screen. The texts that start with key- stand in one row, so they are short.

screen-too-small = La ventana es muy pequeña. Amplíala a { $width }x{ $height } o sal con Ctrl-C.
screen-not-saving = no se guarda
screen-dealing = Preparando…
screen-type = Escribe una letra
screen-answer = La respuesta entera: { $typed }
screen-missed = Fallos
screen-picture = Dibujo
screen-add-list = Añadir lista
screen-file = Escribe la ruta de una lista, o suelta aquí el archivo, y pulsa Enter
screen-type-name = escribe tu nombre
screen-legend = Barras: palabras; × fallo; + regaló un fallo; ▲ perdida
screen-copy = Pulsa = para copiar estas líneas.
screen-copied = Copiado, si tu terminal lo permite. Si no, selecciona las líneas.
screen-help =
    letra: pruébala
    flechas: elige una letra y pulsa Enter
    clic: prueba una letra de la pantalla
    /: prueba la respuesta entera
    !: pista; la partida no clasifica
    #: oculta o muestra las palabras que quedan
    Esc: menú; la partida se guarda
pane-review = Análisis
pane-streak = Racha
pane-top-ten = Top 10
key-play = jugar
key-open = abrir
key-change = cambiar
key-row = fila
key-quit = salir
key-remove = quitar
key-menu = menú
key-hint = pista
key-word = resolver
key-help = ayuda
key-count = palabras
key-back = volver
key-guess = probar
key-cancel = cancelar
key-more = más
key-copy = copiar
key-retry = repetir
key-show = ver cómo
key-move = turno
key-sign = guardar
key-top-tens = top 10
key-onward = { $mode ->
    [daily] Malvado
    [learn] siguiente
   *[other] jugar otra
}

## The page. These have no plurals, and no argument but $name.

page-word = Palabra
page-meaning = Significado
page-state = Estado
page-due = Repaso
page-scores = Récords
page-own-list = Tu propia lista
page-game = Juego
page-answer = Respuesta
page-histogram = Victorias en Malvado, por fallos respecto al par
page-you = Tú
page-misses = Fallos
page-par = Par
page-terms = El par es el máximo de fallos que necesita un juego perfecto. Un intento regala un fallo cuando permite al rival forzar más que antes: eso es un patinazo. Los demás fallos eran inevitables. El rival esquiva una palabra eligiendo una respuesta que la descarta.
page-lives = Vidas
page-owning-up = El rival está confesando…
page-moves = Turnos
page-share = Compartir
page-any = cualquiera
page-words = Palabras
page-difficulty = Dificultad
page-scope = Practicar
page-direction = Sentido
page-find-word = hallar la palabra
page-find-meaning = hallar el significado
page-category = Categoría
page-length = Longitud
page-own-name = Español
page-interface = Idioma de la página
page-neutral = Dibujo neutro
page-teacher = Profe
page-first-page = Ir al inicio
page-again = Probar otra vez
page-waiting = Esperando al servidor. No se pierde nada.
page-no-answer = El servidor no ha respondido. Revisa la conexión y prueba otra vez.
page-no-wasm = Este navegador no puede ejecutar WebAssembly en un worker, y el juego lo necesita. Prueba con otro navegador.
page-download-failed = No se ha podido descargar parte del juego. Revisa la conexión y prueba otra vez.
page-failed = El juego ha tenido un error. Recarga la página. ({ $name })
page-not-stored = Este navegador no guarda tu progreso: su almacenamiento está lleno o bloqueado. Puedes seguir jugando y exportarlo desde el inicio.
page-headline = ¿Puedes ganar a un rival que hace trampas?
page-in-progress = En curso
page-own-words = Tus propias palabras
page-add-list = Añade una lista para aprender o jugar
page-word-for-friend = Una palabra para un amigo
page-name = Nombre
page-play = Jugar
page-learn = Empezar a aprender
page-go-on = Seguir
page-see-result = Ver tu resultado
page-options = Opciones
page-kept-here = Tu progreso se guarda en este navegador y en ningún otro sitio.
page-export = Exportar progreso
page-import = Importar progreso
page-licences = Licencias
page-imported = Se ha añadido el progreso.
page-calendar = Días anteriores
page-earlier = Mes anterior
page-later = Mes siguiente
page-only-today = Puedes jugar la partida de cualquier día, pero solo cuenta la de hoy.
page-against-par = Tus fallos respecto al par, día a día
page-no-top-ten = Gana una partida sin pistas para estrenar un top 10.
page-points = Puntos
page-words-left = Palabras
page-letters = Letras
page-key = Tecla { $name }
page-key-hit = { $name }, acierto
page-key-miss = { $name }, fallo
page-whole-answer = La respuesta entera
page-guess = Probar
page-hint = Pista
page-hint-costs = Una pista deja la partida de hoy fuera de los diez mejores. Pulsa otra vez para pedirla.
page-sitting = Esta sesión
page-answer-is = La respuesta es { $name }
page-name-for-top-ten = Tu nombre para el top 10
page-save = Guardar
page-to-list = Volver a la lista
page-owns-up = El rival confiesa
page-blunder = patinazo
page-chart-legend = Las barras son tus fallos. La línea es el par: el total que el rival podía forzar desde ese momento. Sube con cada patinazo.
page-terms-heading = ¿Qué significan estas palabras?
page-retry = Repetir desde aquí
page-show-me = Ver cómo
page-copy = Copiar
page-copied = Copiado
page-not-copied = Selecciona el texto para copiarlo
page-link = Enlace
page-copy-link = Copiar el enlace
page-make-link = Crear un enlace
page-link-to-result = Enlace y código QR
page-link-to-challenge = Reta a alguien con esta apertura
page-qr = Código QR
page-no-qr = Este enlace es demasiado largo para un código QR.
page-save-file = Guardar como archivo
page-no-address = Esta copia del juego no tiene dirección en la web, así que envíalo como archivo.
page-served-link = Este enlace solo funciona mientras este servidor esté en marcha, y solo en su red. Para los deberes, añade la lista al sitio web o a hangman.html.
page-word-or-phrase = Palabra o frase
page-optional-hint = Una pista, si quieres
page-language = Idioma
page-paste = Pega palabras o celdas de una hoja de cálculo
page-paste-example =
    der Hund, perro
    die Katze, gato
page-choose-file = Elegir un archivo
page-formats = Texto, CSV, Excel, ods, JSON, KVTML, Anki o Quizlet
page-corrections = Idioma, codificación y acentos
page-detected = detectar
page-encoding = Codificación
page-strict-accents = Los acentos deben estar bien
page-column = Columna { $name }
page-or-read = También se puede leer así:
page-the-file = El archivo
page-entries = Entradas
page-meaning-or-hint = Significado o pista
page-list-name = Nombre de la lista
page-use-list = Usar esta lista
page-replace-list = ¿Reemplazar la lista { $name }?
page-delete-list = Borrar la lista
page-delete-list-question = ¿Borrar la lista { $name }?
page-share-list = Compartir con estos ajustes
page-each-word = Palabra por palabra
page-no-meanings = Esta lista no tiene significados, así que aprendes con la categoría y los huecos.
page-type-code = ¿Estás en clase? Escribe el código
page-join = Entrar
page-join-room = Entrar en la sala { $name }
page-back-to-room = Volver a la sala { $name }
page-go-on-as = Seguir como { $name }
page-your-name = Tu nombre
page-somebody-else = ¿Eres otra persona? Tu nombre
page-name-is-given = Se te dará un nombre.
page-other-pupil = Ceder el sitio a otro alumno
page-no-seat = Tu profe te ha sacado de la sala o la ha borrado.
page-next-round = Siguiente ronda
page-vote = La letra más votada es el intento de la clase.
page-vote-now = Toca una letra para votar.
page-voted-for = Has votado la { $name }. Toca otra letra para cambiar.
page-spread = Los votos: { $name }
page-last-vote = La última votación
page-wait-for-teacher = Tu profe dará paso a la siguiente ronda.
page-won = ganada
page-lost = perdida
page-cut-off = sin terminar
page-play-with-class = Jugar con una clase
page-your-rooms = Tus salas
page-code = Código
page-opened = Abierta el
page-open = Abierta
page-closed = Cerrada
page-list = Lista
page-new-list = Una lista nueva
page-do-not-project = Aquí están las respuestas, así que no proyectes esta página.
page-lesson = Lección
page-self-paced = Cada cual a su ritmo
page-together = Juntos, en un solo tablero
page-rounds = Rondas
page-ask-meaning = El significado es la pregunta
page-allow-hints = Permitir pistas
page-no-gallows = Sin horca
page-generate-names = Generar los nombres
page-shuffle = Un orden distinto para cada alumno
page-hide-board = Ocultar la clasificación
page-open-room = Abrir la sala
page-renew = Renovar el enlace de profe
page-renew-question = ¿Crear un nuevo enlace de profe? El anterior dejará de funcionar.
page-renewed = El nuevo enlace está en la terminal del servidor.
page-go-to = Entra en { $name }
page-address = Dirección de este equipo
page-stop-joining = Cerrar la entrada
page-close-room = Cerrar la sala
page-close-question = ¿Cerrar la sala? Nadie podrá seguir jugando y se verán las respuestas.
page-reopen = Reabrir la sala
page-download = Descargar CSV
page-delete-room = Borrar la sala
page-delete-room-question = ¿Borrar la sala con todos sus nombres y resultados?
page-end-vote = Terminar la votación
page-leaderboard = Clasificación
page-pupils = Alumnos
page-nobody = Todavía no ha entrado nadie.
page-finished = Terminadas: { $name }
page-rename = Cambiar el nombre de { $name }
page-remove = Sacar a { $name }
page-remove-question = ¿Sacar a { $name }? Ese dispositivo no podrá volver a entrar hasta que lo permitas.
page-removed = Fuera de la sala
page-readmit = Readmitir a { $name }
page-missed-most = Las más falladas
page-lost-by = Derrotas
page-no-miss = No hubo fallos en ninguna ronda.

list-in-file = { $file }: { $what }

## A file that is refused

file-not-found = ese archivo no existe; revisa el nombre y la carpeta
file-folder = es una carpeta; indica uno de sus archivos
file-unreadable = no se puede leer el archivo: { $cause }
list-too-large = supera el límite de { $mib } MiB; divide la lista
list-too-large-unpacked = una vez descomprimido, supera el límite de { $mib } MiB; divide la lista
list-too-much-text = sus entradas suman más del límite de { $mib } MiB; divide la lista
list-too-many-items = supera el límite de { $limit } entradas o celdas; divide la lista y borra las celdas que estén lejos de ella
list-too-many-sheets = supera el límite de { $limit } hojas; divide la lista
list-too-deep = supera el límite de { $limit } niveles de anidamiento; guárdalo como una lista simple
list-too-many-signs = usa { $count } signos distintos, y el juego tiene teclas para 64 como máximo; el chino, el japonés o el coreano se pueden jugar con letras latinas, con su propia escritura como pista
list-too-many-accents = si se exigen los acentos tendría { $count } letras, y el juego tiene teclas para 64 como máximo
list-document = es un documento, como Word o PDF, y no se puede leer como lista de palabras; pega su texto en un archivo de texto sin formato
list-picture = es una imagen y no se puede leer como lista de palabras; escribe las palabras en un archivo de texto sin formato
list-binary = es un archivo binario, o texto UTF-16 sin BOM; guarda las palabras como texto UTF-8, CSV o xlsx
list-not-kvtml = es XML o HTML, pero no KVTML; guarda las palabras como texto, CSV o xlsx
list-not-a-workbook = es un archivo comprimido, no una hoja de cálculo; guárdalo como texto, CSV o xlsx
list-damaged-workbook = el libro está dañado o tiene contraseña ({ $cause }); guárdalo otra vez
list-damaged-json = el JSON está dañado: { $cause }; corrígelo en ese punto
list-damaged-xml = el XML está dañado ({ $cause }); guárdalo otra vez
list-bloated-xml = declara entidades, o tiene muchos más estilos o atributos de los que necesita una lista; guarda las palabras como texto o CSV
list-unclosed-quotes = tiene demasiadas comillas sin cerrar; corrígelas
list-no-words = no contiene palabras; escribe una palabra o frase por línea
list-no-meanings = la lista no tiene significados que preguntar
list-nothing-plays = { $first }, y no se puede jugar ninguna otra entrada
list-no-such-sheet = no existe la hoja { $name }; elige entre { $sheets }
list-empty-column = la palabra debería estar en la columna { $column }, que está vacía; cuenta las columnas desde la izquierda

## An option that is refused

list-unknown-option = no existe la opción { $name }
list-unknown-language = elige entre { $known }, o no indiques ningún idioma para tomar las letras de un archivo
list-unknown-encoding = codificación desconocida; prueba utf-8, utf-16, windows-1252, iso-8859-7 o macintosh
list-unknown-role = indica las columnas desde la izquierda como text, category, hint, mark o skip, o escribe categories, rows, words o lines
list-no-text-column = indica al menos una columna como text
list-empty-separator = el separador no puede estar vacío

## Notes

list-in-sheet = hoja { $sheet }: { $note }
list-read-as = { $reading }
list-title = la línea { $line } ({ $text }) se lee como título
list-header = la línea { $line } ({ $text }) se lee como cabecera
list-unused-columns = { $count ->
    [one] la columna { $columns } no se usa
   *[other] las columnas { $columns } no se usan
}
list-long-rows = { $count ->
    [one] algunas filas tienen más celdas que la cabecera, y la columna { $columns } no se usa
   *[other] algunas filas tienen más celdas que la cabecera, y las columnas { $columns } no se usan
}
list-guessed-encoding = la codificación parece ser { $encoding }
list-stated-language = el idioma es { $language }, según dice el archivo
list-guessed-language = el idioma es { $language }, a juzgar por sus letras
list-derived-alphabet = el alfabeto se deduce de la lista ({ $letters })
list-stated-length = la línea 1 da la longitud de las palabras, { $length }
list-stated-count = el número de la línea 1, { $count }, no es la longitud de la mayoría de las palabras, así que se toma por un recuento y se ignora
list-only-stems = solo se leen las raíces, sin las terminaciones que permiten sus indicadores
list-hidden-sheet = la hoja { $sheet } no se lee porque está oculta
list-aside-sheet = la hoja { $sheet } no se lee porque parece tratar del propio libro
list-no-sheets = el archivo no tiene hojas, así que se lee entero
list-uncalculated = algunas fórmulas no tienen resultado guardado; abre el archivo y guárdalo otra vez
list-tally = { $what ->
    [comments] líneas de comentario ignoradas
    [headings] títulos leídos como categorías
    [bullets] números o viñetas eliminados
    [repeated-headers] cabeceras repetidas ignoradas
    [filled-down] categorías tomadas de la fila anterior
    [marks] palabras con marcas que no hay que adivinar
    [masked] pistas con la respuesta oculta
    [cut] pistas o categorías largas recortadas
    [markup] notas a las que se ha quitado el formato
    [ignored-keys] claves sin lista de palabras ignoradas
    [unhinted] filas sin pista
   *[tidied] textos arreglados (acentos sueltos, espacios raros o caracteres no imprimibles)
}: { $count ->
    [1] 1, en la línea { $line }
   *[other] { $count }, desde la línea { $line }
}

## Lines that are left out

list-skipped = línea { $line } de la hoja { $sheet } ({ $text }): { $reason }
list-skipped-line = línea { $line } ({ $text }): { $reason }
list-because = { $reason }
list-foreign-letter = { $script ->
    [latin] { $letter } es una letra latina y no está en el alfabeto del { $language }
    [greek] { $letter } es una letra griega y no está en el alfabeto del { $language }
    [cyrillic] { $letter } es una letra cirílica y no está en el alfabeto del { $language }
   *[other] { $letter } es una letra de otra escritura y no está en el alfabeto del { $language }
}
list-too-long = supera el límite de { $limit } caracteres
list-control-character = contiene un carácter de control
list-undecodable = contiene un carácter dañado por una codificación
list-capitalised = empieza por mayúscula
list-unwinnable = no contiene ninguna letra
list-not-of-length = { $length ->
    [one] no es una palabra de una letra
   *[other] no es una palabra de { $length } letras
}
list-no-text = el lugar de la palabra está vacío
list-empty-heading = es un título sin nada debajo
list-missing-quote = faltan las comillas de cierre
list-not-a-puzzle = no tiene la forma "Categoría" "Palabra o frase", cada parte entre comillas
list-not-a-string = no es una cadena de texto

## Ways to read a file

list-whole-lines = cada línea es una entrada
list-split-at = { $separator ->
    [tab] cada línea se divide por los tabuladores
    [space] cada línea se divide por los espacios
    [spaces] cada línea se divide por los espacios anchos
    [dash] cada línea se divide por el guion o el =
    [brackets] lo que va entre paréntesis es la pista
   *[other] cada línea se divide por «{ $separator }»
}
list-cards-split-at = «{ $cards }» separa las tarjetas, y «{ $separator }» separa la palabra de su pista
list-lines-of-a-card = la palabra va en una línea y su pista en la siguiente
list-first-row-is-a-header = el principio del archivo es un título o una cabecera
list-every-row-is-read = la primera fila también es una entrada
list-lone-cells-are-entries = una fila con una sola celda es una palabra sin pista
list-lone-cells-are-headings = una fila con una sola celda da nombre a una categoría
list-lone-cells-are-hints = una fila con una sola celda continúa la pista anterior
list-words = cada celda es una palabra
list-category-columns = cada columna es una categoría, con su nombre arriba
list-category-rows = cada fila o párrafo es una categoría, con su nombre al principio
list-side-by-side = las columnas { $columns } se leen como palabras
list-word = la columna { $word } se lee como la palabra
list-word-and-hint = la columna { $word } se lee como la palabra y la { $hint } como la pista
list-word-and-category = la columna { $word } se lee como la palabra y la { $category } como la categoría
list-word-category-and-hint = la columna { $word } se lee como la palabra, la { $category } como la categoría y la { $hint } como la pista

## On a page

list-summary = { $entries ->
    [one] Una entrada
   *[other] { $entries } entradas
}{ $categories ->
    [0] {""}
    [one] {" "}en una categoría
   *[other] {" "}en { $categories } categorías
}, en formato { $format } y con el alfabeto del { $language }.{ $skipped ->
    [0] {""}
    [one] {" "}Se omite una línea.
   *[other] {" "}Se omiten { $skipped } líneas.
}
list-doubt-on-a-page = el archivo se puede leer de varias formas; por ahora, { $chosen }
list-role = { $role ->
    [text] Palabra
    [another-text] Más palabras
    [hint] Pista
    [category] Categoría
    [mark] Género o artículo
   *[skip] No se usa
}

## In a terminal

list-advised = { $what }; { $advice }
list-advice-language = usa --lang para indicar otro idioma
list-advice-encoding = si las letras se ven mal, usa --encoding
list-advice-separator = escribe una entrada por línea, o divide las líneas con --separator
list-advice-sheet = usa --sheet para elegir
list-advice-capitalised = quita --skip-capitalised
list-doubt = { $chosen }; si en realidad { $other }, usa { $args }
list-more-notes = hay más notas; ejecuta hangman check para verlas
list-first-skipped = { $more ->
    [0] se omite la { $first }; ejecuta hangman check para ver los detalles
   *[other] se omite la { $first }, y { $more } más; ejecuta hangman check para verlas
}
list-report =
    Lista:        { $name }
    Formato:      { $format }
    Codificación: { $encoding }
    Idioma:       { $language } ({ $code })
    Letras:       { $letters }
    Entradas:     { $entries }
    Pistas:       { $hints }
list-report-categories = Categorías:   { $count }
list-report-lengths = Longitudes:   { $count }
list-report-length = { $letters ->
    [one] { $letters } letra: { $count }
   *[other] { $letters } letras: { $count }
}
list-report-duplicates = Repetidas:    { $count }
list-report-more = y { $count } más
list-report-skipped = Omitidas:     { $count }
list-report-note = Nota: { $note }
list-report-alternative = O bien: { $reading }, con { $args }
