"""The command's options."""

import locale
import os
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..engine.modes import Level
from ..engine.scenarios import SCENARIOS
from ..locales import LANGUAGES, Detail, Text, read_language

_LAST_PORT = 65535


def system_language() -> str:
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    try:
        name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    except ValueError:  # a locale that Python doesn't know
        name = ""
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def read(argv: Sequence[str]) -> Namespace:
    # The language comes first, since the help is written in it.
    first = ArgumentParser(prog="bonsai", add_help=False, allow_abbrev=False)
    first.add_argument("--language", type=_language)
    language = first.parse_known_args(argv)[0].language
    given = _parser(language or system_language()).parse_args(argv)
    given.language = language
    return given


def _parser(language: str) -> ArgumentParser:
    def say(key: str, **details: Detail) -> str:
        return Text(f"cli.help.{key}", **details).say(language)

    def option(to: ArgumentParser, name: str, allowed: Sequence[str] = (), **how: Any) -> None:
        to.add_argument(name, help=say(name.lstrip("-"), allowed=list(allowed)), **how)

    def port(text: str) -> int:
        if not (text.isdecimal() and len(text) < 6 and int(text) <= _LAST_PORT):
            raise ArgumentTypeError(Text("cli.port", most=_LAST_PORT).say(language))
        return int(text)

    main = ArgumentParser(prog="bonsai", description=say("about"), allow_abbrev=False)
    option(main, "--app", action="store_true")
    option(main, "--folder", type=Path)
    option(main, "--install-autostart", action="store_true")
    option(main, "--language", LANGUAGES)
    option(main, "--no-browser", dest="browser", action="store_false")
    option(main, "--port", type=port)
    option(main, "--share", action="store_true")
    option(main, "--version", action="store_true")

    commands = main.add_subparsers(dest="command", metavar="[simulate | tournament]")
    many, round_robin = (
        commands.add_parser(
            name, prog=f"bonsai {name}", help=say(name), description=say(name), allow_abbrev=False
        )
        for name in ("simulate", "tournament")
    )
    option(many, "players", nargs="+", metavar="PLAYER")
    option(many, "--games", type=int, default=100, metavar="N")
    option(many, "--by-seat", action="store_true")
    option(many, "--csv", type=Path, metavar="FILE")
    option(round_robin, "entrants", nargs="+", metavar="FOLDER")
    option(round_robin, "--against", nargs="+", action="extend", metavar="PLAYER")
    option(round_robin, "--deals", type=int, default=10, metavar="N")
    option(round_robin, "--seconds", type=float, default=2, metavar="N")
    round_robin.add_argument("--csv", help=say("standings-csv"), type=Path, metavar="FILE")
    for command in (many, round_robin):
        option(command, "--seed", type=int, metavar="N")
        option(command, "--workers", type=int, metavar="N")
        option(command, "--level", list(Level))
        option(command, "--scenario", list(SCENARIOS))
        option(command, "--goals", metavar="A,B,C")
        option(command, "--tokonoma", action="store_true")
        option(command, "--deck", metavar="A,B,...")
        option(command, "--language", LANGUAGES, default=SUPPRESS)
    return main


def _language(tag: str) -> str:
    try:
        return read_language(tag)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None
