"""Showing a game: steps become beats, beats become frames, frames become pixels."""
