"""What the command prints of its own."""

import sys

from ..engine.parsing.text import printable
from ..locales import Text


def tell(text: Text, language: str) -> None:
    print(text.say(language), flush=True)


def complain(text: Text, language: str) -> None:
    print(f"bonsai: {printable(text.say(language))}", file=sys.stderr)


def file_fault(path: object, error: OSError) -> Text:
    return Text("cli.file", path=str(path), why=error.strerror or str(error))
