"""The machine: its window, keys, mouse, pads and speaker."""
