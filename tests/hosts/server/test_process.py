"""`bonsai --app` as a process: killed, started twice, shared, and behind nginx."""

import os
import random
import re
import shutil
import socket
import ssl
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Semaphore
from urllib.parse import urlsplit

import pytest
from websocket import WebSocketBadStatusException, WebSocketException

from notebooks._source.jupyter import running
from tests.browser.server import free_port
from tests.hosts import visitor
from tests.hosts.server.remote import PATIENCE, Remote, server_in_a_thread

ROOT = Path(__file__).parents[3]


@contextmanager
def app(folder, *options):
    """Gives the process and its owner's address. It is killed in the end."""
    command = [sys.executable, "-m", "bonsai_widget", "--app", "--no-browser", f"--folder={folder}"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen([*command, *options], cwd=ROOT, **pipes) as process:
        try:
            yield process, next(line.strip() for line in process.stdout if "?token=" in line)
        finally:
            process.kill()


def play_until_cut_off(page, moved):
    """Gives how many moves were confirmed."""
    with suppress(OSError, WebSocketException):
        while True:
            page.play(min(page.offered() & {"cultivate", "done"}))
            moved.release()
    return page.table["ply"]


@pytest.mark.parametrize("kills", [3, pytest.param(25, marks=pytest.mark.thorough)])
def test_no_confirmed_move_is_lost_to_a_kill_and_the_links_stay(tmp_path, kills):
    rng, links = random.Random(0), []
    with app(tmp_path, "--port=0") as (_, first), Remote(first) as owner:
        for _ in range(4):
            owner.open("#play?players=friend,me").send("give-seat", seat=0, player="me")
            links.append(owner.view["fragment"])
        seat = Remote(first, owner.open("#play?players=me,friend").invitation()).join().view
    confirmed = [0] * len(links)
    for _ in range(kills):
        with ThreadPoolExecutor(len(links)) as threads, app(tmp_path) as (process, address):
            assert address == first
            assert Remote(address, seat["fragment"]).table == seat["table"]
            pages = [Remote(address, link) for link in links]
            for page, ply in zip(pages, confirmed, strict=True):
                assert page.table["ply"] in (ply, ply + 1)
            moved = Semaphore(0)
            playing = [threads.submit(play_until_cut_off, page, moved) for page in pages]
            for _ in range(rng.randrange(20, 60)):
                assert moved.acquire(timeout=PATIENCE)
            process.kill()
            confirmed = [one.result() for one in playing]
            assert "Traceback" not in process.stdout.read()
    assert sum(confirmed) >= 20 * kills


@pytest.mark.thorough
def test_a_second_server_on_a_folder_takes_another_port_and_leaves_the_tables_alone(tmp_path):
    with app(tmp_path, "--port=0") as (process, first):
        owner = Remote(first).open("#play?players=me,friend")
        with server_in_a_thread(tmp_path / "games", urlsplit(first).port) as second:
            assert urlsplit(second).port != urlsplit(first).port
            assert "Another bonsai --app" in Remote(second, owner.invitation()).why_closed
            Remote(second).open("#play?players=me,me").play("cultivate")
        process.terminate()
        assert process.wait(PATIENCE) == (1 if os.name == "nt" else 0)
        assert "Traceback" not in process.stdout.read()


IN_A_NETWORK = """
import re, socket, subprocess, sys
from urllib.request import ProxyHandler, build_opener
from tests.hosts.server.remote import Remote, table_at
from tests.hosts.server.test_process import app

# The two ends of a cable that leads nowhere stand for the Wi-Fi and for VirtualBox's adapter.
for command in (
    "link set lo up",
    "link add wifi up type veth peer name vboxnet0",
    "link set vboxnet0 up",
    "address add 192.168.56.1/24 dev vboxnet0",
    "address add 10.7.0.5/24 dev wifi",
    "route add default via 10.7.0.1",
    "route add 0.0.0.0/1 dev vboxnet0",
    "route add 128.0.0.0/1 dev vboxnet0",
):
    subprocess.run(["ip", *command.split()], check=True)
with app(sys.argv[1], "--port=8866"), socket.socket() as probe:
    assert probe.connect_ex(("10.7.0.5", 8866)) != 0
with app(sys.argv[1], "--share") as (process, own):
    said = ""
    while "not encrypted" not in said:
        said += next(process.stdout)
    shared = re.search(r"http://\\S+", said)[0]
    assert shared.startswith("http://10.7.0.5:8866/")
    assert "█" in said
    assert table_at(shared)[1].company["own"] == [1]
    owners, guests = (build_opener(ProxyHandler({})).open(one).read() for one in (own, shared))
    assert b'<meta name="bonsai-site" content="http://10.7.0.5:8866/">' in owners
    assert b'"http://192.168.56.1:8866/" data-adapter="vboxnet0"' in owners
    assert b"192.168.56.1" not in guests
"""


def run_apart(namespace, probe, code, folder):
    """In a namespace of its own, if the command `probe` works in one."""
    apart = ["unshare", "--map-root-user", namespace]
    if not shutil.which("unshare") or subprocess.run([*apart, *probe]).returncode:
        pytest.skip(f"this needs unshare and {probe[0]}, and a system that allows namespaces")
    variables = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", "LC_ALL": "C.UTF-8"}
    script = folder / "script.py"
    script.write_text(code, encoding="utf-8")
    command = [*apart, sys.executable, script, folder]
    subprocess.run(command, env=variables, check=True, timeout=2 * PATIENCE)


def test_only_share_opens_it_to_the_network_which_here_is_a_namespace_of_its_own(tmp_path):
    run_apart("--net", ["ip", "link", "add", "type", "veth"], IN_A_NETWORK, tmp_path)


ON_A_SMALL_DISK = """
import subprocess, sys
from contextlib import suppress
from pathlib import Path
from tests.hosts.server.remote import Remote, table_at
from tests.hosts.server.test_process import app

disk = Path(sys.argv[1])
subprocess.run(["mount", "-t", "tmpfs", "-o", "size=256k", "none", disk], check=True)
with app(disk, "--port=0") as (_, first):
    owner, mei = table_at(first)
    owner.play("cultivate", "done")
    mei.send("sync")
    with suppress(OSError):
        (disk / "filler").write_bytes(bytes(2**20))
    assert "No space left" in mei.click("cultivate")["refusal"]["en"]
    refusal = owner.send("open-link", text="#play?players=me,friend")["refusal"]
    assert "No space left" in refusal["en"]
with app(disk) as (_, address):
    assert address == first
    mei = Remote(address, mei.view["fragment"], mei.device)
    assert mei.table["ply"] == 2
    (disk / "filler").unlink()
    mei.play("cultivate")
"""


@pytest.mark.thorough
def test_on_a_disk_that_is_really_full_it_refuses_moves_restarts_and_goes_on(tmp_path):
    run_apart("--mount", ["mount", "-t", "tmpfs", "none", tmp_path], ON_A_SMALL_DISK, tmp_path)


@contextmanager
def nginx(home, port_behind):
    """With the manual's own configuration. Gives the address of the sub-path."""
    if not shutil.which("nginx") or not shutil.which("openssl"):
        pytest.skip("this needs nginx and openssl on the PATH")
    manual, port = (ROOT / "docs/together.md").read_text(encoding="utf-8"), free_port()
    location = re.search("```nginx\n(.*?)```", manual, re.DOTALL)[1]
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert"
    subprocess.run(["openssl", *certificate.split()], cwd=home, check=True, capture_output=True)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (home / "nginx.conf").write_text(f"""
        {"user root root;" if os.geteuid() == 0 else ""}
        daemon off; master_process off; pid {home}/pid; error_log stderr; events {{}}
        http {{
            access_log {home}/access.log;
            {"".join(f"{kind}_temp_path {home}/{kind};" for kind in kinds)}
            server {{
                listen 127.0.0.1:{port} ssl;
                ssl_certificate {home}/cert; ssl_certificate_key {home}/key;
                {location.replace(":8866", f":{port_behind}")}
            }}
        }}""")

    def listens(_said):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    command = ["nginx", "-e", "stderr", "-p", home, "-c", home / "nginx.conf"]
    with running(command, listens, home, os.environ, home):
        yield f"https://127.0.0.1:{port}/bonsai/"


@pytest.mark.thorough
def test_behind_nginx_with_tls_under_a_sub_path(browser, tmp_path):
    with (
        app(tmp_path, "--port=0") as (_, address),
        nginx(tmp_path, urlsplit(address).port) as site,
        visitor.new_page(browser, ignore_https_errors=True) as owners,
        visitor.new_page(browser, ignore_https_errors=True) as guests,
    ):
        query = urlsplit(address).query
        owners.goto(f"{site}?{query}#play?players=me,friend")
        owner = visitor.board_on(owners)
        invitation = owner.find("[data-invite]").get_attribute("data-invite")
        assert invitation.startswith(f"{site}#join/")
        guests.goto(invitation)
        guest = visitor.board_on(guests)
        guest.action("join").click()
        owner.play("cultivate", "done")
        guests.reload()
        guest.wait_for_ply(2)
        with pytest.raises(WebSocketBadStatusException, match="403"):
            Remote(
                f"{site}?{query}", origin="https://example.org", sslopt={"cert_reqs": ssl.CERT_NONE}
            )
    logs = "".join((tmp_path / name).read_text() for name in ("access.log", "server.log"))
    assert not re.search("[0-9a-f]{32}", logs)
