"""The fragments of links: what follows the "#"."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ...bots import LEVELS
from ...engine.game import Game
from ...files.links.deals import FRIEND, ME, Deal, deal_of, position_of
from ...files.links.games import game_code
from ...files.links.packing import pack

if TYPE_CHECKING:
    from ...lessons import Lesson


def fragment_for_game(game: Game, to: str, names: Mapping[int, str] | None = None) -> str:
    """The fragment for the "game", its "deal" or its "position". Raises `Refused` if too large."""
    if to == "game":
        return f"game/{game_code(game, names or {})}"
    return fragment_for_deal(deal_of(game) if to == "deal" else position_of(game))


def fragment_for_deal(deal: Deal) -> str:
    """A deal's fragment: in words where words can say it, and else as a code."""
    data, fields = deal.to_data(), deal.fields
    if "position" in fields and "deck" not in fields:
        kind = "position"
    elif "deck" in fields or not {ME, FRIEND, *LEVELS}.issuperset(deal.players):
        kind = "deal"
    elif isinstance(fields.get("scenario"), dict):
        kind = "scenario"
    else:
        return "play?" + "&".join(f"{key}={_in_words(value)}" for key, value in data.items())
    return f"{kind}/{pack(kind, data)}"


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return (",".join(value) or "none") if isinstance(value, list) else str(value)


def fragment_for_lessons(lessons: "Sequence[Lesson]") -> str:
    """The lessons' fragment. Raises `Refused` for a Python test, or if they are too large."""
    from ...lessons import LESSONS
    from ...lessons.files import to_data

    if list(lessons) == list(LESSONS):
        return "learn"
    if all(lesson in LESSONS for lesson in lessons):
        return "learn/" + ",".join(lesson.id for lesson in lessons)
    return f"lessons/{pack('lessons', {'lessons': to_data(lessons)})}"


def with_option(fragment: str, name: str, value: str | None) -> str:
    return f"{fragment}{'&' if '?' in fragment else '?'}{name}={value}" if value else fragment
