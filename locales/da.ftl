### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## Names

title = { $picture ->
    [neutral] Raketstart
   *[gallows] Galgespil
}
mode = { $mode ->
    [daily] Dagens
    [evil] Ond
    [puzzle] Gåde
    [learn] Lær
   *[classic] Klassisk
}
pitch = { $mode ->
    [daily] Dagens onde spil, ens for alle
    [evil] Værten snyder, men kan altid slås
    [puzzle] Ord og vendinger som cifre på telefonens taster
    [learn] Gæt ud fra betydningen; svære ord kommer igen
   *[classic] Ét ærligt ord og seks liv
}
difficulty = { $level ->
    [easy] let
    [hard] svær
    [flawless] fejlfri
   *[normal] normal
}
difficulty-pitch = { $level ->
    [easy] Sjusket snyd: vind ca. 2 af 3 spil
    [hard] Perfekt snyd: vind ca. 1 af 8 spil
    [flawless] Perfekt snyd, og ikke et liv tilovers
   *[normal] Perfekt snyd: vind ca. 1 af 3 spil
}
picture = { $picture ->
    [neutral] neutralt
   *[gallows] galge
}
scope = { $scope ->
    [everything] det hele
    [mistakes] kun mine fejl
   *[due] dagens ord
}
language = { $code ->
    [en] engelsk
    [da] dansk
    [nb] norsk
    [sv] svensk
    [fi] finsk
    [el] græsk
    [de] tysk
    [es] spansk
    [fr] fransk
    [tr] tyrkisk
    [ru] russisk
    [it] italiensk
    [pt] portugisisk
    [nl] nederlandsk
    [pl] polsk
    [cs] tjekkisk
    [ro] rumænsk
    [ca] catalansk
    [hu] ungarsk
    [la] latin
    [uk] ukrainsk
    [sr] serbisk
    [bg] bulgarsk
    [he] hebraisk
    [ar] arabisk
    [sk] slovakisk
    [hr] kroatisk
    [sl] slovensk
    [lt] litauisk
    [lv] lettisk
    [et] estisk
    [is] islandsk
    [ga] irsk
    [cy] walisisk
    [sq] albansk
    [mt] maltesisk
    [eo] esperanto
    [vi] vietnamesisk
    [mk] makedonsk
    [be] belarusisk
    [fa] persisk
    [und] listens eget sprog
   *[other] { $english }
}
date = { $day }. { $month ->
    [1] jan.
    [2] feb.
    [3] mar.
    [4] apr.
    [5] maj
    [6] jun.
    [7] jul.
    [8] aug.
    [9] sep.
    [10] okt.
    [11] nov.
   *[12] dec.
} { $year }
decimal-point = ,
weekdays = ma ti on to fr lø sø
range = { $first } til { $last }
built-in-list = indbygget, { $language }
no-name = Spiller
today = i dag
name = Navn
list = Liste
points = Point
to-par = Mod par
wins = Sejre
won = vundet
lost = tabt
date-column = Dato
result-column = Resultat
score-column = Score
guesses-column = Gæt
resume = Fortsæt
resume-pitch = Spillet, der blev afbrudt
scores-pitch = Top 10 og din statistik
own-list-pitch = Lær eller spil med ordene i en fil

## A game

heading-evil = Ond, { $level }
heading-daily = Dagens spil { $date }
heading-practice = { $game }, træning
premise = { $mode ->
    [puzzle] Hvert ciffer er telefontasten for et skjult bogstav. En fejl koster 15 point.
    [classic] Gæt ordet ét bogstav ad gangen. En fejl koster 15 point.
    [learn] Skriv ordet, eller gæt bogstaverne.
   *[evil] Værten har endnu intet ord og undviger dine gæt. Par er det højeste antal fejl, perfekt spil kan kræve.
}
premise-no-meaning = Listen giver ingen betydning for dette ord, så gæt ud fra kategorien og de tomme felter.
coach-first-miss = Fejl hører med: par viser, at selv perfekt spil kan kræve { $par }.
coach-on-par = Nu er du på par. Klar resten uden fejl, så er du på højde med perfekt spil.
coach-over-par = { $lives ->
    [one] Nu er du over par, men kan stadig vinde: du har ét liv tilbage.
   *[other] Nu er du over par, men kan stadig vinde: du har { $lives } liv tilbage.
}
par-at-most = højst { $par }
on-par = par
turn-wrong-word = { $guess } er ikke svaret
turn-right-word = { $guess } er svaret
turn-miss = { $guess } er ikke med i svaret
turn-hit = { $guess } står på plads { $place }
turn-hits = { $guess } står på plads { $places } og { $last }
hint-clue = Tip: { $clue }
hint-letter = Tip: prøv { $letter }
won-points = Du vandt med { $points } point
lost-points = Du tabte med { $points } point
won-on-par = Du vandt med { $misses } fejl, lige på par
won-over-par = Du vandt med { $misses } fejl, { $over } over par
won-under-par = Du vandt med { $misses } fejl, { $under } under par
lost-par = Du tabte efter { $misses } fejl; par var { $par }
shown = Sådan er perfekt spil fra det træk. Fejl i alt: { $misses }
won-misses = Du vandt med { $misses } fejl
lost-misses = Du tabte med { $misses } fejl
ranked = Nummer { $place } i top 10 ({ $board })
outside-top-ten = Uden for top 10 ({ $board })
unranked-hint = Ingen placering: du fik et tip
unranked-practice = Ingen placering: kun første forsøg på selve dagen tæller
unranked-custom = Ingen placering: du valgte selv seed, liv, vært eller åbning
unranked-link = Ingen placering: spillet kom fra et link
onward = { $mode ->
    [daily] Spil et ondt spil
    [learn] Næste ord
   *[other] Spil igen
}

