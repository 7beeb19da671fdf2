"""A game of War as the players know it: the match, what it earns, and looking back over it."""
