### What the host says.

host-opening = { $line ->
   *[0] Tengo { $count } palabras en la manga. Atrápame si puedes.
    [1] ¿Una palabra secreta, yo? Tengo { $count }.
    [2] Nunca miento. Solo me guardo { $count } palabras.
    [3] Elige una letra. Tengo { $count } escondites.
    [4] Esta es mi mesa. Tú contra { $count } palabras.
    [5] Ya elegiré mi palabra luego. Hay { $count } para elegir.
    [6] Toma asiento. Tengo { $count } palabras y ningún escrúpulo.
}

host-dodge = { $line ->
   *[0] Podía haber sido «{ $word }». Ya no.
    [1] Adiós, «{ $word }». Apenas te conocimos.
    [2] «{ $word }» habría encajado. Qué lástima.
    [3] ¿Pensabas en «{ $word }»? Acabo de soltarla.
    [4] Uy. Ahí se va «{ $word }».
    [5] «{ $word }» llevaba tu letra, así que fuera.
    [6] Ahora ves «{ $word }», ahora no la ves.
    [7] Pude decir que sí con «{ $word }». Preferí el no.
    [8] ¿«{ $word }»? Por la ventana.
    [9] Un minuto de silencio por «{ $word }».
    [10] Un rival honrado quizá tendría «{ $word }».
    [11] Total, «{ $word }» nunca me gustó.
    [12] Mira mis patas: «{ $word }» ya no está.
    [13] Con «{ $word }» me pillabas. Así que no era.
    [14] «{ $word }» ha salido por la puerta de atrás.
    [15] Qué buen intento, para «{ $word }».
    [16] He cambiado «{ $word }» por una de tus vidas.
    [17] «{ $word }», debajo de la mesa.
    [18] «{ $word }» era posible hasta que preguntaste.
    [19] ¡Tachán! Se acabó «{ $word }».
    [20] ¿Esa que huye es «{ $word }»? Pues sí.
    [21] He descartado «{ $word }». Normas de la casa.
    [22] «{ $word }» lamenta no poder venir.
    [23] Ya no te hará falta «{ $word }».
    [24] Un pasito al lado, y «{ $word }» es historia.
    [25] «{ $word }», a la chistera para siempre.
    [26] «{ $word }» encajaba de maravilla. En pasado.
    [27] Renuncié a «{ $word }» solo por decirte que no.
    [28] Bonita palabra, «{ $word }». La echaré de menos.
    [29] ¿Trampas? Solo he extraviado «{ $word }».
}

host-dodge-word = { $line ->
   *[0] Podía ser «{ $word }», hasta que la dijiste.
    [1] «{ $word }» encajaba. Pero tenía otra.
    [2] No es «{ $word }». No desde que la nombraste.
}

host-dodge-last = { $line ->
   *[0] Esquivé «{ $word }» y solo me queda una palabra. Ay.
    [1] Ahí se va «{ $word }», y con ella mi última salida.
    [2] Adiós, «{ $word }». Me queda una sola palabra.
}

host-plain-miss = { $line ->
   *[0] No encajaba con ninguna de mis palabras. Ni hice trampa.
    [1] Un no honrado, por una vez.
    [2] No, y sin truco.
    [3] En mi mano no, desde luego.
    [4] Ahí no tenía nada que esquivar.
    [5] No. Y ni he movido las patas.
}

host-hit = { $line ->
   *[0] Para ti. Aún tengo { $count } palabras.
    [1] Sí, sí. Aún me quedan { $count } palabras.
    [2] Acierto. Me apaño con { $count } palabras.
    [3] Disfrútala. Me quedan { $count } escondites.
    [4] Concedido. ¿Y cuál de mis { $count } palabras es?
    [5] Una letra para ti y { $count } palabras para mí.
    [6] Tómala, con mis saludos.
    [7] Buen ojo. No te acostumbres.
    [8] A esa invita la casa.
    [9] Hum. Tú ya has jugado antes.
}

host-uneasy = { $line ->
   *[0] Solo { $count } palabras. ¿No hace calor aquí?
    [1] Me quedan { $count } palabras. No hay prisa.
    [2] { $count } palabras. He tenido manos mejores.
    [3] Solo { $count } palabras. ¿Lo dejamos en empate?
    [4] Ya solo llevo { $count } palabras en la manga.
    [5] Quedan { $count } palabras y estoy tranquilísimo.
}

host-cornered = { $line ->
   *[0] Queda una palabra. Ya no puedo esquivar.
    [1] Acorralado. Pero ¿sabes cuál es?
    [2] Mi última palabra. Ten piedad.
    [3] No tengo salida. Solo falta deletrearla.
    [4] ¡Una sola palabra! Me toca ser honrado.
}

host-caught = { $line ->
   *[0] ¡Me pillaste!
    [1] Me rindo.
    [2] ¡Más astucia que un zorro!
    [3] Bien jugado, caramba.
    [4] Me quito el sombrero.
}

host-gloating = { $line ->
   *[0] ¡Gana la casa!
    [1] Demasiado escurridizo para ti.
    [2] Ha sido un placer.
    [3] Más suerte la próxima vez.
    [4] ¡Y me escapo!
}

host-quoted = «{ $word }»

# A word was called, and the host holds it.
host-called = { $line ->
   *[0] Ay. Sí, esa la tengo.
    [1] ¿Cómo lo sabías?
    [2] ¿Me has mirado la manga?
    [3] Esa era un secreto.
    [4] Pura suerte.
    [5] Sí, sí, es de las mías.
    [6] Para ya.
    [7] A esa le tenía cariño.
}
