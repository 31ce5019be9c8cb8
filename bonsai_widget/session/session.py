"""One visitor: the screen that they see, and which of their clicks still count."""

import logging
from base64 import b64decode
from collections.abc import Collection

from ..engine.errors import Refused
from ..engine.game import Game
from ..locales import LANGUAGES, Text
from ..study.game_files import is_zip
from .keeping.folder import Folder
from .keeping.identity import read_label
from .keeping.library import Library
from .keeping.reviews import Reviews
from .links.opening import screen_for, screen_for_file
from .links.qr import qr_code
from .links.reading import Link, Place, read_link
from .match import Match
from .protocol.editor import PlainEdit
from .protocol.messages import (
    Action,
    AskFigures,
    FileAction,
    Go,
    MakeLink,
    MakeQr,
    OpenFile,
    OpenLink,
    Reply,
    Result,
    Resume,
    WatchWin,
)
from .protocol.reading import BadMessage, message_id, read_message
from .protocol.results import Practise
from .protocol.texts import Said, describe, said
from .protocol.views import View
from .screens.game import GameScreen
from .screens.results import ResultsScreen
from .screens.screen import CHART_CONFIG, Screen
from .screens.setup import SetupScreen
from .screens.walkthrough import WinningGameScreen
from .thinking import think

# These leave the view as it is.
_QUESTIONS = (
    "sync",
    "preview",
    "export",
    "make-link",
    "make-qr",
    "charts",
    "figures",
    "list-games",
    "list-classes",
    "read-game",
    "zip-games",
    "file-games",
    "keep-progress",
    "score-games",
    "review-game",
)
_WITH_PROGRESS = ("setup", "lessons", "puzzles", "results", "practice")


