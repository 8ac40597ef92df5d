### The server.

## The server

cannot-listen = cannot listen on { $address }; choose another with --listen
serve-private = Only this computer can play. For a class, run `hangman teach`, or add --listen 0.0.0.0:{ $port }
serve-pupils = Pupils go to { $url }
serve-ticket = The teacher's page, by a link that works once: { $link }
serve-secret = The teacher's link, to keep secret: { $link }
serve-stop = Ctrl-C stops the server. Nothing is lost.
teach-open-to-network = Devices on this local network can now join your rooms. If a firewall asks, allow it.
port-taken = Port { $taken } is taken, so this is port { $port }.
browser-opened = The page is opening in your browser. Keep this window open while you play.
browser-not-opened = No browser could be started. Keep this window open, and open this in one: { $link }
enter-to-close = press Enter to close this window
few-connections = connections are running out, since the system allows { $files } open files. Idle ones are being closed; raise the limit with `ulimit -n`
server-failed = The server could not do that. Its terminal says why.
server-busy = The server is busy. Try again in a moment.
too-slow = That took too long. Try again.
too-many-players = The server has as many players as it takes in an hour. Try again later.
too-many-codes = Too many wrong codes came from here. Scan the QR code, or wait a minute.
upload-too-large = An upload may be { $mebibytes } MiB. Name a larger list after `hangman serve`.
no-token = The request has no player's token.
teacher-only = This is the teacher's page. Open the teacher's link that the server printed.
page-teacher-elsewhere = The teacher’s page opens only on the computer that runs the program, or through an HTTPS address.
rooms-only = This server has only its rooms for other devices. Type your class’s code.
menu-browser = Play in the browser
menu-browser-pitch = The same games with pictures, on this computer
menu-teach = Teach
menu-teach-pitch = The teacher’s page, and rooms that pupils join on their phones
ticket-used = That link has been used. Open the newest one that the server printed.
other-host = This server has another name. Use the address that it printed, or start it with --public-url.
other-origin = Only this server's own page may use it.
no-such-page = There is no such page.
