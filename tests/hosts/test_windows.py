"""Windows' own Python, under Wine. The browser and the sockets' other ends are Linux's."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from threading import Barrier, Thread
from urllib.parse import urlsplit

import pytest

from tests.browser.server import answers, free_port
from tests.hosts import visitor
from tests.hosts.server.remote import PATIENCE, Remote, table_at
from tests.hosts.wine import windows_python

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    with windows_python(tmp_path_factory.mktemp("wine")) as python:
        yield python


@contextmanager
def bonsai(windows, folder, *options):
    """Run the installed command, and give the address that it prints. It is killed in the end."""
    command = ["-m", "bonsai_widget", "--no-browser", *options]
    with windows.running(*command, cwd=folder) as lines:
        said = []
        for line in lines:
            said.append(line)
            if found := re.search(r"http://\S+token=[\w-]{20,}", line):
                break
        else:
            pytest.fail("\n".join(said))
        Thread(target=said.extend, args=[lines], daemon=True).start()  # or the pipe would fill
        for _ in range(PATIENCE):  # JupyterLab prints it just before it listens
            if answers(found[0]):
                break
            time.sleep(1)
        yield found[0]


def test_a_table_with_a_friend_and_a_bot_outlasts_a_kill(windows, tmp_path):
    options = "--app", f"--port={free_port()}"
    with bonsai(windows, tmp_path, *options) as first:
        owner, mei = table_at(first, "#play?players=me,friend,easy")
        owner.play("cultivate", "done")
        mei.send("sync")
        mei.play("cultivate", "done")
        owner.until(lambda view: view["table"]["ply"] > 4 and "cultivate" in owner.offered())
    with bonsai(windows, tmp_path, *options) as address:
        assert address == first
        assert Remote(address, mei.view["fragment"], mei.device).table["ply"] == owner.table["ply"]


def test_a_class_of_200_scans_the_code_at_once(windows, tmp_path):
    """Each phone holds three connections besides its socket, which is more than `select` takes."""
    all_have_fetched = Barrier(200, timeout=2 * PATIENCE)

    def scan(number):
        with ExitStack() as stack:
            for _ in range(3):
                connection = HTTPConnection("127.0.0.1", urlsplit(address).port, timeout=PATIENCE)
                stack.enter_context(closing(connection)).request("GET", "/icon.svg")
                assert b"<svg" in connection.getresponse().read()
            all_have_fetched.wait()
            learner = stack.enter_context(Remote(address, invitation))
            learner.join(f"Learner {number}").play("cultivate")
            return learner.table["ply"]

    with bonsai(windows, tmp_path, "--app", "--port=0") as address:
        with Remote(address) as teacher:
            teacher.start_class("#play?players=me")
            invitation = teacher.view["invitation"]
        with ThreadPoolExecutor(200) as phones:
            assert list(phones.map(scan, range(200))) == [1] * 200


def test_the_launcher_opens_jupyterlab_on_a_live_board(windows, page, tmp_path):
    with bonsai(windows, tmp_path, f"--port={free_port()}") as address:
        page.goto(address)
        visitor.start_against_a_bot(board := visitor.board_on(page))
        visitor.follow_hints(board, turns=1)


def test_the_tests_that_need_no_browser(windows):
    # Those of tests/hosts install, or use a socket option that Wine lacks. Dask hangs in Wine.
    command = ["-m", "pytest", "-q", "--tb=short", "--ignore=tests/hosts"]
    command += ["-m", "not browser and not thorough", "-k", "not dask"]
    with windows.running(*command, cwd=windows.project) as lines:
        said = []
        for line in lines:
            said.append(line)
            if re.search(r" in [\d.]+s", line):  # Wine's services keep the pipe open after it
                break
    print(said[-1])
    assert re.match(r"\d+ passed(?!.*error)", said[-1]), "\n".join(said[-300:])
