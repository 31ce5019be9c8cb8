"""How games and trees show in a notebook, without the engine knowing the art."""

from collections.abc import Callable
from typing import Any, ClassVar


class Pictured:
    #: The function that draws one as SVG. The package sets it, so the engine need not import art.
    painter: ClassVar[Callable[[Any], str] | None] = None

    __slots__ = ()

    def _repr_svg_(self) -> str | None:
        return Pictured.painter(self) if Pictured.painter else None
