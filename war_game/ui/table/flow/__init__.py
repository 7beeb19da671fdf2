"""Whose turn it is, the questions that people are asked, and autoplay. Nothing here draws."""
