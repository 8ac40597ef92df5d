### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## A game

refusal-no-hints = En esta sala se juega sin pistas
refusal-vote-over = Demasiado tarde: la partida ya ha avanzado
refusal-no-votes = Nadie ha votado todavía

## A class

round = Ronda { $round } de { $rounds }
voted = Votos: { $votes } de { $pupils }
class-won = { $rounds ->
    [0] No se terminó ninguna ronda.
   *[other] La clase ha ganado { $won } de { $rounds }.
}
finished = Han terminado: { $finished } de { $pupils }
teams-rules = Una letra acertada vale 1. Completar la palabra vale { $points }.
teams-beat-host = Entre todos habéis vencido al rival, { $won }–{ $lost }.
teams-lost-to-host = El rival os ha vencido a los dos, { $lost }–{ $won }.
teams-drew-with-host = Entre todos habéis empatado con el rival, { $won }–{ $lost }.
pupil-won = Has ganado { $won } de { $rounds }.
pupil-points = Tus puntos: { $points }.
pupil-place = Ahora vas en el puesto { $place }.
pupil-finished = Has acabado en el puesto { $place }.
scoring-words = Una palabra resuelta vale { $points }, menos 1 por cada fallo, y cada pista lo reduce a la mitad. Nada más cuenta.
scoring-votes = Cada letra de la respuesta que votas vale 1, una sola vez. Un voto erróneo no resta.

## What cannot be done

fault-game-not-for-rooms = En una sala se juega a Malvado, Enigma o Clásico.
fault-wrong-rounds = { $most ->
    [one] Con estas opciones solo queda 1 palabra, así que solo puede haber 1 ronda.
   *[other] Elige de 1 a { $most } rondas para esta lista.
}
fault-too-few-openings = { $rounds ->
    [one] Esta lista es demasiado corta para 1 ronda malvada: el rival necesita cientos de palabras de la misma longitud. Elige Enigma o Clásico, o una lista incluida.
   *[other] Esta lista es demasiado corta para { $rounds } rondas malvadas distintas: el rival necesita cientos de palabras de la misma longitud. Elige Enigma o Clásico, menos rondas o una lista incluida.
}
fault-not-started = Tu profe aún no ha empezado la partida.
fault-none-of-the-words = Ninguna de las palabras elegidas está en esta parte de la lista.
fault-too-many-rooms = El servidor guarda hasta { $most } salas. Borra una primero.
fault-no-such-room = Esa sala no existe.
fault-no-such-code = Ninguna sala tiene ese código. Pregunta a tu profe.
fault-room-closed = Esa sala está cerrada.
fault-room-locked = Tu profe ha cerrado la entrada.
fault-room-full = Esa sala está llena: caben { $most } alumnos.
fault-name-taken = Ya hay alguien con ese nombre en la sala. Añade una inicial.
fault-removed = Tu profe te ha sacado de esa sala. Pide que te deje volver.
fault-no-seat = Aquí no hay partida para ti: tu profe te ha sacado de la sala.
fault-seat-taken = Ese identificador ya tiene sitio en otra sala.

## The page. These have no plurals, and no argument but $name.

