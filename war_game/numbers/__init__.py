"""Numbers, the children's game, in which a right answer about the cards wins them.

`steps` has the facts that can be asked, `learner` tracks what one child knows, `questions` picks
her next question, and `game` runs the turns. The screens are in `ui/numbers/`.
"""
