### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## Scores, days and links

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

## What cannot be done

fault-damaged-link = Ce lien est coupé ou modifié. Redemande-le et copie-le en entier.
fault-newer-link = Ce lien vient d’une version plus récente. Recharge la page et réessaie.
fault-link-too-large = C’est trop pour un lien, limité à 1 Mio. Prends une liste plus courte.
fault-not-a-word = Écris un mot ou une expression dans l’alphabet { $language }, ou choisis une autre langue.
no-site = un lien a besoin de l’adresse du site : donne-la avec --site, ou dans HANGMAN_SITE

## The page. These have no plurals, and no argument but $name.

page-no-wasm = Ce navigateur ne peut pas exécuter WebAssembly dans un worker, et le jeu en a besoin. Essaie un autre navigateur.
page-download-failed = Un élément du jeu n’a pas pu être téléchargé. Vérifie la connexion et réessaie.
page-failed = Le jeu a rencontré un problème. Essaie encore. ({ $name })
page-not-converted = Ta progression de la version précédente n’a pas pu être ouverte. Elle est toujours dans ce navigateur, et le jeu réessaiera à ta prochaine visite. ({ $name })
page-not-stored = Ce navigateur n’enregistre pas ta progression : son stockage est plein ou bloqué. Tu peux continuer à jouer, et l’exporter dans les réglages.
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
page-show-qr = Afficher le code QR
page-file-on-ipad = Un iPhone ou un iPad n’affiche qu’un aperçu de ce fichier, sans pouvoir y jouer. Pour eux, mieux vaut un lien ou une plateforme d’apprentissage.
page-no-script = Ce jeu a besoin de JavaScript. Un iPhone ou un iPad n’affiche qu’un aperçu de ce fichier : demande un lien à la personne qui l’a envoyé, ou ouvre-le sur un ordinateur.
page-offline-soon = Préparation pour jouer hors ligne…
page-offline-ready = Prêt à jouer hors ligne
page-offline-not = Pas prêt à jouer hors ligne
page-storage-fleeting = Ta progression n’est gardée que dans ce navigateur. Safari l’efface après une semaine sans visite, alors ouvre cette page au moins une fois par semaine.
page-storage-keep = Demander au navigateur de la garder
page-storage-kept = Le navigateur a accepté de garder ta progression.
page-storage-refused = Le navigateur a refusé, alors reviens chaque semaine. Pour avoir une copie, exporte ta progression dans les réglages. Ce fichier sert aussi pour une app sur l’écran d’accueil d’un iPhone, qui démarre vide.
page-storage-by-path = Laisse ce fichier à sa place, sous le même nom : Firefox retrouve ta progression par son chemin. Un navigateur peut aussi l’effacer, alors ouvre le fichier au moins une fois par semaine.
page-storage-in-safari = Pour une copie sûre, exporte ta progression dans les réglages. Ce fichier l’emporte aussi vers une appli de l’écran d’accueil, où Safari la garde.
page-compare = Comparer vos résultats
