"""Writes the page's types from the protocol's: `python -m js.page_types`."""

import json
from collections.abc import Iterable, Sequence
from functools import reduce
from importlib import import_module
from operator import or_
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    TypeAlias,
    TypedDict,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from bonsai_widget.engine.grid import Cell
from bonsai_widget.session.actions import DECLARED
from bonsai_widget.session.protocol.assets import Assets
from bonsai_widget.session.protocol.messages import Reply
from bonsai_widget.session.protocol.texts import Said
from bonsai_widget.session.protocol.together import Greeting
from bonsai_widget.session.protocol.views import Changes, GameSummary, TableView, View
from bonsai_widget.session.screens.table import load_all

CLIENT = Path(__file__).parent / "src" / "client"

load_all()
import_module("bonsai_widget.together.guest")
import_module("bonsai_widget.together.owner")
ACTIONS = {name: DECLARED[name][0] for name in sorted(DECLARED)}
Action: Any = reduce(or_, (one.form for one in ACTIONS.values()))
Message = TypedDict("Message", {"id": str, "language": str, "action": Action})  # noqa: UP013

#: Each named type and its text, by its name.
_Declared: TypeAlias = dict[str, tuple[Any, str]]

_HEAD = '// Generated from bonsai_widget/session by "make bundle". Don\'t edit it.\n'
_ALIASES = {Action: "Action", Cell: "Cell", Said: "Said", View: "View"}
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def _name(form: Any, declared: _Declared) -> str:
    """How to refer to a type. One that has a name is added to `declared`."""
    name = form.__name__ if is_typeddict(form) else _ALIASES.get(form)
    if name is None:
        return _spell(form, declared)
    if name not in declared:
        declared[name] = form, _spell(form, declared)
    assert declared[name][0] == form, f"two types are called {name}"
    return name


def _spell(form: Any, declared: _Declared) -> str:
    """A type in TypeScript. One that has no exact counterpart, such as `Any`, is refused."""
    origin, parts = get_origin(form), get_args(form)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if is_typeddict(form):
        fields = (
            f"{field}{'?' * (field in form.__optional_keys__)}: {_name(hint, declared)}"
            for field, hint in get_type_hints(form).items()
        )
        return f"{{ {'; '.join(fields)} }}"
    inner = [_name(part, declared) for part in parts]
    if origin in (Union, UnionType):
        return " | ".join(inner)
    if origin is tuple:
        return f"[{', '.join(inner)}]"
    generic = {list: "Array", Sequence: "Array", dict: "Record", Changes: "Partial"}.get(origin)
    if not generic and form not in _PLAIN:
        raise TypeError(f"the protocol can't hold {form}")
    return f"{generic}<{', '.join(inner)}>" if generic else _PLAIN[form]


def declarations(
    roots: Iterable[Any] = (Assets, Message, Reply, View, TableView, GameSummary, Greeting),
) -> str:
    declared: _Declared = {}
    for root in roots:
        _name(root, declared)
    return _HEAD + "".join(
        f"export type {name} = {text};\n" for name, (_, text) in declared.items()
    )


def files() -> dict[Path, str]:
    """The generated files' texts, by their paths."""
    senders = {name: one.sender for name, one in ACTIONS.items() if one.sender != "player"}
    lines = "".join(f'  "{name}": "{sender}",\n' for name, sender in senders.items())
    about = "/** Who sends each action that isn't the player's. @type {Record<string, string>} */"
    return {
        CLIENT / "protocol.d.ts": declarations(),
        CLIENT / "senders.js": f"{_HEAD}\n{about}\nexport const SENDERS = {{\n{lines}}};\n",
    }


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
