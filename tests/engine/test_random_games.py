"""Seeded games of every mode: no dead end, nothing lost, and undo and saving go round."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.engine.invariants import check_game
from tests.random_games import MODES, POLICIES

ROOT = Path(__file__).parents[2]


def python(*arguments, **environment):
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=ROOT,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("mode", MODES)
def test_random_games(mode, policy):
    for seed in (1001, 1038, 1075):
        assert check_game(mode, seed, policy).is_over


def test_a_short_stress_run():
    assert python("-m", "tests.benchmarks.stress", "--games", "64").startswith("64 games")


def test_legal_moves_keep_their_order_from_run_to_run():
    script = (
        "from tests.random_games import line_up, random_game\n"
        "for way in line_up(32): print(random_game(*way).moves)"
    )
    assert python("-c", script, PYTHONHASHSEED="1") == python("-c", script, PYTHONHASHSEED="2")


#: A position or a scenario that is accepted is also played to its end, so fewer are tried.
FUZZED = {
    "move": 4000,
    "tree": 4000,
    "record": 4000,
    "position": 1000,
    "keywords": 1400,
    "scenario": 900,
}


@pytest.mark.parametrize("parser", FUZZED)
def test_fuzzed_input_gives_our_own_error_under_a_cap_on_memory_and_time(parser):
    read, refused = map(
        int, python("-m", "tests.engine.fuzz", parser, str(FUZZED[parser])).split()[:2]
    )
    assert min(read, refused) > 100
