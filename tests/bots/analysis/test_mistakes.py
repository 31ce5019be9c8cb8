import random

import pytest

from bonsai_widget.bots.analysis.decisions import first_difference
from bonsai_widget.bots.analysis.mistakes import KINDS, mistake
from bonsai_widget.engine.position import Phase
from bonsai_widget.locales import catalogue
from tests.bots.analysis.mistake_checks import TRUE_IF, check_mistake
from tests.random_games import decisions_in_every_mode, rest_of_turn


def _keys(prefix):
    return {key.split(".")[1] for key in catalogue("en") if key.startswith(prefix)}


def test_each_sentence_has_a_check_and_each_kind_a_name():
    assert _keys("why.") - {"also"} == set(TRUE_IF)
    assert _keys("mistake.") == set(KINDS)


@pytest.mark.parametrize("games", [36, pytest.param(360, marks=pytest.mark.thorough)])
def test_what_is_said_of_any_two_turns_is_true(games):
    rng, kinds, keys, pairs = random.Random(1), set(), set(), 0
    for game, policy in decisions_in_every_mode(games):
        for _ in range(3 if game.position.phase is Phase.GOALS else 1):
            turns = [rest_of_turn(game, rng, one) for one in (policy, "uniform")]
            rng.shuffle(turns)
            if pair := first_difference(game.position, *turns):
                found = mistake(*pair, denies=len(game.seats) > 1 and rng.random() < 0.2)
                keys |= check_mistake(game, *turns, found.reason)
                kinds.add(found.kind)
                pairs += 1
    assert pairs > 2000
    assert kinds == set(KINDS) - {"missed-win"}
    assert len(keys) >= len(TRUE_IF) - 4, set(TRUE_IF) - keys
