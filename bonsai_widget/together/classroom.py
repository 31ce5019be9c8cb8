"""A class: one invitation for all, and for each learner a game or lessons of their own."""

import shutil
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cached_property, partial
from itertools import count
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, NotRequired, TypedDict, cast

from ..engine.errors import Refused
from ..engine.game import Game
from ..engine.printing import title
from ..engine.seats import Seat
from ..engine.writing import delete_file
from ..files.links.deals import FRIEND, ME, Deal
from ..files.names import file_name
from ..locales import Text
from ..session.keeping.folder import Folder
from ..session.links.reading import Link, LinkedLessons, read_link
from ..session.links.writing import fragment_for_deal, with_option
from ..session.protocol.texts import Said, said
from .keys import Admission, guests_name, matches, new_id, new_secret, secret_seed
from .place import Holder, Place, devices_among, told_apart
from .store import VERSION
from .stored_match import Matches, StoredMatch

if TYPE_CHECKING:
    from ..lessons import Lesson

MOST_LEARNERS = 200


class Learner(Holder):
    #: The first release had none, since it allowed one learner to a device.
    id: NotRequired[str]
    name: str
    secret: str
    #: The game's file in the class's folder. In lessons there is none until the coached game.
    file: str | None
    #: The lessons' steps that are done, and the one to go on with, as "LESSON.STEP" from 0.
    done: list[str]
    at: str
    #: Whether the learner was last in the coached game, and not in the lessons.
    playing: NotRequired[bool]


class Progress(TypedDict):
    """A learner's latest progress. It has a file of its own, since it changes at each step."""

    version: int
    done: list[str]
    at: str
    playing: bool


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
    """A new class's entry. The link's own options come before the others. Raises `Refused`."""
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
    elif isinstance(link.target, LinkedLessons):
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
    return learner.get("id") or (learner["device"] or "")[:12]


