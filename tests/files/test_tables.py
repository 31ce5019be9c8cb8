"""A class's links, in a CSV file or a workbook."""

import csv
import io
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from bonsai_widget import BadRecord, link, load_games
from bonsai_widget.files.game_files import read_zip
from tests.session.links.samples import DAMAGE, SITE, solo_game

GAMES = [solo_game(seed) for seed in range(3)]
A, B, C = LINKS = [str(link(game, site=SITE)) for game in GAMES]
WHEN = datetime(2026, 5, 1, 10, 30)

#: In each, Mei Lin has handed in A, 長谷川花子 B, and Tom Reed nothing.
TABLES = {
    "plain": [["Name", "Link"], ["Mei Lin", A], ["Tom Reed", ""], ["長谷川花子", B]],
    "no-header": [["Tom Reed", ""], ["Mei Lin", A], [], ["長谷川花子", B]],
    "link-first": [["Link", "Name"], [A, "Mei Lin"], [B, "長谷川花子"], ["", "Tom Reed"]],
    "other-language": [["Kind", "Spiel"], ["Tom Reed"], ["Mei Lin", A], ["長谷川花子", B]],
    "titles": [
        *(["Student list", ""], [], ["", "No.", "姓名", "链接"]),
        *(["", 1, "Tom Reed", "absent"], ["", 2, "Mei Lin", A], ["", 3, "長谷川花子", B]),
    ],
    "form": [
        ["Timestamp", "Username", "Class name", "First name", "Last name", "Your game", "Comment"],
        [WHEN, "m@school.example", "5B", "Mei", "Lin", f"here is mine: {A}", 'Fun;\n"hard", too'],
        [WHEN, "t@school.example", "5B", "Tom", "Reed", "", "Mei has mine"],
        [WHEN, "h@school.example", "5B", "長谷川花子", "", DAMAGE["link-checker"](B), "Good"],
    ],
    "side-by-side": [
        ["Name", "Link", "Name", "Link"],
        ["Mei Lin", A, "", ""],
        ["Tom Reed", "", "長谷川花子", B],
    ],
}


