### The teachers' page, homework and its marks. A `page-` message has no plural, and no argument but $name.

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
page-mark-books = Classes et notes
page-class-why = Collez une fois les noms d’une classe, et son carnet de notes montre qui n’a rien rendu.
page-class-add = Ajouter une classe
page-class-edit = Modifier la classe
page-class-name = Nom de la classe
page-class-pupils = Élèves, un par ligne
page-class-private = Les noms restent chez vous. Aucun lien ne les contient.
page-class-next = Élèves : { $name }. Pour leur donner un devoir, choisissez une liste dans « Pour les enseignants ».
page-class-delete = Supprimer la classe
page-class-delete-question = Supprimer les noms de { $name } ? Ses devoirs et résultats restent dans « Sans classe ».
page-no-class = Sans classe

## Setting homework

page-homework-kind = Devoir
page-homework-practice = Entraînement
page-homework-practice-is = Chaque mot revient jusqu’à ce qu’il soit su.
page-homework-test = Test
page-homework-test-is = Chaque mot une fois, sans aide, avec une note.
page-homework-units = Unités
page-homework-turned = Montrer le mot et demander son sens
page-homework-all = Mots : { $name }, toute la liste.
page-homework-some = Mots : { $name }.
page-homework-single = Choisir des mots un par un
page-homework-range = Maintenez Maj pour cocher tous les mots jusqu’à celui que vous choisissez.
page-homework-name = Nom
page-homework-class = Classe
page-homework-due = À rendre le
page-homework-set = Donner ce devoir
page-homework-words = Mots : { $name }
page-homework-change = Modifier ou supprimer ce devoir
page-homework-delete = Supprimer ce devoir
page-homework-delete-question = Supprimer { $name } et ses résultats ? Ses codes ne pourront plus être lus.
page-due-on = pour le { $name }
page-send-game = Envoyer ce jeu
page-who-are-you = Qui es-tu ?
page-homework-by-link = Envoyer un lien
page-homework-by-platform = Utiliser la plateforme de l’école
page-homework-by-file = Envoyer un fichier
page-homework-save-package = Enregistrer pour Moodle et autres plateformes
page-homework-platform-practice = Déposez le zip, sans l’ouvrir, comme « paquetage SCORM ». La plateforme garde la progression de chaque élève, et le score est la part des mots sus.
page-homework-platform-test = Déposez le zip, sans l’ouvrir, comme « paquetage SCORM ». La plateforme reçoit la note et toutes les réponses. Pour que la première note compte dans Moodle, réglez « Attempts grading » sur « First attempt ».
page-homework-too-many = Une plateforme peut garder la progression de { $name } mots. Choisissez moins d’unités.
page-homework-needs-site = Pour cela, ajoutez la liste sur le site du jeu ou dans hangman.html.

## Handing in

page-hand-in-name = Ton nom, tel que ton professeur le connaît
page-hand-in-other-name = Quelqu’un d’autre : ton nom, tel que ton professeur le connaît
page-i-am = Je suis { $name }
page-homework-start = Commencer
page-whole-list = Toute la liste
page-test-binding = Ce test est celui de { $name }. Termine-le ou arrête-le pour continuer. Quelqu’un d’autre peut jouer depuis les Réglages.
page-end-test = Arrêter le test maintenant
page-end-test-question = Les mots auxquels tu n’as pas répondu compteront comme faux.
page-hand-in = Rendre
page-hand-in-code = Ton code
page-hand-in-copy = Copier le code
page-hand-in-how = Le jeu n’envoie rien tout seul. Colle tout ceci dans un message à ton professeur, sur Teams, Classroom ou par e-mail. Il contient tes réponses, au nom de { $name }.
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

