"""One visitor: the screen that they see, and which of their clicks still count.

A handler imports what a first game doesn't need, since each module delays the site's start.
"""

import logging
from base64 import b64decode
from collections.abc import Collection
from typing import TYPE_CHECKING, Any, Literal, cast

from ..engine.errors import Refused
from ..engine.game import Game
from ..locales import LANGUAGES, Text
from .actions import ANYONE, AT_A_TABLE, MARKS, Visitor, action, find_handler
from .keeping.folder import Folder
from .keeping.identity import read_label
from .keeping.library import Library
from .keeping.reviews import Reviews
from .match import Match
from .protocol.messages import Reply, Result
from .protocol.my_progress import TurnSource
from .protocol.reading import BadMessage, message_id, read_message
from .protocol.texts import Said, describe, said
from .protocol.together import News
from .protocol.views import GameLabel, View
from .screens.game import GameScreen
from .screens.screen import CHART_CONFIG, Screen
from .screens.setup import SetupScreen
from .screens.table import SCREENS, ScreenName
from .thinking import run_errand, think

if TYPE_CHECKING:
    from .links.reading import Link


class Session:
    """One visitor's session. A message goes in, and a reply and a view come out.

    Nothing calls a session when its game changes elsewhere: it looks whenever it is asked.

    Args:
        match: The table to sit at. With none, the session opens on the set-up screen.
        seats: The seats that this visitor plays. Left out, every person's.
        folder: Where to keep games and lesson progress, besides the browser.
        screen: The screen to open on. The match is then kept only if the visitor goes to it.
        revision: The number from which its revisions and stamps count.
    """

    def __init__(
        self,
        match: Match | None = None,
        seats: Collection[int] | None = None,
        folder: Folder | None = None,
        screen: Screen | None = None,
        revision: int = 0,
    ) -> None:
        self.visitor = Visitor.OWNER
        #: The language of the page that sent the last message.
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
        first = GameScreen(match, seats) if match else SetupScreen()
        self._screens[first.name] = first
        self.show(screen or first)

    def show(self, screen: Screen) -> None:
        self._check_allowed(SCREENS[screen.name].who)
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
                    "fragment": self._fragment(),
                    "news": self.news(),
                    "folder": self._library.state(SCREENS[self.screen.name].shows_progress),
                }
            )
        return self._view

    def news(self) -> News | None:
        """What a server has to tell the visitor, on any screen."""
        return None

    def _fragment(self) -> str:
        return self.screen.fragment()

    def receive(self, message: object) -> tuple[Reply, View]:
        """Do what a message from the page asks. What goes wrong is told in the reply."""
        result: Result
        try:
            sent, self.language = read_message(message)
            result = self._act(sent)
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

    def _act(self, sent: dict[str, Any]) -> Result:
        """Run an action's handler, unless it was meant for an older view or another screen."""
        self.catch_up()
        owners = self, self._library, self._reviews, self.screen, *self.screen.parts()
        if not (found := find_handler(owners, sent["do"])):
            return {"outdated": True}
        handler, declared = found
        self._check_allowed(declared.who)
        now = {"turn": self._stamp, "view": self._revision}
        if (made_on := declared.made_on) and sent[MARKS[made_on]] != now[made_on]:
            return {"outdated": True}
        fields = {name: value for name, value in sent.items() if name in declared.fields}
        try:
            outcome: Result | Screen | None = handler(**fields)
        except OSError as error:
            raise Refused(Text("games.file-error", why=error.strerror or str(error))) from None
        finally:
            if declared.changes_view and not self.catch_up():
                self._revise()
        if isinstance(outcome, Screen):
            self.show(outcome)
            return {}
        return outcome or {}

    def _check_allowed(self, who: Visitor) -> None:
        if self.visitor not in who:
            raise Refused(Text("guest.not-allowed"))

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
        """The game for a screen that has none of its own, and gives way when it changes."""
        behind = self._screens.get(GameScreen.name)
        return behind.game if behind else Game()

    def screen_named(self, name: str) -> Screen:
        """The screen as the visitor left it, or else a new one. Raises `Refused`."""
        kind, left = SCREENS[name], self._screens.get(name)
        self._check_allowed(kind.who)
        if left and not left.yields_to_game:
            return left
        if kind.instead:
            return self.screen_named(kind.instead)
        screen = cast(Screen, kind.load()())
        if screen.yields_to_game:
            screen.game = self._game_behind()
        return screen

    @action(who=ANYONE, changes_view=False, sender="page")
    def on_sync(self) -> None:
        """Do nothing. The reply shows the page that its connection is alive."""

    @action(who=AT_A_TABLE)
    def on_go(self, to: ScreenName) -> Screen:
        return self.screen_named(to)

    @action(who=AT_A_TABLE, changes_view=False, sender="panel")
    def on_figures(self) -> Result:
        charts, language = self.screen.charts, self.language
        texts = think(lambda: [one.to_json() for one in charts(language)]) if charts else []
        return {"figures": {"texts": texts, "config": CHART_CONFIG}}

    @action()
    def on_watch_win(self) -> Screen | None:
        from .screens.walkthrough import WinningGameScreen

        screen, seed = self.screen, self.screen.game.seed
        if isinstance(screen, GameScreen) and screen.offers_win() and seed is not None:
            return WinningGameScreen(seed)
        return None

    @action()
    def on_practise(self, turns: list[TurnSource]) -> Screen:
        from .screens.practice import PracticeScreen  # it loads numpy

        return PracticeScreen(turns, self._reviews.load)

    @action()
    def on_open_editor(self) -> Screen | None:
        """Open the position on show in the table editor, whose own table stays within undo."""
        from .editor.opening import of_game
        from .screens.editor import EditorScreen

        if not isinstance(self.screen, GameScreen):
            return None
        draft = of_game(self.screen.viewpoint.game, self.screen.viewpoint.ply_to_edit())
        editor = self._screens.get(EditorScreen.name)
        if not isinstance(editor, EditorScreen):
            return EditorScreen(draft)
        editor.open(draft)
        return editor

    @action()
    def on_open_file(self, base64: str) -> Screen | Result:
        from ..files.zips import is_zip
        from .links.opening import screen_for_file

        try:
            data = b64decode(base64)
        except ValueError:
            raise BadMessage("base64", base64) from None
        if is_zip(data):
            result = self._library.add_zip(data)
            self.show(self.screen_named("setup"))
            return result
        return run_errand(screen_for_file, data)

    @action()
    def on_open_link(self, text: str) -> Result:
        from .links.reading import read_link

        link = read_link(text)
        self.show(self.screen_for(link))
        return {"language": link.language} if link.language else {}

    def screen_for(self, link: "Link") -> Screen:
        """The screen that a link leads to. A server also seats friends. Raises `Refused`."""
        from .links.opening import screen_for
        from .links.reading import NamedScreen

        target, lessons = link.target, self._screens.get("lessons")
        # A screen that the visitor has left is still as they left it.
        for screen in self._screens.values():
            if screen.fragment() == link.fragment and link.fragment:
                return screen
        if link.fragment == "learn" and lessons and lessons.fragment().startswith("learn/"):
            return lessons
        game = self._screens.get("game")
        if target == NamedScreen("review") and isinstance(game, GameScreen):
            return game.on_review(game.viewpoint.shown_seat()) or game
        if isinstance(target, NamedScreen) and not target.scenario:
            return self.screen_named(target.name)
        return screen_for(link)

    @action(who=AT_A_TABLE, changes_view=False, sender="panel")
    def on_make_link(self, to: Literal["game", "deal", "position"], name: str = "") -> Result:
        screen = self.screen
        if not (fragment := screen.link_fragment(to, name)):
            return {}
        unnamed = isinstance(screen, GameScreen) and screen.viewpoint.unnamed_seat() is not None
        return {"link": {"site": self.site, "fragment": fragment, "unnamed": unnamed}}

    @action(who=AT_A_TABLE, changes_view=False)
    def on_make_standalone(self) -> Result:
        from .standalone.page import html_of  # the site fetches the page's files with it

        screen = self.screen
        if not isinstance(screen, GameScreen):
            return {}
        if screen.match.withholds:  # the page holds the saved game
            raise Refused(Text("error.withheld"))
        return {"html": think(html_of, screen.viewpoint.game.copy(), screen.notes())}

    @action(who=AT_A_TABLE, changes_view=False, sender="panel")
    def on_make_qr(self, text: str) -> Result:
        from .links.qr import qr_code

        return {"qr": think(qr_code, text)}

    @action()
    def on_resume_file(self, file: str) -> Screen:
        return GameScreen(self._library.open(file))

    @action()
    def on_resume(self, record: str, coached: bool, label: GameLabel | None = None) -> Screen:
        """Go on with a saved game. `label` is given for one that the browser keeps."""
        game = run_errand(Game.from_json, record)
        return GameScreen(Match(game, coached=coached, label=read_label(label)))


def report(error: Exception) -> Said:
    """Show an exception on the board, since Jupyter shows a handler's nowhere."""
    logging.getLogger("bonsai_widget").debug("a message from the page failed", exc_info=error)
    return said(Text("error.unexpected", error=describe(error)))
