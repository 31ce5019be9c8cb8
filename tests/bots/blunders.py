"""Good games with one bad turn planted in them, to check that a review finds it."""

import random

from bonsai_widget import Game


def _wasteful(game, rng):
    """Take slot 1, which brings no tile, or cultivate nothing; then decide the rest blindly."""
    legal = game.legal_moves()
    for move in ("done", rng.choice(["meditate 1", "cultivate"]), "meditate 1"):
        if move in legal:
            return move
    return rng.choice(legal)


def planted(bot, seed, **options):
    """A bot's game in which the first player wastes one turn, and that turn's number from 1."""
    rng, game = random.Random(seed), Game(seed=seed, **options)
    turn = rng.randint(3, 12)
    while not game.is_over:
        blunder = game.position.turn == (turn - 1) * len(game.seats)
        game.play(_wasteful(game, rng) if blunder else bot.choose(game))
    return game, turn
