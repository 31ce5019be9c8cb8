"""The table editor on a bare session."""

from bonsai_widget.session.editor.opening import open_any
from bonsai_widget.session.screens.editor import EditorScreen
from tests.session.page import Page


class Editor(Page):
    def __init__(self, given=None):
        super().__init__(screen=EditorScreen(open_any(given)))

    def do(self, do, **fields):
        reply = self.send(do, **fields)
        assert "refusal" not in reply, reply["refusal"]["en"]

    def refusal(self, do, **fields):
        return self.send(do, **fields)["refusal"]["en"]

    def hold(self, *cards):
        for card in cards:
            self.do("count-card", piece=str(card), more=True)

    @property
    def text(self):
        return self.view["draft"]["text"]

    @property
    def problems(self):
        return [(one["part"], one["seat"]) for one in self.view["problems"]]
