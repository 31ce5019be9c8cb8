from datetime import date

import pytest

import bonsai_widget as bonsai
from bonsai_widget.bots.levels import SETTINGS, Settings
from bonsai_widget.files.links.daily import daily_deal, day_of
from bonsai_widget.session.keeping.identity import digest
from tests.session.page import Page

DAY = "2027-01-31"


def opened(link=f"#daily/{DAY}"):
    page = Page()
    assert "refusal" not in page.send("open-link", text=link)
    return page


def finish(page):
    while not page.game.is_over:
        page.play(page.game.legal_moves()[-1])


def test_a_days_deal_never_changes():
    game = opened().game
    assert (game.seed, game.setup.level, len(game.seats)) == (9020270131, "gakusei", 1)
    assert (game.setup.goals, digest(" ".join(game.setup.deck))) == (
        ("brown", "pink", "green"),
        "6182b4d16d3cfd3f783f",
    )


def test_each_day_has_a_deck_of_its_own():
    days = [date.fromordinal(date(2027, 1, 1).toordinal() + n) for n in range(400)]
    assert len({daily_deal(day).game().setup.deck for day in days}) == len(days)


@pytest.mark.parametrize(
    "link",
    [
        "#daily/2027-1-31",
        "https://example.org/bonsai/#Daily/2027-01-31/?utm_source=mail",
        "Bonsai 2027-01-31: I won with 96 points. https://example.org/#daily/2027-01-31 Try it!",
        "盆景 2027-01-31：我得了 96 分。 #daily/2027-01-31。",
    ],
)
def test_a_link_opens_its_day_as_people_paste_it(link):
    assert opened(link).view["day"] == DAY


def test_the_bare_link_is_for_today():
    before = date.today().isoformat()
    assert opened("#daily").view["day"] in (before, date.today().isoformat())


@pytest.mark.parametrize("day", ["2027-02-30", "31-01-2027", "20270131", "0000-01-01", "monday"])
def test_what_is_no_date_is_refused(day):
    assert "not a date" in Page().send("open-link", text=f"#daily/{day}")["refusal"]["en"]


def test_there_are_no_hints_and_no_undo():
    page = opened()
    page.play("meditate 3")
    page.send("hint")
    page.send("undo")
    assert (page.view["hint"], page.game.ply) == (None, 1)


def test_a_kept_game_is_still_that_days_but_no_game_with_help_or_other_rules_is():
    page = opened()
    finish(page)
    assert page.view["kept"]["day"] == day_of(bonsai.Game.from_json(page.view["record"])) == DAY
    page.send("replay", to=2)
    page.send("play-on")
    assert page.view["day"] is None
    link = "#play?players=me&seed=9020270131&undo=off"
    for rest in ("", "&hints=off&level=yusha", "&hints=off&tokonoma"):
        assert opened(link + rest).view["day"] is None


def test_hard_plays_the_deal_only_once_the_player_has(monkeypatch):
    monkeypatch.setitem(SETTINGS, "hard", Settings())
    page = opened()
    assert page.send("play-as-hard")["outdated"]
    finish(page)
    moves = page.game.moves
    while "hardScore" not in (reply := page.send("play-as-hard")):
        assert "outdated" not in reply
    game, bot = page.game.copy(0), bonsai.Bot("hard", page.game.seed)
    while not game.is_over:
        game.play(bot.choose(game))
    assert (reply["hardScore"], page.game.moves) == (game.score(0).total, moves)


def test_a_new_deal_after_it_has_hints_and_undo_again():
    page = opened()
    page.send("again", same=True)
    assert page.view["day"] == DAY
    page.send("again", same=False)
    assert (page.view["day"], page.view["without"]) == (None, [])
