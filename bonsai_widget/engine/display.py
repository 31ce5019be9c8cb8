"""How games and trees show in a notebook, without the engine knowing the art."""

from collections.abc import Callable
from typing import Any, ClassVar


class Pictured:
    #: The function that draws one as SVG. The package sets it, so the engine need not import art.
    painter: ClassVar[Callable[[Any, str], str]]

    __slots__ = ()

    def svg(self, language: str = "en") -> str:
        """A picture, as the text of an SVG file. Its words are in "en" or "zh"."""
        return Pictured.painter(self, language)

    def _repr_svg_(self) -> str:
        return self.svg()
