### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## A game

refusal-no-hints = I dette rum spilles der uden tip
refusal-vote-over = Det kom for sent: spillet er gået videre
refusal-no-votes = Ingen har stemt endnu

## A class

round = Runde { $round } af { $rounds }
voted = Stemmer: { $votes } af { $pupils }
class-won = { $rounds ->
    [0] Ingen runde blev spillet færdig.
   *[other] Klassen vandt { $won } af { $rounds }.
}
finished = Færdige: { $finished } af { $pupils }
teams-rules = Et rigtigt bogstav giver 1. At gøre ordet færdigt giver { $points }.
teams-beat-host = Sammen slog I værten { $won }–{ $lost }.
teams-lost-to-host = Værten slog jer begge { $lost }–{ $won }.
teams-drew-with-host = Sammen spillede I uafgjort mod værten, { $won }–{ $lost }.
pupil-won = Du vandt { $won } af { $rounds }.
pupil-points = Dine point: { $points }.
pupil-place = Du er nu nummer { $place }.
pupil-finished = Du sluttede som nummer { $place }.
scoring-words = Et løst ord giver { $points }, minus 1 for hver fejl, og hvert hint halverer det. Intet andet tæller.
scoring-votes = Hvert af svarets bogstaver, som du stemmer på, giver 1, én gang. En forkert stemme koster intet.

## What cannot be done

fault-game-not-for-rooms = I et rum kan man spille Ond, Gåde eller Klassisk.
fault-wrong-rounds = { $most ->
    [one] Med disse valg er der kun 1 ord, så der kan kun være 1 runde.
   *[other] Vælg fra 1 til { $most } runder til denne liste.
}
fault-too-few-openings = { $rounds ->
    [one] Listen er for lille til 1 ond runde: værten skal bruge flere hundrede ord af samme længde. Vælg Gåde eller Klassisk, eller en indbygget liste.
   *[other] Listen er for lille til { $rounds } forskellige onde runder: værten skal bruge flere hundrede ord af samme længde. Vælg Gåde eller Klassisk, færre runder eller en indbygget liste.
}
fault-not-started = Læreren har ikke startet spillet endnu.
fault-none-of-the-words = Ingen af de valgte ord er i denne del af listen.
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

## The page. These have no plurals, and no argument but $name.

page-teacher = Lærer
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
page-play-with-class = Spil med en klasse
page-your-rooms = Dine rum i dag
page-open = Åbent
page-closed = Lukket
page-list = Liste
page-self-paced = Hver i sit eget tempo
page-together = Sammen, ved afstemning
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
page-reopen = Åbn rummet igen
page-download = Hent CSV
page-delete-room = Slet rummet
page-delete-room-question = Vil du slette rummet med alle navne og resultater?
page-end-vote = Afslut afstemningen
page-pupils = Elever
page-nobody = Ingen er kommet ind endnu.
page-finished = { $name } gennemført
page-rename = Omdøb { $name }
page-remove = Fjern { $name }
page-remove-question = Vil du fjerne { $name }? Enheden kan ikke deltage igen, før du lukker den ind.
page-removed = Fjernet
page-readmit = Luk { $name } ind igen
page-lost-by = Tabt af { $name }
page-no-miss = Ikke én fejl. Der er intet at gennemgå.
page-all-typed = Alle forkerte svar (ikke til projektoren)
page-show-spellings = Vis stavefejlene
page-no-word = Spillet sluttede, før noget ord lå fast, så der er ingen at gennemgå.
page-game-over = Spillet er slut
page-host-locked = Døren er lukket. Kun de, der er inde, spiller med.
page-next-game-soon = Det forrige spil er slut. Bliv her, så er du med i det næste.
page-back-to-match = Tilbage til kampen
page-rooms-need-link = Til et spil på telefoner skal du åbne lærerens link, som programmet har skrevet ud.
page-earlier-rooms = Dine tidligere rum
page-plan-words = 1. Hvilke ord?
page-plan-kind = 2. Hvordan spiller klassen?
page-plan-game = 3. Hvilket spil?
page-self-paced-pitch = Et kapløb på telefoner, med sejrsskammel.
page-together-pitch = Én tavle. Telefonerne stemmer om hvert bogstav.
page-two-teams = To hold
page-two-teams-pitch = Kun en projektor. De råber op, du taster.
page-phones-need-program = Til et spil på telefoner skal du starte programmet hangman på din computer og vælge Undervis. Det åbner lærerens side.
page-only-hard-words = Kun ordene, der skal gennemgås ({ $name })
page-start-game = Start spillet
page-another-game = Et nyt spil
page-next-game = Tag eleverne med
page-leave = Tilbage til lektionens valg
page-full-screen = Fuld skærm
page-new-name = Det nye navn
page-yes-do = OK
page-no-keep = Annuller
page-manage-room = Elever og rum
page-host-welcomes = Kom ind, kom ind. Lad os se, hvad I kan.
page-host-applauds = Godt spillet, alle sammen.
page-host-asks-name = Og hvem er så du?
page-still-to-vote = Mangler at stemme
page-review-round = Gennemgå runden
page-end-game = Afslut spillet
page-end-game-question = Nogle runder er ikke færdige. Vil du afslutte spillet alligevel?
page-reopen-question = Klassen har set svar på denne skærm og kan nu score med dem. Vil du åbne alligevel?
page-show-podium = Vis sejrsskamlen
page-podium = Sejrsskamlen
page-go-over = Ord at gennemgå
page-miss-count = Fejl: { $name }
page-point-count = Point: { $name }
page-download-game = CSV for spil { $name }
page-you-are-in = Du er med, { $name }!
page-wait-for-start = Find dit navn på storskærmen. Læreren starter spillet.
page-game-ended = Læreren har afsluttet spillet
page-stay-for-next = Bliv her. Kommer der et nyt spil, er du med.
page-wait-to-return = Hvis læreren lukker dig ind igen, kommer dit spil tilbage her.
page-first-team = Ugler
page-second-team = Ulve
page-your-turn = Jeres tur
page-got-it = Gættet!
page-typing-help = Tast et bogstav, eller / for hele svaret. Tilbage-tasten fortryder.
page-undo-step = Fortryd
page-pass-turn = Pas
page-show-winner = Vis vinderen
page-team-wins = Vinderne: { $name }
page-teams-draw = Uafgjort!
page-rematch = Revanche
