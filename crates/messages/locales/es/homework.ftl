### The teachers' page, homework and its marks. A `page-` message has no plural, and no argument but $name.

## The door

page-door = Para docentes
page-door-lead = Tus propias palabras, como deberes o en clase. Nadie necesita una cuenta.
page-door-lists = Tus listas
page-door-add = Añadir una lista
page-door-add-how = Escribe o pega las palabras con su significado, o elige un archivo de Word o Excel.
page-door-homework = Poner deberes
page-door-homework-how = Envía práctica o una prueba como enlace, o súbela a Moodle. Recibes la nota y los fallos de cada estudiante.
page-door-lesson = Jugar en clase
page-door-lesson-how = Dos equipos se turnan en un tablero. Solo necesitas un proyector.
page-door-no-server = Tus listas y resultados se quedan en este navegador. Para una clase con los dispositivos del alumnado, abre el programa hangman en tu ordenador.
page-mark-books = Clases y notas
page-class-why = Pega una vez los nombres de una clase, y su cuaderno de notas muestra quién no ha entregado.
page-class-add = Añadir una clase
page-class-edit = Editar la clase
page-class-name = Nombre de la clase
page-class-pupils = Estudiantes, uno en cada línea
page-class-private = Los nombres se quedan contigo. Ningún enlace los lleva.
page-class-next = Estudiantes: { $name }. Para ponerles deberes, elige una lista en «Para docentes».
page-class-delete = Borrar la clase
page-class-delete-question = ¿Borrar los nombres de { $name }? Sus deberes y resultados quedan en «Sin clase».
page-no-class = Sin clase

## Setting homework

page-homework-kind = Deberes
page-homework-practice = Práctica
page-homework-practice-is = Cada palabra vuelve hasta que se sabe.
page-homework-test = Prueba
page-homework-test-is = Cada palabra una vez, sin ayuda y con nota.
page-homework-units = Unidades
page-homework-turned = Mostrar la palabra y pedir su significado
page-homework-all = Palabras: { $name }, toda la lista.
page-homework-some = Palabras: { $name }.
page-homework-single = Elegir palabras sueltas
page-homework-range = Mantén Mayús para marcar todas las palabras hasta la que pulses.
page-homework-name = Nombre
page-homework-class = Clase
page-homework-due = Fecha de entrega
page-homework-set = Poner estos deberes
page-homework-words = Palabras: { $name }
page-homework-change = Cambiar o borrar estos deberes
page-homework-delete = Borrar estos deberes
page-homework-delete-question = ¿Borrar { $name } con sus resultados? Sus códigos ya no se podrán leer.
page-due-on = para el { $name }
page-send-game = Enviar este juego
page-who-are-you = ¿Quién eres?
page-homework-by-link = Enviar un enlace
page-homework-by-platform = Usar la plataforma del centro
page-homework-by-file = Enviar un archivo
page-homework-save-package = Guardar para Moodle y otras plataformas
page-homework-platform-practice = Sube el zip, sin abrirlo, como «paquete SCORM». La plataforma guarda el progreso de cada estudiante, y la nota es el porcentaje de palabras que sabe.
page-homework-platform-test = Sube el zip, sin abrirlo, como «paquete SCORM». La plataforma recibe la nota y todas las respuestas. Para que en Moodle cuente la primera nota, pon «Attempts grading» en «First attempt».
page-homework-too-many = Una plataforma puede guardar el progreso de { $name } palabras. Elige menos unidades.
page-homework-needs-site = Para esto, añade la lista en el sitio web del juego o en hangman.html.

## Handing in

page-hand-in-name = Tu nombre, como te conoce tu docente
page-hand-in-other-name = Otra persona: tu nombre, como te conoce tu docente
page-i-am = Soy { $name }
page-homework-start = Empezar
page-whole-list = Toda la lista
page-test-binding = Esta prueba es de { $name }. Acábala o termínala para seguir. Otra persona puede jugar desde Ajustes.
page-end-test = Terminar la prueba ahora
page-end-test-question = Las palabras que no has contestado contarán como fallos.
page-hand-in = Entregar
page-hand-in-code = Tu código
page-hand-in-copy = Copiar el código
page-hand-in-how = El juego no envía nada por sí solo. Pega todo esto en un mensaje a tu docente, por Teams, Classroom o correo. Contiene tus respuestas, a nombre de { $name }.
page-platform-sent = Enviado a la plataforma del centro a nombre de { $name }.
page-platform-first-stands = Ya habías entregado esta prueba, y esa nota es la que cuenta.
page-platform-not-counted = Esto era trabajo extra, así que no se entrega.
page-platform-fixed = Las listas no se pueden cambiar en la plataforma del centro.
page-platform-failed = Tu resultado no ha llegado a la plataforma del centro. Vuelve a abrir esto en este navegador cuando tengas conexión, o entrégalo con un código.
page-hand-in-if-lost = Si tu nota no aparece, entrega un código
page-homework-on-paper = En papel
page-print = Imprimir
page-print-words = Lista de palabras
page-print-key = Soluciones
page-print-what = Obtienes la lista, una prueba y sus soluciones, cada una en su página.

