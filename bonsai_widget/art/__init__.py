"""The game's art, as SVG: drawn once, for the live page and for still pictures."""

from .game_picture import game_svg
from .palette import COLOURS, GLAZES
from .pictures import BASE_LINE, LEFT_LINE, RIGHT_LINE, cards_svg, goals_svg, tree_svg, trees_svg
from .scene import Part, Scene, tree_scene
from .sprites import sprite_sheet

__all__ = [
    "BASE_LINE",
    "COLOURS",
    "GLAZES",
    "LEFT_LINE",
    "RIGHT_LINE",
    "Part",
    "Scene",
    "cards_svg",
    "game_svg",
    "goals_svg",
    "sprite_sheet",
    "tree_scene",
    "tree_svg",
    "trees_svg",
]
