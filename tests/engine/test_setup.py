"""Setting up: the deck, the deal, the goals, the hands, and options that are wrong."""

import itertools
import random
import re
from collections import Counter

import pytest

from bonsai_widget import Card, Game, Kind
from bonsai_widget.locales import catalogue
from tests.engine.staging import hand

COPIES = """
    tool 356  growth-wood 234  growth-leaf 244  growth-flower 233  growth-fruit 223
    master-any 233  master-wood-wood 111  master-wood-leaf 133  master-leaf-leaf 111
    master-leaf-flower 111  master-leaf-fruit 111  master-wood-leaf-flower 011
    master-wood-leaf-fruit 011  master-leaf-flower-flower 001
    helper-wood 333  helper-leaf 222  helper-flower 111  helper-fruit 111
    parchment-wood 111  parchment-leaf 111  parchment-flower 111  parchment-fruit 111
    parchment-growth 111  parchment-helper 111  parchment-master 111
"""
DECK = [str(card) for card in Game(seed=1).setup.deck]


@pytest.mark.parametrize(("players", "size"), [(1, 32), (2, 32), (3, 43), (4, 47)])
@pytest.mark.parametrize("tokonoma", [False, True])
def test_the_deck_for_each_count_of_players(players, size, tokonoma):
    deck = Game(players=players, tokonoma=tokonoma, seed=1).setup.deck
    copies = {name: int(n[max(players - 2, 0)]) for name, n in re.findall(r"(\S+) (\d+)", COPIES)}
    assert (len(deck), Counter(deck)) == (size, Counter(copies))


def test_the_top_four_cards_are_dealt_to_slots_1_to_4():
    game = Game(deck=DECK)
    assert (game.market, game.cards_left, game.to_move, game.moves) == (DECK[:4], 28, 0, [])


def test_hands_grow_in_turn_order():
    game = Game(players=4)
    hands = ["wood", "wood leaf", "wood leaf flower", "wood leaf flower fruit"]
    assert [hand(game, seat) for seat in range(4)] == hands
    assert Game(players=1).hand(0) == {"wood": 1, "leaf": 1, "flower": 0, "fruit": 0}
    assert game.hand(0)[Kind.WOOD] == 1


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_medium_goals_are_laid_out_for_three_players_or_more(players):
    sizes = ("small", "medium", "large") if players > 2 else ("small", "large")
    colours = ("pink", "brown", "blue")
    assert Game(players, goals=colours).goals == [f"{c}-{s}" for c in colours for s in sizes]


def test_any_three_colours_may_be_drawn():
    drawn = {frozenset(goal.colour for goal in Game(seed=seed).goals) for seed in range(100)}
    assert (len(drawn), set(map(len, drawn))) == (10, {3})


@pytest.mark.parametrize(("players", "top"), [(1, 20), (2, 20), (3, 25), (4, 27)])
def test_ruling_tokonoma_puts_the_parchments_and_an_odd_card_in_the_top_half(players, top):
    decks = [Game(players, seed, tokonoma=True).setup.deck for seed in range(60)]
    places = {n for deck in decks for n, card in enumerate(deck) if card.family == "parchment"}
    assert places == set(range(top))


#: A seed deals the same game in every release. Never change these.
DEALS = [
    (
        {"seed": 7},
        "orange pink blue",
        "master-leaf-flower growth-leaf parchment-fruit helper-leaf growth-flower growth-fruit "
        "helper-wood parchment-master growth-flower master-wood-wood parchment-leaf "
        "parchment-wood growth-wood helper-leaf tool master-leaf-leaf growth-leaf helper-flower "
        "helper-wood master-any growth-wood helper-fruit helper-wood growth-fruit tool "
        "parchment-flower parchment-helper parchment-growth master-wood-leaf tool master-any "
        "master-leaf-fruit",
    ),
    (
        {"players": 3, "seed": 0, "tokonoma": True},
        "orange brown green",
        "tool parchment-wood helper-leaf parchment-fruit master-wood-leaf-fruit tool "
        "master-wood-leaf master-any growth-flower helper-wood helper-wood parchment-helper "
        "parchment-flower parchment-growth tool master-leaf-flower tool growth-leaf "
        "parchment-master growth-wood tool parchment-leaf helper-leaf growth-leaf growth-leaf "
        "growth-flower master-leaf-leaf helper-wood master-any master-wood-leaf master-wood-leaf "
        "growth-wood growth-fruit master-wood-wood growth-wood helper-flower "
        "master-wood-leaf-flower helper-fruit growth-fruit growth-leaf master-leaf-fruit "
        "growth-flower master-any",
    ),
    (
        {"players": 4, "seed": 2**70},
        "orange pink brown",
        "master-wood-leaf growth-wood parchment-leaf tool master-leaf-flower-flower helper-leaf "
        "tool helper-fruit helper-wood parchment-flower master-any growth-wood growth-fruit "
        "parchment-growth parchment-wood master-leaf-flower parchment-master tool growth-flower "
        "growth-leaf master-leaf-leaf master-wood-wood growth-leaf master-wood-leaf tool "
        "master-any parchment-helper growth-fruit master-any helper-flower master-wood-leaf-fruit "
        "growth-leaf parchment-fruit helper-wood helper-leaf growth-fruit growth-wood "
        "growth-flower tool growth-flower master-wood-leaf helper-wood growth-wood "
        "master-leaf-fruit tool growth-leaf master-wood-leaf-flower",
    ),
]


@pytest.mark.parametrize(("options", "colours", "deck"), DEALS, ids=["two", "tokonoma", "four"])
def test_pinned_deals(options, colours, deck):
    setup = Game(**options).setup
    assert (" ".join(setup.goals), " ".join(setup.deck)) == (colours, deck)


