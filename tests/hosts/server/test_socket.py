"""The server over real sockets: who is let in, what is pushed, and its limits."""

import gzip
import json
import logging
import random
import socket
from base64 import b64encode
from contextlib import suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
from websocket import ABNF, WebSocketBadStatusException, WebSocketException

from bonsai_widget import Game
from bonsai_widget.hosts.plain_page import FILES
from bonsai_widget.hosts.server.connection import Connection
from js.page_types import ACTIONS
from tests.hosts.server.remote import PATIENCE, Remote, connect, server_in_a_thread, table_at
from tests.together.any_action import any_action

# A `Remote` answers pings only while it reads, and some sit idle for a whole test.
UNHURRIED = {"messages_a_second": 10**6, "seconds_to_answer": 10 * PATIENCE}


def message(do, **fields):
    return json.dumps({"id": "1", "language": "en", "action": {"do": do, **fields}})


@pytest.fixture(autouse=True)
def nothing_is_logged(caplog):
    yield
    assert [one for one in caplog.get_records("call") if one.levelno >= logging.WARNING] == []


@pytest.fixture
def address(tmp_path):
    with server_in_a_thread(tmp_path, **UNHURRIED) as given:
        yield given


def play_a_round(owner, guest):
    owner.send("sync")
    for page, seat in ((owner, 0), (guest, 1)):
        page.until(lambda view, seat=seat: view["company"]["mover"] == seat)
        page.play("cultivate", "done")


def is_closed(connection):
    """Whether the server ends it, with nothing more than beats before that."""
    with suppress(ConnectionError, WebSocketException):
        for _ in range(PATIENCE // 3):
            if (text := connection.recv()) != "{}":
                return not text
        return False
    return True


def test_moves_and_who_is_there_arrive_unasked_and_a_page_that_comes_back_is_up_to_date(address):
    owner, mei = table_at(address)
    watcher = Remote(address, owner.company["watch"])
    owner.play("cultivate")
    for page in (mei, watcher):
        page.until(lambda view: view["plies"] == 1)
    mei.socket.shutdown()
    owner.until(lambda view: not view["company"]["seats"][1]["connected"]).play("done")

    old = mei.view
    back = Remote(address, old["fragment"], after=old["revision"])
    assert (back.table["ply"], back.company["own"]) == (2, [1])
    back.send("play", move="cultivate", stamp=old["stamp"])  # a click on the old view
    assert back.table["ply"] == 2


def test_a_bot_moves_with_its_host_away_and_a_hint_comes_back_from_another_process(address):
    with Remote(address).open("#play?players=friend,easy&hints=on") as owner:
        mei = Remote(address, owner.invitation(0)).join()
    mei.play("cultivate", "done")
    mei.until(lambda view: view["company"]["mover"] == 0).send("hint")
    assert mei.view["hint"]["move"] in mei.offered()


def test_of_those_who_join_one_seat_at_the_same_moment_one_gets_it(address):
    owner = Remote(address).open("#play?players=me,friend")
    rivals = [Remote(address, owner.invitation()) for _ in range(5)]
    for number, page in enumerate(rivals):
        page.socket.send(message("join", name=f"Guest {number}"))
    screens = [page.until(lambda view: view.get("taken", True)).view["screen"] for page in rivals]
    assert (sorted(screens), owner.view["news"]["asking"]) == (["game"] + ["join"] * 4, None)
    owner.send("sync")
    assert owner.table["players"][1]["name"]["en"] == f"Guest {screens.index('game')}"


def test_of_two_moves_made_on_one_position_at_the_same_moment_one_counts(address):
    owner, _ = table_at(address, "#play?players=me,friend&seed=1")
    pages = [owner, Remote(address, owner.view["fragment"])]
    for page in pages:
        page.socket.send(message("play", move="meditate 1", stamp=page.view["stamp"]))
    for page in pages:
        page.reply()
    assert [page.table["ply"] for page in pages] == [1, 1]


def test_a_refused_connection_is_told_why_and_closed(address):
    owner, mei = table_at(address)
    wrong = Remote(address, mei.view["fragment"][:-32] + "0" * 32)
    not_the_owner = Remote(f"{address[:-32]}{'0' * 32}", owner.view["fragment"])
    owner.send("give-seat", seat=1, player="friend")
    mei.until(lambda view: view["screen"] == "closed")
    Remote(address, owner.invitation()).join()
    for page in (wrong, not_the_owner, mei):
        assert page.why_closed
        assert is_closed(page.socket)


@pytest.mark.parametrize("origin", ["http://example.org", "http://127.0.0.1:1", "null"])
def test_a_page_of_another_origin_is_refused(address, origin):
    with pytest.raises(WebSocketBadStatusException, match="403"):
        Remote(address, origin=origin)


def get(address, path, **headers):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE)
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    answer = connection.getresponse()
    return answer, answer.read()


