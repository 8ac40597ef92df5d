### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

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
list-document = et { $format }-dokument kan ikke læses som ordliste
list-anki-package = en Anki-pakke kan ikke læses; vælg Eksportér i Anki og derefter noter som almindelig tekst
list-picture = det er et billede, som ikke kan læses som ordliste; skriv ordene i en almindelig tekstfil
list-binary = det er en binær fil eller UTF-16-tekst uden BOM; gem ordene som UTF-8-tekst, CSV eller xlsx
list-not-kvtml = det er XML eller HTML, men ikke KVTML; gem ordene som tekst, CSV eller xlsx
list-not-a-workbook = det er et arkiv, ikke et regneark; gem det som tekst, CSV eller xlsx
list-damaged-workbook = regnearket er beskadiget eller har en adgangskode ({ $cause }); gem det igen
list-damaged-json = JSON-filen er beskadiget: { $cause }; ret den dér
list-damaged-xml = XML-filen er beskadiget ({ $cause }); gem den igen
list-bloated-xml = den erklærer entiteter eller har langt flere typografier eller attributter, end en liste behøver; gem ordene som tekst eller CSV
list-no-words = der er ingen ord i den; skriv ét ord eller én vending pr. linje
list-no-meanings = listen har ingen betydninger at spørge om
list-nothing-plays = { $first }, og ingen andre opslag kan spilles
list-no-such-sheet = arket { $name } findes ikke; vælg mellem { $sheets }

## An option that is refused

list-unknown-language = vælg mellem { $known }, eller udelad sproget for at tage bogstaverne fra en fil
list-unknown-encoding = ukendt tegnsæt; prøv utf-8, utf-16, windows-1252, iso-8859-7 eller macintosh
list-unknown-role = angiv kolonnerne fra venstre som text, category, hint, mark eller skip, eller skriv categories, rows, words eller lines
list-no-text-column = angiv mindst én kolonne som text
list-empty-separator = et skilletegn må ikke være tomt

## Notes

