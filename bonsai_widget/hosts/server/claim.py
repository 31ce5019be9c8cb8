"""A server's hold on its folder of games, and what it remembers there between starts."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ...engine.writing import PRIVATE, write_file
from ...files.names import OWN_FOLDER
from ...locales import Text
from ...together.keys import is_secret, new_secret


class FolderClaim:
    """A lock on a folder of games, so that only its first server keeps tables there.

    The owner's key and the port outlast a restart, so that links do.
    """

    def __init__(self, folder: Path) -> None:
        self._own = folder / OWN_FOLDER
        #: Why this server can't keep tables or classes, if it can't.
        self.fault: Text | None = None
        self._lock = FileLock(self._own / "lock", thread_local=False)
        self._port: int | None = None
        self._take_lock()
        self.owners_key = self._read("key")
        if not is_secret(self.owners_key):
            self.owners_key = new_secret()
            self._write("key", self.owners_key)

    def renew(self) -> None:
        """Claim the folder again, if it has been deleted."""
        if not (self._own / "lock").exists():
            self.release()
            self._take_lock()
            self._write("key", self.owners_key)
            self._write("port", str(self._port))

    def _take_lock(self) -> None:
        try:
            self._own.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire(timeout=1)
        except Timeout:
            self.fault = Text("stored.in-use")
        except (OSError, NotImplementedError) as error:  # some file systems have no locks
            self.fault = Text("stored.no-folder", why=getattr(error, "strerror", "") or str(error))

    @property
    def last_port(self) -> int | None:
        text = self._read("port")
        return int(text) if text.isdecimal() and len(text) < 6 and int(text) < 2**16 else None

    def remember_port(self, port: int) -> None:
        self._port = port
        self._write("port", str(port))

    def release(self) -> None:
        self._lock.release()

    def _read(self, name: str) -> str:
        try:
            return (self._own / name).read_text(encoding="ascii").strip()
        except (OSError, ValueError):
            return ""

    def _write(self, name: str, text: str) -> None:
        if not self.fault:
            with suppress(OSError):  # a full disk is told of when it refuses a move
                write_file(self._own / name, text, PRIVATE)
