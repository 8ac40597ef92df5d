### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## Scores, days and links

link-won = { $misses ->
    [one] Quien te lo envía ganó con 1 fallo, y el par es { $par }. ¿Puedes hacerlo mejor?
   *[other] Quien te lo envía ganó con { $misses } fallos, y el par es { $par }. ¿Puedes hacerlo mejor?
}
link-lost = { $misses ->
    [one] Quien te lo envía perdió tras 1 fallo, y el par es { $par }. ¿Puedes hacerlo mejor?
   *[other] Quien te lo envía perdió tras { $misses } fallos, y el par es { $par }. ¿Puedes hacerlo mejor?
}
link-challenge = Un reto: la misma apertura, el mismo rival
link-word = Alguien ha elegido una palabra para ti
link-list = { $words ->
    [one] { $game }, con 1 palabra
   *[other] { $game }, con { $words } palabras
}

## What cannot be done

fault-damaged-link = Este enlace está cortado o modificado. Pídelo otra vez y cópialo entero.
fault-newer-link = Este enlace se creó con una versión más reciente. Recarga la página y prueba otra vez.
fault-link-too-large = Es demasiado para un enlace, que admite 1 MiB. Usa una lista más corta.
fault-not-a-word = Escribe una palabra o frase con el alfabeto del { $language }, o elige otro idioma.
no-site = un enlace necesita la dirección del sitio: indícala con --site o en HANGMAN_SITE

## The page. These have no plurals, and no argument but $name.

page-no-wasm = Este navegador no puede ejecutar WebAssembly en un worker, y el juego lo necesita. Prueba con otro navegador.
page-download-failed = No se ha podido descargar parte del juego. Revisa la conexión y prueba otra vez.
page-failed = Algo ha fallado en el juego. Inténtalo de nuevo. ({ $name })
page-not-converted = No se ha podido abrir tu progreso de la versión anterior. Sigue en este navegador, y el juego lo intentará de nuevo en tu próxima visita. ({ $name })
page-not-stored = Este navegador no guarda tu progreso: su almacenamiento está lleno o bloqueado. Puedes seguir jugando y exportarlo en Ajustes.
page-copy = Copiar
page-copied = Copiado
page-not-copied = Selecciona el texto para copiarlo
page-link = Enlace
page-copy-link = Copiar el enlace
page-make-link = Crear un enlace
page-link-to-result = Enlace y código QR
page-link-to-challenge = Reta a alguien con esta apertura
page-qr = Código QR
page-no-qr = Este enlace es demasiado largo para un código QR.
page-save-file = Guardar como archivo
page-no-address = Esta copia del juego no tiene dirección en la web, así que envíalo como archivo.
page-served-link = Este enlace solo funciona mientras este servidor esté en marcha, y solo en su red. Para los deberes, añade la lista al sitio web o a hangman.html.
page-word-or-phrase = Palabra o frase
page-optional-hint = Una pista, si quieres
page-language = Idioma
page-show-qr = Mostrar el código QR
page-file-on-ipad = Un iPhone o iPad solo muestra una vista previa del archivo y no permite jugar. Para ellos, usa un enlace o una plataforma educativa.
page-no-script = Este juego necesita JavaScript. Un iPhone o iPad solo muestra una vista previa de este archivo: pide un enlace a quien te lo envió o ábrelo en un ordenador.
page-offline-soon = Preparándose para funcionar sin conexión…
page-offline-ready = Listo para usar sin conexión
page-offline-not = No está listo para usar sin conexión
page-storage-fleeting = Tu progreso solo se guarda en este navegador. Safari lo borra tras una semana sin visitas, así que abre esta página al menos una vez por semana.
page-storage-keep = Pedir al navegador que lo conserve
page-storage-kept = El navegador conservará tu progreso.
page-storage-refused = El navegador no ha aceptado, así que vuelve cada semana. Para tener una copia, exporta tu progreso en Ajustes. Ese archivo también lo lleva a una app en la pantalla de inicio del iPhone, que empieza vacía.
page-storage-by-path = No muevas este archivo ni le cambies el nombre: Firefox encuentra tu progreso por su ruta. Un navegador también puede borrarlo, así que abre el archivo al menos una vez por semana.
page-storage-in-safari = Para tener una copia segura, exporta tu progreso en Ajustes. Ese archivo también lo lleva a una app de la pantalla de inicio, donde Safari lo conserva.
page-compare = Comparar los resultados
