"""A game is never lost: files, reloads, a second view, a dead kernel."""

import io
import struct
from xml.etree import ElementTree
from zipfile import ZipFile

from playwright.sync_api import expect

from bonsai_widget import Game
from tests.browser.lab import Lab
from tests.positions import finished, late


def test_a_game_is_downloaded_and_opened_and_a_bad_file_changes_nothing(lab):
    game = late()
    board = lab.show_game(game)
    board.action("menu").click()
    saved = board.download("download")
    assert Game.load(saved).moves == game.moves

    board = lab.show("bonsai.play(seed=1)")
    board.play("cultivate")
    bad = {b"": "is empty", saved.read_bytes()[:-30]: "cut short", b" " * 6_000_000: "too large"}
    for data, cause in bad.items():
        board.open_file(data)
        expect(board.root.get_by_role("alert")).to_contain_text(cause)
        assert board.ply == 1
    board.open_file(saved.read_text(encoding="utf-8").encode("utf-16"))
    board.wait_for_ply(game.ply)


def test_a_game_opened_from_its_file_is_offered_to_resume_once(lab):
    board = lab.show("bonsai.play(seed=1)")
    board.play("cultivate")
    board.action("menu").click()
    saved = board.download("download").read_bytes()
    board = lab.show("bonsai.play(seed=2)")
    board.open_file(saved)
    board.wait_for_ply(1)
    board.play("place wood 0,1")
    board.action("menu").click()
    board.action("new-game").click()
    expect(board.action("resume-game")).to_have_count(1)


def test_a_game_on_two_boards_is_offered_to_resume_once(lab):
    board = lab.show("bonsai.play(seed=1)")
    twin = lab.show("bonsai.play(board.game)", cell=1)
    twin.play("cultivate", "place wood 0,1")
    board.wait_for_ply(2)
    expect(lab.show("bonsai.play()", cell=2).action("resume-game")).to_have_count(1)


def to_my_games(board):
    board.action("menu").click()
    board.action("my-games").click()


def test_my_games_lists_opens_deletes_brings_back_and_zips(lab):
    game = Game(["Mei", "Jo"], seed=1)
    for move in finished().moves[:-1]:
        game.play(move)
    board = lab.show_game(game)
    board.play(finished().moves[-1])
    board.action("new-deal").click()
    board.wait_for_ply(0)
    board.play("cultivate")
    to_my_games(board)
    games = board.find(".bz-my-games")
    expect(games).to_contain_text("My games (2)")
    expect(board.action("open-game")).to_contain_text(["wins with"])
    with lab.page.expect_download() as event:
        board.action("download").first.click()
    assert event.value.suggested_filename.startswith("bonsai-Mei-Jo-20")
    packed = board.download("download-all").read_bytes()

    board.action("forget").first.dblclick()
    expect(games).to_contain_text("My games (1)")
    board.action("restore-game").click()
    expect(games).to_contain_text("My games (2)")

    lab.reset()
    board = lab.show("bonsai.play(seed=2)")
    board.open_file(packed)
    expect(board.root.get_by_role("alert")).to_contain_text("2 games were added")
    board.action("open-game").click()
    expect(board.find(".bz-score-pad")).to_be_visible()
    expect(board.action("review")).to_be_visible()


def test_a_folders_games_and_lesson_progress_reach_a_browser_that_has_none(lab, tmp_path):
    lessons = lab.show(f"bonsai.learn(folder={str(tmp_path)!r})", cell=1)
    lessons.action("contents").click()
    lessons.find('[data-lesson="fruit"]').click()
    expect(lessons.find("h2.bz-heading")).to_contain_text("Fruit")
    lab.show(f"bonsai.play(seed=1, folder={str(tmp_path)!r})").play("cultivate", "place wood 0,1")
    lab.reset()
    board = lab.show(f"bonsai.play(folder={str(tmp_path)!r})")
    board.action("forget").click()
    board.action("restore-game").click()
    board.action("resume-game").click()
    board.wait_for_ply(2)
    board.action("menu").click()
    board.action("lessons").click()
    expect(board.find("h2.bz-heading")).to_contain_text("Fruit")


def test_a_board_of_another_release_runs_its_own_code(lab):
    lab.show("bonsai.play(seed=1)", cell=1)
    lab.run("newer = bonsai.play(); newer._esm = newer._esm.replace('bz-frame', 'bz-frame newer')")
    expect(lab.show("newer").find(".newer")).to_be_visible()
    expect(lab.show("bonsai.play()").find(".newer")).to_have_count(0)


def test_the_finished_tree_is_exported_as_svg_and_png(lab):
    board = lab.show_game(finished("emperor"))
    svg = ElementTree.parse(board.download("export-svg")).getroot()
    assert sum("-pot" in str(use.get("href")) for use in svg.iter()) == 2
    png = board.download("export-png").read_bytes()
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">I", png[16:20]) == (2 * int(svg.get("width")),)
    assert len(png) > 50_000  # a blank sheet would be a tenth of that


