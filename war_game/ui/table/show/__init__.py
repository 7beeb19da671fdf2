"""Turns what happens in a game into a timed series of pictures and sounds. Nothing here draws."""
