### A player, and what is kept for them.

## Names

no-name = Player
numbered-player = Player { $number }
name = Name

## What cannot be done

fault-bad-name = A name has 1 to { $most } characters.
fault-name-in-use = Another player on this device is called { $name }. Choose another name.
fault-no-such-player = There is no such player on this device.
fault-only-player = The only player on a device cannot be removed.
fault-player-changed = Somebody else is playing now.
fault-no-built-in-list = there is no built-in { $language } list: name a file of your own, or use --lang { $codes }
fault-no-such-list = There is no such list. Choose another.
fault-too-many-lists = { $most } lists are kept already. Delete one first.
fault-no-categories = { $list } has no categories: leave the category out
fault-no-such-category = { $list } has no category "{ $category }": choose from { $known }
fault-no-such-length = { $list } has no word of length { $length }: choose from { $known }
fault-only-phrases = { $list } has no word of length { $length }: it has only phrases, so leave the length out
fault-no-such-game = There is no game here.
fault-nothing-to-review = A review follows a finished evil game.
fault-no-such-turn = Choose a move from 1 to { $turns }.
fault-damaged-deal = The stored game is damaged.
fault-not-progress = That file is not exported progress, or it is damaged. Nothing was changed.
fault-newer-progress = That file was exported by a newer release. Update the game and try again. Nothing was changed.
not-saving = games are not being saved: { $cause }
saving-again = games are being saved again
store-trouble = the store { $file }: { $cause }
store-newer = it was written by a newer release (format { $format }). Upgrade to use it
store-damaged = it is damaged. Restore it from a backup, or move it away to start afresh
store-foreign = it belongs to another program. Move it away, or set HANGMAN_DATA_DIR
store-read-only = it is read-only. Allow writing to it and its folder, or set HANGMAN_DATA_DIR
store-disk-full = it is on a full disk. Free some space
store-held = it is held by another program. Close that one
store-unusable = it cannot be used ({ $detail }). Set HANGMAN_DATA_DIR to a writable folder
no-home-folder = there is no home folder. Set HANGMAN_DATA_DIR to a folder for the scores
nothing-to-resume = no game was interrupted. Start one with `hangman`
nothing-to-retry = no evil game has been finished. Start one with `hangman evil`
input-ended = the input ended before the game did

## After an import

imported = Added: { $counts }.
imported-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
imported-rounds = { $count ->
    [one] { $count } learning round
   *[other] { $count } learning rounds
}
imported-lists = { $count ->
    [one] { $count } list
   *[other] { $count } lists
}
imported-classes = { $count ->
    [one] { $count } class with its marks
   *[other] { $count } classes with their marks
}
imported-unfinished = The file had no new finished games or lists. The rest of it was added.
imported-nothing = Everything in that file was here already.
imported-as = A list had the same name as one of yours, and is now called “{ $list }”.
playing-as = You are playing as { $name }.

## The page. These have no plurals, and no argument but $name.

page-name = Name
page-change-name = Save name
page-renamed = Your name is now { $name }. You keep all your progress.
page-somebody-new = Somebody else
page-new-player-name = The new player’s name
page-add-player = Add player
page-remove-player = Remove { $name }
page-remove-player-question = Remove { $name } and all of their games and progress? This cannot be undone.
page-play-as = Play as { $name }
page-playing-as = You are playing as { $name }.
page-own-progress = Each player has their own streak, statistics and words.
page-export = Export progress
page-import = Import progress
