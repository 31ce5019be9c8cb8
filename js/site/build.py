"""Builds the static site in `_site`, or in another folder.

python -m js.site.build [FOLDER]
"""

import argparse
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from .game import build_game
from .lite import build_lite
from .sources import ROOT, own_wheel

SITE = ROOT / "_site"


def build(
    folder: Path, parts: Iterable[Callable[[Path, Path, Path], None]] = (build_game, build_lite)
) -> None:
    """Build the site. An earlier one in the folder stays until the new one is whole."""
    if folder.exists() and any(folder.iterdir()) and not (folder / ".nojekyll").exists():
        raise SystemExit(f"{folder} holds something other than a built site.")
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        draft, wheel = work / "site", own_wheel(work)
        draft.mkdir()
        # Published from a branch, GitHub Pages would drop the files whose names start with _.
        (draft / ".nojekyll").touch()
        for build_part in parts:
            build_part(draft, wheel, work)
        shutil.rmtree(folder, ignore_errors=True)
        shutil.move(draft, folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=SITE)
    folder = parser.parse_args().folder.resolve()
    build(folder)
    print(f"The site is in {folder}. To try it: python3 -m http.server -b 127.0.0.1 -d {folder}")


if __name__ == "__main__":
    main()
