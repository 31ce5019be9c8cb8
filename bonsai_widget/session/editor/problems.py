"""The engine's faults in a draft, in the editor's words, each with the part in which to fix it."""

from collections import Counter
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.goals import Colour
from ...engine.positions.faults import Fault, faults
from ...locales import Text
from ..protocol.editor import EditorPart
from .draft import Draft

#: The part of the editor for each fault, by its reason's key. Any other is about the turn.
_PARTS: dict[str, EditorPart] = {
    "position.too-many-tiles": "tree",
    "position.hand": "hand",
    "position.card-too-many": "cards",
    "position.claimed-twice": "claims",
    "position.colour-twice": "claims",
    "position.claimed-and-renounced": "claims",
    "refusal.goal-gone": "claims",
    "refusal.goal-unmet": "claims",
    "position.scenario-goals": "claims",
    "position.medium-goals": "goals",
    "position.colours": "goals",
    "option.solo-goals": "goals",
    "position.market-empty": "market",
    "position.market-gap": "market",
    "position.slot-not-empty": "market",
}
#: The editor's words for the reasons that speak of keywords, which nobody sees there.
_REWORDED = {
    "position.scenario-goals": "editor.scenario-goals",
    "option.solo-goals": "editor.solo-goals",
    "position.market-empty": "editor.market-gap",
    "position.market-gap": "editor.market-gap",
}


class Problem(NamedTuple):
    reason: Text
    part: EditorPart
    seat: int | None = None
    pot: int | None = None

    @property
    def affects_score(self) -> bool:
        return self.part in ("tree", "cards", "claims", "goals")


def problems(draft: Draft) -> list[Problem]:
    """The problems that keep a game from standing as the draft does."""
    found = faults(draft.arranged())
    faulty_tiles = Counter((fault.seat, fault.pot) for fault in found if fault.cell)
    return [
        *(Problem(Text("editor.tiles", n=n), "tree", *at) for at, n in faulty_tiles.items()),
        *(_problem(draft, fault) for fault in found if not fault.cell),
    ]


def unmet_claims(draft: Draft) -> list[Problem]:
    """The claims that the trees don't meet. A game can stand so, after pruning or withering."""
    found = []
    for seat, area in enumerate(draft.areas):
        for goal, claimed_in in area.claims:
            pot = min(claimed_in, draft.mode.pots - 1)
            is_a_fault = goal.colour is Colour.BROWN and not draft.exercise  # wood is never lost
            if not is_a_fault and goal not in area.trees[pot].goals_met():
                reason = Text("editor.claim-unmet", goal=goal.label, demand=goal.demand)
                found.append(Problem(reason, "claims", seat, pot))
    return found


def _problem(draft: Draft, fault: Fault) -> Problem:
    reason, part = fault.reason, _PARTS.get(fault.reason.key, "turn")
    if part == "turn":
        return Problem(Text("editor.turn-misfit") if draft.mid_turn else reason, part)
    if part == "cards":
        card = Card.read(reason.details["card"])
        reason = Text("editor.card-too-many", **reason.details | {"card": card.label})
        holders = [seat for seat, area in enumerate(draft.areas) if card in area.cards]
        if holders and draft.spare[card] < -draft.market.count(card):
            return Problem(reason, part, holders[-1])
        return Problem(reason, "market")
    return Problem(
        Text(_REWORDED[reason.key]) if reason.key in _REWORDED else reason, part, fault.seat
    )
