### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## Names

title = { $picture ->
    [neutral] Décollage
   *[gallows] Le Pendu
}
mode = { $mode ->
    [daily] Du jour
    [evil] Fourbe
    [puzzle] Énigme
    [learn] Réviser
   *[classic] Classique
}
pitch = { $mode ->
    [daily] La partie fourbe du jour, la même pour tous
    [evil] Le meneur triche, mais on peut toujours le battre
    [puzzle] Mots et expressions en touches de téléphone
    [learn] Trouve le mot par son sens ; les mots ratés reviennent
   *[classic] Un mot sans triche et six vies
}
difficulty = { $level ->
    [easy] facile
    [hard] difficile
    [flawless] sans faute
   *[normal] normal
}
difficulty-pitch = { $level ->
    [easy] Tricheur distrait : environ 2 victoires sur 3
    [hard] Tricheur parfait : environ 1 victoire sur 8
    [flawless] Tricheur parfait, et pas une vie de trop
   *[normal] Tricheur parfait : environ 1 victoire sur 3
}
picture = { $picture ->
    [neutral] neutre
   *[gallows] potence
}
scope = { $scope ->
    [everything] tout
    [mistakes] mes erreurs
   *[due] les mots du jour
}
language = { $code ->
    [en] anglais
    [da] danois
    [nb] norvégien
    [sv] suédois
    [fi] finnois
    [el] grec
    [de] allemand
    [es] espagnol
    [fr] français
    [tr] turc
    [ru] russe
    [it] italien
    [pt] portugais
    [nl] néerlandais
    [pl] polonais
    [cs] tchèque
    [ro] roumain
    [ca] catalan
    [hu] hongrois
    [la] latin
    [uk] ukrainien
    [sr] serbe
    [bg] bulgare
    [he] hébreu
    [ar] arabe
    [sk] slovaque
    [hr] croate
    [sl] slovène
    [lt] lituanien
    [lv] letton
    [et] estonien
    [is] islandais
    [ga] irlandais
    [cy] gallois
    [sq] albanais
    [mt] maltais
    [eo] espéranto
    [vi] vietnamien
    [mk] macédonien
    [be] biélorusse
    [fa] persan
    [und] tiré de la liste
   *[other] { $english }
}
date = { $day } { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
} { $year }
decimal-point = ,
weekdays = lu ma me je ve sa di
range = { $first } à { $last }
built-in-list = intégrée, { $language }
no-name = Joueur
today = aujourd’hui
name = Nom
list = Liste
points = Points
to-par = Écart
wins = Victoires
won = gagnée
lost = perdue
date-column = Date
result-column = Résultat
score-column = Score
guesses-column = Essais
resume = Reprise
resume-pitch = La partie interrompue
scores-pitch = Les top 10 et tes statistiques
own-list-pitch = Révise ou joue avec les mots d’un fichier

## A game

heading-evil = Fourbe, { $level }
heading-daily = Partie du { $date }
heading-practice = { $game }, entraînement
premise = { $mode ->
    [puzzle] Chaque chiffre est la touche de téléphone d’une lettre cachée. Une erreur coûte 15 points.
    [classic] Devine le mot lettre par lettre. Une erreur coûte 15 points.
    [learn] Tape le mot, ou devine ses lettres.
   *[evil] Le meneur n’a pas encore de mot et esquive tes essais. Le par est le maximum d’erreurs qu’il faut à un jeu parfait.
}
premise-no-meaning = La liste ne donne pas le sens de ce mot : aide-toi de la catégorie et des cases vides.
coach-first-miss = Les erreurs font partie du jeu : d’après le par, même un jeu parfait peut en demander { $par }.
coach-on-par = Te voilà au par. Termine sans autre erreur pour égaler le jeu parfait.
coach-over-par = { $lives ->
    [one] Tu as dépassé le par, mais tu peux encore gagner : il te reste { $lives } vie.
   *[other] Tu as dépassé le par, mais tu peux encore gagner : il te reste { $lives } vies.
}
par-at-most = { $par } au plus
on-par = par
turn-wrong-word = { $guess } n’est pas la réponse
turn-right-word = { $guess } est la réponse
turn-miss = { $guess } n’est pas dans la réponse
turn-hit = { $guess } est en position { $place }
turn-hits = { $guess } est en positions { $places } et { $last }
hint-clue = Indice : { $clue }
hint-letter = Indice : essaie { $letter }
won-points = { $points ->
    [one] Tu as gagné avec { $points } point
   *[other] Tu as gagné avec { $points } points
}
lost-points = { $points ->
    [one] Tu as perdu avec { $points } point
   *[other] Tu as perdu avec { $points } points
}
won-on-par = { $misses ->
    [one] Tu as gagné avec { $misses } erreur, pile dans le par
   *[other] Tu as gagné avec { $misses } erreurs, pile dans le par
}
won-over-par = { $misses ->
    [one] Tu as gagné avec { $misses } erreur, { $over } au-dessus du par
   *[other] Tu as gagné avec { $misses } erreurs, { $over } au-dessus du par
}
won-under-par = { $misses ->
    [one] Tu as gagné avec { $misses } erreur, { $under } sous le par
   *[other] Tu as gagné avec { $misses } erreurs, { $under } sous le par
}
lost-par = { $misses ->
    [one] Tu as perdu après { $misses } erreur ; le par était de { $par }
   *[other] Tu as perdu après { $misses } erreurs ; le par était de { $par }
}
shown = Voici le jeu parfait à partir de ce coup. Erreurs en tout : { $misses }
won-misses = { $misses ->
    [one] Tu as gagné avec { $misses } erreur
   *[other] Tu as gagné avec { $misses } erreurs
}
lost-misses = { $misses ->
    [one] Tu as perdu avec { $misses } erreur
   *[other] Tu as perdu avec { $misses } erreurs
}
ranked = Numéro { $place } du top 10 ({ $board })
outside-top-ten = Hors du top 10 ({ $board })
unranked-hint = Hors classement : tu as pris un indice
unranked-practice = Hors classement : seule la première partie compte, le jour même
unranked-custom = Hors classement : tu as choisi la graine, les vies, le meneur ou l’ouverture
unranked-link = Hors classement : cette partie vient d’un lien
onward = { $mode ->
    [daily] Jouer une partie fourbe
    [learn] Mot suivant
   *[other] Rejouer
}

