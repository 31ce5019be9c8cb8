import json
import random

import pytest

from bonsai_widget.art.geometry import centre
from bonsai_widget.art.palette import GLAZES
from bonsai_widget.art.scene import tree_scene
from bonsai_widget.art.sprites import sprite_sheet
from bonsai_widget.art.trunk import grow
from bonsai_widget.engine.grid import BUD, POT, neighbours
from bonsai_widget.engine.tiles import FLOWER, FRUIT, KINDS, LEAF, WOOD
from bonsai_widget.engine.tree import Tree


def grown(seed):
    """A legal tree of up to 45 tiles, mixed as at the end of a good game."""
    pick, tree = random.Random(seed).choice, Tree()
    for kind in [WOOD] * 12 + [LEAF] * 17 + [FRUIT] * 7 + [FLOWER] * 8:
        if cells := tree.cells_for(kind):
            tree = tree.place(kind, pick(cells))
    return tree


def scattered(seed):
    """Tiles dropped anywhere, as a sandbox allows."""
    pick = random.Random(seed).choice
    cells = [(q, r) for q in range(-5, 6) for r in range(-4, 5) if (q, r) not in {*POT, BUD}]
    return Tree.of({pick(cells): pick(KINDS) for _ in range(50)})


def cells_of(tree, kind):
    return {cell for cell, tile in tree.tiles().items() if tile is kind}


@pytest.mark.parametrize("make", [grown, scattered])
def test_every_tile_is_drawn_inside_the_box_from_sprites_that_exist(make):
    sheet = "".join(sprite_sheet().values())
    for tree in map(make, range(40)):
        scene = json.loads(json.dumps(tree_scene(tree), allow_nan=False))
        parts, (x, y, width, height) = scene["parts"], scene["box"]
        assert len({part["key"] for part in parts}) == len(parts)
        assert {tuple(part["cell"]) for part in parts if part["cell"]} == set(tree.tiles())
        for q, r in tree.tiles():
            assert x + 20 <= 20 * (2 * q + r) <= x + width - 20
            assert y + 23 <= -34.64 * r <= y + height - 23
        used = {shape["href"] for part in parts for tag, shape in part["shapes"] if tag == "use"}
        assert all(f'id="{href[1:]}"' in sheet for href in used)


def test_a_full_tree_is_small():
    sizes = [len(json.dumps(tree_scene(grown(seed)), separators=(",", ":"))) for seed in range(40)]
    assert max(sizes) < 10_000


def test_wood_joins_into_one_trunk_that_tapers():
    for tree in map(grown, range(40)):
        trunk = grow(cells_of(tree, WOOD), cells_of(tree, LEAF))
        for cell, boughs in trunk.items():
            main = boughs[0]
            assert abs(main.at(0.45) - centre(cell)) < 17
            assert all(bough.end_width <= bough.start_width for bough in boughs)
            before = [bough for near in neighbours(cell) for bough in trunk.get(near, [])]
            joints = [(bough.end, bough.end_width) for bough in before]
            assert cell == BUD or (main.start, main.start_width) in joints


def test_a_new_leaf_changes_only_what_is_near_it():
    for tree in map(grown, range(20)):
        before = tree_scene(tree)["parts"]
        for cell in tree.cells_for(LEAF):
            after = tree_scene(tree.place(LEAF, cell))["parts"]
            changed = [part["cell"] for part in after if part not in before]
            assert cell in changed
            assert all(abs(centre(other) - centre(cell)) < 81 for other in changed)


def test_each_seat_has_its_glaze():
    pots = [tree_scene(Tree(), glaze)["parts"][0]["shapes"][0][1]["fill"] for glaze in range(4)]
    assert pots == list(GLAZES)
    with pytest.raises(ValueError, match="from 0 to 3, not 4"):
        tree_scene(Tree(), 4)
