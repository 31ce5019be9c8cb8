"""From a text to what it links to: every kind, after any damage, and within the limits."""

import json
import zlib
from pathlib import Path

import pytest

from bonsai_widget import Game, Tree, link
from bonsai_widget.engine.errors import BadLink
from bonsai_widget.files.links import games, packing
from bonsai_widget.lessons import load_lessons
from bonsai_widget.session.links.opening import screen_for
from bonsai_widget.session.links.reading import read_link
from tests.random_games import MODES, playing, random_game, random_scenario
from tests.session.links.samples import DAMAGE, SITE, meaning, one_of_each_kind, wrapped

LINKS = one_of_each_kind()
CODED = [kind for kind in LINKS if kind not in ("play", "learn")]
RELEASED = json.loads(Path(__file__).with_name("released.json").read_bytes())


def games_of_every_sort():
    yield from (random_game(mode, 3) for mode in MODES)
    yield random_game("2-players", 1, "choker")
    yield random_game("summer", 1, moves=7)
    yield Game(["梅 & <Jo>", "#game/1"], seed=10**40)
    started = [Game(scenario=random_scenario(seed), seed=seed) for seed in range(5)]
    started.append(Game.from_position(random_game("3-players", moves=50).position_text(), 1))
    for game in started:
        list(playing(game, 1))
        yield game


def test_a_game_its_deal_and_its_position_come_back_whole():
    for game in games_of_every_sort():
        game.aids = {"hints": "off", "undo": "used"}
        assert read_link(link(game)).target.to_json() == game.to_json()
        dealt = read_link(link(game, "deal")).target.game()
        assert (dealt.position, dealt.aids) == (game.position_at(0), {"hints": "off"})
        part = game.copy(game.ply // 2)
        assert (
            read_link(link(part, "position")).target.game().position_text() == part.position_text()
        )


def test_a_game_with_no_seed_keeps_its_goals_even_if_chance_would_draw_them(monkeypatch):
    game = Game(goals=["brown", "green", "orange"], deck=Game(seed=1).setup.deck)
    with monkeypatch.context() as patch:
        patch.setattr("bonsai_widget.engine.setup.shuffled", lambda items, _: list(items))
        links = link(game), link(game, "deal")
    for text in links * 3:
        assert screen_for(read_link(text)).game.setup == game.setup


@pytest.mark.parametrize(
    ("version", "why"), [(2, "please upgrade"), ("1", "can't be '1'"), (None, "can't be None")]
)
def test_only_lessons_of_a_later_version_ask_for_an_upgrade(version, why):
    saved = {"format": "bonsai-lessons", "version": version, "lessons": ["wood"]}
    with pytest.raises(ValueError, match=why):
        load_lessons(json.dumps(saved))


def test_a_position_is_the_same_link_whatever_the_order_of_the_deck():
    game = random_game(moves=30)
    assert link(game, "position") == link(game.sample(1), "position")


@pytest.mark.parametrize("sample", RELEASED, ids=lambda sample: sample["link"][1:12])
def test_a_released_link_opens_as_it_did(sample):
    found = read_link(sample["link"])
    if "file" in sample:
        lessons = [*found.target.lessons, *load_lessons(json.dumps(sample["file"]))]
        assert [[one.id, len(one.steps)] for one in lessons] == 2 * sample["lessons"]
    else:
        game = screen_for(found).game
        game.seek(game.last_ply)
        assert game.to_json() == Game.from_json(json.dumps(sample["game"])).to_json()


@pytest.mark.parametrize(
    ("options", "same"),
    [
        ("players=me,hard&seed=7", {"players": 2, "seed": 7}),
        ("Players=ME,%20Hard,me&SEED=-7", {"players": 3, "seed": -7}),
        ("level=yusha&seed=7&tokonoma=1", {"level": "yusha", "seed": 7, "tokonoma": True}),
        ("players=me&scenario=winter&seed=7&tokonoma=false", {"scenario": "winter", "seed": 7}),
        ("seed=7&goals=blue,green,pink", {"seed": 7, "goals": ["blue", "green", "pink"]}),
        ("seed=7&goals=none", {"seed": 7, "goals": []}),
    ],
)
def test_a_link_in_words_deals_the_game_of_those_options(options, same):
    assert read_link(f"{SITE}#play?{options}").target.game().position == Game(**same).position


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_link_means_the_same_after_mail_or_chat(damage):
    for text in LINKS.values():
        assert meaning(DAMAGE[damage](text)) == meaning(text)


@pytest.mark.parametrize("kind", ["play", "learn", "game"])
def test_a_link_may_be_wrapped_anywhere(kind):
    text = LINKS[kind]
    for place in range(1, len(text)):
        assert meaning(f"{text[:place]}\r\n> {text[place:]}") == meaning(text), text[:place]


@pytest.mark.parametrize("kind", CODED)
def test_a_code_that_is_cut_anywhere_says_so(kind):
    text = LINKS[kind].partition("?")[0]
    for end in range(text.rindex("/") + 1, len(text), 3):
        for after in ("", "\n\nSee you all on Monday " * 50):
            with pytest.raises(
                BadLink, match=r"cut short|changed|at most|newer" if after else "cut"
            ):
                read_link(text[:end] + after)


def test_a_missing_line_or_a_changed_letter_is_noticed():
    text = LINKS["position"]
    lines = wrapped(text, 60).split("\n")
    with pytest.raises(BadLink, match="a part of it is missing"):
        read_link("\n".join(lines[:2] + lines[3:]))
    with pytest.raises(BadLink, match="have been changed"):
        read_link(text[:-20] + text[-20:].swapcase())
    with pytest.raises(BadLink, match="have been changed"):
        read_link(text.replace("#position", "#deal"))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (SITE, "lost its ending"),
        (SITE + "#gam", "cut short"),
        (SITE + "#my-games/abc", "Share a link"),
        ("#game/2001abc", "newer release"),
        ("#play?players=me,hrad", "'hrad'.*hard"),
        ("#play?players=me,me,me,me,me", "from 1 to 4 players"),
        ("#play?players=me|hard&seed=7", r"whether '\|hard&seed=7' is part"),
        ("#play?seed=20\n24 of us came", "whether '24' is part"),
        ("#play?seed=", "cut short"),
        ("#play?seed=1&seed=2", "seed twice"),
        ("#play?sead=1", "'sead'.*seed"),
        ("#play?players=me,me&level=seito", "solo"),
        ("#learn/fruity", "no lesson 'fruity'"),
        ("#learn?language=fr", "en, zh"),
        (f"{LINKS['game']} {LINKS['deal']}", "several links"),
    ],
)
def test_a_bad_link_names_the_cause(text, why):
    with pytest.raises(BadLink, match=why):
        read_link(text)


