"""A game's turns, in words."""

import json
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ..engine.cards import FACE_DOWN
from ..engine.game import Game
from ..engine.moves import Move, Verb
from ..engine.position import Phase, Position
from ..engine.tiles import KINDS, Kind, counted
from ..engine.turn import after
from ..locales import LANGUAGES, Text, catalogue
from .wording import Said

#: More than a usual game has, and few enough that a very long game costs no more a click.
WINDOW = 120


def turn_start(game: Game, turn: int) -> int:
    """The ply at which a turn begins, or the game's ply if it has not begun."""
    return bisect_left(range(game.ply), turn, key=lambda ply: game.position_at(ply).turn)


def tell(position: Position, moves: Sequence[Move], secret: bool = False) -> Said:
    """One turn's moves, from where it began. If `secret`, a face-down card isn't named."""
    clauses = list(_clauses(position, moves, secret))
    return {language: _sentence(clauses, language) for language in LANGUAGES}


def _sentence(clauses: list[Text], language: str) -> str:
    words, entries = [clause.say(language) for clause in clauses], catalogue(language)
    parts = entries["log.then"].join(words[:-1]), *words[-1:]
    return entries["log.lastly"].join(filter(None, parts))


def _clauses(position: Position, moves: Sequence[Move], secret: bool) -> Iterator[Text]:
    seat, gained = position.seat, Counter[Kind]()
    discarded = len(position.discards)
    for verb, run in groupby(moves, key=lambda move: move.verb):
        before, alike = position, list(run)
        for move in alike:
            position = after(position, move)
        was, player = before.players[seat], position.players[seat]
        more = zip(KINDS, was.hand, player.hand, strict=True)
        if gained and verb is not Verb.CHOOSE:
            yield Text("log.gain", tiles=_tiles(gained.elements()))
            gained.clear()
        gained += Counter({kind: has - had for kind, had, has in more})
        if verb is Verb.MEDITATE:
            card = player.cards[-1]
            name = card.family.label if secret and card.family in FACE_DOWN else card.label
            yield Text("log.meditate", card=name, n=alike[0].slot or 0)
        elif verb is Verb.CULTIVATE:
            yield Text("log.cultivate")
        elif verb in (Verb.PLACE, Verb.DISCARD):
            yield Text(f"log.{verb}", tiles=_tiles(move.kind for move in alike if move.kind))
        elif verb is Verb.PRUNE:
            yield Text("log.prune", n=len(was.tree.tiles()) - len(player.tree.tiles()))
        elif verb in (Verb.CLAIM, Verb.RENOUNCE):
            yield from (Text(f"log.{verb}", goal=move.goal.label) for move in alike if move.goal)
    if gained:
        yield Text("log.gain", tiles=_tiles(gained.elements()))
    for card in position.discards[discarded:]:
        yield Text("log.solo-discard", card=card.label)


def _tiles(tiles: Iterable[Kind]) -> Text:
    *most, last = counted(tiles)
    return Text("log.and", most=most, last=last) if most else last


class Journal:
    """The turns near a ply, for the page's log. Each finished turn is told only once."""

    def __init__(self, game: Game) -> None:
        self._game = game
        # By turn and secrecy. The position that ended the turn shows whether it still stands.
        self._told: dict[tuple[int, bool], tuple[int, Position, str]] = {}
        self._last: tuple[object, Position | None, str] = None, None, ""

    def latest(self, ply: int, viewer: int | None) -> dict[str, object] | None:
        """The turn that the move before `ply` belongs to, as far as that move."""
        if not ply:
            return None
        start = turn_start(self._game, self._game.position_at(ply - 1).turn)
        return self._entry(start, ply, self._is_secret(start, viewer))

    def around(self, ply: int, viewer: int | None) -> str:
        """The finished turns as JSON."""
        game = self._game
        stop = min(game.position.turn, game.position_at(ply).turn + WINDOW // 2)
        first = max(game.position_at(0).turn, stop - WINDOW)
        # Most clicks finish no turn, and leave the log as it was.
        span = first, stop, viewer, game.is_over
        ending = game.position_at(turn_start(game, stop))
        if self._last[0] != span or self._last[1] is not ending:
            self._last = span, ending, self._turns(first, stop, viewer)
        return self._last[2]

    def _turns(self, first: int, stop: int, viewer: int | None) -> str:
        game = self._game
        if len(self._told) > 4 * WINDOW:
            self._told.clear()
        start, entries = turn_start(game, first), []
        for turn in range(first, stop):
            key = turn, self._is_secret(start, viewer)
            known = self._told.get(key)
            if not known or known[0] > game.ply or game.position_at(known[0]) is not known[1]:
                end = turn_start(game, turn + 1)
                entry = json.dumps(self._entry(start, end, key[1]), ensure_ascii=False)
                known = self._told[key] = end, game.position_at(end), entry
            start = known[0]
            entries.append(known[2])
        return f"[{','.join(entries)}]"

    def _is_secret(self, start: int, viewer: int | None) -> bool:
        game = self._game
        return game.position.phase is not Phase.OVER and game.position_at(start).seat != viewer

    def _entry(self, start: int, end: int, secret: bool) -> dict[str, object]:
        position = self._game.position_at(start)
        moves = [self._game.move_at(ply) for ply in range(start, end)]
        return {
            "round": position.turn // len(position.players) + 1,
            "seat": position.seat,
            "end": end,
            "words": tell(position, moves, secret),
        }
