### The page's fixed texts for a player. These have no plurals, and no argument but $name.

page-close-dialog = Cerrar
## The first page

page-pitch = Nunca elige palabra. Esquiva tus intentos hasta que lo acorralas.
page-play-today = Jugar la partida de hoy
page-watch-demo = Mira cómo hace trampas
page-practise = Más partidas
page-options-of = Opciones: { $name }
page-words-for-today = Palabras para hoy
page-dismiss = Descartar: { $name }
page-teachers-way-in = Para docentes
page-teachers-pitch = Convierte tu lista en deberes o en un juego para la clase
page-friend-pitch = Elige una palabra y envía el enlace. Esta vez juego limpio.
page-address-cut = Esta dirección está cortada o alterada. Pídela de nuevo y cópiala entera.

## Settings

page-settings = Ajustes
page-words-language = Idioma de las palabras
page-picture-choice = Dibujo
page-gallows = Horca
page-rocket = Cohete

## How to play. $name is the letter that was guessed, and in the last step par.

page-how-to-play = Cómo se juega
page-demo-says-start = No he elegido palabra. Tengo estas, boca abajo.
page-demo-says-dodge = No hay { $name }. Ya no, quiero decir.
page-demo-says-corner = Tampoco hay { $name }. Vaya: me queda una palabra.
page-demo-says-win = ¡Me pillaste! Aquí están todas mis cartas.
page-demo-start = Piensa en una palabra que encaje y nómbrala. No cuesta nada.
page-demo-dodge = El rival soltó todas las palabras con { $name }, y has fallado. Pero nunca miente: siempre encaja alguna.
page-demo-corner = Cada esquiva le cuesta palabras. Su última carta está boca arriba: tócala y ganas.
page-demo-win = Has ganado con { $name } fallos. Aquí hasta el juego perfecto necesita { $name }: eso es el par. ¡Intenta igualarlo!
page-demo-guess = Probar la { $name }
page-demo-skip = Saltar
page-demo-done = Entendido

## A game and its ending

page-hint-unranks = Una pista deja esta partida fuera del top 10.
page-hint-anyway = Dame una pista
page-play-on = Seguir sin pista
page-mark-h = acierto
page-mark-m = fallo inevitable
page-mark-b = regaló un fallo
page-result-copied = Copiado: pégalo
page-your-friend = Quien te retó
page-name-kept = Guardado como { $name }.
page-terms = El par es el máximo de fallos que necesita un juego perfecto. Un intento regala un fallo cuando permite al rival forzar más que antes. Los demás fallos eran inevitables. El rival esquiva una palabra eligiendo una respuesta que la descarta.

## The calendar

page-day-today = hoy
page-day-won = ganada
page-day-lost = perdida
page-day-practice = práctica
page-day-begun = empezada
page-demo-says-call = Ay. Sí, esa la tengo.
page-demo-call = La tiene, así que la carta se descubre. Cada palabra que nombras suma a tu resultado.
page-demo-says-again = ¿Cómo lo sabías?
page-demo-again = Ahora prueba una letra que separe tus cartas. Cada fallo cuesta una vida.
page-demo-do-call = Nombrar “{ $name }”
