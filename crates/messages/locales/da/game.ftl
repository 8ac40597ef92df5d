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
    [hard] Perfekt snyd, og to liv færre
    [flawless] Perfekt snyd, og ikke et liv tilovers
   *[normal] Perfekt snyd: vind ca. 1 af 3 spil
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
range = { $first } til { $last }
built-in-list = indbygget, { $language }
today = i dag
list = Liste
points = Point
to-par = Mod par
won = vundet
lost = tabt
date-column = Dato
result-column = Resultat
score-column = Score
guesses-column = Gæt
resume = Fortsæt
scores-pitch = Top 10 og din statistik
own-list-pitch = Lær eller spil med ordene i en fil

## A game

heading-evil = Ond, { $level }
heading-daily = Dagens spil { $date }
heading-practice = { $game }, træning
premise = { $mode ->
    [puzzle] Hvert ciffer er telefontasten for et skjult bogstav.
    [classic] Gæt ordet ét bogstav ad gangen.
    [learn] Skriv ordet, eller gæt bogstaverne.
   *[evil] Værten har endnu intet ord og undviger dine gæt. Par er det højeste antal fejl, perfekt spil kan kræve.
}
premise-points = En fejl koster 15 point.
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
hint-warning = Med et hint kan dette spil ikke komme i top ti. Bed om det igen for at få et.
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
refusal-game-over = Spillet er slut
refusal-played-elsewhere = Gættet talte ikke: spillet er gået videre i et andet vindue. Sådan står det nu

## The review

review-opening = Værten begyndte med { $words } ord.
review-move = Træk
review-guess = Gæt
review-outline = Mønster
review-words = Ord
review-gave-away = Kostede
review-better = Bedre
review-hit = { $guess } træffer
review-miss = { $guess } fejl
step = Træk { $number }: { $turn }; { $words } ord tilbage.
step-gave-away = Det kostede { $misses } fejl ekstra.
step-better = { $letter } havde været bedre.
verdict-won = { $misses ->
    [0] Så vidt vides kostede ingen af dine gæt en ekstra fejl.
   *[other] Dine gæt kostede { $misses } fejl ekstra.
}
verdict-never = Med så få liv kunne spillet aldrig vindes mod en perfekt vært.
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

## The page. These have no plurals, and no argument but $name.

page-scores = Rekorder
page-own-list = Din egen liste
page-game = Spil
page-answer = Svar
page-histogram = Sejre i onde spil, efter fejl i forhold til par
page-you = Dig
page-par = Par
page-lives = Liv
page-owning-up = Værten går til bekendelse…
page-moves = Træk
page-share = Del
page-any = alle
page-words = Ord
page-difficulty = Sværhedsgrad
page-length = Længde
page-own-name = Dansk
page-interface = Sidens sprog
page-first-page = Gå til forsiden
page-again = Prøv igen
page-waiting = Venter på serveren. Intet går tabt.
page-no-answer = Serveren svarede ikke. Tjek forbindelsen, og prøv igen.
page-headline = Kan du slå en vært, der snyder?
page-in-progress = I gang
page-own-words = Dine egne ord
page-add-list = Tilføj en liste at lære eller spille med
page-word-for-friend = Et ord til en ven
page-play = Spil
page-go-on = Fortsæt
page-see-result = Se dit resultat
page-licences = Licenser
page-calendar = Tidligere dage
page-earlier = Forrige måned
page-later = Næste måned
page-only-today = Du kan spille alle dages spil, men kun dagens tæller.
page-against-par = Dine fejl i forhold til par, dag for dag
page-no-top-ten = Vind et spil uden tip for at starte en top 10.
page-points = Point
page-words-left = Ord tilbage
page-word-left = Ord tilbage
page-letters = Bogstaver
page-key = Tast { $name }
page-key-hit = { $name }, træffer
page-key-miss = { $name }, fejl
page-whole-answer = Hele svaret
page-guess = Gæt
page-hint = Tip
page-answer-is = Svaret er { $name }
page-name-for-top-ten = Dit navn til top 10
page-save = Gem
page-owns-up = Værten går til bekendelse
page-terms-heading = Hvad betyder de ord?
page-retry = Prøv igen herfra
page-show-me = Vis mig
page-category = Kategori
