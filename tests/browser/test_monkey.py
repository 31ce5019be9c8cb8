"""Random clicks and keys, on every screen."""

import random

import pytest

from tests.positions import late

_KEYS = [
    "Tab",
    "Enter",
    "Space",
    "Escape",
    "ArrowLeft",
    "ArrowUp",
    "Control+z",
    "Control+y",
    "d",
    "7",
]
# These open windows of the browser's own, or load a large library that has its own test.
_SPARED = "open download export-svg export-png fullscreen charts review review-seat"

# A point to click: on a move, on any control, or anywhere. Null if the control there is spared.
_AIM = """(root, [kind, a, b, spared]) => {
    root.scrollIntoView({block: "nearest"});
    const within = root.querySelector(".bz-dialog") ?? root;
    const selector = kind < 0.45 ? "[data-move], [data-tile]" : "button, input, .bz-cell";
    const found = [...within.querySelectorAll(selector)];
    const target = kind < 0.9 && found.length ? found[Math.floor(a * found.length)] : root;
    const box = target.getBoundingClientRect();
    const x = box.x + box.width * (target === root ? a : 0.5);
    const y = box.y + box.height * (0.1 + 0.8 * b);
    const hit = document.elementFromPoint(x, y);
    const action = hit?.closest("[data-action]")?.dataset.action;
    const safe = root.contains(hit) && !spared.includes(action) && !hit.closest("select");
    return [safe ? [x, y] : null, root.dataset.screen];
}"""
_MAY_PRESS = """(root, spared) => root.contains(document.activeElement)
    && !spared.includes(document.activeElement.dataset.action)
    && !document.activeElement.matches("select")"""


def both_sides(lab, board):
    """The ply, any moves on offer that aren't legal, and the tiles: as drawn, and as they are."""
    for action in ("{'do': 'pause', 'paused': True}", "{'do': 'replay', 'to': board.ply}"):
        message = f"json.dumps({{'language': 'en', 'action': {action}}})"
        lab.run(f"board._handle_custom_msg({{'json': {message}}}, [])")
    if (table := lab.value("json.loads(board._view).get('table')")) is None:
        return board.root.get_attribute("data-screen"), "setup"
    trees = f"list(map(str, board.game.position.players[{table['seat']}].trees))"
    ply, legal, trees = lab.value(f"[board.game.ply, board.game.legal_moves(), {trees}]")
    tiles = [tile for tree in trees for tile in ["wood 0,0", *tree.split("; ")] if tile]
    if board.root.get_attribute("data-screen") == "editor":  # it draws one pot at a time
        shown = lab.value("json.loads(board._view)['treeText']")
        tiles = [tile for tile in ["wood 0,0", *shown.split("; ")] if tile]
    parts = board.find(":is(.bz-main, .bz-editor) .bz-tree-view:not([data-away]) [data-part*=',']")
    drawn = parts.evaluate_all("all => all.map((part) => part.dataset.part)")
    illegal = set(board.offered()) - set(legal)
    return (board.ply, illegal, sorted(drawn)), (ply, set(), sorted(tiles))


def assert_agreement(lab, board):
    for _ in range(40):  # a lesson may still be showing its solution
        drawn, true = both_sides(lab, board)
        if drawn == true:
            break
        lab.page.wait_for_timeout(500)
    assert drawn == true


@pytest.mark.parametrize("acts", [150, pytest.param(2000, marks=pytest.mark.thorough)])
def test_a_monkey_causes_no_error_and_board_and_engine_agree(lab, acts):
    rng, page, spared = random.Random(1), lab.page, _SPARED.split()
    screens, done = set(), 0
    openings = ["bonsai.play()", late(), "bonsai.learn()", late("emperor"), "bonsai.sandbox()"]
    for number, opening in enumerate(openings, 1):
        board = lab.show(opening) if isinstance(opening, str) else lab.show_game(opening)
        lab.run("replies = []; board.send = lambda r, s=board.send: (replies.append(r), s(r))")
        root = board.root.element_handle()
        for _ in range(acts):
            if done == acts * number // len(openings):
                break
            if rng.random() < 0.25 and root.evaluate(_MAY_PRESS, spared):
                page.keyboard.press(rng.choice(_KEYS))
                done += 1
                continue
            point, screen = root.evaluate(_AIM, [rng.random(), rng.random(), rng.random(), spared])
            screens.add(screen)
            if point:
                page.mouse.click(*point)
                done += 1
        assert (
            lab.value("[reply for reply in replies if 'error' in json.loads(reply['json'])]") == []
        )

        assert_agreement(lab, board)
    assert done == acts
    assert screens >= {"setup", "game", "lessons", "editor"}
