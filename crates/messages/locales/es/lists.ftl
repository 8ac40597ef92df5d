### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

list-in-file = { $file }: { $what }

## A file that is refused

file-not-found = ese archivo no existe; revisa el nombre y la carpeta
file-folder = es una carpeta; indica uno de sus archivos
file-unreadable = no se puede leer el archivo: { $cause }
list-too-large = supera el límite de { $mib } MiB; divide la lista
list-too-large-unpacked = una vez descomprimido, supera el límite de { $mib } MiB; divide la lista
list-too-much-text = sus entradas suman más del límite de { $mib } MiB; divide la lista
list-too-many-items = supera el límite de { $limit } entradas o celdas; divide la lista y borra las celdas que estén lejos de ella
list-too-many-sheets = supera el límite de { $limit } hojas; divide la lista
list-too-deep = supera el límite de { $limit } niveles de anidamiento; guárdalo como una lista simple
list-too-many-signs = usa { $count } signos distintos, y el juego tiene teclas para 64 como máximo; el chino, el japonés o el coreano se pueden jugar con letras latinas, con su propia escritura como pista
list-too-many-accents = si se exigen los acentos tendría { $count } letras, y el juego tiene teclas para 64 como máximo
list-document = un documento { $format } no se puede leer como lista de palabras
list-anki-package = un paquete de Anki no se puede leer; en Anki, elige Exportar y luego «Notas en texto plano»
list-picture = es una imagen y no se puede leer como lista de palabras; escribe las palabras en un archivo de texto sin formato
list-binary = es un archivo binario, o texto UTF-16 sin BOM; guarda las palabras como texto UTF-8, CSV o xlsx
list-not-kvtml = es XML o HTML, pero no KVTML; guarda las palabras como texto, CSV o xlsx
list-not-a-workbook = es un archivo comprimido, no una hoja de cálculo; guárdalo como texto, CSV o xlsx
list-damaged-workbook = el libro está dañado o tiene contraseña ({ $cause }); guárdalo otra vez
list-damaged-json = el JSON está dañado: { $cause }; corrígelo en ese punto
list-damaged-xml = el XML está dañado ({ $cause }); guárdalo otra vez
list-bloated-xml = declara entidades, o tiene muchos más estilos o atributos de los que necesita una lista; guarda las palabras como texto o CSV
list-no-words = no contiene palabras; escribe una palabra o frase por línea
list-no-meanings = la lista no tiene significados que preguntar
list-nothing-plays = { $first }, y no se puede jugar ninguna otra entrada
list-no-such-sheet = no existe la hoja { $name }; elige entre { $sheets }

## An option that is refused

list-unknown-language = elige entre { $known }, o no indiques ningún idioma para tomar las letras de un archivo
list-unknown-encoding = codificación desconocida; prueba utf-8, utf-16, windows-1252, iso-8859-7 o macintosh
list-unknown-role = indica las columnas desde la izquierda como text, category, hint, mark o skip, o escribe categories, rows, words o lines
list-no-text-column = indica al menos una columna como text
list-empty-separator = el separador no puede estar vacío

## Notes

list-in-sheet = hoja { $sheet }: { $note }
list-read-as = { $reading }
list-unused-columns = { $count ->
    [one] la columna { $columns } no se usa
   *[other] las columnas { $columns } no se usan
}
list-guessed-encoding = la codificación parece ser { $encoding }
list-stated-language = el idioma es { $language }, según dice el archivo
list-guessed-language = el idioma es { $language }, a juzgar por sus letras
list-derived-alphabet = el alfabeto se deduce de la lista ({ $letters })
list-stated-length = la línea 1 da la longitud de las palabras, { $length }
list-stated-count = el número de la línea 1, { $count }, no es la longitud de la mayoría de las palabras, así que se toma por un recuento y se ignora
list-only-stems = solo se leen las raíces, sin las terminaciones que permiten sus indicadores
list-hidden-sheet = la hoja { $sheet } no se lee porque está oculta
list-aside-sheet = la hoja { $sheet } no se lee porque parece tratar del propio libro
list-no-sheets = el archivo no tiene hojas, así que se lee entero
list-uncalculated = algunas fórmulas no tienen resultado guardado; abre el archivo y guárdalo otra vez
list-cut = la pista o la categoría de la línea { $line } es demasiado larga y se recorta

## Lines that are left out

list-skipped = línea { $line } ({ $text }): { $reason }
list-because = { $reason }
list-topic = nombra una categoría
list-heading = es un título, una cabecera o un comentario
list-prose = es una frase entre palabras
list-hidden = es texto oculto
list-removed = se omite
list-foreign-letter = { $script ->
    [latin] { $letter } es una letra latina y no está en el alfabeto del { $language }
    [greek] { $letter } es una letra griega y no está en el alfabeto del { $language }
    [cyrillic] { $letter } es una letra cirílica y no está en el alfabeto del { $language }
   *[other] { $letter } es una letra de otra escritura y no está en el alfabeto del { $language }
}
list-too-long = supera el límite de { $limit } caracteres
list-control-character = contiene un carácter de control
list-undecodable = contiene un carácter dañado por una codificación
list-capitalised = empieza por mayúscula
list-unwinnable = no contiene ninguna letra
list-not-of-length = { $length ->
    [one] no es una palabra de una letra
   *[other] no es una palabra de { $length } letras
}
list-no-text = el lugar de la palabra está vacío
list-missing-quote = faltan las comillas de cierre
list-not-a-puzzle = no tiene la forma "Categoría" "Palabra o frase", cada parte entre comillas
list-not-a-string = no es una cadena de texto

