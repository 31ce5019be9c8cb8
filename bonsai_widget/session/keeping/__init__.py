"""Keeping what a person has played: which line of a game, in a folder, and in a zip."""
