"""What the page needs that never changes: art, words, and the facts printed on the pieces."""

import json
import re
from functools import cache

from ...art.palette import GLAZES
from ...art.pictures import BASE_LINE, LEFT_LINE, RIGHT_LINE
from ...art.scene import tree_scene
from ...art.sprites import sprite_sheet
from ...bots import LEVELS as BOT_LEVELS
from ...bots import winnable
from ...engine import record
from ...engine.cards import CHOICE_SLOT, SLOT_CHOICES, SLOT_TILES, Card, Family
from ...engine.goals import Colour, Goal
from ...engine.grid import POT
from ...engine.modes import DEFAULT_LEVEL, LEVELS
from ...engine.scenarios import SCENARIOS
from ...engine.scoring import PARTS
from ...engine.seats import LONGEST_NAME, MOST_PLAYERS
from ...engine.setup import COLOURS_DRAWN, FEWEST_WITHOUT_GOALS
from ...engine.tiles import FRUIT_POINTS, KINDS, LEAF, LEAF_POINTS
from ...engine.tree import Tree
from ...locales import LANGUAGES, Text, catalogue
from ..protocol.assets import Assets
from ..protocol.texts import said

#: The catalogues' files that the page reads by itself.
_PAGES_AREAS = (
    *("board", "daily", "editor", "graph", "keeping", "options"),
    *("my-progress", "page", "puzzles", "share", "site", "together"),
)
_COVER = (
    "wood 0,1; wood 0,2; wood -1,3; wood -2,4; wood 1,2; wood 2,2; wood -2,3; leaf -3,3; leaf -3,4;"
    "leaf -3,5; leaf -2,5; leaf -1,4; leaf 2,3; leaf 3,2; leaf 1,3; flower -3,6; flower 4,1;"
    "flower -4,3; fruit 3,3; fruit -4,5; flower 0,4"
)


def cover_tree() -> Tree:
    return Tree.parse(_COVER)


def assets_json() -> str:
    return json.dumps(assets(), ensure_ascii=False, separators=(",", ":"))


@cache
def assets() -> Assets:
    return {
        "art": sprite_sheet(),
        "cover": tree_scene(cover_tree()),
        "glazes": GLAZES,
        "pot": sorted(POT),
        "lines": {"left": LEFT_LINE, "right": RIGHT_LINE, "base": BASE_LINE},
        "words": {language: catalogue(language, *_PAGES_AREAS) for language in LANGUAGES},
        "largest": {
            "bytes": record.LARGEST,
            "why": said(Text("record.too-large", n=record.LARGEST_MB)),
        },
        "kinds": {
            kind: {
                "label": said(kind.label),
                "rule": said(Text(f"rule.{kind}")),
                "worth": said(
                    Text(f"worth.{kind}", n=LEAF_POINTS if kind is LEAF else FRUIT_POINTS)
                ),
            }
            for kind in KINDS
        },
        "families": {family: said(family.label) for family in Family},
        "cards": {
            card: {"family": card.family, "label": said(card.label), "effect": said(card.effect)}
            for card in Card
        },
        "goals": {
            goal: {
                "colour": goal.colour,
                "need": goal.need,
                "points": goal.points,
                "label": said(goal.label),
                "demand": said(goal.demand),
            }
            for goal in Goal
        },
        "slots": [
            {"tiles": SLOT_CHOICES if slot == CHOICE_SLOT else tiles, "choice": slot == CHOICE_SLOT}
            for slot, tiles in enumerate(SLOT_TILES, 1)
        ],
        "parts": {part: said(Text(f"part.{part}")) for part in (*PARTS, "total")},
        # The ids come from the titles' keys, since loading the lessons would slow the first board.
        "lessons": re.findall(r"^course\.(\w+)$", "\n".join(catalogue("en", "lessons")), re.M),
        "mostPlayers": MOST_PLAYERS,
        "coloursDrawn": COLOURS_DRAWN,
        "fewestWithoutGoals": FEWEST_WITHOUT_GOALS,
        "longestName": LONGEST_NAME,
        "bots": {level: said(Text(f"bot.{level}")) for level in BOT_LEVELS},
        "colours": {colour: said(colour.label) for colour in Colour},
        "defaultLevel": DEFAULT_LEVEL,
        "levels": {
            level: {"label": said(level.label), "points": mode.points}
            for level, mode in LEVELS.items()
        },
        "scenarios": {
            name: {
                "label": said(scenario.label),
                "goals": scenario.goals,
                "rule": said(Text(f"story.{name}")),
                "winnable": name == winnable.SCENARIO,
            }
            for name, scenario in SCENARIOS.items()
        },
    }
