"""What a guest can't learn or do, whatever they send."""

import json
import random
import re
import sys

import pytest

from bonsai_widget import Game, analyse
from js.page_types import ACTIONS
from tests.positions import first
from tests.together.any_action import any_action
from tests.together.hosting import Hosting, key_in

_KEY = re.compile("[0-9a-f]{12,}")


def all_that_is_sent(page, texts=(), without=()):
    """For each kind of action but a move, a few times over, from the game's screen."""
    rng, sent = random.Random(0), [page.view]
    for do in sorted(ACTIONS.keys() - {"play", *without}) * 3:
        sent += [page.attempt(**any_action(do, page.view, rng, texts)), page.view]
        page.attempt("go", to="game")
    return sent


def sent_to_guests(folder, game):
    server = Hosting(folder)
    owner = server.owner(f"table/{server.registry.new_table(game, [1]).id}")
    friend, watcher = server.guest(owner.invitation()), server.guest(owner.company["watch"])
    sent = [friend.view, *all_that_is_sent(friend.join()), *all_that_is_sent(watcher)]
    return [_KEY.sub("KEY", json.dumps(one)) for one in sent]


@pytest.mark.parametrize("mover", [0, 1])
def test_guests_are_sent_the_same_whatever_the_seed_and_the_unseen_cards(tmp_path, mover):
    game = first(lambda game: game.cards_left < 15 and game.to_move == mover)
    setup, seen = game.setup, len(game.setup.deck) - game.cards_left
    deck = [*setup.deck[:seen], *reversed(setup.deck[seen:])]
    twin = Game(2, seed=2**100, deck=deck, goals=setup.goals)
    for move in game.moves:
        twin.play(move)
    assert twin.position.deck != game.position.deck
    assert sent_to_guests(tmp_path / "one", game.copy()) == sent_to_guests(tmp_path / "two", twin)


def parchments(cards):
    return [str(card) for card in cards if card.family == "parchment"]


def twins(wanted, elsewhere, tell, mode="2-players"):
    """Two games that `tell` tells apart, though just two parchments have changed places."""

    def twins_of(game):
        pair = parchments(game.position.players[0].cards)[:1] + parchments(elsewhere(game))[:1]
        if len(pair) < 2:
            return None
        text = game.position_text()
        other = re.sub("|".join(pair), lambda found: pair[found[0] == pair[0]], text)
        games = [Game.from_position(position, seed=1) for position in (text, other)]
        return games if tell(games[0]) != tell(games[1]) else None

    return twins_of(first(lambda game: wanted(game) and twins_of(game), mode))


def test_guests_are_sent_the_same_whatever_anothers_face_down_cards(tmp_path):
    one, two = twins(
        lambda game: game.to_move == 0, lambda game: game.position.deck, lambda game: game.score(0)
    )
    assert sent_to_guests(tmp_path / "one", one) == sent_to_guests(tmp_path / "two", two)


@pytest.mark.parametrize(
    ("cards_left", "elsewhere"),
    [(3, lambda game: game.position.deck), (0, lambda game: game.position.players[2].cards)],
)
def test_hints_and_analysis_give_no_rivals_parchment_away(server, cards_left, elsewhere):
    def advice(game):
        owner = server.owner(f"table/{server.registry.new_table(game, [1]).id}")
        friend = server.guest(owner.invitation()).join()
        friend.send("hint")
        friend.send("switch-analysis", on=True)
        friend.send("analyse", revision=friend.view["revision"])
        assert friend.view["analysis"]["quality"] == "guessed"
        return friend.view["hint"], friend.view["analysis"]

    def is_late(game):
        return not game.is_over and game.to_move == 1 and game.cards_left <= cards_left

    one, two = twins(
        is_late, elsewhere, lambda game: round(analyse(game)[0].win_chance, 1), "4-players"
    )
    assert advice(one) == advice(two)


