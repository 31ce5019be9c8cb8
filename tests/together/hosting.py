"""A server's sessions with no socket, and pages on them."""

import secrets
from contextlib import nullcontext

from bonsai_widget.session.keeping.folder import Folder
from bonsai_widget.together.guest import GuestSession
from bonsai_widget.together.owner import OwnerSession
from bonsai_widget.together.registry import Registry
from tests.session.page import Page


class AtOnce:
    """A scheduler that waits for nothing. Bots move when the test says so."""

    def __init__(self):
        self.started = []

    def wait_for(self, work):
        work()

    def sleep(self, seconds):
        pass

    def lock(self):
        return nullcontext

    def start(self, work):
        self.started.append(work)

    def announce(self, topic):
        pass


def key_in(fragment):
    return fragment.rpartition("/")[2]


class Visiting:
    """What a test does on any page of a server, besides what `Page` does."""

    def open(self, fragment):
        reply = self.send("open-link", text=fragment)
        assert "refusal" not in reply, reply["refusal"]["en"]
        return self

    def join(self, name=""):
        self.send("join", name=name)
        return self

    def its_me(self):
        self.send("its-me")
        return self

    def start_class(self, link, seed="", hints=False, undo=True):
        form = {"link": link, "seed": seed, "hints": hints, "undo": undo}
        return self.send("start-class", **form, revision=self.view["revision"])

    @property
    def company(self):
        return self.view["company"]

    def invitation(self, seat=1):
        return self.company["seats"][seat]["invitation"]

    @property
    def why_closed(self):
        assert self.view["screen"] == "closed"
        return self.view["reason"]["en"]

    def next_move(self):
        """One that leads to the end quickly."""
        return min(self.offered(), key=lambda move: (not move.startswith("meditate"), move))


class Visitor(Visiting, Page):
    def __init__(self, session, device=None):
        self.session, self.device = session, device


class Hosting:
    """A second one on the same folder is the server after a restart."""

    def __init__(self, folder):
        self.folder, self.scheduler = folder, AtOnce()
        self.registry = Registry(folder, self.scheduler)

    def owner(self, fragment=""):
        return Visitor(OwnerSession(self.registry, Folder(self.folder), fragment=fragment))

    def guest(self, fragment, device=None):
        device = device or secrets.token_hex(16)
        return Visitor(GuestSession(self.registry, key_in(fragment), device), device)

    def back(self, fragment):
        """A seat's holder, who opens its link on a new device."""
        page = self.guest(fragment)
        return page.its_me() if page.view["screen"] == "join" else page

    def table(self, link="#play?players=me,friend"):
        """Its owner, and a guest in seat 2."""
        owner = self.owner().open(link)
        return owner, self.guest(owner.invitation()).join("Mei")

    def let_bots_move(self):
        while self.scheduler.started:
            self.scheduler.started.pop()()

    def play_out(self, *pages):
        self.let_bots_move()
        while mover := next((page for page in pages if page.offered()), None):
            mover.play(mover.next_move())
            self.let_bots_move()
        assert pages[0].view["finished"]
