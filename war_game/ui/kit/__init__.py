"""The parts that every screen is built from, all drawn to be sharp at any window size."""
