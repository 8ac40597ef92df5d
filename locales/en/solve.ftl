# `hangman solve`.
