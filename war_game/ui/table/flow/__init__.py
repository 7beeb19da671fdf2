"""Whose turn it is, questions and autoplay. Nothing here draws."""
