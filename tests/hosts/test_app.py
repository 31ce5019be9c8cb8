"""`bonsai --app` in a browser: alone, at a table of three devices, and with a class."""

import re
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import bonsai_widget as bonsai
from bonsai_widget.hosts.server import server
from bonsai_widget.hosts.server.network import listening_socket
from tests.hosts import visitor
from tests.hosts.server.remote import Remote, server_in_a_thread
from tests.hosts.serving import serving

COMMAND = [sys.executable, "-m", "bonsai_widget", "--app", "--no-browser"]
PHONE = {"viewport": {"width": 390, "height": 664}}


def visit(page, address):
    page.goto(address)
    return visitor.board_on(page)


@pytest.mark.thorough
def test_the_app_serves_games_charts_reviews_and_lessons_to_its_owner_alone(page, tmp_path):
    with serving(COMMAND, tmp_path) as url:
        expect(visit(page, url.partition("?")[0]).root).to_contain_text("needs a key")
        board = visit(page, url)
        assert "token" not in page.url
        visitor.start_against_a_bot(board)
        visitor.follow_hints(board, turns=1)

        ply = board.ply
        page.reload()
        board.wait_for_ply(ply)

        visitor.open_a_last_round(board)
        visitor.play_to_the_end(board)
        visitor.see_the_charts(board)
        board.action("review").click()
        expect(board.action("costliest")).to_be_visible(timeout=visitor.PATIENCE)
        board.action("to-game").click()
        visitor.solve_a_lessons_step(board)
    assert [path.name for path in (tmp_path / "bonsai-notebooks").iterdir()] == ["games"]
    assert "Traceback" not in (tmp_path / "server.log").read_text(encoding="utf-8")


@pytest.mark.thorough
def test_the_owner_chooses_the_network_of_every_invitation(page, tmp_path, monkeypatch):
    adapters = {"10.7.0.5": "Wi-Fi", "192.168.56.1": '"VirtualBox" <1>'}
    monkeypatch.setattr(server, "local_addresses", lambda: adapters)
    monkeypatch.setattr(server, "listening_socket", lambda port, _: listening_socket(port, False))
    with server_in_a_thread(tmp_path, share=True) as url:
        owner = visit(page, f"{url}#play?players=me,friend,friend")
        expect(owner.find('[data-invite^="http://10.7.0.5:"]')).to_have_count(2)
        choice = owner.find('[data-field="network"]').first
        choice.select_option(label='192.168.56.1 · "VirtualBox" <1>')
        expect(owner.find('[data-invite^="http://192.168.56.1:"]')).to_have_count(2)
        page.reload()
        expect(owner.find('[data-invite^="http://192.168.56.1:"]')).to_have_count(2)


def test_a_turn_at_a_persons_pace(page, tmp_path):
    with server_in_a_thread(tmp_path) as url:
        board = visit(page, url)
        visitor.start_against_a_bot(board)
        visitor.play_at_a_persons_pace(board)


def test_a_friend_joins_and_both_pages_outlast_a_restart_of_the_server(browser, page, tmp_path):
    with visitor.new_page(browser, **PHONE, locale="zh-CN") as phone:
        with server_in_a_thread(tmp_path) as url:
            owner = visit(page, f"{url}#play?players=me,friend")
            guest = visit(phone, owner.find("[data-invite]").get_attribute("data-invite"))
            guest.find('[data-field="name"]').fill("<b>Mei</b>")
            guest.action("join").click()
            expect(page).to_have_title("● Your turn · Bonsai")
            owner.play("cultivate", "place wood 0,1")
            expect(guest.find(".bz-following .bz-rival")).to_be_in_viewport(ratio=1)
            expect(guest.prompt).to_have_text("玩家 1 正在行动……")
            owner.play("done")
            expect(page).to_have_title("<b>Mei</b>'s turn · Bonsai")
            expect(phone).to_have_title("● 轮到你了 · 盆景")
            phone.reload()
            guest.play("cultivate")
            owner.wait_for_ply(4)  # the guest's page may draw it before the server has it
        expect(owner.find("[data-health]")).to_contain_text("connection to the server is lost")

        with server_in_a_thread(tmp_path, urlsplit(url).port, messages_a_second=10**6):
            # Moves that both pages may miss, from the guest's other device.
            seat = Remote(url, urlsplit(phone.url).fragment)
            seat.play("done")
            for board in (owner, guest):
                board.wait_for_ply(5)
                expect(board.find("[data-health]")).to_have_count(0)
            guest.action("that-was-me").click()
            pages = [Remote(url, urlsplit(page.url).fragment), seat]
            while not pages[0].view["finished"]:
                mover = pages[pages[0].company["mover"]]
                mover.play(mover.next_move())
                for one in pages:
                    one.send("sync")
            expect(guest.find(".bz-score-pad")).to_be_visible()
            guest.action("rematch").click()
            guest.wait_for_ply(0)
            expect(owner.prompt).to_contain_text("A rematch has begun.")
            owner.action("rematch").click()
            owner.wait_for_ply(0)

            owner.action("seats").click()
            owner.find('[data-field="give-2"]').select_option("friend")
            owner.action("go-ahead").click()
            expect(guest.root).to_contain_text("链接已经失效")
            visit(phone, owner.find("[data-invite]").get_attribute("data-invite"))
            guest.action("join").click()
            guest.wait_for_ply(0)