class Classroom(Place[Learner]):
    """A class. Changes are announced under its id, and a removal under the learner's key."""

    def __init__(self, id: str, entry: ClassEntry, matches: Matches) -> None:
        super().__init__(id, matches.store)
        self.is_deleted = False
        self._matches = matches
        self._entry_file = self._store.entry("classes", id)
        self.path = self._store.path / entry["folder"]
        link = read_link(entry["task"])
        #: The learners' pages open in it. None leaves it to each browser.
        self.language, task = link.language, link.target
        if not isinstance(task, Deal | LinkedLessons):
            raise Refused(Text("stored.damaged"))
        self._task = task
        if isinstance(task, LinkedLessons):
            entry = {**entry, "learners": list(map(self._with_progress, entry["learners"]))}
        self._set_entry(entry)

    def _set_entry(self, entry: ClassEntry) -> None:
        self.entry = entry
        self.holders = {one["secret"]: one for one in entry["learners"]}

    def _with_progress(self, learner: Learner) -> Learner:
        with suppress(Refused):  # the entry has what was done when it was last written
            found = self._store.read_entry("classes", self._progress_id(learner), Progress)
            return {
                **learner,
                "done": found["done"],
                "at": found["at"],
                "playing": found["playing"],
            }
        return learner

    def _progress_id(self, learner: Learner) -> str:
        return f"{self.id}/{learners_id(learner)}"

    @cached_property
    def lessons(self) -> "Sequence[Lesson]":
        """The class's lessons, of which there are none if it plays a deal."""
        if isinstance(task := self._task, Deal):
            return ()
        return [task.lessons[at] for at in task.given or range(len(task.lessons))]

    @cached_property
    def title(self) -> Said:
        if isinstance(self._task, LinkedLessons):
            is_one = len(self.lessons) == 1
            return said(self.lessons[0] if is_one else Text("class.lessons", n=len(self.lessons)))
        setup = self._task.game().setup
        levels = [Text(f"bot.{seat.bot}") for seat in setup.seats if seat.bot]
        return said(Text("class.against", levels=levels) if levels else title(setup))

    def name_of(self, secret: str) -> Text:
        return Text("seat.named", name=self.holders[secret]["name"])

    def namesake(self, typed: str) -> str | None:
        """The secret of the learner who has this name. Raises `Refused`."""
        name = (guests_name(typed) or "").casefold()
        found = (one for one in self.holders.values() if one["name"].casefold() == name)
        return next((one["secret"] for one in found), None)

    def admit(self, secret: str, device: str) -> Admission:
        """What a secret lets a visitor do in this class. Raises `Refused`."""
        if not self.is_deleted and secret in self.holders:
            return self._admit_to_seat(secret, device)
        if self.is_deleted or not matches(secret, self.entry["invitation"]):
            raise Refused(Text("key.unknown"))
        if own := self.secrets_of(device):
            return Admission("seat", own[-1])
        self._check_room()
        return Admission("join", secret)

    def _check_room(self) -> None:
        if not self.entry["joinable"]:
            raise Refused(Text("class.closed"))
        if len(self.entry["learners"]) >= MOST_LEARNERS:
            raise Refused(Text("class.full", n=MOST_LEARNERS))

    def join(self, device: str, typed: str, language: str) -> str:
        """Add a learner, and give their secret. Raises `Refused`."""
        name = guests_name(typed)
        with self.lock():
            self._check_room()
            learner = Learner(
                id=new_id() if self.secrets_of(device) else device[:12],
                name=self._unused(name, language),
                secret=new_secret(),
                device=device,
                file=None,
                done=[],
                at="0.0",
            )
            learners = [*self.entry["learners"], learner]
            if isinstance(self._task, Deal):
                self._deal(learners, learner, self._task.game())
            else:
                self._save({**self.entry, "learners": learners})
            return learner["secret"]

    def _unused(self, name: str | None, language: str) -> str:
        """A name that no learner has, or `load_games` would count two equal games as one."""
        taken = [learner["name"] for learner in self.entry["learners"]]
        if name:
            return told_apart(name, taken)
        names = (Text("class.learner", n=n).say(language) for n in count(len(taken) + 1))
        return next(one for one in names if one not in taken)

    def rename(self, id: str, typed: str) -> None:
        """Correct a learner's name, in their game too. Raises `Refused`."""
        if not (typed_name := guests_name(typed)):
            raise Refused(Text("join.no-name"))
        with self.lock():
            learners = self.entry["learners"]
            name = told_apart(
                typed_name, [one["name"] for one in learners if learners_id(one) != id]
            )
            for learner in [one for one in learners if learners_id(one) == id]:
                if match := self.match_of(learner):
                    match.reseat(match.people[0], Seat(name))
                self._change_holder(learner["secret"], {"name": name})

    def _change_holder(self, secret: str, changes: dict[str, object]) -> None:
        learners = [
            cast(Learner, {**one, **changes}) if one["secret"] == secret else one
            for one in self.entry["learners"]
        ]
        self._save({**self.entry, "learners": learners})

    def begin_game(self, secret: str, game: Game) -> None:
        """Give a game to a learner of lessons who has none yet. Raises `Refused`."""
        with self.lock():
            if (learner := self.holders.get(secret)) and not learner["file"]:
                self._deal(self.entry["learners"], learner, game)

    def _deal(self, learners: list[Learner], learner: Learner, game: Game) -> None:
        seats = tuple(seat if seat.bot else Seat(learner["name"]) for seat in game.seats)
        game.setup = replace(game.setup, seats=seats)
        # A second try, after a crash or a full disk, writes the same file.
        file = file_name(game, datetime.fromtimestamp(self.entry["time"]), learners_id(learner))
        match = self._matches.create(self._in_folder(file), self._entry_file, game)
        self._save({**self.entry, "learners": _with(learners, {**learner, "file": file})})
        match.wake_bots()

    def match_of(self, learner: Learner) -> StoredMatch | None:
        """A learner's match, if they have one. Raises `Refused`."""
        file = learner["file"]
        return self._matches.open(self._in_folder(file), self._entry_file) if file else None

    def _in_folder(self, file: str) -> str:
        return str(PurePosixPath(self.entry["folder"], file))

    def note_progress(
        self, secret: str, done: Collection[str] = (), at: str = "", playing: bool | None = None
    ) -> None:
        """Store the steps that a learner has done, and where they are. Raises `Refused`."""

        def changed() -> Learner | None:
            if self.is_deleted or not (old := self.holders.get(secret)):
                return None
            before: Learner = {**old, "playing": old.get("playing", False)}
            new: Learner = {**before, "done": sorted({*old["done"], *done}), "at": at or old["at"]}
            new["playing"] = before["playing"] if playing is None else playing
            return None if new == before else new

        if not changed():  # most clicks change nothing, and needn't wait for the lock
            return
        with self.lock():
            if new := changed():
                self._store.mend(self._entry_file)
                stored = Progress(
                    version=VERSION, done=new["done"], at=new["at"], playing=new["playing"]
                )
                self._store.write_entry("classes", self._progress_id(new), stored)
                self._set_entry({**self.entry, "learners": _with(self.entry["learners"], new)})
                self._store.scheduler.announce(self.id)

    def allow_joining(self, allowed: bool) -> None:
        with self.lock():
            self._save({**self.entry, "joinable": allowed})

    def remove(self, id: str) -> None:
        """Remove a learner, whose game goes where deleted games go. Raises `Refused`."""
        with self.lock():
            learners = self.entry["learners"]
            for learner in [one for one in learners if learners_id(one) == id]:
                self._save({**self.entry, "learners": [one for one in learners if one != learner]})
                self._store.scheduler.announce(self.id + learner["secret"])
                # The next learner on that device gets the same id.
                delete_file(self._store.entry("classes", self._progress_id(learner)))
                if (file := learner["file"]) and (self.path / file).exists():
                    delete = partial(Folder(self.path).delete, file)
                    self._matches.delete(self._in_folder(file), delete)

    def delete(self) -> None:
        """Delete the class, so that its links stop working. Its games stay in its folder."""
        with self.lock():
            delete_file(self._entry_file)
            shutil.rmtree(self._entry_file.with_suffix(""), ignore_errors=True)
            self.is_deleted = True
        for secret in ("", *(learner["secret"] for learner in self.entry["learners"])):
            self._store.scheduler.announce(self.id + secret)

    def _save(self, entry: ClassEntry) -> None:
        if self.is_deleted:
            raise Refused(Text("key.unknown"))
        self._store.mend(self._entry_file)
        self._store.write_entry("classes", self.id, entry)
        self._store.note_devices(self.id, devices_among(entry["learners"]))
        self._set_entry(entry)
        self._store.scheduler.announce(self.id)


def _with(learners: list[Learner], new: Learner) -> list[Learner]:
    return [new if one["secret"] == new["secret"] else one for one in learners]
