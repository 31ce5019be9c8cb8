"""What the page asks of a session, and the replies."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from .analysis import Analyse, SwitchAnalysis
from .editor import EditorAction
from .results import Person, ResultsAction, Reviewing
from .texts import Said
from .together import Classes, TogetherAction
from .views import FolderPlace, GameLabel, GameSummary, KeptGame, Preview


class Plain(TypedDict):
    do: Literal[
        "sync",
        "undo",
        "redo",
        "hint",
        "take-over",
        "open-log",
        "play-on",
        "show-me",
        "first-game",
        "retry",
    ]


class AskFigures(TypedDict):
    """The screen's charts, for a page that draws them itself."""

    do: Literal["figures"]


class WatchWin(TypedDict):
    do: Literal["watch-win"]


class Play(TypedDict):
    do: Literal["play"]
    move: str
    stamp: int
    #: Whether a card is taken in place of a Cultivate that has placed nothing.
    instead: NotRequired[bool]


class Cancel(TypedDict):
    do: Literal["cancel"]
    stamp: int


class Advance(TypedDict):
    """One piece of a screen's own work: a bot's move, a shown move, or a turn to judge."""

    do: Literal["advance"]
    revision: int


class AskPreviews(TypedDict):
    do: Literal["preview"]
    revision: int
    #: The kind of tile that is picked.
    kind: str | None


class Go(TypedDict):
    do: Literal["go"]
    to: Literal["game", "setup", "lessons", "sandbox", "puzzles", "results"]


class SeatForm(TypedDict):
    name: str
    #: A bot's level, or empty for a person.
    bot: str


class Start(TypedDict):
    do: Literal["start"]
    seats: list[SeatForm]
    seed: str
    goals: list[str] | None
    tokonoma: bool
    level: str | None
    scenario: str | None
    hints: bool
    undo: bool
    #: For the Emperor's challenge: whether to draw one of the deals that can be won.
    winnable: NotRequired[bool]


class Walkthrough(TypedDict):
    do: Literal["walkthrough"]
    scenario: str


class OpenFile(TypedDict):
    do: Literal["open-file"]
    base64: str


class OpenLink(TypedDict):
    do: Literal["open-link"]
    #: A whole address, or only its ending.
    text: str


class MakeLink(TypedDict):
    do: Literal["make-link"]
    to: Literal["game", "deal", "position"]
    #: For a visitor who has played without one.
    name: NotRequired[str]


class MakeQr(TypedDict):
    do: Literal["make-qr"]
    text: str


class Resume(TypedDict):
    do: Literal["resume"]
    record: str
    coached: bool
    #: For a game that the browser keeps.
    label: NotRequired[GameLabel]


class FileAction(TypedDict):
    do: Literal["resume-file", "read-game", "delete-game", "restore-game"]
    #: Its name in the folder.
    file: str


class ListGames(TypedDict):
    do: Literal["list-games"]
    start: int


class BrowsersGame(GameLabel):
    #: For its file in a zip.
    name: str
    record: str
    #: Times are milliseconds since 1970.
    time: int


class ZipGames(TypedDict):
    do: Literal["zip-games"]
    games: list[BrowsersGame]
    #: All else that the browser keeps, in the page's own form.
    rest: str


class FileGames(TypedDict):
    do: Literal["file-games"]
    games: list[BrowsersGame]


class KeepProgress(TypedDict):
    do: Literal["keep-progress"]
    text: str


class Pause(TypedDict):
    do: Literal["pause"]
    paused: bool


class Replay(TypedDict):
    do: Literal["replay"]
    to: int
    #: Whether to show the player who is about to move there.
    before: NotRequired[bool]


class Peek(TypedDict):
    do: Literal["peek"]
    stamp: int
    shown: bool


class Again(TypedDict):
    do: Literal["again"]
    same: bool


class ForSeat(TypedDict):
    do: Literal["review", "charts"]
    seat: int


class Export(TypedDict):
    do: Literal["export"]
    seat: int
    mirrored: NotRequired[bool]


class OpenStep(TypedDict):
    do: Literal["open-step"]
    lesson: int
    step: int
    #: Whether the page asks by itself, to go to where the learner left off.
    resumed: NotRequired[bool]


class OpenPuzzle(TypedDict):
    do: Literal["open-puzzle"]
    id: str
    #: The theme to keep to from now on. None for all of them.
    theme: str | None
    #: Whether the page asks by itself, to go to where the player left off.
    resumed: NotRequired[bool]


class Answer(TypedDict):
    do: Literal["answer"]
    choice: int
    stamp: int


class ChooseTurn(TypedDict):
    do: Literal["choose-turn"]
    number: int


class Reveal(TypedDict):
    do: Literal["reveal"]
    turn: Literal["best", "played", "both"]


Action: TypeAlias = (
    Plain
    | Play
    | Cancel
    | Advance
    | AskPreviews
    | AskFigures
    | Go
    | Start
    | Walkthrough
    | WatchWin
    | OpenFile
    | OpenLink
    | MakeLink
    | MakeQr
    | Resume
    | FileAction
    | ListGames
    | ZipGames
    | FileGames
    | KeepProgress
    | Pause
    | Replay
    | Peek
    | Again
    | ForSeat
    | Export
    | OpenStep
    | OpenPuzzle
    | Answer
    | ChooseTurn
    | Reveal
    | SwitchAnalysis
    | Analyse
    | EditorAction
    | TogetherAction
    | ResultsAction
)


class Message(TypedDict):
    id: str
    language: str
    action: Action


class FolderGame(GameSummary, GameLabel):
    file: str
    #: The same for files with the same deal and moves.
    course: str
    time: float
    people: list[Person]


class Listed(TypedDict):
    games: list[FolderGame]
    unreadable: list[str]
    #: On the last page, so that the browser drops its copies of them.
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
    #: In a backup, all that a browser kept besides games.
    rest: str | None


class Figures(TypedDict):
    #: Each chart, as plotly's JSON.
    texts: list[str]
    config: dict[str, bool]


class MadeLink(TypedDict):
    #: The address that the ending goes on, if the session knows one.
    site: str | None
    #: What follows the "#".
    ending: str
    #: Whether the visitor has played without a name, as a linked deal has them do.
    unnamed: bool


class QrCode(TypedDict):
    #: In modules, with the white border.
    size: int
    #: The dark modules, as an SVG path.
    path: str


class Result(TypedDict, total=False):
    #: By move.
    previews: dict[str, Preview]
    svg: Said
    figures: Figures
    listed: Listed
    unzipped: Unzipped
    #: For each game that was to be scored.
    people: list[list[Person]]
    reviewing: Reviewing
    record: str
    #: In base64.
    zip: str
    #: For each game that was to be filed. None if another game has all its moves.
    places: list[FolderPlace | None]
    link: MadeLink
    classes: Classes
    #: None if the text is too long for a code that a phone can read.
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
    #: That of the first view which shows what the message did.
    revision: int
