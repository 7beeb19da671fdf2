"""Numbers, the children's game, in which a question picks the cards and the answer wins them.

`steps` is what can be asked, `learner` is what one child knows, and `game` deals her questions.
Nothing here knows the rules of War, and the screens are in `ui/numbers/`.
"""
