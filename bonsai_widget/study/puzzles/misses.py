"""Why a try at a puzzle fell short: the move at which it slipped, and what the best turn has."""

from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from ...bots.search.last_turn import outcome, turn_ends
from ...bots.search.turn import Moves, Reached
from ...engine.cards import HELPER
from ...engine.grid import Cell
from ...engine.moves import Move, Verb
from ...engine.position import Position
from ...engine.scoring import conditions, final_score, score
from ...engine.tiles import FRUIT, LEAF
from ...engine.turn import after
from ...locales import Text
from .puzzle import Puzzle, Theme

#: No puzzle's turn can end in more different trees, so that a miss is explained at once.
MOST_TREES = 6000


class Miss(NamedTuple):
    result: Text
    slip: Text
    tip: Text | None
    #: The tile that was the slip, if one was.
    cell: Cell | None


def counted_from(start: Position) -> int:
    """The score from which a puzzle's points are counted. In a hot summer they are the total."""
    return 0 if start.mode.withers else final_score(start, start.seat).total


def withered_points(start: Position, moves: Moves) -> int:
    """What withering takes from a turn that ends a hot summer."""
    unwithered = start.copy()
    unwithered.turns_left = None
    end = reduce(after, moves, unwithered)
    return score(end.player).total - final_score(end, start.seat).total


def explain(puzzle: Puzzle, start: Position, played: Moves) -> Miss:
    """Why the whole turn `played` misses the puzzle's best result."""
    seat, positions = start.seat, list(accumulate(played, after, initial=start))
    base, end = counted_from(start), positions[-1]
    better = puzzle.solution
    for number in range(len(played)):
        then = positions[number + 1]
        rest, reachable = _best(puzzle, then, seat) if then.turn == start.turn else ((), then)
        if not puzzle.is_reached(reachable, seat):
            break
        better = (*played[: number + 1], *rest)
    move, step = played[number], _step(played[: number + 1])
    if puzzle.theme is Theme.WIN:
        lacking = [Text("miss.quoted", text=one.text) for one in conditions(end) if not one.met]
        result, slip = Text("miss.no-win", lacking=lacking), Text("miss.slip-win", step=step)
    else:
        got, most = (outcome(one, seat).points - base for one in (end, reachable))
        result = Text(
            "miss.total" if start.mode.withers else "miss.points", n=got, best=puzzle.best - base
        )
        slip = Text("miss.slip", step=step, n=most)
    if move.verb in (Verb.DONE, Verb.RENOUNCE):
        slip = Text(f"miss.{move.verb}", goal=move.goal.label if move.goal else "")
    is_action = move.verb in (Verb.MEDITATE, Verb.CULTIVATE)
    if move.goal:
        tip = None
    else:
        tip = _action_tip(start, better[number]) if is_action else _tile_tip(start, played, better)
    return Miss(result, slip, tip, move.cell if move.kind else None)


def _best(puzzle: Puzzle, position: Position, seat: int) -> Reached:
    def worth(reached: Reached) -> tuple[bool, int]:
        return puzzle.is_reached(reached[1], seat), outcome(reached[1], seat).points

    ends = turn_ends(position, MOST_TREES)
    assert ends
    return max(ends, key=worth)


def _step(moves: Moves) -> Text:
    """The last of these moves, in words."""
    move = moves[-1]
    piece = move.kind or move.goal
    number = move.slot or sum(one.verb is Verb.PLACE for one in moves)
    return Text(f"miss.step-{move.verb}", what=piece.label if piece else "", n=number)


def _action_tip(start: Position, right: Move) -> Text:
    if not right.slot:
        return Text(f"miss.try-{right.verb}")
    card = start.market[right.slot - 1]
    return Text("miss.try-helper" if card and card.family is HELPER else "miss.try-card")


def _tile_tip(start: Position, played: Moves, better: Moves) -> Text | None:
    """A tip on the part of the score in which the better turn is furthest ahead."""
    seat = start.seat
    own, other = (reduce(after, moves, start) for moves in (played, better))
    held = own.players[seat].claims
    if goals := [claim.goal for claim in other.players[seat].claims if claim not in held]:
        return Text("miss.goal", goal=goals[0].label, demand=goals[0].demand)
    if start.mode.withers:
        lost = withered_points(start, played)
        if lost > withered_points(start, better):
            return Text("miss.withered", n=lost)
    got, most = final_score(own, seat), final_score(other, seat)
    tips = [(most.flower - got.flower, Text("miss.flowers", n=most.flower - got.flower))]
    for kind, gap in ((LEAF, most.leaf - got.leaf), (FRUIT, most.fruit - got.fruit)):
        placed, best = (
            sum(move.verb is Verb.PLACE and move.kind is kind for move in moves)
            for moves in (played, better)
        )
        if best > placed:
            tips.append((gap, Text(f"miss.{kind}", n=best)))
    more = most.parchment - got.parchment
    tips.append((more, Text("miss.parchments", n=more)))
    gap, tip = max(tips, key=lambda pair: pair[0])
    return tip if gap > 0 else None
