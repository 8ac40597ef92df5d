### A result that is sent to a friend.

# $number counts the daily games. It is a string, so that it gets no separator.
daily-numbered = Daily #{ $number }, { $date }
rival-beaten = You beat your friend
rival-level = A tie with your friend
rival-ahead = Your friend did better
rival-both-lost = The host beat you both
unranked-retry = Not ranked: this was another try at a game that you had finished
rival-won = { $misses ->
    [one] Won with 1 miss
   *[other] Won with { $misses } misses
}
rival-lost = Lost
with-hints = { $hints ->
    [one] 1 hint
   *[other] { $hints } hints
}
as-practice = Practice
link-own = This link has your own result. Send it to a friend.
