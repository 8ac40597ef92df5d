### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## Names

no-name = Jugador
numbered-player = Jugador { $number }
name = Nombre

## What cannot be done

fault-bad-name = El nombre debe tener de 1 a { $most } caracteres.
fault-name-in-use = Otro jugador de este dispositivo se llama { $name }. Elige otro nombre.
fault-no-such-player = No existe ese jugador en este dispositivo.
fault-only-player = No se puede quitar al único jugador de un dispositivo.
fault-player-changed = Ahora juega otra persona.
fault-no-built-in-list = no hay ninguna lista incluida en { $language }: indica un archivo tuyo o usa --lang { $codes }
fault-no-such-list = Esa lista no existe. Elige otra.
fault-too-many-lists = Ya hay { $most } listas guardadas. Borra una primero.
fault-no-categories = { $list } no tiene categorías: no indiques ninguna
fault-no-such-category = { $list } no tiene la categoría «{ $category }»: elige entre { $known }
fault-no-such-length = { $list } no tiene palabras de longitud { $length }: elige entre { $known }
fault-only-phrases = { $list } no tiene palabras de longitud { $length }: solo tiene frases, así que no indiques la longitud
fault-no-such-game = Aquí no hay ninguna partida.
fault-nothing-to-review = El análisis llega al terminar una partida malvada.
fault-no-such-turn = Elige un turno del 1 al { $turns }.
fault-damaged-deal = La partida guardada está dañada.
fault-not-progress = Ese archivo no es un progreso exportado, o está dañado. No se ha cambiado nada.
fault-newer-progress = Ese archivo se exportó con una versión más reciente. Actualiza el juego y vuelve a intentarlo. No se ha cambiado nada.
not-saving = las partidas no se están guardando: { $cause }
saving-again = las partidas vuelven a guardarse
store-trouble = el archivo de datos { $file }: { $cause }
store-newer = lo escribió una versión más reciente (formato { $format }). Actualiza para usarlo
store-damaged = está dañado. Restaura una copia de seguridad, o muévelo para empezar de cero
store-foreign = es de otro programa. Muévelo o define HANGMAN_DATA_DIR
store-read-only = es de solo lectura. Permite escribir en él y en su carpeta, o define HANGMAN_DATA_DIR
store-disk-full = está en un disco lleno. Libera espacio
store-held = lo está usando otro programa. Cierra ese programa
store-unusable = no se puede usar ({ $detail }). Indica en HANGMAN_DATA_DIR una carpeta en la que se pueda escribir
no-home-folder = no hay carpeta personal. Indica en HANGMAN_DATA_DIR una carpeta para los resultados
nothing-to-resume = no hay ninguna partida a medias. Empieza una con `hangman`
nothing-to-retry = no has terminado ninguna partida malvada. Empieza una con `hangman evil`
input-ended = la entrada terminó antes que la partida

## After an import

imported = Se ha añadido: { $counts }.
imported-games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
imported-rounds = { $count ->
    [one] { $count } ronda de aprendizaje
   *[other] { $count } rondas de aprendizaje
}
imported-lists = { $count ->
    [one] { $count } lista
   *[other] { $count } listas
}
imported-classes = { $count ->
    [one] { $count } clase con sus notas
   *[other] { $count } clases con sus notas
}
imported-unfinished = El archivo no tenía partidas terminadas ni listas nuevas. Se ha añadido el resto.
imported-nothing = Todo lo de ese archivo ya estaba aquí.
imported-as = Una lista se llamaba igual que una de las tuyas, y ahora se llama «{ $list }».
playing-as = Juegas como { $name }.

## The page. These have no plurals, and no argument but $name.

page-name = Nombre
page-change-name = Guardar nombre
page-renamed = Ahora te llamas { $name }. Conservas todo tu progreso.
page-somebody-new = Otra persona
page-new-player-name = Nombre del nuevo jugador
page-add-player = Añadir jugador
page-remove-player = Quitar a { $name }
page-remove-player-question = ¿Quitar a { $name } con todas sus partidas y su progreso? No se puede deshacer.
page-play-as = Jugar como { $name }
page-playing-as = Juegas como { $name }.
page-own-progress = Cada jugador tiene su propia racha, sus estadísticas y sus palabras.
page-export = Exportar progreso
page-import = Importar progreso
