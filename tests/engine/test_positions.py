"""Games that start in a position: its text, its keywords, and what is refused."""

import json
import random
import textwrap

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Bot, Game, Tree
from bonsai_widget.bots import hint
from bonsai_widget.engine.position import Phase
from bonsai_widget.engine.positions.faults import MOST_TILES, faults
from bonsai_widget.engine.positions.keywords import arrange, keywords
from bonsai_widget.engine.positions.text import LONGEST
from bonsai_widget.locales import catalogue
from tests.engine.staging import pole
from tests.positions import first
from tests.random_games import MODES, line_up, playing, random_game, random_scenario

#: A text that a release has written. It must be read for ever.
VERSION_1 = (
    "bonsai-position 1 | round 6 | phase place | slot 3 | symbols any"
    " | market tool growth-leaf empty master-any | goals green-large pink-small blue-large"
    " | player 1 | tree wood 0,1; leaf -1,2; leaf 0,2; fruit -1,3 | hand wood"
    " | cards parchment-fruit tool | claimed green-small"
    " | player 2 to-move | tree wood -1,1; leaf -2,2 | hand flower fruit | cards helper-leaf"
    " | renounced pink-small | cards-left helper-wood master-leaf-leaf tool | end"
)


def assert_same_table(game, other):
    """Equal but for the order of the deck."""
    assert game.sample(1).position == other.sample(1).position
    assert game.position_text() == other.position_text()


def test_every_position_of_every_mode_comes_back_from_its_text():
    games = [(Game(seed=seed, **MODES[mode]), policy) for mode, seed, policy in line_up(64)]
    games += [(Game(scenario=random_scenario(seed), seed=seed), "grower") for seed in range(16)]
    phases, odd_claims = set(), 0
    for number, (game, policy) in enumerate(games):
        list(playing(game, number, policy))
        for ply in range(game.ply, -1, -1):
            game.seek(ply)
            if game.phase not in ("action", "place") or (ply + number) % 6 == 0:
                assert_same_table(Game.from_position(game.position_text(), seed=1), game)
                phases.add(game.phase)
                odd_claims += any(not game.tree().meets(goal) for goal in game.claimed(0, 0))
    assert phases == set(Phase)
    assert odd_claims


def test_version_1_is_read_and_written():
    game = Game.from_position(VERSION_1)
    assert (game.round, game.to_move, game.phase, game.slot_taken) == (6, 1, "place", 3)
    assert (game.score(0).total, game.hand_limit(0), game.renounced(1)) == (21, 7, ["pink-small"])
    assert {move.kind for move in game.legal_moves()} == {"flower", None}
    assert game.position_text() == VERSION_1


def test_the_seed_shuffles_the_cards_that_are_left_and_the_text_hides_their_order():
    text = random_game(moves=20).position_text()
    one, again, other = (Game.from_position(text, seed) for seed in (1, 1, 2))
    assert one.position == again.position != other.position
    assert one.position_text() == other.position_text() == text
    assert one.unseen_cards == other.unseen_cards


PASTED = {
    "spaces": lambda text: f"\ufeff  {text.replace(' ', '  ')}\r\n",
    "no-break-spaces": lambda text: text.replace(" ", "\xa0"),
    "capitals": str.upper,
    "quotes": lambda text: f"\u201c{text}\u201d.",
    "python": repr,
    "code-block": lambda text: f"```text\n{text}\n```",
    "in-a-letter": lambda text: f"Hi Jo, try this: {text} Good luck | Mei",
    "dashes": lambda text: text.replace("-", "\u2013"),
    "full-width": lambda text: "".join(c if c == " " else chr(ord(c) + 0xFEE0) for c in text),
    "a-field-a-line": lambda text: text.replace(" | ", " |\n"),
    "wrapped-and-quoted": lambda text: textwrap.indent(textwrap.fill(text, 31), "> "),
    "wrapped-anywhere": lambda text: "\r\n".join(text[n : n + 37] for n in range(0, len(text), 37)),
}


@pytest.mark.parametrize("way", PASTED)
def test_a_pasted_text_is_read_the_same(way):
    for text in (VERSION_1, random_game("emperor", 1, "reacher", 70).position_text()):
        assert Game.from_position(PASTED[way](text)).position_text() == text


def test_a_text_cut_anywhere_is_refused():
    for size in range(len(VERSION_1)):
        with pytest.raises(ValueError, match=r"cut short|is not a position"):
            Game.from_position(VERSION_1[:size])