def test_each_sees_only_their_own_face_down_cards(server):
    owner, mei = server.table("#play?players=me,friend&seed=3")
    watcher = server.guest(owner.company["watch"])
    while owner.game.cards_left:
        mover = owner if owner.offered() else mei
        mover.play(mover.next_move())
    for page, own in ((owner, 0), (mei, 1), (watcher, None)):
        for seat, player in enumerate(page.table["players"]):
            assert player["pile"]
            assert {card is None for card in player["pile"]} == {seat != own}
        told = " ".join(turn["words"]["en"] for turn in page.log if turn["seat"] != own)
        assert "parchment" in told
        assert "parchment (" not in told


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("who", ["invited", "guest", "watcher", "learner"])
def test_a_guest_reaches_no_other_table_no_file_and_no_key(server, who):
    server.owner().open("#play?players=me,me").play("cultivate", "done")
    other, _ = server.table()
    owner, mei = server.table("#play?players=me,friend,friend")
    teacher = server.owner()
    teacher.start_class("#play?players=random,me")
    page = {
        "invited": lambda: server.guest(owner.invitation(2), mei.device),
        "guest": lambda: mei,
        "watcher": lambda: server.guest(owner.company["watch"]),
        "learner": lambda: server.guest(teacher.view["invitation"]).join(),
    }[who]()
    before, own = (
        files_in(server.folder),
        {key_in(page.view["fragment"]), key_in(mei.view["fragment"])},
    )
    texts = [path.name for path in before] + [
        one.view["fragment"] for one in (other, owner, teacher)
    ]
    # These change the visitor's own seat, and so its files.
    sent = all_that_is_sent(page, texts, without=("leave", "rename", "not-me"))
    for text in texts:
        for do in ("resume-file", "read-game", "delete-game"):
            assert "Only the host" in page.send(do, file=text)["refusal"]["en"]
        sent += [page.send("open-link", text=text), page.view]
    assert files_in(server.folder) == before
    assert {one["screen"] for one in sent if "screen" in one} <= {"join", "game", "lessons"}
    told = json.dumps(sent)
    assert set(re.findall("[0-9a-f]{32,}", told)) <= own
    assert (key_in(mei.view["fragment"]) in told) == (who in ("invited", "guest"))
    assert other.view["id"] not in told
    assert str(server.folder) not in told


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda key: "", "needs a key"),
        (lambda key: key[:-1], "cut short"),
        (lambda key: key[:12], "cut short"),
        (lambda key: f"{key[:-1]}é", "cut short"),
        (lambda key: key[:12] + "0" * 32, "no longer works"),
        (lambda key: "0" * 12 + key[12:], "no longer works"),
    ],
)
def test_with_a_wrong_key_there_is_no_view_now_or_later(server, spoil, cause):
    owner, mei = server.table()
    stranger = server.guest(spoil(key_in(mei.view["fragment"])))
    assert cause in stranger.why_closed
    owner.play("cultivate", "done")
    server.guest(mei.view["fragment"])
    assert {one["screen"] for one in all_that_is_sent(stranger) if "screen" in one} == {"closed"}
    assert stranger.session.topics() == set()


def test_a_key_opens_only_its_own_table(server):
    (_, mei), (other, _) = server.table(), server.table()
    assert server.guest(other.view["id"] + key_in(mei.view["fragment"])[12:]).why_closed


def test_a_seed_that_the_owner_has_not_set_cannot_be_guessed_and_saved_games_hold_no_key(server):
    owner, mei = server.table()
    assert owner.game.seed > 2**64
    assert server.table("#play?players=me,friend&seed=7")[0].game.seed == 7
    keys = [key_in(fragment)[12:] for fragment in (mei.view["fragment"], owner.company["watch"])]
    for path, data in files_in(server.folder).items():
        if any(key.encode() in data for key in keys):
            assert path.parent == server.folder / ".bonsai/tables"
            assert sys.platform == "win32" or path.stat().st_mode & 0o077 == 0
        assert mei.device.encode() not in data
