"""Reviewing kept games for "My progress". The page asks for each turn, so it never waits long."""

from contextlib import suppress
from typing import TYPE_CHECKING

from ...engine.errors import BadRecord
from ...engine.game import Game
from ..actions import action
from ..protocol.messages import Result
from ..protocol.my_progress import GameSource, Person
from ..protocol.reading import BadMessage
from ..thinking import think
from .folder import Folder
from .my_progress import game_id, people, summarise

if TYPE_CHECKING:
    from ...study.turn_review import TurnReview

#: How many games one message may ask the scores of.
MOST_SCORED = 50
# A review that is left half done goes on later, unless this many others have begun.
_MOST_REVIEWS = 8


class Reviews:
    """Scores and reviews kept games. It stores the folder's reviews, and the page the browser's."""

    def __init__(self, folder: Folder | None) -> None:
        self._folder = folder
        #: The turns judged so far, by game and seat.
        self._judged: dict[tuple[str, int], list[TurnReview]] = {}

    def load(self, source: GameSource) -> Game:
        if source["file"] is None:
            return Game.from_json(source["record"])
        if not self._folder:
            raise BadMessage("folder", None)
        return self._folder.load(source["file"])[0]

    @action(changes_view=False, sender="page")
    def on_score_games(self, records: list[str]) -> Result:
        if len(records) > MOST_SCORED:
            raise BadMessage("records", len(records))
        return {"people": think(_people_of_each, records)}

    @action(changes_view=False, sender="page")
    def on_review_game(self, source: GameSource, seat: int) -> Result:
        from ...study.review import judge_turn, turn_starts  # slow to load

        game = self.load(source)
        if all(person["seat"] != seat for person in people(game)):
            raise BadMessage("seat", seat)
        id, starts = game_id(game), turn_starts(game, seat)
        judged = self._judged.setdefault((id, seat), [])
        if len(self._judged) > _MOST_REVIEWS:
            del self._judged[next(iter(self._judged))]
        if len(judged) < len(starts):
            judged.append(think(judge_turn, game, starts[len(judged)]))
        review = summarise(game, judged) if len(judged) == len(starts) else None
        if review and self._folder and source["file"] is not None:
            with suppress(OSError):  # it can be made again
                self._folder.write_review(id, seat, review)
        return {"reviewing": {"judged": len(judged), "turns": len(starts), "review": review}}


def _people_of_each(records: list[str]) -> list[list[Person]]:
    """The people in each saved game. A spoilt game has none, and doesn't hide the others."""
    found: list[list[Person]] = []
    for record in records:
        try:
            found.append(people(Game.from_json(record)))
        except BadRecord:
            found.append([])
    return found
