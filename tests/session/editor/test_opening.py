"""What the editor opens, and the ways on from it: a hint, or a game."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Bot, Game, Tree
from bonsai_widget.bots import hint
from bonsai_widget.session.match import Match
from tests.positions import finished, late
from tests.random_games import MODES, random_game, random_scenario
from tests.session.editor.editor_page import Editor
from tests.session.page import Page


@pytest.mark.parametrize("mode", MODES)
def test_any_position_opens_as_it_is_with_no_problem(mode):
    whole = random_game(mode, 2, "grower")
    for ply in [*range(0, whole.ply, 13), *range(whole.ply - 3, whole.ply + 1)]:
        game = whole.copy(ply)
        for given in (game, game.position_text()):
            page = Editor(given)
            assert (page.text, page.problems) == (game.position_text(), [])
            assert page.game.legal_moves() == game.legal_moves()


def test_a_scenario_of_ones_own_keeps_its_rules():
    scenario = random_scenario(4)
    page = Editor(Game(scenario=scenario, seed=1))
    page.do("edit", kind="wood", q=0, r=1)
    page.do("play-from-here", bots=[""])
    assert page.game.setup.scenario == scenario


def test_sandbox_takes_a_game_in_any_form_and_leaves_it_alone(tmp_path):
    game = Game(["Mei", "Jo"], 1)
    game.play("meditate 3")
    saved, path = game.to_json(), tmp_path / "bonsai-position.json"
    game.save(path)
    mail = "> Try this: " + game.position_text().replace(" | goals", "\n> | goals")
    for given in (game, path, str(path), saved, saved.encode(), mail):
        assert bonsai.sandbox(given).game.position_text() == game.position_text()
    assert game.to_json() == saved


def test_sandbox_takes_a_tree_however_faulty():
    page = Editor("fruit 0,1\nwood 5,5")
    assert len(page.view["faults"]) == 2
    assert bonsai.sandbox(tree=page.view["treeText"]).game.tree() == page.game.tree()
    assert bonsai.sandbox(page.game.tree()).game.tree() == page.game.tree()
    assert bonsai.sandbox("").game.tree() == Tree()


@pytest.mark.parametrize(
    ("given", "error", "cause"),
    [
        ("wood 1,0", bonsai.IllegalMove, "pot"),
        ("bonsai-position 1 | player 1", ValueError, "cut short"),
        ("player 1 | tree wood 0,1 | end", ValueError, "begins with"),
        ("no-such-game.json", FileNotFoundError, "no-such-game"),
        (7, ValueError, "takes a tree"),
    ],
)
def test_what_cannot_be_opened_says_why(given, error, cause):
    with pytest.raises(error, match=cause):
        bonsai.sandbox(given)


def test_a_paste_can_be_undone_and_a_bad_one_changes_nothing(tmp_path):
    page, path = Editor("wood 0,1"), tmp_path / "game.json"
    before = page.text
    late().save(path)
    for bad in (" ", "hello", late().position_text()[:-9], "{", "x" * 10**6, str(path)):
        assert page.refusal("paste", text=bad)
    assert page.text == before
    page.do("paste", text=late().position_text(), names=["Mei"])
    assert (page.text, page.view["draft"]["names"][:2]) == (late().position_text(), ["Mei", ""])
    page.do("paste", text="leaf 0,1")
    assert (page.view["treeText"], len(page.view["trees"])) == ("leaf 0,1", 4)
    page.do("new-table")
    for _ in range(3):
        page.do("undo")
    assert page.text == before


def test_a_game_opens_at_the_replays_place_and_the_table_before_stays_within_undo():
    game = late()
    page = Page(game.copy())
    page.send("go", to="editor")
    page.send("edit", kind="wood", q=0, r=1)
    for place in ("lessons", "setup", "game"):
        page.send("go", to=place)
    record = page.view["record"]
    page.send("replay", to=20)
    page.send("open-editor")
    assert page.view["draft"]["text"] == game.copy(20).position_text()
    page.send("clear")
    page.send("undo")
    page.send("undo")
    assert (page.view["treeText"], len(page.view["trees"])) == ("wood 0,1", 1)
    page.send("go", to="game")
    assert page.view["record"] == record


@pytest.mark.parametrize(("private", "aids"), [(True, {}), (False, {"hints": "off"})])
def test_a_private_game_or_one_without_hints_opens_only_once_it_is_over(private, aids):
    for game, screen in ((late().copy(), "game"), (finished().copy(), "editor")):
        game.aids = aids
        page = Page(Match(game, private=private), seats=[0])
        page.send("replay", to=5)
        reply = page.send("open-editor")
        assert (page.view["screen"], "refusal" in reply) == (screen, screen == "game")


def test_a_hint_in_the_editor_counts_as_one_in_the_unfinished_game():
    game = Game(2, 1)
    page = Page(game)
    page.send("open-editor")
    page.send("count-tile", piece="leaf", more=True)
    assert game.aids["hints"] == "unused"
    page.send("hint")
    assert game.aids["hints"] == "used"
    game.aids = {"hints": "off"}
    assert "without hints" in Editor(game).refusal("hint")


def test_a_hint_needs_the_market_and_can_be_followed_to_the_turns_end():
    page = Editor("wood 0,1")
    for kind in ("wood", "leaf", "leaf", "leaf"):
        page.do("count-tile", piece=kind, more=True)
    assert "needs the market" in page.refusal("hint")
    page.do("set-deck-size", size=0)
    page.do("deal-market")
    page.do("hint")
    assert page.view["hint"]["move"] == hint(page.game).move
    while page.view["hint"]:
        page.do("follow-hint")
    assert (page.table["over"], page.problems) == (True, [])
    # Cultivating places two leaves. The market that was dealt may offer more.
    assert page.game.score().total >= 6
    assert "finished" in page.refusal("hint")


def test_playing_on_makes_a_game_like_any_other_and_keeps_the_table():
    page = Editor("wood 0,1")
    page.do("set-players", count=2)
    page.do("set-name", seat=0, name="Mei")
    text = page.text
    page.do("play-from-here", bots=["", "easy"])
    assert [(seat.name, seat.bot) for seat in page.game.seats] == [("Mei", None), (None, "easy")]
    while not page.game.is_over:
        page.play(Bot("easy", 1).choose(page.game))
        page.wait()
    assert Game.from_json(page.view["record"]).position == page.game.position
    page.do("go", to="editor")
    assert page.text == text


def test_a_tree_too_large_for_a_game_is_scored_and_says_so():
    page = Editor("; ".join(f"wood {q},{r}" for q in range(-14, 0) for r in range(1, 16)))
    assert "at most 200" in page.refusal("play-from-here", bots=[""])
