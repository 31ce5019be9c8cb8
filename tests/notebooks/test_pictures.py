"""What the rules notebook says about its pictures is true of them."""

import re

import pytest

from notebooks._source import pictures


@pytest.fixture
def drawn(monkeypatch):
    """Gives a picture's trees, each with its lit cells."""
    monkeypatch.setattr(pictures, "tree_svg", lambda tree, marks=(), **_: (tree, list(marks)))
    return lambda name: pictures.drawings(name, "en")


def test_the_bud_has_two_free_cells_and_three_wood_make_more(drawn):
    (_, few), (trunk, many) = drawn("wood")
    assert (len(few), trunk.count("wood"), len(many)) == (2, 1 + 3, 8)


def test_the_flower_scores_five(drawn):
    _, (tree, _) = drawn("flowers")
    assert (tree.count("flower"), tree.score().flower) == (1, 5)


def test_a_fruit_in_the_middle_notch_closes_the_other_two(drawn):
    (tree, notches), (_, left) = drawn("fruit")
    _, middle, last = sorted(notches)
    assert tree.place("fruit", middle).cells_for("fruit") == []
    assert left == [last]


def test_the_trees_that_protrude(drawn):
    (first, _), (second, _) = drawn("protruding")
    assert first.progress("pink-small") == 2
    assert second.meets("blue-large")


def test_pruning_one_leaf_opens_a_closed_tree(drawn):
    (before, _), (after, room) = drawn("pruning")
    assert before.cells_for("wood") == []
    assert (before.count("leaf") - after.count("leaf"), len(room)) == (1, 1)


def test_the_market_is_cut_out_of_the_table():
    (svg,) = pictures.drawings("market", "en")
    assert re.match(r'<svg [^>]* width="488" height="166"', svg)
