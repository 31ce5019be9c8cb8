"""My progress. The page holds the games, so it does the adding up and the drawing."""

from ...locales import LANGUAGES, Text, catalogue
from ..protocol.texts import said
from ..protocol.views import Common, MyProgressView
from .screen import Screen

_KIND = "mistake."


class MyProgressScreen(Screen):
    """The My progress screen. A game waits behind it, which a cell may start to play."""

    name = "my-progress"
    yields_to_game = True

    def view(self, common: Common) -> MyProgressView:
        keys = (key for key in catalogue(LANGUAGES[0]) if key.startswith(_KIND))
        kinds = {key.removeprefix(_KIND): said(Text(key)) for key in keys}
        return {**common, "screen": "my-progress", "kinds": kinds}