refusal-repeated-letter = Bogstavet { $letter } er allerede prøvet
refusal-placed-letter = Bogstavet { $letter } var vist fra starten
refusal-not-one-letter = Skriv præcis ét bogstav
refusal-foreign-letter = { $script ->
    [Greek] { $letter } er et græsk bogstav og findes ikke i alfabetet for { $language }
    [Latin] { $letter } er et latinsk bogstav og findes ikke i alfabetet for { $language }
    [Cyrillic] { $letter } er et kyrillisk bogstav og findes ikke i alfabetet for { $language }
   *[other] { $letter } er et bogstav fra en anden skrift og findes ikke i alfabetet for { $language }
}
refusal-repeated-word = Det ord er allerede prøvet
refusal-no-word = Skriv hele svaret som ét ord eller én vending
refusal-wrong-length = { $letters ->
    [one] Svaret har 1 bogstav, og dit gæt har { $typed }. Det kostede ikke noget
   *[other] Svaret har { $letters } bogstaver, og dit gæt har { $typed }. Det kostede ikke noget
}
refusal-needs-article = Det er ordet. Skriv det nu med kendeordet foran
refusal-synonym = { $word } betyder det samme, men her skal du finde et andet ord
refusal-game-over = Spillet er slut
refusal-no-hints = I dette rum spilles der uden tip
refusal-played-elsewhere = Gættet talte ikke: spillet er gået videre i et andet vindue. Sådan står det nu
refusal-vote-over = Det kom for sent: spillet er gået videre
refusal-no-votes = Ingen har stemt endnu
remark-wrong-article = Ordet er rigtigt, men kendeordet er forkert
remark-wrong-accent = Næsten: tjek accenterne
remark-mind-the-accent = Husk accenten: { $answer }

## The review

review-opening = Værten begyndte med { $words } ord.
review-move = Træk
review-guess = Gæt
review-outline = Mønster
review-words = Ord
review-gave-away = Kostede
review-better = Bedre
review-ducked = Undveg
review-hit = { $guess } træffer
review-miss = { $guess } fejl
review-left = { $count ->
    [one] Der var ét ord tilbage: { $words }.
   *[other] { $others ->
        [0] Der var { $count } ord tilbage: { $words }.
       *[other] Der var { $count } ord tilbage: { $words } og { $others } til.
    }
}
step = Træk { $number }: { $turn }; { $words } ord tilbage.
step-ducked = Værten undveg { $words }.
step-gave-away = Det kostede { $misses } fejl ekstra.
step-better = { $letter } havde været bedre.
why-hiding = { $count ->
    [one] Efter { $guess } kunne værten beholde { $words }.
   *[other] { $others ->
        [0] Efter { $guess } kunne værten gemme sig blandt { $words }.
       *[other] Efter { $guess } kunne værten gemme sig blandt { $words } og { $others } til.
    }
}
why-safe = { $count ->
    [one] Det ord indeholder { $letter }, så her var det en sikker træffer.
   *[other] De indeholder alle { $letter }, så her var det en sikker træffer.
}
why-splits = Et gæt på { $letter } deler dem i { $families } grupper.
why-rules-out = Et gæt på { $letter } ville have udelukket flere af værtens andre muligheder.
why-cost = Så kunne værten kun have fremtvunget { $better } fejl i alt, ikke { $forced }.
verdict-won = { $misses ->
    [0] Så vidt vides kostede ingen af dine gæt en ekstra fejl.
   *[other] Dine gæt kostede { $misses } fejl ekstra.
}
verdict-never = Med så få liv kunne spillet aldrig vindes mod en perfekt vært.
verdict-lost = { $sure ->
    [by] Sejren glippede senest i træk { $number } ({ $guess }).
   *[at] Sejren glippede i træk { $number } ({ $guess }).
}
verdict-lost-better = { $sure ->
    [by] Sejren glippede senest i træk { $number } ({ $guess }); { $letter } havde været bedre.
   *[at] Sejren glippede i træk { $number } ({ $guess }); { $letter } havde været bedre.
}

## Scores, days and links

