"""Click to paint, late in a 4-player game, against a bare anywidget in the same page.

    python -m tests.benchmarks.click_speed

A click counts as painted one frame after the page shows the session's view of the new position,
whether that was sent ahead or as the answer. An unconfirmed tile doesn't count. Clicks with no
preview are also given on their own, and so are the arrows of notebook 4's dashboard. The widgets
take turns, a few clicks each.
"""

import tempfile
from itertools import compress
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from bonsai_widget import Bot, Game
from bonsai_widget.session.views.previews import safe_moves
from notebooks._source.jupyter import jupyter_lab
from tests.browser import chromium
from tests.browser.lab import Lab
from tests.notebooks import dashboard

CLICKS = 60
ROUNDS = 3
PASSES = 1200

BARE = '''
import anywidget, traitlets
class Bare(anywidget.AnyWidget):
    """150 hexagons. A click goes up as a message, and comes down as a count."""
    count = traitlets.Int(0).tag(sync=True)
    _esm = """export default { render({ model, el }) {
        const at = (n) => `translate(${20 + (n % 15) * 36} ${20 + Math.floor(n / 15) * 32})`;
        const hexagon = (_, n) => `<path transform="${at(n)}" d="M0-18 16-9V9L0 18-16 9V-9z"/>`;
        el.innerHTML = `<svg class="bare" data-ply="0" width="560" height="340" fill="tan">
            ${Array.from({ length: 150 }, hexagon).join("")}</svg>`;
        el.onclick = () => model.send({});
        model.on("change:count", () => {
            const count = (el.firstChild.dataset.ply = model.get("count"));
            el.firstChild.children[count % 150].setAttribute("fill", `hsl(${count * 9} 50% 50%)`);
        });
    } }"""
def bare():
    widget = Bare()
    widget.on_msg(lambda *_: setattr(widget, "count", widget.count + 1))
    return widget
'''

_TIME_NEXT_CLICK = """(root) => {
    window.painted = new Promise((done) => {
        let clicked;
        const note = (event) => (clicked = event.timeStamp);
        root.addEventListener("click", note, {capture: true, once: true});
        const observer = new MutationObserver(() => {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(performance.now() - clicked)));
        });
        observer.observe(root, {attributeFilter: ["data-ply"]});
    });
}"""


def timed(root, control):
    control.hover()
    root.page.wait_for_timeout(450)  # as a person would pause, and so that all motion has ended
    root.evaluate(_TIME_NEXT_CLICK)
    control.click()
    return root.page.evaluate("painted")


def board_clicks(board, game, moves):
    # Until the art is ready.
    board.page.wait_for_function("!document.querySelector('.bz-board [style*=data]')")
    for move in moves:
        if move.verb == "place":
            board.tile(move.kind).click()
        yield timed(board.root, board.move(move))
        game.play(move)


def bare_clicks(lab, count):
    lab.start_cell("bare()")
    root = lab.page.locator("svg.bare")
    for _ in range(count):
        yield timed(root, root.locator("path").nth(70))


def dashboard_clicks(lab, count):
    lab.start_cell(dashboard.CODE)
    board = lab.board()
    lab.page.locator(".bartext").first.wait_for()
    for click in range(count):
        yield timed(board.root, board.action("turn-back" if click % 10 < 5 else "turn-forward"))


def game_with_its_last_moves(passes):
    game, bot = Game(4, seed=1), Bot("normal", 1)
    for _ in range(passes):
        game.play("cultivate")
        game.play("done")
    while not game.is_over:
        game.play(bot.choose(game))
    start = game.ply - CLICKS - 1
    return game.copy(start), game.moves[start:-1]


def which_are_unpreviewed(game, moves):
    game = game.copy()
    for move in moves:
        yield move not in safe_moves(game, move.kind)
        game.play(move)


def main():
    games = {"board": game_with_its_last_moves(0), "long game": game_with_its_last_moves(PASSES)}
    notes = {name: f"{game.ply + CLICKS} moves" for name, (game, _) in games.items()}
    unpreviewed = list(which_are_unpreviewed(*games["board"]))
    times = {"bare": [], "board": [], "long game": [], "dashboard": []}
    with (
        tempfile.TemporaryDirectory() as home,
        sync_playwright() as playwright,
        jupyter_lab(Path(home)) as server,
    ):
        lab = Lab(chromium.launch(playwright), server)
        lab.run(BARE)
        share = CLICKS // ROUNDS
        for start in range(0, CLICKS, share):
            times["bare"] += bare_clicks(lab, share)
            times["dashboard"] += dashboard_clicks(lab, share)
            for name, (game, moves) in games.items():
                times[name] += board_clicks(lab.show_game(game), game, moves[start : start + share])
        lab.close()
    times["unpreviewed"] = list(compress(times["board"], unpreviewed))
    notes["unpreviewed"] = f"{sum(unpreviewed)} of {CLICKS}"
    for name, found in times.items():
        ratio = median(found) / median(times["bare"])
        note = f" ({notes[name]})" if name in notes else ""
        print(f"{name + note:24} median {median(found):5.1f} ms  {ratio:.2f} x bare")


if __name__ == "__main__":
    main()
