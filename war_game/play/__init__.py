"""A game of War as it is played on the screen: the match, what it earns, and its review."""
