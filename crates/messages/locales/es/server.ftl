### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## The server

cannot-listen = no se puede escuchar en { $address }; elige otra dirección con --listen
serve-private = Solo se puede jugar desde este equipo. Para una clase, ejecuta `hangman teach` o añade --listen 0.0.0.0:{ $port }
serve-pupils = Los alumnos entran en { $url }
serve-ticket = La página de profe, con un enlace de un solo uso: { $link }
serve-secret = El enlace de profe, que debes guardar en secreto: { $link }
serve-stop = Ctrl-C detiene el servidor. No se pierde nada.
teach-open-to-network = Los dispositivos de esta red local ya pueden entrar en tus salas. Si un cortafuegos pregunta, permítelo.
port-taken = El puerto { $taken } está ocupado, así que se usa el { $port }.
browser-opened = La página se está abriendo en tu navegador. Deja esta ventana abierta mientras se juega.
browser-not-opened = No se ha podido abrir un navegador. Deja esta ventana abierta y abre esto en uno: { $link }
enter-to-close = pulsa Intro para cerrar esta ventana
few-connections = se están agotando las conexiones, porque el sistema permite { $files } archivos abiertos. Se están cerrando las inactivas; sube el límite con `ulimit -n`
server-failed = El servidor no ha podido hacerlo. Su terminal dice por qué.
server-busy = El servidor está ocupado. Prueba otra vez en un momento.
too-slow = Ha tardado demasiado. Prueba otra vez.
too-many-players = El servidor ya tiene todos los jugadores que admite en una hora. Prueba más tarde.
too-many-codes = Han llegado demasiados códigos erróneos desde aquí. Escanea el código QR o espera un minuto.
upload-too-large = Puedes subir hasta { $mebibytes } MiB. Si la lista es mayor, indícala después de `hangman serve`.
no-token = La petición no lleva identificador de jugador.
teacher-only = Esta es la página de profe. Abre el enlace de profe que mostró el servidor.
page-teacher-elsewhere = La página docente solo se abre en el ordenador que ejecuta el programa, o por una dirección HTTPS.
rooms-only = Para otros dispositivos, este servidor solo tiene sus salas. Escribe el código de tu clase.
menu-browser = Jugar en el navegador
menu-browser-pitch = Los mismos juegos con dibujos, en este ordenador
menu-teach = Enseñar
menu-teach-pitch = La página docente, y salas en las que el alumnado entra con el móvil
ticket-used = Ese enlace ya se ha usado. Abre el último que mostró el servidor.
other-host = Este servidor tiene otro nombre. Usa la dirección que mostró o inícialo con --public-url.
other-origin = Solo la propia página de este servidor puede usarlo.
no-such-page = Esa página no existe.
