"""The set-up screen."""

import re
from typing import ClassVar

from ...bots import Bot
from ...engine.game import Game
from ...engine.seats import MOST_PLAYERS, Seat
from ...engine.spelling import tidy
from ..message import Message
from .screen import Picture, Screen
from .table import TableScreen


class SetupScreen(Screen):
    """Its game is the one that waits behind it, which a cell may start to play."""

    name: ClassVar[str] = "setup"

    def picture(self) -> Picture:
        return Picture({})

    def noticed(self) -> None:
        self.host.go_to("table")

    def on_play(self, message: Message) -> None:
        """A click on the table that arrives after the table has gone."""

    def on_start(self, message: Message) -> None:
        seed = _seed(message.maybe("seed", str) or "")
        seats = message.get("seats", list)[: MOST_PLAYERS + 1]
        game = Game(
            players=[_seat(Message(seat), seed) for seat in seats],
            seed=seed,  # type: ignore[arg-type]  # Game says what is wrong with a text
            goals=message.maybe("goals", list),
            tokonoma=bool(message.maybe("tokonoma", bool)),
            level=message.maybe("level", str),
            scenario=message.maybe("scenario", str),
        )
        self.host.present(TableScreen(self.host, game))


def _seed(typed: str) -> int | str | None:
    if not typed.strip():
        return None
    return int(tidy(typed)) if re.fullmatch("[-+]?[0-9]+", tidy(typed)) else typed


def _seat(entry: Message, seed: int | str | None) -> Seat:
    name = (entry.maybe("name", str) or "").strip() or None
    level = entry.maybe("bot", str)
    if not level:
        return Seat(name)
    # With the deal's seed, a class that shares a seed also meets the same rival.
    return Bot(level, seed if isinstance(seed, int) else None, name).seat
