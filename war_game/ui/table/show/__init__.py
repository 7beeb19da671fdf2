"""From the steps of a game to beats, and from beats to frames. Nothing here draws."""
