### A result that is sent to a friend.

daily-numbered = Partie nº { $number }, { $date }
rival-beaten = Tu as battu ton ami
rival-level = Égalité avec ton ami
rival-ahead = Ton ami a fait mieux
rival-both-lost = Le meneur vous a battus tous les deux
unranked-retry = Hors classement : c’était un nouvel essai d’une partie déjà finie
rival-won = { $misses ->
    [one] Gagné avec { $misses } erreur
   *[other] Gagné avec { $misses } erreurs
}
rival-lost = Perdu
with-hints = { $hints ->
    [one] 1 indice
   *[other] { $hints } indices
}
as-practice = Entraînement
link-own = Ce lien contient ton propre résultat. Envoie-le à quelqu’un.
