"""The board for a game from a position, and for a scenario of one's own."""

from bonsai_widget import Bot, Game, Scenario
from tests.positions import first
from tests.session.page import Page


def test_a_scenario_shows_its_name_story_changes_and_conditions():
    changes = {"withers": True, "pots": 2, "cards": {"tool": 1}}
    page = Page(Game(scenario=Scenario("<b>{n}", "pink-large", 90, story="No rain.", **changes)))
    solo = page.table["solo"]
    assert page.table["title"] == {"en": "<b>{n}", "zh": "<b>{n}"}
    assert [text["en"] for text in solo["about"]] == [
        "No rain.",
        "The deck has 30 cards, with tool × 1.",
    ]
    assert len(solo["twists"]) == 2
    assert [one["text"]["en"] for one in solo["conditions"]] == ["90 points", "The large pink goal"]
    scenario = page.game.setup.scenario
    page.send("again", same=False)
    assert Game.from_json(page.view["record"]).setup.scenario == scenario


def test_a_game_from_mid_turn_is_played_logged_reviewed_and_dealt_again():
    start = first(lambda game: game.cards_left < 6 and game.phase == "place" and game.to_move)
    text = start.position_text()
    page = Page(Game.from_position(text, seed=1, players=[Bot("easy", 1), "Mei"]))
    assert (page.table["round"], page.view["seed"]) == (start.round, None)
    page.send("hint")
    assert page.view["hint"]["move"] in page.offered()
    while not page.game.is_over:
        page.play(page.game.legal_moves()[-1] if page.game.phase != "action" else "meditate 4")
        page.wait()
    game = page.game
    assert len(page.log) == game.position.turn - start.position.turn
    assert Game.from_json(page.view["record"]).position == game.position
    page.send("review", seat=1)
    page.wait()
    assert page.view["screen"] == "review"
    again = Page(game)
    again.send("again", same=False)
    assert (again.game.ply, again.game.position_text()) == (0, text)
