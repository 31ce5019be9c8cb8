"""`bonsai tournament`."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from ..bots import LEVELS
from ..engine.parsing.spelling import tidy
from ..study.simulation.tournament import tournament
from .batch import play_and_print


def run(given: Namespace, language: str) -> int:
    players = [text if tidy(text) in LEVELS else Path(text) for text in given.entrants]
    play = partial(tournament, players, given.deals, seconds=given.seconds)
    return play_and_print(play, given, language)