page-results-paste = Collez les codes des élèves. Une discussion ou un e-mail entier convient.
page-results-read = Lire les codes
page-results-files = Choisir ou déposer des fichiers
page-results-forged = Un élève déterminé peut falsifier un code : cela convient aux devoirs, pas aux examens.
page-mark-book = Carnet de notes
page-mark-book-legend = Une note compte les mots justes la première fois qu’ils ont été demandés. Un tiret signifie que rien n’a été rendu.
page-homework-so-far = Les devoirs jusqu’ici
page-not-handed-in = Non rendu : { $name }
page-copy-names = Copier les noms
page-no-mark = Non rendu
page-late = en retard
page-names-unknown = Attribuez ces noms
page-names-matched = Noms déjà attribués
page-who-is = Qui est « { $name } » ?
page-not-on-register = Pas dans cette classe
page-unmatched = non attribué
page-match-first = Attribuez les noms inconnus pour voir qui n’a rien rendu.
page-homework-again = Le redonner, ou à une autre classe
page-results-grid = Notes
page-results-pupil = Élève
page-results-mark = Note
page-results-date = Date
page-results-try = essai { $name }
page-results-turned = { $name } (sens)
page-results-known = sait { $name }
page-results-right = Juste
page-results-blank = Pas su
page-results-legend = Une coche signifie juste du premier coup, sans aide. Sinon, vous voyez ce qui a été tapé, ou « ? » s’il n’y a pas eu de réponse fausse.
page-results-csv = Enregistrer pour Excel (CSV)
page-results-kept-here = Seul ce navigateur peut afficher ces résultats. S’il risque de les effacer, donner un devoir ou lire des codes enregistre aussi un fichier, qui s’ouvre avec « Importer une progression ».
page-results-delete = Supprimer tous les résultats
page-results-delete-question = Supprimer tous les résultats de { $name } ? Les devoirs restent.
page-results-delete-one = Supprimer ce résultat de { $name }
page-results-delete-one-question = Supprimer ce résultat de { $name } ?
page-results-hardest = Les mots les plus difficiles
page-results-hardest-name = { $name } (mots difficiles)
page-results-missed-by = Raté par
page-results-typed = Réponses fausses
page-results-next-homework = En faire les prochains devoirs
page-results-next-lesson = Les jouer en classe

## What cannot be done

fault-too-many-hand-ins = Un devoir n’a pas de place pour tant de résultats. Enregistrez-les pour Excel, puis supprimez-les.
fault-test-under-way = Termine d’abord ton test, ou arrête-le.
fault-test-left-open = { $name } est au milieu d’un test sur cette liste, qui doit donc rester.
fault-no-such-homework = Ce devoir n’est pas ici. Il a pu être supprimé, ou donné dans un autre navigateur.
fault-no-words-chosen = Choisissez au moins un mot.
fault-words-gone = La liste ne contient plus aucun mot de ce devoir.
fault-too-many-words = Un devoir peut avoir jusqu’à { $most } mots. Choisissez des unités ou des mots un par un.
fault-needs-meaning = « { $word } » n’a pas de sens à demander. Ajoutez-en un à la liste, ou retirez ce mot.
fault-needs-name = Donnez au devoir un nom de { $most } caractères au plus.
fault-bad-pupil = La ligne { $line } n’est pas un nom de { $most } caractères au plus. Mettez chaque élève sur sa propre ligne.
fault-pupil-twice = Deux élèves s’appellent { $name }. Ajoutez une initiale pour les distinguer.
fault-too-many = Il n’y a de place que pour { $most }.

## What a link to a test says

link-practice = Entraînement
link-practice-pitch = Chaque mot revient jusqu’à ce qu’il soit su.
link-test = Test
link-test-pitch = Chaque mot est demandé une fois, sans aide. Tu as ta note à la fin.
link-due = À rendre le { $date }.
codes-read = { $repeated ->
    [0] Nouveaux résultats : { $added }.
   *[other] Nouveaux résultats : { $added }. Déjà présents : { $repeated }.
}
codes-none = Il n’y a aucun code dans ce texte. Un code commence par HM2- ou HM1-.
codes-none-in-file = Aucun code trouvé dans { $file }. Seuls les fichiers texte jusqu’à 20 Mo sont lus : ouvrez les autres et collez leur texte.
code-line = Ligne { $line }
code-damaged = « { $code }… » est coupé ou modifié. Redemandez-le.
code-newer = « { $code }… » vient d’une version plus récente. Rechargez la page et réessayez.
code-for-other = { $pupil } a fait « { $homework } », qui n’est pas parmi vos devoirs ici.
sender-clue = A envoyé pour « { $homework } » un code qui commence par { $start }
sheet-unmatched = { $name } (non attribué)
sheet-pupil = Élève
sheet-homework = { $name } (sur { $words })
sheet-mark = { $right } sur { $words }
sheet-later-try = { $right } sur { $words } à l’essai { $number }
sheet-late = En retard
sheet-missing = Non rendus
sheet-date = Date
sheet-try = Essai
sheet-right = Note
sheet-out-of = Sur
sheet-typed = Réponses fausses
