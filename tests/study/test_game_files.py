import io
import os
import random
import subprocess
import sys
from datetime import datetime
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from bonsai_widget import BadRecord, Game
from bonsai_widget.engine.any_game import read_game
from bonsai_widget.study import game_files
from bonsai_widget.study.game_files import read_path, read_zip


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


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_a_name_whose_encoding_is_not_marked(encoding):
    name = "王小明.json".encode(encoding)
    data = zipped({"x" * len(name): saved("A")}).replace(b"x" * len(name), name)
    assert list(players(read_zip(data))) == ["王小明.json"]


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
    monkeypatch.setattr(game_files, limit, 0)
    with pytest.raises(BadRecord, match=cause):
        read_zip(zipped({"a": saved("A")}))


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
    code = "import sys, bonsai_widget.study.game_files; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert not {"numpy", "plotly"} & set(loaded)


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
