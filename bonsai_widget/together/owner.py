"""The session of whoever runs the server: any board's, with tables and classes besides."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Unpack

from ..engine.errors import Refused
from ..engine.game import Game
from ..engine.seats import Seat
from ..files.links.deals import FRIEND, Deal
from ..lessons import LESSONS
from ..locales import Text
from ..session.actions import action
from ..session.keeping.folder import Folder
from ..session.links.qr import qr_code
from ..session.links.reading import Link, read_link
from ..session.protocol.messages import Result, SetupForm
from ..session.protocol.texts import said
from ..session.protocol.together import ListedClass, OfferedLesson
from ..session.screens.game import GameScreen
from ..session.screens.screen import Screen
from ..session.screens.setup import SetupScreen, game_of, typed_seed
from .classroom import Classroom, learners_id
from .keys import ID, secret_seed
from .place import told_apart
from .registry import Registry
from .screens.stored_game import LearnerScreen, StoredGameScreen, TableScreen
from .screens.teacher import TeacherScreen
from .table import SharedTable
from .visit import ServedSession

_FRAGMENT = re.compile(f"#?(?:table|class)/({ID})(?:/({ID}))?")
_LONGEST_INVITATION = 150


class OwnerSession(ServedSession):
    """The session of whoever runs the server. It opens at the table or class in `fragment`."""

    def __init__(
        self, registry: Registry, folder: Folder | None, after: int = 0, fragment: str = ""
    ) -> None:
        #: The fragment of a deleted table that this visitor was at. It may yet be brought back.
        self._deleted_table = ""
        super().__init__(registry, after, folder)
        with suppress(Refused):
            if screen := self._screen_at(fragment):
                self.show(screen)

    def show(self, screen: Screen) -> None:
        behind = self._screens.get("game") if screen.name in ("review", "lessons") else screen
        table = behind.table if isinstance(behind, TableScreen) else None
        self._be_at((table.id, table.id) if table else None)
        super().show(screen)

    def catch_up(self) -> bool:
        """Leave a table that has been deleted, and find it again once it is brought back."""
        game = self._screens.get("game")
        if isinstance(game, TableScreen) and game.match.is_deleted:
            self._deleted_table = self._screens.pop("game").fragment()
            self.show(self.screen_named("setup") if self.screen is game else self.screen)
        if self._deleted_table and "game" not in self._screens:
            with suppress(Refused):
                if table := self._screen_at(self._deleted_table):
                    self._screens["game"], self._deleted_table = table, ""
                    self._revise()
        return super().catch_up()

    def _may_answer(self) -> tuple[SharedTable | Classroom, None] | None:
        if isinstance(self.screen, TeacherScreen | LearnerScreen):
            return self.screen.room, None
        game = self._screens.get("game")
        return (game.table, None) if isinstance(game, TableScreen) else None

    def _screen_at(self, fragment: str) -> Screen | None:
        if not (found := _FRAGMENT.fullmatch(fragment)):
            return None
        place, present = self._registry.find(found[1]), self._registry.present
        if isinstance(place, SharedTable):
            return TableScreen(place, None, present)
        for learner in place.entry["learners"]:
            if learners_id(learner) == found[2] and (match := place.match_of(learner)):
                return LearnerScreen(place, learner, match, present, for_teacher=True)
        return TeacherScreen(place, present)

    def _game_behind(self) -> Game:
        """The game behind a screen. It is never a table's, whose moves would close that screen."""
        if isinstance(self._screens.get("game"), StoredGameScreen):
            return Game()
        return super()._game_behind()

    def _new_table(self, game: Game, friends: list[int]) -> Screen:
        seats: list[Seat] = []
        for seat in game.seats:
            name = seat.name and told_apart(seat.name, [one.name for one in seats])
            seats.append(replace(seat, name=name))
        game.setup = replace(game.setup, seats=tuple(seats))
        return TableScreen(self._registry.new_table(game, friends), None, self._registry.present)

    def on_open_link(self, text: str) -> Result:
        if screen := self._screen_at(text):
            self.show(screen)
            return {}
        if re.search(f"#(join|seat|watch)/{ID}", text):
            raise Refused(Text("key.for-a-guest"))
        return super().on_open_link(text)

    def screen_for(self, link: Link) -> Screen:
        if isinstance(deal := link.target, Deal) and deal.friends:
            return self._new_table(deal.game(seed=secret_seed()), deal.friends)
        return super().screen_for(link)

    @action()
    def on_start(self, **form: Unpack[SetupForm]) -> Screen | None:
        if not isinstance(self.screen, SetupScreen):
            return None
        seats = form["seats"]
        friends = [at for at, seat in enumerate(seats) if seat["bot"] == FRIEND]
        if not friends:
            return self.screen.on_start(**form)
        form["seats"] = [{**one, "bot": ""} if one["bot"] == FRIEND else one for one in seats]
        if not form["seed"].strip() and not form.get("winnable"):
            form["seed"] = str(secret_seed())
        return self._new_table(game_of(form), friends)

    @action()
    def on_again(self, same: bool) -> Screen | None:
        screen = self.screen
        if isinstance(screen, TableScreen):
            return self._screen_at(f"table/{self._registry.rematch(screen.table).id}")
        return screen.on_again(same) if isinstance(screen, GameScreen) else None

    def on_make_qr(self, text: str) -> Result:
        """An invitation's code takes milliseconds, and starting a process for it takes seconds."""
        is_short = len(text) <= _LONGEST_INVITATION
        return {"qr": qr_code(text)} if is_short else super().on_make_qr(text)

    def on_resume_file(self, file: str) -> Screen:
        id = self._registry.table_in(file)
        return (id and self._screen_at(f"table/{id}")) or super().on_resume_file(file)

    @action()
    def on_delete_game(self, file: str) -> None:
        if id := self._registry.table_in(file):
            self._registry.delete_table(id, file)
        else:
            self._library.on_delete_game(file)

    @action()
    def on_restore_game(self, file: str) -> None:
        self._library.on_restore_game(file)
        self._registry.restore_table(file)

    @action(made_on="view")
    def on_start_class(self, link: str, seed: str, hints: bool, undo: bool) -> Screen:
        """Start a class on a link to a deal, a position, a scenario or lessons."""
        room = self._registry.new_class(read_link(link), typed_seed(seed), hints, undo)
        return TeacherScreen(room, self._registry.present)

    @action(changes_view=False, sender="panel")
    def on_list_classes(self) -> Result:
        kept: list[ListedClass] = [
            {
                "fragment": f"class/{room.id}",
                "title": room.title,
                "learners": len(room.entry["learners"]),
                "time": room.entry["time"] * 1000,
            }
            for room in self._registry.classes()
        ]
        lessons: list[OfferedLesson] = [{"id": one.id, "title": said(one)} for one in LESSONS]
        return {"classes": {"kept": kept, "lessons": lessons}}

    @action()
    def on_delete_class(self) -> Screen | None:
        if not isinstance(self.screen, TeacherScreen):
            return None
        self._registry.delete_class(self.screen.room)
        del self._screens[TeacherScreen.name]
        return self.screen_named("setup")