top-ten-heading = Top 10: { $board }
no-ranked-win = Ingen sejr med placering endnu.
statistics-played = { $played } spil, { $won } vundet ({ $rate } %)
statistics-streak = { $streak ->
    [one] Daglig stime: 1 dag (rekord { $longest })
   *[other] Daglig stime: { $streak } dage (rekord { $longest })
}
streak = { $days ->
    [one] Stime: 1 dag
   *[other] Stime: { $days } dage
}
next-daily = Næste spil om { $hours } t. { $minutes } min.
daily-waiting = Dagens spil venter
today-done = Dagens spil er slut: { $outcome }
share-won = Vundet: { $misses } fejl, par { $par } ({ $over }){ $hints ->
    [0] {""}
   *[other] , { $hints } tip
}
share-lost = Tabt: { $misses } fejl, par { $par }{ $hints ->
    [0] {""}
   *[other] , { $hints } tip
}
share-legend = ● { $hits ->
    [one] 1 træffer
   *[other] { $hits } træffere
}  ○ { $misses ->
    [one] 1 uundgåelig fejl
   *[other] { $misses } uundgåelige fejl
}  ✕ { $blunders ->
    [one] 1 brøler
   *[other] { $blunders } brølere
}
link-won = Afsenderen vandt med { $misses } fejl, og par er { $par }. Kan du gøre det bedre?
link-lost = Afsenderen tabte efter { $misses } fejl, og par er { $par }. Kan du gøre det bedre?
link-challenge = En udfordring: samme åbning, samme vært
link-word = Nogen har valgt et ord til dig
link-list = { $game }, med { $words } ord

## Learning

learn-known = { $known } af { $words } lært
learn-state = { $state ->
    [known] lært
    [learning] i gang
   *[new] nyt
}
learn-returns = Dette ord kommer igen om lidt.
learn-done = { $words ->
    [one] Færdig: du klarede ordet. Nu er { $progress }.
   *[other] Færdig: du klarede alle { $words } ord. Nu er { $progress }.
}
learn-easy = Klaret med det samme: { $words }
learn-hard = Svære: { $words }
learn-more-today = { $words } ord venter i dag.
learn-come-back = { $days ->
    [one] Kom igen i morgen, den { $date }.
   *[other] Kom igen om { $days } dage, den { $date }.
}
learn-more-flags = Vil du øve nu, så tilføj --all eller --mistakes.

## A class

round = Runde { $round } af { $rounds }
voted = Stemmer: { $votes } af { $pupils }
class-won = Klassen vandt { $won } af { $rounds }.
pupil-won = Du vandt { $won } af { $rounds }.
pupil-done = Det var sidste runde. Du vandt { $won } af { $rounds } og ligger nu nummer { $place }.
pupil-closed = Rummet er lukket. Du vandt { $won } af { $rounds } og blev nummer { $place }.

## What cannot be done

fault-bad-name = Et navn skal have 1 til { $most } tegn.
fault-no-built-in-list = der er ingen indbygget liste på { $language }: angiv din egen fil, eller brug --lang { $codes }
fault-no-such-list = Den liste findes ikke. Vælg en anden.
fault-too-many-lists = Der er allerede gemt { $most } lister. Slet en først.
fault-no-categories = { $list } har ingen kategorier: udelad kategorien
fault-no-such-category = { $list } har ikke kategorien "{ $category }": vælg mellem { $known }
fault-no-such-length = { $list } har ingen ord med længden { $length }: vælg mellem { $known }
fault-only-phrases = { $list } har ingen ord med længden { $length }: der er kun vendinger, så udelad længden
fault-no-such-length-in = { $list } har ingen ord med længden { $length } i { $category }: vælg mellem { $known }
fault-only-phrases-in = { $list } har ingen ord med længden { $length } i { $category }: der er kun vendinger, så udelad længden
fault-nothing-due = Intet skal repeteres før den { $date }. Du kan stadig øve det hele.
fault-no-mistakes = Du har ikke lavet fejl i disse ord.
fault-no-such-game = Der er intet spil her.
fault-nothing-to-review = Analysen kommer, når et ondt spil er slut.
fault-no-such-turn = Vælg et træk fra 1 til { $turns }.
fault-damaged-deal = Det gemte spil er beskadiget.
fault-damaged-link = Linket er klippet over eller ændret. Bed om det igen, og kopiér det hele.
fault-newer-link = Linket er lavet med en nyere version. Genindlæs siden, og prøv igen.
fault-link-too-large = Det er for meget til et link, som kun kan rumme 1 MiB. Brug en kortere liste.
fault-not-a-word = Skriv et ord eller en vending med alfabetet for { $language }, eller vælg et andet sprog.
fault-not-progress = Filen indeholder ikke eksporterede fremskridt, eller den er beskadiget. Intet er ændret.
fault-game-not-for-rooms = I et rum kan man spille Ond, Gåde eller Klassisk.
fault-wrong-rounds = { $most ->
    [one] Denne liste rækker kun til 1 runde.
   *[other] Vælg fra 1 til { $most } runder til denne liste.
}
fault-too-few-openings = { $rounds ->
    [one] Listen er for lille til 1 ond runde: værten skal bruge flere hundrede ord af samme længde. Vælg Gåde eller Klassisk, eller en indbygget liste.
   *[other] Listen er for lille til { $rounds } forskellige onde runder: værten skal bruge flere hundrede ord af samme længde. Vælg Gåde eller Klassisk, færre runder eller en indbygget liste.
}
fault-too-many-rooms = Serveren har plads til { $most } rum. Slet et først.
fault-no-such-room = Det rum findes ikke.
fault-no-such-code = Intet rum har den kode. Spørg din lærer.
fault-room-closed = Rummet er lukket.
fault-room-locked = Læreren har lukket for flere deltagere.
fault-room-full = Rummet er fuldt: der er plads til { $most } elever.
fault-name-taken = En anden i rummet har det navn. Tilføj et forbogstav.
fault-removed = Læreren har fjernet dig fra rummet. Bed om at komme ind igen.
fault-no-seat = Der er intet spil til dig her: læreren har fjernet dig.
fault-seat-taken = Det token har allerede en plads i et andet rum.

