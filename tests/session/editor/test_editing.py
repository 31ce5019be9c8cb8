"""Entering a table: its score, its problems, and undo."""

import random

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Card, Game, Goal, Kind
from bonsai_widget.engine.errors import BadOption
from tests.random_games import LEVELS, MODES, SCENARIOS, random_game
from tests.session.editor.editor_page import Editor
from tests.session.page import BoardPage


def test_a_tile_that_breaks_a_rule_stays_and_scores():
    page = Editor("wood 0,1")
    page.do("edit", kind="fruit", q=0, r=2)
    assert page.table["players"][0]["score"]["total"] == 7
    assert [fault["cell"] for fault in page.view["faults"]] == [[0, 2]]
    page.do("clear")
    page.do("undo")
    page.do("edit", kind=None, q=0, r=1)
    assert str(page.game.tree()) == page.view["treeText"] == "fruit 0,2"


def test_it_opens_as_one_pot_with_every_goal_and_no_problem():
    view = Editor().view
    assert (len(view["trees"]), len(view["table"]["goals"]), view["problems"]) == (1, 15, [])
    assert view["draft"]["blank"]


@pytest.mark.parametrize("mode", ["2-players", "4-players", "no-goals", "senmon", *SCENARIOS])
def test_trees_cards_and_goals_alone_give_a_finished_games_score_pad(mode):
    game, rng, page = random_game(mode, 3, "grower"), random.Random(1), Editor()
    options = MODES[mode]
    page.do("set-players", count=len(game.seats))
    page.do("set-rules", level=options.get("level"), scenario=options.get("scenario"))
    for seat, player in enumerate(game.position.players):
        for pot, tree in enumerate(player.trees):
            page.do("show-pot", seat=seat, pot=pot)
            tiles = [(cell, kind) for cell, kind in tree.tiles().items() if cell != (0, 0)]
            for (q, r), kind in rng.sample(tiles, len(tiles)):
                page.do("edit", kind=str(kind), q=q, r=r)
            for goal in [goal for goal, its_pot in player.claims if its_pot == pot]:
                page.do("toggle-claim", goal=str(goal))
        page.hold(*player.cards)
    if "level" in options:
        page.do("lay-goals", goals=list(map(str, game.setup.goal_tiles)), laid=True)
    table = page.table
    for seat, player in enumerate(table["players"]):
        score = game.score(seat)
        assert player["score"] == {part: getattr(score, part) for part in player["score"]}
    assert (table["winner"], page.problems) == (game.winner, [])


def test_a_solo_result_waits_for_its_three_colours():
    page = Editor()
    page.do("set-rules", level="seito", scenario=None)
    page.do("toggle-claim", goal="green-small")
    assert page.problems == [("goals", None)]
    assert page.view["problems"][0]["affectsScore"]


def test_summers_withering_is_in_the_score_and_the_gains_but_leaves_the_tiles():
    page = Editor("wood 0,1; leaf -1,2; leaf 0,2; fruit -1,3")
    page.do("set-rules", level=None, scenario="summer")
    page.do("set-state", finished=True)
    assert (page.table["players"][0]["score"]["total"], page.view["withering"]) == (6, [[-1, 3]])
    assert Editor(page.text).view["withering"] == [[-1, 3]]
    gains = {tuple(one["cell"]): one["gain"] for one in page.view["cells"]["flower"]}
    assert gains[1, 2] == 0
    page.do("edit", kind="flower", q=0, r=3)
    assert page.table["players"][0]["score"]["total"] == 6 + gains[0, 3] == 17


def test_a_claim_takes_the_tile_from_its_holder_and_replaces_one_of_its_colour():
    page = Editor()
    page.do("set-players", count=2)
    page.do("toggle-claim", goal="green-small")
    page.do("show-pot", seat=1, pot=0)
    page.do("toggle-renounced", goal="green-small")
    for goal in ("green-large", "green-small"):
        page.do("toggle-claim", goal=goal)
    first, second = page.game.position.players
    assert (first.claims, second.claims, second.renounced) == ((), (("green-small", 0),), ())
    page.do("lay-goals", goals=["green-small"], laid=False)
    assert (page.game.position.goals, page.table["players"][1]["claims"]) == (("green-large",), [])


def test_goal_colours_follow_the_number_of_players():
    page = Editor(Game(2, 1, goals=["green", "pink", "blue"]))
    page.do("set-players", count=3)
    assert (len(page.game.position.goals), page.problems) == (9, [])


def test_the_cards_left_are_those_that_lie_nowhere_else_until_they_are_chosen():
    page = Editor()
    page.hold("tool")
    page.do("set-slot", slot=3, card="parchment-leaf")
    assert page.table["deck"] == 30
    page.do("count-card-left", piece="helper-fruit", more=False)
    page.hold("parchment-wood")
    page.do("deal-market")
    position = page.game.position
    assert (len(position.deck), page.problems) == (26, [])
    assert "helper-fruit" in position.market
    page.do("set-deck-size", size=5)
    assert (len(page.game.position.deck), page.problems) == (5, [])
    page.do("set-deck-size", size=None)
    assert page.game.position == position


