"""A solo game's last turns, solved for every order of the cards that are left."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, reduce
from itertools import islice, permutations
from math import inf
from typing import NamedTuple, TypeAlias

from ...engine import scoring
from ...engine.legal import legal_moves
from ...engine.moves import DONE, Move
from ...engine.position import Phase, Position
from ...engine.tiles import WOOD
from ...engine.turn import after
from .ceiling import ActionCeilings, ceiling
from .last_turn import Outcome, outcome, placements
from .turn import ORDER, Moves, useful_moves
from .workload import USUAL, workload

#: How many positions a search may visit before it gives up. A count repeats, as a time would not.
MOST_POSITIONS = 30_000
# Once a position's searches have visited this many in all, its other moves are left unsolved.
_MOST_IN_ALL = 55_000
# Each tree that a turn can end in takes at least this many visits.
_VISITS_TO_A_TREE = 3
#: The largest hand with which more than two turns are searched, by the cards in the deck.
MOST_TILES = {2: 3, 3: 2}
_TILES_OF_A_SLOT = 2
# The least gain in the chance of a win outweighs any points. Each mean of values is a whole number.
_POINT, _WIN = 12, 12 * 100_000

#: Some moves, where they lead, and one more move.
_Way: TypeAlias = tuple[Moves, Position, Move]


class Solution(NamedTuple):
    """The best play from a position on."""

    #: The chance of a win comes first, and then the points to expect.
    value: float
    #: The rest of the turn. What follows a card that is turned up suits one order of the deck.
    moves: Moves
    #: How the game ends, for each order of the deck.
    endings: tuple[Position, ...]


class _TooLarge(Exception):
    """The search has visited all the positions that it may."""


def best_ending(start: Position) -> Solution | None:
    """The best play to a solo game's end. None if the position is no ending, or too large."""
    moves = legal_moves(start)
    if not moves or not all(_fits(start, move) for move in moves):
        return None
    if start.phase is Phase.PLACE:
        return _solved(start, ())[0]
    found = solved_moves(start)
    return found[0] if len(found) == len(moves) else None


def solved_moves(start: Position) -> list[Solution]:
    """The best play after each legal move that can be solved, the best first."""
    moves = [move for move in legal_moves(start) if _fits(start, move)]
    each = _each_cell if start.phase is Phase.PLACE else _each_choice
    # Of equal plays, the one that scores sooner is the easier to follow.
    return sorted(
        each(start, moves) if moves else [],
        key=lambda one: (-one.value, -_points_after(start, one.moves), len(one.moves)),
    )


def _each_choice(start: Position, moves: list[Move]) -> Iterator[Solution]:
    """The best play after each move, by separate searches that the turn's next step reuses."""
    visits = 0
    for move in moves:
        found, more = _solved(start, (move,))
        if found:
            yield found
        if not found or (visits := visits + more) > _MOST_IN_ALL:
            return


def _each_cell(start: Position, moves: list[Move]) -> Iterator[Solution]:
    """The best play after each placement, by one search, since they lead to the same trees."""
    best, visits = _solved(start, ())
    if best:
        yield best
        search, start = _Search(start, _MOST_IN_ALL - visits), _with_sorted_deck(start)
        with suppress(_TooLarge):
            for move in moves:
                if move != best.moves[0] and (found := search.after(start, (move,), -inf)):
                    yield found


def played_ending(start: Position, moves: Moves) -> Solution | None:
    """The best play after a whole turn.

    A decision that was right for the card just turned up is not tried against the other cards.
    """
    if not _fits(start, moves[0], is_whole_turn=True):
        return None
    position, first = start, moves
    for count, move in enumerate(moves[:-1], 1):
        position = after(position, move)
        if len(position.deck) < len(start.deck):
            best, own = (_solved(position, one)[0] for one in ((), moves[count:]))
            if best and own and best.value == own.value:
                first = moves[:count]
            break
    found, _ = _solved(start, first)
    return found and found._replace(moves=moves)


def _fits(start: Position, move: Move, is_whole_turn: bool = False) -> bool:
    cards = len(start.deck)
    if not start.mode.solo or cards > max(MOST_TILES) or workload(start, 0) > USUAL:
        return False
    # With so many cards left after the action, up to four whole turns are still to come.
    if cards == max(MOST_TILES) and start.phase in (Phase.GOALS, Phase.DISCARD):
        return False
    # Meditating uses up two cards, and cultivating one.
    meditates = start.is_slot_open or bool(move.slot)
    if cards <= 1 + meditates + is_whole_turn:
        return True
    return sum(start.player.hand) <= MOST_TILES[cards] + _TILES_OF_A_SLOT * start.is_slot_open


def _solved(start: Position, first: Moves) -> tuple[Solution | None, int]:
    """The best play that begins with these moves, and how many positions its search visited."""
    if first:
        then = after(start, first[0])
        if (then.turn, len(then.deck)) == (start.turn, len(start.deck)):
            found, visits = _solved(then, first[1:])
            return found and found._replace(moves=(first[0], *found.moves)), visits
    return _cached_search(_with_sorted_deck(start), first)


@lru_cache(maxsize=64)
def _cached_search(start: Position, first: Moves) -> tuple[Solution | None, int]:
    search, found = _Search(start, MOST_POSITIONS), None
    with suppress(_TooLarge):
        found = search.after(start, first, -inf)
    return found, MOST_POSITIONS - search.allowance


def _with_sorted_deck(position: Position) -> Position:
    position = position.copy()
    position.deck = tuple(sorted(position.deck))
    return position


def _points_after(start: Position, moves: Moves) -> int:
    return scoring.final_score(reduce(after, moves, start), 0).total


