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
    [hard] Tricheur parfait, et deux vies de moins
    [flawless] Tricheur parfait, et pas une vie de trop
   *[normal] Tricheur parfait : environ 1 victoire sur 3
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
range = { $first } à { $last }
built-in-list = intégrée, { $language }
today = aujourd’hui
list = Liste
points = Points
to-par = Écart
won = gagnée
lost = perdue
date-column = Date
result-column = Résultat
score-column = Score
guesses-column = Essais
resume = Reprise
scores-pitch = Les top 10 et tes statistiques
own-list-pitch = Révise ou joue avec les mots d’un fichier

## A game

heading-evil = Fourbe, { $level }
heading-daily = Partie du { $date }
heading-practice = { $game }, entraînement
premise = { $mode ->
    [puzzle] Chaque chiffre est la touche de téléphone d’une lettre cachée.
    [classic] Devine le mot lettre par lettre.
    [learn] Tape le mot, ou devine ses lettres.
   *[evil] Le meneur n’a pas encore de mot et esquive tes essais. Le par est le maximum d’erreurs qu’il faut à un jeu parfait.
}
premise-points = Une erreur coûte 15 points.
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
hint-warning = Avec un indice, cette partie n’entre pas dans le top dix. Redemande-le pour l’avoir.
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
refusal-game-over = La partie est terminée
refusal-played-elsewhere = Ce coup n’a pas été joué : la partie a continué dans une autre fenêtre. Voici où elle en est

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
review-hit = { $guess } juste
review-miss = { $guess } erreur
step = { $words ->
    [one] Coup { $number } : { $turn } ; il reste { $words } mot.
   *[other] Coup { $number } : { $turn } ; il reste { $words } mots.
}
step-gave-away = { $misses ->
    [one] Cet essai a concédé { $misses } erreur.
   *[other] Cet essai a concédé { $misses } erreurs.
}
step-better = Il valait mieux jouer { $letter }.
verdict-won = { $misses ->
    [0] À notre connaissance, aucun essai n’a concédé d’erreur.
    [one] Tes essais ont concédé { $misses } erreur.
   *[other] Tes essais ont concédé { $misses } erreurs.
}
verdict-never = Avec si peu de vies, il était impossible de battre un meneur parfait.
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

## The page. These have no plurals, and no argument but $name.

page-scores = Scores
page-own-list = Ta propre liste
page-game = Jeu
page-answer = Réponse
page-histogram = Victoires en mode Fourbe, selon l’écart au par
page-you = Toi
page-par = Par
page-lives = Vies
page-owning-up = Le meneur passe aux aveux…
page-moves = Coups
page-share = Partager
page-any = peu importe
page-words = Mots
page-difficulty = Difficulté
page-length = Longueur
page-own-name = Français
page-interface = Langue de la page
page-first-page = Aller à l’accueil
page-again = Réessayer
page-waiting = En attente du serveur. Rien n’est perdu.
page-no-answer = Le serveur n’a pas répondu. Vérifie la connexion et réessaie.
page-headline = Sauras-tu battre un meneur de jeu qui triche ?
page-in-progress = En cours
page-own-words = Tes propres mots
page-add-list = Ajouter une liste pour réviser ou jouer
page-word-for-friend = Un mot pour un ami
page-play = Jouer
page-go-on = Continuer
page-see-result = Voir ton résultat
page-licences = Licences
page-calendar = Jours passés
page-earlier = Mois précédent
page-later = Mois suivant
page-only-today = Tu peux jouer la partie de chaque jour, mais seule celle d’aujourd’hui compte.
page-against-par = Tes erreurs face au par, jour après jour
page-no-top-ten = Gagne une partie sans indice pour lancer un top 10.
page-points = Points
page-words-left = Mots en jeu
page-word-left = Mot en jeu
page-letters = Lettres
page-key = Touche { $name }
page-key-hit = { $name }, juste
page-key-miss = { $name }, erreur
page-whole-answer = Toute la réponse
page-guess = Essayer
page-hint = Indice
page-answer-is = La réponse est { $name }
page-name-for-top-ten = Ton nom pour le top 10
page-save = Enregistrer
page-owns-up = Le meneur passe aux aveux
page-terms-heading = Que veulent dire ces mots ?
page-retry = Réessayer à partir d’ici
page-show-me = Montre-moi
page-category = Catégorie
