"""The screens of Numbers, the children's game, none of which needs any reading.

`faces` leads to the `table`, whose `script` makes beats for its `painter`, and then to the
`result`. Each child has a `shelf`, and her `parents` have a page.
"""
