"""A QR code in a terminal."""

import sys
from itertools import repeat, zip_longest

import segno

# Many phones read only dark on light. Themes change the first 16 colours, so these are later ones.
_ON_WHITE = "\x1b[38;5;16m\x1b[48;5;231m"
_ON_BLACK = "\x1b[48;5;16m"
_RESET = "\x1b[0m"
#: The character for two modules, by whether the upper and the lower one are dark.
_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def print_qr(text: str) -> None:
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # the older console shows colours only when asked to
    rows = list(segno.make_qr(text).matrix_iter(border=4))
    if sys.stdout.encoding.lower().startswith("utf"):
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=repeat(0))
        lines = ["".join(_BLOCKS[both] for both in zip(*pair, strict=False)) for pair in pairs]
    else:  # other encodings lack the half blocks
        lines = [
            "".join(f"{_ON_BLACK}  {_ON_WHITE}" if dark else "  " for dark in row) for row in rows
        ]
    print(*(_ON_WHITE + line + _RESET for line in lines), sep="\n")
