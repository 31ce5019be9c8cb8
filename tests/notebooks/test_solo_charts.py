"""What notebook 3 says of its charts is true of the recorded wins."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget.session.walkthroughs import recorded
from notebooks._source.source import SOURCES


@pytest.fixture(scope="module")
def notebook():
    """The notebook's variables, and the bars of its own two charts by their names."""
    (source,) = (source for source in SOURCES if source.name == "3-solo.ipynb")
    names, bars = {}, {}
    for cell in source.cells():
        if cell.kind == "code":
            exec(cell.text, names)
            bars |= {name: heights for name, _, heights in names.get("bars", ())}
    return names | bars


def test_autumn():
    game = recorded("autumn")
    assert sum(goal.points for goal in game.renounced()) == 17
    assert sum(goal.points for goal in game.claimed() if goal.size == "large") == 29
    assert game.rows("turn")[-3]["score"] == 104
    assert game.tree().count("flower") == game.tree().progress("pink-large") == 5
    assert {f"parchment-{kind}" for kind in bonsai.Kind} <= set(game.cards())


def test_winter(notebook):
    possible = [7 - lost for lost in notebook["lost"]]
    assert possible[13] > 4
    assert set(possible[14:]) == {4}
    assert notebook["taken"][-1] == 4


def test_spring(notebook):
    flowers, others = notebook["Cultivate: flower"], notebook["Cultivate: other tiles"]
    assert [n for n in flowers if n] == [1] * 5
    assert {n for n in others if n} == {2, 3}
    helped = sum(notebook["By a helper"])
    assert (helped, helped + sum(flowers) + sum(others)) == (9, 26)
    last = [(row["action"], bool(row["claimed"])) for row in recorded("spring").rows("turn")[-2:]]
    assert last == [("meditate", True)] * 2


def test_emperor():
    game = recorded("emperor")
    first, second = ([game.tree(pot=pot).count(kind) for kind in bonsai.Kind] for pot in (0, 1))
    assert (first, second[1:], game.score().total) == ([10, 1, 4, 0], [7, 0, 4], 141)
