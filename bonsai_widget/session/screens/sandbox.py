"""The table editor: any table, with its score, and the way from it to a hint or a game."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from ... import art, bots
from ...engine import position_text
from ...engine.cards import SLOTS, Card
from ...engine.errors import Refused
from ...engine.game import Game
from ...engine.goals import Goal
from ...engine.legal import legal_moves
from ...engine.links.deals import position_of
from ...engine.moves import CULTIVATE
from ...engine.position import Position
from ...engine.position_keywords import MOST_ROUNDS
from ...engine.pruning import withering
from ...engine.seats import MOST_PLAYERS, Seat
from ...engine.setup import fresh_seed, read_mode
from ...engine.tile_faults import tile_faults
from ...engine.tiles import Kind
from ...engine.tree import Tree
from ...engine.turn import after, solo_discard
from ...locales import Text
from ..editor import edits
from ..editor.draft import Area, Draft
from ..editor.opening import read_text
from ..editor.problems import problems
from ..editor.tiles import with_tile
from ..links.writing import ending_for_deal
from ..match import Match
from ..protocol import editor as actions
from ..protocol.analysis import SwitchAnalysis
from ..protocol.messages import MakeLink, Plain
from ..protocol.reading import index
from ..protocol.texts import said
from ..protocol.views import Common, HintView, SandboxView
from ..thinking import think
from ..views.sandbox import draft_view, ended_table, problem_text, problem_view, targets
from .analysing import AnalysingScreen
from .game import GameScreen
from .screen import Screen

_MOST_UNDOS = 2000


class _Shown(NamedTuple):
    """A draft, and the pot on show. Undo and redo go to the pot in which they change something."""

    draft: Draft
    seat: int
    pot: int


class SandboxScreen(AnalysingScreen):
    """Its game follows the draft, unchecked: `game.tree()` is what the teacher has built."""

    name = "sandbox"

    def __init__(self, draft: Draft | None = None, ending: str = "") -> None:
        """`ending` is that of the link that leads to the draft, if one does."""
        self._linked, self._ending = draft, ending
        self._undos: deque[_Shown] = deque(maxlen=_MOST_UNDOS)
        self._redos: list[_Shown] = []
        self._show(*_at_mover(draft or Draft()))

    def _show(self, draft: Draft, seat: int, pot: int, game: Game | None = None) -> None:
        self.game = game or Game.from_setup(draft.arranged())
        self._position = self.game.position
        self._draft = draft
        self._seat, self._pot = min(seat, len(draft.areas) - 1), min(pot, draft.mode.pots - 1)
        self._hint: HintView | None = None

    def _go_on(self, draft: Draft, seat: int, pot: int, game: Game | None = None) -> None:
        # A longer text could be neither kept nor pasted.
        if len(draft.text) > max(position_text.LONGEST, len(self._draft.text)):
            raise Refused(Text("editor.table-full"))
        before = _Shown(self._draft, self._seat, self._pot)
        self._show(draft, seat, pot, game)
        self._undos.append(before)
        self._redos.clear()

    def _edit(self, draft: Draft, seat: int | None = None) -> None:
        if draft != self._draft:
            self._go_on(
                replace(draft, edited=True), self._seat if seat is None else seat, self._pot
            )

    def open(self, draft: Draft) -> None:
        """Show another table. Undo brings back the one before."""
        self._go_on(*_at_mover(draft))

    def _after_move(self, game: Game) -> Draft:
        moved = Draft.of(game.setup, game.position)
        return replace(moved, id=self._draft.id, edited=True, source=self._draft.source)

    def game_changed(self) -> None:
        if self.game.position is not self._position:  # a cell has moved in `board.game`
            self._go_on(self._after_move(self.game), self._seat, self._pot, self.game)

    def ending(self) -> str:
        return self._ending if self._ending and self._draft is self._linked else "editor"

    def link_ending(self, action: MakeLink) -> str:
        draft = self._draft
        for problem in problems(draft):
            raise Refused(problem_text(draft, problem))
        # The draft's own text leaves to chance what has not been entered.
        deal = position_of(self.game, draft.text)
        if draft.is_for_scoring:
            deal = replace(deal, scored=tuple(area.seat.name or "" for area in draft.areas))
        return ending_for_deal(deal)

    def view(self, common: Common) -> SandboxView:
        draft, seat, pot = self._draft, self._seat, self._pot
        tree = draft.areas[seat].trees[pot]
        return {
            **common,
            "screen": "sandbox",
            "table": ended_table(draft, seat, pot),
            "trees": [
                [art.tree_scene(one, glaze) for one in area.trees[: draft.mode.pots]]
                for glaze, area in enumerate(draft.areas)
            ],
            "canUndo": bool(self._undos),
            "canRedo": bool(self._redos),
            "draft": draft_view(draft, seat),
            "pot": pot,
            "treeText": str(tree),
            "cells": targets(draft, seat, pot),
            "faults": [{"cell": at, "why": said(why)} for at, why in tile_faults(tree).items()],
            "withering": tree.frame.cells(withering(tree)) if draft.mode.withers else [],
            "problems": [problem_view(draft, one) for one in problems(draft)],
            "hint": self._hint,
            "analysis": self.analysis_view(),
        }

    def on_undo(self, _action: Plain) -> None:
        if self._undos:
            before = self._undos.pop()
            self._redos.append(before._replace(draft=self._draft))
            self._show(*before)

    def on_redo(self, _action: Plain) -> None:
        if self._redos:
            later = self._redos.pop()
            self._undos.append(later._replace(draft=self._draft))
            self._show(*later)

    def _has(self, seat: int, pot: int = 0) -> bool:
        """A quick click may be for a player or a pot that the click before it has removed."""
        return seat in range(len(self._draft.areas)) and pot in range(self._draft.mode.pots)

    def on_show_pot(self, action: actions.ShowPot) -> None:
        if self._has(action["seat"], action["pot"]):
            self._seat, self._pot = action["seat"], action["pot"]

    def on_new_table(self, _action: actions.PlainEdit) -> None:
        if self._draft != Draft():
            self.open(Draft())

    def on_paste(self, action: actions.Paste) -> None:
        if not action["text"].strip():
            raise Refused(Text("editor.paste-empty"))
        found = read_text(action["text"])
        if isinstance(found, Tree):
            self._plant(found)
            return
        self.open(replace(edits.name_players(found, action.get("names", [])), edited=True))

    def _plant(self, tree: Tree) -> None:
        self._edit(edits.plant(self._draft, self._seat, self._pot, tree))

    def on_edit(self, action: actions.Edit) -> None:
        tree = self._draft.areas[self._seat].trees[self._pot]
        kind = None if action["kind"] is None else Kind.read(action["kind"])
        self._plant(with_tile(tree, kind, (action["q"], action["r"])))

    def on_clear(self, _action: actions.PlainEdit) -> None:
        self._plant(Tree())

    def on_set_players(self, action: actions.SetPlayers) -> None:
        draft, count = self._draft, index(action["count"] - 1, MOST_PLAYERS, "count") + 1
        if count != len(draft.areas):
            areas = (*draft.areas, *[Area()] * count)[:count]
            self._edit(edits.seat_players(draft, areas, draft.mover if draft.mover < count else 0))

    def on_remove_player(self, action: actions.RemovePlayer) -> None:
        draft, gone = self._draft, action["seat"]
        areas = tuple(area for seat, area in enumerate(draft.areas) if seat != gone)
        if areas and self._has(gone):
            mover = (draft.mover - (gone < draft.mover)) % len(areas)
            self._edit(edits.seat_players(draft, areas, mover), self._seat - (gone < self._seat))

    def on_set_name(self, action: actions.SetName) -> None:
        if self._has(seat := action["seat"]):
            named = replace(self._draft.areas[seat].seat, name=action["name"].strip() or None)
            self._edit(edits.change_area(self._draft, seat, seat=named))

    def on_set_rules(self, action: actions.SetRules) -> None:
        rules = read_mode(action["level"], action["scenario"], len(self._draft.areas))
        self._edit(edits.set_rules(self._draft, *rules))

    def on_set_state(self, action: actions.SetState) -> None:
        draft, count = self._draft, len(self._draft.areas)
        mover = action.get("mover", draft.mover)
        if not self._has(mover, action.get("activePot", 0)):
            return
        draft = replace(
            draft,
            mover=mover,
            round=min(max(action.get("round", draft.round), 1), MOST_ROUNDS),
            finished=action.get("finished", draft.finished),
            tokonoma=action.get("tokonoma", draft.tokonoma),
        )
        if draft.mover != self._draft.mover:
            draft = replace(draft, mid_turn={})
        if "turnsLeft" in action:
            draft = replace(draft, turns_left=min(max(action["turnsLeft"], 1), count))
        if "activePot" in action:
            draft = edits.change_area(draft, self._seat, active_pot=action["activePot"])
        self._edit(draft)

    def on_restart_turn(self, _action: actions.PlainEdit) -> None:
        turns_left = min(self._draft.turns_left, len(self._draft.areas))
        self._edit(replace(self._draft, mid_turn={}, turns_left=turns_left))

    def on_count_tile(self, action: actions.CountPiece) -> None:
        kind = Kind.read(action["piece"])
        self._edit(edits.add_to_hand(self._draft, self._seat, kind, _step(action)))

    def on_count_card(self, action: actions.CountPiece) -> None:
        card = Card.read(action["piece"])
        self._edit(edits.hold_card(self._draft, self._seat, card, _step(action)))

    def on_count_card_left(self, action: actions.CountPiece) -> None:
        self._edit(edits.leave_card(self._draft, Card.read(action["piece"]), _step(action)))

    def on_set_deck_size(self, action: actions.SetDeckSize) -> None:
        if action["size"] is None:
            self._edit(replace(self._draft, cards_left=None))
        else:
            self._edit(edits.resize_deck(self._draft, max(action["size"], 0)))

    def on_set_slot(self, action: actions.SetSlot) -> None:
        card = None if action["card"] is None else Card.read(action["card"])
        self._edit(edits.set_slot(self._draft, index(action["index"], SLOTS, "index"), card))

    def on_deal_market(self, _action: actions.PlainEdit) -> None:
        self._edit(edits.deal_market(self._draft))

    def on_toggle_claim(self, action: actions.ToggleGoal) -> None:
        goal = Goal.read(action["goal"])
        self._edit(edits.toggle_claim(self._draft, self._seat, self._pot, goal))

    def on_toggle_renounced(self, action: actions.ToggleGoal) -> None:
        self._edit(edits.toggle_renounced(self._draft, self._seat, Goal.read(action["goal"])))

    def on_lay_goals(self, action: actions.LayGoals) -> None:
        goals = [Goal.read(goal) for goal in action["goals"]]
        self._edit(edits.lay_goals(self._draft, goals, action["laid"]))

    def _why_unplayable(self) -> Text | None:
        draft, source = self._draft, self._draft.source
        if draft.finished:
            return Text("editor.is-finished")
        for problem in problems(draft):
            return problem_text(draft, problem)
        if source and not source.is_over and source.aids.get("hints") == "off":
            return Text("editor.no-hints")
        return None

    def count_as_hint(self) -> None:
        """Advice on a game that is still going on is a hint in that game."""
        if (source := self._draft.source) and not source.is_over:
            source.aids = {**source.aids, "hints": "used"}

    def _check_playable(self) -> None:
        if why := self._why_unplayable():
            raise Refused(why)
        self.count_as_hint()

    def to_analyse(self) -> tuple[Position, ...] | Text:
        if why := Text("options.no-market") if self._draft.is_undealt else self._why_unplayable():
            return why
        # No click here begins a Cultivate, so its cells are valued at once.
        position = self._position
        cultivates = CULTIVATE in legal_moves(position)
        return (position, after(position, CULTIVATE)) if cultivates else (position,)

    def on_switch_analysis(self, action: SwitchAnalysis) -> None:
        super().on_switch_analysis(action)
        if self.analysing:
            _, self._seat, self._pot = _at_mover(self._draft)

    def on_hint(self, _action: Plain) -> None:
        if self._draft.is_undealt:  # a hint would be about cards that nobody has seen
            raise Refused(Text("editor.needs-market"))
        self._check_playable()
        found = think(bots.hint, self.game)
        self._hint = {"move": found.move, "reason": said(found.reason)}
        _, self._seat, self._pot = _at_mover(self._draft)

    def on_follow_hint(self, _action: actions.PlainEdit) -> None:
        """Make the hinted move, and hint the turn's next, unless a new card must first be named."""
        if not self._hint:
            return
        before, game = self._position, self.game.copy()
        game.play(self._hint["move"])
        moved = self._after_move(game)
        # With one kind of card left, there is no doubt about which comes up.
        drawn = len(before.deck) - game.cards_left if len(set(before.deck)) > 1 else 0
        if drawn and before.mode.solo and not solo_discard(game.moves[-1].slot or before.slot):
            moved, drawn = replace(moved, guessed_discard=before.deck[0]), drawn - 1
        self._go_on(edits.take_back_new_cards(moved, drawn), self._seat, self._pot)
        if game.position.turn == before.turn and not drawn:
            self.on_hint({"do": "hint"})

    def on_play_from_here(self, action: actions.PlayFromHere) -> Screen | None:
        if len(action["bots"]) != len(self._draft.areas):
            return None  # a player has come or gone since the page asked
        draft = self._draft
        for seat, level in enumerate(action["bots"]):
            name = draft.areas[seat].seat.name
            sitter = bots.Bot(level, name=name).seat if level else Seat(name)
            draft = edits.change_area(draft, seat, seat=sitter)
        self._check_playable()
        return GameScreen(Match(Game.from_setup(draft.arranged(fresh_seed()))))


def _at_mover(draft: Draft) -> _Shown:
    seat = 0 if draft.finished else draft.mover
    return _Shown(draft, seat, min(draft.areas[seat].active_pot, draft.mode.pots - 1))


def _step(action: actions.CountPiece) -> int:
    return 1 if action["more"] else -1