def as_csv(rows, separator=","):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def as_bytes(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


def assert_read(games):
    assert games.names == ["Mei Lin", "長谷川花子"]
    assert [game.moves for game in games] == [game.moves for game in GAMES[:2]]
    assert [(name, why[:13]) for name, why in games.skipped] == [("Tom Reed", "Not handed in")]


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("separator", ",;\t|")
def test_each_game_is_named_by_its_own_row(table, separator, tmp_path):
    (path := tmp_path / "links.csv").write_bytes(as_csv(TABLES[table], separator).encode())
    assert_read(load_games(path))


@pytest.mark.parametrize("table", TABLES)
def test_a_workbook_an_upload_and_pasted_cells_are_read_alike(table, tmp_path):
    (tmp_path / "links.xlsx").write_bytes(data := as_bytes(workbook(TABLES[table])))
    rows = TABLES[table]
    for source in (tmp_path, tmp_path / "links.xlsx", data, as_csv(rows, "\t")):
        assert_read(load_games(source))
    assert_read(load_games(as_csv(rows).encode("utf-16")))


def test_a_row_with_no_name_is_numbered_and_a_cut_link_is_no_missing_one(tmp_path):
    rows = [["Name", "Link", "Note"], ["Tom"], ["", A, "Good"], ["Jo", SITE], ["Al", B[:-5]]]
    (tmp_path / "a.csv").write_text(as_csv(rows), encoding="utf-8")
    games = load_games(tmp_path)
    assert games.names == ["a.csv #2"]
    assert ["lost its ending" in dict(games.skipped)["Jo"], "cut" in games.skipped[2][1]] == [
        True
    ] * 2


@pytest.mark.parametrize(
    ("heading", "cell", "name"),
    [("Student ID", 2031, "2031"), ("Email", "m@a.example", "m@a.example"), ("Points", 87, "#1")],
)
def test_a_row_with_no_name_goes_by_a_number_or_an_address_but_not_a_mark(heading, cell, name):
    assert load_games(as_csv([[heading, "Link"], [cell, A]])).names == [name]


@pytest.mark.parametrize(
    ("encoding", "names", "marked"),
    [
        ("cp1252", ["Jürgen", "Tom"], ["J?rgen", "Tom"]),
        ("shift_jis", ["さくら", "Tom"], ["??????", "Tom"]),
        ("gbk", ["郑伟", "叶芳"], ["????", "???? (a.csv #2)"]),
    ],
)
def test_another_encoding_is_given_or_its_names_are_marked(encoding, names, marked, tmp_path):
    rows = [["Name", "Link"], *zip(names, LINKS, strict=False)]
    (path := tmp_path / "a.csv").write_bytes(as_csv(rows, ";").encode(encoding))
    games = load_games(path)
    assert [name.replace("\ufffd", "?") for name in games.names] == marked
    assert ["a.csv" in note and "encoding=" in note for note in games.notes] == [True]
    games = load_games(path, encoding=encoding)
    assert (games.names, games.notes) == (names, [])
    path.write_bytes(as_csv(rows).encode("utf-8-sig"))
    assert load_games(path, encoding=encoding).names == names


@pytest.mark.parametrize("encoding", ["klingon", "base64", 8, ""])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(ValueError, match="encoding must"):
        load_games(A, encoding=encoding)


def test_a_workbooks_links_may_be_behind_labels_and_on_any_sheet():
    book = workbook([["Name", "Link"], ["Mei", "my game"], ["Jo", f'=HYPERLINK("{B}","open")']])
    book.active["B2"].hyperlink = A
    book.create_sheet().append(["Marks", 3])
    book.create_sheet().append(["Al", C])
    book.worksheets[2]["B1"].hyperlink = A
    games = load_games(as_bytes(book))
    assert (games.names, games.skipped) == (["Mei", "Jo", "Al"], [])
    assert [game.moves for game in games] == [game.moves for game in GAMES]


def with_in_sheet(before, after):
    source = ZipFile(io.BytesIO(as_bytes(workbook([["Mei", A]]))))
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name in source.namelist():
            part = source.read(name).decode()
            archive.writestr(name, part.replace(before, after) if "sheet1" in name else part)
    return data.getvalue()


def test_a_workbooks_ranges_are_not_expanded():
    whole = 'ref="C1:XFD1048576"'
    more = f"<mergeCells><mergeCell {whole}/></mergeCells>"
    more += f"<hyperlinks><hyperlink {whole}/></hyperlinks>"
    assert load_games(with_in_sheet("</sheetData>", f"</sheetData>{more}")).names == ["Mei"]


@pytest.mark.parametrize(
    ("before", "after", "times", "cause"),
    [
        ("<sheetData>", "<row/>", 110_000, "too large"),
        ("<sheetData>", "text", 1_500_000, "5 MB"),
        ("<sheetData>", "A1 ", 250_000, "too large"),
        ("<sheetData>", "<row>", 1, "damaged"),
        ("<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]>', 1, "damaged"),
    ],
)
def test_a_huge_or_damaged_workbook_is_refused(before, after, times, cause):
    with pytest.raises(BadRecord, match=cause):
        load_games(with_in_sheet(before, after * times + before))


def test_other_documents_and_a_board_say_what_to_do(tmp_path):
    with ZipFile(tmp_path / "a.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", f"<p>Mei</p><p>{A}</p>")
    (tmp_path / "b.xls").write_bytes(b"\xd0\xcf\x11\xe0" + A.encode())
    assert [".xlsx, CSV" in why for _, why in load_games(tmp_path).skipped] == [True, True]
    with pytest.raises(BadRecord, match="load_games"):
        read_zip(as_bytes(workbook([["Mei", A]])))
