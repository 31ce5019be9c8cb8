"""A class's files: `load_games`, `charts.compare` and `charts.trees`."""

import re
import shutil

import pytest

import bonsai_widget as bonsai
from bonsai_widget import charts
from bonsai_widget.study.comparison import compare_games, outcome
from bonsai_widget.study.output.labels import distinct, wrapped


def played(name, bot=1, skill="random", **options):
    game, player = (
        bonsai.Game([name], **{"level": "seito", "seed": 5} | options),
        bonsai.Bot(skill, bot),
    )
    while not game.is_over:
        game.play(player.choose(game))
    return game


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("handed-in")
    (folder / "Bo_1").mkdir()
    played("Lev", skill="easy", level="yusha").save(folder / "a-lev.json")
    played("Zoë", skill="easy", seed=6).save(folder / "a-zoe.json")
    played("Mei", 1).save(folder / "game.json")
    played("Mei", 1).save(folder / "game (1).json")
    played("Mei", 2).save(folder / "MEI.JSON")
    played(None, 3).save(folder / "Bo_1" / "game.json.txt")
    played("王小明").copy(9).save(folder / "wang.json")
    (folder / "settings.json").write_text("{}", encoding="utf-8")
    return folder


def groups(games):
    found = compare_games(games, None, "en").groups
    return [(heading, {entry.name for entry in entries}) for heading, entries in found]


def text_of(figure):
    return re.sub("<.*?>", " ", " ".join(note.text for note in figure.layout.annotations))


def test_load_games_gives_a_sequence_and_what_it_skipped(folder):
    games = bonsai.load_games(folder)
    assert len(games) == len(games.names) == 6
    assert [game.seats[0].name for game in games[:2]] == ["Lev", "Zoë"]
    assert games.skipped == [
        ("game (1).json", "It is the same game as game.json."),
        ("settings.json", "The file is not a saved game of Bonsai."),
    ]
    assert repr(games).startswith("6 games were read.\nLeft out: game (1).json. It is the same")
    assert "同一局" in bonsai.load_games(folder, language="zh").skipped[0][1]


def test_load_games_names_a_wrong_source(tmp_path):
    with pytest.raises(FileNotFoundError, match="nowhere"):
        bonsai.load_games(tmp_path / "nowhere")
    with pytest.raises(ValueError, match="folder or a zip"):
        bonsai.load_games(None)
    assert list(bonsai.load_games(tmp_path)) == []


def test_other_deals_other_levels_and_unfinished_games_are_set_apart(folder, tmp_path):
    archive = shutil.make_archive(tmp_path / "class", "zip", folder)
    loaded = bonsai.load_games(folder)
    for games in (folder, archive, loaded, list(loaded), sorted(folder.iterdir())):
        assert groups(games) == [
            ("Solo, Seito (beginner), seed 5", {"Mei (game.json)", "Mei", "Bo_1/game"}),
            ("Another level: Solo, Yusha (hero), seed 5", {"Lev (a-lev.json)"}),
            ("Another deal: Solo, Seito (beginner), seed 6", {"Zoë (a-zoe.json)"}),
            ("Unfinished: Solo, Seito (beginner), seed 5", {"王小明 (wang.json)"}),
        ]


def test_the_chart_ranks_within_a_group_and_names_what_it_left_out(folder):
    figure = charts.compare(folder)
    totals = [sum(parts) for parts in zip(*(bar.x for bar in figure.data[:5]), strict=True)]
    assert totals[:3] == sorted(totals[:3], reverse=True)
    assert [name.split()[0] for name in figure.layout.yaxis.ticktext[3:]] == [
        "Lev",
        "Zoë",
        "王小明",
    ]
    assert totals[3] > totals[0]
    assert "Left out: game (1).json. It is the same game as game.json." in text_of(figure)
    assert "Left out: settings.json." in text_of(figure)


