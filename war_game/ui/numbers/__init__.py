"""The screens of Numbers, the children's game, none of which needs any reading.

Players are picked in `faces`, play at the `table`, and end at the `result`. The table's `script`
makes beats for its `painter`. `shelf` shows a child's prizes, and `parents` the child's progress.
"""
