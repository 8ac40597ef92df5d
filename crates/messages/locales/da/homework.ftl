### The teachers' page, homework and its marks. A `page-` message has no plural, and no argument but $name.

## The door

page-door = Til lærere
page-door-lead = Dine egne ord som lektier eller i timen. Ingen behøver en konto.
page-door-lists = Dine lister
page-door-add = Tilføj en liste
page-door-add-how = Skriv eller indsæt ordene med deres betydning, eller vælg en Word- eller Excel-fil.
page-door-homework = Giv lektier for
page-door-homework-how = Send øvelse eller en prøve som link, eller læg det i Moodle. Du får hver elevs resultat og fejl.
page-door-lesson = Spil i timen
page-door-lesson-how = To hold skiftes ved samme tavle. Du skal kun bruge en projektor.
page-door-no-server = Dine lister og resultater bliver i denne browser. Til en time på elevernes egne enheder skal du åbne programmet hangman på din computer.
page-mark-books = Klasser og resultater
page-class-why = Indsæt klassens navne én gang, så viser oversigten, hvem der ikke har afleveret.
page-class-add = Tilføj en klasse
page-class-edit = Rediger klassen
page-class-name = Klassens navn
page-class-pupils = Elever, én på hver linje
page-class-private = Navnene bliver hos dig. De er ikke med i noget link.
page-class-next = Elever: { $name }. Vælg en liste under “Til lærere” for at give dem lektier for.
page-class-delete = Slet klassen
page-class-delete-question = Slet navnene i { $name }? Lektier og resultater bliver under “Ingen klasse”.
page-no-class = Ingen klasse

## Setting homework

page-homework-kind = Lektie
page-homework-practice = Øvelse
page-homework-practice-is = Hvert ord kommer igen, til det sidder fast.
page-homework-test = Prøve
page-homework-test-is = Hvert ord én gang, uden hjælp og med resultat.
page-homework-units = Emner
page-homework-turned = Vis ordet, og spørg om betydningen
page-homework-all = Ord: { $name }, hele listen.
page-homework-some = Ord: { $name }.
page-homework-single = Vælg enkelte ord
page-homework-range = Hold Skift nede for at vælge alle ord frem til det, du trykker på.
page-homework-name = Navn
page-homework-class = Klasse
page-homework-due = Afleveres
page-homework-set = Giv lektien for
page-homework-words = Ord: { $name }
page-homework-change = Ret eller slet lektien
page-homework-delete = Slet lektien
page-homework-delete-question = Slet { $name } med alle resultater? Koder til den kan så ikke længere læses.
page-due-on = til { $name }
page-send-game = Send spillet
page-who-are-you = Hvem er du?
page-homework-by-link = Send et link
page-homework-by-platform = Brug skolens platform
page-homework-by-file = Send en fil
page-homework-save-package = Gem til Moodle og andre platforme
page-homework-platform-practice = Upload zip-filen uåbnet som en “SCORM-pakke”. Platformen gemmer hver elevs fremskridt, og resultatet er den andel af ordene, eleven kan.
page-homework-platform-test = Upload zip-filen uåbnet som en “SCORM-pakke”. Platformen får resultatet og alle svar. Skal det første resultat gælde i Moodle, så sæt “Attempts grading” til “First attempt”.
page-homework-too-many = En platform kan gemme fremskridt for { $name } ord. Vælg færre emner.
page-homework-needs-site = Til dette skal listen lægges ind på spillets website eller i hangman.html.

## Handing in

page-hand-in-name = Dit navn, som din lærer kender det
page-hand-in-other-name = En anden: dit navn, som din lærer kender det
page-i-am = Jeg er { $name }
page-homework-start = Start
page-whole-list = Hele listen
page-test-binding = Denne prøve er for { $name }. Gør den færdig, eller afslut den, for at komme videre. En anden kan spille via Indstillinger.
page-end-test = Afslut prøven nu
page-end-test-question = De ord, du ikke har svaret på, tæller som forkerte.
page-hand-in = Aflever
page-hand-in-code = Din kode
page-hand-in-copy = Kopiér koden
page-hand-in-how = Spillet sender ikke selv noget. Indsæt det hele i en besked til din lærer i Teams, Classroom eller en mail. Det indeholder dine svar under navnet { $name }.
page-platform-sent = Sendt til skolens platform for { $name }.
page-platform-first-stands = Du har afleveret prøven før, og det resultat gælder.
page-platform-not-counted = Det her var ekstra arbejde, så det bliver ikke afleveret.
page-platform-fixed = Lister kan ikke ændres på skolens platform.
page-platform-failed = Dit resultat er ikke nået frem til skolens platform. Åbn siden igen i denne browser, når du er online, eller aflever det med en kode.
page-hand-in-if-lost = Hvis dit resultat ikke dukker op, så aflever en kode
page-homework-on-paper = På papir
page-print = Udskriv
page-print-words = Ordliste
page-print-key = Facit
page-print-what = Du får ordlisten, en prøve og facit på hver sin side.

## Results

