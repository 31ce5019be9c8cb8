"""The daily deal: one solo deal to each date, which every release must deal alike."""

import re
from contextlib import suppress
from datetime import date

from ...engine.errors import BadLink, quoted
from ...engine.game import Game
from ...locales import Text
from .deals import ME, Deal

_LEVEL = "gakusei"
# The seed of 31 January 2027 is 9020270131. The prefix keeps a typed date from being a daily deal.
_SEED_PREFIX = "90"
_SEED = re.compile(_SEED_PREFIX + "([0-9]{4})([0-9]{2})([0-9]{2})")
_DAY = re.compile("([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})")


def _date_in(form: re.Pattern[str], text: str) -> date | None:
    if found := form.fullmatch(text):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    return None


def read_day(text: str) -> date:
    """The date in a link, such as "2027-01-31". Raises `BadLink`."""
    if day := _date_in(_DAY, text):
        return day
    raise BadLink(Text("daily.not-a-day", got=quoted(text)))


def daily_deal(day: date) -> Deal:
    seed = int(_SEED_PREFIX + day.isoformat().replace("-", ""))
    return Deal((ME,), {"seed": seed, "level": _LEVEL}, hints=False, undo=False)


def day_of(game: Game) -> str | None:
    """The date whose deal a person plays in this game, with no hints and no undo."""
    setup, day = game.setup, _date_in(_SEED, str(game.seed))
    if not day or setup.seats[0].bot or game.aids.get("undo") != "off":
        return None
    dealt = daily_deal(day).game([setup.seats[0].name])
    return day.isoformat() if (dealt.setup, dealt.aids) == (setup, game.aids) else None
