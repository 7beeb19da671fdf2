"""The table: the screen on which the game is played.

A press goes down through these parts in order. `table_scene` and `input` say what it means,
`flow/` plays it, `show/` turns what happened into a timed series of pictures, and `paint/` draws
them.
"""
