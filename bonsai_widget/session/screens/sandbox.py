"""The sandbox: any tile anywhere, with the score and the goals that follow."""

from ...engine.game import Game
from ...engine.goals import GOALS
from ...engine.grid import BUD, Cell
from ...engine.position import Player
from ...engine.tiles import KINDS
from ...engine.tree import Tree
from ...lessons import Sandbox
from ..protocol.messages import Edit, Plain
from ..protocol.texts import said
from ..protocol.views import Common, SandboxView, Target
from ..views.moves import placement
from ..views.table import table_view, trees_view
from .screen import Screen


class SandboxScreen(Screen):
    """Its game only holds the tree: `game.tree()` is what the teacher has built."""

    name = "sandbox"

    def __init__(self, tree: Tree | str | None = None) -> None:
        self._sandbox = Sandbox(tree)
        self._before: list[Tree] = []
        self._setup = Game(seed=0).setup
        self._make_game()

    def _make_game(self) -> None:
        position = self._setup.opening()
        position.players = (Player((self._sandbox.tree,), (0,) * len(KINDS)),)
        position.goals = GOALS
        self.game = Game.from_setup(self._setup.starting_at(position))

    def _changed(self) -> None:
        if self._sandbox.tree != self.game.tree():
            self._before.append(self.game.tree())
            self._make_game()

    def on_edit(self, action: Edit) -> None:
        cell = action["q"], action["r"]
        if action["kind"] is None:
            self._sandbox.remove(cell)
        else:
            self._sandbox.put(action["kind"], cell)
        self._changed()

    def on_clear(self, _action: Plain) -> None:
        self._sandbox.clear()
        self._changed()

    def on_undo(self, _action: Plain) -> None:
        if self._before:
            self._sandbox = Sandbox(self._before.pop())
            self._make_game()

    def view(self, common: Common) -> SandboxView:
        tree = self._sandbox.tree
        cells: dict[str, list[Target]] = {
            kind: [placement(tree, (), kind, cell) for cell in self._sandbox.cells_for(kind)]
            for kind in KINDS
        }
        return {
            **common,
            "screen": "sandbox",
            "table": table_view(self.game, 0, 0, viewer=0),
            "trees": trees_view(self.game.position),
            "canUndo": bool(self._before),
            "cells": cells | {"prune": [_removal(tree, at) for at in tree.tiles() if at != BUD]},
            "faults": [
                {"cell": cell, "why": said(why)} for cell, why in self._sandbox.faults().items()
            ],
            "text": str(tree),
        }


def _removal(tree: Tree, cell: Cell) -> Target:
    gain = tree.without(tree.frame.bit(cell)).score().total - tree.score().total
    return {"cell": cell, "gain": gain, "shades": [], "removes": [cell]}
