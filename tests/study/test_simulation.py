import csv
import os
import pickle
import random
import signal
import subprocess
import sys
import threading
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from textwrap import dedent

import numpy as np
import pytest

import bonsai_widget as bonsai
from bonsai_widget.bots import processes
from bonsai_widget.study.simulation import referee

PARTS = ("leaf", "flower", "fruit", "parchment", "goal", "total")


def here(players, games=6, **options):
    return bonsai.simulate(players, games, seed=1, workers=1, **options)


def records(results):
    return [game.to_json() for game in results]


def player(choose, name="Own"):
    """A player whose class no other process can import, like one from a cell."""
    return type("Own", (), {"name": name, "choose": lambda _, game: choose(game)})()


def moody():
    """It draws from both global generators, and remembers."""

    pick, roll = random.choice, np.random.randint  # as after `from random import choice`

    class Moody:
        asked = 0

        def choose(self, game):
            self.asked += 1
            moves = game.legal_moves()
            drawn = random.randrange(99) + np.random.randint(99) + pick(range(99)) + roll(99)
            return moves[(drawn + self.asked) % len(moves)]

    return Moody()


def in_game(number, act):
    """A player that does something else in one game of the series of seed 1."""
    market = here(["random"], number + 1).replay(number).position_at(0).market
    return player(
        lambda game: act(game) if game.position.market == market else game.legal_moves()[0]
    )


def throw(error):
    raise error


@pytest.fixture(scope="module")
def expected():
    return records(here([moody(), "random"], 12))


def test_arrays_agree_with_the_replayed_games():
    results = here(["random", "easy", bonsai.Bot("random", name="Mei")], tokonoma=True)
    assert results.players == ("random", "easy", "Mei")
    assert results.seats.tolist() == [[0, 1, 2], [1, 2, 0], [2, 0, 1]] * 2
    for row, game in enumerate(results):
        assert game.is_over
        assert game.setup.deck == bonsai.Game(3, results.seeds[row], tokonoma=True).setup.deck
        for column, seat in enumerate(results.seats[row]):
            assert game.seats[seat].name == results.players[column]
            assert results.won[row, column] == (game.winner == seat)
            assert results.values("total", by="seat")[row, seat] == game.score(seat).total
            for part in PARTS:
                assert getattr(results, part)[row, column] == getattr(game.score(seat), part)
    assert results.win_rates()[1].value == results.won[:, 1].mean() > 0.5
    assert results.means("leaf")[1].value == results.leaf[:, 1].mean()


def test_the_seed_alone_decides_the_games():
    short, long = here([bonsai.Bot("random")], 3), here([bonsai.Bot("random")], 6)
    assert records(short) == records(long)[:3]
    assert len({*long.seeds, *bonsai.simulate("random", 6, seed=2, workers=1).seeds}) == 12
    drawn = bonsai.simulate("random", 2, workers=1)
    assert records(drawn) == records(bonsai.simulate("random", 2, drawn.seed, workers=1))


@pytest.mark.parametrize(
    "options",
    [{"level": "seito"}, {"scenario": "emperor"}, {"scenario": "summer"}],
    ids=str,
)
def test_solo(options):
    results = here(["easy"], 3, **options)
    for row, game in enumerate(results):
        assert game.setup.mode is bonsai.Game(**options).setup.mode
        assert results.won[row, 0] == (game.winner == 0)


def test_options_reach_every_game_even_from_an_iterator():
    deck = bonsai.Game(2, 9).setup.deck
    games = list(here(["random"] * 2, 3, goals=iter([]), deck=iter(deck)))
    assert {(game.setup.goals, game.setup.deck) for game in games} == {((), deck)}


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (2, {}, "list of 1 to 4"),
        ([], {}, "list of 1 to 4"),
        (["easy"] * 5, {}, "list of 1 to 4"),
        (["Mei"], {}, "random, easy"),
        ([bonsai.Bot], {}, "brackets"),
        (["easy"], {"games": 0}, "games must"),
        (["easy"], {"games": 2.5}, "games must"),
        (["easy"], {"workers": 0}, "workers must"),
        (["easy"], {"seed": "x"}, "seed"),
        (["easy"], {"executor": 4}, "Executor"),
        (["easy"], {"senario": "autumn"}, "scenario"),
        (["easy"] * 2, {"scenario": "autumn"}, "solo"),
    ],
)
def test_bad_options(players, options, cause):
    with pytest.raises(ValueError, match=cause):
        bonsai.simulate(players, **options)


@pytest.mark.parametrize(
    "pool",
    [lambda: ThreadPoolExecutor(3), lambda: ProcessPoolExecutor(2, get_context("spawn"))],
    ids=["threads", "spawn"],
)
def test_any_executor_gives_the_same_games_and_stays_open(pool, expected):
    state = random.getstate()
    with pool() as executor:
        assert records(bonsai.simulate([moody(), "random"], 12, 1, executor)) == expected
        assert executor.submit(abs, -1).result() == 1
    assert random.getstate() == state


def test_draws_in_other_threads_do_not_change_a_game():
    sample = random.sample

    def choose(game, noisy):
        if noisy:
            with ThreadPoolExecutor(1) as other:
                other.submit(sample, range(99), 9).result()
        return random.choice(game.legal_moves())

    with ThreadPoolExecutor(1) as executor:
        noisy = bonsai.simulate([player(lambda game: choose(game, True))], 2, 1, executor)
    assert records(noisy) == records(here([player(lambda game: choose(game, False))], 2))


