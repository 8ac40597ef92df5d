# Reading a word list.
