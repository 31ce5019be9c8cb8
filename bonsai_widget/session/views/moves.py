"""The moves on offer, each with what it would do, so that pointing at one sends nothing."""

from collections.abc import Sequence
from functools import lru_cache

from ...engine.cards import Card
from ...engine.goals import Goal
from ...engine.grid import Cell, neighbours
from ...engine.legal import goals_due, legal_moves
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
    """`moves` are the legal moves, or those of them that a lesson allows."""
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
        "goalChoices": [
            _goal_choice(position, goal)
            for goal in dict.fromkeys(move.goal for move in moves if move.goal)
        ],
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
    return tree.grown(kind, cell).score().total - _points(tree), shades


@lru_cache(maxsize=8)
def _points(tree: Tree) -> int:
    return tree.score().total


def _prune(position: Position, move: Move, cell: Cell) -> Target:
    tree = position.player.tree
    return {
        "cell": cell,
        "gain": score(after(position, move).player).total - score(position.player).total,
        "shades": [],
        "removes": tree.frame.cells(cut(tree, cell)),
    }


def _goal_choice(position: Position, goal: Goal) -> GoalChoice:
    """What claiming a goal gives up, and what renouncing it does."""
    others = [
        Text("goal-choice.goal", goal=other.label, n=other.points)
        for other in position.goals
        if other.colour is goal.colour and other is not goal and position.player.is_open(other)
    ]
    ending = "others" if others else "last"
    due = goals_due(position, position.player)
    if others and position.is_last_turn and [g.colour for g in due].count(goal.colour) == 1:
        ending = "late"
    rest = Text("goal-choice.both", a=others[0], b=others[1]) if len(others) == 2 else others
    return {
        "goal": goal,
        "claim": said(Text(f"goal-choice.claim-{ending}", n=goal.points, others=rest)),
        "renounce": said(Text(f"goal-choice.renounce-{ending}", n=goal.points, others=rest)),
    }
