"""The moves on offer, each with what it would do, so that pointing at one sends nothing."""

from collections.abc import Sequence
from functools import lru_cache

from ...engine.cards import Card
from ...engine.goals import Goal
from ...engine.grid import Cell, neighbours
from ...engine.legal import goals_due, larger_goals, legal_moves
from ...engine.moves import CULTIVATE, DONE, Move, Verb
from ...engine.position import Phase, Position
from ...engine.pruning import cut
from ...engine.refusals import kind_refusal, refusal
from ...engine.scoring import score, tile_bonus
from ...engine.tiles import FLOWER, KINDS, Kind
from ...engine.tree import Tree
from ...engine.turn import after
from ...locales import Text
from ..protocol.texts import said, said_if
from ..protocol.views import GoalChoice, Moves, Placing, Target


def moves_view(position: Position, moves: Sequence[Move], last: Move | None) -> Moves:
    """The view of `moves`, which are the legal moves or those that a lesson allows."""
    placing = None
    if position.phase is Phase.PLACE:
        placing = _placing(position, moves)
    elif CULTIVATE in moves:
        # Picking a tile starts to cultivate, and its cells light up before the reply comes.
        cultivating = after(position, CULTIVATE)
        placing = _placing(cultivating, legal_moves(cultivating))
    barred = position.phase is Phase.ACTION and CULTIVATE not in legal_moves(position)
    return {
        "plain": [move for move in moves if not move.cell],
        "placing": placing,
        "undecided": last == CULTIVATE,
        "noCultivate": said(refusal(position, CULTIVATE)) if barred else None,
        "prunes": [
            _prune(position, move, move.cell)
            for move in moves
            if move.verb is Verb.PRUNE and move.cell
        ],
        "goalChoices": _goal_choices(position, moves),
    }


def _placing(position: Position, moves: Sequence[Move]) -> Placing:
    player = position.player
    cells: dict[str, list[Target]] = {kind: [] for kind in KINDS}
    for move in moves:
        if move.kind and move.cell:
            cells[move.kind].append(placement(player.tree, player.cards, move.kind, move.cell))
    return {
        "kinds": [kind for kind in KINDS if cells[kind]],
        "cells": cells,
        "why": {
            kind: said(kind_refusal(position, kind) or Text(f"nowhere.{kind}"))
            for kind in KINDS
            if not cells[kind]
        },
        "symbols": position.symbols,
        "done": DONE in moves,
        "owes": said_if(refusal(position, DONE) if position.owes_flower else None),
    }


def placement(tree: Tree, cards: tuple[Card, ...], kind: Kind, cell: Cell) -> Target:
    gain, shades = _growth(tree, kind, cell)
    gain += tile_bonus(cards, kind)
    return {"cell": cell, "gain": gain, "shades": shades, "removes": []}


@lru_cache(maxsize=1024)
def _growth(tree: Tree, kind: Kind, cell: Cell) -> tuple[int, list[Cell]]:
    """What a tile adds to the tree's own score, and the flowers that it takes a side from."""
    flowers = tree.bits[FLOWER.order]
    shades = [near for near in neighbours(cell) if tree.frame.bit(near) & flowers]
    return tree.grown(kind, cell).score().total - tree.score().total, shades


def _prune(position: Position, move: Move, cell: Cell) -> Target:
    tree = position.player.tree
    return {
        "cell": cell,
        "gain": score(after(position, move).player).total - score(position.player).total,
        "shades": [],
        "removes": tree.frame.cells(cut(tree, cell)),
    }


def _goal_choices(position: Position, moves: Sequence[Move]) -> list[GoalChoice]:
    goals = dict.fromkeys(move.goal for move in moves if move.goal)
    return [_goal_choice(position, goal) for goal in sorted(goals, key=lambda one: -one.points)]


def _goal_choice(position: Position, goal: Goal) -> GoalChoice:
    """What claiming a goal gives up, and what renouncing it does."""
    due = goals_due(position, position.player)
    met = [one for one in due if one.colour is goal.colour]
    best = max(met, key=lambda one: one.points, default=goal)
    unmet = [one for one in larger_goals(position, goal) if one not in met]
    if best.points > goal.points:
        case, others = "lesser", []
    elif unmet and not position.is_last_turn:
        case, others = "others", unmet
    elif len(met) > 1:
        case, others = "best", []
    else:
        case, others = "late" if unmet else "last", []
    # Several choices must fit on the screen together.
    name = "goal-choice.goal" if len(due) == 1 else "goal-choice.goal-briefly"
    names = [Text(name, goal=one.label, n=one.points) for one in others]
    rest = Text("goal-choice.both", a=names[0], b=names[1]) if len(names) == 2 else names
    claim, renounce = (
        said(Text(f"goal-choice.{verb}-{case}", n=goal.points, best=best.points, others=rest))
        for verb in ("claim", "renounce")
    )
    return {"goal": goal, "lesser": case == "lesser", "claim": claim, "renounce": renounce}