## Results

page-results-paste = Pega los códigos del alumnado. Vale un chat o un correo entero.
page-results-read = Leer los códigos
page-results-files = Elegir o soltar archivos
page-results-forged = Con empeño se puede falsificar un código, así que sirve para deberes y no para exámenes.
page-mark-book = Cuaderno de notas
page-mark-book-legend = Una nota cuenta las palabras acertadas la primera vez que se preguntaron. Un guion indica que no se ha entregado nada.
page-homework-so-far = Deberes hasta ahora
page-not-handed-in = Sin entregar: { $name }
page-copy-names = Copiar los nombres
page-no-mark = Sin entregar
page-late = tarde
page-names-unknown = Asigna estos nombres
page-names-matched = Nombres ya asignados
page-who-is = ¿Quién es «{ $name }»?
page-not-on-register = No es de esta clase
page-unmatched = sin asignar
page-match-first = Asigna los nombres desconocidos para ver quién no ha entregado.
page-homework-again = Ponerlos otra vez, o a otra clase
page-results-grid = Notas
page-results-pupil = Estudiante
page-results-mark = Nota
page-results-date = Fecha
page-results-try = intento { $name }
page-results-turned = { $name } (significados)
page-results-known = sabe { $name }
page-results-right = Correcto
page-results-blank = No la sabía
page-results-legend = Una marca indica acierto a la primera y sin ayuda. Si no, ves lo que se escribió, o «?» si no hubo respuesta errónea.
page-results-csv = Guardar para Excel (CSV)
page-results-kept-here = Solo este navegador puede mostrar estos resultados. Si puede borrarlos, al poner deberes y al leer códigos se guarda también un archivo, que se abre con «Importar progreso».
page-results-delete = Borrar todos los resultados
page-results-delete-question = ¿Borrar todos los resultados de { $name }? Los deberes se conservan.
page-results-delete-one = Borrar este resultado de { $name }
page-results-delete-one-question = ¿Borrar este resultado de { $name }?
page-results-hardest = Las palabras más difíciles
page-results-hardest-name = { $name } (las más difíciles)
page-results-missed-by = La fallaron
page-results-typed = Respuestas erróneas
page-results-next-homework = Ponerlas como próximos deberes
page-results-next-lesson = Jugarlas en clase

## What cannot be done

fault-too-many-hand-ins = Unos deberes no admiten tantos resultados. Guárdalos para Excel y bórralos.
fault-test-under-way = Acaba primero tu prueba, o termínala ya.
fault-test-left-open = { $name } tiene a medias un examen de esta lista, así que debe quedarse.
fault-no-such-homework = Estos deberes no están aquí. Puede que se hayan borrado o puesto en otro navegador.
fault-no-words-chosen = Elige al menos una palabra.
fault-words-gone = La lista ya no tiene ninguna palabra de estos deberes.
fault-too-many-words = Unos deberes pueden tener hasta { $most } palabras. Elige unidades o palabras sueltas.
fault-needs-meaning = «{ $word }» no tiene un significado por el que preguntar. Añádelo a la lista, o deja fuera la palabra.
fault-needs-name = Da a los deberes un nombre de hasta { $most } caracteres.
fault-bad-pupil = La línea { $line } no es un nombre de hasta { $most } caracteres. Pon cada estudiante en su propia línea.
fault-pupil-twice = Dos estudiantes se llaman { $name }. Añade una inicial para distinguirlos.
fault-too-many = No caben más de { $most }.

## What a link to a test says

link-practice = Práctica
link-practice-pitch = Cada palabra vuelve hasta que se sabe.
link-test = Prueba
link-test-pitch = Cada palabra se pregunta una vez, sin ayuda. Al final tendrás tu nota.
link-due = Fecha de entrega: { $date }.
codes-read = { $repeated ->
    [0] Resultados nuevos: { $added }.
   *[other] Resultados nuevos: { $added }. Ya estaban: { $repeated }.
}
codes-none = No hay ningún código en ese texto. Un código empieza por HM2- o HM1-.
codes-none-in-file = No se ha encontrado ningún código en { $file }. Solo se leen archivos de texto de hasta 20 MB: abre los demás y pega su texto.
code-line = Línea { $line }
code-damaged = «{ $code }…» está cortado o cambiado. Pídelo otra vez.
code-newer = «{ $code }…» es de una versión más reciente. Recarga la página y prueba otra vez.
code-for-other = { $pupil } ha hecho «{ $homework }», que no está entre tus deberes de aquí.
sender-clue = Envió un código de «{ $homework }» que empieza por { $start }
sheet-unmatched = { $name } (sin asignar)
sheet-pupil = Estudiante
sheet-homework = { $name } (sobre { $words })
sheet-mark = { $right } de { $words }
sheet-later-try = { $right } de { $words } en el intento { $number }
sheet-late = Tarde
sheet-missing = Sin entregar
sheet-date = Fecha
sheet-try = Intento
sheet-right = Nota
sheet-out-of = Sobre
sheet-typed = Respuestas erróneas
