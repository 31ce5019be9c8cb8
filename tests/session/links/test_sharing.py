"""Making links on a board and from Python, and opening them on a board."""

import re
from base64 import b64encode
from pathlib import Path

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Bot, Game, Lesson, Step, link
from bonsai_widget.lessons import LESSONS, Attempt, aims, load_lessons, save_lessons
from bonsai_widget.session.links.reading import read_link
from bonsai_widget.session.links.site import pages_site
from bonsai_widget.session.match import Match
from bonsai_widget.session.screens.lessons import LessonScreen
from tests.random_games import playing, random_game
from tests.session.links.samples import DROUGHT, HARVEST, SITE, one_of_each_kind, solo_game
from tests.session.page import BoardPage, Page

KINDS = ("game", "deal", "position")


def made(page, to, **more):
    return read_link(page.send("make-link", to=to, **more)["link"]["fragment"]).target


def test_the_board_links_to_the_whole_game_its_deal_and_the_position_on_show():
    game = Game(["Mei", Bot("easy", 7)], seed=7)
    list(playing(game, 1))
    page = Page(game)
    page.send("replay", to=20)
    assert page.send("make-link", to="deal")["link"]["fragment"] == "play?players=me,easy&seed=7"
    assert made(page, "game").to_json() == game.to_json()
    position = made(page, "position").game()
    assert position.position_text() == game.copy(20).position_text()
    assert position.seats[position.to_move].bot is None


def test_one_who_played_without_a_name_can_sign_the_link():
    page = Page(solo_game(1))
    assert page.send("make-link", to="game")["link"]["unnamed"]
    assert made(page, "game", name=" 梅 ").seats[0].name == "梅"
    assert made(Page(solo_game(1, "Jo")), "game", name="Mei").seats[0].name == "Jo"


@pytest.mark.parametrize("seats", [None, [0], []])
def test_a_private_match_gives_no_link_until_it_is_over(seats):
    game = Game(2, seed=987654321)
    page = Page(Match(game, private=True), seats)
    for _ in playing(game, 1):
        if game.ply % 20 == 0:
            page.send("replay", to=0)
            for to in KINDS:
                assert set(page.send("make-link", to=to)) == {"refusal", "to", "revision"}
            for fragment in ("#editor", "#review", "#game"):
                page.send("open-link", text=fragment)
                assert "987654321" not in str([page.view, page.send("make-link", to="deal")])
            assert (page.view["fragment"], page.view["id"]) == ("game", None)
    assert made(page, "game").moves == game.moves


def test_the_editor_links_to_its_table_and_takes_a_link():
    game, page = random_game(moves=40), Page()
    page.send("open-link", text="#editor")
    page.send("paste", text=str(link(game, site=SITE)))
    assert made(page, "position").game().position_text() == game.position_text()
    page.send("edit", kind="fruit", q=9, r=9)
    assert "refusal" in page.send("make-link", to="position")


def test_a_bad_link_leaves_the_game_on_show():
    page = Page(Game(seed=1))
    page.play("cultivate")
    for text in ("#play?seed=x", "#play?players=me,friend"):
        assert "refusal" in page.send("open-link", text=text)
        assert (page.view["screen"], page.game.ply) == ("game", 1)


def test_a_finished_game_opens_as_a_replay_and_is_kept_only_once_played_on(tmp_path):
    page = Page(folder=tmp_path)
    page.send("open-link", text=str(link(solo_game(1))))
    assert (page.view["replaying"], page.view["kept"], [*tmp_path.iterdir()]) == (True, None, [])
    page.send("play-on")
    page.play("cultivate")
    assert len([*tmp_path.glob("*.json")]) == 1


@pytest.mark.parametrize(
    "fragment", ["", "learn/fruit", "puzzles", "editor", "walkthrough/winter", "game"]
)
def test_a_screens_own_fragment_leads_back_to_it(fragment):
    page = Page(Game(seed=1))
    page.send("open-link", text=f"#{fragment}")
    assert page.view["fragment"].startswith(fragment)
    own, screen = page.view["fragment"], type(page.session.screen)
    page.send("open-link", text="#learn/wood")
    page.send("open-link", text=f"#{own}")
    assert (page.view["fragment"], type(page.session.screen)) == (own, screen)


def test_a_widget_opens_every_kind_of_link():
    for kind, text in one_of_each_kind().items():
        board = bonsai.play(text)
        screen = "lessons" if kind in ("learn", "lessons") else "game"
        assert BoardPage(board).view["screen"] == screen
        assert board.language == ("zh" if "language=zh" in text else None)
    assert bonsai.play(link(DROUGHT)).game.setup.scenario == DROUGHT
    assert bonsai.play("#play?seed=1", hints=False).game.aids["hints"] == "off"
    assert BoardPage(bonsai.learn(link(HARVEST))).view["contents"][0]["id"] == HARVEST.id
    game = solo_game(1)
    assert bonsai.replay(link(game)).game.moves == game.moves
    assert bonsai.sandbox(link(game)).game.tree() == game.tree()


