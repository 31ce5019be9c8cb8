"""Move text, as people type it."""

import copy
import json
import pickle

import pytest

from bonsai_widget import Card, Game, Goal, IllegalMove, Kind, Move

TYPED = {
    "place leaf -1,1": [
        "PLACE Leaf -1,1",
        "  place \t leaf   -1 , 1 \r\n",
        "place leaf (-1, 1)",
        "place leaf(-1,1)",
        "place leaf [-1, +1]",
        "place leaf -1 1",
        "place leaf \u22121,1",
        "place leaf \u20131,1",
        "place\u00a0leaf\u00a0-1,1",
        "\ufeffplace leaf\u200b -1,1",
        "ｐｌａｃｅ　ｌｅａｆ　－１，１",
        "place leaf （-1，1）",
        "place leaf 【-1、1】",
    ],
    "meditate 3": ["Meditate 3", "meditate3", "ＭＥＤＩＴＡＴＥ　３"],
    "claim green-small": ["claim Green Small", "claim green_small", "claim green－small"],
    "renounce blue-large": ["Renounce blue - large"],
    "prune 0,1": ["prune (0, 1)", "prune(-0,01)"],
    "choose wood": ["Choose  WOOD"],
    "discard fruit": ["discard Fruit "],
    "cultivate": [" Cultivate\n"],
    "done": ["ＤＯＮＥ", "Done. ", "done。"],
}


@pytest.mark.parametrize(("typed", "text"), [(t, text) for text in TYPED for t in TYPED[text]])
def test_typed_text_is_read(typed, text):
    move = Move(typed)
    assert (str(move), move) == (text, Move(text))


def test_a_game_plays_typed_text_and_keeps_the_plain_form():
    game = Game(level="seito", seed=1)
    game.play("CULTIVATE ")
    game.play("Place leaf （−1， 1）")
    assert game.moves == ["cultivate", "place leaf -1,1"]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "Moves look like"),
        ("pass", "Moves look like"),
        (3, "Moves look like"),
        (None, "Moves look like"),
        (b"done", "Moves look like"),
        ("meditate", "from 1 to 4"),
        ("meditate 0", "from 1 to 4"),
        ("meditate 5", "from 1 to 4"),
        ("cultivate wood 0,1", "alone"),
        ("done now", "alone"),
        ("choose", "Give a tile kind"),
        ("discard bark", "wood, leaf, flower, fruit"),
        ("claim", "Give a goal"),
        ("renounce green", "green-small"),
        ("place leaf", "a tile kind and a cell"),
        ("place leaf 0,1,2", "a tile kind and a cell"),
        ("place leaf 0.5,1", "a tile kind and a cell"),
        ("place leaf (0,1", "a tile kind and a cell"),
        ("place leaf 01", "a tile kind and a cell"),
        ("prune leaf", "the tile's cell"),
    ],
)
def test_unreadable_text_says_what_a_move_looks_like(typed, words):
    with pytest.raises(IllegalMove, match=words):
        Game(seed=1).play(typed)


def test_a_move_has_the_parts_that_its_text_names():
    def parts(text):
        move = Move(text)
        return move.verb, move.slot, move.kind, move.cell, move.goal

    assert parts("place leaf -1,2") == ("place", None, Kind.LEAF, (-1, 2), None)
    assert parts("meditate 2") == ("meditate", 2, None, None, None)
    assert parts("claim pink-large") == ("claim", None, None, None, Goal.PINK_LARGE)


def test_a_move_is_a_value():
    move = Move("place leaf -1,2")
    for twin in (pickle.loads(pickle.dumps(move)), copy.deepcopy(move), eval(repr(move))):
        assert (twin, twin.cell) == (move, move.cell)
    assert json.dumps({move: move}) == '{"place leaf -1,2": "place leaf -1,2"}'
    with pytest.raises(AttributeError):
        move.cell = (0, 1)
    with pytest.raises(AttributeError):
        del move.cell


def test_names_print_as_their_text():
    names = Kind.LEAF, Card.MASTER_WOOD_LEAF, Goal.BLUE_LARGE
    assert [str(name) for name in names] == ["leaf", "master-wood-leaf", "blue-large"]