refusal-repeated-letter = La lettre { $letter } a déjà été proposée
refusal-placed-letter = La lettre { $letter } était visible dès le début
refusal-not-one-letter = Tape une seule lettre
refusal-foreign-letter = { $script ->
    [Greek] { $letter } est une lettre grecque, absente de l’alphabet { $language }
    [Latin] { $letter } est une lettre latine, absente de l’alphabet { $language }
    [Cyrillic] { $letter } est une lettre cyrillique, absente de l’alphabet { $language }
   *[other] { $letter } est une lettre d’une autre écriture, absente de l’alphabet { $language }
}
refusal-repeated-word = Ce mot a déjà été proposé
refusal-no-word = Tape toute la réponse, en un mot ou une expression
refusal-wrong-length = { $letters ->
    [one] La réponse a { $letters } lettre, et ton essai en a { $typed }. Tu ne perds rien
   *[other] La réponse a { $letters } lettres, et ton essai en a { $typed }. Tu ne perds rien
}
refusal-needs-article = C’est le bon mot. Tape-le maintenant avec son article devant
refusal-synonym = { $word } a aussi ce sens, mais on cherche un autre mot ici
refusal-game-over = La partie est terminée
refusal-no-hints = Dans cette salle, on joue sans indices
refusal-played-elsewhere = Ce coup n’a pas été joué : la partie a continué dans une autre fenêtre. Voici où elle en est
refusal-vote-over = Trop tard : la partie a déjà avancé
refusal-no-votes = Personne n’a encore voté
remark-wrong-article = Le mot est juste, mais pas l’article
remark-wrong-accent = Presque : vérifie les accents
remark-mind-the-accent = Attention à l’accent : { $answer }

## The review

review-opening = { $words ->
    [one] Le meneur a commencé avec { $words } mot.
   *[other] Le meneur a commencé avec { $words } mots.
}
review-move = Coup
review-guess = Essai
review-outline = Motif
review-words = Mots
review-gave-away = Concédé
review-better = Mieux
review-ducked = Esquivé
review-hit = { $guess } juste
review-miss = { $guess } erreur
review-left = { $count ->
    [one] Il restait { $count } mot : { $words }.
   *[other] { $others ->
        [0] Il restait { $count } mots : { $words }.
        [one] Il restait { $count } mots : { $words } et { $others } autre.
       *[other] Il restait { $count } mots : { $words } et { $others } autres.
    }
}
step = { $words ->
    [one] Coup { $number } : { $turn } ; il reste { $words } mot.
   *[other] Coup { $number } : { $turn } ; il reste { $words } mots.
}
step-ducked = Le meneur a esquivé { $words }.
step-gave-away = { $misses ->
    [one] Cet essai a concédé { $misses } erreur.
   *[other] Cet essai a concédé { $misses } erreurs.
}
step-better = Il valait mieux jouer { $letter }.
why-hiding = { $count ->
    [one] Après { $guess }, le meneur pouvait garder { $words }.
   *[other] { $others ->
        [0] Après { $guess }, le meneur pouvait se cacher parmi { $words }.
        [one] Après { $guess }, le meneur pouvait se cacher parmi { $words } et { $others } autre.
       *[other] Après { $guess }, le meneur pouvait se cacher parmi { $words } et { $others } autres.
    }
}
why-safe = { $count ->
    [one] Ce mot contient { $letter } : là, pas d’erreur possible.
   *[other] Ils contiennent tous { $letter } : avec eux, pas d’erreur possible.
}
why-splits = Jouer { $letter } les sépare en { $families } groupes.
why-rules-out = Jouer { $letter } aurait éliminé davantage d’autres choix du meneur.
why-cost = Le meneur aurait été limité à un total de { $better }, au lieu de { $forced }.
verdict-won = { $misses ->
    [0] À notre connaissance, aucun essai n’a concédé d’erreur.
    [one] Tes essais ont concédé { $misses } erreur.
   *[other] Tes essais ont concédé { $misses } erreurs.
}
verdict-never = Avec si peu de vies, il était impossible de battre un meneur parfait.
verdict-lost = { $sure ->
    [by] La victoire t’a échappé au plus tard au coup { $number } ({ $guess }).
   *[at] La victoire t’a échappé au coup { $number } ({ $guess }).
}
verdict-lost-better = { $sure ->
    [by] La victoire t’a échappé au plus tard au coup { $number } ({ $guess }) ; il valait mieux jouer { $letter }.
   *[at] La victoire t’a échappé au coup { $number } ({ $guess }) ; il valait mieux jouer { $letter }.
}

