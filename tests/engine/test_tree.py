"""The grid, where tiles go, what they score, and the goals that a tree meets."""

import copy
import pickle

import pytest

from bonsai_widget import Goal, IllegalMove, Tree
from bonsai_widget.engine.grid import POT, neighbours
from tests.engine.staging import LEFT, LEFT_DOWN, RIGHT, RIGHT_DOWN, WALLED, pole


def cells(text, kind):
    return set(Tree.parse(text).cells_for(kind))


def test_a_tree_starts_as_a_bud_that_counts_as_wood():
    assert Tree().tiles() == {(0, 0): "wood"}
    assert Tree.parse("") == Tree()
    assert cells("", "wood") == cells("", "leaf") == {(0, 1), (-1, 1)}
    assert cells("", "flower") == cells("", "fruit") == set()


def test_neighbours_go_round_in_order():
    assert neighbours((0, 0)) == [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]


def test_the_pot_has_three_rows():
    rows = {r: sorted(q for q, row in POT if row == r) for _, r in POT}
    assert rows == {0: [-2, -1, 1, 2, 3], -1: [-1, 0, 1, 2, 3], -2: [0, 1, 2, 3]}


def test_wood_and_leaves_go_on_wood_and_not_on_leaves():
    assert cells("leaf 0,1", "wood") == cells("leaf 0,1", "leaf") == {(-1, 1)}


def test_a_flower_goes_on_a_leaf_and_not_on_a_flower():
    assert cells("leaf 0,1; flower 1,1", "flower") == {(0, 2), (-1, 2), (-1, 1)}


def test_a_fruit_goes_between_two_leaves_that_touch():
    assert cells(WALLED, "fruit") == {(-1, 2)}


def test_two_leaves_apart_bear_no_fruit():
    assert cells("wood 0,1; leaf 1,1; leaf -1,2", "fruit") == set()


def test_a_fruit_keeps_away_from_fruit():
    assert cells(pole(4, leaves=4), "fruit") >= {(-2, 2), (-2, 3), (-2, 4)}
    assert cells(pole(4, leaves=4, fruit=1), "fruit") == {(-2, 4)}


def test_branches_hang_beside_the_pot_and_pass_under_it():
    tree = Tree.parse(f"{LEFT_DOWN}; wood 0,-3; wood 1,-3; wood 2,-3")
    assert (3, -3) in tree.cells_for("wood")
    assert not POT & set(tree.cells_for("wood"))


@pytest.mark.parametrize(("dq", "dr"), neighbours((0, 0)))
def test_the_grid_has_no_edge(dq, dr):
    start, (q, r) = (RIGHT_DOWN, (4, -2)) if dr < 0 else (pole(4), (0, 3))
    tree = Tree.parse(start)
    for _ in range(70):
        q, r = q + dq, r + dr
        tree = tree.place("wood", (q, r))
        around = {cell for tile in tree.tiles() for cell in neighbours(tile)}
        assert set(tree.cells_for("wood")) == around - POT - set(tree.tiles())
    assert tree == Tree.parse(str(tree)) == pickle.loads(pickle.dumps(tree))


def test_tile_points():
    score = Tree.parse(f"{WALLED}; fruit -1,2; flower 0,2").score()
    assert (score.leaf, score.flower, score.fruit, score.total) == (6, 4, 7, 17)
    assert Tree.parse(pole(9)).score().total == 0


def test_flowers_shade_each_other():
    assert Tree.parse("leaf 0,1; flower 0,2").score().flower == 5
    assert Tree.parse("leaf 0,1; flower 0,2; flower -1,2").score().flower == 8


def test_ruling_a_flowers_side_that_faces_the_pot_is_free():
    assert Tree.parse("leaf 0,1; flower 1,1").score().flower == 5


def pink_on_the_left(flowers):
    arm = "; ".join(f"wood {-q},1; leaf {-q},2" for q in range(1, 8))
    return "; ".join([arm, *(f"flower {-4 - n},3" for n in range(flowers))])


