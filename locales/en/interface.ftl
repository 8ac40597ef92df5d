# The games.
