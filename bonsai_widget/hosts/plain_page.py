"""The page without a notebook: its HTML, and the files that it fetches."""

from collections.abc import Callable
from html import escape
from importlib.resources import files
from importlib.resources.abc import Traversable
from string import Template

from ..art.markup import framed
from ..art.pictures import document, tree_svg
from ..locales import LANGUAGES, Text, catalogue
from ..session.static import static_text
from ..session.views.assets import assets_json, cover_tree

_PAGE = Template("""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="$description">
<meta name="theme-color" content="#f6f1e4" media="(prefers-color-scheme: light)">
<meta name="theme-color" content="#23272b" media="(prefers-color-scheme: dark)">
<title>$title</title>
<link rel="icon" href="${folder}icon.svg">
$head
<style>$cover_css</style>
</head>
<body class="bz-page">
<div id="cover" data-state="loading">
$picture
<h1>$name</h1>
<progress aria-labelledby="cover-text"></progress>
<p id="cover-text" role="status">$states</p>
<p id="cover-detail"></p>
<button type="button">$retry</button>
<noscript><div>$no_script</div></noscript>
<div id="cover-tab"><p><a href="" target="_blank" rel="noopener">$own_tab</a><code></code></p></div>
</div>
<main></main>
<script>$cover_js</script>
<link rel="stylesheet" href="${folder}board.css" data-needed>
<script type="module" src="$folder$script" data-needed></script>
</body>
</html>
""")


def plotly_folder() -> Traversable:
    """The folder that holds plotly's script."""
    return files("plotly") / "package_data"


def page_html(script: str, folder: str = "", head: str = "") -> str:
    """The page's HTML, which shows a cover until the host's script has a session to show.

    Its one inline script is `static_text("cover.js")`.

    Args:
        script: The name of the host's bundle, which calls `mount`.
        folder: Where that and `FILES` are, from the page's own address, fragment in a slash.
        head: More markup for the page's head.
    """
    states = [key for key in catalogue(LANGUAGES[0]) if key.startswith("cover.")]
    return _PAGE.substitute(
        script=script,
        folder=folder,
        head=head,
        title=escape(Text("board.name").say()),
        description=escape(Text("setup.welcome").say()),
        picture=tree_svg(cover_tree(), paper=False),
        name=_in_each_language("board.name"),
        states="".join(
            f'<span data-for="{key.removeprefix("cover.")}">{_in_each_language(key)}</span>'
            for key in states
        ),
        retry=_in_each_language("action.retry"),
        own_tab=_in_each_language("page.own-tab"),
        no_script="<br>".join(escape(Text("page.no-script").say(one)) for one in LANGUAGES),
        cover_css=static_text("cover.css"),
        cover_js=static_text("cover.js"),
    )


def _in_each_language(key: str) -> str:
    """The cover's script hides all but the visitor's."""
    return "".join(
        f'<span data-language="{language}" lang="{Text("board.tag").say(language)}"'
        f"{' hidden' if language != LANGUAGES[0] else ''}>{escape(Text(key).say(language))}</span>"
        for language in LANGUAGES
    )


def _icon() -> str:
    return document(Text("board.name").say(), (0, 0, 160, 160), framed("logo", 0, 0, 160, 160))


#: What must lie beside the host's bundle, by name, and what makes each.
FILES: dict[str, Callable[[], bytes]] = {
    "assets.json": lambda: assets_json().encode(),
    "board.css": lambda: static_text("board.css").encode(),
    "icon.svg": lambda: _icon().encode(),
    "plotly.min.js": lambda: (plotly_folder() / "plotly.min.js").read_bytes(),
}
