### The teachers' door, homework, and its results. None has a plural, or any argument but $name.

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

## Setting homework

page-homework-kind = Lektie
page-homework-practice = Øvelse
page-homework-practice-is = Hvert ord kommer igen, til det sidder fast.
page-homework-test = Prøve
page-homework-test-is = Hvert ord én gang, uden hjælp og med resultat.
page-homework-game = Et spil
page-homework-game-is = For sjov. Du får intet tilbage.
page-homework-units = Emner
page-homework-turned = Vis ordet, og spørg om betydningen
page-homework-all = Ord: { $name }, hele listen.
page-homework-some = Ord: { $name }. De andre emner sendes ikke med.
page-homework-by-link = Send et link
page-homework-by-platform = Brug skolens platform
page-homework-by-file = Send en fil
page-homework-save-package = Gem til Moodle og andre platforme
page-homework-platform-practice = Upload zip-filen uåbnet som en “SCORM-pakke”. Platformen gemmer hver elevs fremskridt, og resultatet er den andel af ordene, eleven kan.
page-homework-platform-test = Upload zip-filen uåbnet som en “SCORM-pakke”. Platformen får resultatet og alle svar. Skal det første resultat gælde i Moodle, så sæt “Attempts grading” til “First attempt”.
page-homework-too-many = En platform kan gemme fremskridt for { $name } ord. Vælg færre emner.
page-homework-needs-site = Til dette skal listen lægges ind på spillets website eller i hangman.html.
page-homework-comes-back = Med et link eller en fil får eleverne til sidst en kode, som de sender til dig. Indsæt koderne her:

## Handing in

page-hand-in-heading = Til din lærer
page-hand-in-name = Dit navn, som din lærer kender det
page-hand-in = Aflever
page-hand-in-code = Din kode
page-hand-in-copy = Kopiér koden
page-hand-in-how = Der er ikke sendt noget endnu. Indsæt koden i en besked til din lærer i Teams, Classroom eller en mail. Den indeholder dit navn og dine svar.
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

page-results = Resultater
page-results-paste = Indsæt elevernes koder. En hel chat eller mail er fint.
page-results-read = Læs koderne
page-results-files = Vælg eller slip filer
page-results-forged = En ihærdig elev kan forfalske en kode, så det egner sig til lektier og ikke til eksamen.
page-results-added = Nye resultater: { $name }.
page-results-repeated = Var her i forvejen: { $name }.
page-results-none = Der er ingen kode i teksten. En kode begynder med HM1-.
page-results-none-in-file = Der blev ikke fundet nogen kode i { $name }. Kun tekstfiler på op til 20 MB læses: åbn andre filer, og indsæt teksten.
page-results-line = Linje { $name }
page-results-damaged = “{ $name }” er klippet af eller ændret. Bed om den igen.
page-results-newer = “{ $name }” er lavet af en nyere udgave. Genindlæs siden, og prøv igen.
page-results-other-list = koden hører til en anden liste, “{ $name }”.
page-results-grid = Resultatskema
page-results-pupils = Elever: { $name }
page-results-all-units = Alle emner
page-results-pupil = Elev
page-results-mark = Rigtige
page-results-out-of = Ud af
page-results-date = Dato
page-results-try-number = Forsøg
page-results-try = forsøg { $name }
page-results-turned = { $name } (betydninger)
page-results-known = kan { $name }
page-results-right = Rigtigt
page-results-blank = Kunne det ikke
page-results-legend = Et flueben betyder rigtigt i første forsøg uden hjælp. Ellers ser du, hvad der blev skrevet, eller “?”, hvis der ikke var noget forkert svar.
page-results-csv = Gem til Excel (CSV)
page-results-kept-here = Kun denne browser kan vise resultaterne. Hvis den kan finde på at slette dem, gemmes der også en fil, når du indlæser koder. Den åbnes med “Importér fremskridt”.
page-results-delete = Slet alle resultater
page-results-delete-question = Slet alle resultater for { $name }? Listen bliver.
page-results-delete-one = Slet dette resultat for { $name }
page-results-delete-one-question = Slet dette resultat for { $name }?
page-results-hardest = De sværeste ord
page-results-hardest-name = { $name } (sværeste ord)
page-results-word = Ord
page-results-missed-by = Fejl hos
page-results-typed = Forkerte svar
page-results-next-homework = Giv dem for som næste lektie
page-results-next-lesson = Spil dem i timen

## What cannot be done

fault-too-many-hand-ins = Listen har ikke plads til flere resultater. Gem dem til Excel, og slet dem.

## What a link to a test says

link-test = Prøve
link-test-pitch = Du får hvert ord én gang, uden hjælp. Til sidst får du dit resultat.
page-hand-in-again = Skal du bruge din kode igen?
