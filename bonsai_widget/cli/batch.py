"""What the commands that play many games share: their options, signals, and keeping their rows."""

import re
import signal
import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..engine.writing import check_writable
from ..locales import Text
from ..study.simulation.played_games import PlayedGames
from ..study.simulation.results import Results
from ..study.simulation.run import SimulationError
from .messages import complain, file_fault

_STOPS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def play_and_print(play: Callable[..., PlayedGames], given: Namespace, language: str) -> int:
    """Call `play` with the commands' shared options, print, and give the exit status."""
    if given.csv:
        check_writable(given.csv)  # now, not after an hour of games
    status = 0
    try:
        with _stop_signals() as signals:
            results = play(
                seed=given.seed,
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
        if given.csv and not _write_csv(results, given.csv, language):
            status = 1
        print(results)
        if isinstance(results, Results) and given.by_seat:
            print(f"\n{results.table(by='seat')}")
    return status or (128 + (signals or [signal.SIGINT])[0] if results.interrupted else 0)


def _names(text: str | None) -> list[str] | None:
    if text is None:
        return None
    return [] if text.strip().lower() == "none" else re.findall(r"[^\s,，、]+", text)


@contextmanager
def _stop_signals() -> Iterator[list[int]]:
    """Treat `kill` and a closed terminal as Ctrl+C, which stops the workers and keeps the games.

    Gives a list that holds the signal's number, once one has come.
    """
    received: list[int] = []

    def interrupt(number: int, _: object) -> None:
        if not received:  # `timeout` sends its signal twice
            received.append(number)
            raise KeyboardInterrupt

    handled = [number for number in _STOPS if signal.getsignal(number) == signal.SIG_DFL]
    for number in handled:  # one that is ignored, as under `nohup`, stays so
        signal.signal(number, interrupt)
    try:
        yield received
    finally:
        for number in handled:
            signal.signal(number, signal.SIG_DFL)


def _write_csv(results: PlayedGames, path: Path, language: str) -> bool:
    """Whether the file was written. If not, the rows go to a temporary file, or else to stdout."""
    try:
        results.to_csv(path)
    except OSError as error:
        complain(file_fault(path, error), language)
    else:
        return True
    try:
        spare = Path(tempfile.mkdtemp(prefix="bonsai-"), "games.csv")
        results.to_csv(spare)
        complain(Text("cli.csv-elsewhere", path=str(spare)), language)
    except OSError:
        complain(Text("cli.csv-printed"), language)
        results.write_csv(sys.stdout)
    return False
