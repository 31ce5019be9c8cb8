"""The files in a zip, unpacked within the limits."""

import io
import zlib
from contextlib import suppress
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ..engine.errors import BadRecord
from ..locales import Text
from .decoding import ascii_part
from .limits import Limits

_ENTRY = b"PK\1\2"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_ERRORS = (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6", b"PK\7\x08"))


class Zip:
    """An open zip. Whatever is wrong with it raises `BadRecord`."""

    def __init__(self, data: bytes, limits: Limits) -> None:
        # zipfile lists every entry as it opens, which takes a kilobyte for each.
        limits.entries.add(data.count(_ENTRY))
        try:
            self._archive = ZipFile(io.BytesIO(data))
        except _ERRORS:
            raise BadRecord(Text("files.bad-zip")) from None
        self._limits = limits
        self.entries = self._archive.infolist()
        self.by_name = {entry.filename: entry for entry in self.entries}

    def names(self, encoding: str) -> tuple[list[str], bool]:
        """The entries' names, and whether all could be read.

        macOS and Windows don't say how they encode names. One zip has one such encoding, so a
        failure casts doubt on all of them.
        """
        given = list(map(_name, self.entries))
        try:
            names = [one if isinstance(one, str) else one.decode(encoding) for one in given]
            is_whole = True
        except UnicodeError:
            names = [one if isinstance(one, str) else ascii_part(one) for one in given]
            is_whole = False
        return [name.replace("\\", "/") for name in names], is_whole

    def read(self, entry: ZipInfo, most: int) -> bytes:
        """The entry's first `most` bytes."""
        if entry.flag_bits & _ENCRYPTED:
            raise BadRecord(Text("files.password"))
        # With the other methods, zipfile unpacks without limit however little is asked for.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadRecord(Text("files.method"))
        # Entries may overlap, and a long stream may unpack to nothing.
        self._limits.unpacked.add(max(min(entry.file_size, most), entry.compress_size))
        try:
            with self._archive.open(entry) as file:
                return file.read(min(entry.file_size + 1, most))
        except _ERRORS:
            raise BadRecord(Text("files.bad-zip")) from None


def _name(entry: ZipInfo) -> str | bytes:
    """An entry's name, or its bytes if the zip gives no encoding and zipfile has used cp437."""
    stored = entry.orig_filename
    # From Python 3.12, `filename` is a Unicode name from the entry's extra field, if it has one.
    is_unicode = entry.flag_bits & _UTF8_NAME or entry.filename != ZipInfo(stored).filename
    return entry.filename if is_unicode or stored.isascii() else stored.encode("cp437")


def modified(entry: ZipInfo) -> datetime | None:
    with suppress(ValueError):
        return datetime(*entry.date_time)
    return None
