"""A class: one invitation for all, and for each learner a game or lessons of their own."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property, partial
from itertools import count
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, TypedDict

from ..engine.errors import Refused
from ..engine.game import Game
from ..engine.printing import title
from ..engine.seats import Seat
from ..files.links.deals import FRIEND, ME, Deal
from ..locales import Text
from ..session.keeping.folder import Folder
from ..session.keeping.summary import file_stem
from ..session.links.reading import Course, Link, read_link
from ..session.links.writing import fragment_for_deal, with_option
from ..session.protocol.texts import Said, said
from .keys import Admission, guests_name, matches, new_secret, secret_seed
from .store import VERSION
from .stored_match import Matches, StoredMatch

if TYPE_CHECKING:
    from ..lessons import Lesson

MOST_LEARNERS = 200


class Learner(TypedDict):
    name: str
    secret: str
    device: str
    #: In the class's folder. In lessons there is none until the coached game.
    file: str | None
    #: In lessons: the steps that are done, and the one to go on with, as "LESSON.STEP" from 0.
    done: list[str]
    at: str


class ClassEntry(TypedDict):
    version: int
    #: The fragment of a link to the deal or the lessons.
    task: str
    folder: str
    #: Seconds since 1970.
    time: int
    invitation: str
    joinable: bool
    learners: list[Learner]


def new_entry(id: str, link: Link, seed: int | str | None, hints: bool, undo: bool) -> ClassEntry:
    """`seed`, `hints` and `undo` count only where the link leaves them open. Raises `Refused`."""
    if isinstance(deal := link.target, Deal):
        if sum(player in (ME, FRIEND) for player in deal.players) != 1:
            raise Refused(Text("class.one-person"))
        fields = dict(deal.fields)
        if "deck" not in fields:
            fields.setdefault("seed", secret_seed() if seed is None else seed)
        players = tuple(ME if player == FRIEND else player for player in deal.players)
        hints = deal.hints if "hints" in link.aids else hints
        undo = deal.undo if "undo" in link.aids else undo
        task = fragment_for_deal(Deal(players, fields, hints, undo))
    elif isinstance(link.target, Course):
        task = link.fragment
    else:
        raise Refused(Text("class.no-task"))
    return ClassEntry(
        version=VERSION,
        task=with_option(task, "language", link.language),
        folder=f"class-{datetime.now():%Y-%m-%d-%H%M}-{id[:4]}",
        time=int(time.time()),
        invitation=new_secret(),
        joinable=True,
        learners=[],
    )


def learners_id(learner: Learner) -> str:
    return learner["device"][:12]


class Classroom:
    """Changes are announced under its id, and a learner's removal under the learner's key."""

    def __init__(self, id: str, entry: ClassEntry, matches: Matches) -> None:
        self.id, self.entry = id, entry
        self.is_deleted = False
        self._matches, self._store = matches, matches.store
        self._lock = self._store.scheduler.lock()
        self._entry_file = self._store.entry("classes", id)
        self.path = self._store.path / entry["folder"]
        link = read_link(entry["task"])
        #: The learners' pages open in it. None leaves it to each browser.
        self.language, task = link.language, link.target
        if not isinstance(task, Deal | Course):
            raise Refused(Text("stored.damaged"))
        self._task = task

    @cached_property
    def lessons(self) -> "Sequence[Lesson]":
        """Empty if the class plays a deal."""
        if isinstance(task := self._task, Deal):
            return ()
        return [task.lessons[at] for at in task.given or range(len(task.lessons))]

    @cached_property
    def title(self) -> Said:
        if isinstance(self._task, Course):
            is_one = len(self.lessons) == 1
            return said(self.lessons[0] if is_one else Text("class.lessons", n=len(self.lessons)))
        setup = self._task.game().setup
        levels = [Text(f"bot.{seat.bot}") for seat in setup.seats if seat.bot]
        return said(Text("class.against", levels=levels) if levels else title(setup))

    def learner(self, secret: str) -> Learner | None:
        return next((one for one in self.entry["learners"] if matches(secret, one["secret"])), None)

    def secret_of(self, device: str) -> str | None:
        found = (one["secret"] for one in self.entry["learners"] if matches(device, one["device"]))
        return next(found, None)

    def admit(self, secret: str, device: str) -> Admission:
        """Raises `Refused`."""
        if not self.is_deleted and self.learner(secret):
            return Admission("seat", secret)
        if self.is_deleted or not matches(secret, self.entry["invitation"]):
            raise Refused(Text("key.unknown"))
        if own := self.secret_of(device):
            return Admission("seat", own)
        if not self.entry["joinable"]:
            raise Refused(Text("class.closed"))
        if len(self.entry["learners"]) >= MOST_LEARNERS:
            raise Refused(Text("class.full", n=MOST_LEARNERS))
        return Admission("join", secret)

    def join(self, invitation: str, device: str, typed: str, language: str) -> str:
        """Gives the learner's own secret. Raises `Refused`."""
        name = guests_name(typed)
        with self._lock():
            kind, secret = self.admit(invitation, device)
            if kind == "seat":
                return secret
            name = self._unused(name, language)
            learner = Learner(
                name=name, secret=new_secret(), device=device, file=None, done=[], at="0.0"
            )
            learners = [*self.entry["learners"], learner]
            if isinstance(self._task, Deal):
                self._deal(learners, learner, self._task.game())
            else:
                self._save({**self.entry, "learners": learners})
            return learner["secret"]

    def _unused(self, name: str | None, language: str) -> str:
        """Names must differ, or `load_games` would count two learners' equal games as one."""
        taken = {learner["name"] for learner in self.entry["learners"]}
        if name and name not in taken:
            return name
        names = (
            f"{name} ({n})" if name else Text("class.learner", n=n).say(language)
            for n in count(2 if name else len(taken) + 1)
        )
        return next(one for one in names if one not in taken)

    def begin_game(self, secret: str, game: Game) -> None:
        """For a learner of lessons who has none yet. Raises `Refused`."""
        with self._lock():
            if (learner := self.learner(secret)) and not learner["file"]:
                self._deal(self.entry["learners"], learner, game)

    def _deal(self, learners: list[Learner], learner: Learner, game: Game) -> None:
        seats = tuple(seat if seat.bot else Seat(learner["name"]) for seat in game.seats)
        game.setup = replace(game.setup, seats=seats)
        # A second try, after a crash or a full disk, writes the same file.
        stem = file_stem(game, datetime.fromtimestamp(self.entry["time"]))
        file = f"{stem}-{learners_id(learner)}.json"
        match = self._matches.create(self._in_folder(file), self._entry_file, game)
        self._save({**self.entry, "learners": _with(learners, {**learner, "file": file})})
        match.wake_bots()

    def match_of(self, learner: Learner) -> StoredMatch | None:
        """Raises `Refused`."""
        file = learner["file"]
        return self._matches.open(self._in_folder(file), self._entry_file) if file else None

    def _in_folder(self, file: str) -> str:
        return str(PurePosixPath(self.entry["folder"], file))

    def note_progress(self, secret: str, done: set[str], at: str) -> None:
        """Raises `Refused`."""
        with self._lock():
            if learner := self.learner(secret):
                new: Learner = {**learner, "done": sorted({*learner["done"], *done}), "at": at}
                if new != learner:
                    self._save({**self.entry, "learners": _with(self.entry["learners"], new)})

    def allow_joining(self, allowed: bool) -> None:
        with self._lock():
            self._save({**self.entry, "joinable": allowed})

    def remove(self, id: str) -> None:
        """The learner's game goes where deleted games go. Raises `Refused`."""
        with self._lock():
            learners = self.entry["learners"]
            for learner in [one for one in learners if learners_id(one) == id]:
                self._save({**self.entry, "learners": [one for one in learners if one != learner]})
                self._store.scheduler.announce(self.id + learner["secret"])
                if (file := learner["file"]) and (self.path / file).exists():
                    delete = partial(Folder(self.path).delete, file)
                    self._matches.delete(self._in_folder(file), delete)

    def delete(self) -> None:
        """Its links stop working. Its games stay in its folder."""
        with self._lock():
            self._entry_file.unlink(missing_ok=True)
            self.is_deleted = True
        for secret in ("", *(learner["secret"] for learner in self.entry["learners"])):
            self._store.scheduler.announce(self.id + secret)

    def _save(self, entry: ClassEntry) -> None:
        if self.is_deleted:
            raise Refused(Text("key.unknown"))
        self._store.mend(self._entry_file)
        self._store.write_entry("classes", self.id, entry)
        self.entry = entry
        self._store.scheduler.announce(self.id)


def _with(learners: list[Learner], new: Learner) -> list[Learner]:
    return [new if one["secret"] == new["secret"] else one for one in learners]