class Session:
    """A message goes in, and a reply and a view come out.

    Nothing calls a session when its game changes elsewhere: it looks whenever it is asked.

    Args:
        match: The table to sit at. With none, the session opens on the set-up screen.
        seats: The seats that this visitor plays. Left out, every person's.
        folder: Where to keep games and lesson progress, besides the browser.
        screen: Opens on this instead. The match is then kept only if the visitor goes to it.
        revision: What its revisions and stamps count on from.
    """

    def __init__(
        self,
        match: Match | None = None,
        seats: Collection[int] | None = None,
        folder: Folder | None = None,
        screen: Screen | None = None,
        revision: int = 0,
    ) -> None:
        #: That of the page which spoke last.
        self.language = LANGUAGES[0]
        #: The address that this board's links go on. With none, the page uses its own, if it can.
        self.site: str | None = None
        #: The latest screen of each name, to go back to.
        self._screens: dict[str, Screen] = {}
        self._library = Library(folder)
        self._reviews = Reviews(folder)
        self._revision = self._stamp = revision
        self._turn: object = None
        self._view: View | None = None
        first = GameScreen(match, seats) if match else SetupScreen(Game())
        self._screens[first.name] = first
        self.show(screen or first)

    def show(self, screen: Screen) -> None:
        self.screen = self._screens[screen.name] = screen
        screen.charts = None
        screen.catch_up()
        self._revise()

    def view(self) -> View:
        self.catch_up()
        if self._view is None or self._view["revision"] != self._revision:
            self._view = self.screen.view(
                {
                    "revision": self._revision,
                    "stamp": self._stamp,
                    "delay": self.screen.delay(),
                    "hasGame": GameScreen.name in self._screens,
                    "ending": self._ending(),
                    "folder": self._library.state(self.screen.name in _WITH_PROGRESS),
                }
            )
        return self._view

    def _ending(self) -> str:
        return self.screen.ending()

    def receive(self, message: object) -> tuple[Reply, View]:
        """Do what a message from the page asks. What goes wrong is told in the reply."""
        result: Result
        try:
            checked = read_message(message)
            self.language = checked["language"]
            result = self._act(checked["action"])
        except BadMessage as error:
            result = {"error": said(error.reason)}
        except Refused as error:
            result = {"refusal": said(error.reason)}
        except Exception as error:
            result = {"error": report(error)}
        try:
            view = self.view()
        except Exception as error:
            if self._view is None:
                raise
            view, result = self._view, {"error": report(error)}
        return {**result, "to": message_id(message), "revision": view["revision"]}, view

    def _act(self, action: Action) -> Result:
        """An action that was meant for an older view, or for another screen, does nothing."""
        self.catch_up()
        name = f"on_{action['do'].replace('-', '_')}"
        owners = self, self._library, self._reviews, self.screen
        handler = next((getattr(one, name) for one in owners if hasattr(one, name)), None)
        now = {"stamp": self._stamp, "revision": self._revision}
        if not handler or any(action.get(field, value) != value for field, value in now.items()):
            return {"outdated": True}
        try:
            outcome: Result | Screen | None = handler(action)
        except OSError as error:
            raise Refused(Text("games.file-error", why=error.strerror or str(error))) from None
        finally:
            if action["do"] not in _QUESTIONS and not self.catch_up():
                self._revise()
        if isinstance(outcome, Screen):
            self.show(outcome)
            return {}
        return outcome or {}

    def catch_up(self) -> bool:
        """Notice what has changed at the table: by a click, by another session, or from a cell."""
        if changed := self.screen.catch_up():
            if self.screen.yields_to_game:
                game = self.screen.game
                self.show(self._screens.get(GameScreen.name) or GameScreen(Match(game)))
            self._revise()
        return changed

    def _revise(self) -> None:
        self._revision += 1
        self._library.keep(self.screen.match_to_keep())
        turn = self.screen, self.screen.turn_on_show()
        if turn != self._turn:
            self._turn = turn
            self._stamp += 1

    def _game_behind(self) -> Game:
        """For a screen that has no game of its own, and gives way when this one changes."""
        behind = self._screens.get(GameScreen.name)
        return behind.game if behind else Game()

    def _setup_screen(self) -> Screen:
        return SetupScreen(self._game_behind())

    def on_go(self, action: Go) -> Screen | None:
        place = action["to"]
        if place == "setup":
            return self._setup_screen()
        if place == "results":
            return ResultsScreen(self._game_behind())
        if place == "game" or place in self._screens:
            return self._screens.get(place)
        if place == "puzzles":
            from .screens.puzzles import PuzzleScreen

            return PuzzleScreen()
        # The lessons load only when asked for, to keep the first board quick.
        from .screens.lessons import LessonScreen
        from .screens.sandbox import SandboxScreen

        return LessonScreen() if place == "lessons" else SandboxScreen()

    def on_figures(self, _action: AskFigures) -> Result:
        charts, language = self.screen.charts, self.language
        texts = think(lambda: [one.to_json() for one in charts(language)]) if charts else []
        return {"figures": {"texts": texts, "config": CHART_CONFIG}}

    def on_watch_win(self, _action: WatchWin) -> Screen | None:
        screen, seed = self.screen, self.screen.game.seed
        if isinstance(screen, GameScreen) and screen.offers_win() and seed is not None:
            return WinningGameScreen(seed)
        return None

    def on_practise(self, action: Practise) -> Screen:
        from .screens.practice import PracticeScreen  # it loads numpy

        return PracticeScreen(action["turns"], self._reviews.load)

    def on_open_editor(self, _action: PlainEdit) -> Screen | None:
        """Open the position on show in the table editor, whose own table stays within undo."""
        from .editor.opening import of_game
        from .screens.sandbox import SandboxScreen

        if not isinstance(self.screen, GameScreen):
            return None
        draft = of_game(self.screen.game, self.screen.ply_to_edit())
        editor = self._screens.get(SandboxScreen.name)
        if not isinstance(editor, SandboxScreen):
            return SandboxScreen(draft)
        editor.open(draft)
        return editor

    def on_open_file(self, action: OpenFile) -> Screen | Result:
        try:
            data = b64decode(action["base64"])
        except ValueError:
            raise BadMessage("base64", action["base64"]) from None
        if is_zip(data):
            result = self._library.add_zip(data)
            self.show(self._setup_screen())
            return result
        return screen_for_file(data)

    def on_open_link(self, action: OpenLink) -> Result:
        link = read_link(action["text"])
        self.show(self.screen_for(link))
        return {"language": link.language} if link.language else {}

    def screen_for(self, link: Link) -> Screen:
        """A host overrides this to seat friends, or to refuse a link. Raises `Refused`."""
        target, lessons = link.target, self._screens.get("lessons")
        # A screen that the visitor has left is still as they left it.
        for screen in self._screens.values():
            if screen.ending() == link.ending and link.ending:
                return screen
        if link.ending == "learn" and lessons and lessons.ending().startswith("learn/"):
            return lessons
        if target == Place("review") and isinstance(game := self._screens.get("game"), GameScreen):
            return game.on_review({"do": "review", "seat": game.shown_seat()}) or game
        if isinstance(target, Place) and target.name in ("setup", "game", "review"):
            return (target.name == "game" and self._screens.get("game")) or self._setup_screen()
        return screen_for(link)

    def on_make_link(self, action: MakeLink) -> Result:
        ending = self.screen.link_ending(action)
        unnamed = isinstance(self.screen, GameScreen) and self.screen.unnamed_seat() is not None
        return {"link": {"site": self.site, "ending": ending, "unnamed": unnamed}} if ending else {}

    def on_make_qr(self, action: MakeQr) -> Result:
        return {"qr": think(qr_code, action["text"])}

    def on_resume_file(self, action: FileAction) -> Screen:
        return GameScreen(self._library.open(action["file"]))

    def on_resume(self, action: Resume) -> Screen:
        game, label = Game.from_json(action["record"]), read_label(action.get("label"))
        return GameScreen(Match(game, coached=action["coached"], label=label))


def report(error: Exception) -> Said:
    """Jupyter shows an exception in a message handler nowhere, so the board must."""
    logging.getLogger("bonsai_widget").debug("a message from the page failed", exc_info=error)
    return said(Text("error.unexpected", error=describe(error)))
