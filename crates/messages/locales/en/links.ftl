### Links, saved files and the site.

## Scores, days and links

link-won = { $misses ->
    [one] The sender won with 1 miss, where par is { $par }. Can you do better?
   *[other] The sender won with { $misses } misses, where par is { $par }. Can you do better?
}
link-lost = { $misses ->
    [one] The sender lost after 1 miss, where par is { $par }. Can you do better?
   *[other] The sender lost after { $misses } misses, where par is { $par }. Can you do better?
}
link-challenge = A challenge: the same opening, the same host
link-word = Somebody has chosen a word for you
link-list = { $words ->
    [one] { $game }, with 1 word
   *[other] { $game }, with { $words } words
}

## What cannot be done

fault-damaged-link = This link is cut or changed. Ask for it again, and copy all of it.
fault-newer-link = This link was made by a newer release. Reload the page, and try again.
fault-link-too-large = That is too much for a link. Send fewer units, or a shorter list.
fault-not-a-word = Write a word or phrase in the { $language } alphabet, or choose another language.
no-site = a link needs the site's address: give it with --site, or in HANGMAN_SITE

## The page. These have no plurals, and no argument but $name.

page-no-wasm = This browser cannot run WebAssembly in a worker, which the game needs. Try another browser.
page-download-failed = Part of the game could not be downloaded. Check the connection, and try again.
page-failed = Something went wrong in the game. Try that again. ({ $name })
page-not-converted = Your progress from the earlier version could not be opened. It is still in this browser, and the game will try again on your next visit. ({ $name })
page-not-stored = This browser is not saving your progress: its storage is full or refused. You can play on, and export it in Settings.
page-copy = Copy
page-copied = Copied
page-not-copied = Select the text to copy it
page-link = Link
page-copy-link = Copy the link
page-make-link = Make a link
page-link-to-result = Link and QR code
page-link-to-challenge = Challenge a friend on this opening
page-qr = QR code
page-no-qr = This link is too long for a QR code.
page-save-file = Save as a file
page-no-address = This copy of the game has no address on the web, so send it as a file.
page-served-link = This link works only while this server runs, and only on its network. For homework, add the list to the site or to hangman.html.
page-word-or-phrase = Word or phrase
page-optional-hint = A hint, if you like
page-language = Language
page-show-qr = Show the QR code
page-file-on-ipad = An iPhone or iPad only previews such a file, and cannot play it. For those, use a link or a learning platform.
page-no-script = This game needs JavaScript. An iPhone or iPad only previews a file like this one: ask the sender for a link, or open the file on a computer.
page-offline-soon = Getting ready for use offline…
page-offline-ready = Ready for use offline
page-offline-not = Not ready for use offline
page-storage-fleeting = Your progress is kept only in this browser. Safari erases it after a week without a visit, so open this page at least once a week.
page-storage-keep = Ask the browser to keep it
page-storage-kept = The browser has agreed to keep your progress.
page-storage-refused = The browser did not agree, so come back every week. For a safe copy, press “Export progress” in Settings. That file also takes your progress to an app on an iPhone’s home screen, which starts empty.
page-storage-by-path = Leave this file where it is, under the same name: Firefox finds your progress by the file’s path. A browser may also clear your progress, so open the file at least once a week.
page-storage-in-safari = For a safe copy, press “Export progress” in Settings. That file also takes your progress to an app on the home screen, where Safari keeps it.
page-compare = Compare your results
