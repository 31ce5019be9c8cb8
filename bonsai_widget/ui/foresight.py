"""What each move would show, sent while the player thinks, so that a click needn't wait."""

from collections.abc import Callable, Iterator
from itertools import islice

from ..engine.game import Game
from ..engine.moves import Move, Verb
from ..engine.turn import after
from .view import trees_view
from .wording import Json

#: More than a tile usually has cells, and few enough that a quick click isn't held up.
MOST_MOVES = 24


def foresee(game: Game, kind: str | None, view_of: Callable[[Game], Json]) -> Json:
    """By move, the view and the mover's scenes, less the parts of them that stay as they are."""
    seat, table = game.to_move, view_of(game)["table"]
    scenes = trees_view(game.position)[seat]
    outcomes: Json = {}
    for move in islice(safe_moves(game, kind), MOST_MOVES):
        trial = game.copy()
        trial.play(move)
        view = view_of(trial)
        changed = {key: value for key, value in view["table"].items() if value != table[key]}
        outcomes[move] = {
            "view": view | {"table": changed},
            "scenes": list(map(_new_lines, scenes, trees_view(trial.position)[seat])),
        }
    return outcomes


def safe_moves(game: Game, kind: str | None) -> Iterator[Move]:
    """Those that turn up no card and begin no other turn. Of tiles, only `kind` is placed."""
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