## Scores, days and links

top-ten-heading = Top 10 : { $board }
no-ranked-win = Pas encore de victoire classée.
statistics-played = { $played ->
    [one] { $played } partie
   *[other] { $played } parties
}, { $won ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
} ({ $rate } %)
statistics-streak = { $streak ->
    [one] Série quotidienne : { $streak } jour (record : { $longest })
   *[other] Série quotidienne : { $streak } jours (record : { $longest })
}
streak = { $days ->
    [one] Série : { $days } jour
   *[other] Série : { $days } jours
}
next-daily = Prochaine partie dans { $hours } h { $minutes } min
daily-waiting = La partie du jour t’attend
today-done = Fini pour aujourd’hui : { $outcome }
share-won = Gagné : { $misses ->
    [one] { $misses } erreur
   *[other] { $misses } erreurs
}, par { $par } ({ $over }){ $hints ->
    [0] {""}
    [one] , { $hints } indice
   *[other] , { $hints } indices
}
share-lost = Perdu : { $misses ->
    [one] { $misses } erreur
   *[other] { $misses } erreurs
}, par { $par }{ $hints ->
    [0] {""}
    [one] , { $hints } indice
   *[other] , { $hints } indices
}
share-legend = ● { $hits ->
    [one] { $hits } essai juste
   *[other] { $hits } essais justes
}  ○ { $misses ->
    [one] { $misses } erreur inévitable
   *[other] { $misses } erreurs inévitables
}  ✕ { $blunders ->
    [one] { $blunders } gaffe
   *[other] { $blunders } gaffes
}
link-won = { $misses ->
    [one] La personne qui te défie a gagné avec { $misses } erreur, pour un par de { $par }. Feras-tu mieux ?
   *[other] La personne qui te défie a gagné avec { $misses } erreurs, pour un par de { $par }. Feras-tu mieux ?
}
link-lost = { $misses ->
    [one] La personne qui te défie a perdu après { $misses } erreur, pour un par de { $par }. Feras-tu mieux ?
   *[other] La personne qui te défie a perdu après { $misses } erreurs, pour un par de { $par }. Feras-tu mieux ?
}
link-challenge = Un défi : même ouverture, même meneur
link-word = Quelqu’un a choisi un mot pour toi
link-list = { $words ->
    [one] { $game }, avec { $words } mot
   *[other] { $game }, avec { $words } mots
}

## Learning

learn-known = { $known } acquis sur { $words }
learn-state = { $state ->
    [known] acquis
    [learning] en cours
   *[new] nouveau
}
learn-returns = Ce mot va revenir dans un instant.
learn-done = { $words ->
    [one] Terminé : tu as trouvé { $words } mot. Tu en es à { $progress }.
   *[other] Terminé : tu as trouvé les { $words } mots. Tu en es à { $progress }.
}
learn-easy = Du premier coup : { $words }
learn-hard = Difficiles : { $words }
learn-more-today = { $words ->
    [one] { $words } mot t’attend aujourd’hui.
   *[other] { $words } mots t’attendent aujourd’hui.
}
learn-come-back = { $days ->
    [one] Reviens demain, le { $date }.
   *[other] Reviens dans { $days } jours, le { $date }.
}
learn-more-flags = Pour t’entraîner maintenant, ajoute --all ou --mistakes.

## A class

round = Manche { $round } sur { $rounds }
voted = Votes : { $votes } sur { $pupils }
class-won = { $won ->
    [one] La classe a gagné { $won } manche sur { $rounds }.
   *[other] La classe a gagné { $won } manches sur { $rounds }.
}
pupil-won = { $won ->
    [one] Tu as gagné { $won } manche sur { $rounds }.
   *[other] Tu as gagné { $won } manches sur { $rounds }.
}
pupil-done = C’était la dernière manche. Tu en as gagné { $won } sur { $rounds }, et te voilà numéro { $place }.
pupil-closed = { $won ->
    [one] La salle est fermée. Tu as gagné { $won } manche sur { $rounds } et tu finis numéro { $place }.
   *[other] La salle est fermée. Tu as gagné { $won } manches sur { $rounds } et tu finis numéro { $place }.
}

## What cannot be done

