### What the host says.

host-opening = { $line ->
   *[0] J’ai { $count } mots dans ma manche. Attrape-moi si tu peux.
    [1] Un mot secret, moi ? J’en ai { $count }.
    [2] Je ne mens jamais. Je garde juste { $count } mots en main.
    [3] Choisis une lettre. J’ai { $count } cachettes.
    [4] Bienvenue à ma table. C’est toi contre { $count } mots.
    [5] Je choisirai mon mot plus tard. J’en ai { $count } au choix.
    [6] Prends place. J’ai { $count } mots et aucun scrupule.
}

host-dodge = { $line ->
   *[0] Ç’aurait pu être « { $word } ». Plus maintenant.
    [1] Adieu, « { $word } ». Ce fut bref.
    [2] « { $word } » aurait convenu. Quel dommage.
    [3] Tu pensais à « { $word } » ? Je viens de le lâcher.
    [4] Oups. Envolé, « { $word } ».
    [5] « { $word } » avait ta lettre : il devait partir.
    [6] Tu vois « { $word } » ? Tu ne le vois plus.
    [7] J’aurais pu dire oui, avec « { $word } ». J’ai préféré non.
    [8] « { $word } » ? Par la fenêtre.
    [9] Une minute de silence pour « { $word } ».
    [10] Un meneur honnête aurait pu avoir « { $word } ».
    [11] De toute façon, je n’aimais pas « { $word } ».
    [12] Regarde mes pattes : « { $word } » a disparu.
    [13] Avec « { $word } », tu me tenais. Alors non.
    [14] « { $word } » a filé par la porte de derrière.
    [15] Quel bon essai, pour « { $word } ».
    [16] J’ai échangé « { $word } » contre une de tes vies.
    [17] Sous la table, « { $word } ».
    [18] « { $word } » était possible avant ta question.
    [19] Et hop ! Plus de « { $word } ».
    [20] C’est « { $word } » qui s’enfuit ? Eh oui.
    [21] J’ai écarté « { $word } ». Règle de la maison.
    [22] « { $word } » te prie de l’excuser.
    [23] Tu n’auras plus besoin de « { $word } ».
    [24] Un pas de côté, et « { $word } » n’est plus.
    [25] Dans le chapeau, « { $word } », et pour de bon.
    [26] « { $word } » allait à merveille. À l’imparfait.
    [27] J’ai sacrifié « { $word } » rien que pour dire non.
    [28] Joli mot, « { $word } ». Il va me manquer.
    [29] Tricher ? J’ai juste égaré « { $word } ».
}

host-dodge-word = { $line ->
   *[0] Ç’aurait pu être « { $word } », avant que tu le dises.
    [1] « { $word } » convenait. Mais j’en avais un autre.
    [2] Pas « { $word } ». Plus depuis que tu l’as dit.
}

host-dodge-last = { $line ->
   *[0] J’ai esquivé « { $word } », et je n’ai plus qu’un mot. Aïe.
    [1] Envolé, « { $word } », et ma dernière issue avec.
    [2] Adieu, « { $word } ». Il me reste un seul mot.
}

host-plain-miss = { $line ->
   *[0] Ça n’allait avec aucun de mes mots. Je n’ai même pas triché.
    [1] Un non honnête, pour une fois.
    [2] Non, et sans aucun tour.
    [3] Pas dans ma main, en tout cas.
    [4] Là, je n’avais rien à esquiver.
    [5] Non. Et je n’ai pas bougé une patte.
}

host-hit = { $line ->
   *[0] Prends-la. J’ai encore { $count } mots.
    [1] Oui, oui. Il me reste { $count } mots en réserve.
    [2] Touché. Je ferai avec { $count } mots.
    [3] Profites-en. Il me reste { $count } cachettes.
    [4] Accordé. Mais lequel de mes { $count } mots est-ce ?
    [5] Une lettre pour toi, { $count } mots pour moi.
    [6] Tiens, avec mes compliments.
    [7] Bien vu. Ne t’y habitue pas.
    [8] Celle-là, c’est la maison qui l’offre.
    [9] Hum. Tu as déjà joué, toi.
}

host-uneasy = { $line ->
   *[0] Plus que { $count } mots. Il fait chaud, non ?
    [1] Il me reste { $count } mots. Rien ne presse.
    [2] { $count } mots. J’ai connu de meilleures mains.
    [3] Seulement { $count } mots. On dit match nul ?
    [4] Ma manche n’a plus que { $count } mots.
    [5] Encore { $count } mots, et je suis très calme.
}

host-cornered = { $line ->
   *[0] Plus qu’un mot. Je ne peux plus esquiver.
    [1] Coincé. Mais sauras-tu le trouver ?
    [2] Mon dernier mot. Un peu de pitié.
    [3] Plus d’issue. Il ne reste qu’à l’épeler.
    [4] Un seul mot ! Me voilà forcé d’être honnête.
}

host-caught = { $line ->
   *[0] Pris !
    [1] Tu me tiens.
    [2] À renard, renard et demi !
    [3] Bien joué, sapristi.
    [4] Chapeau.
}

host-gloating = { $line ->
   *[0] La maison gagne !
    [1] Trop rusé pour toi.
    [2] Ce fut un plaisir.
    [3] Une autre fois, peut-être.
    [4] Et je file !
}

host-quoted = « { $word } »

# A word was called, and the host holds it.
host-called = { $line ->
   *[0] Aïe. Oui, je l’ai.
    [1] Comment le savais-tu ?
    [2] Tu regardes dans ma manche ?
    [3] Celui-là était secret.
    [4] Pure chance.
    [5] Oui, oui, il est à moi.
    [6] Arrête un peu.
    [7] J’y tenais, à celui-là.
}
