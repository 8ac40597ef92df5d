# Reading a word list.

list-summary = { $entries ->
        [one] One entry in { $language }, read as { $format }.
       *[other] { $entries } entries in { $language }, read as { $format }.
    }

## A file that does not open

file-not-found = there is no such file; check its name and folder
file-folder = this is a folder; name a file in it
file-unreadable = the file cannot be read: { $cause }
