"""A draft as the table editor shows it."""

from dataclasses import replace

from ...engine.cards import Card
from ...engine.game import Game
from ...engine.goals import GOALS, Goal
from ...engine.grid import BUD
from ...engine.position import Player
from ...engine.scoring import score
from ...engine.tiles import KINDS
from ...engine.tree import Tree
from ...engine.turn import withered
from ...locales import Text
from ..editor.draft import Draft
from ..editor.problems import Problem, unmet_claims
from ..editor.tiles import legal_cells
from ..protocol.editor import DraftView, ProblemView
from ..protocol.texts import said
from ..protocol.views import Table, Target
from .moves import placement
from .table import goal_state, table_view


def ended_table(draft: Draft, seat: int, pot: int) -> Table:
    """The table with nothing hidden, and scored as if the game ended now."""
    game = Game.from_setup(draft.ended)
    # Goals are claimed before anything withers, so their progress is that of the tree on show.
    player = replace(game.position.players[seat], trees=draft.areas[seat].trees, pot=pot)
    players = (*game.position.players[:seat], player, *game.position.players[seat + 1 :])
    position = replace(game.position, players=players)
    offered = draft.possible_goals if draft.goals is None else draft.goals
    return {
        **table_view(game, 0, seat),
        "over": draft.finished,
        "deck": 0 if draft.finished else len(draft.deck),
        "goals": [goal_state(position, player, goal) for goal in _with_marked(draft, offered)],
    }


def _with_marked(draft: Draft, goals: tuple[Goal, ...]) -> list[Goal]:
    """The goals, and any others that a player has marked, so that those marks can be removed."""
    marked = {goal for area in draft.areas for goal in (*area.claimed, *area.renounced)}
    return [goal for goal in GOALS if goal in goals or goal in marked]


def draft_view(draft: Draft, seat: int) -> DraftView:
    area, deck = draft.areas[seat], draft.deck
    return {
        "id": draft.id,
        "text": draft.text,
        "edited": draft.edited,
        "blank": draft == Draft(),
        "names": [one.seat.name or "" for one in draft.areas],
        "level": draft.level,
        "tokonoma": "tokonoma" in draft.flags,
        "finished": draft.finished,
        "midTurn": bool(draft.mid_turn),
        "turnsLeft": None if deck else draft.turns_left,
        "activePot": area.active_pot,
        "stock": [
            {
                "card": card,
                "held": area.cards.count(card),
                "left": deck.count(card),
                "spare": draft.spare[card],
                "discarded": draft.discards.count(card),
            }
            for card in Card
            if card in draft.spare or card in deck
        ],
        "deckIsRest": draft.cards_left is None,
        "undealt": draft.is_undealt,
        "unnamed": draft.unnamed,
        "guessedDiscard": draft.guessed_discard
        if draft.guessed_discard in draft.discards
        else None,
        "forScoring": draft.is_for_scoring,
        "opensAtScore": draft.opens_at_score,
        "notes": [problem_view(draft, note) for note in unmet_claims(draft)],
        "goalChoices": None
        if draft.scenario
        else _with_marked(draft, (*draft.possible_goals, *draft.goals_in_play)),
        "goalsInPlay": draft.goals_in_play,
        "goalsChosen": bool(draft.scenario) or draft.goals is not None,
        "renounced": area.renounced,
    }


def problem_text(draft: Draft, problem: Problem) -> Text:
    """A problem's reason, with whose problem it is if that could be in doubt."""
    reason, _, seat, pot = problem
    if pot:
        reason = Text("position.in-second-pot", why=reason)
    if seat is not None and len(draft.areas) > 1:
        reason = Text("editor.of-player", name=draft.ended.label(seat), why=reason)
    return reason


def problem_view(draft: Draft, problem: Problem) -> ProblemView:
    return {
        "text": said(problem_text(draft, problem)),
        "part": problem.part,
        "seat": problem.seat,
        "pot": problem.pot,
        "affectsScore": problem.affects_score,
    }


def targets(draft: Draft, seat: int, pot: int) -> dict[str, list[Target]]:
    """The legal cells of each kind, and under "prune" the tiles, each with what it would score."""
    area = draft.areas[seat]
    tree = area.trees[pot]

    def points(changed: Tree) -> int:
        player = Player((changed,), area.hand, cards=area.cards)
        return score(withered(player) if draft.mode.withers else player).total

    now = points(tree)
    found: dict[str, list[Target]] = {
        kind: [
            {**placement(tree, (), kind, cell), "gain": points(tree.grown(kind, cell)) - now}
            for cell in legal_cells(tree, kind)
        ]
        for kind in KINDS
    }
    found["prune"] = []
    for cell in sorted(tree.tiles().keys() - {BUD}):
        # `Tree.without` walks through every tile.
        less = Tree.from_bits(tree.frame, tuple(b & ~tree.frame.bit(cell) for b in tree.bits))
        gain = points(less) - now
        found["prune"].append({"cell": cell, "gain": gain, "shades": [], "removes": [cell]})
    return found
