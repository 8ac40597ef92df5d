### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

list-in-file = { $file } : { $what }

## A file that is refused

file-not-found = ce fichier n’existe pas ; vérifie son nom et son dossier
file-folder = c’est un dossier ; indique l’un de ses fichiers
file-unreadable = impossible de lire le fichier : { $cause }
list-too-large = il dépasse la limite de { $mib } Mio ; divise la liste
list-too-large-unpacked = une fois décompressé, il dépasse la limite de { $mib } Mio ; divise la liste
list-too-much-text = ses entrées dépassent au total la limite de { $mib } Mio ; divise la liste
list-too-many-items = il dépasse la limite de { $limit } entrées ou cellules ; divise la liste, et supprime les cellules qui en sont éloignées
list-too-many-sheets = il dépasse la limite de { $limit } feuilles ; divise la liste
list-too-deep = il dépasse la limite de { $limit } niveaux d’imbrication ; enregistre-le comme une liste simple
list-too-many-signs = il utilise { $count } signes différents, et le jeu a 64 touches au plus ; le chinois, le japonais ou le coréen peuvent se jouer en lettres latines, avec leur propre écriture en indice
list-too-many-accents = en exigeant les accents, il aurait { $count } lettres, et le jeu a 64 touches au plus
list-document = un document { $format } est illisible comme liste de mots
list-anki-package = un paquet Anki est illisible ; dans Anki, choisis Exporter, puis « Notes en texte brut »
list-picture = c’est une image, illisible comme liste de mots ; tape les mots dans un fichier texte brut
list-binary = c’est un fichier binaire, ou du texte UTF-16 sans BOM ; enregistre les mots en texte UTF-8, CSV ou xlsx
list-not-kvtml = c’est du XML ou du HTML, mais pas du KVTML ; enregistre les mots en texte, CSV ou xlsx
list-not-a-workbook = c’est une archive, pas un classeur ; enregistre la liste en texte, CSV ou xlsx
list-damaged-workbook = le classeur est endommagé ou protégé par un mot de passe ({ $cause }) ; enregistre-le de nouveau
list-damaged-json = le JSON est endommagé : { $cause } ; corrige-le à cet endroit
list-damaged-xml = le XML est endommagé ({ $cause }) ; enregistre-le de nouveau
list-bloated-xml = il déclare des entités, ou a bien plus de styles ou d’attributs qu’il n’en faut à une liste ; enregistre les mots en texte ou CSV
list-no-words = il ne contient aucun mot ; écris un mot ou une expression par ligne
list-no-meanings = la liste ne donne aucun sens à demander
list-nothing-plays = { $first }, et aucune autre entrée n’est jouable
list-no-such-sheet = il n’y a pas de feuille { $name } ; choisis parmi { $sheets }

## An option that is refused

list-unknown-language = choisis parmi { $known }, ou n’indique aucune langue pour prendre les lettres d’un fichier
list-unknown-encoding = encodage inconnu ; essaie utf-8, utf-16, windows-1252, iso-8859-7 ou macintosh
list-unknown-role = désigne les colonnes depuis la gauche par text, category, hint, mark ou skip, ou écris categories, rows, words ou lines
list-no-text-column = désigne au moins une colonne par text
list-empty-separator = un séparateur ne peut pas être vide

## Notes

