"""The terminal's QR code, as a terminal with any theme would draw it."""

import io
import re
import sys

import pytest
import segno

from bonsai_widget.cli.terminal_qr import print_qr

ADDRESS = "http://192.168.1.20:8866/?token=" + "k" * 22
IS_DARK = {"16": 1, "231": 0}


def drawn(printed):
    """The upper and the lower half of each line. A colour that is left to the theme is None."""
    for line in printed.splitlines():
        assert line.endswith("\x1b[0m")
        colours, upper, lower = {"38": None, "48": None}, [], []
        for layer, colour, letter in re.findall(r"\x1b\[(\d+);5;(\d+)m|(.)", line[:-4]):
            if layer:
                colours[layer] = IS_DARK[colour]
            else:
                upper.append(colours["38" if letter in "▀█" else "48"])
                lower.append(colours["38" if letter in "▄█" else "48"])
        yield from (upper, lower)


@pytest.mark.parametrize(("encoding", "size"), [("utf-8", 1), ("ascii", 2)])
def test_the_code_is_black_on_white(monkeypatch, encoding, size):
    monkeypatch.setattr(sys, "stdout", terminal := io.TextIOWrapper(io.BytesIO(), encoding))
    print_qr(ADDRESS)
    terminal.seek(0)
    wanted = [list(row) for row in segno.make_qr(ADDRESS).matrix_iter(scale=size, border=4)]
    assert list(drawn(terminal.read()))[: len(wanted)] == wanted
