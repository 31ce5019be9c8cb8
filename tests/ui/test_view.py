"""What the page is told, and what it is not."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget.ui.journal import WINDOW
from tests.engine.staging import play, pole, staged
from tests.positions import finished, first, late, offers
from tests.random_games import MODES, line_up, playing
from tests.ui.page import Page


@pytest.mark.parametrize(("mode", "seed", "policy"), list(line_up(64))[::5])
def test_the_view_offers_the_legal_moves_and_tells_their_true_gains(mode, seed, policy):
    game = bonsai.Game(seed=seed, **MODES[mode])
    page = Page(bonsai.play(game))
    for move in playing(game, seed, policy):
        assert page.offered() == set(game.legal_moves())
        if move.cell:
            offer, tried = page.table["offer"], game.copy()
            targets = offer["placing"]["cells"][move.kind] if move.kind else offer["prunes"]
            (gain,) = (one["gain"] for one in targets if tuple(one["cell"]) == move.cell)
            tried.play(move)
            assert gain == tried.score(game.to_move).total - game.score(game.to_move).total
    assert [one["score"]["total"] for one in page.table["players"]] == [
        game.score(seat).total for seat in range(len(game.seats))
    ]
    assert len(page.turns) == game.position.turn


def test_a_rivals_face_down_cards_and_parchment_points_are_hidden_until_the_end():
    game = first(
        lambda game: game.to_move == 0 and game.score(1).parchment and game.score(0).parchment
    )
    page = Page(bonsai.play(game))
    own, rival = page.table["players"]
    assert own["score"]["parchment"] == game.score(0).parchment
    assert rival["score"]["parchment"] is None
    assert rival["score"]["total"] == game.score(1).total - game.score(1).parchment
    assert set(rival["pile"]) == {None}
    told = " ".join(turn["words"]["en"] for turn in page.turns if turn["seat"] == 1)
    assert "took the parchment card from" in told
    assert "parchment (" not in told

    page.send("replay", to=game.ply - 1)
    assert page.table["players"][1]["score"]["parchment"] is None

    for _ in playing(game, 0):
        pass
    assert page.table["players"][1]["score"]["parchment"] == game.score(1).parchment
    assert "parchment (" in " ".join(one["words"]["en"] for one in page.turns if one["seat"] == 1)


def test_the_view_does_not_depend_on_the_decks_order():
    deck = bonsai.Game(seed=4).setup.deck
    views = [
        Page(bonsai.play(deck=[*deck[:4], *rest], goals=["pink", "blue", "green"])).table
        for rest in (deck[4:], deck[:3:-1])
    ]
    assert views[0] == views[1]


def test_a_goal_says_what_claiming_and_renouncing_give_up():
    game = first(
        lambda game: "claim green-small" in game.legal_moves(), goals=["green", "pink", "blue"]
    )
    (dilemma,) = Page(bonsai.play(game)).table["offer"]["dilemmas"]
    assert dilemma["claim"]["en"] == "Score 6, and give up the large green goal (12 points)."
    assert "these 6 points for good" in dilemma["renounce"]["en"]


def test_on_the_last_turn_renouncing_promises_no_larger_goal():
    game = staged(pole(8), deck="", players=1, goals=["brown", "green", "orange"])
    (dilemma,) = Page(bonsai.play(play(game, "cultivate; done"))).table["offer"]["dilemmas"]
    assert "no time to reach a larger goal" in dilemma["renounce"]["en"]


def test_a_prune_lists_every_tile_that_would_go():
    game = first(offers("prune"), policy="choker")
    before = set(game.position.player.tree.tiles())
    for target in Page(bonsai.play(game)).table["offer"]["prunes"]:
        pruned = game.copy()
        pruned.play("prune {},{}".format(*target["cell"]))
        assert set(map(tuple, target["removes"])) == before - set(
            pruned.position.player.tree.tiles()
        )


def test_the_log_follows_a_game_that_is_undone_and_played_otherwise():
    page = Page(bonsai.play(players=2, seed=1))
    page.play("cultivate", "done")
    assert [turn["words"]["en"] for turn in page.turns] == ["cultivated"]
    page.send("undo")
    page.play("place wood 0,1", "done")
    assert [turn["words"]["en"] for turn in page.turns] == ["cultivated, and placed 1 wood"]


def test_a_very_long_game_sends_no_more_than_a_window_of_its_log():
    game = bonsai.Game(seed=1)
    for _ in range(10 * WINDOW):
        game.play("cultivate")
        game.play("done")
    page = Page(bonsai.play(game))
    assert len(page.turns) == WINDOW
    assert bonsai.Game.from_json(page.record).moves == game.moves
    sent = {}
    page.board.observe(lambda change: sent.update({change.name: change.new}))
    page.play("cultivate")
    assert (
        sum(len(value) for value in sent.values() if isinstance(value, str)) < len(page.record) / 3
    )
    page.send("replay", to=0)
    assert page.turns[0]["end"] == 2


def test_a_seed_too_large_for_javascript_keeps_its_digits():
    assert Page(bonsai.play(seed=2**70 + 1)).table["seed"] == str(2**70 + 1)


@pytest.mark.parametrize("game", [late(), finished("emperor")], ids=["late", "emperor"])
def test_all_that_a_board_sends_at_first_but_its_game_is_under_200_kb(game):
    state = bonsai.play(game).get_state()
    assert len("".join(state[name] for name in ("_esm", "_css", "_kit")).encode()) < 200_000
    assert len(state["_view"]) < 15_000