list-in-sheet = feuille { $sheet } : { $note }
list-read-as = { $reading }
list-unused-columns = { $count ->
    [one] la colonne { $columns } n’est pas utilisée
   *[other] les colonnes { $columns } ne sont pas utilisées
}
list-guessed-encoding = l’encodage semble être { $encoding }
list-stated-language = langue indiquée par le fichier : { $language }
list-guessed-language = langue devinée d’après les lettres : { $language }
list-derived-alphabet = l’alphabet est déduit de la liste ({ $letters })
list-stated-length = la ligne 1 donne la longueur des mots, { $length }
list-stated-count = le nombre de la ligne 1, { $count }, n’est pas la longueur de la plupart des mots ; il est donc pris pour un total et ignoré
list-only-stems = seuls les radicaux sont lus, sans les terminaisons que leurs indicateurs permettent
list-hidden-sheet = la feuille { $sheet } n’est pas lue, car elle est masquée
list-aside-sheet = la feuille { $sheet } n’est pas lue, car elle semble décrire le classeur
list-no-sheets = le fichier n’a pas de feuilles, il est donc lu en entier
list-uncalculated = certaines formules n’ont pas de résultat enregistré ; ouvre le fichier et enregistre-le de nouveau
list-cut = l’indice ou la catégorie de la ligne { $line } est trop long, et raccourci

## Lines that are left out

list-skipped = ligne { $line } ({ $text }) : { $reason }
list-because = { $reason }
list-topic = elle nomme une catégorie
list-heading = c’est un titre, un en-tête ou un commentaire
list-prose = c’est une phrase parmi des mots
list-hidden = c’est du texte masqué
list-removed = elle est laissée de côté
list-foreign-letter = { $script ->
    [latin] { $letter } est une lettre latine, absente de l’alphabet { $language }
    [greek] { $letter } est une lettre grecque, absente de l’alphabet { $language }
    [cyrillic] { $letter } est une lettre cyrillique, absente de l’alphabet { $language }
   *[other] { $letter } est une lettre d’une autre écriture, absente de l’alphabet { $language }
}
list-too-long = elle dépasse la limite de { $limit } caractères
list-control-character = elle contient un caractère de contrôle
list-undecodable = elle contient un caractère abîmé par un encodage
list-capitalised = elle commence par une majuscule
list-unwinnable = elle ne contient aucune lettre
list-not-of-length = { $length ->
    [one] ce n’est pas un mot de { $length } lettre
   *[other] ce n’est pas un mot de { $length } lettres
}
list-no-text = l’emplacement du mot est vide
list-missing-quote = il manque un guillemet fermant
list-not-a-puzzle = elle n’a pas la forme "Catégorie" "Mot ou expression", chaque partie entre guillemets
list-not-a-string = ce n’est pas une chaîne de caractères

## Ways to read a file

list-whole-lines = chaque ligne est une entrée
list-split-at = { $separator ->
    [tab] chaque ligne est coupée aux tabulations
    [newline] chaque mot a son indice à la ligne suivante
    [space] chaque ligne est coupée aux espaces
    [spaces] chaque ligne est coupée aux grands espaces
    [dash] chaque ligne est coupée au tiret ou au signe =
    [brackets] ce qui est entre parenthèses est l’indice
    [semicolon] chaque ligne est coupée à ses points-virgules
    [comma] chaque ligne est coupée à ses virgules
    [after-word] chaque ligne est coupée après l’article et le mot
    [mixed] chaque ligne est coupée à sa tabulation, son tiret ou ses deux-points
   *[other] chaque ligne est coupée à « { $separator } »
}
list-first-row-is-a-header = le haut du fichier est un titre ou un en-tête
list-lone-cells-are-sections = une ligne écrite autrement que les mots nomme une catégorie
list-lone-cells-are-headings = une ligne à une seule cellule nomme une catégorie
list-lone-cells-are-hints = une ligne à une seule cellule prolonge l’indice du dessus
list-words = chaque cellule est un mot
list-category-columns = chaque colonne est une catégorie, nommée en haut
list-category-rows = chaque ligne ou paragraphe est une catégorie, nommée au début
list-first-sheet = seule la feuille { $sheet } contient les mots
list-roles = le mot est dans la colonne { $word }{ $hint ->
        [0] {""}
       *[other] , l’indice dans la colonne { $hint }
    }{ $category ->
        [0] {""}
       *[other] , la catégorie dans la colonne { $category }
    }

## On a page

