"""A recorded win of each scenario, with its turning points explained."""

from importlib.resources import files

from ..engine.game import Game
from ..engine.moves import Verb
from ..engine.parsing.spelling import read_name
from ..engine.scenarios import SCENARIOS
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


def goal_notes(game: Game) -> dict[int, Said]:
    """The notes on a deal's winning game: how it was found, and each goal claimed."""
    claims: dict[int, list[Text]] = {}
    for ply, move in enumerate(game.moves):
        if move.goal and move.verb is Verb.CLAIM:
            claims.setdefault(game.position_at(ply).turn + 1, []).append(move.goal.label)
    notes = {turn: Text("winnable.claims", goals=goals) for turn, goals in claims.items()}
    return {turn: said(note) for turn, note in {0: Text("winnable.found"), **notes}.items()}


def _name(scenario: object) -> str:
    return read_name(str(scenario), SCENARIOS, "scenario")
