"""What a server adds to the protocol: tables with friends, and classes."""

from typing import Literal, TypedDict

from .texts import Said


class Greeting(TypedDict):
    """What a page sends first on each connection."""

    key: str
    #: A secret that the browser has made up, by which it is known again.
    device: str
    #: The last revision that the page has seen.
    after: int
    #: The fragment of the page's address.
    fragment: str


class SeatState(TypedDict):
    holder: Literal["owner", "guest", "invited", "bot"]
    connected: bool
    #: The fragment of the seat's invitation. The owner gets it while the seat waits for a friend.
    invitation: str | None
    #: The person who can take this seat back from the computer.
    standsInFor: Said | None


class Asking(TypedDict):
    """Somebody on another device says that they are this player."""

    name: Said
    #: A code that the other device shows too.
    code: str


class News(TypedDict):
    """What a server tells a visitor on any screen."""

    asking: Asking | None
    #: Whether the visitor's table waits for them, while they are on another screen.
    yourTurn: bool
    #: Whether the visitor's seat has been opened on another device.
    newcomer: bool
    #: The learner to whose place a class's invitation has led, who may be somebody else.
    learner: Said | None


class TakenSeat(TypedDict):
    name: Said
    #: To "claim" needs only the seat's link. To "ask" needs the holder's or the owner's consent.
    state: Literal["claim", "ask", "waiting", "refused"]
    code: str


class OwnSeat(TypedDict):
    fragment: str
    title: Said
    names: list[Said]
    state: Literal["class", "playing", "your-turn", "over"]


class Company(TypedDict):
    """Who is at a game that the server keeps."""

    #: The visitor's own seats.
    own: list[int]
    #: The seat to move now, whatever a replay shows.
    mover: int
    seats: list[SeatState]
    watchers: int
    #: The fragment of the link for watching. Only the table's owner gets it.
    watch: str | None
    #: Whether the visitor can begin a rematch, or follow to one that has begun.
    rematch: Literal["offered", "begun"] | None
    #: Whether the mover has been away so long that the visitor may let the computer play for them.
    mayStandIn: bool
    #: Whether the computer plays a seat of the visitor's.
    mayTakeBack: bool
    inClass: bool
    #: The fragment of the class's page. Only the teacher gets it.
    classPage: str | None


class LearnersResult(TypedDict):
    points: int
    won: bool


class LearnersGame(TypedDict):
    round: int
    #: The cards that have left the deck, and all that it had.
    drawn: int
    cards: int
    #: The learner's result, or None until the game is over.
    result: LearnersResult | None


class LearnersLessons(TypedDict):
    #: How many steps are done, and how many there are.
    done: int
    steps: int
    at: Said


class LearnerRow(TypedDict):
    id: str
    name: str
    connected: bool
    #: The fragment of the learner's own link.
    link: str
    game: LearnersGame | None
    lessons: LearnersLessons | None
    #: Why the learner's game can't be opened.
    fault: Said | None


class ListedClass(TypedDict):
    fragment: str
    title: Said
    learners: int
    time: float


class OfferedLesson(TypedDict):
    id: str
    title: Said


class Classes(TypedDict):
    kept: list[ListedClass]
    #: The lessons that a new class can be given.
    lessons: list[OfferedLesson]