def test_only_the_pages_own_files_are_served(address, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    table_at(address)
    key, (game,) = address[-32:], tmp_path.glob("*.json")
    for path in (game.name, ".bonsai/key", "../.bonsai/key", "%2e%2e/cli/app.py", "board.js"):
        assert get(address, f"/{path}?token={key}")[0].status == 404
    answer, page = get(address, f"/?token={key}")
    assert "frame-ancestors 'none'" in answer.headers["Content-Security-Policy"]
    assert key not in page.decode() + caplog.text
    assert gzip.decompress(get(address, "/", Accept_Encoding="gzip")[1]) == page
    assert get(address, "/", If_None_Match=answer.headers["Etag"])[0].status == 304
    answer, script = get(address, "/plotly.min.js", Accept_Encoding="gzip")
    assert gzip.decompress(script) == FILES["plotly.min.js"]()
    assert get(address, "/plotly.min.js", If_None_Match=answer.headers["Etag"])[0].status == 304


def test_a_guests_messages_are_small_and_the_owners_can_hold_a_file(address):
    owner, mei = table_at(address)
    other = Remote(address, mei.view["fragment"])
    other.socket.send(message("make-qr", text="x" * 2**16))
    while (frame := other.socket.recv_frame()).opcode != ABNF.OPCODE_CLOSE:
        pass
    assert frame.data[:2] == (1009).to_bytes(2)
    play_a_round(owner, mei)
    padded = Game(seed=1).to_json().encode().ljust(4 * 2**20)
    owner.send("open-file", base64=b64encode(padded).decode())
    assert owner.view["seed"] == "1"


@pytest.mark.parametrize("flood", [ABNF.OPCODE_TEXT, ABNF.OPCODE_PING, ABNF.OPCODE_PONG])
def test_a_page_that_floods_is_refused_and_the_table_plays_on(tmp_path, flood):
    with server_in_a_thread(tmp_path, messages_a_second=1, messages_at_once=30) as address:
        owner, mei = table_at(address)
        watcher = Remote(address, owner.company["watch"])
        for _ in range(200):
            watcher.socket.send(message("sync"), flood)
        assert "messages a second" in watcher.until(lambda view: "reason" in view).why_closed
        play_a_round(owner, mei)


def test_past_the_limit_of_pages_a_new_one_is_refused_until_another_goes(tmp_path):
    with server_in_a_thread(tmp_path, pages=3) as address:
        owner, mei = table_at(address)
        watcher = Remote(address, owner.company["watch"])
        assert "3 pages open" in Remote(address).why_closed
        play_a_round(owner, mei)
        watcher.socket.shutdown()
        mei.until(lambda view: not view["company"]["watchers"])
        assert Remote(address).view["screen"] == "setup"


def test_connections_that_say_nothing_are_limited_and_ended(tmp_path):
    with server_in_a_thread(tmp_path, fetches=2, seconds_to_greet=0.5) as address:
        silent = connect(address)
        assert "needs a key" in silent.recv()
        assert is_closed(silent)
        port = urlsplit(address).port
        *held, third = (socket.create_connection(("127.0.0.1", port), 10) for _ in range(3))
        assert third.recv(1) == b""
        held[0].sendall(b"GET /icon.svg HTTP/1.0\r\n\r\n")
        assert b" 200 " in held[0].recv(20)


def test_a_page_that_stops_reading_is_owed_one_update_at_most(address, monkeypatch):
    opened, sent, send = [], [], Connection._send

    def counting(connection, text):
        if not opened:
            opened.append(connection)
            line = connection.ws_connection.stream.socket
            line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
        if connection is opened[0]:
            sent.append(text)
        return send(connection, text)

    owner, mei = table_at(address)
    play_a_round(owner, mei)
    owner.until(lambda view: view["plies"] == 4)
    monkeypatch.setattr(
        Connection,
        "_send",
        lambda one, text: (counting if opened or '"own":[]' in text else send)(one, text),
    )
    small = [(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)]
    stalled = Remote(address, owner.company["watch"], sockopt=small)
    for _ in range(25):
        play_a_round(owner, mei)
    assert len(sent) < 20
    stalled.until(lambda view: view["plies"] == 104)


@pytest.mark.thorough
def test_a_quiet_line_has_beats_by_which_a_page_knows_that_it_is_alive(address):
    assert Remote(address).socket.recv() == "{}"


@pytest.mark.thorough
def test_a_page_that_answers_no_ping_counts_as_gone(tmp_path):
    with server_in_a_thread(tmp_path) as address:
        owner, mei = table_at(address)
    with server_in_a_thread(tmp_path, seconds_to_answer=2) as address:
        _asleep = Remote(address, mei.view["fragment"])
        owner = Remote(address, owner.view["fragment"])
        owner.until(lambda view: not view["company"]["seats"][1]["connected"])


@pytest.mark.thorough
def test_a_bot_that_is_stuck_or_killed_holds_up_no_other_table(address):
    before = set(psutil.Process().children())
    slow = Remote(address).open("#play?players=random,friend")
    slow.until(lambda view: view["company"]["mover"] == 1)
    thinkers = [
        one
        for one in set(psutil.Process().children()) - before
        if "LokyProcess" in str(one.cmdline())
    ]
    assert thinkers
    for one in thinkers:
        one.suspend()
    try:
        slow.send("give-seat", seat=1, player="me")
        slow.play("cultivate", "done")
        play_a_round(*table_at(address))
        slow.send("sync")
        assert slow.company["mover"] == 0
    finally:
        for one in thinkers:
            one.kill()
    slow.until(lambda view: view["company"]["mover"] == 1)


def nonsense(rng, view):
    text = json.dumps(
        {"id": "1", "language": "zh", "action": any_action(rng.choice([*ACTIONS]), view, rng)}
    )
    at = rng.randrange(len(text))
    odd = rng.choice(["null", "[]", "{}", "1e999", "NaN", "9" * 5000, '"\\ud800"', "[" * 5000])
    return rng.choice(
        [
            text,
            text,
            text[:at],
            text[:at] + odd + text[at:],
            text.replace('"zh"', odd),
            text.replace('"1"', odd),
            text.replace(": 0", f": {odd}"),
            odd,
            rng.randbytes(rng.randrange(50)),
        ]
    )


def send_any(connection, data):
    (connection.send if isinstance(data, str) else connection.send_bytes)(data)


def test_fuzzing_the_socket_gets_an_answer_each_time_and_harms_no_table(address):
    rng = random.Random(0)
    (owner, mei), (other, fuzzed) = table_at(address), table_at(address)
    watcher = Remote(address, owner.company["watch"])
    for page in [fuzzed, watcher] * 300:
        data = nonsense(rng, page.view)
        if "make-qr" not in str(data):  # it would start processes
            send_any(page.socket, data)
            assert "went wrong" not in page.reply().get("error", {}).get("en", ""), data
    for _ in range(60):
        stranger = connect(address)
        send_any(stranger, nonsense(rng, mei.view))
        assert json.loads(stranger.recv())["view"]["screen"] == "closed"
        stranger.shutdown()
    for _ in range(60):  # bytes that are no frames
        with Remote(address, other.company["watch"]) as raw:
            raw.socket.sock.sendall(rng.randbytes(rng.randrange(1, 200)))
    assert owner.table["ply"] == 0
    play_a_round(owner, mei)