@pytest.mark.thorough
def test_a_guest_moves_to_another_browser_leaves_and_comes_back(browser, page, tmp_path):
    with (
        server_in_a_thread(tmp_path) as url,
        visitor.new_page(browser, **PHONE) as chat,
        visitor.new_page(browser, **PHONE) as phone,
    ):
        owner = visit(page, f"{url}#play?players=me,friend")
        invitation = owner.find("[data-invite]").get_attribute("data-invite")
        first = visit(chat, invitation)
        first.find('[data-field="name"]').fill("Mei")
        first.action("join").click()
        first.wait_for_ply(0)
        second = visit(phone, invitation)
        second.action("join").click()
        expect(owner.root.get_by_role("alert")).to_contain_text("carry on as Mei")
        first.action("let-in").click()
        second.wait_for_ply(0)

        second.action("seats").click()
        second.action("rename").click()
        second.find('[data-field="name"]').fill("Mai")
        second.action("save-name").click()
        expect(owner.action("seats")).to_contain_text("Mai")

        visit(phone, url.partition("?")[0]).action("return").click()
        second.action("menu").click()
        second.action("leave").click()
        second.action("take-back").click()
        owner.play("cultivate", "done")
        second.play("cultivate")


@pytest.mark.thorough
def test_the_owners_own_game_outlasts_a_restart_of_the_server(page, tmp_path):
    with server_in_a_thread(tmp_path) as url:
        board = visit(page, f"{url}#play?players=me,me")
        board.play("cultivate", "done")
        page.wait_for_url(re.compile("#my-games/"))
    expect(board.find("[data-health]")).to_be_visible()
    with server_in_a_thread(tmp_path, urlsplit(url).port):
        expect(board.find("[data-health]")).to_have_count(0)
        board.wait_for_ply(2)
        board.play("cultivate", "done")  # a turn's end is never drawn ahead of the server
    assert [game.ply for game in bonsai.load_games(tmp_path)] == [4]


@pytest.mark.thorough
def test_a_teacher_shows_one_code_and_follows_the_class(browser, page, tmp_path):
    with server_in_a_thread(tmp_path) as url, visitor.new_page(browser, **PHONE) as phone:
        teacher = visit(page, url)
        teacher.action("classes").click()
        teacher.find('[data-option="lessons"]').click()
        teacher.action("start-class").click()
        learner = visit(phone, teacher.find("[data-invite]").get_attribute("data-invite"))
        learner.find('[data-field="name"]').fill("Ana")
        learner.action("join").click()
        learner.play(*visitor.LESSONS[0].steps[0].solution)
        expect(teacher.action("learner")).to_contain_text(re.compile(r"Ana1 of \d+ steps"))

        learner.action("contents").click()
        learner.action("first-game").click()
        expect(teacher.action("learner")).to_contain_text("Round 1")
        phone.reload()
        page.reload()
        teacher.action("learner").click()
        teacher.action("watch-learner").click()
        expect(teacher.prompt).to_contain_text("You are watching.")
        learner.play("cultivate")
        teacher.wait_for_ply(1)
        teacher.action("to-class").click()
        expect(teacher.find("[data-invite]")).to_be_visible()


@pytest.mark.thorough
def test_a_page_whose_line_dies_silently_finds_out_and_catches_up(page, tmp_path):
    lines, dead = [], []

    def relay(line):
        lines.append(line)
        line.connect_to_server().on_message(lambda text: line in dead or line.send(text))

    with server_in_a_thread(tmp_path) as url:
        owner = Remote(url).open("#play?players=me,friend")
        page.route_web_socket(re.compile("/socket"), relay)
        guest = visit(page, f"{url.partition('?')[0]}#{owner.invitation()}")
        guest.action("join").click()
        guest.wait_for_ply(0)
        dead += lines
        owner.send("sync")
        owner.play("cultivate", "done")
        assert guest.ply == 0
        guest.wait_for_ply(2)
        guest.play("cultivate")


@pytest.mark.parametrize("arrives", [False, pytest.param(True, marks=pytest.mark.thorough)])
def test_a_click_on_a_dead_line_is_played_once_or_said_not_to_be(page, tmp_path, arrives):
    page.set_default_timeout(30_000)
    lines, dead = [], []

    def relay(line):
        lines.append(line)
        server = line.connect_to_server()
        server.on_message(lambda text: line in dead or line.send(text))
        line.on_message(lambda text: (line in dead and not arrives) or server.send(text))

    with server_in_a_thread(tmp_path) as url:
        page.route_web_socket(re.compile("/socket"), relay)
        board = visit(page, f"{url}#play?players=me,friend")
        invitation = board.find("[data-invite]").get_attribute("data-invite")
        Remote(url, urlsplit(invitation).fragment).join("Mei")
        # Or the news of the friend could be lost with the line, and the invitation stay open.
        expect(board.find("[data-invite]")).to_have_count(0)
        dead += lines
        board.move("cultivate").click()
        trouble = board.find("[data-health]")
        trouble.wait_for()
        assert trouble.inner_text().startswith("The server isn't answering.")
        lines[-1].close()
        expect(trouble).to_have_count(0)
        board.wait_for_ply(int(arrives))
        said = [] if arrives else ["Your last click was not played."]
        expect(board.find(".bz-alert")).to_have_text(said)
        board.play("done" if arrives else "cultivate")
        expect(board.find(".bz-alert")).to_have_count(0)
