"""The standalone page's HTML, and how it shows in a cell."""

import os
from collections.abc import Mapping
from html import escape
from string import Template

from ...art.game_picture import game_svg
from ...engine.errors import BadOption
from ...engine.game import Game
from ...engine.parsing.text import printable
from ...engine.writing import replacing
from ...files.any_game import AnyGame, read_game
from ...locales import LANGUAGES, Text, read_language
from ..protocol.texts import Said
from ..screens.replay import Notes, read_notes
from ..static import static_text
from .recording import record

#: A game of four has about 400.
MOST_MOVES = 3000

# The picture stays where scripts don't run, as in a phone's preview of a file.
_PAGE = Template("""<!doctype html>
<html lang="$tag">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; \
script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:">
<title>$title</title>
<style>body{margin:0}noscript>svg{display:block;max-width:100%;height:auto;margin:auto}$css</style>
</head>
<body class="bz-page">
<main><noscript>$picture</noscript></main>
<script type="text/plain" id="recording">$recording</script>
<script type="module">$script</script>
</body>
</html>
""")
_FRAME_STYLE = "width:100%;max-width:1400px;height:640px;border:0;display:block"


class Standalone:
    """A replay as one web page. It shows in a cell, and `html` is its text."""

    def __init__(self, game: Game, notes: Mapping[int, Said], language: str | None = None) -> None:
        if game.ply > MOST_MOVES:
            raise BadOption(Text("standalone.too-long", n=MOST_MOVES, got=game.ply))
        spoken = language or LANGUAGES[0]
        names = [game.setup.label(seat) for seat in range(len(game.seats))]
        self._title = printable(Text("standalone.title", names=names).say(spoken))
        self._picture = game_svg(game, spoken)
        self.html = _PAGE.substitute(
            tag=Text("board.tag").say(spoken),
            title=escape(self._title),
            css=static_text("board.css"),
            picture=self._picture,
            recording=record(game, notes, language),
            script=static_text("standalone.js"),
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the page to a file. A failure leaves a file that was there as it was."""
        with replacing(path) as file:
            file.write(self.html.encode())

    def _repr_html_(self) -> str:
        """The page in a frame, which keeps its styles and script apart from the notebook's."""
        about = f'title="{escape(self._title)}" style="{_FRAME_STYLE}" allowfullscreen'
        return f'<iframe {about} srcdoc="{escape(self.html)}"></iframe>'

    def _repr_svg_(self) -> str:
        """A picture for exports that can't hold a page, such as PDF."""
        return self._picture

    def __repr__(self) -> str:
        return f"<Standalone: {self._title}>"


def standalone(
    game: AnyGame, notes: Notes | None = None, *, language: str | None = None
) -> Standalone:
    """A replay that needs no Python, server or network. It survives a notebook's export.

    Args:
        game: A `Game`, or a saved game's path, text or link.
        notes: What to say after some turns, as for `replay`.
        language: "en" or "zh". Left out, it follows the reader's browser.
    """
    table = read_game(game).copy()
    language = None if language is None else read_language(language)
    return Standalone(table, read_notes(notes, table), language)


def html_of(game: Game, notes: Mapping[int, Said]) -> str:
    return Standalone(game, notes).html