list-in-sheet = ark { $sheet }: { $note }
list-read-as = { $reading }
list-unused-columns = { $count ->
    [one] kolonne { $columns } bruges ikke
   *[other] kolonnerne { $columns } bruges ikke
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
list-cut = tippet eller kategorien på linje { $line } er for lang og er forkortet

## Lines that are left out

list-skipped = linje { $line } ({ $text }): { $reason }
list-because = { $reason }
list-topic = den er navnet på en kategori
list-heading = den er en titel, kolonnenavne eller en kommentar
list-prose = den er en sætning blandt ord
list-hidden = det er skjult tekst
list-removed = den er udeladt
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
list-missing-quote = der mangler et afsluttende anførselstegn
list-not-a-puzzle = den har ikke formen "Kategori" "Ord eller vending", hver i anførselstegn
list-not-a-string = det er ikke en tekststreng

## Ways to read a file

list-whole-lines = hver linje er ét opslag
list-split-at = { $separator ->
    [tab] hver linje deles ved tabulatorer
    [newline] hvert ord har sit tip på næste linje
    [space] hver linje deles ved mellemrum
    [spaces] hver linje deles ved brede mellemrum
    [dash] hver linje deles ved tankestreg eller =
    [brackets] det, der står i parentes, er tippet
    [semicolon] hver linje deles ved semikolonerne
    [comma] hver linje deles ved kommaerne
    [after-word] hver linje deles efter artiklen og ordet
    [mixed] hver linje deles ved sin tabulator, streg eller sit kolon
   *[other] hver linje deles ved ”{ $separator }”
}
list-first-row-is-a-header = øverst i filen står en titel eller kolonnenavne
list-lone-cells-are-sections = en linje, der er skrevet anderledes end ordene, er navnet på en kategori
list-lone-cells-are-headings = en række med én celle er navnet på en kategori
list-lone-cells-are-hints = en række med én celle fortsætter tippet ovenover
list-words = hver celle er et ord
list-category-columns = hver kolonne er en kategori med navnet øverst
list-category-rows = hver række eller hvert afsnit er en kategori med navnet først
list-first-sheet = kun arket { $sheet } indeholder ordene
list-roles = ordet står i kolonne { $word }{ $hint ->
        [0] {""}
       *[other] , tippet i kolonne { $hint }
    }{ $category ->
        [0] {""}
       *[other] , kategorien i kolonne { $category }
    }

## On a page

list-summary = { $entries ->
        [one] Ét ord
       *[other] { $entries } ord
    }{ $categories ->
        [0] {""}
        [one] {" "}i ét emne
       *[other] {" "}i { $categories } emner
    }
list-nothing-yet = listen har ingen ord endnu
list-some-cut = nogle betydninger eller emner er for lange og er forkortet

## In a terminal

list-advised = { $what }; { $advice }
list-advice-language = brug --lang til at angive et andet sprog
list-advice-encoding = ser bogstaverne forkerte ud, så brug --encoding
list-advice-separator = skriv ét opslag pr. linje, eller del linjerne med --separator
list-advice-sheet = vælg med --sheet
list-advice-capitalised = udelad --skip-capitalised
list-advice-text-file = kopiér teksten til en almindelig tekstfil
list-advice-paste-box = kopiér teksten, og indsæt den i feltet ovenfor
list-doubt = brug { $args }, hvis det i stedet er sådan: { $other }
list-more-notes = og { $more } mere; kør hangman check for at se dem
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
list-report-skipped = Udeladt:    { $count }
list-report-note = Bemærk: { $note }
list-report-alternative = Eller: { $reading }, med { $args }

## The page. These have no plurals, and no argument but $name.

page-paste = Indsæt ord eller celler fra et regneark
page-paste-example =
    der Hund, hund
    die Katze, kat
page-choose-file = Vælg en fil
page-formats = Word, Excel, CSV, tekst, Anki eller Quizlet
page-detected = automatisk
page-encoding = Tegnsæt
page-strict-accents = I spil gættes é og e hver for sig
page-or-read = Ikke rigtigt? Prøv at læse den på en anden måde
page-list-name = Listens navn
page-use-list = Brug denne liste
page-replace-file = Denne fil erstatter { $name }, og dine rettelser til den går tabt. Vil du fortsætte?
page-replace-list = Vil du erstatte listen { $name }?
page-replace-it = Erstat den
page-keep-both = Behold begge
page-type-list = Skriv en liste
page-numbered-list = Liste { $name }
page-list-language = Ordenes sprog
page-topic = Emne
page-heading = Overskrift
page-left-out = Udeladt
page-role-mark = Køn eller flertal
page-role-more = Flere ord
page-role-skip = Bruges ikke
page-swap = Byt om på ord og betydninger
page-add-row = Tilføj et ord
page-remove-row = Fjern { $name }
page-more-rows = Vis flere ({ $name })
page-column-roles = Hvad hver kolonne indeholder
page-sheets = Ark, der bruges
page-found-no-meanings = Der blev ikke fundet betydninger, så hver linje er ét ord eller udtryk.
page-separator = Del hver linje ved
page-separator-tab = Tabulator
page-separator-comma = Komma
page-separator-semicolon = Semikolon
page-separator-dash = Tankestreg eller =
page-separator-colon = Kolon
page-separator-mixed = Tabulator, streg eller kolon
page-separator-space = Første mellemrum
page-separator-spaces = Et bredt mellemrum
page-separator-after-word = Efter kendeord og ord
page-separator-brackets = Parentes
page-separator-newline = Betydningen står på næste linje
page-separator-none = Del ikke
page-separator-other = Et andet tegn…
page-separator-question = Hvilket tegn står mellem et ord og dets betydning?
page-edit-list = Redigér listen
page-save-list = Gem listen
page-leave-list = Annullér
page-without-meaning = Ord uden betydning: { $name }. Deres rækker er markeret.
