"""Things to link to, and what mail and chat programs do to a link."""

import html
import quopri
import textwrap
from urllib.parse import quote

from bonsai_widget import Game, Lesson, Scenario, Step, link
from bonsai_widget.files.links.deals import Deal
from bonsai_widget.lessons import aims
from bonsai_widget.session.links.reading import read_link
from tests.random_games import playing, random_game

SITE = "https://example.org/bonsai/"

DROUGHT = Scenario("干旱 & <drought>", ["green-large", "blue-small"], 120, withers=True)
HARVEST = Lesson(
    {"en": "Harvest", "zh": "收获"},
    [
        Step("One leaf scores 3 points.", tree="wood 0,1; leaf 0,2", highlight="score"),
        Step("And two?", choices=[3, 6, {"zh": "九"}], answer=6, hints={3: "Both score."}),
        Step(
            {"en": "Make 10 more points.", "zh": "再得 10 分。"},
            tree="wood 0,1; wood -1,2; leaf -2,3",
            hand="leaf fruit",
            placing=True,
            test=aims.both(aims.gain(10), aims.place(2)),
            solution="place leaf -1,3; place fruit -2,4",
            success="Well grown.",
        ),
        Step(
            "Get two fruit in one turn.",
            market="tool master-leaf-fruit growth-fruit master-any",
            rival="wood 0,1",
            test=aims.hold("fruit fruit"),
            solution="meditate 4; choose fruit",
            hints={"choose": "Which tile do you need?"},
        ),
    ],
)


def solo_game(seed, name=None):
    """On one deal, as a class plays it."""
    game = Game([name], level="seito", seed=2024)
    list(playing(game, seed))
    return game


def one_of_each_kind():
    game = random_game("3-players", 1)
    stacked = Game(level="seito", deck=Game(level="seito", seed=3).setup.deck[::-1], seed=1)
    return {
        "play": link(
            level="yusha", seed=2024, goals=["pink", "blue", "green"], undo=False, site=SITE
        ),
        "learn": link(["wood", "fruit"], language="zh", site=SITE),
        "game": link(game, language="zh", site=SITE),
        "position": link(game.copy(60), "position", seed=4, site=SITE),
        "deal": link(stacked, "deal", site=SITE),
        "scenario": link(DROUGHT, seed=5, site=SITE),
        "lessons": link(["wood", HARVEST], site=SITE),
    }


def meaning(text):
    """What a link opens, in a form that can be compared."""
    found = read_link(text)
    if isinstance(found.target, Game):
        return found.target.to_json(), found.language
    return found.target if isinstance(found.target, Deal) else found.fragment, found.language


def wrapped(text, width, line_break="\n"):
    return line_break.join(textwrap.wrap(text, width, break_on_hyphens=False))


#: After any of these, a link must mean the same.
DAMAGE = {
    "spaces": lambda text: f"\ufeff \t{text}\u00a0\r\n",
    "sentence": lambda text: f"Here is mine: {text}. See you at 10, and #play well!",
    "chinese": lambda text: f"老师，这是我的：{text}，请查收。",
    "chinese-unspaced": lambda text: f"链接是{text}谢谢",
    "brackets": lambda text: f"({text})",
    "angles": lambda text: f"<{text}>",
    "quotes": lambda text: f"“{text}”",
    "markdown": lambda text: f"[{text}]({text})",
    "slack": lambda text: f"<{html.escape(text)}|my game>",
    "html": lambda text: f'<a href="{html.escape(text)}">{html.escape(text)}</a><br>',
    "wrapped": lambda text: wrapped(text, 72, "\r\n") + "\r\n\r\nThanks,\r\nMei",
    "quoted-reply": lambda text: "> > " + wrapped(text, 50, "\n> > "),
    "flowed": lambda text: wrapped(text, 40, " "),
    "quoted-printable": lambda text: quopri.encodestring(f"a=b {text}".encode()).decode(),
    "encoded": lambda text: quote(text, safe=":/"),
    "encoded-twice": lambda text: quote(quote(text, safe=""), safe=""),
    "link-checker": lambda text: f"https://a.example/?url={quote(text, safe='')}&data=05%7C&x=0",
    "tracked": lambda text: text.replace("#", "?fbclid=Iw0#"),
    "tracked-at-the-end": lambda text: f"{text}{'&' if '?' in text else '?'}utm_source=mail",
    "invisible": lambda text: wrapped(text, 10, "\u200b\u00ad"),
    "full-width": lambda text: text.translate({ord(sign): ord(sign) + 0xFEE0 for sign in "#?&=,"}),
    "fragment-alone": lambda text: text.partition("#")[2],
}
