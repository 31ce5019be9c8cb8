"""The set-up screen."""

import re

from ...bots import Bot
from ...bots.winnable import winnable_seed
from ...engine.aids import switched_off
from ...engine.game import Game
from ...engine.seats import MOST_PLAYERS, Seat
from ...engine.spelling import tidy
from ..match import Match
from ..protocol.messages import SeatForm, Start, Walkthrough
from ..protocol.views import Common, SetupView
from .game import GameScreen
from .screen import Screen
from .walkthrough import WalkthroughScreen


class SetupScreen(Screen):
    """Its game is the one that waits behind it, which a cell may start to play."""

    name = "setup"
    yields_to_game = True

    def view(self, common: Common) -> SetupView:
        return {**common, "screen": "setup"}

    def ending(self) -> str:
        return ""

    def on_start(self, action: Start) -> GameScreen:
        seed = typed_seed(action["seed"])
        if action.get("winnable"):
            seed = winnable_seed(action["scenario"], seed, action["tokonoma"])
        game = Game(
            players=[_seat(seat, seed) for seat in action["seats"][: MOST_PLAYERS + 1]],
            seed=seed,  # type: ignore[arg-type]  # Game says what is wrong with a text
            goals=action["goals"],
            tokonoma=action["tokonoma"],
            level=action["level"],
            scenario=action["scenario"],
        )
        game.aids = switched_off(hints=action["hints"], undo=action["undo"])
        return GameScreen(Match(game))

    def on_walkthrough(self, action: Walkthrough) -> Screen:
        return WalkthroughScreen(action["scenario"])


def typed_seed(typed: str) -> int | str | None:
    if not typed.strip():
        return None
    return int(tidy(typed)) if re.fullmatch("[-+]?[0-9]+", tidy(typed)) else typed


def _seat(form: SeatForm, seed: int | str | None) -> Seat:
    name = form["name"].strip() or None
    if not form["bot"]:
        return Seat(name)
    # With the deal's seed, a class that shares a seed also meets the same rival.
    return Bot(form["bot"], seed if isinstance(seed, int) else None, name).seat
