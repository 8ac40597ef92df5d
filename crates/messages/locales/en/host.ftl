### What the host says.
### Each line must be true whenever its message is chosen. $count is 2 or more, and $word has been
### ruled out. Every language has the same number of lines, which screen/host.rs knows.

# Before the first guess.
host-opening = { $line ->
   *[0] I have { $count } words up my sleeve. Do try to pin me down.
    [1] A secret word? Me? I have { $count } of them.
    [2] I never lie. I merely keep { $count } words in hand.
    [3] Pick a letter, any letter. I have { $count } places to hide.
    [4] Welcome to my table. It is you against { $count } words.
    [5] I shall choose my word later. There are { $count } to choose from.
    [6] Sit down, sit down. I hold { $count } words, and no scruples.
}

# A letter missed, and $word had it.
host-dodge = { $line ->
   *[0] It could have been “{ $word }”. Not any more.
    [1] Goodbye, “{ $word }”. We hardly knew you.
    [2] “{ $word }” would have fitted. What a pity.
    [3] Were you thinking of “{ $word }”? I have just dropped it.
    [4] Oops. There goes “{ $word }”.
    [5] “{ $word }” had your letter, so it had to go.
    [6] Now you see “{ $word }”, and now you don't.
    [7] I could have said yes, with “{ $word }”. I preferred no.
    [8] “{ $word }”? Out of the window with it.
    [9] A moment's silence for “{ $word }”.
    [10] An honest host might have had “{ $word }”.
    [11] I never cared much for “{ $word }” anyway.
    [12] Watch my paws: “{ $word }” is gone.
    [13] You had me, if it was “{ $word }”. So it wasn't.
    [14] “{ $word }” has left by the back door.
    [15] Such a good guess, for “{ $word }”.
    [16] I traded “{ $word }” for one of your lives.
    [17] Under the table with “{ $word }”.
    [18] “{ $word }” was possible until you asked.
    [19] Presto! No more “{ $word }”.
    [20] Was that “{ $word }” running off? It was.
    [21] I have discarded “{ $word }”. House rules.
    [22] “{ $word }” sends its regrets.
    [23] You will not be needing “{ $word }”.
    [24] One small sidestep, and “{ $word }” is history.
    [25] Into the hat goes “{ $word }”, never to return.
    [26] “{ $word }” fitted beautifully. Past tense.
    [27] I gave up “{ $word }” just to tell you no.
    [28] Lovely word, “{ $word }”. I shall miss it.
    [29] Cheating? I only mislaid “{ $word }”.
}

# A whole word was guessed, and it was possible.
host-dodge-word = { $line ->
   *[0] It could have been “{ $word }”, until you said it.
    [1] “{ $word }” fitted. But I had another.
    [2] Not “{ $word }”. Not since you named it.
}

# A dodge left one word.
host-dodge-last = { $line ->
   *[0] I ducked “{ $word }”, and now I have just one word. Oh dear.
    [1] There goes “{ $word }”, and with it my last way out.
    [2] Farewell, “{ $word }”. That leaves me a single word.
}

# A miss that ruled out no word.
host-plain-miss = { $line ->
   *[0] That fitted none of my words. I did not even have to cheat.
    [1] An honest no, for once.
    [2] No, and no trick was needed.
    [3] Not in my hand, at any rate.
    [4] I had nothing to duck there.
    [5] No. And my paws never moved.
}

# A letter was revealed.
host-hit = { $line ->
   *[0] Have it. I still hold { $count } words.
    [1] Yes, yes. There are { $count } words where that came from.
    [2] A hit. I can manage with { $count } words.
    [3] Enjoy it. I have { $count } places left to hide.
    [4] Granted. Now, which of my { $count } words is it?
    [5] One for you, and { $count } words for me.
    [6] Take it, with my compliments.
    [7] Well spotted. Do not get used to it.
    [8] That one is on the house.
    [9] Hm. You have played before.
}

# A letter was revealed, and few words are left.
host-uneasy = { $line ->
   *[0] Only { $count } words left. Is it warm in here?
    [1] I am down to { $count } words. No need to hurry.
    [2] { $count } words. I have had better hands.
    [3] Just { $count } words. Shall we call it a draw?
    [4] My sleeve holds only { $count } words now.
    [5] { $count } words left, and I am perfectly calm.
}

# One word is left.
host-cornered = { $line ->
   *[0] One word left. I cannot dodge any more.
    [1] Cornered. But can you name it?
    [2] My last word. Be gentle.
    [3] Nowhere left to run. It is only spelling now.
    [4] A single word! I am forced to be honest.
}

# The player won.
host-caught = { $line ->
   *[0] Caught!
    [1] You have me.
    [2] Outfoxed!
    [3] Well played, drat you.
    [4] Hats off.
}

# The player lost.
host-gloating = { $line ->
   *[0] The house wins!
    [1] Too slippery for you.
    [2] What a pleasure.
    [3] Better luck next time.
    [4] And away I go!
}

host-quoted = “{ $word }”

# A word was called, and the host holds it.
host-called = { $line ->
   *[0] Ouch. Yes, I have that one.
    [1] How did you know?
    [2] Have you been looking up my sleeve?
    [3] That one was a secret.
    [4] Lucky. Very lucky.
    [5] Yes, yes, it is one of mine.
    [6] Stop that.
    [7] I was rather fond of that one.
}