def packed(kind, data, tail=b""):
    """As `pack` would, if it had no limits."""
    deflater = zlib.compressobj(9, wbits=-15)
    body = deflater.compress(json.dumps(data).encode()) + deflater.flush()
    return f"#{kind}/{packing.encode(kind, body + tail)}"


def lessons(*steps, **step):
    return packed(
        "lessons", {"lessons": [{"title": "A", "steps": steps or [{"text": "B"} | step]}]}
    )


def pole(height):
    return "; ".join(f"wood {-(r // 2)},{r}" for r in range(1, height + 1))


def nested(depth):
    return ["both", ["gain", 1], nested(depth - 1)] if depth else ["gain", 1]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("#learn" + " " * 100_000, "100,?000 characters"),
        ("#game/1ZZZ" + "a" * 30_000, "20,?000 characters"),
        (packed("lessons", {"lessons": " " * 5_000_000}), "100,?000 bytes once it is unpacked"),
        (packed("game", {"seats": [{}, {}], "seed": 1, "moves": 2001}), "2,?000 moves"),
        (lessons(*[{"text": "B"}] * 101), "100 steps"),
        (lessons(text="B" * 3001), "3,?000 characters"),
        (lessons(*[{"text": "B", "solution": "done;" * 101}] * 10), "1,?000 moves"),
        (lessons(*[{"text": "B", "tree": pole(51)}] * 100), "5,?000 tiles"),
        (lessons(tree=pole(21)), "20 cells"),
        (lessons(test=nested(8), solution="done"), "8 aims"),
        (lessons(test=["__import__", "os"], solution="done"), "is not an aim"),
        (lessons(test="lambda game: True", solution="done"), "is not an aim"),
    ],
    ids=lambda value: value[:24],
)
def test_each_limit_is_stated(text, why):
    with pytest.raises(BadLink, match=why):
        read_link(text)


def test_no_link_is_made_that_would_be_refused(monkeypatch):
    with pytest.raises(ValueError, match="20 cells"):
        link(Game.from_position(tree=Tree.parse(pole(21)), practice=True), "position")
    game = random_game()
    text = link(game)
    monkeypatch.setattr(games, "MOST_CHOICES", 100)
    for attempt in (lambda: link(game), lambda: read_link(text)):
        with pytest.raises(BadLink, match="needs a file"):
            attempt()
