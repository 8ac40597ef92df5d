### Model-written. No native speaker has reviewed it; docs/languages.md says how to correct it.

## The server

cannot-listen = kan ikke lytte på { $address }; vælg en anden adresse med --listen
serve-private = Kun denne computer kan spille. Til en klasse skal du køre `hangman teach` eller tilføje --listen 0.0.0.0:{ $port }
serve-pupils = Eleverne går ind på { $url }
serve-ticket = Lærerens side, via et link der virker én gang: { $link }
serve-secret = Lærerens link, som skal holdes hemmeligt: { $link }
serve-stop = Ctrl-C stopper serveren. Intet går tabt.
teach-open-to-network = Enheder på dette lokale netværk kan nu deltage i dine rum. Hvis en firewall spørger, så tillad det.
port-taken = Port { $taken } er optaget, så dette er port { $port }.
browser-opened = Siden åbner i din browser. Lad dette vindue stå åbent, mens der spilles.
browser-not-opened = Der kunne ikke startes en browser. Lad dette vindue stå åbent, og åbn dette i en browser: { $link }
enter-to-close = tryk på Enter for at lukke dette vindue
few-connections = forbindelserne er ved at slippe op, da systemet kun tillader { $files } åbne filer. De inaktive lukkes; hæv grænsen med `ulimit -n`
server-failed = Det kunne serveren ikke klare. Årsagen står i dens terminal.
server-busy = Serveren har travlt. Prøv igen om lidt.
too-slow = Det tog for lang tid. Prøv igen.
too-many-players = Serveren kan ikke tage flere spillere i denne time. Prøv igen senere.
too-many-codes = Der er kommet for mange forkerte koder herfra. Scan QR-koden, eller vent et minut.
upload-too-large = En upload må højst fylde { $mebibytes } MiB. Angiv en større liste efter `hangman serve`.
no-token = Forespørgslen mangler spillerens token.
teacher-only = Dette er lærerens side. Åbn lærerens link, som serveren viste.
page-teacher-elsewhere = Lærerens side åbner kun på den computer, der kører programmet, eller via en HTTPS-adresse.
rooms-only = Andre enheder kan kun bruge serverens rum. Skriv klassens kode.
menu-browser = Spil i browseren
menu-browser-pitch = De samme spil med billeder, på denne computer
menu-teach = Undervis
menu-teach-pitch = Lærerens side og rum, som eleverne går ind i på deres telefoner
ticket-used = Det link er brugt. Åbn det nyeste, som serveren viste.
other-host = Serveren har et andet navn. Brug den adresse, den viste, eller start den med --public-url.
other-origin = Kun serverens egen side må bruge den.
no-such-page = Den side findes ikke.
