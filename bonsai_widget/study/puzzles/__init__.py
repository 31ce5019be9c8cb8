"""Puzzles: single turns from bots' games, each with a best result that is proven."""
