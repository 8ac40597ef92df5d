### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## In lines. Scripts rely on the English labels, which never change.

line-ask-name = ¿Cómo te llamas?
line-ask-letter = Prueba una letra:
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
    /call PALABRA  pregunta si el rival tramposo tiene una palabra; es gratis
    /state         repite cómo va la partida
    /help          repite esta ayuda
    /quit          sal; `hangman resume` sigue más tarde
line-resuming = Seguimos después de: { $guesses }
line-par = Par: { $par }
line-progress = Patrón: { $outline }
line-guesses = Vidas restantes: { $lives }
line-words = Palabras posibles: { $words }
line-miss = { $guess } no está en la palabra secreta
line-ducked = Esquivó: { $words }
line-wrong-word = { $guess } no es la palabra secreta
line-won =
    ¡Felicidades, has ganado!
    La palabra secreta es: { $answer }
line-lost =
    Te has quedado sin vidas. Has perdido
    La palabra secreta era: { $answer }
line-category = Categoría: { $category }
line-puzzle = Enigma: { $outline }
line-letters = Letras: { $letters }
line-keys = Teclas: { $keys }
line-lives = Vidas restantes: { $lives }
line-points = Puntos: { $points }
line-answer = La respuesta es: { $answer }
line-review = Análisis. { $opening }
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
screen-dealing = Preparando…
screen-answer = La respuesta entera: { $typed }
screen-missed = Fallos
screen-remove-list = ¿Quitar { $name } y todo lo aprendido de ella? Pulsa Del otra vez para quitarla.
screen-file = Escribe la ruta de una lista, o suelta aquí el archivo, y pulsa Enter
screen-other-player = Otra persona
screen-copied = Copiado, si tu terminal lo permite. Si no, selecciona las líneas.
pane-review = Análisis
pane-top-ten = Top 10
key-choose = elegir
key-letter = una letra
key-change = cambiar
key-row = fila
key-quit = salir
key-remove = quitar
key-menu = menú
key-hint = pista
key-word = resolver
key-count = palabras
key-back = volver
key-more = más
key-copy = copiar
key-retry = repetir
key-show = ver cómo
key-back-to-review = volver al análisis
key-move = turno
key-sign = guardar
key-onward = { $mode ->
    [daily] Malvado
    [learn] siguiente
   *[other] jugar otra
}
