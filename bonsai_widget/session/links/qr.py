"""A link as a QR code."""

import re

from ..protocol.messages import QrCode

#: The bytes that fill version 30, of 137 modules a side. Finer codes are hard to read off a screen.
LONGEST = 1732


def qr_code(text: str) -> QrCode | None:
    """The text's QR code, or None if the text is too long."""
    import segno  # no board needs it until a code is asked for

    data = text.encode(errors="replace")
    if len(data) > LONGEST:
        return None
    rows = [bytes(row) for row in segno.make_qr(data).matrix_iter(border=4)]
    runs = ((y, run) for y, row in enumerate(rows) for run in re.finditer(b"\x01+", row))
    path = "".join(f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z" for y, run in runs)
    return {"size": len(rows), "path": path}
