"""The search of one turn: the ways to finish it, each with its estimated value."""

from abc import ABC, abstractmethod
from functools import partial, reduce
from itertools import repeat
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from ...engine.cards import MOST_TILES_IN_A_TURN
from ...engine.legal import larger_goals, legal_moves, may_place
from ...engine.moves import DISCARD, DONE, Move, Verb
from ...engine.position import Phase, Position
from ...engine.tiles import ANY, FLOWER, FRUIT, LEAF, WOOD, Kind
from ...engine.turn import after
from ..value.features import PREFIX_SIZE, FeatureExtractor, Features, hide_deck
from ..value.inputs import Layout
from ..value.layout import LAYOUT
from ..value.objective import final_value, is_trained, network_for, open_goals
from ..value.tree_features import placement_features
from .batching import Evaluator, Task
from .workload import MOST, USUAL, workload

Moves: TypeAlias = tuple[Move, ...]
Reached: TypeAlias = tuple[Moves, Position]

# Each kind makes room for the later ones, so other orders seldom reach a better tree.
ORDER = (WOOD, LEAF, FRUIT, FLOWER)
_VALUE = itemgetter(0)


class Line(NamedTuple):
    """Moves of one turn, and the position that they lead to, with its deck face down."""

    value: float
    moves: Moves
    position: Position


class TurnSearch(ABC):
    """Looks for the best rest of a turn, without the deck's order."""

    #: The name of the network's weights, and that network's inputs.
    network: str
    layout: Layout
    #: About how many turns are searched in the time that `BeamSearch` takes for one.
    speed = 1

    def __init__(self, position: Position) -> None:
        self.start = hide_deck(position)

    def evaluator(self) -> Evaluator:
        from ..value.network import trained  # numpy loads only once a bot has to think

        return trained(self.network, self.layout).evaluate

    def lines(self, first: Moves = ()) -> Task[list[Line]]:
        """Whole turns that begin with these moves, best first."""
        ends = []
        pending: list[Reached] = [((), reduce(after, first, self.start))]
        while pending:
            moves, position = pending.pop()
            if position.turn != self.start.turn:
                ends.append((first + moves, position))
            else:
                pending += yield from self._continuations(position, moves)
        return (yield from self._evaluate(ends))

    @abstractmethod
    def _continuations(self, position: Position, moves: Moves) -> Task[list[Reached]]:
        """The next moves that are worth trying, each with the position that it leads to."""

    @abstractmethod
    def features(self, position: Position) -> Features:
        """What the network sees of a position that this turn leads to."""

    @staticmethod
    @abstractmethod
    def final_value(position: Position, seat: int) -> float:
        """How good a finished game is, on the scale of its network."""

    def line(self, moves: Moves) -> Task[Line]:
        """Evaluate a given way to finish the turn."""
        return (yield from self._evaluate([(moves, reduce(after, moves, self.start))]))[0]

    def is_last(self, position: Position) -> bool:
        """Whether the player has no turn after this one, given where it has led."""
        if position.turn == self.start.turn:
            return position.is_last_turn
        return position.turns_left is not None and position.turns_left < len(position.players)

    def _evaluate(self, ends: list[Reached]) -> Task[list[Line]]:
        seat, last = self.start.seat, [end for end in ends if self.is_last(end[1])]
        lines = [Line(self.final_value(end, seat), moves, end) for moves, end in last]
        ends = [end for end in ends if not self.is_last(end[1])]
        batch = [self.features(end) for _, end in ends]
        for features, more, end in zip(batch, (yield batch), ends, strict=True):
            lines.append(Line(features.points + more, *end))
        return sorted(lines, key=lambda line: (-line.value, len(line.moves)))