def test_a_class_that_shares_a_seed_meets_the_same_rival_and_with_none_gets_other_deals():
    first, second = (bonsai.play("#play?players=me,hard&seed=7").game for _ in range(2))
    assert (first.seats, first.seats[1].bot) == (second.seats, "hard")
    assert link(level="seito", site=SITE) == f"{SITE}#play?players=me&level=seito"


def test_an_option_that_a_link_cannot_hold_is_refused():
    with pytest.raises(ValueError, match="can't take: seed"):
        link(solo_game(1), seed=3)
    with pytest.raises(ValueError, match="can't take: hints"):
        link(HARVEST, hints=False)


def test_the_site_is_the_one_given_or_the_environments_or_the_readmes(monkeypatch):
    monkeypatch.setenv("BONSAI_SITE", "school.example/bonsai/#learn")
    assert link(["fruit"]) == "https://school.example/bonsai/#learn/fruit"
    page = BoardPage(bonsai.play(seed=1, site=SITE))
    assert page.send("make-link", to="deal")["link"]["site"] == SITE
    for site in ("javascript:alert(1)", 'https://a.example/"><b>', "", 7):
        with pytest.raises(ValueError, match="web address"):
            link(site=site)
    readme = (Path(__file__).parents[3] / "README.md").read_text(encoding="utf-8")
    filled = re.sub(r"(?<=/gh/)[^/]+/[^/]+", "Mei/bonsai", readme)
    assert pages_site(filled) == "https://mei.github.io/bonsai/"
    assert pages_site(filled.replace("Mei/bonsai", "OWNER/REPO")) is None


def test_a_link_shows_itself_with_a_qr_code_unless_it_is_too_long():
    shown = link(seed=1, site=SITE)._repr_html_()
    assert f'href="{SITE}#play?players=me,me&amp;seed=1"' in shown
    assert "<img" in shown
    assert Page().send("make-qr", text="a" * 1733)["qr"] is None


def test_a_step_is_the_same_after_it_has_been_data():
    steps = [step for lesson in (*LESSONS, HARVEST) for step in lesson.steps]
    steps = [step for step in steps if not step.aim or step.aim.call]
    assert len(steps) > 35
    (copy,) = read_link(link(Lesson("All", steps))).target.lessons
    for pair in zip(steps, copy.steps, strict=True):
        seen = []
        for step in pair:
            page = Page(screen=LessonScreen([Lesson("One", step, id="one")]))
            start = page.view
            page.send("show-me")
            page.wait()
            missed = Attempt(step)
            while moves := missed.allowed():
                missed.play(moves[-1])
            verdict = missed.verdict()
            seen.append((start, page.view, verdict and verdict.say("zh")))
        assert seen[0] == seen[1]


def test_lessons_in_a_file_open_from_python_and_on_the_board(tmp_path):
    path = tmp_path / "my lessons.json"
    save_lessons(["wood", HARVEST], path)
    ids = ["wood", HARVEST.id]
    assert [lesson.id for lesson in load_lessons(path)] == ids
    page = Page()
    page.send("open-file", base64=b64encode(path.read_text("utf-8").encode("utf-16")).decode())
    for view in (page.view, BoardPage(bonsai.learn(path)).view):
        assert [lesson["id"] for lesson in view["contents"]] == ids
    assert [lesson.id for lesson in read_link(page.view["fragment"]).target.lessons] == ids
    HARVEST.save(path)
    assert BoardPage(bonsai.learn(str(path))).view["contents"][0]["id"] == HARVEST.id


@pytest.mark.parametrize("joined", [False, True])
def test_a_lesson_with_a_python_test_says_why_it_cannot_be_data(tmp_path, joined):
    def test(game):
        return game.ply > 1

    own = {"test": aims.both(aims.place(1), test) if joined else test}
    step = Step("Grow.", hand="wood", solution="cultivate; place wood 0,1", **own)
    lesson = Lesson("Mine", [HARVEST.steps[0], step])
    for attempt in (lambda: link(lesson), lambda: lesson.save(tmp_path / "mine.json")):
        with pytest.raises(
            ValueError, match=r"'Mine', step 2: Its test is a Python function.*aims"
        ):
            attempt()
    assert [*tmp_path.iterdir()] == []


@pytest.mark.parametrize(
    ("options", "fragment"),
    [
        ({"players": ["Mei", "Hard"]}, "players=me,hard"),
        ({"players": ["me", "friend"]}, "players=me,friend"),
        ({"players": ["me", "friend"], "hints": True}, "players=me,friend&hints=on"),
    ],
)
def test_players_may_be_given_in_the_words_of_an_fragment(options, fragment):
    assert link(**options, site=SITE) == f"{SITE}#play?{fragment}"


def test_a_lessons_name_is_no_path_and_a_file_of_lessons_is_told_from_a_game(tmp_path):
    assert link("Fruit", site=SITE) == link(4, site=SITE) == f"{SITE}#learn/fruit"
    with pytest.raises(FileNotFoundError):
        link("fruit.json")
    HARVEST.save(path := tmp_path / "harvest.json")
    with pytest.raises(ValueError, match="holds lessons"):
        bonsai.play(path)
