"""The search of one turn: the ways to finish it, each with its estimated worth."""

from collections.abc import Callable, Iterator
from functools import reduce
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from ..engine.legal import legal_moves, may_place
from ..engine.moves import DONE, Move, Verb
from ..engine.position import Position, Step
from ..engine.tiles import ANY, FLOWER, FRUIT, LEAF, WOOD, Kind
from ..engine.turn import after
from .aims import aims, worth
from .features import Outlook, Sight, blind, turns_to_come
from .survey import survey_placements

#: Estimates the worth still to come after each sight.
Judge: TypeAlias = Callable[[list[Sight]], list[float]]
Moves: TypeAlias = tuple[Move, ...]

# Each kind makes room for the later ones, so other orders seldom reach a better tree.
_ORDER = (WOOD, LEAF, FRUIT, FLOWER)
_WORTH = itemgetter(0)


class Line(NamedTuple):
    """Moves of one turn, and the position that they lead to, with its deck face down."""

    worth: float
    moves: Moves
    position: Position


class Search:
    """Looks for the best rest of a turn. `width` is how many trees it keeps at each tile."""

    def __init__(self, position: Position, judge: Judge, width: int = 1) -> None:
        self.outlook = Outlook(position)
        self.start = blind(position)
        self._judge = judge
        self._width = width

    def lines(self) -> list[Line]:
        """Whole turns, best first."""
        return self.weigh(list(self._ends(self.start, ())))

    def weigh(self, ends: list[tuple[Moves, Position]]) -> list[Line]:
        """Judge finished turns, and put the best first."""
        seat = self.start.seat
        lines, open_ended = [], []
        for moves, end in ends:
            if self.is_last(end):
                lines.append(Line(worth(end, seat), moves, end))
            else:
                open_ended.append((moves, end))
        if open_ended:
            sights = [self.outlook.sight(end) for _, end in open_ended]
            for sight, more, (moves, end) in zip(
                sights, self._judge(sights), open_ended, strict=True
            ):
                lines.append(Line(sight.points + more, moves, end))
        return sorted(lines, key=lambda line: (-line.worth, len(line.moves)))

    def line(self, moves: Moves) -> Line:
        """Judge a given way to finish the turn."""
        return self.weigh([(moves, reduce(after, moves, self.start))])[0]

    def is_last(self, position: Position) -> bool:
        return not turns_to_come(position, self.start.seat, self.start.turn)

    def _ends(self, position: Position, moves: Moves) -> Iterator[tuple[Moves, Position]]:
        if position.turn != self.start.turn:
            yield moves, position
        elif position.step is Step.PLACE:
            for line in self._placings(position, moves):
                yield from self._ends(after(line.position, DONE), (*line.moves, DONE))
        else:
            for move in _sensible(position, moves):
                yield from self._ends(after(position, move), (*moves, move))

    def _placings(self, position: Position, moves: Moves) -> list[Line]:
        """The best few sets of placements, each ready for `done`."""
        stopped = after(position, DONE)
        table, last = self.outlook.table(stopped), self.is_last(stopped)
        sight = self.outlook.sight(stopped)
        kept = [Line(self._promise([sight], last, len(moves))[0], moves, position)]
        found = kept[:]
        for kind in _ORDER:
            layer = kept
            while layer := self._grow(layer, kind, table, last):
                kept = kept + layer
                found += layer
            kept = _best(kept, self._width)
        found = [line for line in found if not line.position.owes_flower]
        if not found:  # the flower that spring demands needs a tile that looked poor by itself
            move = legal_moves(position)[-1]
            return self._placings(after(position, move), (*moves, move))
        untouched = not position.slot and position.symbols == position.player.symbols
        if untouched and position.mode.pots == 1 and not last:
            # Passing gains nothing, and with rivals it could go on for ever.
            found = [line for line in found if line.moves != moves] or ([] if moves else found)
        found.sort(key=_WORTH, reverse=True)
        return found[: self._width * (4 if last else 1)]

    def _grow(self, lines: list[Line], kind: Kind, table: bytes, last: bool) -> list[Line]:
        """The best lines that place one more tile of a kind."""
        sights: list[Sight] = []
        steps: list[tuple[Line, Move]] = []
        sizes = []
        for line in lines:
            position = line.position
            player = position.player
            if not may_place(kind, player.hand, position.symbols):
                continue
            goals = aims(position, position.seat)[player.pot]
            grown = survey_placements(player.tree, kind, goals, position.mode.withers)
            if position.owes_flower and kind is not FLOWER:
                grown = {move: grown[move] for move in legal_moves(position) if move in grown}
            sights += self.outlook.sights_after(position, table, kind, list(grown.values()))
            steps += [(line, move) for move in grown]
            sizes += [len(line.moves) + 1] * len(grown)
        if not sights:
            return []
        worths = self._promise(sights, last, 0)
        if last:
            worths = [worth + size for worth, size in zip(worths, sizes, strict=True)]
        chosen: list[Line] = []
        seen = set()
        room = [self._width, self._width]
        for index in sorted(range(len(worths)), key=worths.__getitem__, reverse=True):
            line, move = steps[index]
            symbols = line.position.symbols
            spare = bool(symbols[ANY] and symbols[kind.order])
            if room[spare] and sights[index].row not in seen:
                room[spare] -= 1
                seen.add(sights[index].row)
                chosen.append(Line(worths[index], (*line.moves, move), after(line.position, move)))
        return chosen

    def _promise(self, sights: list[Sight], last: bool, size: int) -> list[float]:
        """The worth of stopping at each sight.

        In the last turn nothing is to come, but a tile may still make room for the next one. So
        half of what one more turn would bring is counted, and a point for each move.
        """
        share, bonus = (0.5, size) if last else (1.0, 0)
        judged = zip(sights, self._judge(sights), strict=True)
        return [sight.points + share * more + bonus for sight, more in judged]


def _best(lines: list[Line], width: int) -> list[Line]:
    """The best lines that have used the any-kind symbol, and the best that still have it."""
    lines = sorted(lines, key=_WORTH, reverse=True)
    used = [line for line in lines if not line.position.symbols[ANY]]
    return used[:width] + [line for line in lines if line.position.symbols[ANY]][:width]


def _sensible(position: Position, moves: Moves) -> Moves:
    """The legal moves, less those that only reorder others or give a goal up for nothing."""
    legal = legal_moves(position)
    if position.step is Step.GOALS:
        claim, renounce = legal[-2:]
        goal = claim.goal
        assert goal
        larger = any(
            other.colour is goal.colour
            and other.points > goal.points
            and position.player.is_open(other)
            for other in position.goals
        )
        return (claim, renounce) if larger else (claim,)
    if position.step is Step.DISCARD and moves and moves[-1].verb is Verb.DISCARD:
        return tuple(move for move in legal if move >= moves[-1])
    return legal
