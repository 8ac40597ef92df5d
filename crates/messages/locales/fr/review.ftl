coach-par-out-of-reach = Te voilà au par, et le meneur peut imposer d’autres erreurs. Tu peux encore gagner : il te reste { $lives } vies.
coach-lost = Un meneur parfait ne peut plus être battu.
key-move-heading = Coup { $number } : { $outline }, avec { $words } en jeu
split-yours = { $misses ->
    [one] Avec ton « { $guess } », le meneur pouvait imposer { $misses } erreur en tout
   *[other] Avec ton « { $guess } », le meneur pouvait imposer { $misses } erreurs en tout
}
split-better = Avec « { $letter } », le total n’aurait pas dépassé { $misses }
split-rest = { $count ->
    [one] et { $count } autre groupe
   *[other] et { $count } autres groupes
}
group-size = { $count ->
    [one] { $count } mot
   *[other] { $count } mots
}
group-miss = une erreur
group-kept = le choix du meneur
group-kept-miss = une erreur, et le choix du meneur
step-lost-already = À ce coup, un meneur parfait ne pouvait déjà plus être battu.
verdict-handed-back = Ce meneur est distrait, et t’en a rendu { $misses }.
page-back-to-review = Retour à l’analyse
verdict-unseen = La victoire t’a échappé quand le meneur avait encore beaucoup de mots, d’un écart que seul un ordinateur pouvait voir.
verdict-not-held = La partie a basculé au coup { $number } : aucun mot du meneur n’avait « { $guess } ». D’autres mots peuvent convenir, mais il ne joue que sa main.
split-not-held = Aucun mot du meneur n’avait « { $guess } », même si d’autres mots l’ont peut-être. Erreurs qu’il pouvait imposer en tout : { $misses }
