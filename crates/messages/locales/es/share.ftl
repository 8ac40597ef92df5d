### A result that is sent to a friend.

daily-numbered = Diario n.º { $number }, { $date }
rival-beaten = Has ganado el reto
rival-level = El reto acaba en empate
rival-ahead = Quien te retó lo hizo mejor
rival-both-lost = El rival os ganó a los dos
unranked-retry = No clasifica: era otro intento de una partida que ya habías terminado
rival-won = { $misses ->
    [one] Victoria con 1 fallo
   *[other] Victoria con { $misses } fallos
}
rival-lost = Derrota
with-hints = { $hints ->
    [one] 1 pista
   *[other] { $hints } pistas
}
as-practice = Práctica
link-own = Este enlace lleva tu propio resultado. Envíaselo a alguien.
