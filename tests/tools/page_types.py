"""Writes the page's types from the protocol's: `python -m tests.tools.page_types`."""

import json
from collections.abc import Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from bonsai_widget.engine.grid import Cell
from bonsai_widget.session.protocol.assets import Assets
from bonsai_widget.session.protocol.messages import Action, Message, Reply
from bonsai_widget.session.protocol.texts import Said
from bonsai_widget.session.protocol.together import Greeting
from bonsai_widget.session.protocol.views import Changes, GameSummary, TableView, View

PATH = Path(__file__).parents[2] / "js" / "src" / "client" / "protocol.d.ts"

_HEAD = '// Generated from bonsai_widget/session/protocol by "make bundle". Don\'t edit it.\n'
_ALIASES = {Action: "Action", Cell: "Cell", Said: "Said", View: "View"}
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def _name(form, declared):
    """How to refer to a type. One that has a name is added to `declared`."""
    name = form.__name__ if is_typeddict(form) else _ALIASES.get(form)
    if name is None:
        return _spell(form, declared)
    if name not in declared:
        declared[name] = form, _spell(form, declared)
    assert declared[name][0] == form, f"two types are called {name}"
    return name


def _spell(form, declared):
    """A type that has no exact counterpart, such as `Any`, is refused."""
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


def declarations(roots=(Assets, Message, Reply, View, TableView, GameSummary, Greeting)):
    declared = {}
    for root in roots:
        _name(root, declared)
    return _HEAD + "".join(
        f"export type {name} = {text};\n" for name, (_, text) in declared.items()
    )


if __name__ == "__main__":
    PATH.write_text(declarations(), encoding="utf-8")
