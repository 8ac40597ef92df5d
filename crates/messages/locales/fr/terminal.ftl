### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## In lines. Scripts rely on the English labels, which never change.

line-ask-name = Ton nom ?
line-ask-letter = Propose une lettre :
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
    /call MOT   demander si le meneur tricheur a un mot ; c’est gratuit
    /state      revoir où en est la partie
    /help       revoir cette aide
    /quit       arrêter ; `hangman resume` reprend plus tard
line-resuming = Reprise après : { $guesses }
line-par = Par : { $par }
line-progress = Motif : { $outline }
line-guesses = Vies restantes : { $lives }
line-words = Mots possibles : { $words }
line-miss = { $guess } n’est pas dans le mot secret
line-ducked = Esquivé : { $words }
line-wrong-word = { $guess } n’est pas le mot secret
line-won =
    Bravo, tu as gagné
    Le mot secret est : { $answer }
line-lost =
    Tu n’as plus de vies. Tu as perdu
    Le mot secret était : { $answer }
line-category = Catégorie : { $category }
line-puzzle = Énigme : { $outline }
line-letters = Lettres : { $letters }
line-keys = Touches : { $keys }
line-lives = Vies restantes : { $lives }
line-points = Points : { $points }
line-answer = La réponse est : { $answer }
line-review = Analyse. { $opening }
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
screen-dealing = Préparation…
screen-answer = Toute la réponse : { $typed }
screen-missed = Erreurs
screen-remove-list = Retirer { $name } et tout ce qui en a été appris ? Appuie encore sur Del pour confirmer.
screen-file = Tape le chemin d’une liste, ou dépose le fichier ici, puis Entrée
screen-other-player = Autre joueur
screen-copied = Copié, si ton terminal le permet. Sinon, sélectionne les lignes.
pane-review = Analyse
pane-top-ten = Top 10
key-choose = choisir
key-letter = une lettre
key-change = changer
key-row = ligne
key-quit = quitter
key-remove = retirer
key-menu = menu
key-hint = indice
key-word = mot entier
key-count = mots restants
key-back = retour
key-more = plus
key-copy = copier
key-retry = réessayer
key-show = solution
key-back-to-review = retour à l’analyse
key-move = coup
key-sign = valider
key-onward = { $mode ->
    [daily] mode Fourbe
    [learn] mot suivant
   *[other] rejouer
}