not-saving = spillene bliver ikke gemt: { $cause }
saving-again = spillene bliver gemt igen
store-trouble = datafilen { $file }: { $cause }
store-newer = den er skrevet af en nyere version (format { $format }). Opgrader for at bruge den
store-damaged = den er beskadiget. Gendan den fra en sikkerhedskopi, eller flyt den for at begynde forfra
store-foreign = den tilhører et andet program. Flyt den, eller angiv HANGMAN_DATA_DIR
store-read-only = den er skrivebeskyttet. Tillad skrivning til den og dens mappe, eller angiv HANGMAN_DATA_DIR
store-disk-full = den ligger på en fuld disk. Frigør noget plads
store-held = den bruges af et andet program. Luk det program
store-unusable = den kan ikke bruges ({ $detail }). Sæt HANGMAN_DATA_DIR til en mappe, der kan skrives i
no-home-folder = der er ingen hjemmemappe. Sæt HANGMAN_DATA_DIR til en mappe til resultaterne
nothing-to-resume = intet spil er blevet afbrudt. Start et med `hangman`
nothing-to-retry = intet ondt spil er spillet færdigt. Start et med `hangman evil`
no-site = et link kræver webstedets adresse: angiv den med --site eller i HANGMAN_SITE
input-ended = inputtet sluttede, før spillet var slut

## The server

cannot-listen = kan ikke lytte på { $address }; vælg en anden adresse med --listen
serve-private = Kun denne computer kan spille. Til en klasse skal du tilføje --listen 0.0.0.0:{ $port }
serve-pupils = Eleverne går ind på { $url }
serve-ticket = Lærerens side, via et link der virker én gang: { $link }
serve-secret = Lærerens link, som skal holdes hemmeligt: { $link }
serve-stop = Ctrl-C stopper serveren. Intet går tabt.
few-connections = forbindelserne er ved at slippe op, da systemet kun tillader { $files } åbne filer. De inaktive lukkes; hæv grænsen med `ulimit -n`
server-failed = Det kunne serveren ikke klare. Årsagen står i dens terminal.
server-busy = Serveren har travlt. Prøv igen om lidt.
too-slow = Det tog for lang tid. Prøv igen.
too-many-players = Serveren kan ikke tage flere spillere i denne time. Prøv igen senere.
too-many-codes = Der er kommet for mange forkerte koder herfra. Scan QR-koden, eller vent et minut.
upload-too-large = En upload må højst fylde { $mebibytes } MiB. Angiv en større liste efter `hangman serve`.
no-token = Forespørgslen mangler spillerens token.
teacher-only = Dette er lærerens side. Åbn lærerens link, som serveren viste.
ticket-used = Det link er brugt. Åbn det nyeste, som serveren viste.
other-host = Serveren har et andet navn. Brug den adresse, den viste, eller start den med --public-url.
other-origin = Kun serverens egen side må bruge den.
no-such-page = Den side findes ikke.

## In lines. Scripts rely on the English labels, which never change.

line-ask-name = Hvad hedder du?
line-ask-letter = Gæt et bogstav:
line-ask-learner = Gæt et bogstav, eller skriv ordet:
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
    /state      vis igen, hvordan spillet står
    /help       vis dette igen
    /quit       stop; `hangman resume` fortsætter senere
line-resuming = Fortsætter efter: { $guesses }
line-par = Par: { $par }
line-progress = Mønster: { $outline }
line-guesses = Liv tilbage: { $lives }
line-words = Mulige ord: { $words }
line-miss = { $guess } er ikke med i det hemmelige ord
line-wrong-word = { $guess } er ikke det hemmelige ord
line-won =
    Tillykke, du har vundet
    Det hemmelige ord er: { $answer }
line-lost =
    Du har ikke flere liv. Du tabte
    Det hemmelige ord var: { $answer }
