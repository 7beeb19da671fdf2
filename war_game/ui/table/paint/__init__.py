"""Lays a frame out and paints it. Nothing here can see the game itself."""
