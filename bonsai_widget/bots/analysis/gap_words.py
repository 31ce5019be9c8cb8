"""The sentence that says where the points go, and the whole reason of each option."""

from collections.abc import Sequence

from ...engine.goals import Goal
from ...engine.moves import Verb
from ...engine.position import Position
from ...engine.scoring import PARTS
from ...locales import Text
from ..action_reasons import cause, move_name
from ..reasons import Stake, joined
from .contrast import LEAST_GAP, contrast
from .estimates import Estimate
from .gap import LEAST_POINTS, Denial, Gap, gap_between


def with_contrast(start: Position, ranked: Sequence[Estimate]) -> list[Estimate]:
    """The options, with surer outlooks for the two that the hint's reason compares."""
    if not (other := _next_best(ranked)):
        return list(ranked)
    surer = dict(
        zip((ranked[0].moves, other.moves), contrast(start, ranked[0], other), strict=True)
    )
    return [one._replace(outlook=surer.get(one.moves, one.outlook)) for one in ranked]


def option_reasons(
    start: Position, seen: Position, ranked: Sequence[Estimate], is_guess: bool
) -> list[Text]:
    """The best option is held against the next best, and each other against the best.

    The reasons draw only on what is `seen`. With `is_guess`, they call no result certain.
    """
    # Points that go to parchments would give away a covered one.
    parts = tuple(part for part in PARTS if part != "parchment" or seen == start)

    def between(better: Estimate, worse: Estimate) -> Gap:
        gap = gap_between(start, better, worse, parts)
        return gap._replace(wins=False, loses=False) if is_guess else gap

    best, *others = ranked
    if other := _next_best(ranked):
        gap = between(best, other)
        first = cause(seen, best.moves, gap.stake, other.moves)
        instead = _instead(best, other)
        # Most tiles have several cells that are as good, which is no news.
        is_routine = gap.is_slight and not gap.wins and instead.key == "way.other-cell"
        reasons = [first if is_routine else joined(first, _ahead(gap, instead))]
    else:
        wins = [Text("gap.wins")] * (best.win_chance == 1 and not is_guess)
        reasons = [joined(cause(seen, best.moves, Stake()), *wins)]
    name = Text("way.best") if best.moves[0].cell else move_name(best.moves)
    for one in others:
        offer = cause(seen, one.moves, between(one, best).stake, best.moves)
        reasons.append(joined(offer, _behind(between(best, one), name)))
    return reasons


def _next_best(ranked: Sequence[Estimate]) -> Estimate | None:
    """The option to compare the best with, or None if none shows what its first move is worth."""
    best, *others = ranked
    move, other = best.moves[0], next((one for one in others if not _includes(one, best)), None)
    # With two tiles of a kind, the best turn without this cell may be among no options.
    alike = [one for one in best.moves if one.cell and one.kind is move.kind]
    if other and move.cell and len(alike) > 1 and best.points - other.points >= LEAST_POINTS:
        return None
    return other


def _includes(other: Estimate, best: Estimate) -> bool:
    """Whether the other turn makes the best one's first move too, later or in other words."""
    move = best.moves[0]
    if move.verb is Verb.RENOUNCE and move.goal:
        return all(one.goal is not move.goal or one == move for one in other.moves)
    return move.verb in (Verb.PLACE, Verb.CLAIM, Verb.DISCARD) and move in other.moves


def _instead(best: Estimate, other: Estimate) -> Text:
    """What the other turn does in place of the best one's first move."""
    move = best.moves[0]
    if move.verb is Verb.PLACE:
        added = [one for one in other.moves if one.kind is move.kind and one not in best.moves]
        is_moved = any(one.verb is Verb.PLACE for one in added)
        return Text("way.other-cell" if is_moved else "way.keep")
    opposite = [one for one in other.moves if move.goal and one.goal is move.goal]
    return move_name((*opposite, *other.moves))


def _ahead(gap: Gap, other: Text) -> Text:
    goal = _goal(gap)
    if gap.wins and (gap.is_for_win or gap.is_slight):
        return Text("gap.wins-by", goal=goal) if gap.is_for_win and goal else Text("gap.wins")
    if gap.denial:
        return Text("gap.denies", **_denied(gap.denial))
    if gap.rival is not None:
        return Text("gap.hinders", rival=_rival(gap.rival), other=other)
    if gap.is_for_win:
        return Text("gap.likelier-by", goal=goal) if goal else Text("gap.likelier", other=other)
    if gap.is_slight:
        return Text("gap.equal", other=other)
    if gap.points < LEAST_GAP:
        return Text("gap.edge", other=other)
    if goal and gap.part == "goal" and gap.is_later:
        return Text("gap.for-goal", n=round(gap.points), other=other, goal=goal)
    key = "gap.later" if gap.is_later else "gap.ahead"
    return Text(key, n=round(gap.points), other=other, where=_where(gap._replace(is_later=False)))


def _behind(gap: Gap, best: Text) -> Text:
    if gap.denial:
        return Text("gap.leaves", **_denied(gap.denial))
    if gap.is_for_win and (goal := _goal(gap)):
        return Text("gap.risks", other=best, goal=goal)
    if gap.is_for_win:
        return Text("gap.less-likely", other=best)
    if gap.is_slight:
        return Text("gap.equal", other=best)
    if gap.points < LEAST_GAP:
        return Text("gap.near", other=best)
    return Text("gap.behind", n=round(gap.points), other=best, where=_where(gap))


def cost(gap: Gap, is_offer: bool) -> Text:
    """A review's second sentence. With `is_offer`, the first told of the better turn."""
    this, goal = Text("source.offer" if is_offer else "source.fault"), _goal(gap)
    if gap.denial and not gap.wins:
        return Text("gap.left", **_denied(gap.denial))
    if gap.rival is not None and not gap.wins:
        return Text("gap.cost-rival", this=this, rival=_rival(gap.rival))
    is_missed = gap.wins and gap.loses
    if gap.is_for_win and not (goal or is_missed) and gap.points >= LEAST_GAP:
        return Text("gap.cost-both", this=this, n=round(gap.points), where=_where(gap))
    if gap.is_for_win or is_missed:
        key = "gap.cost-win" if is_missed else "gap.cost-chance"
        return Text(f"{key}-by", this=this, goal=goal) if goal else Text(key, this=this)
    if gap.is_slight:
        return Text("gap.cost-little", this=this)
    key = "gap.cost-close" if gap.is_close_finish else "gap.cost"
    return Text(key, this=this, n=round(gap.points), where=_where(gap))


def _goal(gap: Gap) -> Text | None:
    return gap.stake.goal.label if gap.names_goal and gap.stake.goal else None


def _where(gap: Gap) -> Text:
    part, goal = Text(f"where.{gap.part}"), _goal(gap)
    if not goal:
        return Text("where.later", part=part) if gap.is_later else part
    if gap.part == "goal":
        return Text("where.one-goal", goal=goal)
    return Text("where.part-and-goal", part=part, goal=goal)


def _denied(denial: Denial) -> dict[str, Text]:
    what, seat = denial
    thing = what.label if isinstance(what, Goal) else Text("way.card", card=what.label)
    return {"what": thing, "rival": _rival(seat)}


def _rival(seat: int) -> Text:
    """A position holds no names, so `with_names` later puts in the rival's."""
    return Text("seat.person", n=seat + 1)
