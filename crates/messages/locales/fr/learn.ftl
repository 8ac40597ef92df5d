### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## Names


## A game

premise-no-meaning = La liste ne donne pas le sens de ce mot : aide-toi de la catégorie et des cases vides.
refusal-needs-article = C’est le bon mot. Tape-le maintenant avec son article devant
refusal-synonym = { $word } a aussi ce sens, mais on cherche un autre mot ici
remark-wrong-article = Le mot est juste, mais pas l’article
remark-wrong-accent = Presque : vérifie les accents
remark-mind-the-accent = Attention à l’accent : { $answer }
remark-mind-the-capital = Attention aux majuscules : { $answer }
remark-wrong-spelling = Presque : vérifie l’orthographe
learn-ask = { $rung ->
    [half] Voici quelques lettres. Tape le mot entier.
    [blanks] Seulement les cases, cette fois. Tape le mot.
   *[recall] Tape le mot.
}
learn-ask-meaning = Tape son sens.
learn-correct = Corrige ta réponse.
learn-copy = Tape-le une fois, pour le retenir.
learn-right = Juste !
learn-found = C’est ça.
learn-shown = Regarde bien.
learn-not-that = Pas cette fois.
learn-letter-given = Voici une lettre : { $letter }

## Learning

learn-known = { $known } acquis sur { $words }
learn-plan = { $new ->
    [one] 1 mot nouveau
   *[other] { $new } mots nouveaux
}{ $due ->
    [0] {""}
   *[other] {" "}et { $due } à revoir
} aujourd’hui, { $time }.
learn-plan-due = { $due ->
    [one] 1 mot
   *[other] { $due } mots
} à revoir aujourd’hui, { $time }.
learn-minutes = { $minutes ->
    [one] environ une minute
   *[other] environ { $minutes } minutes
}
learn-visit = Rien à revoir avant le { $date }. Ouvre quand même cette page d’ici une semaine, sinon le navigateur peut effacer ta progression.
learn-ready = Plus rien à revoir avant ton contrôle.
learn-state = { $state ->
    [known] acquis
    [learning] en cours
   *[new] nouveau
}
learn-returns = Ce mot va revenir dans un instant.
learn-count = { $done } sur { $words }
learn-go-on = Continuer
learn-practise-mistakes = Réviser les erreurs
learn-test-ahead = { $days ->
    [0] Ton contrôle est aujourd’hui.
    [1] Ton contrôle est demain.
   *[other] Ton contrôle est dans { $days } jours. Suis le programme de chaque jour et tu verras tous les mots d’ici là.
}
learn-done = { $won ->
    [0] Le meneur garde ses cartes aujourd’hui
    [one] Tu as gagné 1 carte
   *[other] Tu as gagné { $won } cartes
}
learn-result = { $state ->
    [right] juste
    [wrong] faux
    [known] su
    [learnt] appris
   *[later] à revoir
}
learn-host-opens = Je tiens { $cards } de tes mots. Apprends-en un, et il est à toi.
learn-host-run = { $run ->
    [3] Trois de suite. De la chance.
    [6] Six de suite ? Arrête.
   *[other] { $run } de suite. Il faut que je m’assoie.
}
learn-host-gives = { $cards ->
    [0] C’était ma dernière carte.
   *[other] Prends-la. Il m’en reste { $cards }.
}
learn-come-back = { $days ->
    [one] Reviens demain, le { $date }.
   *[other] Reviens dans { $days } jours, le { $date }.
}
learn-more-flags = Pour t’entraîner maintenant, ajoute --all ou --mistakes.

## What cannot be done

fault-nothing-due = Rien à revoir avant le { $date }. Tu peux quand même tout réviser.
fault-no-mistakes = Tu n’as fait aucune erreur sur ces mots.
fault-test-too-long = Un test compte au plus { $most } mots. Choisis moins de catégories.

## In lines. Scripts rely on the English labels, which never change.

line-meaning = Sens : { $meaning }
line-host-says = Meneur : { $line }
line-your-answer = Ta réponse :
line-you-typed = Tu as tapé : { $typed }
line-shown = C’est : { $answer }
line-enter-shows = Si tu ne sais pas, appuie sur Entrée.
line-learner-help = Tape le mot ou une lettre. /show montre le mot, /hint donne une lettre, /state répète la question et /quit arrête pour l’instant.
line-practise-mistakes = Pour réviser ces mots, mets --mistakes à la place de --test.
line-mark = Note : { $right } sur { $words }

## The page. These have no plurals, and no argument but $name.

page-word = Mot
page-meaning = Sens
page-state = État
page-due = À revoir
page-direction = Direction
page-find-word = trouver le mot
page-find-meaning = trouver le sens
page-learn = Apprendre
page-sitting = Cette séance
page-to-list = Retour à la liste
page-delete-list = Supprimer la liste
page-delete-list-question = Supprimer la liste { $name } ? Les résultats lus pour cette liste seront supprimés aussi.
page-each-word = Mot par mot
page-no-meanings = Cette liste ne donne pas le sens des mots : tu révises avec la catégorie et les cases vides.
page-learn-on = Continuer à apprendre
page-test = Me tester
page-test-on = Reprendre le test
page-test-title = Test
page-look-through = Parcourir les mots
page-practise-all = Tout réviser
page-practise-mistakes = Réviser tous les mots que j’ai ratés
page-what-to-learn = Quoi apprendre
page-units = Unités
page-all-units = Toutes
page-test-date = Jour de mon contrôle
page-play-list = Jouer avec ces mots
page-list-for-teachers = Pour les enseignants
page-your-answer = Ta réponse
page-check-answer = Vérifier
page-show-word = Montre-moi
page-give-letter = Une lettre
page-skip-word = Passer
page-next-word = Mot suivant
page-previous-word = Mot précédent
page-see-results = Voir le bilan
page-special-letters = Lettres spéciales
page-say-word = Écouter
page-you-typed = Tu as tapé
page-right-answer = Bonne réponse
page-asked = Question
page-turn-over = Voir l’autre face
