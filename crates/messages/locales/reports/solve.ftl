# `hangman solve`.

solve-progress = Solving
solve-column-length = Length
solve-column-words = Words
solve-column-par = Par
solve-column-best = Best guess
solve-bounds = { $lower } to { $upper }

solve-not-proved = where par is not proved, these are bounds: a longer --time-limit may help
solve-phrases-left-out = { $list }: entries with spaces or punctuation are left out; give a shape with --pattern, such as --pattern '___ ____'

## Errors. $pattern is in quotation marks.

solve-several-shapes = { $list } has phrases of several shapes: give a shape with --pattern, such as --pattern '___ ____'
solve-bad-pattern = --pattern { $pattern } cannot be used
solve-shown-and-missed = { $letter } is in both --pattern and --missed: take it out of one
solve-no-such-shape = nothing in { $list } has the shape of { $pattern }: write _ for each hidden letter
solve-nothing-fits = nothing in { $list } fits { $pattern }: check --missed, and that each letter is shown wherever it occurs
solve-proof-of-several = a proof is of one position: choose it with --length or --pattern
solve-proof-over-list = { $file } is the word list: name another file for --proof
solve-words-not-written = the words cannot be written to { $file }
solve-proof-not-written = the proof cannot be written to { $file }
