"""Whether a position makes a puzzle, and of which theme and grade."""

from dataclasses import replace
from functools import partial

from ...bots.search.last_turn import outcome, turn_ends
from ...bots.search.turn import Moves, Reached
from ...engine.cards import HELPER
from ...engine.game import Game
from ...engine.legal import larger_goals, legal_moves
from ...engine.moves import Move, Verb
from ...engine.position import Phase, Position
from ...engine.scoring import final_score
from ...engine.turn import after
from .greedy import greedy_ends, greedy_luck
from .misses import MOST_TREES, withered_points
from .puzzle import Puzzle, Theme

_MOST_TILES = 5
#: By grade, how often greedy play may pass by breaking its ties at random.
_MOST_LUCK = {1: 0.25, 2: 0.1, 3: 0.05}


def as_puzzle(game: Game) -> Puzzle | None:
    start, seat = game.position, game.to_move
    if not _is_candidate(start) or not (ends := turn_ends(start, MOST_TREES)):
        return None
    greedy = greedy_ends(start)
    can_win, greedy_wins = (any(outcome(end, seat).won for _, end in one) for one in (ends, greedy))
    to_win = start.mode.solo and can_win and not greedy_wins

    def worth(reached: Reached) -> tuple[bool, int, int]:
        won, points = outcome(reached[1], seat)
        return to_win and won, points, -len(reached[0])

    best, usual = max(ends, key=worth), max(greedy, key=worth)
    won, points = outcome(best[1], seat)
    if not to_win and (points <= outcome(usual[1], seat).points or can_win != won):
        return None
    theme = Theme.WIN if to_win else _theme(start, best, usual)
    solution = tuple(move for move in best[0] if move.verb is not Verb.DISCARD)
    tiles = sum(move.verb is Verb.PLACE for move in solution)
    if not theme or tiles > _MOST_TILES or _settles_for_less(start, solution):
        return None
    puzzle = Puzzle(theme, _grade(solution), points, solution, game.position_text())
    luck = greedy_luck(start, partial(puzzle.is_reached, seat=seat))
    return puzzle if luck <= _MOST_LUCK[puzzle.grade] else None


def _is_candidate(position: Position) -> bool:
    """Whether a Cultivate has just begun, or the turn offers more than a Cultivate does."""
    if position.mode.withers and not position.is_last_turn:
        return False  # what will wither isn't settled yet
    if position.phase is Phase.PLACE:
        return not position.slot and position.symbols == position.player.symbols
    helps = any(card and card.family is HELPER for card in position.market)
    is_stuck = not position.player.tree.wood_room
    return position.phase is Phase.ACTION and (position.is_last_turn or helps or is_stuck)


def _theme(start: Position, best: Reached, usual: Reached) -> Theme | None:
    seat, first = start.seat, best[0][0]
    if start.mode.withers:
        saves = withered_points(start, usual[0]) > withered_points(start, best[0])
        return Theme.SUMMER if saves else None
    if start.phase is Phase.ACTION:
        if first.verb is Verb.PRUNE:
            return Theme.PRUNING
        # Before the last turn, the card that scores most at once need not be the one to take.
        if start.is_last_turn and first != usual[0][0]:
            return Theme.CARDS
        return Theme.HELPER if _takes_helper(start, first) else None
    if start.owes_flower and _flower_matters(start, best):
        return Theme.SPRING
    most, got = final_score(best[1], seat), final_score(usual[1], seat)
    gaps = {
        Theme.GOALS: most.goal - got.goal,
        Theme.FRUIT: most.fruit - got.fruit,
        Theme.LEAVES: most.leaf - got.leaf,
        Theme.FLOWERS: most.flower - got.flower - 1,  # a single point is too little to hunt for
    }
    return next((theme for theme, gap in gaps.items() if gap > 0), None)


def _takes_helper(start: Position, move: Move) -> bool:
    card = start.market[move.slot - 1] if move.slot else None
    return card is not None and card.family is HELPER


def _flower_matters(start: Position, best: Reached) -> bool:
    """Whether the flower that is owed rules out a placement, or costs points."""
    free = replace(start, owes_flower=False)
    if len(legal_moves(free)) > len(legal_moves(start)) + 1:
        return True
    ends = turn_ends(free, MOST_TREES) or ()
    return any(outcome(end, start.seat) > outcome(best[1], start.seat) for _, end in ends)


def _settles_for_less(position: Position, moves: Moves) -> bool:
    """Whether the moves claim a goal with time left for a larger one, a bad habit to teach."""
    for move in moves:
        if move.goal and larger_goals(position, move.goal) and not position.is_last_turn:
            return True
        position = after(position, move)
    return False


def _grade(solution: Moves) -> int:
    """A puzzle's grade, from how many tiles, cards and prunings its solution chooses."""
    counted = (Verb.PLACE, Verb.MEDITATE, Verb.CHOOSE, Verb.PRUNE)
    return min(max(sum(move.verb in counted for move in solution) - 1, 1), 3)
