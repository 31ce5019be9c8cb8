import io
import json
import os
import random
import subprocess
import sys
from datetime import datetime
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from bonsai_widget import BadRecord, Game, charts, link, load_games
from bonsai_widget.files import limits
from bonsai_widget.files.any_game import read_game
from bonsai_widget.files.game_files import read_path, read_zip
from tests.random_games import playing


def saved(name):
    game = Game([name], seed=1)
    game.play("meditate 1")
    return game.to_json().encode()


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def players(contents):
    return {file.name: file.game.seats[0].name for file in contents.games}


def reasons(contents):
    return {name: str(reason) for name, reason in contents.skipped}


FILES = {
    "ADA.JSON": saved("Ada"),
    "Bo_1/game.json": saved("Bo"),
    "game (1).json": saved("Mei").replace(b"\n", b"\r\n"),
    "game.json": saved("Mei"),
    "tx.json.txt": saved("Tx").decode().encode("utf-16"),
    "no ending": saved("Jo"),
    "lev.ZIP": zipped({"a/lev.json": saved("Lev")}),
    "._game.json": b"\0\5\26\7",
    "essay.docx": zipped({"word/document.xml": "<a/>"}),
    "empty.json": b"",
    "settings.json": b'{"a": 1}',
    ".ipynb_checkpoints/game.json": saved("Old"),
}


@pytest.mark.parametrize("form", ["folder", "zip", "bytes"])
def test_each_game_is_read_once_and_each_other_file_is_named(form, tmp_path):
    for name, content in FILES.items():
        (path := tmp_path / "folder" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    (tmp_path / "zip").write_bytes(zipped(FILES))
    contents = read_zip(zipped(FILES)) if form == "bytes" else read_path(tmp_path / form)
    assert list(players(contents).items()) == [
        ("ADA.JSON", "Ada"),
        ("Bo_1/game.json", "Bo"),
        ("game.json", "Mei"),
        ("lev.ZIP/a/lev.json", "Lev"),
        ("no ending", "Jo"),
        ("tx.json.txt", "Tx"),
    ]
    why = reasons(contents)
    assert why.pop("game (1).json") == "It is the same game as game.json."
    assert "Hidden" in why.pop(".ipynb_checkpoints" + "/game.json" * (form != "folder"))
    assert list(why) == ["._game.json", "empty.json", "essay.docx", "settings.json"]


def test_a_game_has_its_files_date(tmp_path):
    then = datetime(2024, 5, 6, 7, 8, 10)
    (path := tmp_path / "a.json").write_bytes(saved("A"))
    os.utime(path, (then.timestamp(),) * 2)
    assert read_path(path).games[0].modified == then
    dates = {"a": then.timetuple()[:6], "b": (1980, 0, 0, 0, 0, 0)}
    data = zipped({ZipInfo(name, date): saved(name) for name, date in dates.items()})
    assert [file.modified for file in read_zip(data).games] == [then, None]


def with_unmarked_names(names, encoding):
    """As Windows and macOS make a zip."""
    stored = {
        chr(65 + n) * len(raw): raw for n, raw in enumerate(x.encode(encoding) for x in names)
    }
    data = zipped({stand_in: saved(stand_in[0]) for stand_in in stored})
    for stand_in, raw in stored.items():
        data = data.replace(stand_in.encode(), raw)
    return data


@pytest.mark.parametrize(
    ("encoding", "names", "marked"),
    [
        ("cp850", ["Søren.json", "Tom.json"], ["S?ren.json", "Tom.json"]),
        # The first is also valid UTF-8, for two other letters.
        ("gbk", ["郑伟.json", "叶芳.json"], ["????.json", "????.json #2"]),
    ],
)
def test_a_zips_names_are_read_in_the_encoding_given_or_are_marked(encoding, names, marked):
    data = with_unmarked_names(names, encoding)
    games = load_games(data)
    assert [name.replace("\ufffd", "?") for name in games.names] == marked
    assert f'"{encoding}"' in games.notes[0]
    assert games.notes[0] in repr(games)
    assert "encoding=" in charts.trees(games)._repr_html_()
    for games in (
        load_games(data, encoding=encoding),
        load_games(with_unmarked_names(names, "utf-8")),
    ):
        assert (games.names, games.notes) == (sorted(names), [])
    assert load_games(zipped({names[0]: saved("A")}), encoding=encoding).names == names[:1]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_folder_that_was_unpacked_with_another_encoding(tmp_path):
    (tmp_path / os.fsdecode("Søren.json".encode("cp850"))).write_bytes(saved("A"))
    games = load_games(tmp_path)
    assert (games.names, len(games.notes)) == (["S\ufffdren.json"], 1)
    assert load_games(tmp_path, encoding="cp850").names == ["Søren.json"]


def test_a_backups_own_folder_is_passed_over():
    contents = read_zip(zipped({".bonsai/a.json": saved("A"), "x/.bonsai/b": "", "c": saved("C")}))
    assert (players(contents), contents.skipped) == ({"c": "C"}, [])


@pytest.mark.skipif(os.name == "nt", reason="makes links and a pipe")
def test_links_pipes_and_control_codes_in_a_folder(tmp_path):
    (tmp_path / "a\x1b[2J.json").write_bytes(saved("A"))
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "gone.json").symlink_to(tmp_path / "nowhere")
    os.mkfifo(tmp_path / "pipe.json")
    contents = read_path(tmp_path)
    assert list(players(contents)) == ["a[2J.json"]
    assert list(reasons(contents)) == ["gone.json", "pipe.json"]


