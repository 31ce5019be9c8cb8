"""What a session shows. A view is all that the page needs to draw a screen."""

from collections.abc import Sequence
from typing import Generic, Literal, TypeAlias, TypedDict, TypeVar

from ...art.scene import Part, Scene
from ...engine.grid import Cell
from .analysis import AnalysisView
from .editor import DraftView, ProblemView, TileFault
from .review import JudgedTurn, RuleOfThumb, Takeaway, TurnLoss
from .texts import Said
from .together import Company, LearnerRow, News, OwnSeat, TakenSeat

_T = TypeVar("_T")


class Changes(dict[str, object], Generic[_T]):
    """The fields of a `_T` that have changed."""


class Target(TypedDict):
    """A cell to place on or to prune, and what that would do."""

    cell: Cell
    gain: int
    #: The flowers that would lose a free side.
    shades: list[Cell]
    removes: list[Cell]


class Placing(TypedDict):
    #: The kinds that can be picked from the hand.
    kinds: list[str]
    cells: dict[str, list[Target]]
    #: Why a kind has no cell, by kind.
    why: dict[str, Said]
    symbols: Sequence[int]
    done: bool
    #: Why the turn can't end yet, if it must place a flower.
    owes: Said | None


class GoalChoice(TypedDict):
    goal: str
    #: Whether a larger goal of its colour is met too.
    lesser: bool
    claim: Said
    renounce: Said


class Moves(TypedDict):
    #: The moves that name no cell.
    plain: list[str]
    #: Where tiles may go. Before the action, it is for the Cultivate that a tile would begin.
    placing: Placing | None
    #: Whether a Cultivate has begun and placed nothing, so that a card may still be taken.
    undecided: bool
    noCultivate: Said | None
    prunes: list[Target]
    #: The goals to claim or renounce, the most points first.
    goalChoices: list[GoalChoice]


class FaceDownCard(TypedDict):
    card: str
    points: int | None


class PotClaim(TypedDict):
    goal: str
    pot: int


class PlayerView(TypedDict):
    name: Said
    bot: str | None
    hand: dict[str, int]
    limit: int
    symbols: Sequence[int]
    #: The cards that lie face up.
    cards: list[str]
    #: The face-down cards, with None for each that this visitor may not see.
    pile: list[FaceDownCard | None]
    claims: list[PotClaim]
    pot: int
    score: dict[str, int | None]
    withering: list[Cell]


class GoalState(TypedDict):
    goal: str
    state: Literal["open", "closed", "renounced", "held", "taken"]
    holder: int | None
    have: int


class WinCondition(TypedDict):
    text: Said
    have: int
    need: int
    met: bool


class Solo(TypedDict):
    conditions: list[WinCondition]
    #: The rules that the scenario changes.
    twists: list[Said]
    #: The story of a user's own scenario, and how its deck differs.
    about: list[Said]
    #: The slot that is discarded after a Cultivate, then after each slot. 0 is the deck.
    discardAfter: list[int]
    taken: int


class Withered(TypedDict):
    text: Said
    #: The withered tiles' cells, by pot.
    cells: list[list[Cell]]


class NewestTile(TypedDict):
    seat: int
    pot: int
    cell: Cell


class Table(TypedDict):
    """A position as one visitor sees it."""

    ply: int
    over: bool
    title: Said
    standing: Said
    scenario: str | None
    round: int
    closing: Literal["deck-spent", "last-round"] | None
    tied: bool
    phase: str
    helping: bool
    mover: int
    #: Whose tree is drawn large.
    seat: int
    winner: int | None
    deck: int
    market: Sequence[str | None]
    solo: Solo | None
    #: The tiles that have withered, at the end of a hot summer.
    withered: Withered | None
    goals: list[GoalState]
    #: Whether a goal needs the pot's side lines.
    lines: bool
    players: list[PlayerView]
    newest: NewestTile | None
    #: The legal moves, or None unless the visitor may move.
    moves: Moves | None


class FolderPlace(TypedDict):
    id: str
    file: str


class FolderState(TypedDict):
    #: Where the game on show is kept. None if the folder has no file of just its moves.
    place: FolderPlace | None
    #: Why the game could not be written.
    fault: Said | None
    #: The lessons' progress as the page last sent it, on the screens that show it.
    progress: str | None


