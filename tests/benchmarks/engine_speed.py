"""Random play-outs through the public API: our moves a second against python-chess's.

pip install -e ".[bench]" && python -m tests.benchmarks.engine_speed
"""

import random
import statistics
import sys
import time

import chess

import bonsai_widget as bonsai

TARGET = 5
ROUNDS = 60
SECONDS = 0.06


def bonsai_game(rng):
    game = bonsai.Game(players=2, seed=rng.randrange(10**9))
    played = 0
    while moves := game.legal_moves():
        game.play(rng.choice(moves))
        played += 1
    return played


def chess_game(rng):
    # No test for draws, which would slow it: a game stops at mate, stalemate or 200 moves.
    board = chess.Board()
    played = 0
    while played < 200 and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
        played += 1
    return played


def moves_a_second(play_out, rng):
    played, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        played += play_out(rng)
    return played / spent


def main():
    rng = random.Random(1)
    # Short rounds alternate, so that a machine whose speed wanders slows both alike.
    rounds = [
        (moves_a_second(bonsai_game, rng), moves_a_second(chess_game, rng)) for _ in range(ROUNDS)
    ]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(f"bonsai {ours:,.0f} moves/s, python-chess {chess.__version__} {theirs:,.0f} moves/s")
    low, ratio, high = statistics.quantiles(mine / other for mine, other in rounds)
    print(f"median ratio {ratio:.1f}, quartiles {low:.1f} to {high:.1f} (target {TARGET})")
    return 0 if ratio >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
