### The teachers' door, homework, and its results. None has a plural, or any argument but $name.

## The door

page-door = Pour les enseignants
page-door-lead = Vos propres mots, en devoirs ou en classe. Personne n’a besoin de compte.
page-door-lists = Vos listes
page-door-add = Ajouter une liste
page-door-add-how = Tapez ou collez les mots avec leur sens, ou choisissez un fichier Word ou Excel.
page-door-homework = Donner des devoirs
page-door-homework-how = Envoyez un entraînement ou un test par lien, ou déposez-le sur Moodle. Vous recevez la note et les erreurs de chaque élève.
page-door-lesson = Jouer en classe
page-door-lesson-how = Deux équipes jouent à tour de rôle. Un projecteur suffit.
page-door-no-server = Vos listes et résultats restent dans ce navigateur. Pour un cours sur les appareils des élèves, ouvrez le programme hangman sur votre ordinateur.

## Setting homework

page-homework-kind = Devoir
page-homework-practice = Entraînement
page-homework-practice-is = Chaque mot revient jusqu’à ce qu’il soit su.
page-homework-test = Test
page-homework-test-is = Chaque mot une fois, sans aide, avec une note.
page-homework-game = Un jeu
page-homework-game-is = Pour le plaisir. Rien ne vous revient.
page-homework-units = Unités
page-homework-turned = Montrer le mot et demander son sens
page-homework-all = Mots : { $name }, toute la liste.
page-homework-some = Mots : { $name }. Les autres unités ne sont pas envoyées.
page-homework-by-link = Envoyer un lien
page-homework-by-platform = Utiliser la plateforme de l’école
page-homework-by-file = Envoyer un fichier
page-homework-save-package = Enregistrer pour Moodle et autres plateformes
page-homework-platform-practice = Déposez le zip, sans l’ouvrir, comme « paquetage SCORM ». La plateforme garde la progression de chaque élève, et le score est la part des mots sus.
page-homework-platform-test = Déposez le zip, sans l’ouvrir, comme « paquetage SCORM ». La plateforme reçoit la note et toutes les réponses. Pour que la première note compte dans Moodle, réglez « Attempts grading » sur « First attempt ».
page-homework-too-many = Une plateforme peut garder la progression de { $name } mots. Choisissez moins d’unités.
page-homework-needs-site = Pour cela, ajoutez la liste sur le site du jeu ou dans hangman.html.
page-homework-comes-back = Avec un lien ou un fichier, les élèves finissent par un code à vous envoyer. Collez les codes ici :

## Handing in

page-hand-in-heading = Pour ton professeur
page-hand-in-name = Ton nom, tel que ton professeur le connaît
page-hand-in = Rendre
page-hand-in-code = Ton code
page-hand-in-copy = Copier le code
page-hand-in-how = Rien n’a encore été envoyé. Colle ce code dans un message à ton professeur, sur Teams, Classroom ou par e-mail. Il contient ton nom et tes réponses.
page-platform-sent = Envoyé à la plateforme de l’école au nom de { $name }.
page-platform-first-stands = Tu as déjà rendu ce test, et c’est cette note qui compte.
page-platform-not-counted = C’était du travail en plus : il n’est pas rendu.
page-platform-fixed = Les listes ne peuvent pas être modifiées sur la plateforme de l’école.
page-platform-failed = Ton résultat n’est pas arrivé sur la plateforme de l’école. Rouvre cette page dans ce navigateur une fois en ligne, ou rends-le avec un code.
page-hand-in-if-lost = Si ta note n’apparaît pas, rends un code
page-homework-on-paper = Sur papier
page-print = Imprimer
page-print-words = Liste de mots
page-print-key = Corrigé
page-print-what = Vous obtenez la liste, un test et son corrigé, chacun sur sa page.

## Results

page-results = Résultats
page-results-paste = Collez les codes des élèves. Une discussion ou un e-mail entier convient.
page-results-read = Lire les codes
page-results-files = Choisir ou déposer des fichiers
page-results-forged = Un élève déterminé peut falsifier un code : cela convient aux devoirs, pas aux examens.
page-results-added = Nouveaux résultats : { $name }.
page-results-repeated = Déjà présents : { $name }.
page-results-none = Il n’y a aucun code dans ce texte. Un code commence par HM1-.
page-results-none-in-file = Aucun code trouvé dans { $name }. Seuls les fichiers texte jusqu’à 20 Mo sont lus : ouvrez les autres et collez leur texte.
page-results-line = Ligne { $name }
page-results-damaged = « { $name } » est coupé ou modifié. Redemandez-le.
page-results-newer = « { $name } » vient d’une version plus récente. Rechargez la page et réessayez.
page-results-other-list = ce code est pour une autre liste, « { $name } ».
page-results-grid = Notes
page-results-pupils = Élèves : { $name }
page-results-all-units = Toutes les unités
page-results-pupil = Élève
page-results-mark = Note
page-results-out-of = Sur
page-results-date = Date
page-results-try-number = Essai
page-results-try = essai { $name }
page-results-turned = { $name } (sens)
page-results-known = sait { $name }
page-results-right = Juste
page-results-blank = Pas su
page-results-legend = Une coche signifie juste du premier coup, sans aide. Sinon, vous voyez ce qui a été tapé, ou « ? » s’il n’y a pas eu de réponse fausse.
page-results-csv = Enregistrer pour Excel (CSV)
page-results-kept-here = Seul ce navigateur peut afficher ces résultats. S’il risque de les effacer, la lecture des codes enregistre aussi un fichier, qui s’ouvre avec « Importer une progression ».
page-results-delete = Supprimer tous les résultats
page-results-delete-question = Supprimer tous les résultats de { $name } ? La liste reste.
page-results-delete-one = Supprimer ce résultat de { $name }
page-results-delete-one-question = Supprimer ce résultat de { $name } ?
page-results-hardest = Les mots les plus difficiles
page-results-hardest-name = { $name } (mots difficiles)
page-results-word = Mot
page-results-missed-by = Raté par
page-results-typed = Réponses fausses
page-results-next-homework = En faire les prochains devoirs
page-results-next-lesson = Les jouer en classe

## What cannot be done

fault-too-many-hand-ins = Cette liste n’a plus de place pour des résultats. Enregistrez-les pour Excel, puis supprimez-les.

## What a link to a test says

link-test = Test
link-test-pitch = Chaque mot est demandé une fois, sans aide. Tu as ta note à la fin.
page-hand-in-again = Besoin de ton code à nouveau ?