line-category = Kategori: { $category }
line-meaning = Betydning: { $meaning }
line-puzzle = Gåde: { $outline }
line-letters = Bogstaver: { $letters }
line-keys = Taster:    { $keys }
line-lives = Liv tilbage: { $lives }
line-points = Point: { $points }
line-answer = Svaret er: { $answer }
line-review = Analyse. { $opening }
line-why = Træk { $number }: { $why }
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
screen-not-saving = gemmer ikke
screen-dealing = Gør klar…
screen-type = Skriv et bogstav
screen-answer = Hele svaret: { $typed }
screen-missed = Fejl
screen-picture = Billede
screen-add-list = Tilføj liste
screen-file = Skriv stien til en ordliste, eller slip filen her, og tryk på Enter
screen-type-name = skriv dit navn
screen-legend = Søjler: ord tilbage; × fejl; + kostede en fejl; ▲ tabt her
screen-copy = Tryk på = for at kopiere linjerne.
screen-copied = Kopieret, hvis din terminal tillader det. Ellers markér linjerne.
screen-help =
    bogstav: gæt på det
    pile: vælg et bogstav, og tryk Enter
    klik: gæt et bogstav på skærmen
    /: gæt hele svaret
    !: tip; spillet får ingen placering
    #: skjul eller vis ord tilbage
    Esc: menu; spillet gemmes
pane-review = Analyse
pane-streak = Stime
pane-top-ten = Top 10
key-play = spil
key-open = åbn
key-change = skift
key-row = række
key-quit = afslut
key-remove = fjern
key-menu = menu
key-hint = tip
key-word = hele ordet
key-help = hjælp
key-count = ord tilbage
key-back = tilbage
key-guess = gæt
key-cancel = annuller
key-more = mere
key-copy = kopiér
key-retry = prøv igen
key-show = vis mig
key-move = træk
key-sign = gem navn
key-top-tens = top 10
key-onward = { $mode ->
    [daily] ondt spil
    [learn] næste ord
   *[other] spil igen
}

## The page. These have no plurals, and no argument but $name.

page-word = Ord
page-meaning = Betydning
page-state = Status
page-due = Repeteres
page-scores = Rekorder
page-own-list = Din egen liste
page-game = Spil
page-answer = Svar
page-histogram = Sejre i onde spil, efter fejl i forhold til par
page-you = Dig
page-misses = Fejl
page-par = Par
page-terms = Par er det højeste antal fejl, perfekt spil kan kræve. Et gæt koster en ekstra fejl, når det lader værten fremtvinge flere end før; det er en brøler. Alle andre fejl var uundgåelige. Værten undviger et ord ved at vælge et svar, der udelukker det.
page-lives = Liv
page-owning-up = Værten går til bekendelse…
page-moves = Træk
page-share = Del
page-any = alle
page-words = Ord
page-difficulty = Sværhedsgrad
page-scope = Øv
page-direction = Retning
page-find-word = find ordet
page-find-meaning = find betydningen
page-category = Kategori
page-length = Længde
page-own-name = Dansk
page-interface = Sidens sprog
page-neutral = Neutralt billede
page-teacher = Lærer
page-first-page = Gå til forsiden
page-again = Prøv igen
page-waiting = Venter på serveren. Intet går tabt.
page-no-answer = Serveren svarede ikke. Tjek forbindelsen, og prøv igen.
page-no-wasm = Denne browser kan ikke køre WebAssembly i en worker, og det kræver spillet. Prøv en anden browser.
page-download-failed = En del af spillet kunne ikke hentes. Tjek forbindelsen, og prøv igen.
page-failed = Spillet er gået ned. Genindlæs siden. ({ $name })
page-not-stored = Browseren gemmer ikke dine fremskridt: lageret er fuldt eller blokeret. Du kan spille videre og eksportere dem fra forsiden.
page-headline = Kan du slå en vært, der snyder?
page-in-progress = I gang
page-own-words = Dine egne ord
page-add-list = Tilføj en liste at lære eller spille med
page-word-for-friend = Et ord til en ven
page-name = Navn
page-play = Spil
page-learn = Begynd at lære
page-go-on = Fortsæt
page-see-result = Se dit resultat
page-options = Indstillinger
page-kept-here = Dine fremskridt gemmes i denne browser og ingen andre steder.
page-export = Eksportér fremskridt
page-import = Importér fremskridt
page-licences = Licenser
page-imported = Fremskridtene er tilføjet.
page-calendar = Tidligere dage
page-earlier = Forrige måned
page-later = Næste måned
page-only-today = Du kan spille alle dages spil, men kun dagens tæller.
page-against-par = Dine fejl i forhold til par, dag for dag
page-no-top-ten = Vind et spil uden tip for at starte en top 10.
page-points = Point
page-words-left = Ord tilbage
page-letters = Bogstaver
page-key = Tast { $name }
page-key-hit = { $name }, træffer
page-key-miss = { $name }, fejl
page-whole-answer = Hele svaret
page-guess = Gæt
page-hint = Tip
page-hint-costs = Et hint tager dagens spil ud af top ti. Tryk igen for at få et.
page-sitting = Denne omgang
page-answer-is = Svaret er { $name }
page-name-for-top-ten = Dit navn til top 10
page-save = Gem
page-to-list = Tilbage til listen
page-owns-up = Værten går til bekendelse
page-blunder = brøler
page-chart-legend = Søjlerne er dine fejl. Linjen er par: det samlede antal, værten kunne fremtvinge derfra. Den stiger ved hver brøler.
page-terms-heading = Hvad betyder de ord?
page-retry = Prøv igen herfra
page-show-me = Vis mig
page-copy = Kopiér
page-copied = Kopieret
page-not-copied = Markér teksten for at kopiere den
page-link = Link
page-copy-link = Kopiér linket
page-make-link = Lav et link
page-link-to-result = Link og QR-kode
page-link-to-challenge = Udfordr en ven med denne åbning
page-qr = QR-kode
page-no-qr = Linket er for langt til en QR-kode.
page-save-file = Gem som fil
page-no-address = Denne kopi af spillet har ingen adresse på nettet, så send det som en fil.
page-served-link = Linket virker kun, mens denne server kører, og kun på dens netværk. Til lektier skal listen lægges ind på websitet eller i hangman.html.
page-word-or-phrase = Ord eller vending
page-optional-hint = Et tip, hvis du vil
page-language = Sprog
page-paste = Indsæt ord eller celler fra et regneark
page-paste-example =
    der Hund, hund
    die Katze, kat
