"""Lays out and draws pictures of the table. Nothing here can see the game itself."""
