"""Several sessions at one match, its secrets, and its bots."""

import random

import pytest

from bonsai_widget import Bot, Game
from bonsai_widget.session.match import Match
from tests.positions import first
from tests.random_games import MODES, playing
from tests.session.page import Page


def test_two_sessions_play_a_whole_game_each_from_its_own_seat():
    script, match = Game(2, seed=3), Match(Game(2, seed=3), private=True)
    pages, watcher = [Page(match, [0]), Page(match, [1])], Page(match, [])
    for move in playing(script, 3, "grower"):
        mover, other = pages[script.to_move], pages[1 - script.to_move]
        for page in (other, watcher):
            assert page.offered() == set()
            assert "another player's turn" in page.click(move)["refusal"]["en"]
            page.send("cancel", stamp=page.view["stamp"])
            for action in ("undo", "redo", "hint"):
                page.send(action)
            assert (page.view["hint"], page.previews()) == (None, None)
        assert match.game.moves == script.moves
        for seat, page in [*enumerate(pages), (None, watcher)]:
            table = page.table
            for one, player in enumerate(table["players"]):
                assert (player["score"]["parchment"] is not None) == (one == seat)
                assert one == seat or not any(player["pile"])
            told = [turn["words"]["en"] for turn in page.log if turn["seat"] != seat]
            assert not any(f"{kind} (" in " ".join(told) for kind in ("parchment", "helper"))
            assert seat in (table["seat"], None)
        mover.play(move)
    for page in (*pages, watcher):
        assert [one["score"]["total"] for one in page.table["players"]] == [
            script.score(seat).total for seat in (0, 1)
        ]
        assert Game.from_json(page.view["record"]).seed == 3


def all_that_is_sent(game, moves):
    """To a player and a watcher of a private match, at each ply, whatever they ask for."""
    match = Match(game, private=True)
    mover, pages = Page(match), [Page(match, [0]), Page(match, [])]
    for move in moves:
        sent = []
        for page in pages:
            sent += [page.log, page.view, page.previews(move.kind), page.send("export", seat=0)]
            sent += [page.send("again", same=True), page.send("replay", to=game.ply // 2)]
            sent += [page.view, page.send("play-on"), page.send("replay", to=game.ply), page.view]
        if game.ply % 9 == 0:
            sent += [pages[0].send("hint"), pages[0].view]
        yield sent
        mover.play(move)


@pytest.mark.parametrize("mode", ["2-players", "yusha"])
def test_a_private_match_sends_the_same_whatever_the_seed_and_the_unseen_cards(mode):
    played = Game(seed=5, **MODES[mode])
    for _ in playing(played, 5, "grower"):
        pass
    setup, rng, start = played.setup, random.Random(0), 0
    left = [len(played.position_at(ply).deck) for ply in range(played.ply)]
    for count in sorted(set(left), reverse=True):
        # While this many cards are left, a twin with another seed holds them in another order.
        seen = len(setup.deck) - count
        deck = [*setup.deck[:seen], *rng.sample(setup.deck[seen:], count)]
        twin = Game(**MODES[mode] | {"seed": 6 + count, "deck": deck, "goals": setup.goals})
        for move in played.moves[:start]:
            twin.play(move)
        moves = played.moves[start : start + left.count(count)]
        assert list(all_that_is_sent(played.copy(start), moves)) == list(
            all_that_is_sent(twin, moves)
        )
        start += len(moves)
    assert start == played.ply


def test_an_open_match_gives_its_record_and_seed():
    view = Page(Game(seed=2**70 + 1)).view
    assert view["seed"] == str(2**70 + 1)  # as text, which JavaScript can't round
    assert Game.from_json(view["record"]).seed == 2**70 + 1


def test_in_a_private_match_undo_stops_at_a_card_turned_up_and_at_the_turns_start():
    game = first(lambda game: game.position.phase == "discard" and game.position.slot)
    page, ply = Page(Match(game, private=True), [game.to_move]), game.ply
    page.send("undo")
    assert game.ply == ply

    page = Page(Match(Game(2, seed=1), private=True), [0])
    page.play("cultivate", "place wood 0,1")
    page.send("undo")
    assert page.game.ply == 1
    page.play("done")
    assert not page.view["canUndo"]


def test_nobody_takes_back_or_replays_anothers_move():
    match = Match(Game(2, seed=1))
    one, other = Page(match, [0]), Page(match, [1])
    one.play("cultivate", "done")
    other.send("undo")
    assert match.game.ply == 2
    one.send("undo")
    other.send("redo")
    assert match.game.ply == 1


def test_two_sessions_that_ask_for_a_bots_move_get_one_and_share_its_pause():
    match = Match(Game([Bot("easy", 1), "Mei", "Jo"], seed=1))
    pages = [Page(match, [1]), Page(match, [2])]
    pages[0].send("pause", paused=True)
    assert (pages[1].view["bots"]["paused"], pages[1].view["delay"]) == (True, None)
    for page, revision in [(page, page.view["revision"]) for page in pages]:
        page.send("advance", revision=revision)
    assert match.game.ply == 1


class Raises:
    def choose(self, game):
        game.play("meditate 4")
        raise RuntimeError("no idea")


class Cheats:
    def choose(self, game):
        return "place fruit 9,9"


class Alters:
    def __init__(self, alter):
        self.alter = alter

    def choose(self, game):
        move = game.legal_moves()[0]
        self.alter(game.copy())
        return move


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (Raises(), "no idea"),
        (Cheats(), "place fruit 9,9"),
        (Alters(lambda game: setattr(game.position, "deck", ())), "altered"),
        (Alters(lambda game: setattr(game.position.player, "hand", (9, 9, 9, 9))), "altered"),
        (Alters(lambda game: setattr(game.tree(), "bits", (0, 0, 0, 0))), "altered"),
    ],
)
def test_a_faulty_bot_is_named_harms_nothing_and_a_person_can_take_its_seat(bot, cause):
    page = Page(Game(["Mei", bot], seed=1))
    page.play("cultivate", "done")
    page.wait()
    assert cause in page.view["bots"]["fault"]["en"]
    assert Game.from_json(page.view["record"]).position == page.game.position
    assert page.game.moves == ["cultivate", "done"]
    page.send("take-over")
    page.play("cultivate")


def test_a_bot_that_alters_an_earlier_position_alters_only_its_own_copy():
    page = Page(
        Game(["Mei", Alters(lambda game: setattr(game.position_at(0), "deck", ()))], seed=1)
    )
    page.play("cultivate", "done")
    page.wait()
    assert Game.from_json(page.view["record"]).position == page.game.position
    assert page.game.position.turn == 2
