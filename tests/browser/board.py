"""A board on a page, driven as a player would: by real clicks."""

from contextlib import contextmanager

from playwright.sync_api import Locator, expect

expect.set_options(timeout=20_000)


class BoardOnPage:
    def __init__(self, root, touch=False):
        self.root = root
        self.page = root.page
        self._press = Locator.tap if touch else Locator.click

    def find(self, selector):
        return self.root.locator(selector)

    def move(self, text):
        return self.find(f'[data-move="{text}"]')

    def tile(self, kind):
        return self.find(f'[data-tile="{kind}"]')

    def action(self, name):
        return self.find(f'[data-action="{name}"]')

    @property
    def prompt(self):
        return self.find(".bz-prompt")

    @property
    def ply(self):
        """Waits for a table, if the set-up screen is still up."""
        return int(self.root.and_(self.page.locator("[data-ply]")).get_attribute("data-ply"))

    @property
    def is_over(self):
        return self.root.get_attribute("data-over") is not None

    def wait_for_ply(self, ply):
        # Not `expect`, whose retries slow down to a second apart.
        self.root.and_(self.page.locator(f'[data-ply="{ply}"]')).wait_for(state="attached")

    def offered(self):
        """The moves that one click would play."""
        return self.find("[data-move]").evaluate_all("all => all.map(one => one.dataset.move)")

    def play(self, *moves):
        """Play each move by clicks, and wait for the board to show it."""
        for move in moves:
            verb, *words = move.split()
            if verb == "place" and not self.move(move).count():
                self._press(self.tile(words[0]))
            # Until the move is offered, a bot or an earlier click may still change the ply.
            self.move(move).wait_for(state="attached")
            ply = self.ply
            self._press(self.move(move))
            self.page.wait_for_function(
                "([root, ply]) => root.dataset.ply !== ply",
                arg=[self.root.element_handle(), str(ply)],
            )

    @contextmanager
    def prompting(self, words):
        """Wait until the prompt has had these words since the block began, however briefly."""
        seen = self.root.evaluate_handle(
            """(root, words) => {
                const seen = {words: false};
                new MutationObserver(() => {
                    seen.words ||= root.querySelector(".bz-prompt")?.textContent.includes(words);
                }).observe(root, {subtree: true, childList: true, characterData: true});
                return seen;
            }""",
            words,
        )
        yield
        self.page.wait_for_function("(seen) => seen.words", arg=seen)

    def at_rest(self):
        """The root, once its trees fit their room. They learn of a new size a frame late."""
        self.root.evaluate(
            """async (root) => {
                await new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)));
                // The motion of a tree that is out of sight never ends.
                const cameras = [...root.querySelectorAll(".bz-camera:not([data-away] *)")];
                const motions = cameras.flatMap((camera) => camera.getAnimations());
                await Promise.allSettled(motions.map((motion) => motion.finished));
            }"""
        )
        return self.root

    def download(self, action):
        """The path of the file that a control gives."""
        with self.page.expect_download() as event:
            self._press(self.action(action))
        return event.value.path()

    def open_file(self, data):
        """From the menu, without waiting for what comes of it."""
        self._press(self.action("menu"))
        self._press(self.action("open-link"))
        with self.page.expect_file_chooser() as chooser:
            self._press(self.action("open"))
        chooser.value.set_files(
            {"name": "game.json", "mimeType": "application/json", "buffer": data}
        )

    def point_of(self, cell):
        """Where on the page a cell of the large tree is."""
        return self.find("[data-active] > :not([data-away]) .bz-camera").evaluate(
            """async (camera, [q, r]) => {
                await Promise.all(camera.getAnimations().map((motion) => motion.finished));
                const {x, y} = new DOMPoint(20 * (2 * q + r), -34.64 * r)
                    .matrixTransform(camera.getScreenCTM());
                return [x, y];
            }""",
            list(cell),
        )

    def click_cell(self, cell):
        self.page.mouse.click(*self.point_of(cell))
