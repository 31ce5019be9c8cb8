"""Editing one tree: any tile on any cell, with what the rules would say of each."""

import random

import pytest

from bonsai_widget import IllegalMove, Kind, Tree
from bonsai_widget.engine.positions.faults import tile_faults
from bonsai_widget.session.editor.tiles import legal_cells, read_free_tree, with_tile


def reasons(tree):
    return {cell: reason.key for cell, reason in tile_faults(tree).items()}


def test_tiles_are_put_replaced_and_removed():
    tree = with_tile(Tree.parse("wood 0,1"), Kind.LEAF, (0, 2))
    assert (tree.score().total, reasons(tree)) == (3, {})
    tree = with_tile(tree, Kind.FRUIT, (0, 2))
    assert (tree.score().total, reasons(tree)) == (7, {(0, 2): "refusal.fruit"})
    assert with_tile(tree, None, (0, 2)) == Tree.parse("wood 0,1")


def test_goals_follow_the_tiles_even_far_out():
    tree = with_tile(Tree(), Kind.LEAF, (24, 0))
    assert tree.meets("blue-small")
    assert reasons(tree) == {(24, 0): "refusal.leaf"}


def test_a_branch_that_is_cut_off_is_at_fault():
    tree = read_free_tree("wood 0,2; wood 0,3; leaf 0,4; leaf -1,4; fruit -1,5; flower 1,4")
    tiles = tree.tiles()
    del tiles[0, 0]
    assert reasons(tree) == {cell: f"cut-off.{kind}" for cell, kind in tiles.items()}


def test_a_cell_is_lit_exactly_when_its_tile_would_be_legal():
    rng, cells = random.Random(2), [(q, r) for q in range(-3, 3) for r in range(1, 5)]
    for _ in range(40):
        tree = Tree.parse("wood 0,1; leaf -1,2; leaf 0,2")
        for _ in range(rng.randint(1, 6)):
            tree = with_tile(tree, rng.choice(list(Kind)), rng.choice(cells))
        for kind in Kind:
            lit = legal_cells(tree, kind)
            for cell in {*cells, *lit} - tree.tiles().keys():
                is_legal = cell not in tile_faults(with_tile(tree, kind, cell))
                assert (cell in lit) == is_legal, (tree, kind, cell)


def test_no_cell_is_lit_out_of_reach():
    lit = legal_cells(Tree.parse("; ".join(f"wood 0,{r}" for r in range(1, 25))), Kind.LEAF)
    assert (-1, 24) in lit
    assert (0, 25) not in lit


def test_both_of_two_touching_fruit_are_at_fault():
    tree = Tree.parse("wood 0,1; wood 1,1; leaf -1,2; leaf 0,2; leaf 1,2; fruit -1,3")
    tree = with_tile(tree, Kind.FRUIT, (0, 3))
    assert reasons(tree) == dict.fromkeys([(-1, 3), (0, 3)], "refusal.fruit-by-fruit")


def test_there_are_faults_exactly_when_the_engine_refuses_the_tree():
    rng, outcomes = random.Random(1), set()
    for _ in range(1500):
        tree = Tree.parse("wood 0,1; leaf -1,2; leaf 0,2")
        for _ in range(rng.randint(1, 4)):
            tree = with_tile(tree, rng.choice(list(Kind)), (rng.randint(-2, 1), rng.randint(1, 3)))
        try:
            legal = Tree.parse(str(tree)) == tree
        except IllegalMove:
            legal = False
        assert legal == (not tile_faults(tree)), tree
        outcomes.add(legal)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("kind", "cell", "cause"),
    [
        (Kind.LEAF, (1, 0), "pot"),
        (Kind.LEAF, (0, 0), "bud"),
        (Kind.LEAF, (10**9, 0), "too far"),
        (None, (0, 0), "bud"),
        (None, (3, 3), "no tile"),
    ],
)
def test_a_cell_that_cannot_be_changed_says_why(kind, cell, cause):
    with pytest.raises(IllegalMove, match=cause):
        with_tile(Tree.parse("wood 0,1"), kind, cell)


def test_a_full_pot_takes_no_more():
    tree = Tree.of({(q, r): Kind.WOOD for q in range(-24, 1) for r in range(1, 21)})
    with pytest.raises(IllegalMove, match="at most 500"):
        with_tile(tree, Kind.WOOD, (1, 1))
    assert legal_cells(tree, Kind.WOOD) == []
    assert with_tile(tree, Kind.LEAF, (0, 20)).count("leaf") == 1
