### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## Names

no-name = Spiller
numbered-player = Spiller { $number }
name = Navn

## What cannot be done

fault-bad-name = Et navn skal have 1 til { $most } tegn.
fault-name-in-use = En anden spiller på denne enhed hedder { $name }. Vælg et andet navn.
fault-no-such-player = Der er ingen sådan spiller på denne enhed.
fault-only-player = Den eneste spiller på en enhed kan ikke fjernes.
fault-player-changed = Nu er det en anden, der spiller.
fault-no-built-in-list = der er ingen indbygget liste på { $language }: angiv din egen fil, eller brug --lang { $codes }
fault-no-such-list = Den liste findes ikke. Vælg en anden.
fault-too-many-lists = Der er allerede gemt { $most } lister. Slet en først.
fault-no-categories = { $list } har ingen kategorier: udelad kategorien
fault-no-such-category = { $list } har ikke kategorien "{ $category }": vælg mellem { $known }
fault-no-such-length = { $list } har ingen ord med længden { $length }: vælg mellem { $known }
fault-only-phrases = { $list } har ingen ord med længden { $length }: der er kun vendinger, så udelad længden
fault-no-such-game = Der er intet spil her.
fault-nothing-to-review = Analysen kommer, når et ondt spil er slut.
fault-no-such-turn = Vælg et træk fra 1 til { $turns }.
fault-damaged-deal = Det gemte spil er beskadiget.
fault-not-progress = Filen indeholder ikke eksporterede fremskridt, eller den er beskadiget. Intet er ændret.
fault-newer-progress = Filen er eksporteret fra en nyere udgave. Opdater spillet, og prøv igen. Intet er ændret.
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
input-ended = inputtet sluttede, før spillet var slut

## After an import

imported = Tilføjet: { $counts }.
imported-games = { $count ->
    [one] { $count } spil
   *[other] { $count } spil
}
imported-rounds = { $count ->
    [one] { $count } øverunde
   *[other] { $count } øverunder
}
imported-lists = { $count ->
    [one] { $count } liste
   *[other] { $count } lister
}
imported-classes = { $count ->
    [one] { $count } klasse med karakterer
   *[other] { $count } klasser med karakterer
}
imported-unfinished = Filen havde ingen nye afsluttede spil eller lister. Resten er tilføjet.
imported-nothing = Alt i filen var her allerede.
imported-as = En liste havde samme navn som en af dine og hedder nu “{ $list }”.
playing-as = Du spiller som { $name }.

## The page. These have no plurals, and no argument but $name.

page-name = Navn
page-change-name = Gem navn
page-renamed = Du hedder nu { $name }. Du beholder alle dine fremskridt.
page-somebody-new = En anden spiller
page-new-player-name = Den nye spillers navn
page-add-player = Tilføj spiller
page-remove-player = Fjern { $name }
page-remove-player-question = Vil du fjerne { $name } med alle spil og fremskridt? Det kan ikke fortrydes.
page-play-as = Spil som { $name }
page-playing-as = Du spiller som { $name }.
page-own-progress = Hver spiller har sin egen stime, sin egen statistik og sine egne ord.
page-export = Eksportér fremskridt
page-import = Importér fremskridt
