"""What the commands that play many games share: stopping on a signal, and keeping their rows."""

import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..engine.text import printable
from ..locales import Text
from ..study.simulation.results import Results

_STOPS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def stop_signals() -> Iterator[list[int]]:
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


def write_csv(results: Results, path: Path, language: str) -> bool:
    """Whether the file was written. If not, the rows go to a temporary file, or else to stdout."""
    try:
        results.to_csv(path)
    except OSError as error:
        _report(Text("cli.file", path=str(path), why=error.strerror or str(error)), language)
    else:
        return True
    try:
        spare = Path(tempfile.mkdtemp(prefix="bonsai-"), "games.csv")
        results.to_csv(spare)
        _report(Text("cli.csv-elsewhere", path=str(spare)), language)
    except OSError:
        _report(Text("cli.csv-printed"), language)
        results.write_csv(sys.stdout)
    return False


def _report(text: Text, language: str) -> None:
    print(f"bonsai: {printable(text.say(language))}", file=sys.stderr)
