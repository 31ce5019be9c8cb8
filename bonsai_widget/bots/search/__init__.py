"""Finding the best way to finish a turn."""
