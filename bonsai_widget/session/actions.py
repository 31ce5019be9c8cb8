"""Declaring what the page may ask for.

The method `on_play_on`, under `@action`, handles the action "play-on". Its parameters are the
action's fields: messages are checked against them, and the page's types are made from them.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Flag, auto
from functools import cached_property
from inspect import signature
from typing import Any, Literal, NotRequired, TypedDict, TypeVar, get_args, get_type_hints

_Handler = TypeVar("_Handler", bound=Callable[..., object])


class Visitor(Flag):
    #: Whoever has opened the board, or runs the server.
    OWNER = auto()
    #: A friend with a seat, or a learner.
    GUEST = auto()
    WATCHER = auto()
    #: The holder of an invitation, before sitting down.
    INVITED = auto()


PLAYERS = Visitor.OWNER | Visitor.GUEST
AT_A_TABLE = PLAYERS | Visitor.WATCHER
ANYONE = AT_A_TABLE | Visitor.INVITED

#: The field of the view that an action must repeat, by what it is made on.
MARKS = {"turn": "stamp", "view": "revision"}


@dataclass(frozen=True)
class Action:
    handler: Callable[..., object]
    who: Visitor
    changes_view: bool
    made_on: Literal["turn", "view"] | None
    sender: Literal["player", "page", "panel"]

    @property
    def name(self) -> str:
        return self.handler.__name__.removeprefix("on_").replace("_", "-")

    @cached_property
    def fields(self) -> dict[str, Any]:
        """The handler's parameters. A `**fields: Unpack[Form]` stands for those of its form."""
        hints = get_type_hints(self.handler)
        fields: dict[str, Any] = {}
        for name, parameter in list(signature(self.handler).parameters.items())[1:]:
            if parameter.kind is parameter.VAR_KEYWORD:
                fields |= get_type_hints(get_args(hints[name])[0], include_extras=True)
            else:
                is_needed = parameter.default is parameter.empty
                fields[name] = hints[name] if is_needed else NotRequired[hints[name]]
        return fields

    @cached_property
    def form(self) -> Any:
        """The action as the page sends it, as a `TypedDict`."""
        mark = {MARKS[self.made_on]: int} if self.made_on else {}
        make: Any = TypedDict
        name = f"Do{self.name.title().replace('-', '')}"
        return make(name, {"do": Literal[self.name], **mark, **self.fields})


#: The actions of the modules that are loaded. Several screens may each handle one name.
DECLARED: dict[str, list[Action]] = {}


def action(
    *,
    who: Visitor = Visitor.OWNER,
    changes_view: bool = True,
    made_on: Literal["turn", "view"] | None = None,
    sender: Literal["player", "page", "panel"] = "player",
) -> Callable[[_Handler], _Handler]:
    """Declare a handler. It may give a `Result`, or a `Screen` to show. An override inherits this.

    Args:
        who: The visitors who may do it. Anyone else is refused.
        changes_view: False for a question, which leaves the view's revision as it is.
        made_on: The action does nothing once another "turn", or any other "view", is on show.
        sender: The "page" sends some actions unasked, and a "panel" as it opens. Only the loss of
            one by the "player" is a lost click.
    """

    def declare(handler: _Handler) -> _Handler:
        declared = Action(handler, who, changes_view, made_on, sender)
        DECLARED.setdefault(declared.name, []).append(declared)
        return handler

    return declare


def find_handler(owners: Iterable[object], name: str) -> tuple[Callable[..., Any], Action] | None:
    """The method of the first owner that handles an action, and its declaration."""
    method, declared = f"on_{name.replace('-', '_')}", {one.handler: one for one in DECLARED[name]}
    for owner in owners:
        for parent in type(owner).__mro__:
            if found := declared.get(vars(parent).get(method)):  # type: ignore[arg-type]
                return getattr(owner, method), found
    return None
