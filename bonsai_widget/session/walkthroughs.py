"""A recorded win of each scenario, with its turning points explained."""

from importlib.resources import files

from ..engine.game import Game
from ..engine.scenarios import SCENARIOS
from ..engine.spelling import read_name
from ..locales import LANGUAGES, Text, catalogue
from .protocol.texts import Said, said


def recorded(scenario: str) -> Game:
    path = files("bonsai_widget") / "walkthroughs" / f"{_name(scenario)}.json"
    return Game.from_json(path.read_bytes())


def turning_points(scenario: str) -> dict[int, Said]:
    """What to say after a turn, by its number. The catalogue's keys end in that number."""
    start = f"walkthrough.{_name(scenario)}."
    keys = [key for key in catalogue(LANGUAGES[0], "walkthroughs") if key.startswith(start)]
    turns = sorted(int(key.removeprefix(start)) for key in keys)
    return {turn: said(Text(f"{start}{turn}")) for turn in turns}


def _name(scenario: object) -> str:
    return read_name(str(scenario), SCENARIOS, "scenario")
