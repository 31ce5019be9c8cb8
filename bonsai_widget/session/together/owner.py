"""The session of whoever runs the server: any board's, with tables and classes besides."""

import re
from contextlib import suppress

from ...engine.errors import Refused
from ...engine.game import Game
from ...engine.links.deals import FRIEND, Deal
from ...lessons import LESSONS
from ...locales import Text
from ..keeping.folder import Folder
from ..links.qr import qr_code
from ..links.reading import Link, read_link
from ..protocol.messages import Again, FileAction, MakeQr, OpenLink, Result, Start
from ..protocol.texts import said
from ..protocol.together import ListedClass, OfferedLesson, PlainClassAction, StartClass
from ..screens.game import GameScreen
from ..screens.screen import Screen
from ..screens.setup import SetupScreen, typed_seed
from .classroom import learners_id
from .keys import ID, secret_seed
from .registry import Registry
from .screens.stored_game import LearnerScreen, StoredGameScreen, TableScreen
from .screens.teacher import TeacherScreen
from .table import SharedTable
from .visit import ServedSession

_ENDING = re.compile(f"#?(?:table|class)/({ID})(?:/({ID}))?")
_LONGEST_INVITATION = 150


class OwnerSession(ServedSession):
    """With the `ending` of a table or a class, it opens there."""

    def __init__(
        self, registry: Registry, folder: Folder | None, after: int = 0, ending: str = ""
    ) -> None:
        #: The ending of a deleted table that this visitor was at. It may yet be brought back.
        self._deleted_table = ""
        super().__init__(registry, after, folder)
        with suppress(Refused):
            if screen := self._screen_at(ending):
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
            self._deleted_table = self._screens.pop("game").ending()
            self.show(self._setup_screen() if self.screen is game else self.screen)
        if self._deleted_table and "game" not in self._screens:
            with suppress(Refused):
                if table := self._screen_at(self._deleted_table):
                    self._screens["game"], self._deleted_table = table, ""
                    self._revise()
        return super().catch_up()

    def _screen_at(self, ending: str) -> Screen | None:
        if not (found := _ENDING.fullmatch(ending)):
            return None
        place, present = self._registry.find(found[1]), self._registry.present
        if isinstance(place, SharedTable):
            return TableScreen(place, None, present)
        for learner in place.entry["learners"]:
            if learners_id(learner) == found[2] and (match := place.match_of(learner)):
                return LearnerScreen(place, learner, match, present, for_teacher=True)
        return TeacherScreen(place, present)

    def _game_behind(self) -> Game:
        """A screen would give way to a table's game at each move that someone else makes."""
        if isinstance(self._screens.get("game"), StoredGameScreen):
            return Game()
        return super()._game_behind()

    def _new_table(self, game: Game, friends: list[int]) -> Screen:
        return TableScreen(self._registry.new_table(game, friends), None, self._registry.present)

    def on_open_link(self, action: OpenLink) -> Result:
        if screen := self._screen_at(action["text"]):
            self.show(screen)
            return {}
        if re.search(f"#(join|seat|watch)/{ID}", action["text"]):
            raise Refused(Text("key.for-a-guest"))
        return super().on_open_link(action)

    def screen_for(self, link: Link) -> Screen:
        if isinstance(deal := link.target, Deal) and deal.friends:
            return self._new_table(deal.game(seed=secret_seed()), deal.friends)
        return super().screen_for(link)

    def on_start(self, action: Start) -> Screen | None:
        if not isinstance(self.screen, SetupScreen):
            return None
        seats = action["seats"]
        friends = [at for at, seat in enumerate(seats) if seat["bot"] == FRIEND]
        if not friends:
            return self.screen.on_start(action)
        action = action.copy()
        action["seats"] = [{**one, "bot": ""} if one["bot"] == FRIEND else one for one in seats]
        if not action["seed"].strip() and not action.get("winnable"):
            action["seed"] = str(secret_seed())
        return self._new_table(self.screen.on_start(action).game, friends)

    def on_again(self, action: Again) -> Screen | None:
        screen = self.screen
        if isinstance(screen, TableScreen):
            return self._screen_at(f"table/{self._registry.rematch(screen.table).id}")
        return screen.on_again(action) if isinstance(screen, GameScreen) else None

    def on_make_qr(self, action: MakeQr) -> Result:
        """An invitation's code takes milliseconds, and starting a process for it takes seconds."""
        is_short = len(action["text"]) <= _LONGEST_INVITATION
        return {"qr": qr_code(action["text"])} if is_short else super().on_make_qr(action)

    def on_resume_file(self, action: FileAction) -> Screen:
        id = self._registry.table_in(action["file"])
        return (id and self._screen_at(f"table/{id}")) or super().on_resume_file(action)

    def on_delete_game(self, action: FileAction) -> None:
        if id := self._registry.table_in(action["file"]):
            self._registry.delete_table(id, action["file"])
        else:
            self._library.on_delete_game(action)

    def on_restore_game(self, action: FileAction) -> None:
        self._library.on_restore_game(action)
        self._registry.restore_table(action["file"])

    def on_start_class(self, action: StartClass) -> Screen:
        link, seed = read_link(action["link"]), typed_seed(action["seed"])
        room = self._registry.new_class(link, seed, action["hints"], action["undo"])
        return TeacherScreen(room, self._registry.present)

    def on_list_classes(self, _action: PlainClassAction) -> Result:
        kept: list[ListedClass] = [
            {
                "ending": f"class/{room.id}",
                "title": room.title,
                "learners": len(room.entry["learners"]),
                "time": room.entry["time"] * 1000,
            }
            for room in self._registry.classes()
        ]
        lessons: list[OfferedLesson] = [{"id": one.id, "title": said(one)} for one in LESSONS]
        return {"classes": {"kept": kept, "lessons": lessons}}

    def on_delete_class(self, _action: PlainClassAction) -> Screen | None:
        if not isinstance(self.screen, TeacherScreen):
            return None
        self._registry.delete_class(self.screen.room)
        del self._screens[TeacherScreen.name]
        return self._setup_screen()
