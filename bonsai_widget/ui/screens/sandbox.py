"""The sandbox: any tile anywhere, with the score and the goals that follow."""

from typing import ClassVar

from ...engine.game import Game
from ...engine.goals import GOALS
from ...engine.grid import BUD, Cell
from ...engine.position import Player
from ...engine.tiles import KINDS, Kind
from ...engine.tree import Tree
from ...lessons import Sandbox
from ..message import Message
from ..offer import placement
from ..view import table_view, trees_view
from ..wording import Json, said
from .screen import Host, Picture, Screen


class SandboxScreen(Screen):
    """Its game is only a stand for the tree: `game.tree()` is what the teacher has built."""

    name: ClassVar[str] = "sandbox"

    def __init__(self, host: Host, tree: Tree | str | None = None) -> None:
        self.host = host
        self._sandbox = Sandbox(tree)
        self._before: list[Tree] = []
        self._setup = Game(seed=0).setup
        self._stand()

    def _stand(self) -> None:
        position = self._setup.opening()
        position.players = (Player((self._sandbox.tree,), (0,) * len(KINDS)),)
        position.goals = GOALS
        self.game = Game._staged(self._setup, position)

    def _changed(self) -> None:
        if self._sandbox.tree != self.game.tree():
            self._before.append(self.game.tree())
            self._stand()

    def on_play(self, message: Message) -> None:
        """The sandbox has no moves."""

    def on_put(self, message: Message) -> None:
        self._sandbox.put(Kind.read(message.get("kind", str)), _cell(message))
        self._changed()

    def on_remove(self, message: Message) -> None:
        self._sandbox.remove(_cell(message))
        self._changed()

    def on_clear(self, _message: Message) -> None:
        self._sandbox.clear()
        self._changed()

    def on_undo(self, _message: Message) -> None:
        if self._before:
            self._sandbox = Sandbox(self._before.pop())
            self._stand()

    def picture(self) -> Picture:
        tree = self._sandbox.tree
        sandbox = {
            "cells": {
                kind: [placement(tree, (), kind, cell) for cell in tree.cells_for(kind)]
                for kind in KINDS
            }
            | {"prune": [_removal(tree, cell) for cell in tree.tiles() if cell != BUD]},
            "faults": [
                {"cell": cell, "why": said(why)} for cell, why in self._sandbox.faults().items()
            ],
            "text": str(tree),
        }
        view = {
            "table": table_view(self.game, 0, 0),
            "sandbox": sandbox,
            "canUndo": bool(self._before),
        }
        return Picture(view, trees_view(self.game.position))


def _removal(tree: Tree, cell: Cell) -> Json:
    gain = tree.without(tree.frame.bit(cell)).score().total - tree.score().total
    return {"cell": cell, "gain": gain, "removes": [cell]}


def _cell(message: Message) -> Cell:
    return message.get("q", int), message.get("r", int)
