"""The rules of Bonsai. Standard library only."""