def test_an_entry_that_cannot_be_unpacked_is_left_out():
    locked = bytearray(zipped({"a": saved("A")}))
    locked[locked.rindex(b"PK\1\2") + 8] |= 1
    inner = {
        "locked.zip": bytes(locked),
        "bzip.zip": zipped({"a": saved("A")}, ZIP_BZIP2),
        "cut.zip": zipped({"a": saved("A")})[:99],
        "deep.zip": zipped({"deeper.zip": zipped({"a": saved("A")})}),
        "large": b" " * 6 * 2**20,
        "good": saved("A"),
    }
    contents = read_zip(zipped(inner))
    assert list(players(contents)) == ["good"]
    causes = ["unusual", "damaged", "two deep", "too large", "password"]
    assert all(map(str.__contains__, reasons(contents).values(), causes))
    assert len(contents.skipped) == len(causes)


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("MOST_FILES", "more than 0 files"),
        ("MOST_MOVES", "more than 0 moves"),
        ("MOST_UNPACKED_MB", "unpacks to more than 0 MB"),
        ("LARGEST_ZIP_MB", "larger than 0 MB"),
    ],
)
def test_a_zip_over_a_limit_is_refused(limit, cause, monkeypatch):
    monkeypatch.setattr(limits, limit, 0)
    with pytest.raises(BadRecord, match=cause):
        read_zip(zipped({"a": saved("A")}))


def passing(number, turns, *more):
    game = json.loads(Game([f"P{number}", None], seed=1).to_json())
    return json.dumps({**game, "moves": ["cultivate", "done"] * turns + [*more]})


def in_a_position():
    tree = "; ".join(f"wood {-(row // 2)},{row}" for row in range(1, 110))
    return Game.from_position(tree=tree).to_json()


@pytest.mark.parametrize(
    ("files", "cause", "most_replayed"),
    [
        (lambda: [passing(n, 240_000) for n in range(4)], "at most 20000 moves", 0),
        (lambda: [passing(n, 240_000, "xx") for n in range(4)], "at most 20000 moves", 0),
        (lambda: [passing(n, 200) for n in range(2600)], "more than 1000000 moves", 0),
        (lambda: [passing(n, 100) for n in range(2000)], "overlong", 120_000),
        (lambda: [passing(n, 100, "xx") for n in range(2000)], "damaged", 120_000),
        (lambda: [in_a_position()] * 1000, "hand-made", 0),
        (lambda: ["#game/1" * 700_000], "more than 10000", 0),
        (lambda: [json.dumps({"a": [[]] * 1500})] * 2000, "5 MB of text", 0),
        (lambda: [zipped(dict.fromkeys((f"{n}/" for n in range(31_000)), ""))], "10000 files", 0),
    ],
)
def test_a_zip_that_would_take_long_is_refused_early(files, cause, most_replayed, monkeypatch):
    data = zipped({f"{number}.zip": content for number, content in enumerate(files())})
    played, play = [], Game.play
    monkeypatch.setattr(Game, "play", lambda game, move: (played.append(move), play(game, move)))
    with pytest.raises(BadRecord, match=cause):
        read_zip(data)
    assert len(played) <= most_replayed


def test_one_large_file_does_not_spoil_a_class():
    files = {"long": passing(1, 15_000), "good": saved("A"), "links.txt": link(Game(seed=2))}
    contents = read_zip(zipped(files | {f"essay {n}": "word " * 600_000 for n in (1, 2)}))
    assert list(players(contents)) == ["good", "links.txt"]
    causes = ["no link", "5 MB of text", "at most 20000 moves"]
    assert list(map(str.__contains__, reasons(contents).values(), causes)) == [True] * 3


def test_ordinary_games_use_none_of_what_limits_odd_ones(monkeypatch):
    monkeypatch.setattr(limits, "MOST_SPARE_MOVES", 0)
    monkeypatch.setattr(limits, "MOST_ZIPPED_TEXT_MB", 0)
    games = [Game(1 + seed % 4, seed=seed) for seed in range(20)]
    for seed, game in enumerate(games):
        list(playing(game, seed))
    assert len(read_zip(zipped({str(game.seed): game.to_json() for game in games})).games) == 20
    assert 3000 * max(game.ply for game in games) < limits.MOST_ZIPPED_MOVES


def test_a_damaged_zip_gives_a_reason_or_whole_games():
    whole, draw, refused = (
        zipped({"a": saved("A"), "b.zip": zipped({"c": "c"})}),
        random.Random(1),
        0,
    )
    for _ in range(1500):
        data = bytearray(whole)
        for _ in range(3):
            data[draw.randrange(len(data))] = draw.choice([0, 255, draw.randrange(256)])
        try:
            assert set(players(read_zip(bytes(data))).values()) <= {"A"}
        except BadRecord:
            refused += 1
    assert refused


def test_it_loads_no_heavy_library():
    code = "import sys, bonsai_widget.files.game_files; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert not {"numpy", "openpyxl", "plotly"} & set(loaded)


def test_one_game_is_read_from_itself_its_path_or_its_json(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = saved("A").decode()
    (tmp_path / "{a}.json").write_text(text, encoding="utf-8")
    forms = [text, f"\ufeff {text}", text.replace("\n", ""), text.encode(), "{a}.json"]
    for form in [*forms, tmp_path / "{a}.json", Game.from_json(text)]:
        assert read_game(form).to_json() == text
    with pytest.raises(FileNotFoundError, match=r"b\.json"):
        read_game("b.json")
    with pytest.raises(BadRecord, match="line"):
        read_game(text[:-9])
    with pytest.raises(ValueError, match="path of a saved game"):
        read_game(3)
