"""Writing a file so that a failure leaves the old one whole."""

import errno
import os
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from ..locales import Text

#: The mode of a file that other accounts can't read.
PRIVATE = 0o600
# In seconds, three in all: the pauses between tries at a file that another program holds open.
_PAUSES = (0.01, 0.02, 0.04, 0.08, *[0.15] * 19)


def check_writable(path: str | os.PathLike[str]) -> tuple[Path, int]:
    """The file that a path leads to, and its `st_mode`, or 0 if the file is new.

    Raises the `OSError` that writing it would. A server pays for each system call at each move.
    """
    target, old = Path(path).expanduser(), 0
    with suppress(FileNotFoundError, NotADirectoryError):
        if stat.S_ISLNK(old := target.lstat().st_mode):
            target, old = Path(os.path.realpath(target)), 0
            old = target.stat().st_mode
    if stat.S_ISDIR(old):
        code = errno.EISDIR
    elif not old and not target.parent.is_dir():
        code = errno.ENOENT
    elif not os.access(target if old else target.parent, os.W_OK):
        code = errno.EACCES
    else:
        return target, old
    raise OSError(code, os.strerror(code), os.fspath(path))


def write_file(
    path: str | os.PathLike[str],
    contents: str | bytes,
    mode: int | None = None,
    drafts: Path | None = None,
) -> None:
    """Write a whole file, a text as UTF-8. The options are those of `replacing`."""
    with replacing(path, mode, drafts, devices=False) as file:
        file.write(contents.encode() if isinstance(contents, str) else contents)


@contextmanager
def replacing(
    path: str | os.PathLike[str],
    mode: int | None = None,
    drafts: Path | None = None,
    devices: bool = True,
) -> Iterator[BinaryIO]:
    """A file to write to, which takes the place of the one at `path` if the block ends well.

    Args:
        mode: The new file's mode. Left out, the old file's.
        drafts: The folder for the file while it is written. Left out, its own.
        devices: Whether a device or a pipe, such as /dev/null, is written to, or refused.
    """
    target, old = check_writable(path)
    draft = (drafts or target.parent) / f".bonsai-{os.urandom(6).hex()}.tmp"
    try:
        if old and not stat.S_ISREG(old):
            if not devices:
                raise OSError(errno.EINVAL, Text("error.not-a-file").say())
            with target.open("wb") as file:
                yield file
            return
        with open(draft, "xb", opener=partial(os.open, mode=mode or 0o666)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if mode is None and old:
            draft.chmod(stat.S_IMODE(old))
        move_file(draft, target)
        _flush_names(target.parent)
    except BaseException as error:
        with suppress(OSError):
            draft.unlink()
        if not isinstance(error, OSError):
            raise
        # Name the user's file: not the draft, and not nothing, as a full disk's error does.
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from error


def move_file(source: Path, target: Path) -> None:
    """Rename a file, over any that is there."""
    _patiently(lambda: source.replace(target))


def delete_file(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True))


def _patiently(change: Callable[[], object]) -> None:
    """Windows refuses to change a file while a virus scanner, its indexer or any reader has it."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            change()
            return
        time.sleep(pause)
    change()


def _flush_names(folder: Path) -> None:
    """Write the folder's list of names to the disk, or a power cut could undo the replacement."""
    with suppress(OSError):  # Windows can't open a folder, and needn't
        names = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(names)
        finally:
            os.close(names)
