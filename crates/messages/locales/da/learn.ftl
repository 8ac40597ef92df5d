### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## Names


## A game

premise-no-meaning = Listen giver ingen betydning for dette ord, så gæt ud fra kategorien og de tomme felter.
refusal-needs-article = Det er ordet. Skriv det nu med kendeordet foran
refusal-synonym = { $word } betyder det samme, men her skal du finde et andet ord
remark-wrong-article = Ordet er rigtigt, men kendeordet er forkert
remark-wrong-accent = Næsten: tjek accenterne
remark-mind-the-accent = Husk accenten: { $answer }
remark-mind-the-capital = Husk store og små bogstaver: { $answer }
remark-wrong-spelling = Næsten: tjek stavningen
learn-ask = { $rung ->
    [half] Her er nogle af bogstaverne. Skriv hele ordet.
    [blanks] Kun de tomme felter denne gang. Skriv ordet.
   *[recall] Skriv ordet.
}
learn-ask-meaning = Skriv, hvad det betyder.
learn-correct = Ret det.
learn-copy = Skriv det én gang, så du husker det.
learn-right = Rigtigt!
learn-found = Sådan.
learn-shown = Se godt på det.
learn-not-that = Ikke denne gang.
learn-letter-given = Her er et bogstav: { $letter }

## Learning

learn-known = { $known } af { $words } lært
learn-plan = { $new ->
    [one] 1 nyt ord
   *[other] { $new } nye ord
}{ $due ->
    [0] {""}
   *[other] {" "}og { $due } til repetition
} i dag, { $time }.
learn-plan-due = { $due } ord til repetition i dag, { $time }.
learn-minutes = { $minutes ->
    [one] cirka et minut
   *[other] cirka { $minutes } minutter
}
learn-visit = Der er intet at øve før { $date }. Åbn alligevel siden inden for en uge, ellers kan browseren slette dine fremskridt.
learn-ready = Der er ikke mere at øve før din prøve.
learn-state = { $state ->
    [known] lært
    [learning] i gang
   *[new] nyt
}
learn-returns = Dette ord kommer igen om lidt.
learn-count = { $done } af { $words } klaret
learn-go-on = Fortsæt
learn-practise-mistakes = Øv fejlene
learn-test-ahead = { $days ->
    [0] Din prøve er i dag.
    [1] Din prøve er i morgen.
   *[other] Din prøve er om { $days } dage. Følg hver dags plan, så når du alle ord inden da.
}
learn-done = { $won ->
    [0] Værten beholder sine kort i dag
   *[other] Du vandt { $won } kort
}
learn-result = { $state ->
    [right] rigtigt
    [wrong] forkert
    [known] kendt
    [learnt] lært
   *[later] næste gang
}
learn-host-opens = Jeg har { $cards } af dine ord. Lær et, så er det dit.
learn-host-run = { $run ->
    [3] Tre i træk. Held.
    [6] Seks i træk? Hold op.
   *[other] { $run } i træk. Jeg må sætte mig.
}
learn-host-gives = { $cards ->
    [0] Det var mit sidste kort.
   *[other] Tag det. Jeg har stadig { $cards }.
}
learn-come-back = { $days ->
    [one] Kom igen i morgen, den { $date }.
   *[other] Kom igen om { $days } dage, den { $date }.
}
learn-more-flags = Vil du øve nu, så tilføj --all eller --mistakes.

## What cannot be done

fault-nothing-due = Intet skal repeteres før den { $date }. Du kan stadig øve det hele.
fault-no-mistakes = Du har ikke lavet fejl i disse ord.
fault-test-too-long = En prøve har højst { $most } ord. Vælg færre kategorier.

## In lines. Scripts rely on the English labels, which never change.

line-meaning = Betydning: { $meaning }
line-host-says = Værten: { $line }
line-your-answer = Dit svar:
line-you-typed = Du skrev: { $typed }
line-shown = Det er: { $answer }
line-enter-shows = Tryk på Enter, hvis du ikke kan det.
line-learner-help = Skriv ordet eller ét bogstav. /show viser ordet, /hint giver et bogstav, /state spørger igen, og /quit stopper indtil videre.
line-practise-mistakes = Vil du øve disse ord, så brug --mistakes i stedet for --test.
line-mark = Resultat: { $right } af { $words }

## The page. These have no plurals, and no argument but $name.

page-word = Ord
page-meaning = Betydning
page-state = Status
page-due = Repeteres
page-direction = Retning
page-find-word = find ordet
page-find-meaning = find betydningen
page-learn = Lær
page-sitting = Denne omgang
page-to-list = Tilbage til listen
page-delete-list = Slet listen
page-delete-list-question = Vil du slette listen { $name }? De resultater, du har indlæst til den, slettes også.
page-each-word = Ord for ord
page-no-meanings = Listen har ingen betydninger, så du lærer ud fra kategori og tomme felter.
page-learn-on = Lær videre
page-test = Prøv mig
page-test-on = Fortsæt prøven
page-test-title = Prøve
page-look-through = Se ordene igennem
page-practise-all = Øv det hele
page-practise-mistakes = Øv alle ord, jeg har haft forkert
page-what-to-learn = Hvad du vil lære
page-units = Emner
page-all-units = Alle
page-test-date = Dagen for min prøve
page-play-list = Spil med disse ord
page-list-for-teachers = Til lærere
page-your-answer = Dit svar
page-check-answer = Tjek
page-show-word = Vis mig det
page-give-letter = Giv mig et bogstav
page-skip-word = Spring over
page-next-word = Næste ord
page-previous-word = Forrige ord
page-see-results = Se, hvordan det gik
page-special-letters = Særlige bogstaver
page-say-word = Læs op
page-you-typed = Du skrev
page-right-answer = Rigtigt svar
page-asked = Spørgsmål
page-turn-over = Vis den anden side