fault-bad-name = Un nom compte de 1 à { $most } caractères.
fault-no-built-in-list = il n’y a pas de liste intégrée en { $language } : indique ton propre fichier, ou utilise --lang { $codes }
fault-no-such-list = Cette liste n’existe pas. Choisis-en une autre.
fault-too-many-lists = Il y a déjà { $most } listes. Supprimes-en une d’abord.
fault-no-categories = { $list } n’a pas de catégories : n’en indique pas
fault-no-such-category = { $list } n’a pas de catégorie « { $category } » : choisis parmi { $known }
fault-no-such-length = { $list } n’a aucun mot de longueur { $length } : choisis parmi { $known }
fault-only-phrases = { $list } n’a aucun mot de longueur { $length } : il n’y a que des expressions, donc n’indique pas de longueur
fault-no-such-length-in = { $list } n’a aucun mot de longueur { $length } dans { $category } : choisis parmi { $known }
fault-only-phrases-in = { $list } n’a aucun mot de longueur { $length } dans { $category } : il n’y a que des expressions, donc n’indique pas de longueur
fault-nothing-due = Rien à revoir avant le { $date }. Tu peux quand même tout réviser.
fault-no-mistakes = Tu n’as fait aucune erreur sur ces mots.
fault-no-such-game = Il n’y a pas de partie ici.
fault-nothing-to-review = L’analyse vient à la fin d’une partie fourbe.
fault-no-such-turn = Choisis un coup de 1 à { $turns }.
fault-damaged-deal = La partie enregistrée est endommagée.
fault-damaged-link = Ce lien est coupé ou modifié. Redemande-le et copie-le en entier.
fault-newer-link = Ce lien vient d’une version plus récente. Recharge la page et réessaie.
fault-link-too-large = C’est trop pour un lien, limité à 1 Mio. Prends une liste plus courte.
fault-not-a-word = Écris un mot ou une expression dans l’alphabet { $language }, ou choisis une autre langue.
fault-not-progress = Ce fichier n’est pas une progression exportée, ou il est endommagé. Rien n’a été modifié.
fault-game-not-for-rooms = Dans une salle, on joue en mode Fourbe, Énigme ou Classique.
fault-wrong-rounds = { $most ->
    [one] Cette liste ne permet que { $most } manche.
   *[other] Choisis de 1 à { $most } manches pour cette liste.
}
fault-too-few-openings = { $rounds ->
    [one] Cette liste est trop courte pour { $rounds } manche fourbe : il faut au meneur des centaines de mots de même longueur. Choisis Énigme ou Classique, ou une liste intégrée.
   *[other] Cette liste est trop courte pour { $rounds } manches fourbes différentes : il faut au meneur des centaines de mots de même longueur. Choisis Énigme ou Classique, moins de manches, ou une liste intégrée.
}
fault-too-many-rooms = Le serveur garde { $most } salles au plus. Supprimes-en une d’abord.
fault-no-such-room = Cette salle n’existe pas.
fault-no-such-code = Aucune salle n’a ce code. Vérifie-le avec ton prof.
fault-room-closed = Cette salle est fermée.
fault-room-locked = Le prof a bloqué les entrées.
fault-room-full = Cette salle est pleine : elle accueille { $most } élèves.
fault-name-taken = Ce nom est déjà pris dans cette salle. Ajoute une initiale.
fault-removed = Le prof t’a fait sortir de cette salle. Demande à y revenir.
fault-no-seat = Pas de partie pour toi ici : le prof t’a fait sortir.
fault-seat-taken = Ce jeton a déjà une place dans une autre salle.

not-saving = les parties ne sont pas enregistrées : { $cause }
saving-again = les parties sont de nouveau enregistrées
store-trouble = le fichier de données { $file } : { $cause }
store-newer = il a été écrit par une version plus récente (format { $format }). Fais la mise à jour pour l’utiliser
store-damaged = il est endommagé. Restaure une sauvegarde, ou déplace-le pour repartir de zéro
store-foreign = il appartient à un autre programme. Déplace-le, ou définis HANGMAN_DATA_DIR
store-read-only = il est en lecture seule. Autorise l’écriture dans ce fichier et son dossier, ou définis HANGMAN_DATA_DIR
store-disk-full = il est sur un disque plein. Libère de la place
store-held = il est utilisé par un autre programme. Ferme ce programme
store-unusable = il est inutilisable ({ $detail }). Indique dans HANGMAN_DATA_DIR un dossier accessible en écriture
no-home-folder = il n’y a pas de dossier personnel. Indique dans HANGMAN_DATA_DIR un dossier pour les scores
nothing-to-resume = aucune partie n’a été interrompue. Lances-en une avec `hangman`
nothing-to-retry = aucune partie fourbe n’a été terminée. Lances-en une avec `hangman evil`
no-site = un lien a besoin de l’adresse du site : donne-la avec --site, ou dans HANGMAN_SITE
input-ended = l’entrée s’est terminée avant la partie

## The server

cannot-listen = impossible d’écouter sur { $address } ; choisis une autre adresse avec --listen
serve-private = Seul cet ordinateur peut jouer. Pour une classe, ajoute --listen 0.0.0.0:{ $port }
serve-pupils = Les élèves vont sur { $url }
serve-ticket = La page du prof, par un lien à usage unique : { $link }
serve-secret = Le lien du prof, à garder secret : { $link }
serve-stop = Ctrl-C arrête le serveur. Rien n’est perdu.
few-connections = les connexions s’épuisent, car le système n’autorise que { $files } fichiers ouverts. Les inactives sont fermées ; relève la limite avec `ulimit -n`
server-failed = Le serveur n’a pas pu le faire. Son terminal dit pourquoi.
server-busy = Le serveur est occupé. Réessaie dans un instant.
too-slow = Cela a pris trop de temps. Réessaie.
too-many-players = Le serveur a atteint son nombre de joueurs par heure. Réessaie plus tard.
too-many-codes = Trop de codes erronés sont venus d’ici. Scanne le code QR, ou attends une minute.
upload-too-large = Un envoi est limité à { $mebibytes } Mio. Pour une liste plus grande, indique-la après `hangman serve`.
no-token = La requête n’a pas de jeton de joueur.
teacher-only = C’est la page du prof. Ouvre le lien du prof affiché par le serveur.
ticket-used = Ce lien a déjà servi. Ouvre le dernier affiché par le serveur.
other-host = Ce serveur porte un autre nom. Utilise l’adresse qu’il a affichée, ou lance-le avec --public-url.
other-origin = Seule la page de ce serveur peut l’utiliser.
no-such-page = Cette page n’existe pas.

