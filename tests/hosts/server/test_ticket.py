"""The ticket that a browser is started with gives the key once, to its owner, and not for long."""

import asyncio
import os
import sys

import pytest
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from bonsai_widget.hosts.server import ticket
from tests.hosts.server.redirects import led_to
from tests.hosts.server.remote import run_loop


def visit(visits):
    """Calls `visits` with a ticket's address, and a function that tells if one gives the key."""

    async def serve():
        (listener,) = bind_sockets(0, "127.0.0.1")
        site, application = f"http://127.0.0.1:{listener.getsockname()[1]}/", Application()
        server = HTTPServer(application)
        server.add_socket(listener)
        address = ticket.issue_ticket(application, site, "/page?language=zh", "key")
        page = f"{site}page?language=zh"
        outcomes = {page: False, f"{page}&token=key": True}
        try:
            await asyncio.to_thread(visits, address, lambda asked: outcomes[led_to(asked)])
        finally:
            server.stop()
            await server.close_all_connections()

    run_loop(serve())


def test_a_ticket_works_once_and_is_not_spent_by_a_wrong_guess_or_a_glance():
    def visits(address, gives_key):
        for wrong in (address[:-1], address[:-32], f"{address[:-32]}%C3%A9"):
            assert not gives_key(wrong)
        assert led_to(address, "HEAD") == address
        assert [gives_key(address), gives_key(address)] == [True, False]
        assert not gives_key(f"{address[:-32]}None")

    visit(visits)


def test_a_ticket_expires(monkeypatch):
    def visits(address, gives_key):
        assert not gives_key(address)

    monkeypatch.setattr(ticket, "SECONDS_VALID", 0)
    visit(visits)


def test_another_computer_gets_no_key():
    one = ticket._Ticket("/", "key")
    assert one.redeem(one.secret, ("192.0.2.1", 1), 2) == "/"
    assert one.redeem(one.secret, ("127.0.0.1", 1), 2) == "/?token=key"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells whose a connection is")
def test_another_account_that_comes_first_neither_gets_the_key_nor_spends_the_ticket(monkeypatch):
    def visits(address, gives_key):
        stranger = os.getuid() + 1
        with monkeypatch.context() as patch:  # the server is another's, so this client is strange
            patch.setattr(os, "getuid", lambda: stranger)
            patch.setattr(ticket, "_ROOT", stranger)
            assert not gives_key(address)
        assert gives_key(address)

    visit(visits)
