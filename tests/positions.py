"""Games that stand at a moment of interest, for tests of the board."""

from functools import cache

from bonsai_widget import Game
from tests.random_games import MODES, playing, random_game


def first(wanted, mode="2-players", policy="grower", **options):
    """The first position, over seeded games, for which `wanted(game)` holds."""
    for seed in range(200):
        game = Game(seed=seed, **MODES[mode] | options)
        for _ in playing(game, seed, policy):
            if wanted(game):
                return game.copy()
    raise AssertionError("no seeded game gets there")


def offers(verb):
    return lambda game: any(move.verb == verb for move in game.legal_moves())


def several_goals_due():
    """Three or more, with two of one colour, at a table of four."""

    def wanted(game):
        colours = [move.goal.colour for move in game.legal_moves() if move.verb == "claim"]
        return len(colours) >= 3 and len(set(colours)) < len(colours)

    return first(wanted, "4-players")


def late(mode="4-players"):
    """The start of a turn, with few cards left and tiles to place."""
    return first(
        lambda game: (
            0 < game.cards_left < 5
            and game.position.phase == "action"
            and game.hand(game.to_move)["wood"]
            and game.position.player.tree.wood_room
        ),
        mode,
    )


@cache
def _finished(mode):
    return random_game(mode, 1, "grower")


def finished(mode="2-players"):
    return _finished(mode).copy()


def reseated(game, seats):
    renamed = Game(seats, seed=game.seed)
    for move in game.moves:
        renamed.play(move)
    return renamed
