"""The table of screens. A module loads only when it is opened, to keep the first board quick."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..actions import ANYONE, AT_A_TABLE, Visitor


class ScreenKind(NamedTuple):
    #: The screen's class, as "module:Class" from this folder.
    path: str
    #: The word after the "#" in a link to it, if it has one.
    word: str | None = None
    who: Visitor = Visitor.OWNER
    #: The screen to open in its place, if it can't be made without arguments.
    instead: str | None = None
    #: Whether it shows the progress in lessons and puzzles, which a folder may have.
    shows_progress: bool = False

    def load(self) -> Callable[[], object]:
        module, _, name = self.path.partition(":")
        loaded: Callable[[], object] = getattr(import_module(f".{module}", __package__), name)
        return loaded


SCREENS = {
    "setup": ScreenKind("setup:SetupScreen", "play", shows_progress=True),
    "game": ScreenKind("game:GameScreen", "game", AT_A_TABLE, instead="setup"),
    "review": ScreenKind("review:ReviewScreen", "review", AT_A_TABLE, instead="setup"),
    "walkthrough": ScreenKind("walkthrough:WalkthroughScreen", "walkthrough", instead="setup"),
    "lessons": ScreenKind("lessons:LessonScreen", "learn", AT_A_TABLE, shows_progress=True),
    "puzzles": ScreenKind("puzzles:PuzzleScreen", "puzzles", shows_progress=True),
    "my-progress": ScreenKind("my_progress:MyProgressScreen", "progress", shows_progress=True),
    "practice": ScreenKind(
        "practice:PracticeScreen", "practice", instead="my-progress", shows_progress=True
    ),
    "editor": ScreenKind("editor:EditorScreen", "editor"),
    "join": ScreenKind("naming:NamingScreen", who=ANYONE, instead="setup"),
    # Only a server shows these.
    "class": ScreenKind("", instead="setup"),
    "closed": ScreenKind("", who=ANYONE, instead="setup"),
}
if TYPE_CHECKING:
    ScreenName = str
else:
    ScreenName = Literal[*SCREENS]
#: Each screen's name, by its word in a link.
BY_WORD = {kind.word: name for name, kind in SCREENS.items() if kind.word}


def load_all() -> None:
    """Load every screen, so that all their actions are declared."""
    for kind in SCREENS.values():
        if kind.path:
            kind.load()
