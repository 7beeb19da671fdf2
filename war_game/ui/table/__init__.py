"""The table: its scene, and under that the flow of play, the show and the view."""
