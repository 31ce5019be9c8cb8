"""Which adapters have a default route, read from the system's table. No packet is sent.

Asking the system how it would reach some outside address would name a VPN that takes all traffic.
Most VPNs leave the default route itself with the adapter that is on the local network.
"""

import re
import subprocess
import sys
from pathlib import Path

_NO_ADDRESS = "00000000"


def default_routes() -> list[str]:
    """The adapters with a default route, best first: by name, and on Windows by address.

    A route with no gateway is a tunnel's, so it comes last. Empty if the table can't be read.
    """
    try:
        if sys.platform == "linux":
            return in_linux_table(Path("/proc/net/route").read_text("utf-8", "replace"))
        if sys.platform == "win32":
            return in_windows_table(_output("route", "print", "-4"))
        return in_bsd_table(_output("/usr/sbin/netstat", "-rn", "-f", "inet"))
    except (OSError, subprocess.SubprocessError):
        return []


def _output(*command: str) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=5)
    return done.stdout.decode("ascii", "replace")


def in_linux_table(table: str) -> list[str]:
    rows = (line.split()[:8] for line in table.splitlines()[1:])
    found = [
        (gateway == _NO_ADDRESS, int(metric), name)
        for name, destination, gateway, *_, metric, mask in rows
        if destination == mask == _NO_ADDRESS
    ]
    return [name for *_, name in sorted(found)]


def in_windows_table(table: str) -> list[str]:
    """Only the numbers are read, since the words, such as "On-link", are in the user's language."""
    rows = re.findall(r"^ *0\.0\.0\.0 +0\.0\.0\.0 +(.+?) +([\d.]{7,}) +(\d+)\s*$", table, re.M)
    found = [(not gateway[0].isdigit(), int(metric), address) for gateway, address, metric in rows]
    return [address for *_, address in sorted(found)]


def in_bsd_table(table: str) -> list[str]:
    """macOS lists the best first. Its older versions have two counts before the adapter's name."""
    rows = re.findall(r"^default +(\S+) +\S+ +(?:\d+ +)*(\S+)", table, re.M)
    return [name for _, name in sorted(rows, key=lambda row: not row[0][0].isdigit())]
