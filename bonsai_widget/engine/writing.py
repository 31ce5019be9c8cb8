"""Writing a file so that a failure leaves the old one whole."""

import errno
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..locales import Text

#: The mode of a file that other accounts can't read.
PRIVATE = 0o600
# In seconds, three in all: the pauses between tries at a file that another program holds open.
_PAUSES = (0.01, 0.02, 0.04, 0.08, *[0.15] * 19)


def check_writable(path: str | os.PathLike[str]) -> Path:
    """The file's full path. Raises the `OSError` that writing it would."""
    target = Path(path).expanduser().resolve()
    if target.is_dir():
        code = errno.EISDIR
    elif not target.parent.is_dir():
        code = errno.ENOENT
    elif not os.access(target if target.exists() else target.parent, os.W_OK):
        code = errno.EACCES
    else:
        return target
    raise OSError(code, os.strerror(code), os.fspath(path))


def write_file(
    path: str | os.PathLike[str],
    contents: str | bytes,
    mode: int | None = None,
    drafts: Path | None = None,
) -> None:
    """Write a whole file, a text as UTF-8. The options are those of `replacing`."""
    target = check_writable(path)
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, Text("error.not-a-file").say(), os.fspath(path))
    with replacing(path, mode, drafts) as draft:
        draft.write_bytes(contents.encode() if isinstance(contents, str) else contents)


@contextmanager
def replacing(
    path: str | os.PathLike[str], mode: int | None = None, drafts: Path | None = None
) -> Iterator[Path]:
    """A path to write to, which takes the file's place if the block ends well.

    Args:
        mode: The new file's mode. Left out, the old file's.
        drafts: The folder for the file while it is written. Left out, its own.
    """
    target = check_writable(path)
    draft = (drafts or target.parent) / f".bonsai-{os.urandom(6).hex()}.tmp"
    try:
        if target.exists() and not target.is_file():
            yield target  # a device or a pipe, such as /dev/null, must stay what it is
            return
        if mode is not None:
            draft.touch(mode, exist_ok=False)
        yield draft
        _patiently(lambda: _flush(draft))
        if mode is None and target.exists():
            shutil.copymode(target, draft)
        move_file(draft, target)
        _flush_names(target.parent)
    except OSError as error:
        # Name the user's file: not the draft, and not nothing, as a full disk's error does.
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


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


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def _flush_names(folder: Path) -> None:
    """Write the folder's list of names to the disk, or a power cut could undo the replacement."""
    with suppress(OSError):  # Windows can't open a folder, and needn't
        names = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(names)
        finally:
            os.close(names)
