"""All the sprites, by id: those in `drawings`, and those composed from the engine's data."""

import re
from functools import cache
from importlib.resources import files
from xml.etree import ElementTree

from .cards import card_sprites
from .foliage import fruit_sprites, pad_sprites
from .goals import goal_sprites
from .markup import figure_sprites

_DRAWINGS = ("tiles", "pot", "icons", "cards")
_REFERENCE = re.compile(r'href="#(bz-[^"]+)"')


def sprite_sheet() -> dict[str, str]:
    """Each sprite's markup for a `<defs>`, by name. Its id is that name after `bz-`."""
    return {name.removeprefix("bz-"): markup for name, markup in _sprites().items()}


def sprites_for(markup: str) -> str:
    """The sprites that this markup needs, with those that they need in turn."""
    sprites = _sprites()
    needed = list(dict.fromkeys(_REFERENCE.findall(markup)))
    for name in needed:
        for inner in _REFERENCE.findall(sprites[name]):
            if inner not in needed:
                needed.append(inner)
    return "".join(sprites[name] for name in needed)


@cache
def _sprites() -> dict[str, str]:
    folder = files(__package__) / "drawings"
    sheets = [(folder / f"{name}.svg").read_text(encoding="utf-8") for name in _DRAWINGS]
    composed = [
        *figure_sprites(),
        *pad_sprites(),
        *fruit_sprites(),
        *card_sprites(),
        *goal_sprites(),
    ]
    sheets.append(f"<svg>{''.join(composed)}</svg>")
    return {
        sprite.attrib["id"]: ElementTree.tostring(sprite, encoding="unicode").replace(" />", "/>")
        for sheet in sheets
        # The namespace is dropped, since the page or picture round the sprites gives it.
        for sprite in ElementTree.fromstring(re.sub(r' xmlns="[^"]+"|\n\s*', "", sheet))
    }