class BeamSearch(TurnSearch):
    """The search for any position. `width` is how many trees it keeps at each tile."""

    layout = LAYOUT

    def __init__(self, position: Position, width: int = 1) -> None:
        super().__init__(position)
        self.network = network_for(position.mode)
        self.extractor = FeatureExtractor(position)
        work = workload(position, position.seat)
        self._width = width if work <= USUAL else max(int(width * USUAL / work), 1)
        self._cell_step = int(work / MOST) + 1
        # Only an exercise has such a hand, and it has too many ways to discard to try them all.
        player = position.player
        self._hand_is_overfull = sum(player.hand) > player.limit + MOST_TILES_IN_A_TURN

    def features(self, position: Position) -> Features:
        return self.extractor.features(position)

    final_value = staticmethod(final_value)

    def evaluator(self) -> Evaluator:
        if is_trained(self.start.mode):
            return super().evaluator()
        from ..value import untrained  # it loads numpy

        return partial(untrained.evaluate, self.start.mode)

    def _continuations(self, position: Position, moves: Moves) -> Task[list[Reached]]:
        if position.phase is Phase.DISCARD and self._hand_is_overfull:
            hand = position.player.hand
            move = DISCARD[hand.index(max(hand))]
            return [((*moves, move), after(position, move))]
        if position.phase is not Phase.PLACE:
            useful = useful_moves(position, moves)
            return [((*moves, move), after(position, move)) for move in useful]
        lines = yield from self._placement_lines(position, moves)
        return [((*line.moves, DONE), after(line.position, DONE)) for line in lines]

    def _placement_lines(self, position: Position, moves: Moves) -> Task[list[Line]]:
        """The best few sets of placements, each ready for `done`."""
        stopped = after(position, DONE)
        features, last = self.extractor.features(stopped), self.is_last(stopped)
        prefix = features.row[:PREFIX_SIZE]
        (estimate,) = yield from _estimates([features], last)
        kept = [Line(estimate + last * len(moves), moves, position)]
        found = kept[:]
        for kind in ORDER:
            layer = kept
            while layer := [line for line in layer if _may_place(kind, line.position)]:
                layer = yield from self._grow(layer, kind, prefix, last)
                kept = kept + layer
                found += layer
            kept = _best(kept, self._width)
        found = [line for line in found if not line.position.owes_flower]
        if not found:  # the required flower needs a leaf that the search dropped
            move = legal_moves(position)[-1]
            return (yield from self._placement_lines(after(position, move), (*moves, move)))
        untouched = not position.slot and position.symbols == position.player.symbols
        if untouched and position.mode.pots == 1 and any(position.market) and not last:
            # Passing gains nothing, and with rivals it could go on for ever.
            found = [line for line in found if line.moves != moves] or ([] if moves else found)
        found.sort(key=_VALUE, reverse=True)
        return found[: self._width * (4 if last else 1)]

    def _grow(self, lines: list[Line], kind: Kind, prefix: bytes, last: bool) -> Task[list[Line]]:
        """The best lines that place one more tile of a kind."""
        steps: dict[Features, tuple[Line, Move]] = {}  # one of the trees with equal features
        for line in reversed(lines):
            position = line.position
            player = position.player
            goals = open_goals(position, position.seat)[player.pot]
            if position.owes_flower and kind is not FLOWER:
                moves = tuple(move for move in legal_moves(position) if move.kind is kind)
            else:
                moves = player.tree.placements(kind)
            moves = moves[:: self._cell_step]
            grown = placement_features(player.tree, moves, goals, position.mode.withers)
            batch = self.extractor.features_after(position, prefix, kind, grown.values())
            steps.update(zip(batch, zip(repeat(line), grown), strict=True))
        estimates = yield from _estimates(list(steps), last)
        if last:
            estimates = [
                p + len(s[0].moves) + 1 for p, s in zip(estimates, steps.values(), strict=True)
            ]
        chosen = []
        room = [self._width, self._width]
        for estimate, (line, move) in sorted(
            zip(estimates, steps.values(), strict=True), key=_VALUE, reverse=True
        ):
            symbols = line.position.symbols
            spare = bool(symbols[ANY] and symbols[kind.order])
            if room[spare]:
                room[spare] -= 1
                chosen.append(Line(estimate, (*line.moves, move), after(line.position, move)))
        return chosen


def best_by_first_move(lines: list[Line]) -> list[Line]:
    """The best line that starts with each move. `lines` must come best first."""
    firsts: dict[str, Line] = {}
    for line in lines:
        firsts.setdefault(line.moves[0], line)
    return list(firsts.values())


def _may_place(kind: Kind, position: Position) -> bool:
    return may_place(kind, position.player.hand, position.symbols)


def _estimates(batch: list[Features], last: bool) -> Task[list[float]]:
    """The value of stopping at each of these positions.

    In the last turn nothing is to come, but a tile may still make room for the next one. So half
    of what one more turn would bring is counted, and the callers add a point for each move.
    """
    share = 0.5 if last else 1.0
    evaluated = zip(batch, (yield batch), strict=True)
    return [features.points + share * more for features, more in evaluated]


def _best(lines: list[Line], width: int) -> list[Line]:
    """The best lines that have used the any-kind symbol, and the best that still have it."""
    lines = sorted(lines, key=_VALUE, reverse=True)
    used = [line for line in lines if not line.position.symbols[ANY]]
    return used[:width] + [line for line in lines if line.position.symbols[ANY]][:width]


def useful_moves(position: Position, moves: Moves) -> Moves:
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
