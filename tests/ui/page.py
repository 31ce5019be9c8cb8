"""A stand-in for the page: it sends a board the messages that the real one does."""

import json


class Page:
    def __init__(self, board):
        self.board = board

    @property
    def view(self):
        return json.loads(self.board._view)

    @property
    def table(self):
        return self.view["table"]

    @property
    def turns(self):
        return json.loads(self.board._turns)

    @property
    def record(self):
        return self.board._record_head + self.board._record_tail

    def post(self, content):
        self.board._handle_custom_msg(content, [])
        return self.view["reply"]

    def send(self, do, **fields):
        reply = self.post({"do": do, "id": "page:1", **fields})
        assert "error" not in reply, reply["error"]["en"]
        return reply

    def play(self, *moves):
        for move in moves:
            reply = self.send("play", move=str(move), stamp=self.view["stamp"])
            assert "refusal" not in reply, reply["refusal"]["en"]

    def step(self):
        return self.send("step", tick=self.view["tick"])

    def run_steps(self):
        """Ask for steps for as long as the screen has work of its own."""
        while self.view["pause"] is not None:
            self.step()

    def offered(self):
        """Every move that the view offers."""
        table = self.table
        offer = table["offer"]
        if not offer:
            return set()
        moves = {*offer["moves"], *("prune {},{}".format(*one["cell"]) for one in offer["prunes"])}
        if table["step"] == "place":
            for kind, targets in offer["placing"]["cells"].items():
                moves |= {"place {} {},{}".format(kind, *target["cell"]) for target in targets}
        return moves
