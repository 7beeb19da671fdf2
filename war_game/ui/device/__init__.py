"""The computer that the game runs on: its window, keyboard, mouse, gamepads and speaker."""