def test_the_words_of_step_write_a_position():
    game = Game.from_position(
        tree="fruit -1,3; leaf 0,2; wood 0,0; leaf -1,2; wood 0,1",
        hand={"leaf": 2},
        cards="tool growth-fruit",
        claimed="green-small",
        market="tool growth-leaf master-any helper-leaf",
        goals="green-small, pink-small",
        cards_left=3,
        rival="leaf 0,1",
    )
    assert (game.score(0).total, game.score(1).total, game.goals) == (19, 3, ["pink-small"])
    assert (game.hand()["leaf"], game.hand_limit(), game.symbols()["fruit"]) == (2, 7, 1)
    assert (game.market[3], game.cards_left) == ("helper-leaf", 3)


def test_what_is_left_out_is_dealt_from_the_other_cards():
    game = Game.from_position(cards="tool tool tool", scenario="winter", seed=4)
    assert (game.cards_left, len(game.goals)) == (25, 3)
    assert "tool" not in [*game.market, *game.unseen_cards]
    assert None not in game.market


def test_a_finished_table_is_scored_with_summers_removal():
    tree = "wood 0,1; leaf -1,2; leaf 0,2; fruit -1,3"
    assert Game.from_position(tree=tree, scenario="summer", phase="over").score().total == 6
    game = Game.from_position(tree=tree, rival={"cards": "parchment-wood"}, phase="over")
    assert (game.is_over, game.winner, game.score(1).total) == (True, 0, 1)


HELPING = {"phase": "place", "slot": 1, "cards": "helper-wood"}
ENDING = {"cards_left": 0}
IMPOSSIBLE = [
    ("card-too-many", {"cards": "tool tool", "rival": {"cards": "tool tool"}}, "tool.* 4, .* 3"),
    ("card-too-many", {"cards": "parchment-wood parchment-wood", "practice": True}, "has 1"),
    ("card-too-many", {"cards": "master-wood-leaf-fruit"}, "has 0"),
    ("at-tile", {"tree": "leaf 3,3"}, "3,3 .* must touch wood"),
    ("at-tile", {"tree": "wood 3,3; wood 3,4"}, "bud"),
    ("at-tile", {"tree": f"{pole(4, 3, 1)}; fruit -2,3"}, "another fruit"),
    ("of-player", {"rival": "flower 0,1"}, "Player 2: .*touch a leaf"),
    ("in-second-pot", {"scenario": "emperor", "second_tree": "leaf 3,3"}, "Second pot"),
    ("too-many-tiles", {"tree": pole(101, 100)}, str(MOST_TILES)),
    ("claimed-twice", {"areas": [{"claimed": "pink-small"}] * 2}, "small pink"),
    ("claimed-twice", {"claimed": "pink-small pink-small"}, "small pink"),
    ("colour-twice", {"claimed": "pink-small pink-large"}, "two pink"),
    ("claimed-and-renounced", {"claimed": "pink-small", "renounced": "pink-small"}, "both"),
    ("scenario-goals", {"scenario": "winter", "claimed": "pink-small"}, "brown-large"),
    ("colours", {"players": 2, "goals": "pink-small blue-small green-small brown-small"}, "not 4"),
    ("medium-goals", {"players": 2, "goals": "pink-medium"}, "three or four"),
    ("hand", {"hand": {"wood": 6}}, "at most 5"),
    ("discards", {"players": 2, "discards": "tool"}, "solo"),
    ("ends-early", {"turns_left": 1}, "still left"),
    ("ends-early", {"phase": "over", "cards_left": 1}, "still left"),
    ("phase-action", {"slot": 1}, "leave slot out"),
    ("phase-over", {"slot": 1, "phase": "over"}, "leave slot out"),
    ("phase-slot-tile", {"phase": "slot-tile"}, "slot 2"),
    ("phase-master-tile", HELPING | {"phase": "master-tile"}, "master-any"),
    ("phase-place", HELPING | {"cards": "tool"}, "helper"),
    ("phase-discard", {"phase": "discard"}, "within its limit"),
    ("symbols", HELPING | {"symbols": "leaf"}, "symbols"),
    ("symbols", {"symbols": "leaf"}, "symbols"),
    ("owes-flower", {"phase": "place", "owes_flower": True}, "scenario"),
    ("market-empty", ENDING | {"scenario": "spring", "market": [None] * 4}, "never runs out"),
    ("slot-not-empty", HELPING | {"market": "tool tool tool master-any"}, "Slot 1"),
    ("market-gap", {"market": "- tool tool tool"}, "once the deck is empty"),
    ("market-gap", ENDING | {"market": "tool empty tool tool"}, "on the left"),
    ("no-move", {"phase": "goals", "goals": "pink-small"}, "no move"),
    ("no-move", {"phase": "place", "scenario": "spring"}, "no move"),
    ("one-pot", {"second_tree": "wood 0,1"}, "one pot"),
    ("market", {"market": "tool"}, "4 cards"),
    ("deck-differs", {"cards_left": "tool", "deck": "master-any"}, "exactly"),
    ("areas-and", {"text": VERSION_1, "hand": "leaf"}, "'hand'"),
    ("players", {"text": VERSION_1, "players": 3}, "for 2 players"),
    ("not-one", {"text": "wood 0,1"}, "begins with"),
    ("not-one", {"text": 7}, "begins with"),
    ("too-long", {"text": VERSION_1.ljust(LONGEST + 1)}, str(LONGEST)),
    ("cut", {"text": VERSION_1[:-6]}, "cut short"),
    ("newer", {"text": VERSION_1.replace("position 1", "position 2")}, "upgrade"),
    ("field-twice", {"text": VERSION_1.replace("slot 3", "round 3")}, '"round" twice'),
    ("player-order", {"text": VERSION_1.replace("player 2", "player 3")}, "player 2"),
    ("no-player", {"text": VERSION_1.replace("player 1 | ", "")}, "'tree'"),
]


