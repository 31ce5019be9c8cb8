import json
import re

import pytest

import bonsai_widget as bonsai
from bonsai_widget.bots.analysis.mistakes import KINDS
from bonsai_widget.engine.legal import legal_moves
from bonsai_widget.engine.moves import Move
from bonsai_widget.engine.scoring import PARTS
from bonsai_widget.locales import LANGUAGES
from bonsai_widget.study.review import Review
from bonsai_widget.study.thumb import measure
from bonsai_widget.study.thumb.gains import TABLES, gains
from bonsai_widget.study.thumb.rules import RULES
from bonsai_widget.study.thumb.takeaway import Habit, rules_for, wording
from bonsai_widget.study.turn_review import TurnReview
from tests.engine.staging import play
from tests.random_games import random_game

PASS = (Move("cultivate"), Move("done"))


def test_a_rule_asks_only_for_legal_moves_that_keep_it():
    broken = set()
    for mode, seed in [("yusha", 1), ("2-players", 2), ("emperor", 3), ("spring", 4)]:
        game = random_game(mode, seed, "grower")
        for position in map(game.position_at, range(game.ply)):
            legal = legal_moves(position)
            for rule in RULES:
                asked = {one for move in legal[:6] for one in rule.instead(position, move)}
                assert asked <= set(legal)
                assert not any(rule.instead(position, one) for one in asked), rule.name
                broken |= {rule.name} if asked else set()
    assert len(broken) >= len(RULES) - 2


def test_each_rule_has_words_and_a_measured_gain_somewhere():
    turns = [TurnReview(n, 0, (), (), 5) for n in (1, 2, 3)]
    offered = {rule for n in TABLES.values() for rule in rules_for(bonsai.Game(n).position)}
    assert offered == set(RULES)
    for rule in RULES:
        assert set(rule.kinds) <= set(KINDS)
        assert all(rule.name in gains(table) for table in TABLES)
        for language in LANGUAGES:
            assert wording(rule).say(language)
            assert all(n in Habit(rule.name, turns).told.say(language) for n in "123")


@pytest.mark.parametrize(("players", "table"), [(1, "solo"), (3, "rivals")])
def test_a_rule_is_offered_only_where_its_interval_is_above_zero(players, table, monkeypatch):
    doubtful = gains(table)[RULES[0].name]._replace(low=0)
    monkeypatch.setitem(gains(table), RULES[0].name, doubtful)
    assert rules_for(bonsai.Game(players).position) == list(RULES[1:])


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_mistake_has_a_takeaway_with_a_mend(kind):
    for parts in [{}, *({part: 9} for part in PARTS)]:
        turn = TurnReview(1, 0, PASS, PASS, 9, kind=kind, parts=parts)
        review = Review(bonsai.Game(1, seed=1), 0, [turn])
        for language in LANGUAGES:
            assert review.takeaway.say(language).endswith(review.habit.mend.say(language))


@pytest.mark.parametrize("players", [1, 2])
def test_the_takeaway_names_a_habit_and_its_rounds(players):
    game = play(bonsai.Game(players, seed=1), ";".join(PASS * 3 * players))
    review = bonsai.review(game, progress=False)
    takeaway = review.takeaway
    assert re.match(r"In rounds [\d, ]+ and 3, you cultivated with few tiles", takeaway.say("en"))
    assert "三个以上" in takeaway.say("zh")


@pytest.mark.parametrize(("first", "habit"), [("prune 0,1", "pruning"), ("cultivate", "unpruned")])
def test_a_player_who_never_pruned_is_told_how(first, habit):
    turn = TurnReview(1, 0, (Move(first),), PASS, 9, kind="pruning")
    review = Review(bonsai.Game(1, seed=1), 0, [turn])
    assert review.habit.name == habit
    assert "prun" in review.takeaway.say()


def judged(*turns):
    """Each turn is its kind, its loss and the better move, in a game of passes."""
    game = play(bonsai.Game(1, seed=1), ";".join(PASS * len(turns)))
    reviews = [
        TurnReview(n + 1, 2 * n, PASS, best, loss, kind=kind)
        for n, (kind, loss, best) in enumerate(turns)
    ]
    return Review(game, 0, reviews)


def test_only_the_turns_that_the_rule_would_have_mended_count():
    card = (Move("meditate 4"),)
    tile = (PASS[0], Move("place wood 0,1"), PASS[1])
    early, small = ("cultivated-early", 3, card), ("cultivated-early", 1.9, card)
    review = judged(early, ("tiles-placed", 5, tile), early, small)
    assert review.habit.name == "gather-first"
    assert [turn.turn for turn in review.habit.turns] == [1, 3]
    assert judged(early, small, small).takeaway is None
    assert judged(("cultivated-early", 30, tile)).habit.name == "cultivated-early"
    assert judged().takeaway is None


def test_the_command_measures_with_and_without_a_rival(tmp_path, monkeypatch):
    monkeypatch.setattr(measure, "RULES", RULES[:1])
    measure.main(["--games", "1", "--file", str(tmp_path / "gains.json")])
    table = json.loads((tmp_path / "gains.json").read_bytes())
    assert [table[name][RULES[0].name]["games"] for name in TABLES] == [1, 1]
