"""The set-up screen."""

import re
from dataclasses import replace
from typing import Unpack

from ...bots import Bot
from ...bots.winnable import winnable_seed
from ...engine.aids import switched_off
from ...engine.game import Game
from ...engine.options import Options
from ...engine.parsing.spelling import tidy
from ...engine.seats import MOST_PLAYERS, Seat
from ...engine.setup import set_up
from ..actions import action
from ..match import Match
from ..protocol.messages import SeatForm, SetupForm
from ..protocol.views import Common, SetupView
from .game import GameScreen
from .screen import Screen


class SetupScreen(Screen):
    """The form for a new game. A game waits behind it, which a cell may start to play."""

    name = "setup"
    yields_to_game = True

    def view(self, common: Common) -> SetupView:
        return {**common, "screen": "setup"}

    def fragment(self) -> str:
        return ""

    @action()
    def on_start(self, **form: Unpack[SetupForm]) -> GameScreen:
        return GameScreen(Match(game_of(form)))

    @action()
    def on_walkthrough(self, scenario: str) -> Screen:
        from .walkthrough import WalkthroughScreen

        return WalkthroughScreen(scenario)


def game_of(form: SetupForm) -> Game:
    """The game that the form describes. Raises `Refused`."""
    options = Options.among({**form, "seed": typed_seed(form["seed"])})
    if form.get("winnable"):
        options = replace(options, seed=winnable_seed(options))
    seats = [_seat(seat, options.seed) for seat in form["seats"][: MOST_PLAYERS + 1]]
    game = Game.from_setup(set_up(seats, options))
    game.aids = switched_off(hints=form["hints"], undo=form["undo"])
    return game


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
