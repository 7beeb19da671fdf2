"""What every screen is built from, sharp at any size."""
