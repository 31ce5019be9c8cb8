"""Studying games: many at once, one in depth, and their charts."""
