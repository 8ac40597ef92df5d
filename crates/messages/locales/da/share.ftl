### A result that is sent to a friend.

daily-numbered = Dagens spil nr. { $number }, { $date }
rival-beaten = Du slog din ven
rival-level = Uafgjort med din ven
rival-ahead = Din ven klarede sig bedre
rival-both-lost = Værten slog jer begge
unranked-retry = Ingen placering: det var et nyt forsøg på et spil, du havde afsluttet
rival-won = Vandt med { $misses } fejl
rival-lost = Tabte
with-hints = { $hints } tip
as-practice = Træning
link-own = Linket har dit eget resultat. Send det til en ven.
