"""My progress and the practice, as the page asks for them."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Game
from bonsai_widget.bots.analysis.version import VERSION
from bonsai_widget.session.keeping.my_progress import summarise
from bonsai_widget.session.keeping.reviews import MOST_SCORED
from bonsai_widget.session.screens import practice
from bonsai_widget.study.review import TurnReview
from tests.positions import finished
from tests.random_games import playing
from tests.session.page import Page
from tests.short_games import short_game

GAME = short_game(1, "Mei")
IN_BROWSER = {"file": None, "record": GAME.to_json()}
IN_FOLDER = {"file": "mei.json", "record": ""}


@pytest.fixture(scope="module")
def review():
    return bonsai.review(GAME, progress=False)


@pytest.fixture
def folder(tmp_path):
    GAME.save(tmp_path / "mei.json")
    return tmp_path


def reviewed(page, source):
    """The summary, and how many messages it took."""
    for count in range(1, 99):
        if summary := page.send("review-game", source=source, seat=0)["reviewing"]["review"]:
            return summary, count
    raise AssertionError("the review never ends")


def listed_review(folder):
    (game,) = Page(folder=folder).send("list-games", start=0)["listed"]["games"]
    return game["people"][0]["review"]


def practising(*turns):
    page = Page()
    page.send("practise", turns=[{"game": IN_BROWSER, "ply": turn.ply} for turn in turns])
    page.wait()
    return page


def test_only_people_who_played_a_whole_game_have_a_result():
    against_bot = Game(["Mei", bonsai.Bot("random", 1)], seed=1)
    from_position = Game.from_position(GAME.copy(5).position_text(), seed=1)
    for game in (against_bot, from_position):
        list(playing(game, 1))
    games = (against_bot, from_position, GAME.copy(3))
    records = ["{", *(game.to_json() for game in games)]
    score, won = against_bot.score(0).total, against_bot.winner == 0
    mei = {"seat": 0, "name": "Mei", "score": score, "won": won, "review": None}
    assert Page().send("score-games", records=records)["people"] == [[], [mei], [], []]


def test_a_game_is_reviewed_a_turn_to_a_message_and_agrees_with_its_review(review):
    page = Page()
    revision = page.view["revision"]
    summary, messages = reviewed(page, IN_BROWSER)
    assert (messages, page.view["revision"]) == (len(review.turns), revision)
    assert summary["lost"] == pytest.approx(sum(turn.loss for turn in review.turns))
    worst = review.costliest(1)[0]
    assert summary["costliest"][0][1:4] == [worst.ply, worst.turn, worst.kind]


def test_slight_losses_are_no_mistakes_and_a_lost_chance_is_one():
    def turn(ply, loss, kind, chance=0.0):
        return TurnReview(ply + 1, ply, (), (), loss, win_chance_lost=chance, kind=kind)

    turns = [turn(0, 0.4, "cells"), turn(1, 2, "cells"), turn(2, 0, "left-to-rival", 0.2)]
    turns += [turn(3, 4, "cells"), turn(4, 0, None)]
    summary = summarise(finished(), turns)
    assert summary["lost"] == 6.4
    assert sorted(summary["kinds"]) == [("cells", 2, 6), ("left-to-rival", 1, 0)]
    assert [ply for _, ply, *_ in summary["costliest"]] == [2, 3]


def test_a_folder_keeps_a_review_through_a_renaming_and_not_for_another_game(folder):
    assert listed_review(folder) is None
    summary, _ = reviewed(Page(folder=folder), IN_FOLDER)
    path = (folder / "mei.json").rename(folder / "renamed.json")
    assert listed_review(folder) == summary
    short_game(2, "Another").save(path)
    assert listed_review(folder) is None


@pytest.mark.parametrize("spoilt", [b"", b"{", b"\xff", b'{"lost": NaN}', b"[" * 100_000])
def test_a_spoilt_review_counts_as_none(folder, spoilt):
    reviewed(Page(folder=folder), IN_FOLDER)
    (path,) = folder.glob(".bonsai/reviews/*")
    path.write_bytes(spoilt)
    assert listed_review(folder) is None


def test_a_review_that_the_first_release_kept_is_found_and_practised(tmp_path):
    sample = json.loads(Path(__file__).with_name("review-1.json").read_bytes())
    (tmp_path / ".bonsai/reviews").mkdir(parents=True)
    for name, content in sample.items():
        (tmp_path / name).write_text(json.dumps(content), encoding="utf-8")
    id, ply, *_ = listed_review(tmp_path)["costliest"][0]
    page = Page(folder=tmp_path)
    page.send("practise", turns=[{"game": IN_FOLDER, "ply": ply}])
    assert page.view["id"] == id
    assert "version" not in listed_review(tmp_path)
    reviewed(Page(folder=tmp_path), IN_FOLDER)
    assert listed_review(tmp_path)["version"] == VERSION


def test_the_same_turn_misses_again_and_the_better_one_solves_it(review):
    turn = review.costliest(1)[0]
    page = practising(turn)
    assert f"{turn.loss:.1f}" in page.view["cost"]["en"] or turn.missed_win
    page.play(*turn.played)
    page.wait()
    assert turn.reason.say("zh") in page.view["verdict"]["text"]["zh"]
    assert not page.view["solved"]
    page.send("retry")
    page.play(*turn.best)
    page.wait()
    assert page.view["solved"]
    assert page.view["id"] == summarise(GAME, review.turns)["costliest"][0][0]


@pytest.mark.parametrize(("loss", "solved"), [(2.4, True), (2.6, False)])
def test_a_turn_that_wins_back_most_of_the_cost_solves_it(review, monkeypatch, loss, solved):
    turn, losses = review.costliest(1)[0], iter([10, loss])
    plain = replace(turn, win_chance_lost=0, missed_win=False)
    monkeypatch.setattr(practice, "judge_moves", lambda *_: replace(plain, loss=next(losses)))
    page = practising(turn)
    page.play(*turn.played)
    page.wait()
    assert page.view["solved"] == solved


def test_a_turn_that_was_shown_is_not_solved_and_the_next_one_follows(review):
    first, second = review.costliest(2)
    page = practising(first, second)
    page.send("show-me")
    page.wait()
    assert tuple(page.game.moves[first.ply :]) == first.best
    assert (page.view["verdict"]["passed"], page.view["solved"]) == (True, False)
    page.send("next-turn", stamp=page.view["stamp"])
    assert (page.view["number"], page.game.moves) == (1, GAME.moves[: second.ply])


def test_a_turn_whose_game_is_gone_is_passed_over(folder):
    page, gone = Page(folder=folder), {"file": "gone.json", "record": ""}
    page.send("practise", turns=[{"game": one, "ply": 0} for one in [gone, IN_FOLDER] * 2 + [gone]])
    assert page.view["number"] == 1
    page.send("next-turn", stamp=page.view["stamp"])
    assert page.view["number"] == 3
    assert page.attempt("next-turn", stamp=page.view["stamp"]).keys() & {"error", "refusal"}
    assert page.view["number"] == 3


def test_practice_is_not_kept_as_a_game(folder, review):
    page, turn = Page(folder=folder), review.costliest(1)[0]
    page.send("practise", turns=[{"game": IN_FOLDER, "ply": turn.ply}])
    page.play(*turn.best)
    assert [Game.load(path).moves for path in folder.glob("*.json")] == [GAME.moves]


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("score-games", {"records": [""] * (MOST_SCORED + 1)}),
        ("review-game", {"game": IN_BROWSER, "seat": 1}),
        ("review-game", {"game": {"file": None, "record": "{"}, "seat": 0}),
        ("review-game", {"game": {"file": "gone.json", "record": ""}, "seat": 0}),
        ("review-game", {"game": {"file": "../mei.json", "record": ""}, "seat": 0}),
        ("practise", {"turns": []}),
        ("practise", {"turns": [{"game": IN_BROWSER, "ply": -1}]}),
        ("practise", {"turns": [{"game": IN_BROWSER, "ply": GAME.ply}]}),
    ],
)
def test_a_bad_request_is_refused_and_leaves_the_screen(folder, do, fields):
    page = Page(folder=folder)
    page.send("go", to="my-progress")
    assert page.attempt(do, **fields).keys() & {"error", "refusal"}
    assert page.view["screen"] == "my-progress"
