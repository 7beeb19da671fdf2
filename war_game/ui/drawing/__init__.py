"""Putting things on the screen, sharp at any size."""
