"""Rules of thumb: what they ask for, what they gain, and the one that a player needs most."""
