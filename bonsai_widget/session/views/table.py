"""A position as a visitor may see it. The deck's order and others' secrets stay out."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal

from ...art.scene import Scene, tree_scene
from ...engine.cards import FACE_DOWN
from ...engine.game import Game
from ...engine.goals import GOALS, Colour, Goal
from ...engine.moves import Move
from ...engine.position import Phase, Player, Position
from ...engine.printing import standing, title
from ...engine.pruning import withering
from ...engine.scoring import PARTS, conditions, parchment_points, score, winner, without_parchments
from ...engine.setup import Setup
from ...engine.tiles import KINDS, tiles_in_words
from ...engine.turn import solo_discard
from ...locales import Text
from ..protocol.texts import said
from ..protocol.views import GoalState, NewestTile, PlayerView, Solo, Table, Withered
from .moves import moves_view

# Most views have the same trees as the last.
_scene = lru_cache(maxsize=64)(tree_scene)


def table_view(
    game: Game, ply: int, seat: int, moves: Sequence[Move] = (), viewer: int | None = None
) -> Table:
    """The table after `ply` moves, turned to `seat`. Only the `viewer`'s secrets are shown."""
    if game.is_over:
        viewer = seat
    position, setup = game.position_at(ply), game.setup
    over = position.phase is Phase.OVER
    totals = [score(player).total for player in position.players] if over else []
    goals = sorted(setup.goal_tiles, key=GOALS.index)
    # A gain that counted hidden parchments would give them away.
    as_seen = position if viewer == position.seat else without_parchments(position)
    last = game.move_at(ply - 1) if ply else None
    return {
        "ply": ply,
        "over": over,
        "title": said(title(setup)),
        "standing": said(standing(setup, position)),
        "scenario": setup.scenario.name if setup.scenario and setup.scenario.is_built_in else None,
        "round": position.round,
        "closing": None if over else _closing(position),
        "tied": over and totals.count(max(totals)) > 1,
        "phase": position.phase,
        "helping": bool(position.slot) and position.phase is Phase.PLACE,
        "mover": position.seat,
        "seat": seat,
        "winner": winner(position),
        "deck": len(position.deck),
        "market": position.market,
        "solo": _solo(setup, position) if position.mode.solo else None,
        "withered": _withered(game, ply),
        "goals": [goal_state(position, position.players[seat], goal) for goal in goals],
        "lines": any(goal.colour in (Colour.PINK, Colour.BLUE) for goal in goals),
        "players": [
            _player(game, position, other, known=over or other == viewer)
            for other in range(len(position.players))
        ],
        "newest": _newest(game, ply),
        "moves": moves_view(as_seen, moves, last) if moves else None,
    }


def scene_cache() -> Callable[..., Scene]:
    """A cache of one visitor's trees, which a server's other tables can't push out."""
    return lru_cache(maxsize=8)(_scene)


def trees_view(position: Position, scene: Callable[..., Scene] = _scene) -> list[list[Scene]]:
    return [
        [scene(tree, seat) for tree in player.trees] for seat, player in enumerate(position.players)
    ]


def _closing(position: Position) -> Literal["deck-spent", "last-round"] | None:
    if position.turns_left is None:
        return None
    return "last-round" if position.is_last_turn else "deck-spent"


def goal_state(position: Position, player: Player, goal: Goal) -> GoalState:
    holder = next(
        (
            seat
            for seat, other in enumerate(position.players)
            if any(claim.goal is goal for claim in other.claims)
        ),
        None,
    )
    state: Literal["open", "closed", "renounced", "held", "taken"]
    if holder is not None:
        state = "held" if position.players[holder] is player else "taken"
    elif goal in player.renounced:
        state = "renounced"
    else:
        state = "open" if player.is_open(goal) else "closed"
    return {"goal": goal, "state": state, "holder": holder, "have": player.tree.progress(goal)}


def _player(game: Game, position: Position, seat: int, known: bool) -> PlayerView:
    player, sitter = position.players[seat], game.seats[seat]
    total = score(player)
    points = {part: getattr(total, part) for part in (*PARTS, "total")}
    if not known:
        points |= {"parchment": None, "total": total.total - total.parchment}
    pile = [card for card in player.cards if card.family in FACE_DOWN]
    return {
        "name": said(game.setup.label(seat)),
        "bot": sitter.bot,
        "hand": dict(zip(KINDS, player.hand, strict=True)),
        "limit": player.limit,
        "symbols": player.symbols,
        "cards": [card for card in player.cards if card.family not in FACE_DOWN],
        "pile": [
            {"card": card, "points": parchment_points(player, card) if card.points else None}
            if known
            else None
            for card in pile
        ],
        "claims": [{"goal": goal, "pot": pot} for goal, pot in player.claims],
        "pot": player.pot,
        "score": points,
        "withering": player.tree.frame.cells(withering(player.tree))
        if position.mode.withers
        else [],
    }


def _solo(setup: Setup, position: Position) -> Solo:
    mode, about = position.mode, []
    twists = {"must-flower": mode.must_flower, "withers": mode.withers, "two-pots": mode.pots > 1}
    if setup.scenario and setup.scenario.story:
        about.append(Text("as-written", text=setup.scenario.story))
    if mode.copies:
        changes = [Text("twist.copies", card=card.label, n=n) for card, n in mode.copies]
        about.append(Text("twist.cards", n=len(setup.cards), changes=changes))
    return {
        "twists": [said(Text(f"twist.{name}")) for name, is_on in twists.items() if is_on],
        "about": list(map(said, about)),
        "conditions": [
            {"text": said(one.text), "have": one.have, "need": one.need, "met": one.met}
            for one in conditions(position)
        ],
        "discardAfter": [solo_discard(slot) for slot in range(len(position.market) + 1)],
        "taken": position.slot,
    }


def _newest(game: Game, ply: int) -> NewestTile | None:
    """The tile that the last move placed."""
    if not ply or not (move := game.move_at(ply - 1)).kind or not move.cell:
        return None
    before = game.position_at(ply - 1)
    return {"seat": before.seat, "pot": before.player.pot, "cell": move.cell}


def _withered(game: Game, ply: int) -> Withered | None:
    """The tiles that withered, if the move before `ply` ended a game in which they do."""
    end = game.position_at(ply)
    if not (ply and end.phase is Phase.OVER and end.mode.withers):
        return None
    # The move that ends a turn changes no tree, but it may bring a card or a goal.
    unwithered = end.player.copy()
    unwithered.trees = game.position_at(ply - 1).player.trees
    lost = [
        {cell: kind for cell, kind in before.tiles().items() if cell not in after.tiles()}
        for before, after in zip(unwithered.trees, end.player.trees, strict=True)
    ]
    cells = [list(tiles) for tiles in lost]
    if not any(lost):
        return {"text": said(Text("withered.nothing")), "cells": cells}
    was, now = score(unwithered).total, score(end.player).total
    # A flower that goes can free a side of another, so the score may even rise.
    effect = "cost" if was > now else "gained" if now > was else "free"
    text = Text(
        f"withered.{effect}",
        tiles=tiles_in_words(kind for tiles in lost for kind in tiles.values()),
        n=abs(was - now),
        was=was,
        now=now,
    )
    return {"text": said(text), "cells": cells}
