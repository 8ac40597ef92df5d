### The page's fixed texts for a player. These have no plurals, and no argument but $name.

page-close-dialog = Luk
## The first page

page-pitch = Den vælger aldrig et ord. Den undviger dine gæt, til du har trængt den op i en krog.
page-play-today = Spil dagens spil
page-watch-demo = Se den snyde
page-practise = Flere spil
page-options-of = Valg: { $name }
page-words-for-today = Ord til i dag
page-dismiss = Fjern: { $name }
page-teachers-way-in = Til lærere
page-teachers-pitch = Gør din ordliste til lektier eller til et spil for klassen
page-friend-pitch = Vælg et ord, og send linket. Denne gang spiller jeg ærligt.
page-address-cut = Adressen er afkortet eller ændret. Bed om den igen, og kopiér det hele.

## Settings

page-settings = Indstillinger
page-words-language = Ordenes sprog
page-picture-choice = Billede
page-gallows = Galge
page-rocket = Raket

## How to play. $name is the letter that was guessed, and in the last step par.

page-how-to-play = Sådan spiller du
page-demo-says-start = Jeg har ikke valgt et ord. Jeg har disse på hånden.
page-demo-says-dodge = Intet { $name }. Ikke længere, altså.
page-demo-says-corner = Heller intet { $name }. Åh nej: kun ét ord tilbage.
page-demo-says-win = Fanget! Her er alle mine kort.
page-demo-start = Tænk på et ord, der passer, og nævn det. Det er gratis.
page-demo-dodge = Værten droppede alle ord med { $name }, så du ramte forbi. Men den lyver aldrig: der er altid et ord, der passer.
page-demo-corner = Hver undvigelse koster værten ord. Det sidste kort er vendt, så tryk på det og vind.
page-demo-win = Du vandt med { $name } fejl. Selv perfekt spil kræver { $name } her, og det tal hedder par. Prøv at ramme det!
page-demo-guess = Gæt på { $name }
page-demo-skip = Spring over
page-demo-done = Forstået

## A game and its ending

page-hint-unranks = Et tip holder dette spil ude af top 10.
page-hint-anyway = Giv mig et tip
page-play-on = Spil videre uden
page-mark-h = træffer
page-mark-m = uundgåelig fejl
page-mark-b = kostede en ekstra fejl
page-result-copied = Kopieret: sæt ind
page-your-friend = Din ven
page-name-kept = Gemt som { $name }.
page-terms = Par er det højeste antal fejl, perfekt spil kan kræve. Et gæt koster en ekstra fejl, når det lader værten fremtvinge flere end før. Alle andre fejl var uundgåelige. Værten undviger et ord ved at vælge et svar, der udelukker det.

## The calendar

page-day-today = i dag
page-day-won = vundet
page-day-lost = tabt
page-day-practice = træning
page-day-begun = påbegyndt
page-demo-says-call = Av. Ja, det har jeg.
page-demo-call = Værten har det, så kortet vendes. Hvert ord, du nævner, tæller i dit resultat.
page-demo-says-again = Hvordan vidste du det?
page-demo-again = Gæt nu et bogstav, der skiller dine kort ad. En fejl koster et liv.
page-demo-do-call = Nævn “{ $name }”
