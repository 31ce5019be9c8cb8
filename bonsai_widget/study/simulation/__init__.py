"""Many games between computer players: `simulate` and `tournament`."""
