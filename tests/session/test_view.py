"""What the page is told, and what it is not."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget.session.views.log import WINDOW
from tests.engine.staging import play, pole, staged
from tests.positions import finished, first, late, offers
from tests.random_games import MODES, line_up, playing
from tests.session.page import Page


@pytest.mark.parametrize(("mode", "seed", "policy"), list(line_up(64))[::5])
def test_the_view_offers_the_legal_moves_and_tells_their_true_gains(mode, seed, policy):
    game = bonsai.Game(seed=seed, **MODES[mode])
    page = Page(game)
    for move in playing(game, seed, policy):
        assert page.offered() == set(game.legal_moves())
        if move.cell:
            page.send("peek", stamp=page.view["stamp"], shown=True)
            offer, tried = page.table["moves"], game.copy()
            targets = offer["placing"]["cells"][move.kind] if move.kind else offer["prunes"]
            (gain,) = (one["gain"] for one in targets if tuple(one["cell"]) == move.cell)
            tried.play(move)
            assert gain == tried.score(game.to_move).total - game.score(game.to_move).total
    assert [one["score"]["total"] for one in page.table["players"]] == [
        game.score(seat).total for seat in range(len(game.seats))
    ]
    assert len(page.log) == game.position.turn


def test_a_rivals_face_down_cards_and_parchment_points_are_hidden_until_the_end():
    game = first(
        lambda game: game.to_move == 0 and game.score(1).parchment and game.score(0).parchment
    )
    page = Page(game, seats=[0])
    own, rival = page.table["players"]
    assert own["score"]["parchment"] == game.score(0).parchment
    assert rival["score"]["parchment"] is None
    assert rival["score"]["total"] == game.score(1).total - game.score(1).parchment
    assert set(rival["pile"]) == {None}
    told = " ".join(turn["words"]["en"] for turn in page.log if turn["seat"] == 1)
    assert "took the parchment card from" in told
    assert "parchment (" not in told

    page.send("replay", to=game.ply - 1)
    assert page.table["players"][1]["score"]["parchment"] is None

    for _ in playing(game, 0):
        pass
    assert page.table["players"][1]["score"]["parchment"] == game.score(1).parchment
    assert "parchment (" in " ".join(one["words"]["en"] for one in page.log if one["seat"] == 1)


def test_a_goal_says_what_claiming_and_renouncing_give_up():
    game = first(
        lambda game: "claim green-small" in game.legal_moves(), goals=["green", "pink", "blue"]
    )
    (choice,) = Page(game).table["moves"]["goalChoices"]
    assert choice["claim"]["en"] == "Score 6, and give up the large green goal (12 points)."
    assert "these 6 points for good" in choice["renounce"]["en"]


def test_on_the_last_turn_renouncing_promises_no_larger_goal():
    game = staged(pole(8), deck="", players=1, goals=["brown", "green", "orange"])
    (choice,) = Page(play(game, "cultivate; done")).table["moves"]["goalChoices"]
    assert "no time to reach a larger goal" in choice["renounce"]["en"]


def test_a_prune_lists_every_tile_that_would_go():
    game = first(offers("prune"), policy="choker")
    before = set(game.position.player.tree.tiles())
    for target in Page(game).table["moves"]["prunes"]:
        pruned = game.copy()
        pruned.play("prune {},{}".format(*target["cell"]))
        assert set(map(tuple, target["removes"])) == before - set(
            pruned.position.player.tree.tiles()
        )


def test_the_log_follows_a_game_that_is_undone_and_played_otherwise():
    page = Page(bonsai.Game(2, seed=1))
    page.play("cultivate", "done")
    assert [turn["words"]["en"] for turn in page.log] == ["cultivated"]
    page.send("undo")
    page.play("place wood 0,1", "done")
    assert [turn["words"]["en"] for turn in page.log] == ["cultivated, and placed 1 wood"]


@pytest.mark.parametrize("game", [late(), finished("4-players")], ids=["late", "finished"])
def test_a_turn_of_the_log_leads_to_just_before_it_on_its_movers_table(game):
    page = Page(game)
    for turn in page.log[:9]:
        page.send("replay", to=turn["start"], before=True)
        table = page.table
        assert (table["seat"], table["mover"], table["round"]) == (
            turn["seat"],
            turn["seat"],
            turn["round"],
        )
        assert (table["phase"], table["ply"]) == ("action", turn["start"])


def test_a_very_long_game_sends_no_more_than_a_window_of_its_log():
    game = bonsai.Game(seed=1)
    for _ in range(10 * WINDOW):
        game.play("cultivate")
        game.play("done")
    page = Page(game)
    assert len(page.log) == WINDOW
    assert bonsai.Game.from_json(page.view["record"]).moves == game.moves
    page.send("replay", to=0)
    assert page.log[0]["end"] == 2
