### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## A game

refusal-no-hints = Dans cette salle, on joue sans indices
refusal-vote-over = Trop tard : la partie a déjà avancé
refusal-no-votes = Personne n’a encore voté

## A class

round = Manche { $round } sur { $rounds }
voted = Votes : { $votes } sur { $pupils }
class-won = { $rounds ->
    [0] Aucune manche n’a été terminée.
   *[other] { $won ->
        [one] La classe a gagné { $won } manche sur { $rounds }.
       *[other] La classe a gagné { $won } manches sur { $rounds }.
    }
}
finished = Ont fini : { $finished } sur { $pupils }
teams-rules = Une bonne lettre vaut 1. Finir le mot vaut { $points }.
teams-beat-host = Ensemble, vous avez battu le meneur, { $won }–{ $lost }.
teams-lost-to-host = Le meneur a battu les deux équipes, { $lost }–{ $won }.
teams-drew-with-host = Ensemble, vous faites match nul avec le meneur, { $won }–{ $lost }.
pupil-won = { $won ->
    [one] Tu as gagné { $won } manche sur { $rounds }.
   *[other] Tu as gagné { $won } manches sur { $rounds }.
}
pupil-points = Tes points : { $points }.
pupil-place = Tu es pour l’instant à la place { $place }.
pupil-finished = Tu termines à la place { $place }.
scoring-words = Un mot trouvé vaut { $points }, moins 1 par erreur, et chaque indice divise cela par deux. Rien d’autre ne compte.
scoring-votes = Chaque lettre de la réponse pour laquelle tu votes vaut 1, une seule fois. Un vote faux ne coûte rien.

## What cannot be done

fault-game-not-for-rooms = Dans une salle, on joue en mode Fourbe, Énigme ou Classique.
fault-wrong-rounds = { $most ->
    [one] Ces choix ne laissent que 1 mot, donc 1 seule manche.
   *[other] Choisis de 1 à { $most } manches pour cette liste.
}
fault-too-few-openings = { $rounds ->
    [one] Cette liste est trop courte pour { $rounds } manche fourbe : il faut au meneur des centaines de mots de même longueur. Choisis Énigme ou Classique, ou une liste intégrée.
   *[other] Cette liste est trop courte pour { $rounds } manches fourbes différentes : il faut au meneur des centaines de mots de même longueur. Choisis Énigme ou Classique, moins de manches, ou une liste intégrée.
}
fault-not-started = Le prof n’a pas encore lancé la partie.
fault-none-of-the-words = Aucun des mots choisis n’est dans cette partie de la liste.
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

## The page. These have no plurals, and no argument but $name.

page-teacher = Prof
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
page-play-with-class = Jouer avec une classe
page-your-rooms = Tes salles d’aujourd’hui
page-open = Ouverte
page-closed = Fermée
page-list = Liste
page-self-paced = Chacun à son rythme
page-together = Ensemble, en votant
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
page-reopen = Rouvrir la salle
page-download = Télécharger le CSV
page-delete-room = Supprimer la salle
page-delete-room-question = Supprimer la salle avec tous ses noms et résultats ?
page-end-vote = Clore le vote
page-pupils = Élèves
page-nobody = Personne n’est encore entré.
page-finished = Manches terminées : { $name }
page-rename = Renommer { $name }
page-remove = Faire sortir { $name }
page-remove-question = Faire sortir { $name } ? Cet appareil ne pourra pas revenir sans ton accord.
page-removed = Hors de la salle
page-readmit = Laisser revenir { $name }
page-lost-by = Perdu par { $name }
page-no-miss = Pas une seule erreur. Il n’y a rien à revoir.
page-all-typed = Toutes les mauvaises réponses (pas pour le projecteur)
page-show-spellings = Montrer les fautes
page-no-word = La partie s’est arrêtée avant qu’un mot soit fixé : il n’y en a aucun à revoir.
page-game-over = La partie est finie
page-host-locked = La porte est fermée. Seuls ceux qui sont entrés joueront.
page-next-game-soon = La partie précédente est finie. Reste ici, et tu seras de la prochaine.
page-back-to-match = Retour au match
page-rooms-need-link = Pour jouer sur téléphone, ouvrez le lien de l’enseignant affiché par le programme.
page-earlier-rooms = Tes salles précédentes
page-plan-words = 1. Quels mots ?
page-plan-kind = 2. Comment la classe joue-t-elle ?
page-plan-game = 3. Quel jeu ?
page-self-paced-pitch = Une course sur les téléphones, avec podium.
page-together-pitch = Un seul tableau. Les téléphones votent pour chaque lettre.
page-two-teams = Deux équipes
page-two-teams-pitch = Juste un projecteur. Ils proposent, tu tapes.
page-phones-need-program = Pour jouer sur les téléphones, lance le programme hangman sur ton ordinateur et choisis Enseigner. Il ouvre la page du prof.
page-only-hard-words = Seulement les mots à revoir ({ $name })
page-start-game = Lancer la partie
page-another-game = Une autre partie
page-next-game = Emmener les élèves
page-leave = Retour aux choix de la leçon
page-full-screen = Plein écran
page-new-name = Le nouveau nom
page-yes-do = OK
page-no-keep = Annuler
page-manage-room = Élèves et salle
page-host-welcomes = Entrez, entrez. Voyons ce que vous savez.
page-host-applauds = Bien joué, tout le monde.
page-host-asks-name = Et toi, qui es-tu ?
page-still-to-vote = N’ont pas voté
page-review-round = Revoir la manche
page-end-game = Finir la partie
page-end-game-question = Des manches ne sont pas finies. Finir la partie quand même ?
page-reopen-question = La classe a vu des réponses sur cet écran, et peut marquer avec. Rouvrir quand même ?
page-show-podium = Voir le podium
page-podium = Le podium
page-go-over = Mots à revoir
page-miss-count = Erreurs : { $name }
page-point-count = Points : { $name }
page-download-game = CSV de la partie { $name }
page-you-are-in = Te voilà, { $name } !
page-wait-for-start = Cherche ton nom sur le grand écran. Le prof lance la partie.
page-game-ended = Le prof a mis fin à la partie
page-stay-for-next = Reste ici. S’il y a une autre partie, tu en es.
page-wait-to-return = Si le prof te laisse revenir, ta partie reprend ici.
page-first-team = Hiboux
page-second-team = Loups
page-your-turn = À vous
page-got-it = Trouvé !
page-typing-help = Tape une lettre, ou / pour toute la réponse. Retour arrière annule.
page-undo-step = Annuler
page-pass-turn = Passer
page-show-winner = Voir qui gagne
page-team-wins = Victoire : { $name }
page-teams-draw = Égalité !
page-rematch = Revanche
