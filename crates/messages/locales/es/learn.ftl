### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## Names


## A game

premise-no-meaning = La lista no da el significado de esta palabra: guíate por la categoría y los huecos.
refusal-needs-article = Esa es la palabra. Ahora escríbela con su artículo delante
refusal-synonym = { $word } también significa eso, pero aquí se busca otra palabra
remark-wrong-article = La palabra está bien, pero el artículo no
remark-wrong-accent = Casi: revisa los acentos
remark-mind-the-accent = Ojo con el acento: { $answer }
remark-mind-the-capital = Ojo con las mayúsculas: { $answer }
remark-wrong-spelling = Casi: revisa cómo se escribe
learn-ask = { $rung ->
    [half] Aquí tienes algunas letras. Escribe la palabra entera.
    [blanks] Esta vez, solo los huecos. Escribe la palabra.
   *[recall] Escribe la palabra.
}
learn-ask-meaning = Escribe lo que significa.
learn-correct = Corrígelo.
learn-copy = Escríbela una vez, para recordarla.
learn-right = ¡Correcto!
learn-found = Eso es.
learn-shown = Fíjate bien.
learn-not-that = Esta vez no.
learn-letter-given = Aquí tienes una letra: { $letter }

## Learning

learn-known = te sabes { $known } de { $words }
learn-plan = { $new ->
    [one] 1 palabra nueva
   *[other] { $new } palabras nuevas
}{ $due ->
    [0] {""}
   *[other] {" "}y { $due } por repasar
} hoy, { $time }.
learn-plan-due = { $due ->
    [one] 1 palabra
   *[other] { $due } palabras
} por repasar hoy, { $time }.
learn-minutes = { $minutes ->
    [one] cerca de un minuto
   *[other] unos { $minutes } minutos
}
learn-visit = No toca repasar hasta el { $date }. Aun así, abre esta página antes de una semana, o el navegador puede borrar tu progreso.
learn-ready = No queda nada más antes de tu examen.
learn-state = { $state ->
    [known] aprendida
    [learning] en curso
   *[new] nueva
}
learn-returns = Esta palabra volverá enseguida.
learn-count = { $done } de { $words }
learn-go-on = Seguir
learn-practise-mistakes = Practicar los fallos
learn-test-ahead = { $days ->
    [0] Tu examen es hoy.
    [1] Tu examen es mañana.
   *[other] Tu examen es dentro de { $days } días. Sigue el plan de cada día y verás todas las palabras antes.
}
learn-done = { $won ->
    [0] Hoy el rival se queda sus cartas
    [one] Has ganado 1 carta
   *[other] Has ganado { $won } cartas
}
learn-result = { $state ->
    [right] bien
    [wrong] mal
    [known] sabida
    [learnt] aprendida
   *[later] otro día
}
learn-host-opens = Tengo { $cards } de tus palabras. Aprende una y es tuya.
learn-host-run = { $run ->
    [3] Tres seguidas. Suerte.
    [6] ¿Seis seguidas? Para ya.
   *[other] { $run } seguidas. Necesito sentarme.
}
learn-host-gives = { $cards ->
    [0] Era mi última carta.
   *[other] Tómala. Aún tengo { $cards }.
}
learn-come-back = { $days ->
    [one] Vuelve mañana, { $date }.
   *[other] Vuelve dentro de { $days } días, el { $date }.
}
learn-more-flags = Para practicar ahora, añade --all o --mistakes.

## What cannot be done

fault-nothing-due = No toca repasar nada hasta el { $date }. Aun así, puedes practicarlo todo.
fault-no-mistakes = No has fallado ninguna de estas palabras.
fault-test-too-long = Una prueba tiene como mucho { $most } palabras. Elige menos categorías.

## In lines. Scripts rely on the English labels, which never change.

line-meaning = Significado: { $meaning }
line-host-says = Rival: { $line }
line-your-answer = Tu respuesta:
line-you-typed = Has escrito: { $typed }
line-shown = Es: { $answer }
line-enter-shows = Si no la sabes, pulsa Intro.
line-learner-help = Escribe la palabra o una letra. /show enseña la palabra, /hint da una letra, /state repite la pregunta y /quit lo deja por ahora.
line-practise-mistakes = Para practicar estas palabras, usa --mistakes en lugar de --test.
line-mark = Nota: { $right } de { $words }

## The page. These have no plurals, and no argument but $name.

page-word = Palabra
page-meaning = Significado
page-state = Estado
page-due = Repaso
page-direction = Sentido
page-find-word = hallar la palabra
page-find-meaning = hallar el significado
page-learn = Aprender
page-sitting = Esta sesión
page-to-list = Volver a la lista
page-delete-list = Borrar la lista
page-delete-list-question = ¿Borrar la lista { $name }? También se borran los resultados que hayas leído para ella.
page-each-word = Palabra por palabra
page-no-meanings = Esta lista no tiene significados, así que aprendes con la categoría y los huecos.
page-learn-on = Seguir aprendiendo
page-test = Ponerme a prueba
page-test-on = Seguir con la prueba
page-test-title = Prueba
page-look-through = Ver las palabras
page-practise-all = Practicarlo todo
page-practise-mistakes = Practicar todas las palabras que he fallado
page-what-to-learn = Qué aprender
page-units = Unidades
page-all-units = Todas
page-test-date = Día de mi examen
page-play-list = Jugar con estas palabras
page-list-for-teachers = Para docentes
page-your-answer = Tu respuesta
page-check-answer = Comprobar
page-show-word = Enséñamela
page-give-letter = Dame una letra
page-skip-word = Saltar
page-next-word = Siguiente palabra
page-previous-word = Palabra anterior
page-see-results = Ver el resultado
page-special-letters = Letras especiales
page-say-word = Escuchar
page-you-typed = Has escrito
page-right-answer = Respuesta correcta
page-asked = Pregunta
page-turn-over = Ver la otra cara
