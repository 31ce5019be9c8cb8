import random

import pytest

from bonsai_widget import IllegalMove, Kind, Tree
from bonsai_widget.lessons import Sandbox


def reasons(sandbox):
    return {cell: reason.key for cell, reason in sandbox.faults().items()}


def test_tiles_are_put_replaced_and_removed():
    sandbox = Sandbox("wood 0,1")
    sandbox.put("leaf", (0, 2))
    assert (sandbox.tree.score().total, sandbox.faults()) == (3, {})
    sandbox.put("fruit", [0, 2])
    assert (sandbox.tree.score().total, reasons(sandbox)) == (7, {(0, 2): "refusal.fruit"})
    sandbox.remove((0, 2))
    assert sandbox.tree == Tree.parse("wood 0,1")
    sandbox.clear()
    assert sandbox.tree == Tree()


def test_goals_follow_the_tiles_even_far_out():
    sandbox = Sandbox()
    sandbox.put("leaf", (24, 0))
    assert sandbox.tree.meets("blue-small")
    assert reasons(sandbox) == {(24, 0): "refusal.leaf"}


def test_a_branch_that_is_cut_off_is_at_fault():
    sandbox = Sandbox("wood 0,1; wood 0,2; wood 0,3; leaf 0,4; leaf -1,4; fruit -1,5; flower 1,4")
    sandbox.remove((0, 1))
    tiles = sandbox.tree.tiles()
    del tiles[0, 0]
    assert reasons(sandbox) == {cell: f"cut-off.{kind}" for cell, kind in tiles.items()}


def test_a_cell_is_lit_exactly_when_its_tile_would_be_legal():
    rng, cells = random.Random(2), [(q, r) for q in range(-3, 3) for r in range(1, 5)]
    for _ in range(40):
        sandbox = Sandbox("wood 0,1; leaf -1,2; leaf 0,2")
        for _ in range(rng.randint(1, 6)):
            sandbox.put(rng.choice(list(Kind)), rng.choice(cells))
        for kind in Kind:
            lit = sandbox.cells_for(kind)
            for cell in {*cells, *lit} - sandbox.tree.tiles().keys():
                trial = Sandbox(sandbox.tree)
                trial.put(kind, cell)
                assert (cell in lit) == (cell not in trial.faults()), (sandbox.tree, kind, cell)


def test_no_cell_is_lit_out_of_reach():
    sandbox = Sandbox("; ".join(f"wood 0,{r}" for r in range(1, 25)))
    assert (-1, 24) in sandbox.cells_for(Kind.LEAF)
    assert (0, 25) not in sandbox.cells_for(Kind.LEAF)


def test_both_of_two_touching_fruit_are_at_fault():
    sandbox = Sandbox("wood 0,1; wood 1,1; leaf -1,2; leaf 0,2; leaf 1,2; fruit -1,3")
    sandbox.put("fruit", (0, 3))
    assert reasons(sandbox) == dict.fromkeys([(-1, 3), (0, 3)], "refusal.fruit-by-fruit")


def test_there_are_faults_exactly_when_the_engine_refuses_the_tree():
    rng, outcomes = random.Random(1), set()
    for _ in range(1500):
        sandbox = Sandbox("wood 0,1; leaf -1,2; leaf 0,2")
        for _ in range(rng.randint(1, 4)):
            sandbox.put(rng.choice(list(Kind)), (rng.randint(-2, 1), rng.randint(1, 3)))
        try:
            legal = Tree.parse(str(sandbox.tree)) == sandbox.tree
        except IllegalMove:
            legal = False
        assert legal == (not sandbox.faults()), sandbox.tree
        outcomes.add(legal)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("kind", "cell", "cause"),
    [
        ("leaf", (1, 0), "pot"),
        ("leaf", (0, 0), "bud"),
        ("leaf", (10**9, 0), "too far"),
        ("leaf", (0.5, 1), "two whole numbers"),
        ("leaf", "01", "two whole numbers"),
        ("moss", (0, 1), "Unknown tile kind"),
        (None, (0, 0), "bud"),
        (None, (3, 3), "no tile"),
    ],
)
def test_a_refusal_changes_nothing(kind, cell, cause):
    sandbox = Sandbox("wood 0,1")
    with pytest.raises(IllegalMove, match=cause):
        sandbox.put(kind, cell) if kind else sandbox.remove(cell)
    assert sandbox.tree == Tree.parse("wood 0,1")


def test_a_full_sandbox_takes_no_more():
    sandbox = Sandbox(Tree.of({(q, r): Kind.WOOD for q in range(-24, 1) for r in range(1, 21)}))
    with pytest.raises(IllegalMove, match="at most 500"):
        sandbox.put("wood", (1, 1))
    assert sandbox.cells_for(Kind.WOOD) == []
    sandbox.put("leaf", (0, 20))
    assert sandbox.tree.count("leaf") == 1
