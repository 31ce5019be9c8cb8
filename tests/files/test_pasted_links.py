"""A class's games, handed in as links."""

import sys

import pytest

from bonsai_widget import charts, link, load_games
from bonsai_widget.files import limits
from tests.session.links.samples import DAMAGE, SITE, solo_game, wrapped

NAMES = ["Mei Lin", "王小明", "José"]
GAMES = [solo_game(seed) for seed in range(3)]
LINKS = [link(game, site=SITE) for game in GAMES]
RECORDS = [game.to_json() for game in GAMES]


def listed(row):
    rows = enumerate(zip(NAMES, LINKS, strict=True), 1)
    return "\n".join(
        row.format(n=n, name=name, link=text, wrapped=wrapped(text, 40, "\n> "))
        for n, (name, text) in rows
    )


@pytest.mark.parametrize(
    "row",
    [
        "{name}: {link}",
        "{name}：{link}",
        "{n}. {name}: {link}",
        "> - **{name}:** <{link}> thanks",
        "{name}: {wrapped}",
        '<li>{name}: <a href="{link}">{link}</a></li>',
        "{name}: {link} <{link}>",
        "2026-05-01 10:3{n}\t{name}\t{link}",
        '"{name}","{link}"\r',
        "{name}, {link}",
        "| {n} | {name} | {link} |",
        "{link};{name}",
        "[10:3{n}] {name}: {link}",
        "01/05/2026, 10:3{n} - {name}: {link}",
    ],
)
def test_a_pasted_list_gives_each_game_with_its_name(row):
    games = load_games(listed(row))
    assert ([game.to_json() for game in games], games.skipped) == (RECORDS, [])
    assert games.names == NAMES


@pytest.mark.parametrize(
    "row",
    [
        "{name}\n{link}\n",
        "{name}:\n{link}",
        "here is mine {link}",
        "Here is mine: {link}",
        "I got 87 points: {link}",
        "Sorry I am late, {link}",
        "Best try so far, {link}",
        "Link: {link}",
        "Attached: {link}",
        "老师，这是我的：{link}",
        "[10:3{n}] {name}: here is mine {link}",
        "[10:3{n}] {name}: look: {link}",
        "From: {name} <a@school.example>\nSubject: {link}",
        "From: {name} <a@school.example>\nSubject: Homework\n\nHello,\n> {wrapped}\n\nThank you\n",
    ],
)
def test_prose_headers_and_other_lines_name_no_game(row):
    games = load_games(listed(row))
    assert ([game.to_json() for game in games], games.skipped) == (RECORDS, [])
    assert games.names == ["#1", "#2", "#3"]


@pytest.mark.parametrize(
    "name",
    [
        *("प्रिया", "น้ำฝน", "علی\u200cرضا", "長谷川花子", "Ludwig van Beethoven", "mei lin"),
        *("O'Brien-Smith Jr.", "Reed, Tom", "Trà My", "3B Mei", "20231234", "Mei (5B)"),
    ],
)
@pytest.mark.parametrize("row", ["{}: {}", "{}\t{}", '"{}",{}'])
def test_a_name_is_kept_as_it_is_spelt(name, row):
    assert load_games(row.format(name, LINKS[0])).names == [name]


def test_rows_lines_and_prose_may_be_mixed():
    games = load_games(f"Mei\t{LINKS[0]}\nJo: {LINKS[1]}\nhere is mine {LINKS[2]}")
    assert games.names == ["Mei", "Jo", "#3"]


def test_a_game_goes_by_its_player_and_by_what_stands_with_it():
    own = [link(solo_game(seed, "Mei"), site=SITE) for seed in range(3)]
    games = load_games(f"Tom: {own[0]}\nmei: {own[1]}\nJo:\nAl: {LINKS[0]}")
    assert games.names == ["Mei (Tom)", "Mei", "Al"]
    assert [(name, "Not handed in" in why) for name, why in games.skipped] == [("Jo", True)]
    assert sorted(charts.compare(games).layout.yaxis.ticktext) == sorted(games.names)
    assert load_games(f"see {own[2]}").names == ["Mei"]


@pytest.mark.parametrize("damage", sorted(DAMAGE.keys() - {"fragment-alone"}))
def test_links_survive_mail_and_chat(damage):
    games = load_games("\n".join(map(DAMAGE[damage], LINKS)))
    assert ([game.to_json() for game in games], games.skipped) == (RECORDS, [])


@pytest.mark.parametrize("source", [" ".join(LINKS), ",".join(LINKS), "".join(LINKS), LINKS])
def test_bare_links_are_numbered(source):
    games = load_games(source)
    assert ([game.to_json() for game in games], games.names) == (RECORDS, ["#1", "#2", "#3"])


def test_each_link_that_is_left_out_is_named_with_the_reason():
    games = load_games(f"""
        Ann: {LINKS[0][:-9]}
        Bo: {LINKS[1]}
        Cy: {LINKS[1]}
        Di: {link(GAMES[0], "deal", site=SITE)}
        Ed: {link(GAMES[0].copy(9), "position", site=SITE)}
        Flo: {SITE}
        Gus: {SITE}#my-games/abc
        Bo: {LINKS[2]}
    """)
    assert games.names == ["Bo", "Bo (#8)"]
    why = dict(games.skipped)
    assert list(why) == ["Ann", "Cy", "Di", "Ed", "Flo", "Gus"]
    assert ["cut short" in why[name] for name in ("Ann", "Flo")] == [True, True]
    assert "Bo" in why["Cy"]
    assert ["This game" in why[name] for name in ("Di", "Ed", "Gus")] == [True] * 3


def test_a_list_of_nothing_but_copied_addresses_says_how_to_hand_in():
    ((_, why),) = load_games(f"Gus: {SITE}#my-games/abc").skipped
    assert "Share a link" in why


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "gbk"])
def test_a_file_of_links_is_read_among_saved_games(tmp_path, encoding):
    (tmp_path / "form.csv").write_text(f"姓名,链接\n王小明,{LINKS[0]}\n李华,{LINKS[1]}\n", encoding)
    (tmp_path / "jo.txt").write_text(LINKS[2], encoding)
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff\0\x81#game/1")
    solo_game(4).save(tmp_path / "sam.json")
    games = load_games(tmp_path, encoding="gbk" if encoding == "gbk" else None)
    assert games.names == ["王小明", "李华", "jo.txt", "sam.json"]
    assert [(name, "link" in why) for name, why in games.skipped] == [("photo.jpg", False)]


def test_the_comparison_takes_a_pasted_list_and_shows_its_names():
    figure = charts.compare(listed("{name}: {link}")).to_dict()
    assert [name for name in NAMES if name not in str(figure)] == []


@pytest.mark.parametrize("text", ["Mei: sorry,\nI forgot", "I forgot", "老师我忘了", "a b" * 999])
def test_a_text_with_no_link_is_a_note(text):
    games = load_games([text, LINKS[0]])
    assert (len(games), len(load_games(text))) == (1, 0)
    assert ["no link to a game" in why for _, why in games.skipped] == [True]


@pytest.mark.parametrize("path", ["handed-inn", "Class 5B/week 1", "my links.csv", "作业.zip"])
def test_a_mistyped_path_is_an_error(path):
    if not path.isascii() and sys.getfilesystemencoding() != "utf-8":
        pytest.skip("no file can have this name here")
    with pytest.raises(FileNotFoundError):
        load_games(path)


def test_too_many_links_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MOST_FILES", 3)
    with pytest.raises(ValueError, match="3"):
        load_games([*LINKS, SITE])