class Common(TypedDict):
    #: A number that grows with every change of the view.
    revision: int
    #: A number that changes with the turn on show. A move made under an older stamp doesn't play.
    stamp: int
    #: The milliseconds until the page should send `advance`, if the screen has work of its own.
    delay: int | None
    hasGame: bool
    #: What follows the "#" in the address of this screen.
    fragment: str
    #: The folder of games, or None if games are kept in the browser alone.
    folder: FolderState | None
    #: What a server has to tell the visitor. None on any other host.
    news: News | None


class SetupView(Common):
    screen: Literal["setup"]


class TableView(Common):
    table: Table
    #: The trees' drawings, by seat and pot.
    trees: list[list[Scene]]
    canUndo: bool


class LogEntry(TypedDict):
    round: int
    seat: int
    #: The plies before and after the turn.
    start: int
    end: int
    words: Said


class BotsState(TypedDict):
    toMove: bool
    paused: bool
    fault: Said | None


class HintView(TypedDict):
    move: str
    reason: Said


class MoveEffects(TypedDict):
    """What any move changes in a game's view, besides the table and the trees."""

    latest: LogEntry | None
    plies: int
    canUndo: bool
    canRedo: bool
    hint: HintView | None
    #: The coach's tip, or a replay's note.
    advice: Said | None
    #: Whether the mover at a shared screen is looking at their face-down cards, if they have any.
    peeking: bool | None


class GameSummary(TypedDict):
    title: Said
    #: The date of a daily deal.
    day: str | None
    names: list[Said]
    round: int
    #: The result, or None until the game is over.
    result: Said | None
    coached: bool


class GameLabel(TypedDict):
    id: str
    #: Whether the game was finished elsewhere.
    foreign: bool


class KeptGame(GameSummary, GameLabel):
    #: An "opened" game may be one that is kept already. A "kept" one came with its id.
    origin: Literal["new", "kept", "opened"]


class GameToKeep(KeptGame):
    #: The saved game to keep, with its undone moves. None if it equals the view's.
    record: str | None


class GameView(TableView, MoveEffects):
    screen: Literal["game"]
    #: An id among the session's games. None while the match withholds its secrets.
    id: str | None
    finished: bool
    replaying: bool
    #: Whether a replay shows the next turn, and not the last one.
    beforeTurn: bool
    coached: bool
    #: The aids that this game does without: "hints" and "undo".
    without: list[str]
    #: The date of a daily deal.
    day: str | None
    #: What the browser should keep, if anything.
    kept: GameToKeep | None
    bots: BotsState | None
    #: The analysis, or None while it is switched off.
    analysis: AnalysisView | None
    #: The plies that have a note, in a replay with notes.
    noted: list[int] | None
    #: Whether it is a walk-through that the set-up screen led to.
    fromSetup: bool
    #: Whether a winnable deal's winning game is on offer, or is the one on show.
    win: Literal["offered", "shown"] | None
    #: The log is long, so it is None until the page asks for it, or a replay needs it.
    log: list[LogEntry] | None
    #: The saved game and its seed, unless the match withholds them.
    record: str | None
    seed: str | None
    #: Who is at the table. None unless a server keeps the game.
    company: Company | None


class JoinView(Common):
    """An invitation to a table or a class."""

    screen: Literal["join"]
    title: Said
    #: A table's players, the seat on offer, and the name that the owner has given that seat.
    players: list[Said]
    seat: int | None
    name: str
    longestName: int
    #: Whether this browser has another seat at the table, which joining leads back to.
    seated: bool
    #: The seat that the visitor has come for, if somebody else has it.
    taken: TakenSeat | None


class ClassView(Common):
    """The teacher's page."""

    screen: Literal["class"]
    title: Said
    #: The fragment of the link for all learners.
    invitation: str
    #: The language in which the learners' links open, if the class's own link named one.
    language: str | None
    joinable: bool
    #: The folder of the class's games.
    path: str
    learners: list[LearnerRow]


class ClosedView(Common):
    """The view of a visitor whom a server has refused."""

    screen: Literal["closed"]
    reason: Said
    #: The seats that this browser has played.
    seats: Sequence[OwnSeat]


class ScenePreview(TypedDict):
    box: list[float]
    #: A number stands for that part of the present scene.
    parts: list[int | Part]


class Preview(TypedDict):
    """What a move would change in a game's view."""

    effects: MoveEffects
    table: Changes[Table]
    #: The mover's trees, by pot.
    scenes: list[ScenePreview]


class LessonTitle(TypedDict):
    id: str
    title: Said
    steps: int


class VerdictView(TypedDict):
    passed: bool
    text: Said
    cells: Sequence[Cell]


