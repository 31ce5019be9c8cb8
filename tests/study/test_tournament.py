import os
import pickle
import random
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from textwrap import dedent

import numpy as np
import psutil
import pytest

import bonsai_widget as bonsai


def bot(choose):
    """A bot whose class no other process can import, like one from a cell."""
    return type("Own", (), {"choose": lambda _, game: choose(game)})()


def dice():
    return bot(lambda game: random.choice(game.legal_moves()))


def faulty(act):
    """It goes wrong in its second round, from the second seat only."""
    return bot(
        lambda game: act(game) if (game.to_move, game.round) == (1, 2) else game.legal_moves()[0]
    )


def play(players, deals=1, **options):
    return bonsai.tournament(players, deals, seed=1, **{"workers": 1} | options)


def by_player(standings, column):
    return {row["player"]: row[column] for row in standings.rows()}


@pytest.fixture(scope="module")
def standings():
    return play({"dice": dice(), "easy": "easy", "luck": bonsai.Bot("random")}, 3)


def test_each_pair_plays_each_deal_from_both_seats(standings):
    seen = Counter((game.seats[0].name, game.seats[1].name, game.setup.deck) for game in standings)
    assert (len(seen), set(seen.values())) == (3 * 2 * 3, {1})
    assert len({deck for _, _, deck in seen}) == 3


def test_the_rows_agree_with_the_games(standings):
    rows = standings.rows()
    wins = Counter(game.seats[game.winner].name for game in standings)
    assert Counter(by_player(standings, "wins")) == wins
    assert [row["wins"] for row in rows] == sorted((row["wins"] for row in rows), reverse=True)
    assert rows[0]["player"] == "easy"
    for row in rows:
        name = row["player"]
        totals = [g.score(n).total for g in standings for n in (0, 1) if g.seats[n].name == name]
        assert (row["games"], row["forfeits"], row["mean_score"]) == (12, 0, np.mean(totals))
        assert row["win_rate_low"] <= row["win_rate"] == row["wins"] / 12 <= row["win_rate_high"]
    pairs = {(row["player"], row["opponent"]): row["wins"] for row in standings.rows(per="pair")}
    assert len(pairs) == 6
    assert all(won + pairs[other, one] == 6 for (one, other), won in pairs.items())
    assert pickle.loads(pickle.dumps(standings)).rows() == rows
    assert "胜率" in str(standings.table(language="zh"))


def test_a_bot_is_shown_no_seed_and_not_the_real_deck():
    def peek(game):
        deck = game.position_at(0).deck
        raise ValueError(
            f"{game.seed} {game.seats[0].seed} {game.seats[1].seed} {hash(tuple(map(len, deck)))}"
        )

    standings = play([bot(peek), "random"], 2)
    assert len(standings.forfeits) == 4
    for forfeit in standings.forfeits:
        real = standings.replay(forfeit.game).position_at(0).deck
        assert "None None None" in forfeit.reason
        assert str(hash(tuple(map(len, real)))) not in forfeit.reason


def test_a_bot_that_raises_hangs_exits_or_cheats_forfeits_only_that_game():
    def swallows(_):
        while True:
            try:  # noqa: SIM105
                time.sleep(9)
            except BaseException:
                pass

    def tampers(game):
        game.position.players[1].hand = (9, 9, 9, 9)
        return game.legal_moves()[0]

    faults = {
        "ZeroDivisionError": lambda _: 1 / 0,
        "SystemExit": lambda _: sys.exit(),
        "EOFError": lambda _: input(),
        "status 3": lambda _: os._exit(3),
        "chose 'fly'": lambda _: print("noise") or "fly",
        "changed the position": tampers,
        "more than 0.5 s": swallows,
        "ran out of time": lambda _: 9**9**9,  # no other thread runs meanwhile
    }
    for cause, act in faults.items():
        standings = play({"bad": faulty(act), "good": dice()}, seconds=0.5)
        (forfeit,) = standings.forfeits
        assert (forfeit.player, forfeit.game, forfeit.turn) == ("bad", 1, 4)
        assert cause in forfeit.reason
        assert forfeit.reason in str(standings)
        assert ("in <lambda>" in forfeit.trace) == ("raised" in forfeit.reason)
        assert [game.is_over for game in standings] == [True, False]
        assert standings.rows(per="game")[1]["winner"] == "good"
        assert by_player(standings, "forfeits") == {"bad": 1, "good": 0}
        assert by_player(standings, "mean_score")["bad"] == standings.replay(0).score(0).total


def test_bots_that_never_end_a_game_both_forfeit_it():
    passing = bot(lambda game: "cultivate" if "cultivate" in game.legal_moves() else "done")
    rows = play([passing, passing]).rows()
    assert [(row["wins"], row["forfeits"], row["mean_score"]) for row in rows] == [(0, 2, None)] * 2


def field():
    return {"exits": faulty(lambda _: os._exit(1)), "dice": dice(), "random": "random"}


@pytest.fixture(scope="module")
def expected():
    return play(field()).rows(per="game")


