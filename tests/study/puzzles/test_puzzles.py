"""The puzzles that ship, against a brute force of their own, and the command that mines them."""

import random
from collections import Counter
from itertools import accumulate

import pytest

from bonsai_widget import Game
from bonsai_widget.engine.scoring import winner
from bonsai_widget.engine.turn import after
from bonsai_widget.locales import LANGUAGES
from bonsai_widget.study.puzzles import mine
from bonsai_widget.study.puzzles.finding import as_puzzle
from bonsai_widget.study.puzzles.misses import explain
from bonsai_widget.study.puzzles.puzzle import (
    FILE,
    GRADES,
    Theme,
    position_id,
    read_puzzles,
    shipped,
    write_puzzles,
)
from tests.study.puzzles.brute_force import ends, points

PUZZLES = list(shipped().values())
#: The first of each theme in the two easier grades, and three of the hardest.
SAMPLE = [
    *{(p.theme, p.grade): p for p in PUZZLES[::-1] if p.grade < 3}.values(),
    *PUZZLES[-60::20],
]


def finish(game, choose):
    """Play out the turn, and give its moves."""
    turn, start = game.position.turn, game.ply
    while game.position.turn == turn:
        game.play(choose(game))
    return tuple(game.moves[start:])


def passes(puzzle, end, seat):
    return winner(end) == seat if puzzle.theme == "win" else points(end, seat) >= puzzle.best


def test_there_are_enough_in_every_theme_and_grade():
    assert len(PUZZLES) == len(read_puzzles(FILE)) >= 200
    assert all(Counter(p.theme for p in PUZZLES)[theme] >= 10 for theme in Theme)
    assert all(Counter(p.grade for p in PUZZLES)[grade] >= 50 for grade in GRADES)


def test_an_id_depends_on_the_position_alone_and_never_changes():
    assert [p.id for p in PUZZLES] == [position_id(p.game().position_text()) for p in PUZZLES]
    assert position_id("bonsai-position 1 | end") == "c12f47b6a6"


def test_every_solution_reaches_its_best_whatever_the_deck():
    for puzzle in PUZZLES:
        for seed in (1, 2):
            game, moves = Game.from_position(puzzle.position, seed=seed), iter(puzzle.solution)
            seat = game.to_move
            finish(game, lambda game: next(moves, game.legal_moves()[0]))  # noqa: B023
            assert all(move.verb == "discard" for move in game.moves[len(puzzle.solution) :])
            assert points(game.position, seat) == puzzle.best
            assert passes(puzzle, game.position, seat)


def prove(puzzle):
    start = puzzle.game().position
    reached = list(ends(start))
    passed = [end for end in reached if passes(puzzle, end, start.seat)]
    assert max(points(end, start.seat) for end in passed) == puzzle.best
    assert passed == [end for end in reached if puzzle.is_reached(end, start.seat)]


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda p: f"{p.theme}-{p.grade}")
def test_nothing_beats_the_best_and_any_way_to_it_passes(puzzle):
    prove(puzzle)


@pytest.mark.thorough
@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda p: p.id)
def test_nothing_beats_any_best(puzzle):
    prove(puzzle)


def greedy(game):
    """The first of the moves that score most at once. It places what it can."""

    def worth(move):
        if move.verb == "done":
            return game.score(game.to_move).total - 0.5
        trial = game.copy()
        trial.play(move)
        return trial.score(game.to_move).total

    return max(game.legal_moves(), key=worth)


def test_greedy_play_misses_every_one_with_any_action():
    for puzzle in PUZZLES:
        start = puzzle.game()
        actions = [move for move in start.legal_moves() if move.verb in ("meditate", "cultivate")]
        for action in actions or [None]:
            game = start.copy()
            if action:
                game.play(action)
            if game.position.turn == start.position.turn:
                finish(game, greedy)
            assert not passes(puzzle, game.position, start.to_move), puzzle.id


@pytest.mark.parametrize(
    "puzzle", [p for p in SAMPLE if p.grade < 3], ids=lambda p: f"{p.theme}-{p.grade}"
)
def test_a_miss_is_explained_with_true_numbers(puzzle):
    rand = random.Random(puzzle.id)
    for choose in (greedy, *[lambda game: rand.choice(game.legal_moves())] * 2):
        game = puzzle.game()
        start, seat = game.position, game.to_move
        played = finish(game, choose)
        if passes(puzzle, game.position, seat):
            continue
        result, slip, tip, cell = explain(puzzle, start, played)
        assert all(text.say(one) for text in (result, slip, tip or slip) for one in LANGUAGES)
        base = 0 if start.mode.withers else points(start, seat)
        if puzzle.theme != "win":
            assert result.details == {
                "n": points(game.position, seat) - base,
                "best": puzzle.best - base,
            }
        for move, then in zip(
            played, list(accumulate(played, after, initial=start))[1:], strict=True
        ):
            reached = list(ends(then)) if then.turn == start.turn else [then]
            if not any(passes(puzzle, end, seat) for end in reached):
                assert cell == (move.cell if move.verb == "place" else None)
                if slip.key == "miss.slip":
                    assert slip.details["n"] == max(points(end, seat) for end in reached) - base
                else:
                    assert slip.key in (f"miss.{move.verb}", "miss.slip-win")
                break


def test_the_miner_finds_the_shipped_ones_again():
    for puzzle in SAMPLE[:8]:
        assert as_puzzle(puzzle.game()) == puzzle


def test_mining_again_keeps_what_the_file_holds(tmp_path, capsys):
    path = tmp_path / "puzzles.jsonl"
    write_puzzles(path, PUZZLES[-1:])
    mine.main(["--games", "3", "--seed", "6", "--workers", "1", "--file", str(path)])
    found = read_puzzles(path)
    assert PUZZLES[-1] in found
    assert f"{len(found)} puzzles after 3 games" in capsys.readouterr().out
    assert len(found) > 1
