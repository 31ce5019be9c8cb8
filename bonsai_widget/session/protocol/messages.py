"""The replies to the page, and the forms within its actions. A handler declares its action."""

from typing import NotRequired, TypedDict

from .my_progress import Person, Reviewing
from .texts import Said
from .together import Classes
from .views import FolderPlace, GameLabel, GameSummary, KeptGame, Preview


class SeatForm(TypedDict):
    name: str
    #: A bot's level, or empty for a person.
    bot: str


class SetupForm(TypedDict):
    seats: list[SeatForm]
    seed: str
    goals: list[str] | None
    tokonoma: bool
    level: str | None
    scenario: str | None
    hints: bool
    undo: bool
    #: Whether to draw one of the deals of the Emperor's challenge that can be won.
    winnable: NotRequired[bool]


class BrowsersGame(GameLabel):
    #: The name for the game's file in a zip.
    name: str
    record: str
    #: When it was last played. Each time here is in milliseconds since 1970.
    time: int


class FolderGame(GameSummary, GameLabel):
    file: str
    #: A digest of the game's deal and moves.
    course: str
    time: float
    people: list[Person]


class Listed(TypedDict):
    games: list[FolderGame]
    unreadable: list[str]
    #: The files of those games that a server keeps for friends.
    tables: list[str]
    #: The deleted games, on the last page, so that the browser drops its copies of them.
    deleted: list[FolderPlace]
    #: Where the next page starts, if there is one.
    next: int | None


class UnzippedGame(KeptGame):
    record: str
    time: float


class Unzipped(TypedDict):
    games: list[UnzippedGame]
    #: How many were new to the folder. None if the browser is to keep them.
    added: int | None
    skipped: list[Said]
    #: All that a browser kept besides games, if the zip is a backup.
    rest: str | None


class Figures(TypedDict):
    #: Each chart, as plotly's JSON.
    texts: list[str]
    config: dict[str, bool]


class MadeLink(TypedDict):
    #: The address that the fragment goes on, if the session knows one.
    site: str | None
    #: What follows the "#".
    fragment: str
    #: Whether the visitor has played without a name, as a linked deal has them do.
    unnamed: bool


class QrCode(TypedDict):
    #: The code's width in modules, with the white border.
    size: int
    #: The dark modules, as an SVG path.
    path: str


class Result(TypedDict, total=False):
    #: The parts of the view that each move would change, keyed by the move.
    previews: dict[str, Preview]
    svg: Said
    #: A standalone page.
    html: str
    figures: Figures
    listed: Listed
    unzipped: Unzipped
    #: The people in each game that was to be scored.
    people: list[list[Person]]
    reviewing: Reviewing
    #: What `hard` has scored on a daily deal, once it has played its last turn.
    hardScore: int
    record: str
    #: A zip of games, in base64.
    zip: str
    #: Where each game was filed. None if another game has all its moves.
    places: list[FolderPlace | None]
    link: MadeLink
    classes: Classes
    #: The QR code, or None if the text is too long for one that a phone can read.
    qr: QrCode | None
    #: The language that an opened link asks for.
    language: str
    #: The action was meant for an older view, or for another screen, and did nothing.
    outdated: bool
    #: A rule forbids the action.
    refusal: Said
    #: The message is malformed, or Python has failed.
    error: Said


class Reply(Result):
    #: The message's id.
    to: str
    #: The revision of the first view that shows what the message did.
    revision: int
