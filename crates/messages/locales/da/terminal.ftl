### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## In lines. Scripts rely on the English labels, which never change.

line-ask-name = Hvad hedder du?
line-ask-letter = Gæt et bogstav:
line-ask-which = Hvilket nummer (Enter for 1)?
line-ask-file = { $kept ->
    [0] Hvilken fil?
   *[other] Hvilket nummer, eller hvilken ny fil?
}
line-type-number = Skriv et tal fra 1 til { $most } eller /quit
line-help =
    Skriv et bogstav for at gætte på det, eller en af disse:
    /hint       få et tip; så får spillet ingen placering
    /word ORD   gæt hele svaret; et forkert svar er en fejl
    /call ORD   spørg, om værten, der snyder, har et ord; det er gratis
    /state      vis igen, hvordan spillet står
    /help       vis dette igen
    /quit       stop; `hangman resume` fortsætter senere
line-resuming = Fortsætter efter: { $guesses }
line-par = Par: { $par }
line-progress = Mønster: { $outline }
line-guesses = Liv tilbage: { $lives }
line-words = Mulige ord: { $words }
line-miss = { $guess } er ikke med i det hemmelige ord
line-ducked = Undveg: { $words }
line-wrong-word = { $guess } er ikke det hemmelige ord
line-won =
    Tillykke, du har vundet
    Det hemmelige ord er: { $answer }
line-lost =
    Du har ikke flere liv. Du tabte
    Det hemmelige ord var: { $answer }
line-category = Kategori: { $category }
line-puzzle = Gåde: { $outline }
line-letters = Bogstaver: { $letters }
line-keys = Taster:    { $keys }
line-lives = Liv tilbage: { $lives }
line-points = Point: { $points }
line-answer = Svaret er: { $answer }
line-review = Analyse. { $opening }
line-share = Til at dele:

## For a screen reader

spoken-par = Par { $par }
spoken-letters = { $count ->
    [one] 1 bogstav
   *[other] { $count } bogstaver
}
spoken-lives = { $count } liv
spoken-points = { $points } point
spoken-missed = { $count ->
    [0] Ingen forkerte bogstaver
   *[other] Fejl: { $letters }
}
spoken-words-fit = { $count } ord passer
spoken-key-letters = Tast { $digit }: { $letters }
spoken-key = tast { $digit }
spoken-digit = ciffer { $digit }
spoken-symbol = { $symbol ->
    [space] mellemrum
    [hyphen] bindestreg
    [apostrophe] apostrof
    [comma] komma
    [full-stop] punktum
    [colon] kolon
    [exclamation] udråbstegn
    [question] spørgsmålstegn
   *[blank] tomt felt
}

## The full screen. The texts that start with key- stand in one row, so they are short.

screen-too-small = Vinduet er for lille. Gør det { $width }x{ $height }, eller afslut med Ctrl-C.
screen-dealing = Gør klar…
screen-answer = Hele svaret: { $typed }
screen-missed = Fejl
screen-remove-list = Fjern { $name } og alt, hvad der er lært af den? Tryk på Del igen for at gøre det.
screen-file = Skriv stien til en ordliste, eller slip filen her, og tryk på Enter
screen-other-player = En anden
screen-copied = Kopieret, hvis din terminal tillader det. Ellers markér linjerne.
pane-review = Analyse
pane-top-ten = Top 10
key-choose = vælg
key-letter = et bogstav
key-change = skift
key-row = række
key-quit = afslut
key-remove = fjern
key-menu = menu
key-hint = tip
key-word = hele ordet
key-count = ord tilbage
key-back = tilbage
key-more = mere
key-copy = kopiér
key-retry = prøv igen
key-show = vis mig
key-back-to-review = tilbage til analysen
key-move = træk
key-sign = gem navn
key-onward = { $mode ->
    [daily] ondt spil
    [learn] næste ord
   *[other] spil igen
}
