"""The search of one turn: the ways to finish it, each with its estimated worth."""

from abc import ABC, abstractmethod
from functools import reduce
from itertools import repeat
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from ..engine.legal import larger_goals, legal_moves, may_place
from ..engine.moves import DONE, Move, Verb
from ..engine.position import Phase, Position
from ..engine.tiles import ANY, FLOWER, FRUIT, LEAF, WOOD, Kind
from ..engine.turn import after
from .aims import aims, worth
from .features import TABLE_SIZE, Outlook, Sight, blind
from .survey import survey_placements
from .thinking import Thought

Moves: TypeAlias = tuple[Move, ...]
Reached: TypeAlias = tuple[Moves, Position]

# Each kind makes room for the later ones, so other orders seldom reach a better tree.
ORDER = (WOOD, LEAF, FRUIT, FLOWER)
_WORTH = itemgetter(0)


class Line(NamedTuple):
    """Moves of one turn, and the position that they lead to, with its deck face down."""

    worth: float
    moves: Moves
    position: Position


class TurnSearch(ABC):
    """Looks for the best rest of a turn, without the deck's order."""

    def __init__(self, position: Position) -> None:
        self.start = blind(position)

    def lines(self) -> Thought[list[Line]]:
        """Whole turns, best first."""
        ends = []
        pending: list[Reached] = [((), self.start)]
        while pending:
            moves, position = pending.pop()
            if position.turn != self.start.turn:
                ends.append((moves, position))
            else:
                pending += yield from self._onward(position, moves)
        return (yield from self._weigh(ends))

    @abstractmethod
    def _onward(self, position: Position, moves: Moves) -> Thought[list[Reached]]:
        """The ways on that are worth trying, from where these moves have led."""

    @abstractmethod
    def sight(self, position: Position) -> Sight:
        """What its network sees of a position that this turn leads to."""

    @staticmethod
    @abstractmethod
    def worth(position: Position, seat: int) -> float:
        """How good a finished game is, on the scale of its network."""

    def line(self, moves: Moves) -> Thought[Line]:
        """Judge a given way to finish the turn."""
        return (yield from self._weigh([(moves, reduce(after, moves, self.start))]))[0]

    def is_last(self, position: Position) -> bool:
        """Whether the player has no turn after this one, given where it has led."""
        if position.turn == self.start.turn:
            return position.is_last_turn
        return position.turns_left is not None and position.turns_left < len(position.players)

    def _weigh(self, ends: list[Reached]) -> Thought[list[Line]]:
        seat = self.start.seat
        lines = [
            Line(self.worth(end, seat), moves, end) for moves, end in ends if self.is_last(end)
        ]
        ends = [(moves, end) for moves, end in ends if not self.is_last(end)]
        sights = [self.sight(end) for _, end in ends]
        for sight, more, end in zip(sights, (yield sights), ends, strict=True):
            lines.append(Line(sight.points + more, *end))
        return sorted(lines, key=lambda line: (-line.worth, len(line.moves)))


