"""Trying a solo game's other options, by playing it to its end after each."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice
from statistics import fmean

from ...bots.decision import decide
from ...bots.levels import Settings
from ...bots.search.rollouts import played_with, shuffles
from ...bots.search.seeding import seeded_rand
from ...engine import scoring
from ...engine.cards import SLOTS
from ...engine.game import Game
from ...engine.goals import Goal
from ...engine.legal import larger_goals, legal_moves
from ...engine.moves import Move, Verb
from ...engine.position import Phase, Position
from ...engine.rows import Row
from ...engine.turn import after

# `hard` without its look-ahead: twenty times as fast, and a few points weaker.
_QUICK = Settings(width=2)
# Goals come up less often than turns, so each is tried on more orders of the deck.
_DECKS_FOR_A_GOAL = 6


def tried_turns(game: Game) -> list[Row]:
    """A row for each turn, with the final score after each slot."""
    return [
        when | {"slot": move.slot or 0} | _each_slot(position)
        for when, position, move in _decisions(game)
        if move.verb in (Verb.MEDITATE, Verb.CULTIVATE)
    ]


def tried_goals(game: Game) -> list[Row]:
    """A row for each small goal that was met before the large one, claimed and renounced."""
    return [
        when | {"action": str(move.verb)} | _both_ways(position, move.goal, large)
        for when, position, move in _decisions(game)
        if move.goal
        for large in larger_goals(position, move.goal)
        if not position.player.tree.meets(large)
    ]


def _decisions(game: Game) -> Iterator[tuple[Row, Position, Move]]:
    """A game's decisions, less the last turn's, which the points in sight decide."""
    for ply, move in enumerate(game.moves):
        if not (position := game.position_at(ply)).is_last_turn:
            yield {"seed": game.seed, "ply": ply, "cards_left": len(position.deck)}, position, move


def _each_slot(position: Position) -> Row:
    ends = {move.slot: _ends(position, move, 1) for move in legal_moves(position) if move.slot}
    return {
        "hand": sum(position.player.hand),
        **{f"offered_{n}": str(card) for n, card in enumerate(position.market, 1)},
        **{f"total_{n}": round(_mean_total(ends[n])) for n in range(1, SLOTS + 1)},
    }


def _both_ways(position: Position, goal: Goal, large: Goal) -> Row:
    moves = {move.verb: move for move in legal_moves(position) if move.goal is goal}
    claimed = _ends(position, moves[Verb.CLAIM], _DECKS_FOR_A_GOAL)
    renounced = _ends(position, moves[Verb.RENOUNCE], _DECKS_FOR_A_GOAL)
    colours = [{claim.goal.colour for claim in end.player.claims} for end in renounced]
    return {
        "colour": str(goal.colour),
        "missing": large.need - position.player.tree.progress(large),
        "total_claim": round(_mean_total(claimed), 2),
        "total_renounce": round(_mean_total(renounced), 2),
        "got_large": round(fmean(goal.colour in held for held in colours), 3),
    }


def _ends(start: Position, move: Move, decks: int) -> list[Position]:
    """The ends of a move's play-outs. Every move gets the same shuffles, to cancel some luck."""
    orders = islice(shuffles(start.deck, seeded_rand(start, 1)), decks)
    return [_finished(played_with(start, order, (move,))) for order in orders]


def _finished(position: Position) -> Position:
    while position.phase is not Phase.OVER:
        position = reduce(after, decide(position, _QUICK, lambda: 0), position)
    return position


def _mean_total(ends: list[Position]) -> float:
    return fmean(scoring.final_score(end, 0).total for end in ends)
