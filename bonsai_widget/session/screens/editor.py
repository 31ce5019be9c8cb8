"""The table editor: any table, with its score, and the way from it to a hint or a game."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Unpack

from ...art.scene import tree_scene
from ...bots import Bot, hint
from ...engine.cards import SLOTS, Card
from ...engine.errors import Refused
from ...engine.game import Game
from ...engine.goals import Goal
from ...engine.legal import legal_moves
from ...engine.moves import CULTIVATE
from ...engine.options import FLAGS, Options
from ...engine.position import Position
from ...engine.positions import text as position_text
from ...engine.positions.faults import tile_faults
from ...engine.positions.keywords import MOST_ROUNDS
from ...engine.pruning import withering
from ...engine.seats import MOST_PLAYERS, Seat
from ...engine.setup import fresh_seed, read_mode
from ...engine.tiles import Kind
from ...engine.tree import Tree
from ...engine.turn import after, solo_discard
from ...files.links.deals import position_of
from ...locales import Text
from ..actions import action
from ..editor import edits
from ..editor.draft import Area, Draft
from ..editor.opening import read_text
from ..editor.problems import problems
from ..editor.tiles import with_tile
from ..links.writing import fragment_for_deal
from ..match import Match
from ..protocol.editor import StateChange
from ..protocol.reading import index
from ..protocol.texts import said
from ..protocol.views import Common, EditorView, HintView
from ..thinking import think
from ..views.editor import draft_view, ended_table, problem_text, problem_view, targets
from .analysis import Analysis
from .game import GameScreen
from .screen import Screen

_MOST_UNDOS = 2000


class _Shown(NamedTuple):
    """A draft, and the pot on show. Undo and redo go to the pot in which they change something."""

    draft: Draft
    seat: int
    pot: int


class EditorScreen(Screen):
    """The table editor. Its game follows the draft, unchecked, so `game.tree()` is as built.

    An edit of a tree, a hand, cards or claims is for the player and the pot on show.
    """

    name = "editor"

    def __init__(self, draft: Draft | None = None, fragment: str = "") -> None:
        """Open a draft. `fragment` is the fragment of the link that led to it, if one did."""
        self._linked, self._fragment = draft, fragment
        self._undos: deque[_Shown] = deque(maxlen=_MOST_UNDOS)
        self._redos: list[_Shown] = []
        self._analysis = Analysis(self._to_analyse, self._count_as_hint)
        self._show(*_at_mover(draft or Draft()))

    def parts(self) -> Sequence[object]:
        return (self._analysis,)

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

    def fragment(self) -> str:
        return (
            self._fragment if self._fragment and self._draft is self._linked else super().fragment()
        )

    def link_fragment(self, to: str, name: str) -> str:
        draft = self._draft
        for problem in problems(draft):
            raise Refused(problem_text(draft, problem))
        # The draft's own text leaves to chance what has not been entered.
        deal = position_of(self.game, draft.text)
        if draft.is_for_scoring:
            deal = replace(deal, scored=tuple(area.seat.name or "" for area in draft.areas))
        return fragment_for_deal(deal)

    def view(self, common: Common) -> EditorView:
        draft, seat, pot = self._draft, self._seat, self._pot
        tree = draft.areas[seat].trees[pot]
        return {
            **common,
            "screen": "editor",
            "table": ended_table(draft, seat, pot),
            "trees": [
                [tree_scene(one, glaze) for one in area.trees[: draft.mode.pots]]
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
            "analysis": self._analysis.view(),
        }

    @action()
    def on_undo(self) -> None:
        if self._undos:
            before = self._undos.pop()
            self._redos.append(before._replace(draft=self._draft))
            self._show(*before)

    @action()
    def on_redo(self) -> None:
        if self._redos:
            later = self._redos.pop()
            self._undos.append(later._replace(draft=self._draft))
            self._show(*later)

    def _has(self, seat: int, pot: int = 0) -> bool:
        """Whether the draft has this player and pot, which an earlier click may have removed."""
        return seat in range(len(self._draft.areas)) and pot in range(self._draft.mode.pots)

    @action()
    def on_show_pot(self, seat: int, pot: int) -> None:
        if self._has(seat, pot):
            self._seat, self._pot = seat, pot

    @action()
    def on_new_table(self) -> None:
        if self._draft != Draft():
            self.open(Draft())

    @action()
    def on_paste(self, text: str, names: list[str] | None = None) -> None:
        if not text.strip():
            raise Refused(Text("editor.paste-empty"))
        found = read_text(text)
        if isinstance(found, Tree):
            self._plant(found)
            return
        self.open(replace(edits.name_players(found, names or []), edited=True))

    def _plant(self, tree: Tree) -> None:
        self._edit(edits.plant(self._draft, self._seat, self._pot, tree))

    @action()
    def on_edit(self, kind: str | None, q: int, r: int) -> None:
        tree = self._draft.areas[self._seat].trees[self._pot]
        self._plant(with_tile(tree, None if kind is None else Kind.read(kind), (q, r)))

    @action()
    def on_clear(self) -> None:
        self._plant(Tree())

    @action()
    def on_set_players(self, count: int) -> None:
        draft, count = self._draft, index(count - 1, MOST_PLAYERS, "count") + 1
        if count != len(draft.areas):
            areas = (*draft.areas, *[Area()] * count)[:count]
            self._edit(edits.seat_players(draft, areas, draft.mover if draft.mover < count else 0))

    @action()
    def on_remove_player(self, seat: int) -> None:
        draft = self._draft
        areas = tuple(area for at, area in enumerate(draft.areas) if at != seat)
        if areas and self._has(seat):
            mover = (draft.mover - (seat < draft.mover)) % len(areas)
            self._edit(edits.seat_players(draft, areas, mover), self._seat - (seat < self._seat))

    @action()
    def on_set_name(self, seat: int, name: str) -> None:
        if self._has(seat):
            named = replace(self._draft.areas[seat].seat, name=name.strip() or None)
            self._edit(edits.change_area(self._draft, seat, seat=named))

    @action()
    def on_set_rules(self, level: str | None, scenario: str | None) -> None:
        rules = read_mode(Options(level=level, scenario=scenario), len(self._draft.areas))
        self._edit(edits.set_rules(self._draft, *rules))

    @action()
    def on_set_state(self, **change: Unpack[StateChange]) -> None:
        draft, count = self._draft, len(self._draft.areas)
        mover = change.get("mover", draft.mover)
        if not self._has(mover, change.get("activePot", 0)):
            return
        draft = replace(
            draft,
            mover=mover,
            round=min(max(change.get("round", draft.round), 1), MOST_ROUNDS),
            finished=change.get("finished", draft.finished),
            flags=frozenset(name for name in FLAGS if change.get(name, name in draft.flags)),
        )
        if draft.mover != self._draft.mover:
            draft = replace(draft, mid_turn={})
        if "turnsLeft" in change:
            draft = replace(draft, turns_left=min(max(change["turnsLeft"], 1), count))
        if "activePot" in change:
            draft = edits.change_area(draft, self._seat, active_pot=change["activePot"])
        self._edit(draft)

    @action()
    def on_restart_turn(self) -> None:
        turns_left = min(self._draft.turns_left, len(self._draft.areas))
        self._edit(replace(self._draft, mid_turn={}, turns_left=turns_left))

    @action()
    def on_count_tile(self, piece: str, more: bool) -> None:
        kind = Kind.read(piece)
        self._edit(edits.add_to_hand(self._draft, self._seat, kind, 1 if more else -1))

    @action()
    def on_count_card(self, piece: str, more: bool) -> None:
        card = Card.read(piece)
        self._edit(edits.hold_card(self._draft, self._seat, card, 1 if more else -1))

    @action()
    def on_count_card_left(self, piece: str, more: bool) -> None:
        self._edit(edits.leave_card(self._draft, Card.read(piece), 1 if more else -1))

    @action()
    def on_set_deck_size(self, size: int | None) -> None:
        """Resize the deck. With no size, it is all the cards that lie nowhere else."""
        if size is None:
            self._edit(replace(self._draft, cards_left=None))
        else:
            self._edit(edits.resize_deck(self._draft, max(size, 0)))

    @action()
    def on_set_slot(self, slot: int, card: str | None) -> None:
        """Lay a card in a market slot, counted from 0, or empty it."""
        laid = None if card is None else Card.read(card)
        self._edit(edits.set_slot(self._draft, index(slot, SLOTS, "slot"), laid))

    @action()
    def on_deal_market(self) -> None:
        self._edit(edits.deal_market(self._draft))

    @action()
    def on_toggle_claim(self, goal: str) -> None:
        self._edit(edits.toggle_claim(self._draft, self._seat, self._pot, Goal.read(goal)))

    @action()
    def on_toggle_renounced(self, goal: str) -> None:
        self._edit(edits.toggle_renounced(self._draft, self._seat, Goal.read(goal)))

    @action()
    def on_lay_goals(self, goals: list[str], laid: bool) -> None:
        self._edit(edits.lay_goals(self._draft, list(map(Goal.read, goals)), laid))

    def _why_unplayable(self) -> Text | None:
        draft, source = self._draft, self._draft.source
        if draft.finished:
            return Text("editor.is-finished")
        for problem in problems(draft):
            return problem_text(draft, problem)
        if source and not source.is_over and source.aids.get("hints") == "off":
            return Text("editor.no-hints")
        return None

    def _count_as_hint(self) -> None:
        """Count advice on a game that is still going on as a hint in that game."""
        if (source := self._draft.source) and not source.is_over:
            source.aids = {**source.aids, "hints": "used"}

    def _check_playable(self) -> None:
        if why := self._why_unplayable():
            raise Refused(why)
        self._count_as_hint()

    def _to_analyse(self) -> tuple[Position, ...] | Text:
        if why := Text("options.no-market") if self._draft.is_undealt else self._why_unplayable():
            return why
        # No click here begins a Cultivate, so its cells are valued at once.
        position = self._position
        cultivates = CULTIVATE in legal_moves(position)
        return (position, after(position, CULTIVATE)) if cultivates else (position,)

    @action()
    def on_switch_analysis(self, on: bool) -> None:
        self._analysis.on_switch_analysis(on)
        if on:
            _, self._seat, self._pot = _at_mover(self._draft)

    @action()
    def on_hint(self) -> None:
        if self._draft.is_undealt:  # a hint would be about cards that nobody has seen
            raise Refused(Text("editor.needs-market"))
        self._check_playable()
        found = think(hint, self.game)
        self._hint = {"move": found.move, "reason": said(found.reason)}
        _, self._seat, self._pot = _at_mover(self._draft)

    @action()
    def on_follow_hint(self) -> None:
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
            self.on_hint()

    @action()
    def on_play_from_here(self, bots: list[str]) -> Screen | None:
        """Start a game from the draft. `bots` has each seat's level, or "" for a person."""
        if len(bots) != len(self._draft.areas):
            return None  # a player has come or gone since the page asked
        draft = self._draft
        for seat, level in enumerate(bots):
            name = draft.areas[seat].seat.name
            sitter = Bot(level, name=name).seat if level else Seat(name)
            draft = edits.change_area(draft, seat, seat=sitter)
        self._check_playable()
        return GameScreen(Match(Game.from_setup(draft.arranged(fresh_seed()))))


def _at_mover(draft: Draft) -> _Shown:
    seat = 0 if draft.finished else draft.mover
    return _Shown(draft, seat, min(draft.areas[seat].active_pot, draft.mode.pots - 1))