def test_two_views_stay_in_step_and_two_boards_stay_apart(lab):
    other = lab.show("bonsai.play(seed=2)", cell=2)
    board = lab.show("bonsai.play(seed=1)")
    twin = lab.show("board", cell=1)
    board.play("cultivate")
    twin.wait_for_ply(1)
    twin.play("place wood 0,1")
    expect(board.find('[data-part="wood 0,1"]')).to_be_visible()
    other.action("language").click()
    expect(other.root).to_have_attribute("lang", "zh-Hans")
    assert (other.ply, board.root.get_attribute("lang")) == (0, "en")
    # Ids are page-wide, so art that had any could be lost with another board.
    assert lab.page.locator(".bz-board [id]").count() == 0


def test_full_blocked_or_spoilt_storage_does_no_harm(lab):
    lab.page.evaluate(
        """() => {
            localStorage.setItem("bonsai-widget:game:a", "{");
            localStorage.setItem("bonsai-widget:game:b", '{"record": "", "time": 1, "names": [7]}');
            localStorage.setItem("bonsai-widget:lessons", '{"done": 3, "places": []}');
        }"""
    )
    expect(lab.show("bonsai.learn()").prompt).to_be_visible()
    expect(lab.show("bonsai.play()").action("resume-game")).to_have_count(0)
    lab.page.evaluate(
        """() => {
            window.storage = Object.getOwnPropertyDescriptor(window, "localStorage");
            Storage.prototype.keptSetItem = Storage.prototype.setItem;
            Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };
        }"""
    )
    try:
        board = lab.show("bonsai.play(seed=1)")
        board.play("cultivate", "done")
        expect(board.root.get_by_role("alert")).to_contain_text("storage is full")
        lab.page.evaluate(
            """() => { Object.defineProperty(window, "localStorage", {
                configurable: true, get() { throw new DOMException("", "SecurityError") },
            }) }"""
        )
        board = lab.show("bonsai.play()")
        board.action("start").click()
        board.play("cultivate", "place wood 0,1")
        assert lab.value("board.ply") == 2
    finally:
        lab.page.evaluate(
            """() => {
                Object.defineProperty(window, "localStorage", storage);
                Storage.prototype.setItem = Storage.prototype.keptSetItem;
            }"""
        )


def test_games_and_lessons_outlive_a_reload_and_their_kernel(browser, server):
    lab = Lab(browser, server)
    lessons = lab.show("bonsai.learn()", cell=1)
    lessons.action("contents").click()
    lessons.find('[data-lesson="fruit"]').click()
    expect(lessons.find("h2.bz-heading")).to_contain_text("Fruit")
    lab.show("bonsai.play(seed=1)").play("cultivate")
    lab.wait_for_replies()

    lab.reload()
    board = lab.board()
    board.play("place wood 0,1")
    expect(lab.board(1).find("h2.bz-heading")).to_contain_text("Fruit")
    lab.wait_for_replies()

    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    alert = board.root.get_by_role("alert")
    expect(alert).to_contain_text("Run this cell again")
    expect(alert).to_contain_text("This browser has kept the game")
    assert Game.load(board.download("download")).ply == 2

    lab.wait_for_kernel()
    lab.prepare()
    expect(lab.show("bonsai.learn()", cell=1).find("h2.bz-heading")).to_contain_text("Fruit")
    board = lab.show("bonsai.play()")
    board.action("resume-game").click()
    board.wait_for_ply(2)
    board.play("done")
    board.action("menu").click()
    board.action("new-game").click()
    expect(board.action("resume-game")).to_have_count(1)
    board.action("to-game").click()

    # As when Binder ends it: nobody has clicked, and the board still says so.
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    expect(alert).to_contain_text("launch the link again")
    lab.close()


def test_a_backup_takes_lessons_and_tables_to_another_browser_and_merges(lab):
    def store(name, value):
        lab.page.evaluate(
            "([key, value]) => localStorage.setItem(key, JSON.stringify(value))",
            [f"bonsai-widget:{name}", value],
        )

    def stored(name):
        return lab.page.evaluate("(key) => JSON.parse(localStorage[key])", f"bonsai-widget:{name}")

    table = {"text": Game(seed=1).position_text(), "names": ["Mei"], "totals": [0], "time": 1}
    store("lessons", {"done": ["aim"], "steps": {"aim": [0]}, "places": {}})
    store("table:a", table)
    store("device", "secret")
    packed = lab.show("bonsai.play()").download("download-all").read_bytes()
    assert b"secret" not in ZipFile(io.BytesIO(packed)).read(".bonsai/backup")

    lab.reset()
    store("lessons", {"done": ["wood"], "steps": {"wood": [0]}, "places": {}})
    board = lab.show("bonsai.play(seed=2)")
    board.open_file(packed)
    expect(board.root.get_by_role("alert")).to_contain_text("backup is merged")
    assert (stored("lessons")["done"], stored("table:a")) == (["aim", "wood"], table)


def test_a_zip_of_the_browsers_games_does_not_double_them_beside_a_folder(lab, tmp_path):
    board = lab.show("bonsai.play(seed=1)")
    board.play("cultivate")
    to_my_games(board)
    expect(board.action("resume-game")).to_have_count(1)
    packed = board.download("download-all").read_bytes()
    board.action("to-game").click()
    board.play("place wood 0,1")
    board = lab.show(f"bonsai.play(seed=2, folder={str(tmp_path)!r})")
    board.open_file(packed)
    expect(board.root.get_by_role("alert")).to_contain_text("backup is merged")
    board.action("resume-game").click()
    board.wait_for_ply(2)
    assert [Game.load(path).ply for path in tmp_path.glob("*.json")] == [2]