def test_its_own_processes_give_the_same_games(expected):
    assert records(bonsai.simulate([moody(), "random"], 12, 1, workers=2)) == expected


def test_a_dask_cluster_gives_the_same_games(expected):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with (
        distributed.LocalCluster(n_workers=2, **options) as cluster,
        cluster.get_client() as client,
    ):
        for executor in (client.get_executor(), client):
            assert records(bonsai.simulate([moody(), "random"], 12, 1, executor)) == expected


def test_a_script_needs_no_main_guard_and_workers_have_one_thread(tmp_path):
    script = """
        import os
        import bonsai_widget as bonsai
        parent = os.getpid()
        class Own:
            def choose(self, game):
                assert os.getpid() != parent and os.environ["OPENBLAS_NUM_THREADS"] == "1"
                return game.legal_moves()[0]
        print(len(bonsai.simulate([Own()], 4, workers=2)))
    """
    (tmp_path / "run.py").write_text(dedent(script), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, tmp_path / "run.py"], capture_output=True, encoding="utf-8"
    )
    assert (done.stdout, done.stderr) == ("4\n", "")


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="no affinity on this system")
def test_cores_follow_the_affinity():
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        assert processes.usable_cores() == 1
    finally:
        os.sched_setaffinity(0, cores)


def test_a_player_that_cannot_be_copied_plays_here():
    own = player(lambda game: game.legal_moves()[0])
    own.lock = threading.Lock()
    with pytest.warns(UserWarning, match="one by one"):
        assert len(bonsai.simulate([own], 3, workers=2)) == 3


def test_an_interrupt_keeps_the_finished_games():
    results = here([in_game(3, lambda _: throw(KeyboardInterrupt))])
    assert (len(results), results.interrupted) == (3, True)
    assert "stopped after 3 of 6" in str(results)
    empty = here([in_game(0, lambda _: throw(KeyboardInterrupt))])
    assert empty.total.shape == (0, 1)
    assert "stopped after 0 of 6" in str(empty)


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_an_interrupt_stops_workers_that_are_busy(request):
    # A shell's background job starts with this signal ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    parent = os.getpid()

    def interrupt(_):
        os.kill(parent, signal.SIGINT)
        threading.Event().wait()

    results = bonsai.simulate([in_game(30, interrupt)], 10**6, 1, workers=2)
    assert results.interrupted
    assert len(results) > 0
    assert results.replay(-1).score().total == results.total[-1, 0]


def tamper(game):
    game.position.player.hand = (9, 9, 9, 9)
    return game.legal_moves()[0]


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda _: 1 / 0, "Own raised ZeroDivisionError"),
        (lambda _: sys.exit(), "Own raised SystemExit"),
        (lambda _: None, "Own chose None"),
        (lambda _: "claim blue-large", "Own chose 'claim blue-large'"),
        (tamper, "Own changed the position"),
    ],
)
def test_a_fault_is_named_and_loses_nothing(act, cause):
    with pytest.raises(bonsai.SimulationError, match=f"Game 2, turn 1: {cause}") as caught:
        here([in_game(2, act)])
    error = pickle.loads(pickle.dumps(caught.value))
    assert len(error.results) == 2
    assert error.game.hand() == {"wood": 1, "leaf": 1, "flower": 0, "fruit": 0}


def test_a_fault_in_a_worker_brings_its_traceback():
    with pytest.raises(bonsai.SimulationError, match="KeyError") as caught:
        bonsai.simulate([in_game(5, lambda _: {}["x"])], 50, 1, workers=2)
    assert "in <lambda>" in caught.value.trace
    assert len(caught.value.results) > 0


def test_a_worker_that_dies_loses_only_its_own_games():
    with pytest.raises(bonsai.SimulationError, match="workers failed") as caught:
        bonsai.simulate([in_game(9, lambda _: os._exit(1))], 50, 1, workers=2)
    assert len(caught.value.results) > 0


def test_a_player_may_try_moves_on_the_game_it_is_shown():
    def trying(game):
        game.play(game.legal_moves()[0])
        return game.moves[-1]

    plain = player(lambda game: game.legal_moves()[0])
    assert records(here([player(trying)])) == records(here([plain]))


def test_players_who_only_pass_are_stopped():
    passing = player(lambda game: "cultivate" if "cultivate" in game.legal_moves() else "done")
    with pytest.raises(bonsai.SimulationError, match=f"after {referee.MOST_TURNS} turns"):
        here([passing, passing])


def test_a_game_keeps_under_a_kilobyte():
    packed = pickle.dumps(here(["random"] * 2, 200))
    tracemalloc.start()
    results = pickle.loads(packed)
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert size / len(results) < 1000


def test_names_stay_text(tmp_path):
    names = ["=1+1", "<img src=x>\x1b[2J", "梅" * 200, "梅" * 200]
    results = here([bonsai.Bot("random", name=name) for name in names], 4)
    assert "<img" not in results._repr_html_()
    assert "\x1b" not in str(results)
    assert len({line.split("  ")[0] for line in str(results).splitlines()[2:6]}) == 4
    results.to_csv(tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["player"] for row in rows[:4]] == ["'=1+1", *results.players[1:]]
    assert [int(row["total"]) for row in rows] == results.total.ravel().tolist()


def test_tables_in_chinese():
    results = here(["random", "random"], language="zh")
    assert "随机 2" in str(results)
    assert "2 号位" in str(results.table(by="seat"))