list-summary = { $entries ->
        [one] Un mot
       *[other] { $entries } mots
    }{ $categories ->
        [0] {""}
        [one] {" "}dans un thème
       *[other] {" "}dans { $categories } thèmes
    }
list-nothing-yet = la liste n’a pas encore de mots
list-some-cut = des sens ou des thèmes trop longs sont raccourcis

## In a terminal

list-advised = { $what } ; { $advice }
list-advice-language = utilise --lang pour indiquer une autre langue
list-advice-encoding = si des lettres s’affichent mal, utilise --encoding
list-advice-separator = écris une entrée par ligne, ou coupe les lignes avec --separator
list-advice-sheet = utilise --sheet pour choisir
list-advice-capitalised = retire --skip-capitalised
list-advice-text-file = copie son texte dans un fichier texte brut
list-advice-paste-box = copie son texte et colle-le dans la case ci-dessus
list-doubt = si en fait { $other }, utilise { $args }
list-more-notes = et { $more } de plus ; lance hangman check pour les voir
list-report =
    Liste :      { $name }
    Format :     { $format }
    Encodage :   { $encoding }
    Langue :     { $language } ({ $code })
    Lettres :    { $letters }
    Entrées :    { $entries }
    Indices :    { $hints }
list-report-categories = Catégories : { $count }
list-report-lengths = Longueurs :  { $count }
list-report-length = { $letters ->
    [one] { $letters } lettre : { $count }
   *[other] { $letters } lettres : { $count }
}
list-report-duplicates = Doublons :   { $count }
list-report-skipped = Écartées :   { $count }
list-report-note = Note : { $note }
list-report-alternative = Ou : { $reading }, avec { $args }

## The page. These have no plurals, and no argument but $name.

page-paste = Colle des mots, ou des cellules d’un tableur
page-paste-example =
    der Hund, chien
    die Katze, chat
page-choose-file = Choisir un fichier
page-formats = Word, Excel, CSV, texte, Anki ou Quizlet
page-detected = automatique
page-encoding = Encodage
page-strict-accents = Dans les jeux, é et e sont deux lettres
page-or-read = Ce n’est pas ça ? Essaie une autre lecture
page-list-name = Nom de la liste
page-use-list = Utiliser cette liste
page-replace-file = Ce fichier remplace { $name }, et tes corrections y seront perdues. Continuer ?
page-replace-list = Remplacer la liste { $name } ?
page-replace-it = La remplacer
page-keep-both = Garder les deux
page-type-list = Taper une liste
page-numbered-list = Liste { $name }
page-list-language = Langue des mots
page-topic = Thème
page-heading = Titre
page-left-out = Écartée
page-role-mark = Genre ou pluriel
page-role-more = Autres mots
page-role-skip = Non utilisée
page-swap = Inverser les mots et les sens
page-add-row = Ajouter un mot
page-remove-row = Retirer { $name }
page-more-rows = Afficher la suite ({ $name })
page-column-roles = Ce que contient chaque colonne
page-sheets = Feuilles à utiliser
page-found-no-meanings = Aucun sens n’a été trouvé : chaque ligne est un mot ou une expression.
page-separator = Couper chaque ligne
page-separator-tab = À la tabulation
page-separator-comma = À la virgule
page-separator-semicolon = Au point-virgule
page-separator-dash = Au tiret ou au signe =
page-separator-colon = Aux deux-points
page-separator-mixed = À la tabulation, au tiret ou aux deux-points
page-separator-space = À la première espace
page-separator-spaces = Au grand blanc
page-separator-after-word = Après l’article et le mot
page-separator-brackets = À la parenthèse
page-separator-newline = Le sens est à la ligne suivante
page-separator-none = Ne pas couper
page-separator-other = Un autre signe…
page-separator-question = Quel signe sépare un mot de son sens ?
page-edit-list = Modifier la liste
page-save-list = Enregistrer la liste
page-leave-list = Annuler
page-without-meaning = Mots sans traduction : { $name }. Leurs lignes sont marquées.
