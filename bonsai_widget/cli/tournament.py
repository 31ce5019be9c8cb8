"""The command `bonsai tournament`."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from ..bots import LEVELS
from ..engine.parsing.spelling import tidy
from ..study.simulation.tournament import tournament
from .batch import play_and_print


def run(given: Namespace, language: str) -> int:
    against = given.against and _players(given.against)
    players = _players(given.entrants)
    play = partial(tournament, players, given.deals, against=against, seconds=given.seconds)
    return play_and_print(play, given, language)


def _players(texts: list[str]) -> list[str | Path]:
    """The levels and paths given. Levels may be joined by commas, as the colours of --goals are."""
    players: list[str | Path] = []
    for text in texts:
        words = tidy(text).replace(",", " ").split()
        players += words if words and set(words) <= set(LEVELS) else [Path(text)]
    return players
