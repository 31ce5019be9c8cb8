"""A table with friends: seats, turns, bots and the end."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget.together import guest as guests
from bonsai_widget.together import registry
from tests.positions import first
from tests.session.page import START


def states(page):
    return [(seat["holder"], seat["connected"]) for seat in page.company["seats"]]


def test_people_and_a_bot_play_to_the_end_and_on_to_a_rematch(server):
    owner, mei = server.table("#play?players=me,friend,random")
    watcher = server.guest(owner.company["watch"])
    assert watcher.table["players"][1]["name"]["en"] == "Mei"
    assert "refusal" not in mei.send("again", same=False)
    assert mei.view["id"] == owner.view["id"]  # no rematch before the end

    server.play_out(owner, mei)
    (saved,) = bonsai.load_games(server.folder)
    assert saved.is_over
    for page in (owner, mei, watcher):
        # What was hidden shows at once, with no reload.
        assert page.view["record"] == saved.to_json()
        assert all(all(player["pile"]) for player in page.table["players"])
        assert [one["score"]["total"] for one in page.table["players"]] == [
            saved.score(seat).total for seat in range(3)
        ]
    link = mei.view["fragment"]
    mei.send("review", seat=1)
    assert (mei.view["screen"], mei.view["fragment"]) == ("review", link)
    mei.send("go", to="game")

    assert watcher.company["rematch"] is None
    mei.send("again", same=False)
    for page in (owner, watcher):
        assert page.company["rematch"] == "begun"
        page.send("again", same=True)
        assert page.view["id"] == mei.view["id"]
    assert (mei.company["own"], mei.table["ply"], mei.view["without"]) == ([1], 0, ["hints"])
    assert mei.game.seed > 2**64
    assert mei.game.seed != saved.seed
    assert server.back(link).view["finished"]


def test_the_set_up_screen_seats_a_friend_under_the_name_it_gives(server):
    owner = server.owner()
    owner.send("start", **START, seats=[{"name": "Jo", "bot": "friend"}, {"name": "", "bot": ""}])
    friend = server.guest(owner.invitation(0))
    assert (friend.view["screen"], friend.view["name"]) == ("join", "Jo")
    assert "at most 40" in friend.send("join", name="x" * 41)["refusal"]["en"]
    friend.join("  Jo \n Lee ")
    assert owner.table["players"][0]["name"]["en"] == "Jo Lee"
    assert owner.game.seed > 2**64


def test_nobody_moves_for_another(server):
    owner, mei = server.table()
    watcher = server.guest(owner.company["watch"])
    assert "another player's turn" in mei.click("cultivate")["refusal"]["en"]
    assert "refusal" in watcher.click("cultivate")
    owner.play("cultivate", "done")
    assert "another player's turn" in owner.click("cultivate")["refusal"]["en"]
    assert "refusal" in watcher.click("cultivate")
    mei.send("give-seat", seat=0, player="easy")
    assert states(mei) == [("owner", True), ("guest", True)]


def test_the_table_says_who_is_connected(server):
    owner = server.owner().open("#play?players=me,friend,easy")
    assert states(owner) == [("owner", True), ("invited", False), ("bot", True)]
    mei = server.guest(owner.invitation()).join()
    watcher = server.guest(owner.company["watch"])
    owner.send("go", to="setup")
    assert states(mei)[:2] == [("owner", False), ("guest", True)]
    mei.session.leave()
    assert (states(watcher)[1], watcher.company["watchers"]) == (("guest", False), 1)


def test_one_browser_gets_one_seat_however_often_it_joins(server):
    owner = server.owner().open("#play?players=me,friend,friend")
    one, second = owner.invitation(1), owner.invitation(2)
    mei = server.guest(one).join("Mei")
    mei.session.leave()
    assert server.guest(one, mei.device).company["own"] == [1]
    again = server.guest(second, mei.device)
    assert again.view["seated"]
    assert again.join("Also Mei").company["own"] == [1]
    assert owner.invitation(2) == second
    assert server.guest(one).view["taken"]["state"] == "ask"
    assert server.back(mei.view["fragment"]).company["own"] == [1]  # on her other device


@pytest.mark.parametrize("player", ["friend", "me", "random"])
def test_a_seat_that_is_given_away_shuts_its_guest_out(server, player):
    owner = server.owner().open("#play?players=me,friend")
    invitation = owner.invitation()
    mei = server.guest(invitation).join("Mei")
    link = mei.view["fragment"]
    owner.play("cultivate", "done")
    stamp = mei.view["stamp"]
    owner.send("give-seat", seat=1, player=player)
    mei.send("play", move="cultivate", stamp=stamp)
    assert owner.game.ply == 2
    for page in (mei, server.guest(link, mei.device), server.guest(invitation, mei.device)):
        assert "no longer works" in page.why_closed
    if player == "random":
        server.let_bots_move()
    else:
        (owner if player == "me" else server.guest(owner.invitation()).join()).play("cultivate")
    assert owner.game.ply > 2


def test_a_bot_that_loses_its_seat_does_not_move_and_one_that_keeps_it_needs_no_page(server):
    owner = server.owner().open("#play?players=random,friend")
    owner.send("give-seat", seat=0, player="me")
    server.let_bots_move()
    assert owner.game.ply == 0
    owner.send("give-seat", seat=0, player="random")
    owner.session.leave()
    del owner
    server.let_bots_move()
    assert bonsai.load_games(server.folder)[0].to_move == 1


def test_undo_stays_within_ones_turn_and_stops_at_a_card_turned_up(server):
    owner, mei = server.table("#play?players=me,friend&seed=1")
    owner.play("cultivate", "place wood 0,1")
    mei.send("undo")
    owner.send("undo")
    assert bonsai.load_games(server.folder)[0].moves == ["cultivate"]
    owner.send("redo")
    owner.play("done")
    assert [page.view["canUndo"] for page in (owner, mei)] == [False, False]

    def has_just_turned_up_a_card(game):
        before, now = game.position_at(max(game.ply - 1, 0)), game.position
        return before.turn == now.turn and len(before.deck) > len(now.deck)

    game = first(has_just_turned_up_a_card).copy()
    mover, ply = server.owner(f"table/{server.registry.new_table(game, []).id}"), game.ply
    assert mover.offered()
    mover.send("undo")
    mover.send("cancel", stamp=mover.view["stamp"])
    assert (mover.view["canUndo"], mover.table["ply"]) == (False, ply)


@pytest.mark.parametrize(("option", "allowed"), [("", False), ("&hints=on", True)])
def test_hints_are_off_unless_the_owner_allows_them(server, option, allowed):
    owner, mei = server.table(f"#play?players=me,friend{option}")
    owner.play("cultivate", "done")
    mei.send("hint")
    assert bool(mei.view["hint"]) == allowed
    assert bonsai.load_games(server.folder)[0].aids["hints"] == ("used" if allowed else "off")


def test_my_games_leads_back_to_a_table_and_deleting_it_can_be_undone(server):
    owner, mei = server.table()
    link, later = mei.view["fragment"], server.owner()
    (listed,) = later.send("list-games", start=0)["listed"]["games"]
    later.send("resume-file", file=listed["file"])
    assert later.view["fragment"] == owner.view["fragment"]
    later.send("delete-game", file=listed["file"])
    assert "no longer works" in mei.why_closed
    assert owner.view["screen"] == "setup"
    assert not list(server.folder.glob("*.json"))
    later.send("restore-game", file=listed["file"])
    assert server.back(link).company["own"] == [1]


def test_past_a_limit_the_tables_that_there_are_play_on(server, monkeypatch):
    monkeypatch.setitem(registry.MOST, "tables", 1)
    owner, mei = server.table()
    reply = server.owner().send("open-link", text="#play?players=me,friend")
    assert "at most 1 tables" in reply["refusal"]["en"]
    pages = [server.back(mei.view["fragment"]) for _ in range(guests.MOST_PAGES["seat"])]
    assert [page.view["screen"] for page in pages[-2:]] == ["game", "closed"]
    assert "10 pages" in pages[-1].why_closed
    owner.play("cultivate", "done")
    mei.play("cultivate")
