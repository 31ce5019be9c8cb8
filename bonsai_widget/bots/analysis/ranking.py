"""The ways to play a turn, best first: one for each legal move."""

from functools import lru_cache, reduce
from typing import NamedTuple

from ...engine import scoring
from ...engine.legal import legal_moves
from ...engine.moves import CULTIVATE, DONE
from ...engine.position import Position
from ...engine.turn import after
from ..decision import decide
from ..emperor.features import follows_blueprints
from ..emperor.search import BlueprintSearch
from ..levels import SETTINGS
from ..search.batching import run_batched
from ..search.ending import best_ending, solved_moves
from ..search.last_turn import best_after_each_move
from ..search.seeding import seeded_rand
from ..search.turn import BeamSearch, Moves, TurnSearch
from ..search.workload import USUAL, workload
from ..usage import note_use
from ..value.features import hide_deck
from .estimates import DOUBT, Estimate, Estimator
from .exact import exact
from .outlook import outlooks

_WIDTH, _LAST_WIDTH = 4, 12
# The legal moves times the workload. Above this, only some of the moves get a search of their own.
_MOST_WORK = 20_000
_MUCH_LIKELIER = 0.1
# The least difference in points that an option shows.
_TENTH = 0.1


def ranked(start: Position) -> tuple[tuple[Estimate, ...], bool]:
    """The best turn that begins with each move, and whether every way to play was tried.

    The first is the turn that a player makes who follows the first move at each step.
    """
    note_use("analyse")
    return _ranked(start)


@lru_cache(maxsize=64)
def _ranked(start: Position) -> tuple[tuple[Estimate, ...], bool]:
    found = [exact(solution) for solution in solved_moves(start)]
    if len(found) == len(legal_moves(start)):
        best = _best_option(start)
        return (best, *(one for one in found if one.moves[0] != best.moves[0])), True
    estimator, last_turns = Estimator(start), best_after_each_move(start)
    solved = {one.moves[0] for one in found}
    turns = [moves for moves in last_turns or _searched(start) if moves[0] not in solved]
    found += estimator.best_by_first_move(turns)
    found.sort(key=lambda one: (_stalls(start, one.moves), -one.worth, len(one.moves)))
    if any(workload(start, seat) > USUAL for seat in range(len(start.players))):
        return tuple(found), bool(last_turns)
    found = [_as_hard_places(start, estimator, one) for one in found]
    best = _solved_option(start) or _best(start, estimator, found, asks_hard=not last_turns)
    others = [_held_to(best, start, one) for one in found if one.moves[0] != best.moves[0]]
    others.sort(key=lambda one: (_stalls(start, one.moves), -one.worth))
    return (best, *others), bool(last_turns)


def _best_option(start: Position) -> Estimate:
    """The first of `ranked`. In a solved ending, the other options are not worked out."""
    return _solved_option(start) or _ranked(start)[0][0]


def _solved_option(start: Position) -> Estimate | None:
    ending = best_ending(start)
    return ending and exact(ending)._replace(moves=_followed(start, ending.moves).moves)


def _as_hard_places(start: Position, estimator: Estimator, option: Estimate) -> Estimate:
    """The option, with a Cultivate's tiles placed as the next hints will place them."""
    if option.moves[0] != CULTIVATE or option.is_solved or start.is_last_turn:
        return option
    placing = _by_hard(after(start, CULTIVATE))
    (own,) = estimator.best_by_first_move([(CULTIVATE, *placing)])
    return option if option.win_chance >= own.win_chance + _MUCH_LIKELIER else own


def _by_hard(position: Position) -> Moves:
    return decide(position, SETTINGS["hard"], seeded_rand(position, 0))


def _best(
    start: Position, estimator: Estimator, found: list[Estimate], asks_hard: bool
) -> Estimate:
    """The turn of `hard`, whose roll-outs tell close turns apart better than the forecasts do.

    `hard` hardly heeds a game's own target, so a much likelier win comes before its turn.
    """
    solved = {one.moves: one for one in found if one.is_solved}

    def followed(moves: Moves) -> Estimate:
        plan = _followed(start, moves)
        if plan.estimate and plan.estimate.is_solved:
            return plan.estimate._replace(moves=plan.moves)
        return solved.get(plan.moves) or estimator.best_by_first_move([plan.moves])[0]

    if not asks_hard:
        return followed(found[0].moves)
    own = followed(_by_hard(start))
    for one in found:
        is_sure = one.is_solved or start.is_last_turn
        is_likelier = one.win_chance >= own.win_chance + _MUCH_LIKELIER
        if one.worth > own.worth and (is_sure or is_likelier) and not _stalls(start, one.moves):
            return max(own, followed(one.moves), key=lambda each: each.worth)
    return own


class _Plan(NamedTuple):
    moves: Moves
    #: The best option one move on, if the plan was taken from there.
    estimate: Estimate | None


def _followed(start: Position, moves: Moves) -> _Plan:
    """The first move, and then what the later hints will say, until a card is turned up."""
    then = after(start, moves[0])
    if len(moves) == 1 or len(then.deck) < len(start.deck):
        return _Plan(moves, None)
    later = _best_option(then)
    return _Plan((moves[0], *later.moves), later)


def _held_to(best: Estimate, start: Position, other: Estimate) -> Estimate:
    """Another option, with its figures lowered so that it is worth no more than the best."""
    if other.worth <= best.worth or other.is_solved or start.is_last_turn:
        return other
    end = reduce(after, other.moves, hide_deck(start))
    scored = scoring.final_score(end, start.seat).total
    points = min(other.points, max(best.points - _TENTH, scored))
    chance = min(other.win_chance, max(best.win_chance, DOUBT))
    return other._replace(
        points=points, win_chance=chance, outlook=outlooks(start, [end], [points])[0]
    )


def _stalls(start: Position, moves: Moves) -> bool:
    """Whether a turn is a pass among rivals, with which two players might never finish."""
    has_begun = not start.slot and start.symbols == start.player.symbols
    passes = moves[0] == DONE if has_begun else moves[:2] == (CULTIVATE, DONE)
    return passes and not (start.mode.solo or start.is_last_turn)


def _searched(start: Position) -> list[Moves]:
    legal = legal_moves(start)
    legal = legal[:: -1 - int(len(legal) * workload(start, start.seat) / _MOST_WORK)]
    wide = BeamSearch(start, _LAST_WIDTH if start.is_last_turn else _WIDTH)
    turns = _lines(wide, [()])
    found = {moves[0] for moves in turns}
    # The wide search covers the actions well, but follows only the best few cells.
    turns += _lines(BeamSearch(start), [(m,) for m in legal if m.cell or m not in found])
    if CULTIVATE in legal and workload(start, start.seat) <= USUAL:
        # The next hint will try every first cell, and must find no likelier win than this one.
        openings: list[Moves] = [(CULTIVATE, m) for m in legal_moves(after(start, CULTIVATE))]
        turns += _lines(BeamSearch(start), [one for one in openings if not _stalls(start, one)])
    if follows_blueprints(start):
        firsts: list[Moves] = [(m,) for m in legal if follows_blueprints(after(start, m))]
        turns += _lines(BlueprintSearch(start), firsts)
    return list(dict.fromkeys(turns))


def _lines(search: TurnSearch, firsts: list[Moves]) -> list[Moves]:
    found = run_batched(map(search.lines, firsts), search.evaluator())
    return [line.moves for lines in found for line in lines]