def _value(result: Outcome) -> int:
    return _WIN * result.won + _POINT * result.points


class _Search:
    """The search of an ending. Each method gives the best play if it beats `floor`, or None."""

    def __init__(self, start: Position, allowance: int) -> None:
        self.allowance = allowance
        # Withering makes a position twice the work to score.
        self._visit = 2 if start.mode.withers else 1
        self._ceiling = ActionCeilings()
        #: A position's best play, or a value that it is known not to exceed.
        self._known: dict[object, Solution | float] = {}

    def _count(self) -> None:
        self.allowance -= self._visit
        if self.allowance < 0:
            raise _TooLarge

    def after(self, position: Position, moves: Moves, floor: float) -> Solution | None:
        """The best play that begins with these moves of one turn."""
        self._count()
        then = reduce(after, moves, position)
        drawn = len(position.deck) - len(then.deck)
        if drawn and len(position.deck) > 1:
            found = self._on_average(list(_for_each_draw(position, moves, drawn)), floor)
        else:
            found = self._best(then, floor)
        if found is None:
            return None
        return found._replace(moves=moves + found.moves if then.turn == position.turn else moves)

    def _on_average(self, positions: list[Position], floor: float) -> Solution | None:
        # A mean can be above the floor only if one of its values is.
        if not any(self._best(one, floor) for one in positions):
            return None
        each = [found for one in positions if (found := self._best(one, -inf))]
        value = sum(one.value for one in each) / len(each)
        endings = tuple(ending for one in each for ending in one.endings)
        return Solution(value, each[0].moves, endings) if value > floor else None

    def _best(self, position: Position, floor: float) -> Solution | None:
        if position.phase is Phase.OVER:
            if _value(Outcome(True, scoring.final_score(position, 0).total)) <= floor:
                return None
            value = _value(outcome(position, 0))
            return Solution(value, (), (position,)) if value > floor else None
        is_bounded = position.phase is Phase.ACTION and position.player.tree.wood_room
        if is_bounded and position.is_last_turn and _value(self._ceiling(position)) <= floor:
            return None
        key = _key(position)
        known = self._known.get(key, inf)
        if isinstance(known, Solution):
            return known if known.value > floor else None
        if known <= floor:
            return None
        found = self._searched(position, floor)
        self._known[key] = found or floor
        return found

    def _searched(self, position: Position, floor: float) -> Solution | None:
        phase, is_last = position.phase, position.is_last_turn
        if phase is Phase.PLACE and is_last:
            if _value(ceiling(position, ORDER)) <= floor:
                return None
            return self._last_placing(position, (0, ""), set(), floor)
        if phase is Phase.PLACE:
            return self._best_of(self._placings(position), floor)
        moves = useful_moves(position, ())
        if is_last and phase in (Phase.DISCARD, Phase.MASTER_TILE):
            moves = moves[:1]  # tiles in hand score nothing
        # Cultivating is most often best, and a good floor early on saves the most work.
        return self._best_of([((), position, move) for move in sorted(moves)], floor)

    def _best_of(self, ways: list[_Way], floor: float) -> Solution | None:
        best = None
        for moves, position, last in ways:
            if found := self.after(position, (last,), floor):
                best, floor = found._replace(moves=moves + found.moves), found.value
        return best

    def _placings(self, position: Position) -> list[_Way]:
        """Every way to finish placing, from the one that scores most."""
        most = self.allowance // (_VISITS_TO_A_TREE * self._visit)
        found = list(islice(placements((), position), most + 1))
        if len(found) > most:
            raise _TooLarge
        found.sort(key=lambda one: (-sum(one[1].player.tree.points()), len(one[0])))
        return [(moves, grown, DONE) for moves, grown in found if not grown.owes_flower]

    def _last_placing(
        self, position: Position, last: tuple[int, str], seen: set[object], floor: float
    ) -> Solution | None:
        """The last turn's best placing, in `placements`' order. `last` ranks the latest tile."""
        best = None
        if not position.owes_flower and _value(ceiling(position, ())) > floor:
            best = self.after(position, (DONE,), floor)
            floor = best.value if best else floor
        steps: list[tuple[int, int, Move, Position]] = []
        for move in legal_moves(position):
            if move.kind and (order := ORDER.index(move.kind), move) > last:
                then = after(position, move)
                if move.kind is WOOD:
                    if then.player.tree in seen:
                        continue
                    seen.add(then.player.tree)
                self._count()
                steps.append((_value(ceiling(then, ORDER[order:])), order, move, then))
        # Of equal steps, wood comes last, so that none is placed for nothing.
        for most, order, move, then in sorted(steps, reverse=True):
            if most <= floor:
                break
            rank = last if move.kind is WOOD else (order, move)
            if found := self._last_placing(then, rank, seen, floor):
                best, floor = found._replace(moves=(move, *found.moves)), found.value
        return best


def _for_each_draw(position: Position, moves: Moves, drawn: int) -> Iterator[Position]:
    """Where the moves lead, for each of the equally likely ways to turn up that many cards."""
    for top in permutations(range(len(position.deck)), drawn):
        rest = [card for number, card in enumerate(position.deck) if number not in top]
        dealt = position.copy()
        dealt.deck = (*(position.deck[number] for number in top), *rest)
        yield reduce(after, moves, dealt)


def _key(position: Position) -> object:
    """The parts of a position that the rest of the game depends on."""
    player = position.player
    is_done_with_cards = position.is_last_turn and position.phase is not Phase.ACTION
    return (
        (player.trees, player.pot, player.hand, player.cards, player.claims, player.renounced),
        (position.phase, position.turns_left, position.symbols, position.owes_flower),
        None if is_done_with_cards else (position.market, position.deck, position.slot),
    )
