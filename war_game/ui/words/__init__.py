"""The game's wording, in the players' language. Nothing here knows about windows or drawing."""
