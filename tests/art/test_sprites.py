import re
from xml.etree import ElementTree

import pytest

from bonsai_widget.art.sprites import sprite_sheet
from bonsai_widget.engine.cards import Card, Family
from bonsai_widget.engine.goals import Goal
from bonsai_widget.engine.tiles import KINDS

MARKUP = "".join(sprite_sheet().values())
SHEET = ElementTree.fromstring(f"<defs>{MARKUP}</defs>")
SPRITES = {sprite.get("id"): sprite for sprite in SHEET}
ICONS = [*KINDS, "any", "prune", "goal", "logo", *(f"family-{family}" for family in Family)]
CARDS = [*(f"card-{card}" for card in Card), "card-back", "seishi"]
GOALS = [f"goal-{goal}" for goal in Goal]


def uses(name):
    return [use.get("href").removeprefix("#bz-") for use in SPRITES[f"bz-{name}"].iter("use")]


def figures(name):
    return "".join(chr(int(use[6:])) for use in uses(name) if use.startswith("figure"))


@pytest.mark.parametrize(
    ("names", "box"), [(ICONS, "0 0 40 40"), (CARDS, "0 0 100 140"), (GOALS, "0 0 80 56")]
)
def test_every_piece_has_a_symbol_of_its_own(names, box):
    symbols = [SPRITES[f"bz-{name}"] for name in names]
    assert {(symbol.tag, symbol.get("viewBox")) for symbol in symbols} == {("symbol", box)}
    assert len({b"".join(map(ElementTree.tostring, symbol)) for symbol in symbols}) == len(names)


def test_ids_can_be_rewritten_by_their_prefix():
    ids = re.findall(r' id="([^"]*)"', MARKUP)
    assert ids == list(SPRITES)
    assert all(name.startswith("bz-") for name in ids)
    assert set(re.findall(r'href="([^"]*)"', MARKUP)) <= {f"#{name}" for name in ids}


def test_the_sheet_is_small_wordless_and_quick_to_paint():
    assert len(MARKUP.encode()) < 55_000
    assert {node.tag for node in SHEET.iter()} <= {
        *("defs", "symbol", "g", "use", "path", "rect", "circle", "ellipse")
    }


@pytest.mark.parametrize(
    ("name", "signs", "numbers"),
    [
        ("card-tool", ["palm"], "+2"),
        ("card-growth-fruit", ["fruit", "place"], "+"),
        ("card-master-any", ["any", "palm"], ""),
        ("card-master-leaf-flower-flower", ["leaf", "flower", "flower", "palm"], ""),
        ("card-helper-leaf", ["leaf", "any", "place", "place"], ""),
        ("card-parchment-wood", ["points", "wood"], "1×"),
        ("card-parchment-helper", ["points", "family-helper"], "2×"),
        ("seishi", ["palm", "wood", "leaf", "any", "place", "place", "place"], "5"),
    ],
)
def test_a_card_shows_its_effect(name, signs, numbers):
    assert [use for use in uses(name) if not use.startswith(("figure", "blank"))] == signs
    assert figures(name) == numbers


@pytest.mark.parametrize("goal", Goal)
def test_a_goal_shows_its_points_and_how_many_tiles_it_asks_for(goal):
    name = f"goal-{goal}"
    if goal.colour == "blue":
        assert (figures(name), uses(name).count("hex")) == (str(goal.points), goal.need)
    else:
        assert figures(name) == f"{goal.points}{goal.need}"
