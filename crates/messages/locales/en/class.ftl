### Lessons with a class.

## A game

refusal-no-hints = This room is played without hints
refusal-vote-over = That came too late: the board has moved on
refusal-no-votes = Nobody has voted yet

## A class

round = Round { $round } of { $rounds }
voted = Votes: { $votes } of { $pupils }
class-won = { $rounds ->
    [0] No round was finished.
   *[other] The class won { $won } of { $rounds }.
}
finished = Finished: { $finished } of { $pupils }
teams-rules = A right letter scores 1. Finishing the word scores { $points }.
teams-beat-host = Together you beat the host, { $won }–{ $lost }.
teams-lost-to-host = The host beat you both, { $lost }–{ $won }.
teams-drew-with-host = Together you drew with the host, { $won }–{ $lost }.
pupil-won = You won { $won } of { $rounds }.
pupil-points = Your points: { $points }.
pupil-place = You are now in place { $place }.
pupil-finished = You finished in place { $place }.
scoring-words = A solved word scores { $points }, less 1 for each miss, and each hint halves that. Nothing else counts.
scoring-votes = Each letter of the answer that you vote for scores 1, once. A wrong vote costs nothing.

## What cannot be done

fault-game-not-for-rooms = A room plays evil, puzzle or classic.
fault-wrong-rounds = { $most ->
    [one] These choices leave only 1 word, so there can be only 1 round.
   *[other] Choose from 1 to { $most } rounds for this list.
}
fault-too-few-openings = { $rounds ->
    [one] This list is too small for 1 evil round: the host needs hundreds of words of one length. Choose Puzzle or Classic, or a built-in list.
   *[other] This list is too small for { $rounds } different evil rounds: the host needs hundreds of words of one length. Choose Puzzle or Classic, fewer rounds, or a built-in list.
}
fault-not-started = The teacher has not started the game yet.
fault-none-of-the-words = None of the chosen words is in this part of the list.
fault-too-many-rooms = The server keeps { $most } rooms. Delete one first.
fault-no-such-room = There is no such room.
fault-no-such-code = No room has that code. Check it with your teacher.
fault-room-closed = That room is closed.
fault-room-locked = The teacher has stopped further joining.
fault-room-full = That room is full: it takes { $most } pupils.
fault-name-taken = Somebody in that room has that name. Add an initial.
fault-removed = The teacher has removed you from that room. Ask to be let back in.
fault-no-seat = There is no game for you here: the teacher has removed you.
fault-seat-taken = That token already has a seat in another room.

## The page. These have no plurals, and no argument but $name.

page-teacher = Teacher
page-type-code = In a class? Type its code
page-join = Join
page-join-room = Join room { $name }
page-back-to-room = Back to room { $name }
page-go-on-as = Go on as { $name }
page-your-name = Your name
page-somebody-else = Somebody else? Your name
page-name-is-given = You will be given a name.
page-other-pupil = Hand over to another pupil
page-no-seat = The teacher has removed you, or deleted the room.
page-next-round = Next round
page-vote = The letter with the most votes is the class's guess.
page-vote-now = Tap a letter to vote.
page-voted-for = You voted for { $name }. Tap another letter to change.
page-spread = The votes: { $name }
page-last-vote = The last vote
page-wait-for-teacher = The teacher starts the next round.
page-won = won
page-lost = lost
page-play-with-class = Play with a class
page-your-rooms = Your rooms today
page-open = Open
page-closed = Closed
page-list = List
page-self-paced = Each at their own pace
page-together = Together, by voting
page-rounds = Rounds
page-ask-meaning = The meaning is the question
page-allow-hints = Allow hints
page-no-gallows = No gallows
page-generate-names = Generate the names
page-shuffle = Another order for each pupil
page-hide-board = Hide the leaderboard
page-open-room = Open the room
page-renew = Renew the teacher's link
page-renew-question = Make a new teacher's link? The old one stops working.
page-renewed = The server has printed the new link.
page-go-to = Go to { $name }
page-address = This computer's address
page-stop-joining = Stop joining
page-reopen = Reopen the room
page-download = Download CSV
page-delete-room = Delete the room
page-delete-room-question = Delete the room with all its names and results?
page-end-vote = End the vote
page-pupils = Pupils
page-nobody = Nobody has joined yet.
page-finished = { $name } finished
page-rename = Rename { $name }
page-remove = Remove { $name }
page-remove-question = Remove { $name }? That device cannot join again until you let it back in.
page-removed = Removed
page-readmit = Let { $name } back in
page-lost-by = Lost by { $name }
page-no-miss = Not one miss. There is nothing to go over.
page-all-typed = All wrong answers (not for the projector)
page-show-spellings = Show the misspellings
page-no-word = The game ended before any word was settled, so there is none to go over.
page-game-over = The game is over
page-host-locked = The door is shut. Only those who are in will play.
page-next-game-soon = The last game is over. Stay here, and you come along to the next.
page-back-to-match = Back to the match
page-rooms-need-link = For a game on phones, open the teacher’s link that the program printed.
page-earlier-rooms = Your earlier rooms
page-plan-words = 1. Which words?
page-plan-kind = 2. How does the class play?
page-plan-game = 3. Which game?
page-self-paced-pitch = A race on phones, with a podium.
page-together-pitch = One board. Phones vote for each letter.
page-two-teams = Two teams
page-two-teams-pitch = Only a projector. They call out, you type.
page-phones-need-program = For a game on phones, start the hangman program on your computer and choose Teach. It opens the teacher's page.
page-only-hard-words = Only the words to go over ({ $name })
page-start-game = Start the game
page-another-game = Another game
page-next-game = Bring the pupils along
page-leave = Back to the lesson's choices
page-full-screen = Full screen
page-new-name = The new name
page-yes-do = OK
page-no-keep = Cancel
page-manage-room = Pupils and room
page-host-welcomes = Come in, come in. Let's see what you know.
page-host-applauds = Well played, all of you.
page-host-asks-name = And who might you be?
page-still-to-vote = Still to vote
page-review-round = Review the round
page-end-game = End the game
page-end-game-question = Some rounds are not finished. End the game anyway?
page-reopen-question = The class has seen answers on this screen, and can now score with them. Reopen anyway?
page-show-podium = Show the podium
page-podium = The podium
page-go-over = Words to go over
page-miss-count = Misses: { $name }
page-point-count = Points: { $name }
page-download-game = CSV of game { $name }
page-you-are-in = You are in, { $name }!
page-wait-for-start = Look for your name on the big screen. The teacher starts the game.
page-game-ended = The teacher has ended the game
page-stay-for-next = Stay here. If there is another game, you come along.
page-wait-to-return = If the teacher lets you back in, your game returns here.
page-first-team = Owls
page-second-team = Wolves
page-your-turn = Your turn
page-got-it = Got it!
page-typing-help = Type a letter, or / for the whole answer. Backspace undoes.
page-undo-step = Undo
page-pass-turn = Pass
page-show-winner = Show the winner
page-team-wins = The winners: { $name }
page-teams-draw = A draw!
page-rematch = Rematch