page-choose-file = Vælg en fil
page-formats = Tekst, CSV, Excel, ods, JSON, KVTML, Anki eller Quizlet
page-corrections = Sprog, tegnsæt og accenter
page-detected = automatisk
page-encoding = Tegnsæt
page-strict-accents = Accenter skal være rigtige
page-column = Kolonne { $name }
page-or-read = Den kan også læses sådan:
page-the-file = Filen
page-entries = Opslag
page-meaning-or-hint = Betydning eller tip
page-list-name = Listens navn
page-use-list = Brug denne liste
page-replace-list = Vil du erstatte listen { $name }?
page-delete-list = Slet listen
page-delete-list-question = Vil du slette listen { $name }?
page-share-list = Del med disse indstillinger
page-each-word = Ord for ord
page-no-meanings = Listen har ingen betydninger, så du lærer ud fra kategori og tomme felter.
page-type-code = Er du i en klasse? Skriv koden
page-join = Deltag
page-join-room = Deltag i rum { $name }
page-back-to-room = Tilbage til rum { $name }
page-go-on-as = Fortsæt som { $name }
page-your-name = Dit navn
page-somebody-else = Er du en anden? Dit navn
page-name-is-given = Du får tildelt et navn.
page-other-pupil = Giv videre til en anden elev
page-no-seat = Læreren har fjernet dig eller slettet rummet.
page-next-round = Næste runde
page-vote = Bogstavet med flest stemmer bliver klassens gæt.
page-vote-now = Tryk på et bogstav for at stemme.
page-voted-for = Du stemte på { $name }. Tryk på et andet bogstav for at skifte.
page-spread = Stemmerne: { $name }
page-last-vote = Sidste afstemning
page-wait-for-teacher = Læreren starter næste runde.
page-won = vundet
page-lost = tabt
page-cut-off = ikke færdig
page-play-with-class = Spil med en klasse
page-your-rooms = Dine rum
page-code = Kode
page-opened = Åbnet
page-open = Åbent
page-closed = Lukket
page-list = Liste
page-new-list = En ny liste
page-do-not-project = Her står svarene, så vis ikke siden på storskærm.
page-lesson = Lektion
page-self-paced = Hver i sit eget tempo
page-together = Sammen, på én tavle
page-rounds = Runder
page-ask-meaning = Betydningen er spørgsmålet
page-allow-hints = Tillad tip
page-no-gallows = Ingen galge
page-generate-names = Tildel navne automatisk
page-shuffle = Egen rækkefølge til hver elev
page-hide-board = Skjul stillingen
page-open-room = Åbn rummet
page-renew = Forny lærerens link
page-renew-question = Vil du lave et nyt link til læreren? Det gamle holder op med at virke.
page-renewed = Det nye link står i serverens terminal.
page-go-to = Gå ind på { $name }
page-address = Denne computers adresse
page-stop-joining = Luk for flere deltagere
page-close-room = Luk rummet
page-close-question = Vil du lukke rummet? Ingen kan spille videre, og svarene vises.
page-reopen = Åbn rummet igen
page-download = Hent CSV
page-delete-room = Slet rummet
page-delete-room-question = Vil du slette rummet med alle navne og resultater?
page-end-vote = Afslut afstemningen
page-leaderboard = Stilling
page-pupils = Elever
page-nobody = Ingen er kommet ind endnu.
page-finished = { $name } gennemført
page-rename = Omdøb { $name }
page-remove = Fjern { $name }
page-remove-question = Vil du fjerne { $name }? Enheden kan ikke deltage igen, før du lukker den ind.
page-removed = Fjernet
page-readmit = Luk { $name } ind igen
page-missed-most = Flest fejl
page-lost-by = Tabt
page-no-miss = Der var ingen fejl i nogen runde.

list-in-file = { $file }: { $what }

## A file that is refused

