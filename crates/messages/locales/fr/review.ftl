coach-par-out-of-reach = Te voilà au par, et le meneur peut imposer d’autres erreurs. Tu peux encore gagner : il te reste { $lives } vies.
coach-lost = Un meneur parfait ne peut plus être battu. Continue, et l’analyse dira pourquoi.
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
tip-whole-word = Conseil : un mot faux n’élimine que lui-même. Propose des lettres jusqu’à ce qu’il reste un seul mot.
tip-in-no-word = Conseil : avant de proposer une lettre, pense à un mot qui convient et qui la contient. Aucun n’avait de « { $guess } ».
tip-in-every-word = Conseil : joue d’abord une lettre que tous les mots contiennent, comme ici « { $letter } ». Le meneur ne peut pas l’esquiver, et doit montrer sa place.
tip-in-more-words = Conseil : le meneur se cache parmi les mots sans ta lettre, alors choisis-en une que beaucoup contiennent. Ici, « { $letter } » était dans { $with_letter } mots, et « { $guess } » dans seulement { $with_guess }.
tip-look-alikes = Conseil : des mots voisins comme { $words } peuvent coûter une erreur chacun. Essaie tôt les lettres qui les distinguent, tant qu’elles éliminent aussi d’autres mots.
tip-hardest-group = Conseil : une lettre fréquente n’est pas toujours la meilleure. Pense à la réponse la plus dure du meneur : elle était pire après « { $guess } » qu’après « { $letter } ».
page-back-to-review = Retour à l’analyse
