"""The Analysis switch: in play, in a replay and in the table editor."""

import pickle

import pytest

from bonsai_widget import Bot, Game, Scenario, analyse
from bonsai_widget.engine.cards import FACE_DOWN
from bonsai_widget.engine.errors import Refused
from bonsai_widget.locales import Text
from bonsai_widget.session.match import Match
from bonsai_widget.session.thinking import worker
from bonsai_widget.study.output.figures import chance
from tests.engine.staging import staged
from tests.random_games import playing, random_game
from tests.session.page import Page


def switched_on(*table, **more):
    page = Page(*table, **more)
    page.send("switch-analysis", on=True)
    return page


def analysis(page):
    """As the page would have it, once it has asked."""
    page.send("analyse", revision=page.view["revision"])
    return page.view["analysis"]


def figures(page):
    return [(one["move"], one["points"], one["chance"]) for one in analysis(page)["options"]]


def analysed(game):
    return [(one.moves[0], round(one.points), chance(one.win_chance)) for one in analyse(game)]


def withheld(page):
    found = analysis(page)
    assert (found["options"], found["due"], found["played"]) == ([], False, None)
    return found["withheld"]["en"]


def with_hidden_cards(*players):
    """A game at the start of a turn of the first player's, who holds a face-down card."""
    game = Game(list(players), seed=1)
    for _ in playing(game, 1):
        now = game.position
        if (now.seat, now.phase) == (0, "action") and any(
            c.family in FACE_DOWN for c in now.player.cards
        ):
            break
    return game


def test_it_is_off_until_asked_for_and_then_counts_as_a_hint():
    page = Page(Game(level="seito", seed=1))
    assert (analysis(page), page.game.aids["hints"]) == (None, "unused")
    page.send("switch-analysis", on=True)
    assert (page.view["analysis"]["due"], page.game.aids["hints"]) == (True, "unused")
    assert figures(page) == analysed(page.game)
    assert Game.from_json(page.view["record"]).aids["hints"] == "used"
    page.send("again", same=True)
    assert page.view["analysis"] is None


def test_each_move_of_a_turn_has_the_figures_of_analyse_and_none_is_left_from_before():
    page, verbs = switched_on(Game(level="seito", seed=1)), set()
    for move in ("meditate 2", "choose wood", "cultivate", "place wood 0,1"):
        found = figures(page)
        assert found == analysed(page.game)
        assert {one[0] for one in found} == page.offered()
        options = page.view["analysis"]["options"]
        assert options[0]["best"]
        assert not all(one["best"] for one in options)
        verbs |= {one["name"]["en"].split()[0] for one in options}
        page.play(move)
        assert (page.view["analysis"]["due"], page.view["analysis"]["options"]) == (True, [])
    assert verbs == {"take", "choose", "cultivate", "place"}
    page.send("switch-analysis", on=False)
    assert page.view["analysis"] is None


def test_a_replay_turns_to_the_mover_and_tells_what_was_played():
    game = random_game("2-players", 1)
    game.aids = {"hints": "off"}
    page = switched_on(game)
    assert "game is over" in withheld(page)
    ply = next(ply for ply in range(game.ply) if game.position_at(ply).turn == 3)
    page.send("replay", to=ply)
    assert figures(page) == analysed(game.copy(ply))
    assert (page.table["seat"], page.view["analysis"]["played"]) == (1, game.move_at(ply))
    assert game.aids["hints"] == "off"
    page.send("replay", to=game.ply - 1)
    assert analysis(page)["quality"] == "exact"


def test_a_game_without_hints_has_none_until_it_is_over():
    game = random_game(moves=10)
    game.aids = {"hints": "off"}
    page = switched_on(game)
    assert "without hints" in withheld(page)
    page.send("replay", to=0)
    assert "without hints" in withheld(page)
    assert game.aids == {"hints": "off"}


def test_at_a_shared_screen_it_waits_until_the_mover_looks_at_their_cards():
    page = switched_on(with_hidden_cards("A", "B"))
    assert "Look at my cards" in withheld(page)
    page.send("peek", shown=True, stamp=page.view["stamp"])
    assert figures(page) == analysed(page.game)
    page.send("peek", shown=False, stamp=page.view["stamp"])
    assert "Look at my cards" in withheld(page)
    ply = page.game.ply
    page.play("cultivate")
    page.send("replay", to=ply)
    assert "face-down" in withheld(page)


@pytest.mark.parametrize("seats", [[1], []])
def test_another_players_turn_is_not_analysed(seats):
    page = switched_on(Match(with_hidden_cards("A", "B"), private=True), seats)
    assert "your own turns" in withheld(page)
    page.send("replay", to=0)
    assert "your own turns" in withheld(page)
    assert page.game.aids.get("hints") != "used"


def test_it_tells_nothing_of_the_decks_order():
    game = with_hidden_cards("A", Bot("easy", 1))
    found = [analysis(switched_on(Match(game.sample(n), private=True), [0])) for n in (1, 2)]
    assert found[0]["options"]
    assert found[0] == found[1]


def test_figures_for_ones_own_scenario_are_marked_as_rough():
    own = Scenario("Drought", goals=["green-large"], points=120, withers=True)
    found = [analysis(switched_on(Game(scenario=one, seed=1))) for one in (own, "summer")]
    assert [one["quality"] for one in found] == ["rough", "estimate"]
    assert [{bool(option["chance"]) for option in one["options"]} for one in found] == [
        {False},
        {True},
    ]


def test_no_chance_is_shown_where_the_rivals_parchments_are_guessed():
    game = staged(
        cards="parchment-leaf", deck="tool parchment-wood", market="tool tool tool growth-leaf"
    )
    game.play("cultivate")
    game.play("done")
    shown = analysis(switched_on(Match(game, private=True), [1]))
    assert shown["quality"] == "guessed"
    assert {option["chance"] for option in shown["options"]} == {""}


def test_the_editor_values_its_cards_and_cells_once_the_table_can_be_played():
    page = Page()
    page.send("go", to="editor")
    page.send("switch-analysis", on=True)
    assert "market" in withheld(page)
    game = Game(level="seito", seed=1)
    page.send("paste", text=game.position_text())
    expected = analysed(game)
    game.play("cultivate")
    assert figures(page) == expected + analysed(game)
    page.send("edit", kind="fruit", q=5, r=5)
    assert withheld(page) == page.view["problems"][0]["text"]["en"]


def test_in_the_editor_it_counts_as_a_hint_in_the_game_that_the_table_came_from():
    game = Game(level="seito", seed=1)
    page = Page(game)
    page.send("open-editor")
    page.send("switch-analysis", on=True)
    assert figures(page)
    assert game.aids["hints"] == "used"


def through(host, page):
    token = worker.set(lambda _work, *call: host(*call))
    try:
        return page.send("analyse", revision=page.view["revision"])
    finally:
        worker.reset(token)


def test_a_host_can_do_the_thinking_in_another_process():
    calls = []

    def elsewhere(*call):
        function, *arguments = pickle.loads(pickle.dumps(call))
        calls.append(function)
        return pickle.loads(pickle.dumps(function(*arguments)))

    page = switched_on(Game(seed=1))
    through(elsewhere, page)
    assert (len(calls), page.view["analysis"]) == (1, analysis(switched_on(Game(seed=1))))


def test_a_failure_switches_it_off():
    def refuse(*_call):
        raise Refused(Text("worker.download-failed"))

    page = switched_on(Game(seed=1))
    assert "refusal" in through(refuse, page)
    assert (page.view["analysis"], page.game.aids["hints"]) == (None, "unused")
