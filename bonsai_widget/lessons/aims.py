"""Ready-made tests of success. Each can also say, and mark on the tree, why a try falls short."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from ..engine.cards import Card
from ..engine.errors import BadOption, quoted
from ..engine.game import Game
from ..engine.goal_progress import largest_group
from ..engine.goals import Colour, Goal
from ..engine.grid import Cell, neighbours
from ..engine.moves import Verb
from ..engine.parsing.lists import LONGEST_LIST, Tiles, read_tiles
from ..engine.parsing.values import read_count
from ..engine.scoring import score
from ..engine.tiles import FLOWER, FRUIT, KINDS, LEAF, WOOD, listed
from ..locales import Text

__all__ = ["both", "claim", "gain", "hold", "meet", "place", "renounce", "take", "win"]

_MOST_POINTS = 1000
#: How many aims `read_call` joins in one step.
MOST_AIMS = 8


def placed(game: Game) -> list[Cell]:
    """The cells of the tiles that the learner has placed."""
    return [move.cell for move in game.moves if move.verb is Verb.PLACE and move.cell]


@dataclass(frozen=True, slots=True)
class Aim:
    #: Why the aim is not reached, or None once it is.
    shortfall: Callable[[Game], Text | None]
    #: The cells that show why it is not reached.
    marks: Callable[[Game], list[Cell]] = placed
    #: The goals that it is about, which the step draws.
    goals: tuple[Goal, ...] = ()
    #: The goals that must be on the table, to be claimed or renounced.
    decides: tuple[Goal, ...] = ()
    #: The function that made it and its arguments, as in ("gain", 10). None for a Python test.
    call: tuple[Any, ...] | None = None


def read_test(test: Aim | Callable[[Game], object]) -> Aim:
    if isinstance(test, Aim):
        return test
    if not callable(test):
        raise BadOption(Text("teacher.test", got=quoted(test)))

    def shortfall(game: Game) -> Text | None:
        try:
            # A copy, so that a test which plays moves can't spoil the learner's game.
            return None if test(game.copy()) else Text("verdict.missed")
        except Exception as error:
            raise BadOption(Text("teacher.test-raised", error=quoted(error))) from error

    return Aim(shortfall)


def gain(points: int) -> Aim:
    """Raise the score by at least this many points."""
    need = read_count(points, "points", 1, _MOST_POINTS)

    def shortfall(game: Game) -> Text | None:
        made = game.score().total - score(game.position_at(0).players[0]).total
        if made >= need:
            return None
        return Text("verdict.points" if made > 0 else "verdict.no-points", n=made, need=need)

    return Aim(shortfall, _scoring_marks, call=("gain", need))


def place(tiles: int) -> Aim:
    """Place at least this many tiles."""
    need = read_count(tiles, "tiles", 1, LONGEST_LIST)

    def shortfall(game: Game) -> Text | None:
        count = len(placed(game))
        return None if count >= need else Text("verdict.placed", n=count, need=need)

    return Aim(shortfall, call=("place", need))


def hold(tiles: Tiles) -> Aim:
    """End a turn with at least these tiles in hand."""
    wanted = read_tiles(tiles, "tiles")

    def shortfall(game: Game) -> Text | None:
        for kind, have, need in zip(KINDS, game.position.players[0].hand, wanted, strict=True):
            if have < need:
                key = "verdict.too-few" if have else "verdict.none-held"
                return Text(key, kind=kind.label, n=have, need=need)
        return _unfinished(game)

    return Aim(shortfall, call=("hold", " ".join(listed(wanted))))


def keep(tiles: int) -> Aim:
    """End a turn with at least this many tiles in hand."""
    need = read_count(tiles, "tiles", 1, LONGEST_LIST)

    def shortfall(game: Game) -> Text | None:
        have = sum(game.hand().values())
        return Text("verdict.kept", n=have, need=need) if have < need else _unfinished(game)

    return Aim(shortfall, call=("keep", need))


def take(card: Card | str) -> Aim:
    """Take this card from the market."""
    wanted = Card.read(card)

    def shortfall(game: Game) -> Text | None:
        taken = game.cards()[len(game.position_at(0).players[0].cards) :]
        if wanted in taken:
            return None
        if not taken:
            return Text("verdict.no-card")
        return Text("verdict.other-card", n=[move.slot for move in game.moves if move.slot][-1])

    return Aim(shortfall, call=("take", str(wanted)))


def meet(goal: Goal | str) -> Aim:
    """Grow the tree until it meets this goal."""
    wanted = Goal.read(goal)

    def shortfall(game: Game) -> Text | None:
        tree = game.tree()
        if tree.meets(wanted):
            return None
        if wanted.colour is Colour.BLUE:
            return Text("verdict.blue", goal=wanted.label, demand=wanted.demand)
        return Text(f"verdict.{wanted.colour}", n=tree.progress(wanted), need=wanted.need)

    return Aim(
        shortfall, lambda game: _goal_marks(game, wanted), (wanted,), call=("meet", str(wanted))
    )


def claim(goal: Goal | str) -> Aim:
    """Meet this goal and claim it."""
    return _decide(Goal.read(goal), Verb.CLAIM, "verdict.not-claimed")


def renounce(goal: Goal | str) -> Aim:
    """Meet this goal and renounce it."""
    return _decide(Goal.read(goal), Verb.RENOUNCE, "verdict.not-renounced")


def _decide(goal: Goal, verb: Verb, otherwise: str) -> Aim:
    meeting = meet(goal)

    def shortfall(game: Game) -> Text | None:
        if goal in (game.claimed() if verb is Verb.CLAIM else game.position.players[0].renounced):
            return None
        why = meeting.shortfall(game) or _colour_closed(game, goal)
        return why or Text(otherwise, goal=goal.label)

    return Aim(shortfall, meeting.marks, (goal,), (goal,), (str(verb), str(goal)))


def win() -> Aim:
    """Win the game."""

    def shortfall(game: Game) -> Text | None:
        if game.winner == 0:
            return None
        if conditions := game.conditions():
            points, *others = conditions
            if missing := [condition.text for condition in others if not condition.met]:
                return Text("verdict.missing", missing=missing)
            if not points.met:
                return Text("verdict.short", n=points.have, need=points.need)
        mine, theirs = (game.score(seat).total for seat in (0, len(game.seats) - 1))
        if len(game.seats) == 1 or mine > theirs:
            return Text("verdict.not-over")
        return Text("verdict.tied" if mine == theirs else "verdict.behind", n=mine, rival=theirs)

    return Aim(shortfall, call=("win",))


def both(first: Aim | Callable[[Game], object], second: Aim | Callable[[Game], object]) -> Aim:
    """Reach two aims at once. Either may be a test of your own."""
    one, other = read_test(first), read_test(second)
    return Aim(
        lambda game: one.shortfall(game) or other.shortfall(game),
        lambda game: (one if one.shortfall(game) else other).marks(game),
        one.goals + other.goals,
        one.decides + other.decides,
        one.call and other.call and ("both", one.call, other.call),
    )


def finish(aim: Aim) -> Aim:
    """Reach an aim, and end the turn."""
    return replace(both(aim, Aim(_unfinished)), call=aim.call and ("finish", aim.call))


#: All that a file or a link can ask for by name, with how many arguments each takes.
_MAKERS: dict[str, tuple[Callable[..., Aim], int]] = {
    maker.__name__: (maker, maker.__code__.co_argcount)
    for maker in (gain, place, hold, keep, take, meet, claim, renounce, win, both, finish)
}


def read_call(call: object) -> Aim:
    """The aim that an `Aim.call` stands for. Raises `BadOption`."""
    made = 0

    def make(one: object) -> Aim:
        nonlocal made
        match one:
            case [str(name), *arguments] if name in _MAKERS and len(arguments) == _MAKERS[name][1]:
                made += 1
                if made >= 2 * MOST_AIMS:  # the aims, and a `both` between each two
                    raise BadOption(Text("lessons.many-aims", n=MOST_AIMS))
                joins = name in ("both", "finish")
                return _MAKERS[name][0](*(map(make, arguments) if joins else arguments))
        raise BadOption(Text("lessons.aim", got=quoted(one)))

    return make(call)


def _unfinished(game: Game) -> Text | None:
    return None if game.position.turn else Text("verdict.unfinished")


def _colour_closed(game: Game, goal: Goal) -> Text | None:
    held = next((held for held in game.claimed() if held.colour is goal.colour), None)
    return None if held is None else Text("verdict.colour-closed", goal=held.label)


def _scoring_marks(game: Game) -> list[Cell]:
    """The cells to mark: those that cost a try with flowers alone points, or else those placed."""
    tiles, cells = game.tree().tiles(), placed(game)
    if any(tiles.get(cell) is not FLOWER for cell in cells):
        return cells
    return [near for cell in cells for near in neighbours(cell) if near in tiles]


def _goal_marks(game: Game, goal: Goal) -> list[Cell]:
    """The tiles that count towards a goal."""
    tree = game.tree()
    frame, bits = tree.frame, tree.bits
    flowers = bits[FLOWER.order]
    masks = {
        Colour.BROWN: bits[WOOD.order],
        Colour.GREEN: largest_group(frame, bits[LEAF.order]),
        Colour.ORANGE: bits[FRUIT.order],
        Colour.PINK: max(flowers & frame.left, flowers & frame.right, key=int.bit_count),
        Colour.BLUE: tree.filled & (frame.left | frame.right),
    }
    return frame.cells(masks[goal.colour]) or placed(game)