def test_a_seed_deals_one_deck_whatever_the_goals_or_the_solo_mode():
    ways = [{"goals": []}, {"level": "yusha"}, {"scenario": "winter"}, {"players": ["A", "B"]}]
    assert [list(Game(seed=1, **way).setup.deck) for way in ways] == [DECK] * 4


def test_a_game_without_a_seed_draws_one_and_leaves_the_global_generator_alone():
    state = random.getstate()
    games = [Game() for _ in range(5)]
    assert random.getstate() == state
    assert len({game.seed for game in games}) > 1
    assert Game(seed=games[0].seed).setup == games[0].setup


def test_players_default_to_one_in_solo_and_else_two():
    games = Game(), Game(level="senmon"), Game(scenario="autumn")
    assert [len(game.seats) for game in games] == [2, 1, 1]


def test_names_are_read_loosely():
    assert Game(scenario=" Autumn", seed=1).setup == Game(scenario="autumn", seed=1).setup
    assert Game(deck=[name.upper() for name in DECK]).market == list(map(Card, DECK[:4]))
    assert Game(goals={"Pink", "blue", "green"}).setup.goals == ("pink", "blue", "green")


def test_anything_that_chooses_takes_a_seat():
    class Eager:
        def choose(self, game):
            return game.legal_moves()[0]

    bot = Eager()
    seats = Game(players=[" 梅 ", bot, ""]).seats
    assert [(seat.name, seat.chooser) for seat in seats] == [
        ("梅", None),
        ("Eager", bot),
        (None, None),
    ]


def test_goals_and_a_deck_may_each_be_one_text():
    setup = Game(goals="pink, Blue green", deck=" ".join(DECK)).setup
    assert (setup.goals, setup.deck) == (("pink", "blue", "green"), tuple(DECK))


WRONG = [
    ({"players": 5}, "players", "1 to 4 players"),
    ({"players": 0}, "players", "1 to 4 players"),
    ({"players": 10**5000}, "players", "1 to 4 players"),
    ({"players": 2.5}, "players", "not 2.5"),
    ({"players": True}, "players", "not True"),
    ({"players": "Mei"}, "players", "list of names"),
    ({"players": []}, "players", "1 to 4 players"),
    ({"players": itertools.repeat("Mei")}, "players", "1 to 4 players"),
    ({"players": ["Mei", 3]}, "player", "choose"),
    ({"players": ["M" * 1001]}, "name", "at most 1000"),
    ({"players": ["\ud83c"]}, "name", "whole characters"),
    ({"seed": "7"}, "seed", "whole number"),
    ({"seed": 1.5}, "seed", "whole number"),
    ({"seed": 10**100}, "seed", "100 digits"),
    ({"tokonoma": "no"}, "flag", "True or False"),
    ({"scenario": "monsoon"}, "unknown", "autumn, winter, spring, summer, emperor"),
    ({"level": 3}, "unknown", "seito, gakusei, senmon, sensei, yusha"),
    ({"level": "yusha", "scenario": "autumn"}, "level-and-scenario", "not both"),
    ({"scenario": "autumn", "players": 2}, "solo-only", "for 1 player, not 2"),
    ({"level": "yusha", "players": ["A", "B", "C"]}, "solo-only", "for 1 player, not 3"),
    ({"players": 1, "goals": []}, "solo-goals", "2 to 4 players"),
    ({"goals": ["pink", "blue"]}, "goals", "three different colours"),
    ({"goals": ["pink", "pink", "blue"]}, "goals", "three different colours"),
    ({"goals": "pink"}, "goals", "three different colours"),
    ({"goals": ["pink", "red", "blue"]}, "unknown", "brown, green, orange, pink, blue"),
    ({"scenario": "winter", "goals": []}, "scenario-goals", "brown, green, blue"),
    ({"deck": "tool"}, "deck", "32 cards. This one has 1,"),
    ({"deck": [*DECK, "tool"]}, "deck", "32 cards. This one has 33, with 4 of tool in place of 3"),
    ({"deck": DECK, "players": 3}, "deck", "43 cards"),
    ({"deck": itertools.repeat("tool")}, "list", "deck must be a list"),
    ({"deck": ["joker", *DECK[1:]]}, "unknown", "'joker'.*parchment-master"),
]


@pytest.mark.parametrize(("options", "key", "words"), WRONG, ids=[key for _, key, _ in WRONG])
def test_a_wrong_option_names_what_is_allowed(options, key, words):
    with pytest.raises(ValueError, match=words) as caught:
        Game(**options)
    assert caught.value.reason.key == f"option.{key}"
    assert caught.value.reason.say("zh") != str(caught.value)


def test_no_wrong_option_is_left_out():
    keys = {key[7:] for key in catalogue("en", "rules") if key.startswith("option.")}
    assert keys == {key for _, key, _ in WRONG} | {"range", "deck-copies"}


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda game: game.hand(2), "seat must be a whole number from 0 to 1, not 2"),
        (lambda game: game.score(-1), "from 0 to 1"),
        (lambda game: game.tree("Mei"), "not 'Mei'"),
        (lambda game: game.tree(0, pot=1), "pot must be"),
        (lambda game: game.seek(1), "ply must be"),
        (lambda game: game.tree(0).meets("pink"), "pink-small"),
        (lambda game: game.tree(0).cells_for("bark"), "wood, leaf, flower, fruit"),
    ],
)
def test_a_wrong_argument_names_what_is_allowed(ask, words):
    with pytest.raises(ValueError, match=words):
        ask(Game(seed=1))
