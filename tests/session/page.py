"""A stand-in for the page: it sends the same messages, and reads the same JSON."""

import json

from bonsai_widget.session.keeping.folder import Folder
from bonsai_widget.session.match import Match
from bonsai_widget.session.session import Session

START = {"seed": "", "goals": None, "tokonoma": False, "level": None, "scenario": None}
START |= {"hints": True, "undo": True}


def as_json(value):
    return json.loads(json.dumps(value))


class Page:
    """On a bare session: at a game or a match, on a screen, or with neither at the set-up."""

    def __init__(self, table=None, seats=None, screen=None, folder=None):
        match = table if isinstance(table, Match | None) else Match(table)
        self.session = Session(match, seats, folder and Folder(folder))
        if screen:
            self.session.show(screen)

    @property
    def game(self):
        return self.session.screen.game

    @property
    def view(self):
        return as_json(self.session.view())

    @property
    def table(self):
        return self.view["table"]

    @property
    def log(self):
        self.send("open-log")
        return self.view["log"]

    def post(self, message):
        return as_json(self.session.receive(message)[0])

    def attempt(self, do, **fields):
        return self.post({"id": "page:1", "language": "en", "action": {"do": do, **fields}})

    def send(self, do, **fields):
        reply = self.attempt(do, **fields)
        assert "error" not in reply, reply["error"]["en"]
        return reply

    def click(self, move):
        return self.send("play", move=str(move), stamp=self.view["stamp"])

    def play(self, *moves):
        for move in moves:
            reply = self.click(move)
            assert "refusal" not in reply, reply["refusal"]["en"]

    def previews(self, kind=None):
        reply = self.send("preview", revision=self.view["revision"], kind=kind and str(kind))
        return reply.get("previews")

    def advance(self):
        return self.send("advance", revision=self.view["revision"])

    def wait(self):
        """Let the screen work for as long as it has work of its own."""
        while self.view["delay"] is not None:
            self.advance()

    def offered(self):
        """Every move that the view offers."""
        table = self.table
        if not (moves := table["moves"]):
            return set()
        found = {*moves["plain"], *("prune {},{}".format(*one["cell"]) for one in moves["prunes"])}
        if table["phase"] == "place":
            for kind, targets in moves["placing"]["cells"].items():
                found |= {"place {} {},{}".format(kind, *target["cell"]) for target in targets}
        return found


class BoardPage(Page):
    """On a widget, through its traits and custom messages."""

    def __init__(self, board):
        self.board, self.session = board, board._session
        self._replies = []
        board.send = self._replies.append

    @property
    def view(self):
        apart = {name: getattr(self.board, f"_{name}") for name in ("trees", "log", "record")}
        return {name: json.loads(text) for name, text in apart.items()} | json.loads(
            self.board._view
        )

    def post(self, message):
        self.board._handle_custom_msg({"json": json.dumps(message)}, [])
        return json.loads(self._replies.pop()["json"])