file-not-found = filen findes ikke; tjek navnet og mappen
file-folder = det er en mappe; angiv en fil i den
file-unreadable = filen kan ikke læses: { $cause }
list-too-large = den er større end grænsen på { $mib } MiB; del listen op
list-too-large-unpacked = udpakket er den større end grænsen på { $mib } MiB; del listen op
list-too-much-text = opslagene fylder tilsammen mere end grænsen på { $mib } MiB; del listen op
list-too-many-items = den har mere end de tilladte { $limit } opslag eller celler; del listen op, og slet celler, der ligger langt fra den
list-too-many-sheets = den har mere end de tilladte { $limit } ark; del listen op
list-too-deep = den er indlejret i mere end de tilladte { $limit } niveauer; gem den som en flad liste
list-too-many-signs = den bruger { $count } forskellige tegn, og et spil har højst taster til 64; sprog som kinesisk, japansk og koreansk kan spilles med latinske bogstaver og deres egen skrift som tip
list-too-many-accents = hvis accenterne skal være rigtige, får den { $count } bogstaver, og et spil har højst taster til 64
list-document = det er et dokument, fx Word eller PDF, som ikke kan læses som ordliste; indsæt teksten i en almindelig tekstfil
list-picture = det er et billede, som ikke kan læses som ordliste; skriv ordene i en almindelig tekstfil
list-binary = det er en binær fil eller UTF-16-tekst uden BOM; gem ordene som UTF-8-tekst, CSV eller xlsx
list-not-kvtml = det er XML eller HTML, men ikke KVTML; gem ordene som tekst, CSV eller xlsx
list-not-a-workbook = det er et arkiv, ikke et regneark; gem det som tekst, CSV eller xlsx
list-damaged-workbook = regnearket er beskadiget eller har en adgangskode ({ $cause }); gem det igen
list-damaged-json = JSON-filen er beskadiget: { $cause }; ret den dér
list-damaged-xml = XML-filen er beskadiget ({ $cause }); gem den igen
list-bloated-xml = den erklærer entiteter eller har langt flere typografier eller attributter, end en liste behøver; gem ordene som tekst eller CSV
list-unclosed-quotes = for mange anførselstegn bliver aldrig lukket; ret dem
list-no-words = der er ingen ord i den; skriv ét ord eller én vending pr. linje
list-no-meanings = listen har ingen betydninger at spørge om
list-nothing-plays = { $first }, og ingen andre opslag kan spilles
list-no-such-sheet = arket { $name } findes ikke; vælg mellem { $sheets }
list-empty-column = ordet skulle stå i kolonne { $column }, men den er tom; tæl kolonnerne fra venstre

## An option that is refused

list-unknown-option = indstillingen { $name } findes ikke
list-unknown-language = vælg mellem { $known }, eller udelad sproget for at tage bogstaverne fra en fil
list-unknown-encoding = ukendt tegnsæt; prøv utf-8, utf-16, windows-1252, iso-8859-7 eller macintosh
list-unknown-role = angiv kolonnerne fra venstre som text, category, hint, mark eller skip, eller skriv categories, rows, words eller lines
list-no-text-column = angiv mindst én kolonne som text
list-empty-separator = et skilletegn må ikke være tomt

## Notes

list-in-sheet = ark { $sheet }: { $note }
list-read-as = { $reading }
list-title = linje { $line } ({ $text }) læses som en titel
list-header = linje { $line } ({ $text }) læses som kolonnenavne
list-unused-columns = { $count ->
    [one] kolonne { $columns } bruges ikke
   *[other] kolonnerne { $columns } bruges ikke
}
list-long-rows = { $count ->
    [one] nogle rækker har flere celler, end der er kolonnenavne, og kolonne { $columns } bruges ikke
   *[other] nogle rækker har flere celler, end der er kolonnenavne, og kolonnerne { $columns } bruges ikke
}
list-guessed-encoding = tegnsættet ser ud til at være { $encoding }
list-stated-language = sproget er { $language } ifølge filen
list-guessed-language = sproget er { $language } at dømme efter bogstaverne
list-derived-alphabet = alfabetet er udledt af listen ({ $letters })
list-stated-length = linje 1 angiver ordenes længde, { $length }
list-stated-count = tallet på linje 1, { $count }, er ikke længden på de fleste ord, så det opfattes som et antal og ignoreres
list-only-stems = kun stammerne læses, uden de endelser, som deres flag tillader
list-hidden-sheet = arket { $sheet } læses ikke, da det er skjult
list-aside-sheet = arket { $sheet } læses ikke, da det ser ud til at handle om selve regnearket
list-no-sheets = filen har ingen ark, så det hele læses
list-uncalculated = nogle formler har intet gemt resultat; åbn filen, og gem den igen
list-tally = { $what ->
    [comments] kommentarlinjer ignoreret
    [headings] overskrifter læst som kategorier
    [bullets] numre eller punkttegn fjernet
    [repeated-headers] gentagne kolonnenavne ignoreret
    [filled-down] kategorier taget fra rækken ovenover
    [marks] ord med markeringer, der ikke skal gættes
    [masked] tip, hvor svaret er skjult
    [cut] lange tip eller kategorier forkortet
    [markup] noter, hvor formateringen er fjernet
    [ignored-keys] nøgler uden ordliste ignoreret
    [unhinted] rækker uden hint
   *[tidied] tekster renset (løse accenter, sære mellemrum eller usynlige tegn)
}: { $count ->
    [1] 1, på linje { $line }
   *[other] { $count }, fra linje { $line }
}

## Lines that are left out