## In lines. Scripts rely on the English labels, which never change.

line-ask-name = Ton nom ?
line-ask-letter = Propose une lettre :
line-ask-learner = Propose une lettre, ou tape le mot :
line-ask-which = Ton choix (Entrée pour 1) ?
line-ask-file = { $kept ->
    [0] Quel fichier ?
   *[other] Quel numéro, ou quel nouveau fichier ?
}
line-type-number = Tape un nombre de 1 à { $most }, ou /quit
line-help =
    Tape une lettre pour la proposer, ou l’une de ces commandes :
    /hint       prendre un indice ; la partie est alors hors classement
    /word MOT   proposer toute la réponse ; fausse, elle compte une erreur
    /state      revoir où en est la partie
    /help       revoir cette aide
    /quit       arrêter ; `hangman resume` reprend plus tard
line-resuming = Reprise après : { $guesses }
line-par = Par : { $par }
line-progress = Motif : { $outline }
line-guesses = Vies restantes : { $lives }
line-words = Mots possibles : { $words }
line-miss = { $guess } n’est pas dans le mot secret
line-wrong-word = { $guess } n’est pas le mot secret
line-won =
    Bravo, tu as gagné
    Le mot secret est : { $answer }
line-lost =
    Tu n’as plus de vies. Tu as perdu
    Le mot secret était : { $answer }
line-category = Catégorie : { $category }
line-meaning = Sens : { $meaning }
line-puzzle = Énigme : { $outline }
line-letters = Lettres : { $letters }
line-keys = Touches : { $keys }
line-lives = Vies restantes : { $lives }
line-points = Points : { $points }
line-answer = La réponse est : { $answer }
line-review = Analyse. { $opening }
line-why = Coup { $number } : { $why }
line-share = À partager :

## For a screen reader

spoken-par = Par { $par }
spoken-letters = { $count ->
    [one] { $count } lettre
   *[other] { $count } lettres
}
spoken-lives = { $count ->
    [one] { $count } vie
   *[other] { $count } vies
}
spoken-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
spoken-missed = { $count ->
    [0] Aucune lettre fausse
   *[other] Erreurs : { $letters }
}
spoken-words-fit = { $count ->
    [one] { $count } mot possible
   *[other] { $count } mots possibles
}
spoken-key-letters = Touche { $digit } : { $letters }
spoken-key = touche { $digit }
spoken-digit = chiffre { $digit }
spoken-symbol = { $symbol ->
    [space] espace
    [hyphen] trait d’union
    [apostrophe] apostrophe
    [comma] virgule
    [full-stop] point
    [colon] deux-points
    [exclamation] point d’exclamation
    [question] point d’interrogation
   *[blank] case vide
}

## The full screen. The texts that start with key- stand in one row, so they are short.

screen-too-small = La fenêtre est trop petite. Passe à { $width }x{ $height }, ou quitte avec Ctrl-C.
screen-not-saving = non enregistré
screen-dealing = Préparation…
screen-type = Tape une lettre
screen-answer = Toute la réponse : { $typed }
screen-missed = Erreurs
screen-picture = Dessin
screen-add-list = Nouvelle liste
screen-file = Tape le chemin d’une liste, ou dépose le fichier ici, puis Entrée
screen-type-name = tape ton nom
screen-legend = Barres : mots ; × erreur ; + erreur concédée ; ▲ perdu ici
screen-copy = Appuie sur = pour copier ces lignes.
screen-copied = Copié, si ton terminal le permet. Sinon, sélectionne les lignes.
screen-help =
    lettre: la proposer
    flèches: choisir une lettre, puis Entrée
    clic: proposer une lettre à l’écran
    /: proposer toute la réponse
    !: indice ; partie hors classement
    #: masquer ou afficher les mots restants
    Esc: menu ; la partie est gardée
pane-review = Analyse
pane-streak = Série
pane-top-ten = Top 10
key-play = jouer
key-open = ouvrir
key-change = changer
key-row = ligne
key-quit = quitter
key-remove = retirer
key-menu = menu
key-hint = indice
key-word = mot entier
key-help = aide
key-count = mots restants
key-back = retour
key-guess = essayer
key-cancel = annuler
key-more = plus
key-copy = copier
key-retry = réessayer
key-show = solution
key-move = coup
key-sign = valider
key-top-tens = top 10
key-onward = { $mode ->
    [daily] mode Fourbe
    [learn] mot suivant
   *[other] rejouer
}

## The page. These have no plurals, and no argument but $name.

