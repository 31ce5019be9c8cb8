"""Finding a Chromium, or getting one: `python -m tests.browser.chromium`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def find(playwright):
    """The browser named in BONSAI_CHROMIUM, or Playwright's own, or one on the PATH."""
    places = [os.environ.get("BONSAI_CHROMIUM"), playwright.chromium.executable_path]
    places += map(shutil.which, _NAMES)
    return next((place for place in places if place and Path(place).exists()), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find(playwright), args=_QUIET)


def _ways_to_get_one():
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        yield [
            ["apt-get", "update", "-qq"],
            ["apt-get", "install", "-y", "-qq", "chromium", "fonts-noto-cjk"],
        ]
    yield [[sys.executable, "-m", "playwright", "install", "chromium"]]


def main():
    with sync_playwright() as playwright:
        for commands in _ways_to_get_one():
            if find(playwright):
                break
            for command in commands:
                subprocess.run(
                    command, check=False, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
                )
        print(f"Chromium: {find(playwright) or 'NONE FOUND, and none could be installed'}")


if __name__ == "__main__":
    main()
