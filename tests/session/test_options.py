"""Each of a game's options reaches every place that a game goes. A new one needs a sample."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Game
from bonsai_widget.engine.options import FLAGS, OPTIONS
from bonsai_widget.files.any_game import read_game
from bonsai_widget.session.editor.opening import of_game
from bonsai_widget.session.match import Match
from bonsai_widget.session.rematch import rematch

SAMPLES = dict.fromkeys(FLAGS, True) | {
    "seed": 7,
    "goals": ("blue", "pink", "brown"),
    "level": "yusha",
    "scenario": "winter",
    "deck": Game(1, seed=8).setup.deck,
}
#: What a new deal and a position leave behind, by design.
SHUFFLE = {"seed", "deck"}


def arguments(option):
    return {"players": 1, "seed": 1, option: SAMPLES[option]}


def opened(link):
    return bonsai.play(link).game


#: Each way for a game to go, and the options that it doesn't carry.
WAYS = {
    "record": (lambda game: Game.from_json(game.to_json()), ()),
    "link": (lambda game: read_game(bonsai.link(game)), ()),
    "link to the deal": (lambda game: opened(bonsai.link(game, "deal")), ()),
    "same deal": (lambda game: rematch(Match(game), same_deal=True).game, ()),
    "new deal": (lambda game: rematch(Match(game), same_deal=False, seed=2).game, SHUFFLE),
    "sample": (Game.sample, SHUFFLE),
    "position": (lambda game: read_game(game.position_text()), SHUFFLE),
    "position's record": (
        lambda game: read_game(read_game(game.position_text()).to_json()),
        SHUFFLE,
    ),
    "editor": (lambda game: read_game(of_game(game).text), SHUFFLE),
}


@pytest.mark.parametrize(
    ("option", "way"), [(one, way) for one in OPTIONS for way in WAYS if one not in WAYS[way][1]]
)
def test_an_option_stays_with_its_game(option, way):
    after = WAYS[way][0](Game(**arguments(option)))
    assert getattr(after.setup, option) == SAMPLES[option]


@pytest.mark.parametrize("option", OPTIONS)
def test_each_function_that_deals_takes_an_option(option):
    assert getattr(Game(1, seed=1).setup, option) != SAMPLES[option]
    games = [Game(**arguments(option)), bonsai.play(**arguments(option)).game]
    if option != "deck":
        games.append(opened(bonsai.link(**arguments(option))))
    assert {getattr(game.setup, option) for game in games} == {SAMPLES[option]}