page-teacher = Profe
page-type-code = ¿Estás en clase? Escribe el código
page-join = Entrar
page-join-room = Entrar en la sala { $name }
page-back-to-room = Volver a la sala { $name }
page-go-on-as = Seguir como { $name }
page-your-name = Tu nombre
page-somebody-else = ¿Eres otra persona? Tu nombre
page-name-is-given = Se te dará un nombre.
page-other-pupil = Ceder el sitio a otro alumno
page-no-seat = Tu profe te ha sacado de la sala o la ha borrado.
page-next-round = Siguiente ronda
page-vote = La letra más votada es el intento de la clase.
page-vote-now = Toca una letra para votar.
page-voted-for = Has votado la { $name }. Toca otra letra para cambiar.
page-spread = Los votos: { $name }
page-last-vote = La última votación
page-wait-for-teacher = Tu profe dará paso a la siguiente ronda.
page-won = ganada
page-lost = perdida
page-play-with-class = Jugar con una clase
page-your-rooms = Tus salas de hoy
page-open = Abierta
page-closed = Cerrada
page-list = Lista
page-self-paced = Cada cual a su ritmo
page-together = Juntos, votando
page-rounds = Rondas
page-ask-meaning = El significado es la pregunta
page-allow-hints = Permitir pistas
page-no-gallows = Sin horca
page-generate-names = Generar los nombres
page-shuffle = Un orden distinto para cada alumno
page-hide-board = Ocultar la clasificación
page-open-room = Abrir la sala
page-renew = Renovar el enlace de profe
page-renew-question = ¿Crear un nuevo enlace de profe? El anterior dejará de funcionar.
page-renewed = El nuevo enlace está en la terminal del servidor.
page-go-to = Entra en { $name }
page-address = Dirección de este equipo
page-stop-joining = Cerrar la entrada
page-reopen = Reabrir la sala
page-download = Descargar CSV
page-delete-room = Borrar la sala
page-delete-room-question = ¿Borrar la sala con todos sus nombres y resultados?
page-end-vote = Terminar la votación
page-pupils = Alumnos
page-nobody = Todavía no ha entrado nadie.
page-finished = Terminadas: { $name }
page-rename = Cambiar el nombre de { $name }
page-remove = Sacar a { $name }
page-remove-question = ¿Sacar a { $name }? Ese dispositivo no podrá volver a entrar hasta que lo permitas.
page-removed = Fuera de la sala
page-readmit = Readmitir a { $name }
page-lost-by = La perdieron { $name }
page-no-miss = Ni un solo fallo. No hay nada que repasar.
page-all-typed = Todas las respuestas incorrectas (no para el proyector)
page-show-spellings = Mostrar las faltas
page-no-word = La partida acabó antes de fijarse ninguna palabra, así que no hay ninguna que repasar.
page-game-over = La partida ha terminado
page-host-locked = La puerta está cerrada. Solo juega quien ya está dentro.
page-next-game-soon = La partida anterior ha terminado. Quédate aquí y entrarás en la siguiente.
page-back-to-match = Volver a la partida
page-rooms-need-link = Para jugar con móviles, abre el enlace docente que ha mostrado el programa.
page-earlier-rooms = Tus salas anteriores
page-plan-words = 1. ¿Qué palabras?
page-plan-kind = 2. ¿Cómo juega la clase?
page-plan-game = 3. ¿Qué juego?
page-self-paced-pitch = Una carrera en los móviles, con podio.
page-together-pitch = Un tablero. Los móviles votan cada letra.
page-two-teams = Dos equipos
page-two-teams-pitch = Solo un proyector. Ellos dicen, tú escribes.
page-phones-need-program = Para jugar con móviles, abre el programa hangman en tu equipo y elige Enseñar. Se abrirá la página de profe.
page-only-hard-words = Solo las palabras para repasar ({ $name })
page-start-game = Empezar la partida
page-another-game = Otra partida
page-next-game = Llevar a los alumnos
page-leave = Volver a las opciones de la lección
page-full-screen = Pantalla completa
page-new-name = El nuevo nombre
page-yes-do = Aceptar
page-no-keep = Cancelar
page-manage-room = Alumnos y sala
page-host-welcomes = Pasad, pasad. A ver qué sabéis.
page-host-applauds = Bien jugado, todo el mundo.
page-host-asks-name = ¿Y tú quién eres?
page-still-to-vote = Faltan por votar
page-review-round = Repasar la ronda
page-end-game = Terminar la partida
page-end-game-question = Quedan rondas sin terminar. ¿Terminar la partida de todos modos?
page-reopen-question = La clase ha visto respuestas en esta pantalla y podría puntuar con ellas. ¿Reabrir de todos modos?
page-show-podium = Ver el podio
page-podium = El podio
page-go-over = Palabras para repasar
page-miss-count = Fallos: { $name }
page-point-count = Puntos: { $name }
page-download-game = CSV de la partida { $name }
page-you-are-in = ¡Ya estás dentro, { $name }!
page-wait-for-start = Busca tu nombre en la pantalla. Tu profe empezará la partida.
page-game-ended = Tu profe ha terminado la partida
page-stay-for-next = Quédate aquí. Si hay otra partida, entras tú también.
page-wait-to-return = Si tu profe te readmite, tu partida volverá aquí.
page-first-team = Búhos
page-second-team = Lobos
page-your-turn = Os toca
page-got-it = ¡Acertada!
page-typing-help = Escribe una letra, o / para la respuesta entera. Retroceso deshace.
page-undo-step = Deshacer
page-pass-turn = Pasar
page-show-winner = Ver quién gana
page-team-wins = Ganan: { $name }
page-teams-draw = ¡Empate!
page-rematch = Revancha