@pytest.mark.parametrize(("cause", "given", "words"), IMPOSSIBLE, ids=[c[0] for c in IMPOSSIBLE])
def test_an_impossible_position_is_refused_with_the_cause(cause, given, words):
    with pytest.raises(ValueError, match=words) as caught:
        Game.from_position(**given)
    assert caught.value.reason.key == f"position.{cause}"
    assert caught.value.reason.say("zh") != str(caught.value)


def test_no_cause_is_left_out():
    causes = {key[9:] for key in catalogue("en", "rules") if key.startswith("position.")}
    assert causes == {cause for cause, _, _ in IMPOSSIBLE} | {"out-of-reach", "players.one"}


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"tree": "wood 0,1; leaf 0,1"}, "Tile 2.*already holds"),
        ({"tree": "wood 1,0"}, "on the pot"),
        ({"tree": "wood 0,999999"}, "at most 120 cells"),
        ({"claimed": "brown-small"}, "does not meet the small brown"),
        ({"renounced": "pink-small"}, "not on the table"),
        ({"level": "seito"}, "three goal colours"),
        ({"level": "seito", "rival": ""}, "is solo"),
        ({"cards_left": 29}, "from 0 to 28"),
        ({"cards_left": 0, "turns_left": 2}, "turns_left .* from 1 to 1"),
        ({"markt": "tool"}, "Unknown keyword 'markt'.*market"),
    ],
)
def test_other_mistakes_are_named(given, words):
    with pytest.raises(ValueError, match=words):
        Game.from_position(**given)


def test_an_exercise_may_bend_what_a_game_could_not_reach():
    given = {"claimed": "brown-medium", "hand": {"leaf": 9}, "cards": ["tool"] * 4, "rival": ""}
    game = Game.from_position(**given, placing=True)
    assert game.symbols_left["any"] == 9
    assert_same_table(Game.from_position(game.position_text()), game)


def test_an_unchecked_table_is_scored_and_lists_all_its_faults():
    setup = arrange(areas=[{"tree": "leaf 3,3; fruit 0,1"}, {"claimed": "pink-small pink-large"}])
    game = Game.from_setup(setup)
    assert (game.score(0).total, game.score(1).total) == (10, 24)
    assert [fault[1:] for fault in faults(setup)] == [
        (0, 0, (3, 3)),
        (0, 0, (0, 1)),
        (1, None, None),
    ]
    plain = json.loads(json.dumps(keywords(setup, game.position)))
    assert_same_table(Game.from_setup(arrange(**plain)), game)


def test_a_trees_tiles_may_come_in_any_order():
    tree = random_game("solo-tokonoma", 3, "grower").tree()
    tiles = str(tree).split(";")
    random.Random(0).shuffle(tiles)
    assert Game.from_position(tree=";".join(tiles)).tree() == tree != Tree()


@pytest.mark.parametrize("mode", MODES)
def test_an_ordinary_start_is_a_position_like_any_other(mode):
    game = Game.from_position(Game(seed=1, **MODES[mode]).position_text(), seed=2)
    assert json.loads(game.to_json())["version"] == 2
    assert Game.from_json(game.to_json()).position == game.position


@pytest.mark.parametrize("mode", ["3-players", "emperor"])
def test_a_game_from_mid_turn_is_played_saved_hinted_reviewed_and_charted(mode):
    start = first(lambda game: game.cards_left < 7 and game.phase == "place", mode)
    game = Game.from_position(start.position_text(), seed=3)
    assert hint(game).move in game.legal_moves()
    while not game.is_over:
        game.play(Bot("normal", 1).choose(game))
    loaded = Game.from_json(game.to_json())
    assert (loaded.setup, loaded.moves, loaded.position) == (game.setup, game.moves, game.position)
    assert bonsai.review(loaded, start.to_move, progress=False).turns[0].ply == 0
    line = bonsai.charts.timeline(loaded, start.to_move).data
    assert any(trace.y[-1] == game.score(start.to_move).total for trace in line)
