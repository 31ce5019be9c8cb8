"""Well-formed actions of every kind, made from the protocol's own types."""

from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from js.page_types import ACTIONS

_TEXTS = ("", "me", "friend", "easy", "wood", "autumn", "#play?players=me,me", "#editor", "\ud800")


def any_value(form, rng, texts):
    origin, parts = get_origin(form), get_args(form)
    if origin is Literal:
        return rng.choice(parts)
    if origin in (Union, UnionType):
        return any_value(rng.choice(parts), rng, texts)
    if origin is list:
        return [any_value(parts[0], rng, texts) for _ in range(rng.randrange(3))]
    if is_typeddict(form):
        return {name: any_value(hint, rng, texts) for name, hint in get_type_hints(form).items()}
    return rng.choice(
        {str: texts, int: (0, 0, 1, 1, 2, -1, 10**30), bool: (False, True), NoneType: (None,)}[form]
    )


def any_action(do, view, rng, texts=()):
    """It is meant for that view, so it counts."""
    action = any_value(ACTIONS[do].form, rng, (*_TEXTS, *texts)) | {"do": do}
    return action | {field: view[field] for field in action.keys() & {"stamp", "revision"}}
