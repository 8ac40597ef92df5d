### The teachers' door, homework, and its results. None has a plural, or any argument but $name.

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

## Setting homework

page-homework-kind = Deberes
page-homework-practice = Práctica
page-homework-practice-is = Cada palabra vuelve hasta que se sabe.
page-homework-test = Prueba
page-homework-test-is = Cada palabra una vez, sin ayuda y con nota.
page-homework-game = Un juego
page-homework-game-is = Por diversión. No recibes resultados.
page-homework-units = Unidades
page-homework-turned = Mostrar la palabra y pedir su significado
page-homework-all = Palabras: { $name }, toda la lista.
page-homework-some = Palabras: { $name }. Las demás unidades no se envían.
page-homework-by-link = Enviar un enlace
page-homework-by-platform = Usar la plataforma del centro
page-homework-by-file = Enviar un archivo
page-homework-save-package = Guardar para Moodle y otras plataformas
page-homework-platform-practice = Sube el zip, sin abrirlo, como «paquete SCORM». La plataforma guarda el progreso de cada estudiante, y la nota es el porcentaje de palabras que sabe.
page-homework-platform-test = Sube el zip, sin abrirlo, como «paquete SCORM». La plataforma recibe la nota y todas las respuestas. Para que en Moodle cuente la primera nota, pon «Attempts grading» en «First attempt».
page-homework-too-many = Una plataforma puede guardar el progreso de { $name } palabras. Elige menos unidades.
page-homework-needs-site = Para esto, añade la lista en el sitio web del juego o en hangman.html.
page-homework-comes-back = Con un enlace o un archivo, cada estudiante acaba con un código que te envía. Pega los códigos aquí:

## Handing in

page-hand-in-heading = Para tu docente
page-hand-in-name = Tu nombre, como te conoce tu docente
page-hand-in = Entregar
page-hand-in-code = Tu código
page-hand-in-copy = Copiar el código
page-hand-in-how = Aún no se ha enviado nada. Pega este código en un mensaje a tu docente, por Teams, Classroom o correo. Contiene tu nombre y tus respuestas.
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

page-results = Resultados
page-results-paste = Pega los códigos del alumnado. Vale un chat o un correo entero.
page-results-read = Leer los códigos
page-results-files = Elegir o soltar archivos
page-results-forged = Con empeño se puede falsificar un código, así que sirve para deberes y no para exámenes.
page-results-added = Resultados nuevos: { $name }.
page-results-repeated = Ya estaban: { $name }.
page-results-none = No hay ningún código en ese texto. Un código empieza por HM1-.
page-results-none-in-file = No se ha encontrado ningún código en { $name }. Solo se leen archivos de texto de hasta 20 MB: abre los demás y pega su texto.
page-results-line = Línea { $name }
page-results-damaged = «{ $name }» está cortado o cambiado. Pídelo otra vez.
page-results-newer = «{ $name }» es de una versión más reciente. Recarga la página y prueba otra vez.
page-results-other-list = este código es de otra lista, «{ $name }».
page-results-grid = Notas
page-results-pupils = Estudiantes: { $name }
page-results-all-units = Todas las unidades
page-results-pupil = Estudiante
page-results-mark = Nota
page-results-out-of = Sobre
page-results-date = Fecha
page-results-try-number = Intento
page-results-try = intento { $name }
page-results-turned = { $name } (significados)
page-results-known = sabe { $name }
page-results-right = Correcto
page-results-blank = No la sabía
page-results-legend = Una marca indica acierto a la primera y sin ayuda. Si no, ves lo que se escribió, o «?» si no hubo respuesta errónea.
page-results-csv = Guardar para Excel (CSV)
page-results-kept-here = Solo este navegador puede mostrar estos resultados. Si puede borrarlos, al leer códigos se guarda también un archivo, que se abre con «Importar progreso».
page-results-delete = Borrar todos los resultados
page-results-delete-question = ¿Borrar todos los resultados de { $name }? La lista se conserva.
page-results-delete-one = Borrar este resultado de { $name }
page-results-delete-one-question = ¿Borrar este resultado de { $name }?
page-results-hardest = Las palabras más difíciles
page-results-hardest-name = { $name } (las más difíciles)
page-results-word = Palabra
page-results-missed-by = La fallaron
page-results-typed = Respuestas erróneas
page-results-next-homework = Ponerlas como próximos deberes
page-results-next-lesson = Jugarlas en clase

## What cannot be done

fault-too-many-hand-ins = Esta lista no admite más resultados. Guárdalos para Excel y bórralos.

## What a link to a test says

link-test = Prueba
link-test-pitch = Cada palabra se pregunta una vez, sin ayuda. Al final tendrás tu nota.
page-hand-in-again = ¿Necesitas tu código otra vez?
