"""What each move would show, sent while the player thinks, so that a click needn't wait."""

from collections.abc import Callable, Iterator
from itertools import islice

from ...art.scene import Scene
from ...engine.game import Game
from ...engine.moves import Move, Verb
from ...engine.turn import after
from ..protocol.views import Changes, MoveEffects, Preview, ScenePreview, Table
from .table import trees_view

#: More than a tile usually has cells, and few enough that a quick click isn't held up.
MOST_MOVES = 24


def previews(
    game: Game, kind: str | None, show: Callable[[Game], tuple[Table, MoveEffects]]
) -> dict[str, Preview]:
    """The parts of the view that each move would change, keyed by the move."""
    seat, now = game.to_move, dict(show(game)[0])
    scenes = trees_view(game.position)[seat]
    found: dict[str, Preview] = {}
    for move in islice(safe_moves(game, kind), MOST_MOVES):
        trial = game.copy()
        trial.play(move)
        table, effects = show(trial)
        found[move] = {
            "effects": effects,
            "table": Changes({key: value for key, value in table.items() if value != now[key]}),
            "scenes": list(map(_new_parts, scenes, trees_view(trial.position)[seat])),
        }
    return found


def safe_moves(game: Game, kind: str | None) -> Iterator[Move]:
    """The moves that turn up no card and begin no other turn. Only `kind` is placed."""
    now = game.position
    for move in game.legal_moves():
        if move.verb is not Verb.PLACE or move.kind == kind:
            then = after(now, move)
            if (then.turn, len(then.deck)) == (now.turn, len(now.deck)):
                yield move


def _new_parts(old: Scene, new: Scene) -> ScenePreview:
    parts = old["parts"]
    return {"box": new["box"], "parts": [parts.index(p) if p in parts else p for p in new["parts"]]}