def test_each_problem_names_its_place_and_only_some_touch_the_score():
    page = Editor()
    page.do("set-players", count=2)
    page.do("set-name", seat=1, name=" Jo ")
    page.do("show-pot", seat=1, pot=0)
    page.do("edit", kind="leaf", q=0, r=4)
    page.hold("parchment-leaf", "parchment-leaf")
    page.do("toggle-claim", goal="brown-small")
    page.do("set-slot", slot=0, card="tool")
    for _ in range(6):
        page.do("count-tile", piece="wood", more=True)
    found = {one["part"]: (one["seat"], one["affectsScore"]) for one in page.view["problems"]}
    assert found == {
        **dict.fromkeys(["tree", "cards", "claims"], (1, True)),
        "hand": (1, False),
        "market": (None, False),
    }
    assert page.refusal("hint").startswith("Jo: A tile breaks a rule")
    assert page.refusal("play-from-here", bots=["", ""]).startswith("Jo: ")


def test_removing_a_player_keeps_the_mover_and_the_player_on_show():
    page = Editor(Game(["A", "B", "C"], 1))
    page.do("set-state", mover=2)
    page.do("show-pot", seat=1, pot=0)
    page.do("remove-player", seat=0)
    assert (page.view["draft"]["names"], page.table["mover"], page.table["seat"]) == (
        ["B", "C"],
        1,
        0,
    )


def test_a_click_for_a_player_who_has_just_gone_does_nothing():
    page = Editor()
    for do in ("show-pot", "set-name", "remove-player"):
        page.do(do, seat=1, pot=0, name="Jo")
    page.do("set-state", mover=1)
    page.do("play-from-here", bots=["", ""])
    assert (page.view["draft"]["blank"], page.view["canUndo"]) == (True, False)


def test_undo_shows_the_pot_that_it_changes():
    page = Editor(Game(2, 1))
    page.do("edit", kind="wood", q=0, r=1)
    page.do("show-pot", seat=1, pot=0)
    page.do("undo")
    assert (page.table["seat"], page.view["treeText"]) == (0, "")


def _any_edit(rng, view):
    seat, pots = rng.randrange(len(view["trees"])), len(view["trees"][0])
    card, goal, kind = (str(rng.choice(list(names))) for names in (Card, Goal, Kind))
    more, solo = rng.random() < 0.7, rng.choice([*LEVELS[:1], *SCENARIOS, None])
    rules = {"level": None, "scenario": None} | {"level" if solo in LEVELS else "scenario": solo}
    do, fields = rng.choice(
        [
            ("edit", {"kind": kind, "q": rng.randint(-2, 1), "r": rng.randint(1, 2)}),
            ("show-pot", {"seat": seat, "pot": rng.randrange(pots)}),
            ("set-players", {"count": rng.choice([1, 1, 2, 3, 4])}),
            ("remove-player", {"seat": seat}),
            ("set-name", {"seat": seat, "name": rng.choice(["", "梅", "<b>"])}),
            ("set-rules", rules),
            ("set-state", {"mover": seat, "turnsLeft": rng.randint(0, 5), "finished": not more}),
            ("set-state", {"activePot": rng.randrange(pots), "round": 3, "tokonoma": more}),
            ("count-tile", {"piece": kind, "more": more}),
            (rng.choice(["count-card", "count-card-left"]), {"piece": card, "more": more}),
            (rng.choice(["toggle-claim", "toggle-renounced"]), {"goal": goal}),
            ("lay-goals", {"goals": [goal], "laid": more}),
            ("set-slot", {"slot": rng.randrange(4), "card": card if more else None}),
            ("set-deck-size", {"size": rng.choice([None, 0, 3, 99])}),
            (rng.choice(["clear", "deal-market", "restart-turn"]), {}),
        ]
    )
    return {"do": do, **fields}


@pytest.mark.parametrize("seed", range(12))
def test_after_any_edits_the_text_reopens_and_undo_and_redo_retrace_them(seed):
    rng, mode = random.Random(seed), list(MODES)[seed * 3 % len(MODES)]
    page = Editor(random_game(mode, seed, moves=9 * seed) if seed % 3 else None)

    def state():
        return page.text, page.view["draft"]["names"]

    first = state()
    for _ in range(30):
        page.send(**_any_edit(rng, page.view))
        text = page.text
        assert Editor(text).text == text
        if page.problems:
            with pytest.raises(BadOption):
                Game.from_position(text)
        else:
            assert Game.from_position(text).score(0) == page.game.score(0)
    last, undone = state(), 0
    while page.view["canUndo"]:
        page.do("undo")
        undone += 1
    assert state() == first
    for _ in range(undone):
        page.do("redo")
    assert (state(), page.view["canRedo"]) == (last, False)


def test_a_teachers_game_follows_the_editor_and_the_editor_her_moves():
    board = bonsai.sandbox()
    page = BoardPage(board)
    page.send("count-tile", piece="wood", more=True)
    game = board.game
    assert game.hand(0)["wood"] == 1
    game.play("cultivate")
    game.play("place wood 0,1")
    page.send("sync")
    assert page.view["treeText"] == "wood 0,1"
    page.send("undo")
    assert str(board.game.tree()) == ""
