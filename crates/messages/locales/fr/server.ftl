### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## The server

cannot-listen = impossible d’écouter sur { $address } ; choisis une autre adresse avec --listen
serve-private = Seul cet ordinateur peut jouer. Pour une classe, lance `hangman teach`, ou ajoute --listen 0.0.0.0:{ $port }
serve-pupils = Les élèves vont sur { $url }
serve-ticket = La page du prof, par un lien à usage unique : { $link }
serve-secret = Le lien du prof, à garder secret : { $link }
serve-stop = Ctrl-C arrête le serveur. Rien n’est perdu.
teach-open-to-network = Les appareils de ce réseau local peuvent maintenant rejoindre vos salles. Si un pare-feu le demande, autorisez-le.
port-taken = Le port { $taken } est pris, donc c’est le port { $port }.
browser-opened = La page s’ouvre dans ton navigateur. Laisse cette fenêtre ouverte pendant le jeu.
browser-not-opened = Impossible de lancer un navigateur. Laisse cette fenêtre ouverte, et ouvre ceci dans un navigateur : { $link }
enter-to-close = appuie sur Entrée pour fermer cette fenêtre
few-connections = les connexions s’épuisent, car le système n’autorise que { $files } fichiers ouverts. Les inactives sont fermées ; relève la limite avec `ulimit -n`
server-failed = Le serveur n’a pas pu le faire. Son terminal dit pourquoi.
server-busy = Le serveur est occupé. Réessaie dans un instant.
too-slow = Cela a pris trop de temps. Réessaie.
too-many-players = Le serveur a atteint son nombre de joueurs par heure. Réessaie plus tard.
too-many-codes = Trop de codes erronés sont venus d’ici. Scanne le code QR, ou attends une minute.
upload-too-large = Un envoi est limité à { $mebibytes } Mio. Pour une liste plus grande, indique-la après `hangman serve`.
no-token = La requête n’a pas de jeton de joueur.
teacher-only = C’est la page du prof. Ouvre le lien du prof affiché par le serveur.
page-teacher-elsewhere = La page de l’enseignant ne s’ouvre que sur l’ordinateur qui exécute le programme, ou par une adresse HTTPS.
rooms-only = Pour les autres appareils, ce serveur n’a que ses salles. Tape le code de ta classe.
menu-browser = Jouer dans le navigateur
menu-browser-pitch = Les mêmes jeux en images, sur cet ordinateur
menu-teach = Enseigner
menu-teach-pitch = La page de l’enseignant, et des salles que les élèves rejoignent sur leur téléphone
ticket-used = Ce lien a déjà servi. Ouvre le dernier affiché par le serveur.
other-host = Ce serveur porte un autre nom. Utilise l’adresse qu’il a affichée, ou lance-le avec --public-url.
other-origin = Seule la page de ce serveur peut l’utiliser.
no-such-page = Cette page n’existe pas.