def test_a_file_is_shown_only_where_it_adds_to_the_players_name(tmp_path):
    files = {
        "bonsai-Mei-Lin-2026-05-01-1930 (1).json": "Mei Lin",
        "Tom Reed/bonsai-Jo-2026-05-01-1930.json": "Jo",
        "bonsai-Al-2026-05-01-1930.json": "Bo",
        "ana.json": "Ana",
        "Sam.json": None,
    }
    for file, name in files.items():
        (path := tmp_path / "class" / file).parent.mkdir(parents=True, exist_ok=True)
        played(name).save(path)
    shown = {"Mei Lin", "Jo (Tom Reed)", "Bo (bonsai-Al-2026-05-01-1930.json)", "Ana", "Sam"}
    assert groups(tmp_path)[0][1] == shown


def test_games_on_deals_of_their_own_share_a_heading():
    games = {seed: played(None, seed=seed) for seed in range(3)}
    assert groups(games) == [("Solo, Seito (beginner), each on its own deal", {"0", "1", "2"})]


def test_computer_opponents_are_left_out_and_their_level_sets_games_apart():
    games = [bonsai.Game([bonsai.Bot(level), "Mei"], seed=1) for level in ("easy", "hard")]
    assert groups(games) == [
        ("Unfinished: 2 players, against Easy, seed 1", {"Mei 1"}),
        ("Unfinished: 2 players, against Hard, seed 1", {"Mei 2"}),
    ]


def test_with_no_good_game_the_error_gives_the_reasons(tmp_path):
    (tmp_path / "cut.json").write_text("{", encoding="utf-8")
    with pytest.raises(bonsai.BadRecord, match=r"cut\.json.*cut short"):
        charts.compare(tmp_path)


def test_not_won_says_why():
    game = bonsai.Game(level="seito", seed=1, goals=["pink", "green", "blue"])
    while not game.is_over:
        game.play("meditate 1" if "meditate 1" in game.legal_moves() else game.legal_moves()[-1])
    short = 60 - game.score().total
    assert outcome(game, 0, "en") == f"not won: {short} points short, no blue, green or pink goal"
    winter = played(None, level=None, scenario="winter")
    assert "needed the large brown goal" in outcome(winter, 0, "en")


def test_it_says_whether_hints_and_undo_were_allowed_and_used():
    games = [played(name) for name in "abc"]
    games[0].aids = {"undo": "used", "hints": "off"}
    games[1].aids = {"hints": "unused", "undo": "unused", "coach": "used"}
    texts = [game.to_json() for game in games]
    said = ["hints off, undo used", "hints not used, undo not used, coach used", ""]
    assert [one.remarks[1] for one in compare_games(texts, None, "en").groups[0].entries] == said
    assert said[0] in text_of(charts.compare(texts))
    assert "提示已关闭、用过撤销" in charts.trees(texts, language="zh")._repr_html_()


def test_trees_stand_in_the_charts_order_and_names_stay_text(folder, tmp_path):
    page = charts.trees(folder)._repr_html_()
    assert tuple(re.findall('alt="(.*?)"', page)) == charts.compare(folder).layout.yaxis.ticktext
    assert "settings.json" in page
    charts.trees([bonsai.Game(['"><script>'], scenario="emperor")]).save(tmp_path / "trees.html")
    saved = (tmp_path / "trees.html").read_text(encoding="utf-8")
    assert (saved.count("<img"), saved.count("<script")) == (2, 0)


def test_lines_break_between_words_or_chinese_letters():
    assert wrapped("not won: no pink goal", 12) == ["not won: no", "pink goal"]
    assert wrapped("单人模式，生徒（入门）", 8) == ["单人模", "式，生徒", "（入门）"]
    assert wrapped("x" * 9, 4) == ["xxxx", "xxxx", "x"]


def test_numbering_never_makes_two_names_alike():
    assert distinct(["a", "a 1", "a", "b"]) == ["a 2", "a 1", "a 3", "b"]
