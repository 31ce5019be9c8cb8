"""Positions that a game can start in: as keywords, as one line of text, and their faults."""
