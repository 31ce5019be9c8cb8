"""`bonsai simulate`."""

import re
import runpy
import signal
import sys
import traceback
from argparse import Namespace
from pathlib import Path
from typing import Any

from ..engine.errors import BadOption, quoted
from ..engine.files import check_writable
from ..locales import Text
from ..study.simulation import SimulationError, simulate
from .batch import stop_signals, write_csv


def run(given: Namespace, language: str) -> int:
    if given.csv:
        check_writable(given.csv)  # now, not after an hour of games
    status = 0
    try:
        with stop_signals() as signals:
            results = simulate(
                [_player(text) for text in given.players],
                given.games,
                given.seed,
                workers=given.workers,
                language=language,
                goals=_names(given.goals),
                tokonoma=given.tokonoma,
                level=given.level,
                scenario=given.scenario,
                deck=_names(given.deck),
            )
    except SimulationError as error:
        print(f"{error.trace}bonsai: {error}", file=sys.stderr)
        results, status = error.results, 1
    if len(results):
        # The file comes first, since printing fails once the terminal has closed.
        if given.csv and not write_csv(results, given.csv, language):
            status = 1
        print(results)
        if given.by_seat:
            print(f"\n{results.table(by='seat')}")
    return status or (128 + (signals or [signal.SIGINT])[0] if results.interrupted else 0)


def _names(text: str | None) -> list[str] | None:
    if text is None:
        return None
    return [] if text.strip().lower() == "none" else re.findall(r"[^\s,，、]+", text)


def _player(text: str) -> Any:
    """A level's name as it is, or the player that `FILE.py:NAME` defines."""
    file, _, name = text.rpartition(":")
    if not file and not text.endswith(".py"):
        return text
    if not file.endswith(".py") or not Path(file).is_file():
        raise BadOption(Text("cli.player-file", got=quoted(text)))
    # As when the file is run as a script, it can import its neighbours.
    sys.path.append(str(Path(file).resolve().parent))
    try:
        found = runpy.run_path(file).get(name)
        player = found() if isinstance(found, type) else found
    except Exception as error:
        why = "".join(traceback.format_exception_only(error)).strip()
        raise BadOption(Text("cli.player-failed", got=quoted(text), why=why)) from error
    if player is None:
        raise BadOption(Text("cli.player-name", file=file, name=quoted(name)))
    return player