page-word = Mot
page-meaning = Sens
page-state = État
page-due = À revoir
page-scores = Scores
page-own-list = Ta propre liste
page-game = Jeu
page-answer = Réponse
page-histogram = Victoires en mode Fourbe, selon l’écart au par
page-you = Toi
page-misses = Erreurs
page-par = Par
page-terms = Le par est le maximum d’erreurs qu’il faut à un jeu parfait. Un essai concède une erreur quand il permet au meneur d’en imposer plus qu’avant : c’est une gaffe. Toute autre erreur était inévitable. Le meneur esquive un mot en choisissant une réponse qui l’élimine.
page-lives = Vies
page-owning-up = Le meneur passe aux aveux…
page-moves = Coups
page-share = Partager
page-any = peu importe
page-words = Mots
page-difficulty = Difficulté
page-scope = Réviser
page-direction = Direction
page-find-word = trouver le mot
page-find-meaning = trouver le sens
page-category = Catégorie
page-length = Longueur
page-own-name = Français
page-interface = Langue de la page
page-neutral = Dessin neutre
page-teacher = Prof
page-first-page = Aller à l’accueil
page-again = Réessayer
page-waiting = En attente du serveur. Rien n’est perdu.
page-no-answer = Le serveur n’a pas répondu. Vérifie la connexion et réessaie.
page-no-wasm = Ce navigateur ne peut pas exécuter WebAssembly dans un worker, et le jeu en a besoin. Essaie un autre navigateur.
page-download-failed = Un élément du jeu n’a pas pu être téléchargé. Vérifie la connexion et réessaie.
page-failed = Le jeu a planté. Recharge la page. ({ $name })
page-not-stored = Ce navigateur n’enregistre pas ta progression : son stockage est plein ou bloqué. Tu peux continuer à jouer, et l’exporter depuis l’accueil.
page-headline = Sauras-tu battre un meneur de jeu qui triche ?
page-in-progress = En cours
page-own-words = Tes propres mots
page-add-list = Ajouter une liste pour réviser ou jouer
page-word-for-friend = Un mot pour un ami
page-name = Nom
page-play = Jouer
page-learn = Commencer à réviser
page-go-on = Continuer
page-see-result = Voir ton résultat
page-options = Options
page-kept-here = Ta progression est gardée dans ce navigateur, et nulle part ailleurs.
page-export = Exporter la progression
page-import = Importer une progression
page-licences = Licences
page-imported = La progression a été ajoutée.
page-calendar = Jours passés
page-earlier = Mois précédent
page-later = Mois suivant
page-only-today = Tu peux jouer la partie de chaque jour, mais seule celle d’aujourd’hui compte.
page-against-par = Tes erreurs face au par, jour après jour
page-no-top-ten = Gagne une partie sans indice pour lancer un top 10.
page-points = Points
page-words-left = Mots en jeu
page-letters = Lettres
page-key = Touche { $name }
page-key-hit = { $name }, juste
page-key-miss = { $name }, erreur
page-whole-answer = Toute la réponse
page-guess = Essayer
page-hint = Indice
page-hint-costs = Un indice sort la partie du jour du top dix. Appuie encore pour en avoir un.
page-sitting = Cette séance
page-answer-is = La réponse est { $name }
page-name-for-top-ten = Ton nom pour le top 10
page-save = Enregistrer
page-to-list = Retour à la liste
page-owns-up = Le meneur passe aux aveux
page-blunder = gaffe
page-chart-legend = Les barres sont tes erreurs. La ligne est le par : le total que le meneur pouvait imposer à partir de là. Elle monte à chaque gaffe.
page-terms-heading = Que veulent dire ces mots ?
page-retry = Réessayer à partir d’ici
page-show-me = Montre-moi
page-copy = Copier
page-copied = Copié
page-not-copied = Sélectionne le texte pour le copier
page-link = Lien
page-copy-link = Copier le lien
page-make-link = Créer un lien
page-link-to-result = Lien et code QR
page-link-to-challenge = Défier quelqu’un sur cette ouverture
page-qr = Code QR
page-no-qr = Ce lien est trop long pour un code QR.
page-save-file = Enregistrer dans un fichier
page-no-address = Cette copie du jeu n’a pas d’adresse sur le web : envoie plutôt un fichier.
page-served-link = Ce lien ne marche que tant que ce serveur tourne, et seulement sur son réseau. Pour les devoirs, ajoute la liste au site ou à hangman.html.
page-word-or-phrase = Mot ou expression
page-optional-hint = Un indice, si tu veux
page-language = Langue
page-paste = Colle des mots, ou des cellules d’un tableur
page-paste-example =
    der Hund, chien
    die Katze, chat