list-skipped = linje { $line } i arket { $sheet } ({ $text }): { $reason }
list-skipped-line = linje { $line } ({ $text }): { $reason }
list-because = { $reason }
list-foreign-letter = { $script ->
    [latin] { $letter } er et latinsk bogstav og findes ikke i alfabetet for { $language }
    [greek] { $letter } er et græsk bogstav og findes ikke i alfabetet for { $language }
    [cyrillic] { $letter } er et kyrillisk bogstav og findes ikke i alfabetet for { $language }
   *[other] { $letter } er et bogstav fra en anden skrift og findes ikke i alfabetet for { $language }
}
list-too-long = den er længere end grænsen på { $limit } tegn
list-control-character = den indeholder et kontroltegn
list-undecodable = den indeholder et tegn, som et forkert tegnsæt har ødelagt
list-capitalised = den begynder med stort
list-unwinnable = der er ingen bogstaver i den
list-not-of-length = { $length ->
    [one] det er ikke et ord på ét bogstav
   *[other] det er ikke et ord på { $length } bogstaver
}
list-no-text = pladsen til ordet er tom
list-empty-heading = det er en overskrift uden noget under
list-missing-quote = der mangler et afsluttende anførselstegn
list-not-a-puzzle = den har ikke formen "Kategori" "Ord eller vending", hver i anførselstegn
list-not-a-string = det er ikke en tekststreng

## Ways to read a file

list-whole-lines = hver linje er ét opslag
list-split-at = { $separator ->
    [tab] hver linje deles ved tabulatorer
    [space] hver linje deles ved mellemrum
    [spaces] hver linje deles ved brede mellemrum
    [dash] hver linje deles ved tankestreg eller =
    [brackets] det, der står i parentes, er tippet
   *[other] hver linje deles ved ”{ $separator }”
}
list-cards-split-at = ”{ $cards }” står mellem kortene, og ”{ $separator }” mellem et ord og dets tip
list-lines-of-a-card = ordet står på én linje og tippet på den næste
list-first-row-is-a-header = øverst i filen står en titel eller kolonnenavne
list-every-row-is-read = første række er også et opslag
list-lone-cells-are-entries = en række med én celle er et ord uden tip
list-lone-cells-are-headings = en række med én celle er navnet på en kategori
list-lone-cells-are-hints = en række med én celle fortsætter tippet ovenover
list-words = hver celle er et ord
list-category-columns = hver kolonne er en kategori med navnet øverst
list-category-rows = hver række eller hvert afsnit er en kategori med navnet først
list-side-by-side = kolonnerne { $columns } læses som ord
list-word = kolonne { $word } læses som ordet
list-word-and-hint = kolonne { $word } læses som ordet, kolonne { $hint } som tippet
list-word-and-category = kolonne { $word } læses som ordet, kolonne { $category } som kategorien
list-word-category-and-hint = kolonne { $word } læses som ordet, kolonne { $category } som kategorien, kolonne { $hint } som tippet

## On a page

list-summary = { $entries ->
    [one] Ét opslag
   *[other] { $entries } opslag
}{ $categories ->
    [0] {""}
    [one] {" "}i én kategori
   *[other] {" "}i { $categories } kategorier
}, læst som { $format } med alfabetet for { $language }.{ $skipped ->
    [0] {""}
    [one] {" "}Én linje er udeladt.
   *[other] {" "}{ $skipped } linjer er udeladt.
}
list-doubt-on-a-page = filen kan læses på flere måder; lige nu sådan: { $chosen }
list-role = { $role ->
    [text] Ord
    [another-text] Flere ord
    [hint] Tip
    [category] Kategori
    [mark] Køn eller kendeord
   *[skip] Bruges ikke
}

## In a terminal

list-advised = { $what }; { $advice }
list-advice-language = brug --lang til at angive et andet sprog
list-advice-encoding = ser bogstaverne forkerte ud, så brug --encoding
list-advice-separator = skriv ét opslag pr. linje, eller del linjerne med --separator
list-advice-sheet = vælg med --sheet
list-advice-capitalised = udelad --skip-capitalised
list-doubt = { $chosen }; brug { $args }, hvis det i stedet er sådan: { $other }
list-more-notes = der er flere noter; kør hangman check for at se dem
list-first-skipped = { $more ->
    [0] udeladt: { $first }; kør hangman check for at se mere
   *[other] udeladt: { $first }, og { $more } til; kør hangman check for at se dem
}
list-report =
    Liste:      { $name }
    Format:     { $format }
    Tegnsæt:    { $encoding }
    Sprog:      { $language } ({ $code })
    Bogstaver:  { $letters }
    Opslag:     { $entries }
    Tip:        { $hints }
list-report-categories = Kategorier: { $count }
list-report-lengths = Længder:    { $count }
list-report-length = { $letters ->
    [one] { $letters } bogstav: { $count }
   *[other] { $letters } bogstaver: { $count }
}
list-report-duplicates = Dubletter:  { $count }
list-report-more = og { $count } til
list-report-skipped = Udeladt:    { $count }
list-report-note = Bemærk: { $note }
list-report-alternative = Eller: { $reading }, med { $args }