@pytest.mark.parametrize(
    "pool",
    [lambda: ThreadPoolExecutor(2), lambda: ProcessPoolExecutor(1, get_context("spawn"))],
    ids=["threads", "spawn"],
)
def test_any_executor_gives_the_same_games_and_outlives_a_bot_that_exits(pool, expected):
    with pool() as executor:
        assert play(field(), executor=executor).rows(per="game") == expected
        assert executor.submit(abs, -1).result() == 1


@pytest.mark.thorough
def test_a_dask_cluster_gives_the_same_games(expected):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with (
        distributed.LocalCluster(n_workers=2, **options) as cluster,
        cluster.get_client() as client,
    ):
        assert play(field(), executor=client).rows(per="game") == expected


@pytest.mark.parametrize("workers", [1, 2])
def test_its_own_processes_give_the_same_games_and_are_gone(workers, expected):
    before = set(psutil.Process().children(recursive=True))
    assert play(field(), workers=workers).rows(per="game") == expected
    left = set(psutil.Process().children(recursive=True)) - before
    assert [one for one in left if "resource_tracker" not in " ".join(one.cmdline())] == []


def test_a_bot_that_cannot_be_copied_plays_here():
    own = faulty(lambda _: 1 / 0)
    own.lock = threading.Lock()
    with pytest.warns(UserWarning, match="one by one"):
        assert by_player(play([own, "random"], workers=2), "forfeits") == {"Own": 1, "random": 0}


def test_with_no_processes_as_in_a_browser_a_loop_still_runs_out_of_time():
    script = """
        import sys, numpy, tqdm, bonsai_widget as bonsai
        sys.platform, sys.modules["loky"] = "emscripten", None
        import subprocess; subprocess.Popen = None
        class Loops:
            def choose(self, game):
                while game.to_move:
                    pass
                return game.legal_moves()[0]
        print(len(bonsai.simulate([Loops()], 2)))
        (forfeit,) = bonsai.tournament([Loops(), "random"], 1, seconds=0.3).forfeits
        print(forfeit.reason)
    """
    said = subprocess.check_output(
        [sys.executable, "-c", dedent(script)], encoding="utf-8", timeout=60
    )
    assert said == "2\nLoops ran out of time: it took more than 0.3 s.\n"


def test_with_a_scenario_everyone_plays_each_deal_alone():
    easy = bonsai.Scenario("Easy", goals=["green-small"], points=40, cards={"tool": 1})
    standings = play({"dice": dice(), "normal": "normal"}, 2, scenario=easy, workers=2)
    assert [game.setup.scenario for game in standings] == [easy] * 4
    assert by_player(standings, "games") == {"dice": 2, "normal": 2}
    assert standings.rows()[0]["wins"] == sum(g.winner == 0 for g in list(standings)[1::2]) > 0
    assert bonsai.simulate([dice()], 2, workers=2, scenario=easy).replay(1).setup.scenario == easy


FIRST = "def choose(game):\n    return game.legal_moves()[0]\n"
IMPORTS = "from helpers import PICK\ndef choose(game):\n    return game.legal_moves()[PICK]\n"
FILES = {
    "ADA.PY": "\ufeff" + FIRST,
    "two.py": "import numpy\nclass A:\n def choose(s, g): 1/0\n"
    "class B(A):\n def choose(s, g): return g.legal_moves()[0]",
    "made.py": "class A:\n def __init__(s, n): s.n = n\n"
    " def choose(s, g): return g.legal_moves()[s.n]\nmine = A(0)",
    "Bo/bot.py": IMPORTS,
    "Bo/helpers.py": "PICK = 0",
    "Jo/bot.py": IMPORTS,
    "Jo/helpers.py": "PICK = 999",
    "syntax.py": "\ndef choose(game)\n",
    "missing.py": "import no_such_module",
    "exits.py": "import os; os._exit(4)",
    "notes.txt": "",
    "._ADA.PY": "\0",
}


def test_a_folder_of_files(tmp_path):
    for name, code in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(code, encoding="utf-8")
    standings = play(tmp_path)
    forfeits = {"ADA": 0, "two": 0, "made": 0, "Bo/bot": 0, "Jo/bot": 8}
    assert by_player(standings, "forfeits") == forfeits
    causes = {
        "Bo/helpers.py": "no bot",
        "Jo/helpers.py": "no bot",
        "syntax.py": "line 2",
        "missing.py": "no_such_module",
        "exits.py": "status 4",
        "notes.txt": "not a .py file",
    }
    assert dict(standings.skipped).keys() == causes.keys()
    assert all(causes[name] in why and name in str(standings) for name, why in standings.skipped)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (["easy"], {}, "at least 2 players"),
        (["easy"] * 201, {}, "at most 200"),
        (7, {}, "dict by name"),
        (["easy", "expert"], {}, "random, easy"),
        ({"a": bonsai.Bot, "b": "easy"}, {}, "brackets"),
        (["easy"] * 2, {"deals": 0}, "deals must"),
        (["easy"] * 2, {"seconds": float("nan")}, "time for each move"),
        (["easy"], {"against": []}, "at least one player"),
        (["easy"], {"against": ["expert"]}, "random, easy"),
        ([], {"against": "easy"}, "needs a player"),
        (["easy"] * 2, {"games": 5}, "Unknown option"),
    ],
)
def test_bad_options(players, options, cause):
    with pytest.raises(ValueError, match=cause):
        play(players, **options)