## Ways to read a file

list-whole-lines = cada línea es una entrada
list-split-at = { $separator ->
    [tab] cada línea se divide por los tabuladores
    [newline] cada palabra tiene su pista en la línea siguiente
    [space] cada línea se divide por los espacios
    [spaces] cada línea se divide por los espacios anchos
    [dash] cada línea se divide por el guion o el =
    [brackets] lo que va entre paréntesis es la pista
    [semicolon] cada línea se divide por sus puntos y coma
    [comma] cada línea se divide por sus comas
    [after-word] cada línea se divide tras el artículo y la palabra
    [mixed] cada línea se divide por su tabulador, guion o dos puntos
   *[other] cada línea se divide por «{ $separator }»
}
list-first-row-is-a-header = el principio del archivo es un título o una cabecera
list-lone-cells-are-sections = una línea escrita de otra forma que las palabras da nombre a una categoría
list-lone-cells-are-headings = una fila con una sola celda da nombre a una categoría
list-lone-cells-are-hints = una fila con una sola celda continúa la pista anterior
list-words = cada celda es una palabra
list-category-columns = cada columna es una categoría, con su nombre arriba
list-category-rows = cada fila o párrafo es una categoría, con su nombre al principio
list-first-sheet = solo la hoja { $sheet } tiene las palabras
list-roles = la palabra está en la columna { $word }{ $hint ->
        [0] {""}
       *[other] , la pista en la { $hint }
    }{ $category ->
        [0] {""}
       *[other] , la categoría en la { $category }
    }

## On a page

list-summary = { $entries ->
        [one] Una palabra
       *[other] { $entries } palabras
    }{ $categories ->
        [0] {""}
        [one] {" "}en un tema
       *[other] {" "}en { $categories } temas
    }
list-nothing-yet = la lista aún no tiene palabras
list-some-cut = algunos significados o temas son demasiado largos y se recortan

## In a terminal

list-advised = { $what }; { $advice }
list-advice-language = usa --lang para indicar otro idioma
list-advice-encoding = si las letras se ven mal, usa --encoding
list-advice-separator = escribe una entrada por línea, o divide las líneas con --separator
list-advice-sheet = usa --sheet para elegir
list-advice-capitalised = quita --skip-capitalised
list-advice-text-file = copia su texto en un archivo de texto sin formato
list-advice-paste-box = copia su texto y pégalo en el cuadro de arriba
list-doubt = si en realidad { $other }, usa { $args }
list-more-notes = y { $more } más; ejecuta hangman check para verlas
list-report =
    Lista:        { $name }
    Formato:      { $format }
    Codificación: { $encoding }
    Idioma:       { $language } ({ $code })
    Letras:       { $letters }
    Entradas:     { $entries }
    Pistas:       { $hints }
list-report-categories = Categorías:   { $count }
list-report-lengths = Longitudes:   { $count }
list-report-length = { $letters ->
    [one] { $letters } letra: { $count }
   *[other] { $letters } letras: { $count }
}
list-report-duplicates = Repetidas:    { $count }
list-report-skipped = Omitidas:     { $count }
list-report-note = Nota: { $note }
list-report-alternative = O bien: { $reading }, con { $args }

## The page. These have no plurals, and no argument but $name.

page-paste = Pega palabras o celdas de una hoja de cálculo
page-paste-example =
    der Hund, perro
    die Katze, gato
page-choose-file = Elegir un archivo
page-formats = Word, Excel, CSV, texto, Anki o Quizlet
page-detected = detectar
page-encoding = Codificación
page-strict-accents = En los juegos, é y e son letras distintas
page-or-read = ¿No está bien? Prueba otra forma de leerla
page-list-name = Nombre de la lista
page-use-list = Usar esta lista
page-replace-file = Este archivo sustituye a { $name } y se pierden tus correcciones en él. ¿Continuar?
page-replace-list = ¿Reemplazar la lista { $name }?
page-replace-it = Reemplazarla
page-keep-both = Conservar las dos
page-type-list = Escribir una lista
page-numbered-list = Lista { $name }
page-list-language = Idioma de las palabras
page-topic = Tema
page-heading = Título
page-left-out = Omitida
page-role-mark = Género o plural
page-role-more = Más palabras
page-role-skip = No se usa
page-swap = Intercambiar palabras y significados
page-add-row = Añadir una palabra
page-remove-row = Quitar { $name }
page-more-rows = Mostrar más ({ $name })
page-column-roles = Qué contiene cada columna
page-sheets = Hojas que se usan
page-found-no-meanings = No se han encontrado significados, así que cada línea es una palabra o frase.
page-separator = Separar cada línea en
page-separator-tab = El tabulador
page-separator-comma = La coma
page-separator-semicolon = El punto y coma
page-separator-dash = El guion o =
page-separator-colon = Los dos puntos
page-separator-mixed = Tabulador, guion o dos puntos
page-separator-space = El primer espacio
page-separator-spaces = Un espacio ancho
page-separator-after-word = Tras el artículo y la palabra
page-separator-brackets = El paréntesis
page-separator-newline = El significado está en la línea siguiente
page-separator-none = No separar
page-separator-other = Otro signo…
page-separator-question = ¿Qué signo hay entre la palabra y su significado?
page-edit-list = Editar la lista
page-save-list = Guardar la lista
page-leave-list = Cancelar
page-without-meaning = Palabras sin significado: { $name }. Sus filas están marcadas.
