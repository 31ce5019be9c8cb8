"""The new screen that a link or a file leads to."""

from contextlib import suppress
from typing import cast

from ...engine import record
from ...engine.errors import BadLink, Refused
from ...engine.game import Game
from ...files.links.deals import ME, Deal
from ...locales import Text
from ..match import Match
from ..screens.game import GameScreen
from ..screens.naming import NamingScreen
from ..screens.replay import ReplayScreen
from ..screens.screen import Screen
from ..screens.table import SCREENS
from ..screens.walkthrough import WalkthroughScreen
from .reading import Link, LinkedLessons, NamedScreen
from .writing import fragment_for_lessons


def screen_for(link: Link) -> Screen:
    """The screen that a link opens. Raises `BadLink` for friends, who need a server."""
    match link.target:
        case Deal(scored=tuple()) as deal:
            from ..editor.opening import of_position_link
            from ..screens.editor import EditorScreen

            return EditorScreen(of_position_link(deal), link.fragment)
        case Deal() as deal:
            if deal.friends:
                raise BadLink(Text("link.friend"))
            if link.asks_name and ME in deal.players:
                return NamingScreen(deal)
            return GameScreen(Match(deal.game()))
        case Game() as game:
            # An unfinished game goes on, as it does from a file.
            return (
                ReplayScreen(game, {}, link.fragment) if game.is_over else GameScreen(Match(game))
            )
        # These screens load only when asked for, to keep the first board quick.
        case LinkedLessons(lessons, given):
            from ..screens.lessons import LessonScreen

            return LessonScreen(lessons, given, link.fragment)
        case NamedScreen("walkthrough", scenario):
            return WalkthroughScreen(scenario)
        case NamedScreen(name):
            return cast(Screen, SCREENS[SCREENS[name].instead or name].load()())


def screen_for_file(contents: bytes) -> Screen:
    """The screen that a saved game or saved lessons open. Raises `Refused`."""
    data = record.decode(contents)
    if not isinstance(data, dict) or "lessons" not in data:
        return GameScreen(Match(Game.from_json(contents)))
    from ...lessons import load_lessons
    from ..screens.lessons import LessonScreen

    lessons, fragment = load_lessons(contents), ""
    with suppress(Refused):  # a file may hold more than a link can
        fragment = fragment_for_lessons(lessons)
    return LessonScreen(lessons, fragment=fragment)