page-choose-file = Choisir un fichier
page-formats = Texte, CSV, Excel, ods, JSON, KVTML, Anki ou Quizlet
page-corrections = Langue, encodage et accents
page-detected = automatique
page-encoding = Encodage
page-strict-accents = Les accents doivent être justes
page-column = Colonne { $name }
page-or-read = On peut aussi le lire ainsi :
page-the-file = Le fichier
page-entries = Entrées
page-meaning-or-hint = Sens ou indice
page-list-name = Nom de la liste
page-use-list = Utiliser cette liste
page-replace-list = Remplacer la liste { $name } ?
page-delete-list = Supprimer la liste
page-delete-list-question = Supprimer la liste { $name } ?
page-share-list = Partager avec ces réglages
page-each-word = Mot par mot
page-no-meanings = Cette liste ne donne pas le sens des mots : tu révises avec la catégorie et les cases vides.
page-type-code = En classe ? Tape le code
page-join = Entrer
page-join-room = Entrer dans la salle { $name }
page-back-to-room = Retour à la salle { $name }
page-go-on-as = Continuer sous le nom { $name }
page-your-name = Ton nom
page-somebody-else = Ce n’est pas toi ? Ton nom
page-name-is-given = Un nom te sera attribué.
page-other-pupil = Passer la main à un autre élève
page-no-seat = Le prof t’a fait sortir, ou a supprimé la salle.
page-next-round = Manche suivante
page-vote = La lettre qui a le plus de voix est l’essai de la classe.
page-vote-now = Touche une lettre pour voter.
page-voted-for = Tu as voté pour { $name }. Touche une autre lettre pour changer.
page-spread = Les votes : { $name }
page-last-vote = Le dernier vote
page-wait-for-teacher = Le prof lance la manche suivante.
page-won = gagnée
page-lost = perdue
page-cut-off = non terminée
page-play-with-class = Jouer avec une classe
page-your-rooms = Tes salles
page-code = Code
page-opened = Ouverte le
page-open = Ouverte
page-closed = Fermée
page-list = Liste
page-new-list = Une nouvelle liste
page-do-not-project = Ce sont les réponses : ne projette pas cette page.
page-lesson = Leçon
page-self-paced = Chacun à son rythme
page-together = Ensemble, sur un seul tableau
page-rounds = Manches
page-ask-meaning = Le sens sert de question
page-allow-hints = Autoriser les indices
page-no-gallows = Sans potence
page-generate-names = Générer les noms
page-shuffle = Un ordre différent pour chaque élève
page-hide-board = Masquer le classement
page-open-room = Ouvrir la salle
page-renew = Renouveler le lien du prof
page-renew-question = Créer un nouveau lien du prof ? L’ancien ne marchera plus.
page-renewed = Le nouveau lien est affiché dans le terminal du serveur.
page-go-to = Va sur { $name }
page-address = Adresse de cet ordinateur
page-stop-joining = Bloquer les entrées
page-close-room = Fermer la salle
page-close-question = Fermer la salle ? Plus personne ne pourra jouer, et les réponses s’afficheront.
page-reopen = Rouvrir la salle
page-download = Télécharger le CSV
page-delete-room = Supprimer la salle
page-delete-room-question = Supprimer la salle avec tous ses noms et résultats ?
page-end-vote = Clore le vote
page-leaderboard = Classement
page-pupils = Élèves
page-nobody = Personne n’est encore entré.
page-finished = Manches terminées : { $name }
page-rename = Renommer { $name }
page-remove = Faire sortir { $name }
page-remove-question = Faire sortir { $name } ? Cet appareil ne pourra pas revenir sans ton accord.
page-removed = Hors de la salle
page-readmit = Laisser revenir { $name }
page-missed-most = Le plus d’erreurs
page-lost-by = Défaites
page-no-miss = Aucune erreur, dans aucune manche.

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
list-document = c’est un document, de type Word ou PDF, illisible comme liste de mots ; colle son texte dans un fichier texte brut
list-picture = c’est une image, illisible comme liste de mots ; tape les mots dans un fichier texte brut
list-binary = c’est un fichier binaire, ou du texte UTF-16 sans BOM ; enregistre les mots en texte UTF-8, CSV ou xlsx
list-not-kvtml = c’est du XML ou du HTML, mais pas du KVTML ; enregistre les mots en texte, CSV ou xlsx
list-not-a-workbook = c’est une archive, pas un classeur ; enregistre la liste en texte, CSV ou xlsx
list-damaged-workbook = le classeur est endommagé ou protégé par un mot de passe ({ $cause }) ; enregistre-le de nouveau
list-damaged-json = le JSON est endommagé : { $cause } ; corrige-le à cet endroit
list-damaged-xml = le XML est endommagé ({ $cause }) ; enregistre-le de nouveau
list-bloated-xml = il déclare des entités, ou a bien plus de styles ou d’attributs qu’il n’en faut à une liste ; enregistre les mots en texte ou CSV
list-unclosed-quotes = trop de guillemets ne sont jamais fermés ; corrige-les
list-no-words = il ne contient aucun mot ; écris un mot ou une expression par ligne
list-no-meanings = la liste ne donne aucun sens à demander
list-nothing-plays = { $first }, et aucune autre entrée n’est jouable
list-no-such-sheet = il n’y a pas de feuille { $name } ; choisis parmi { $sheets }
list-empty-column = le mot devrait être dans la colonne { $column }, qui est vide ; compte les colonnes depuis la gauche

## An option that is refused

list-unknown-option = il n’y a pas d’option { $name }
list-unknown-language = choisis parmi { $known }, ou n’indique aucune langue pour prendre les lettres d’un fichier
list-unknown-encoding = encodage inconnu ; essaie utf-8, utf-16, windows-1252, iso-8859-7 ou macintosh
list-unknown-role = désigne les colonnes depuis la gauche par text, category, hint, mark ou skip, ou écris categories, rows, words ou lines
list-no-text-column = désigne au moins une colonne par text
list-empty-separator = un séparateur ne peut pas être vide

## Notes

