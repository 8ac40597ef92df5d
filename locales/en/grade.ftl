# `hangman grade` and `hangman trace`.