class LessonView(TableView):
    screen: Literal["lessons"]
    contents: list[LessonTitle]
    #: The lesson and its step, from 0.
    at: tuple[int, int]
    #: The lessons that the board was opened on, if it was.
    given: Sequence[int] | None
    #: The steps of each lesson that a class's learner has done, in place of the browser's record.
    classRecord: list[list[int]] | None
    #: Whether the page may go to where the learner left off.
    resumable: bool
    #: Whether the learner has done anything on this board.
    touched: bool
    kind: Literal["guided", "puzzle", "question", "reading"]
    text: Said
    choices: list[Said]
    chosen: int | None
    #: The parts of the table to draw.
    show: list[str]
    hide: list[str]
    highlight: list[str]
    enlarge: Sequence[str]
    pointer: str | None
    #: Whether Show me is playing, and whether it has been used in this try.
    showing: bool
    shown: bool
    #: Whether the learner has passed this try by themselves.
    solved: bool
    #: Whether a coached game that was begun here is unfinished.
    coaching: bool
    verdict: VerdictView | None


class OneTurnView(TableView):
    """What the views of a puzzle and of a turn to practise share."""

    #: Whether a move of it has been made.
    begun: bool
    #: The answer's next move, while it is being shown.
    pointer: str | None
    #: Whether this try is the answer being shown, and whether the player has passed it themselves.
    shown: bool
    solved: bool
    verdict: VerdictView | None


class PuzzleSet(TypedDict):
    theme: str
    grade: int
    ids: list[str]


class PuzzleView(OneTurnView):
    screen: Literal["puzzles"]
    sets: list[PuzzleSet]
    id: str
    #: The theme that the player keeps to, if any.
    theme: str | None
    #: Whether the board was opened on a theme or a grade.
    given: bool
    #: Whether the page may go to where the player left off.
    resumable: bool
    aim: Said
    #: The points so far, and those to reach. None where the aim is to win.
    tally: tuple[int, int] | None
    #: The parts of the table to draw.
    show: list[str]


class MyProgressView(Common):
    screen: Literal["my-progress"]
    #: The label of each kind of mistake.
    kinds: dict[str, Said]


class PracticeView(OneTurnView):
    screen: Literal["practice"]
    id: str
    #: The turn's place, from 0, among the turns that the page has asked for.
    number: int
    count: int
    round: int
    #: The turn as it was played in the game, and what it cost, once that is worked out.
    played: Said
    cost: Said | None


class Retry(TurnLoss):
    #: Whether it ends just as the turn in the game did.
    same: bool
    #: Whether it is another turn, and about as good as the best.
    good: bool


class DrawnTurn(TypedDict):
    words: Said
    card: str | None
    #: The tree and the hand as the turn left them.
    tree: Scene
    hand: dict[str, int]
    placed: list[Cell]
    claimed: list[str]


class Comparison(TypedDict):
    reason: Said | None
    played: DrawnTurn
    best: DrawnTurn


class ChosenTurn(TypedDict):
    #: Its place among the player's turns, from 0.
    number: int
    best: Said | None
    shown: Literal["best", "played", "both"] | None
    #: The comparison gives the answer away, so it is None until both turns are shown.
    comparison: Comparison | None
    #: With the comparison: the rule of thumb that the played turn broke.
    rule: Said | None
    pointer: str | None
    placed: list[Cell]
    retried: Retry | None


class ReviewView(TableView):
    screen: Literal["review"]
    #: The player's turns that are judged so far, and how many there are in all.
    turns: list[JudgedTurn]
    count: int
    #: Whether the figures are for rules that they were not fitted to.
    rough: bool
    takeaway: Takeaway | None
    rules: list[RuleOfThumb]
    #: None while the whole game is on show.
    chosen: ChosenTurn | None


class EditorView(TableView):
    """The table editor. Its `table` is scored as if the game ended now."""

    screen: Literal["editor"]
    draft: DraftView
    canRedo: bool
    problems: list[ProblemView]
    analysis: AnalysisView | None
    hint: HintView | None
    #: The pot on show, of the player in `table["seat"]`. The fields below are about its tree.
    pot: int
    treeText: str
    #: The legal cells for each kind, and under "prune" the tiles.
    cells: dict[str, list[Target]]
    faults: list[TileFault]
    withering: list[Cell]


ServedView: TypeAlias = JoinView | ClassView | ClosedView
View: TypeAlias = (
    ServedView
    | SetupView
    | GameView
    | LessonView
    | PuzzleView
    | MyProgressView
    | PracticeView
    | ReviewView
    | EditorView
)
