"""A class's games, handed in as links."""

import pytest

from bonsai_widget import charts, link, load_games
from bonsai_widget.study import game_files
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
        "{n}. {name} {link}",
        "{link} - {name}",
        "{name}\n{link}\n",
        '<li>{name}: <a href="{link}">{link}</a></li>',
        "{name}: {link} <{link}>",
        "2026-05-01 10:3{n}\t{name}\t{link}",
        '"{name}","{link}"\r',
        "[10:3{n}] {name}: here is the game that I played {link}",
        "From: {name} <a@school.example>\nSubject: Homework\n\nHello,\n> {wrapped}\n\nThank you\n",
    ],
)
def test_a_pasted_list_gives_each_game_with_its_name(row):
    games = load_games(listed(row))
    assert ([game.to_json() for game in games], games.skipped) == (RECORDS, [])
    assert games.names == NAMES


@pytest.mark.parametrize("damage", sorted(DAMAGE.keys() - {"ending-alone"}))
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_file_of_links_is_read_among_saved_games(tmp_path, encoding):
    (tmp_path / "form.csv").write_text(f"姓名,链接\n王小明,{LINKS[0]}\n李华,{LINKS[1]}\n", encoding)
    (tmp_path / "jo.txt").write_text(LINKS[2], encoding)
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff\0\x81#game/1")
    solo_game(4).save(tmp_path / "sam.json")
    games = load_games(tmp_path)
    assert games.names == ["王小明", "李华", "jo.txt", "sam.json"]
    assert [(name, "link" in why) for name, why in games.skipped] == [("photo.jpg", False)]


def test_the_comparison_takes_a_pasted_list_and_shows_its_names():
    figure = charts.compare(listed("{name}: {link}")).to_dict()
    assert [name for name in NAMES if name not in str(figure)] == []


def test_a_text_with_no_links_or_too_many_is_refused(monkeypatch):
    with pytest.raises(ValueError, match="no link to a game"):
        load_games("Mei: sorry,\nI forgot")
    monkeypatch.setattr(game_files, "MOST_FILES", 3)
    with pytest.raises(ValueError, match="3"):
        load_games([*LINKS, SITE])
