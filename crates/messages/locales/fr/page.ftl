### The page's fixed texts for a player. These have no plurals, and no argument but $name.

page-close-dialog = Fermer
## The first page

page-pitch = Il ne choisit jamais de mot. Il esquive tes essais jusqu’à ce que tu le coinces.
page-play-today = Jouer la partie du jour
page-watch-demo = Le voir tricher
page-practise = D’autres parties
page-options-of = Options : { $name }
page-words-for-today = Les mots du jour
page-dismiss = Retirer : { $name }
page-teachers-way-in = Pour les enseignants
page-teachers-pitch = Une liste de mots devient un devoir, ou un jeu pour la classe
page-friend-pitch = Choisis un mot et envoie le lien. Cette fois, je ne triche pas.
page-address-cut = Cette adresse est coupée ou modifiée. Redemande-la, et copie-la en entier.

## Settings

page-settings = Réglages
page-words-language = Langue des mots
page-picture-choice = Dessin
page-gallows = Potence
page-rocket = Fusée

## How to play. $name is the letter that was guessed, and in the last step par.

page-how-to-play = Comment jouer
page-demo-says-start = Je n’ai pas choisi de mot. J’ai ceux-ci, faces cachées.
page-demo-says-dodge = Pas de { $name }. Enfin, plus maintenant.
page-demo-says-corner = Pas de { $name } non plus. Aïe : plus qu’un mot.
page-demo-says-win = Attrapé ! Voici toutes mes cartes.
page-demo-start = Pense à un mot qui convient, et annonce-le. C’est gratuit.
page-demo-dodge = Le meneur a lâché tous les mots avec { $name } : raté. Mais il ne ment jamais : un mot convient toujours.
page-demo-corner = Chaque esquive lui coûte des mots. Sa dernière carte est retournée : touche-la pour gagner.
page-demo-win = Gagné avec { $name } erreurs. Même un jeu parfait en demande { $name } ici : c’est le par. Essaie de l’égaler !
page-demo-guess = Proposer { $name }
page-demo-skip = Passer
page-demo-done = Compris

## A game and its ending

page-hint-unranks = Un indice exclut cette partie du top 10.
page-hint-anyway = Je veux un indice
page-play-on = Continuer sans
page-mark-h = trouvé
page-mark-m = erreur inévitable
page-mark-b = a concédé une erreur
page-result-copied = Copié : colle-le
page-your-friend = Ton ami
page-name-kept = Enregistré sous le nom { $name }.
page-terms = Le par est le maximum d’erreurs qu’il faut à un jeu parfait. Un essai concède une erreur quand il permet au meneur d’en imposer plus qu’avant. Toute autre erreur était inévitable. Le meneur esquive un mot en choisissant une réponse qui l’élimine.

## The calendar

page-day-today = aujourd’hui
page-day-won = gagnée
page-day-lost = perdue
page-day-practice = entraînement
page-day-begun = commencée
page-demo-says-call = Aïe. Oui, je l’ai.
page-demo-call = Il l’a, donc la carte se retourne. Chaque mot trouvé compte dans ton score.
page-demo-says-again = Comment le savais-tu ?
page-demo-again = Propose maintenant une lettre qui départage tes cartes. Une erreur coûte une vie.
page-demo-do-call = Annoncer « { $name } »