page-results-paste = Indsæt elevernes koder. En hel chat eller mail er fint.
page-results-read = Læs koderne
page-results-files = Vælg eller slip filer
page-results-forged = En ihærdig elev kan forfalske en kode, så det egner sig til lektier og ikke til eksamen.
page-mark-book = Oversigt
page-mark-book-legend = Et resultat tæller de ord, der var rigtige, første gang der blev spurgt. En streg betyder, at intet er afleveret.
page-homework-so-far = Lektier indtil nu
page-not-handed-in = Ikke afleveret: { $name }
page-copy-names = Kopiér navnene
page-no-mark = Ikke afleveret
page-late = for sent
page-names-unknown = Sæt elever på disse navne
page-names-matched = Navne, der er på plads
page-who-is = Hvem er “{ $name }”?
page-not-on-register = Ikke i denne klasse
page-unmatched = ikke på plads
page-match-first = Sæt elever på de ukendte navne for at se, hvem der ikke har afleveret.
page-homework-again = Giv den for igen eller til en anden klasse
page-results-grid = Resultatskema
page-results-pupil = Elev
page-results-mark = Rigtige
page-results-date = Dato
page-results-try = forsøg { $name }
page-results-turned = { $name } (betydninger)
page-results-known = kan { $name }
page-results-right = Rigtigt
page-results-blank = Kunne det ikke
page-results-legend = Et flueben betyder rigtigt i første forsøg uden hjælp. Ellers ser du, hvad der blev skrevet, eller “?”, hvis der ikke var noget forkert svar.
page-results-csv = Gem til Excel (CSV)
page-results-kept-here = Kun denne browser kan vise resultaterne. Hvis den kan finde på at slette dem, gemmes der også en fil, når du giver lektier for eller indlæser koder. Den åbnes med “Importér fremskridt”.
page-results-delete = Slet alle resultater
page-results-delete-question = Slet alle resultater for { $name }? Lektierne bliver.
page-results-delete-one = Slet dette resultat for { $name }
page-results-delete-one-question = Slet dette resultat for { $name }?
page-results-hardest = De sværeste ord
page-results-hardest-name = { $name } (sværeste ord)
page-results-missed-by = Fejl hos
page-results-typed = Forkerte svar
page-results-next-homework = Giv dem for som næste lektie
page-results-next-lesson = Spil dem i timen

## What cannot be done

fault-too-many-hand-ins = En lektie har ikke plads til så mange resultater. Gem dem til Excel, og slet dem.
fault-test-under-way = Gør først din prøve færdig, eller afslut den.
fault-test-left-open = { $name } er midt i en prøve i denne liste, så den skal blive.
fault-no-such-homework = Lektien er ikke her. Den kan være slettet eller givet for i en anden browser.
fault-no-words-chosen = Vælg mindst ét ord.
fault-words-gone = Listen har ikke længere nogen af lektiens ord.
fault-too-many-words = En lektie kan have op til { $most } ord. Vælg nogle emner eller enkelte ord.
fault-needs-meaning = “{ $word }” har ingen betydning at spørge med. Tilføj en i listen, eller udelad ordet.
fault-needs-name = Giv lektien et navn på op til { $most } tegn.
fault-bad-pupil = Linje { $line } er ikke et navn på op til { $most } tegn. Skriv hver elev på sin egen linje.
fault-pupil-twice = To elever hedder { $name }. Tilføj et forbogstav, så du kan kende forskel.
fault-too-many = Der er højst plads til { $most } af dem.

## What a link to a test says

link-practice = Øvelse
link-practice-pitch = Hvert ord kommer igen, til det sidder fast.
link-test = Prøve
link-test-pitch = Du får hvert ord én gang, uden hjælp. Til sidst får du dit resultat.
link-due = Afleveres { $date }.
codes-read = { $repeated ->
    [0] Nye resultater: { $added }.
   *[other] Nye resultater: { $added }. Var her i forvejen: { $repeated }.
}
codes-none = Der er ingen kode i teksten. En kode begynder med HM2- eller HM1-.
codes-none-in-file = Der blev ikke fundet nogen kode i { $file }. Kun tekstfiler på op til 20 MB læses: åbn andre filer, og indsæt teksten.
code-line = Linje { $line }
code-damaged = “{ $code }…” er klippet af eller ændret. Bed om den igen.
code-newer = “{ $code }…” er lavet af en nyere udgave. Genindlæs siden, og prøv igen.
code-for-other = { $pupil } har lavet “{ $homework }”, som ikke er blandt dine lektier her.
sender-clue = Sendte en kode til “{ $homework }”, der begynder med { $start }
sheet-unmatched = { $name } (ikke på plads)
sheet-pupil = Elev
sheet-homework = { $name } (ud af { $words })
sheet-mark = { $right } af { $words }
sheet-later-try = { $right } af { $words } i forsøg { $number }
sheet-late = For sent
sheet-missing = Ikke afleveret
sheet-date = Dato
sheet-try = Forsøg
sheet-right = Rigtige
sheet-out-of = Ud af
sheet-typed = Forkerte svar
