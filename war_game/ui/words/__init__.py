"""Everything that is said, in the players' language. It knows nothing of windows or drawing."""