class Search(TurnSearch):
    """The search for any position. `width` is how many trees it keeps at each tile."""

    def __init__(self, position: Position, width: int = 1) -> None:
        super().__init__(position)
        self.outlook = Outlook(position)
        self._width = width

    def sight(self, position: Position) -> Sight:
        return self.outlook.sight(position)

    worth = staticmethod(worth)

    def _onward(self, position: Position, moves: Moves) -> Thought[list[Reached]]:
        if position.phase is not Phase.PLACE:
            return [((*moves, move), after(position, move)) for move in sensible(position, moves)]
        lines = yield from self._placings(position, moves)
        return [((*line.moves, DONE), after(line.position, DONE)) for line in lines]

    def _placings(self, position: Position, moves: Moves) -> Thought[list[Line]]:
        """The best few sets of placements, each ready for `done`."""
        stopped = after(position, DONE)
        sight, last = self.outlook.sight(stopped), self.is_last(stopped)
        table = sight.row[:TABLE_SIZE]
        (promise,) = yield from _promises([sight], last)
        kept = [Line(promise + last * len(moves), moves, position)]
        found = kept[:]
        for kind in ORDER:
            layer = kept
            while layer := [line for line in layer if _may_place(kind, line.position)]:
                layer = yield from self._grow(layer, kind, table, last)
                kept = kept + layer
                found += layer
            kept = _best(kept, self._width)
        found = [line for line in found if not line.position.owes_flower]
        if not found:  # the flower that spring demands needs a tile that looked poor by itself
            move = legal_moves(position)[-1]
            return (yield from self._placings(after(position, move), (*moves, move)))
        untouched = not position.slot and position.symbols == position.player.symbols
        if untouched and position.mode.pots == 1 and any(position.market) and not last:
            # Passing gains nothing, and with rivals it could go on for ever.
            found = [line for line in found if line.moves != moves] or ([] if moves else found)
        found.sort(key=_WORTH, reverse=True)
        return found[: self._width * (4 if last else 1)]

    def _grow(self, lines: list[Line], kind: Kind, table: bytes, last: bool) -> Thought[list[Line]]:
        """The best lines that place one more tile of a kind."""
        steps: dict[Sight, tuple[Line, Move]] = {}  # of trees that look alike, one will do
        for line in reversed(lines):
            position = line.position
            player = position.player
            goals = aims(position, position.seat)[player.pot]
            if position.owes_flower and kind is not FLOWER:
                moves = tuple(move for move in legal_moves(position) if move.kind is kind)
            else:
                moves = player.tree.placements(kind)
            grown = survey_placements(player.tree, moves, goals, position.mode.withers)
            sights = self.outlook.sights_after(position, table, kind, grown.values())
            steps.update(zip(sights, zip(repeat(line), grown), strict=True))
        promises = yield from _promises(list(steps), last)
        if last:
            promises = [
                p + len(s[0].moves) + 1 for p, s in zip(promises, steps.values(), strict=True)
            ]
        chosen = []
        room = [self._width, self._width]
        for promise, (line, move) in sorted(
            zip(promises, steps.values(), strict=True), key=_WORTH, reverse=True
        ):
            symbols = line.position.symbols
            spare = bool(symbols[ANY] and symbols[kind.order])
            if room[spare]:
                room[spare] -= 1
                chosen.append(Line(promise, (*line.moves, move), after(line.position, move)))
        return chosen


def _may_place(kind: Kind, position: Position) -> bool:
    return may_place(kind, position.player.hand, position.symbols)


def _promises(sights: list[Sight], last: bool) -> Thought[list[float]]:
    """The worth of stopping at each sight.

    In the last turn nothing is to come, but a tile may still make room for the next one. So half
    of what one more turn would bring is counted, and the callers add a point for each move.
    """
    share = 0.5 if last else 1.0
    judged = zip(sights, (yield sights), strict=True)
    return [sight.points + share * more for sight, more in judged]


def _best(lines: list[Line], width: int) -> list[Line]:
    """The best lines that have used the any-kind symbol, and the best that still have it."""
    lines = sorted(lines, key=_WORTH, reverse=True)
    used = [line for line in lines if not line.position.symbols[ANY]]
    return used[:width] + [line for line in lines if line.position.symbols[ANY]][:width]


def sensible(position: Position, moves: Moves) -> Moves:
    """The legal moves, less those that only reorder others or give a goal up for nothing."""
    legal = legal_moves(position)
    if position.phase is Phase.GOALS:
        claim, renounce = legal[-2:]
        goal = claim.goal
        assert goal
        return (claim, renounce) if larger_goals(position, goal) else (claim,)
    if position.phase is Phase.DISCARD and moves and moves[-1].verb is Verb.DISCARD:
        return tuple(move for move in legal if move >= moves[-1])
    return legal
