"""The command `bonsai simulate`."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import Any

from ..engine.errors import BadOption, quoted
from ..locales import Text
from ..study.simulation.bot_files import run_file
from ..study.simulation.referee import described
from ..study.simulation.simulate import simulate
from .batch import play_and_print


def run(given: Namespace, language: str) -> int:
    players = [_player(text) for text in given.players]
    return play_and_print(partial(simulate, players, given.games), given, language)


def _player(text: str) -> Any:
    """A level's name as it is, or the player that `FILE.py:NAME` defines."""
    file, _, name = text.rpartition(":")
    if not file and not text.endswith(".py"):
        return text
    if not file.endswith(".py") or not Path(file).is_file():
        raise BadOption(Text("cli.player-file", got=quoted(text)))
    try:
        found = run_file(Path(file)).get(name)
        player = found() if isinstance(found, type) else found
    except Exception as error:
        raise BadOption(
            Text("cli.player-failed", got=quoted(text), why=described(error))
        ) from error
    if player is None:
        raise BadOption(Text("cli.player-name", file=file, name=quoted(name)))
    return player
