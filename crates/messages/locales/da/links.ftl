### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## Scores, days and links

link-won = Afsenderen vandt med { $misses } fejl, og par er { $par }. Kan du gøre det bedre?
link-lost = Afsenderen tabte efter { $misses } fejl, og par er { $par }. Kan du gøre det bedre?
link-challenge = En udfordring: samme åbning, samme vært
link-word = Nogen har valgt et ord til dig
link-list = { $game }, med { $words } ord

## What cannot be done

fault-damaged-link = Linket er klippet over eller ændret. Bed om det igen, og kopiér det hele.
fault-newer-link = Linket er lavet med en nyere version. Genindlæs siden, og prøv igen.
fault-link-too-large = Det er for meget til et link, som kun kan rumme 1 MiB. Brug en kortere liste.
fault-not-a-word = Skriv et ord eller en vending med alfabetet for { $language }, eller vælg et andet sprog.
no-site = et link kræver webstedets adresse: angiv den med --site eller i HANGMAN_SITE

## The page. These have no plurals, and no argument but $name.

page-no-wasm = Denne browser kan ikke køre WebAssembly i en worker, og det kræver spillet. Prøv en anden browser.
page-download-failed = En del af spillet kunne ikke hentes. Tjek forbindelsen, og prøv igen.
page-failed = Noget gik galt i spillet. Prøv igen. ({ $name })
page-not-converted = Dine fremskridt fra den tidligere version kunne ikke åbnes. De ligger stadig i denne browser, og spillet prøver igen ved dit næste besøg. ({ $name })
page-not-stored = Browseren gemmer ikke dine fremskridt: lageret er fuldt eller blokeret. Du kan spille videre og eksportere dem under Indstillinger.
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
page-show-qr = Vis QR-koden
page-file-on-ipad = En iPhone eller iPad kan kun vise sådan en fil, ikke spille den. Brug et link eller en læringsplatform til dem.
page-no-script = Spillet kræver JavaScript. En iPhone eller iPad kan kun vise en fil som denne: bed afsenderen om et link, eller åbn filen på en computer.
page-offline-soon = Gør klar til brug uden internet…
page-offline-ready = Klar til brug uden internet
page-offline-not = Ikke klar til brug uden internet
page-storage-fleeting = Dine fremskridt ligger kun i denne browser. Safari sletter dem efter en uge uden besøg, så åbn siden mindst en gang om ugen.
page-storage-keep = Bed browseren om at beholde dem
page-storage-kept = Browseren vil beholde dine fremskridt.
page-storage-refused = Browseren sagde nej, så kom igen hver uge. Du får en sikkerhedskopi ved at eksportere dine fremskridt under Indstillinger. Filen kan også flytte dem til en app på en iPhones hjemmeskærm, som starter tom.
page-storage-by-path = Lad filen ligge, hvor den er, med samme navn: Firefox finder dine fremskridt ud fra filens sti. En browser kan også slette dem, så åbn filen mindst en gang om ugen.
page-storage-in-safari = Eksportér dine fremskridt under Indstillinger for at få en sikker kopi. Filen kan også tage dem med til en app på hjemmeskærmen, hvor Safari beholder dem.
page-compare = Sammenlign jeres resultater