COUNTED = {
    "brown": (pole, (8, 10, 12), (5, 10, 15)),
    "green": (lambda n: pole(n, leaves=n), (5, 7, 9), (6, 9, 12)),
    "orange": (lambda n: pole(10, leaves=10, fruit=n), (3, 4, 5), (9, 11, 13)),
    "pink": (pink_on_the_left, (3, 4, 5), (8, 12, 16)),
}


@pytest.mark.parametrize("colour", COUNTED)
def test_each_counted_goal_is_met_at_its_count_and_not_one_short(colour):
    grow, needs, points = COUNTED[colour]
    for size, need, worth in zip(("small", "medium", "large"), needs, points, strict=True):
        goal = Goal(f"{colour}-{size}")
        short, enough = Tree.parse(grow(need - 1)), Tree.parse(grow(need))
        assert (short.meets(goal), enough.meets(goal), goal.points) == (False, True, worth)
        assert short.progress(goal) == need - 1


def test_green_counts_one_group():
    two_rows = pole(5, leaves=4) + "; leaf 1,1; leaf 1,2; leaf 1,3"
    assert Tree.parse(two_rows).progress("green-small") == 4


def test_pink_counts_one_side_and_only_what_protrudes():
    tree = Tree.parse(f"{pink_on_the_left(2)}; flower -3,3; {RIGHT}; leaf 3,2; flower 4,2")
    assert (tree.count("flower"), tree.progress("pink-small")) == (4, 2)
    assert not tree.meets("pink-small")


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("wood 0,1; wood 1,1; wood 2,1", ""),  # x = 5
        ("wood 0,1; wood 1,1; wood 2,1; leaf 2,2", "small"),  # x = 6
        (LEFT_DOWN, ""),
        (f"{RIGHT}; wood -1,1; wood -2,1", "small"),  # x = -3
        (f"{RIGHT}; wood -1,1; wood -2,1; leaf -3,2", "small medium"),  # x = -4
        (f"{LEFT}; {RIGHT}; wood 4,0; wood 4,-1", "small medium"),  # row -1 is not below
        (RIGHT_DOWN, "small"),
        (f"{LEFT_DOWN}; {RIGHT_DOWN}", "small medium large"),
    ],
)
def test_blue_goals(text, sizes):
    tree = Tree.parse(text)
    assert [s for s in ("small", "medium", "large") if tree.meets(f"blue-{s}")] == sizes.split()


def test_blue_points():
    assert [goal.points for goal in Goal if goal.colour == "blue"] == [7, 10, 14]


def test_a_tree_is_a_value():
    tree = Tree.parse(WALLED)
    same = Tree.parse("leaf -1,1; leaf 0,1")
    assert tree.place("fruit", (-1, 2)) != tree
    assert {tree, same, copy.deepcopy(tree)} == {tree}
    assert eval(repr(tree)) == tree


@pytest.mark.parametrize(
    "text",
    [
        " WOOD 0, 1 ;; Leaf (-1,2);",
        "wood 0,1\r\nleaf −1,2\r\n",
        "ｗｏｏｄ　０，１；ｌｅａｆ（－１，２）",
    ],
)
def test_tree_text_as_people_type_it(text):
    assert Tree.parse(text).tiles() == {(0, 0): "wood", (0, 1): "wood", (-1, 2): "leaf"}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("leaf -1,2; wood 0,1", "Tile 1, 'leaf -1,2': A leaf must touch wood"),
        ("wood 0,1; wood 0,1", "Tile 2.*already holds"),
        ("wood 0,0", "already holds"),
        ("bark 0,1", "wood, leaf, flower, fruit"),
        ("wood 0,1 leaf 0,2", "not a tile kind and a cell"),
        ("wood 999999999,0", "must touch wood"),
        (pole(502), "at most 500 tiles"),
        (None, "not a tile kind and a cell"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_tree_text_names_the_tile_and_the_cause(text, said):
    with pytest.raises(IllegalMove, match=said):
        Tree.parse(text)


@pytest.mark.parametrize("cell", [(0.5, 1), "01", (0, 1, 2), None])
def test_a_cell_is_two_whole_numbers(cell):
    with pytest.raises(IllegalMove, match="two whole numbers"):
        Tree().place("wood", cell)
