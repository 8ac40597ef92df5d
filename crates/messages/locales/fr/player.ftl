### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## Names

no-name = Joueur
numbered-player = Joueur { $number }
name = Nom

## What cannot be done

fault-bad-name = Un nom compte de 1 à { $most } caractères.
fault-name-in-use = Un autre joueur de cet appareil s’appelle { $name }. Choisis un autre nom.
fault-no-such-player = Ce joueur n’existe pas sur cet appareil.
fault-only-player = Le seul joueur d’un appareil ne peut pas être retiré.
fault-player-changed = C’est maintenant quelqu’un d’autre qui joue.
fault-no-built-in-list = il n’y a pas de liste intégrée en { $language } : indique ton propre fichier, ou utilise --lang { $codes }
fault-no-such-list = Cette liste n’existe pas. Choisis-en une autre.
fault-too-many-lists = Il y a déjà { $most } listes. Supprimes-en une d’abord.
fault-no-categories = { $list } n’a pas de catégories : n’en indique pas
fault-no-such-category = { $list } n’a pas de catégorie « { $category } » : choisis parmi { $known }
fault-no-such-length = { $list } n’a aucun mot de longueur { $length } : choisis parmi { $known }
fault-only-phrases = { $list } n’a aucun mot de longueur { $length } : il n’y a que des expressions, donc n’indique pas de longueur
fault-no-such-game = Il n’y a pas de partie ici.
fault-nothing-to-review = L’analyse vient à la fin d’une partie fourbe.
fault-no-such-turn = Choisis un coup de 1 à { $turns }.
fault-damaged-deal = La partie enregistrée est endommagée.
fault-not-progress = Ce fichier n’est pas une progression exportée, ou il est endommagé. Rien n’a été modifié.
fault-newer-progress = Ce fichier vient d’une version plus récente. Mets le jeu à jour et réessaie. Rien n’a été modifié.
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
input-ended = l’entrée s’est terminée avant la partie

## After an import

imported = Ajouté : { $counts }.
imported-games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
imported-rounds = { $count ->
    [one] { $count } manche d’apprentissage
   *[other] { $count } manches d’apprentissage
}
imported-lists = { $count ->
    [one] { $count } liste
   *[other] { $count } listes
}
imported-classes = { $count ->
    [one] { $count } classe avec ses notes
   *[other] { $count } classes avec leurs notes
}
imported-unfinished = Le fichier n’avait ni nouvelle partie terminée ni nouvelle liste. Le reste a été ajouté.
imported-nothing = Tout le contenu de ce fichier était déjà là.
imported-as = Une liste portait le nom d’une des tiennes et s’appelle maintenant « { $list } ».
playing-as = Tu joues sous le nom de { $name }.

## The page. These have no plurals, and no argument but $name.

page-name = Nom
page-change-name = Enregistrer le nom
page-renamed = Tu t’appelles maintenant { $name }. Tu gardes toute ta progression.
page-somebody-new = Quelqu’un d’autre
page-new-player-name = Nom du nouveau joueur
page-add-player = Ajouter le joueur
page-remove-player = Retirer { $name }
page-remove-player-question = Retirer { $name } avec toutes ses parties et sa progression ? C’est définitif.
page-play-as = Jouer sous le nom de { $name }
page-playing-as = Tu joues sous le nom de { $name }.
page-own-progress = Chaque joueur a sa propre série, ses statistiques et ses mots.
page-export = Exporter la progression
page-import = Importer une progression