list-in-sheet = feuille { $sheet } : { $note }
list-read-as = { $reading }
list-title = la ligne { $line } ({ $text }) est lue comme un titre
list-header = la ligne { $line } ({ $text }) est lue comme l’en-tête
list-unused-columns = { $count ->
    [one] la colonne { $columns } n’est pas utilisée
   *[other] les colonnes { $columns } ne sont pas utilisées
}
list-long-rows = { $count ->
    [one] certaines lignes ont plus de cellules que l’en-tête, et la colonne { $columns } n’est pas utilisée
   *[other] certaines lignes ont plus de cellules que l’en-tête, et les colonnes { $columns } ne sont pas utilisées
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
list-tally = { $what ->
    [comments] lignes de commentaire ignorées
    [headings] titres lus comme des catégories
    [bullets] numéros ou puces retirés
    [repeated-headers] en-têtes répétés ignorés
    [filled-down] catégories reprises de la ligne du dessus
    [marks] mots dont les mentions ne sont pas à deviner
    [masked] indices dont la réponse est masquée
    [cut] indices ou catégories trop longs, raccourcis
    [markup] notes dont le balisage est retiré
    [ignored-keys] clés sans liste de mots ignorées
    [unhinted] lignes sans indice
   *[tidied] textes nettoyés (accents isolés, espaces inhabituels ou caractères non imprimables)
} : { $count ->
    [1] { $count }, à la ligne { $line }
   *[other] { $count }, à partir de la ligne { $line }
}

## Lines that are left out

list-skipped = ligne { $line } de la feuille { $sheet } ({ $text }) : { $reason }
list-skipped-line = ligne { $line } ({ $text }) : { $reason }
list-because = { $reason }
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
list-empty-heading = c’est un titre sans rien dessous
list-missing-quote = il manque un guillemet fermant
list-not-a-puzzle = elle n’a pas la forme "Catégorie" "Mot ou expression", chaque partie entre guillemets
list-not-a-string = ce n’est pas une chaîne de caractères

## Ways to read a file

list-whole-lines = chaque ligne est une entrée
list-split-at = { $separator ->
    [tab] chaque ligne est coupée aux tabulations
    [space] chaque ligne est coupée aux espaces
    [spaces] chaque ligne est coupée aux grands espaces
    [dash] chaque ligne est coupée au tiret ou au signe =
    [brackets] ce qui est entre parenthèses est l’indice
   *[other] chaque ligne est coupée à « { $separator } »
}
list-cards-split-at = « { $cards } » sépare les cartes, et « { $separator } » sépare un mot de son indice
list-lines-of-a-card = le mot est sur une ligne et son indice sur la suivante
list-first-row-is-a-header = le haut du fichier est un titre ou un en-tête
list-every-row-is-read = la première ligne est aussi une entrée
list-lone-cells-are-entries = une ligne à une seule cellule est un mot sans indice
list-lone-cells-are-headings = une ligne à une seule cellule nomme une catégorie
list-lone-cells-are-hints = une ligne à une seule cellule prolonge l’indice du dessus
list-words = chaque cellule est un mot
list-category-columns = chaque colonne est une catégorie, nommée en haut
list-category-rows = chaque ligne ou paragraphe est une catégorie, nommée au début
list-side-by-side = les colonnes { $columns } sont lues comme des mots
list-word = la colonne { $word } donne le mot
list-word-and-hint = la colonne { $word } donne le mot, la colonne { $hint } l’indice
list-word-and-category = la colonne { $word } donne le mot, la colonne { $category } la catégorie
list-word-category-and-hint = la colonne { $word } donne le mot, la colonne { $category } la catégorie, la colonne { $hint } l’indice

## On a page

list-summary = { $entries ->
    [one] { $entries } entrée
   *[other] { $entries } entrées
}{ $categories ->
    [0] {""}
    [one] {" "}dans { $categories } catégorie
   *[other] {" "}dans { $categories } catégories
}, au format { $format }, avec l’alphabet { $language }.{ $skipped ->
    [0] {""}
    [one] {" "}{ $skipped } ligne est écartée.
   *[other] {" "}{ $skipped } lignes sont écartées.
}
list-doubt-on-a-page = le fichier peut se lire de plusieurs façons ; pour l’instant, { $chosen }
list-role = { $role ->
    [text] Mot
    [another-text] Autres mots
    [hint] Indice
    [category] Catégorie
    [mark] Genre ou article
   *[skip] Non utilisée
}

## In a terminal

list-advised = { $what } ; { $advice }
list-advice-language = utilise --lang pour indiquer une autre langue
list-advice-encoding = si des lettres s’affichent mal, utilise --encoding
list-advice-separator = écris une entrée par ligne, ou coupe les lignes avec --separator
list-advice-sheet = utilise --sheet pour choisir
list-advice-capitalised = retire --skip-capitalised
list-doubt = { $chosen } ; si en fait { $other }, utilise { $args }
list-more-notes = il y a d’autres notes ; lance hangman check pour les voir
list-first-skipped = { $more ->
    [0] la lecture a écarté la { $first } ; lance hangman check pour les détails
    [one] la lecture a écarté la { $first }, et { $more } autre ; lance hangman check pour les voir
   *[other] la lecture a écarté la { $first }, et { $more } autres ; lance hangman check pour les voir
}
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
list-report-more = et { $count } de plus
list-report-skipped = Écartées :   { $count }
list-report-note = Note : { $note }
list-report-alternative = Ou : { $reading }, avec { $args }
