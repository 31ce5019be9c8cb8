"""What differs on Windows and macOS, as far as any system can show it."""

import asyncio
import select
import socket
from contextlib import ExitStack

import pytest

from bonsai_widget.hosts.server import event_loop, routes
from tests.hosts.server.remote import PATIENCE, run_loop

LINUX = """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
ppp0\t00000000\t00000000\t0001\t0\t0\t50\t00000000\t0\t0\t0
wlan0\t00000000\t0100070A\t0003\t0\t0\t600\t00000000\t0\t0\t0
eth0\t00000000\t0101A8C0\t0003\t0\t0\t100\t00000000\t0\t0\t0
vboxnet0\t0038A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
"""
WINDOWS = """\
Aktive Routen:\r
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
          0.0.0.0          0.0.0.0   Auf Verbindung         10.64.0.2      5\r
          0.0.0.0          0.0.0.0         10.7.0.1          10.7.0.5    100\r
          0.0.0.0          0.0.0.0      192.168.1.1      192.168.1.20     25\r
          0.0.0.0        128.0.0.0         10.8.0.1          10.8.0.6      1\r
     192.168.56.0    255.255.255.0   Auf Verbindung      192.168.56.1    281\r
Staendige Routen:\r
          0.0.0.0          0.0.0.0      192.168.1.1  Standard\r
"""
MACOS = """\
Destination        Gateway            Flags               Netif Expire
0/1                10.8.0.1           UGScg               utun5
default            link#22            UCSg                utun4
default            192.168.1.1        UGScIg                en0
default            10.7.0.1           UGSc           12        0     en1
192.168.56         link#19            UC               vboxnet0      !
"""


def test_each_systems_table_gives_the_routes_with_a_gateway_first():
    assert routes.in_linux_table(LINUX) == ["eth0", "wlan0", "ppp0"]
    assert routes.in_windows_table(WINDOWS) == ["192.168.1.20", "10.7.0.5", "10.64.0.2"]
    assert routes.in_bsd_table(MACOS) == ["en0", "en1", "utun4"]


@pytest.mark.parametrize("count", [2, 30])
def test_the_loop_for_windows_watches_more_sockets_than_select_takes(monkeypatch, count):
    real_select = select.select

    def small_select(readers, writers, *rest):
        assert max(len(readers), len(writers)) <= 8
        return real_select(readers, writers, *rest)

    monkeypatch.setattr(select, "select", small_select)
    monkeypatch.setattr(event_loop, "_BATCH", 8)
    large = bytes(2**19)  # more than a socket takes at once, so that writers wait too

    async def carry(near, far):
        loop, come = asyncio.get_running_loop(), 0
        sending = loop.create_task(loop.sock_sendall(near, large))
        while come < len(large):
            come += len(await loop.sock_recv(far, 2**16))
        await sending
        return come

    async def carry_all(pairs):
        return await asyncio.wait_for(asyncio.gather(*(carry(*one) for one in pairs)), PATIENCE)

    with ExitStack() as stack:
        pairs = [[*map(stack.enter_context, socket.socketpair())] for _ in range(count)]
        for end in (end for pair in pairs for end in pair):
            end.setblocking(False)
        carried = run_loop(
            carry_all(pairs), lambda: asyncio.SelectorEventLoop(event_loop.BatchSelector())
        )
    assert carried == [len(large)] * count
