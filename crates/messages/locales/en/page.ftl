### The page's fixed texts for a player. These have no plurals, and no argument but $name.

page-close-dialog = Close
## The first page

page-pitch = It never picks a word. It dodges your guesses until you corner it.
page-play-today = Play today's game
page-watch-demo = Watch it cheat
page-practise = More games
page-options-of = Options: { $name }
page-words-for-today = Words for today
page-dismiss = Dismiss: { $name }
page-teachers-way-in = For teachers
page-teachers-pitch = Turn your word list into homework, or a game for the class
page-friend-pitch = Choose a word and send the link. This time I play fair.
page-address-cut = This address is cut or changed. Ask for it again, and copy all of it.

## Settings

page-settings = Settings
page-words-language = Language of the words
page-picture-choice = Picture
page-gallows = Gallows
page-rocket = Rocket

## How to play. $name is the letter that was guessed, and in the last step par.

page-how-to-play = How to play
page-demo-says-start = I have not picked a word. I hold these, face down.
page-demo-says-dodge = No { $name }. Not any more, that is.
page-demo-says-corner = No { $name } either. Oh dear: one word left.
page-demo-says-win = Caught! Here are all my cards.
page-demo-start = Think of a word that fits the tiles, and call it. That costs nothing.
page-demo-dodge = The host dropped every word with { $name }, so you missed. It never lies, though: some word always fits.
page-demo-corner = Each dodge costs the host words. Its last card is face up, so tap it to win.
page-demo-win = You won with { $name } misses. Even perfect play needs { $name } here, and that number is called par. Try to match it!
page-demo-guess = Guess { $name }
page-demo-skip = Skip
page-demo-done = Got it

## A game and its ending

page-hint-unranks = A hint keeps this game out of the top ten.
page-hint-anyway = Give me a hint
page-play-on = Play on without
page-mark-h = hit
page-mark-m = unavoidable miss
page-mark-b = gave a miss away
page-result-copied = Copied: paste it
page-your-friend = Your friend
page-name-kept = Saved as { $name }.
page-terms = Par is the most misses that perfect play needs. A guess gives a miss away when it lets the host force more misses than before. Any other miss was unavoidable. The host ducks a word by choosing an answer that rules it out.

## The calendar

page-day-today = today
page-day-won = won
page-day-lost = lost
page-day-practice = practice
page-day-begun = begun
page-demo-says-call = Ouch. Yes, I have that one.
page-demo-call = The host holds it, so the card turns face up. Each word that you name adds to your score.
page-demo-says-again = How did you know?
page-demo-again = Now guess a letter that splits your cards. A miss costs you a life.
page-demo-do-call = Call “{ $name }”
