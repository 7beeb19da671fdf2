"""The children's game, in which a question comes between each flip and its verdict.

All that it does differently is in this folder, as subclasses of the ordinary table's parts. The
ordinary table never asks whether a child is playing: `screens.build` chooses once between
`TableScene` and `ChildrensTable`. What is asked, and the marks, are saved, and so are in
`war_game.quiz`.
"""
