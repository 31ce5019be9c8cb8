"""Takes the READMEs' pictures in real JupyterLab: `python -m docs.screenshots`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from bonsai_widget import Bot, Game
from bonsai_widget.engine.moves import Move
from notebooks._source.jupyter import jupyter_lab
from tests.browser import chromium
from tests.browser.lab import Lab

DOCS = Path(__file__).parent
PICTURES = {"table.png": ("en", "Mei"), "table-zh.png": ("zh", "小梅")}


def late_game(name: str) -> tuple[Game, Move]:
    """A game that is well under way, and the move by which its person places a fruit."""
    for seed in range(1, 100):
        game = Game([name, Bot("normal", 1), Bot("hard", 1)], seed, ["green", "orange", "pink"])
        while game.cards_left:
            move = Bot("normal", 1).choose(game)
            tiles = len(game.tree(0).tiles())
            varied = len({card.family for card in game.market if card}) == len(game.market)
            if varied and game.to_move == 0 and move.kind == "fruit" and move.cell and tiles >= 17:
                return game, move
            game.play(move)
    raise AssertionError("no seed gives such a game")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        sync_playwright() as playwright,
        jupyter_lab(Path(home)) as server,
    ):
        lab = Lab(chromium.launch(playwright), server, device_scale_factor=1.5)
        for file, (language, name) in PICTURES.items():
            game, move = late_game(name)
            board = lab.show_game(game, f"language={language!r}")
            board.tile(move.kind).click()
            board.move(move).hover()
            lab.page.wait_for_timeout(3000)
            board.root.screenshot(path=DOCS / file)
        lab.close()


if __name__ == "__main__":
    main()
