"""What each move would show, sent while the player thinks, so that a click needn't wait."""

from collections.abc import Iterator
from itertools import islice

from ..engine.game import Game
from ..engine.moves import Move, Verb
from ..engine.turn import after
from .journal import Journal
from .view import table_view, trees_view
from .wording import Json

#: More than a tile usually has cells, and few enough that a quick click isn't held up.
MOST_MOVES = 24


def foresee(game: Game, kind: str | None) -> Json:
    """By move, what would change for the player to move. Of tiles, only `kind` is placed."""
    seat = game.to_move
    table = table_view(game, game.ply, seat, game.legal_moves())
    scenes = trees_view(game.position)[seat]
    outcomes: Json = {}
    for move in islice(_safe_moves(game, kind), MOST_MOVES):
        trial = game.copy()
        trial.play(move)
        then = table_view(trial, trial.ply, seat, trial.legal_moves())
        outcomes[move] = {
            "table": {key: value for key, value in then.items() if value != table[key]},
            "latest": Journal(trial).latest(trial.ply, seat),
            "scenes": list(map(_new_lines, scenes, trees_view(trial.position)[seat])),
        }
    return outcomes


def _safe_moves(game: Game, kind: str | None) -> Iterator[Move]:
    """Those that give nothing away: no card is turned up, and no other player's turn begins."""
    now = game.position
    for move in game.legal_moves():
        if move.verb is not Verb.PLACE or move.kind == kind:
            then = after(now, move)
            if (then.turn, len(then.deck)) == (now.turn, len(now.deck)):
                yield move


def _new_lines(old: str, new: str) -> list[int | str]:
    """A scene's lines, with those that the page has already given by their numbers."""
    known = {line: number for number, line in enumerate(old.split("\n"))}
    return [known.get(line, line) for line in new.split("\n")]
