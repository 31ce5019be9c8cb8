"""Tournaments against baselines, and the mark on an entrant that asks the package for its moves."""

import os
import random
from collections import Counter

import pytest

import bonsai_widget as bonsai


def bot(choose):
    return type("Own", (), {"choose": lambda _, game: choose(game)})()


def dice():
    return bot(lambda game: random.choice(game.legal_moves()))


def play(players, against, deals=1, **options):
    return bonsai.tournament(players, deals, seed=1, against=against, workers=1, **options)


def by_player(standings):
    return {row.pop("player"): row for row in standings.rows()}


@pytest.fixture(scope="module")
def standings():
    return play({"mei": dice(), "best": "normal", "tom": dice()}, ["easy", "random"], 2)


def test_each_entrant_plays_each_baseline_on_the_same_deals_from_both_seats(standings):
    seen = Counter((*(seat.name for seat in game.seats), game.seed) for game in standings)
    deals = {seed for *_, seed in seen}
    pairs = [(one, other) for one in ("mei", "best", "tom") for other in ("easy", "random")]
    assert len(deals) == 2
    assert seen == {(*pair[::way], seed): 1 for pair in pairs for way in (1, -1) for seed in deals}


def test_the_standings_rank_the_entrants_and_give_their_wins_against_each_baseline(standings):
    rows, pairs = by_player(standings), standings.rows(per="pair")
    assert (list(rows), standings.baselines) == (["best", "mei", "tom"], ("easy", "random"))
    wins = Counter(
        (game.seats[game.winner].name, game.seats[1 - game.winner].name) for game in standings
    )
    assert len(pairs) == 6
    for pair in pairs:
        name, other = pair["player"], pair["opponent"]
        assert pair["wins"] == rows[name][f"wins_against_{other}"] == wins[name, other]
    assert str(standings).splitlines()[2].split()[-2:] == [f"{wins['best', 'easy']}/4", "4/4"]
    assert "Used" not in str(standings)
    assert "对战基准对手" in str(standings.table("zh"))
    assert bonsai.charts.win_rates(standings).data
    assert bonsai.charts.distribution(standings).data


def test_a_grade_does_not_depend_on_who_else_entered(standings):
    rows = by_player(standings)
    alone = by_player(play({"tom": dice()}, ["easy", "random"], 2))
    assert rows["mei"] == rows["tom"] == alone["tom"]


def test_in_a_solo_tournament_the_baselines_play_the_same_deals_and_are_ranked():
    standings = play({"mei": dice()}, "easy", 2, level="seito")
    assert [(row["player"], row["games"]) for row in standings.rows()] == [("easy", 2), ("mei", 2)]
    assert len({game.seed for game in standings}) == 2


def test_a_file_can_be_a_baseline_and_one_that_fails_stops_the_tournament(tmp_path):
    path = tmp_path / "first.py"
    path.write_text("def choose(game): return game.legal_moves()[0]", encoding="utf-8")
    assert play("easy", path).rows()[0]["wins_against_first"] == 2
    path.write_text("def choose(game)", encoding="utf-8")
    with pytest.raises(ValueError, match=r"baseline first\.py can't play.*SyntaxError"):
        play("easy", [path, "random"])


def late(ask):
    """A bot's file that asks only in its third round."""
    return f"def choose(game):\n    if game.round == 3: {ask}\n    return game.legal_moves()[0]\n"


START = "import bonsai_widget as b, concurrent.futures as f\nfrom bonsai_widget.bots import hint\n"
ENTRIES = {
    "bot": (late("b.Bot('easy').choose(game)"), "Bot(easy)"),
    "analyse": (late("b.analyse(game)"), "analyse"),
    # The analysis of its position is in the cache by then.
    "analyse2": (late("b.analyze(game)"), "analyse"),
    "hint": (late("hint(game); b.Bot('random').choose(game)"), "Bot(random) analyse"),
    "heir": ("class Mine(b.Bot): pass", "Bot(normal)"),
    "object": ("mine = b.Bot('easy')", "Bot(easy)"),
    "thread": (late("f.ThreadPoolExecutor().submit(b.Bot().choose, game).result()"), "Bot(normal)"),
    "raises": (late("b.Bot().choose(game); 1 / 0"), "Bot(normal)"),
    "honest": ("# No Bot or analyse here.\n" + late("game.copy()"), ""),
    "self-test": (late("pass") + "b.simulate(['random'], 1, workers=1, progress=False)", ""),
}


def test_an_entrant_that_asks_the_packages_bots_or_analysis_is_marked(tmp_path):
    for name, (code, _) in ENTRIES.items():
        (tmp_path / f"{name}.py").write_text(START + code, encoding="utf-8")
    standings = play([tmp_path, "easy"], "random", seconds=60)
    used = {name: row["used"] for name, row in by_player(standings).items()}
    assert used == {"easy": ""} | {name: mark for name, (_, mark) in ENTRIES.items()}
    lines = {line.split()[0]: line for line in str(standings).splitlines()}
    assert lines["bot"].endswith("Bot(easy)")
    assert "Used:" in lines


def test_a_mark_outlives_a_crash_and_never_falls_on_the_rival():
    def borrow(game):
        return os._exit(1) if game.round == 3 else bonsai.Bot("easy").choose(game)

    rows = by_player(play({"copy": bot(borrow), "own": dice()}, None))
    assert [(rows[name]["used"], rows[name]["forfeits"]) for name in ("copy", "own")] == [
        ("Bot(easy)", 2),
        ("", 0),
    ]


def test_one_of_the_packages_bots_under_a_learners_name_is_marked():
    rows = by_player(play({"mei": bonsai.Bot("easy"), "easy": bonsai.Bot("easy")}, "random"))
    assert (rows["mei"]["used"], rows["easy"]["used"]) == ("Bot(easy)", "")
