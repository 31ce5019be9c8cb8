"""A game's turns, in words."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from ...engine.cards import FACE_DOWN
from ...engine.game import Game
from ...engine.moves import Move, Verb
from ...engine.position import Position
from ...engine.tiles import KINDS, Kind, tiles_in_words
from ...engine.turn import after
from ...locales import LANGUAGES, Text, catalogue
from ..protocol.texts import Said
from ..protocol.views import LogEntry

#: More than a usual game has, and few enough that a very long game costs no more a click.
WINDOW = 120


def turn_start(game: Game, turn: int) -> int:
    """The ply at which a turn begins, or the game's ply if it has not begun."""
    return bisect_left(range(game.ply), turn, key=lambda ply: game.position_at(ply).turn)


def tell(position: Position, moves: Sequence[Move], secret: bool = False) -> Said:
    """One turn's moves, from where it began. If `secret`, a face-down card isn't named."""
    clauses = list(_clauses(position, moves, secret))
    return {language: _sentence(clauses, language) for language in LANGUAGES}


# All who are at a table ask for the latest turn, and most turns hide nothing from any of them.
_tell_once = lru_cache(maxsize=16)(tell)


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
            yield Text("log.gain", tiles=tiles_in_words(gained.elements()))
            gained.clear()
        gained += Counter({kind: has - had for kind, had, has in more})
        if verb is Verb.MEDITATE:
            card = player.cards[-1]
            name = card.family.label if secret and card.family in FACE_DOWN else card.label
            yield Text("log.meditate", card=name, n=alike[0].slot or 0)
        elif verb is Verb.CULTIVATE:
            yield Text("log.cultivate")
        elif verb in (Verb.PLACE, Verb.DISCARD):
            yield Text(
                f"log.{verb}", tiles=tiles_in_words(move.kind for move in alike if move.kind)
            )
        elif verb is Verb.PRUNE:
            yield Text("log.prune", n=len(was.tree.tiles()) - len(player.tree.tiles()))
        elif verb in (Verb.CLAIM, Verb.RENOUNCE):
            yield from (Text(f"log.{verb}", goal=move.goal.label) for move in alike if move.goal)
    if gained:
        yield Text("log.gain", tiles=tiles_in_words(gained.elements()))
    for card in position.discards[discarded:]:
        yield Text("log.solo-discard", card=card.label)


def latest_entry(game: Game, ply: int, viewer: int | None) -> LogEntry | None:
    """The turn that the move before `ply` belongs to, as far as that move."""
    if not ply:
        return None
    start = turn_start(game, game.position_at(ply - 1).turn)
    return _entry(game, start, ply, _is_secret(game, start, viewer))


class Log:
    """A game's finished turns. Each is put into words only once."""

    def __init__(self, game: Game) -> None:
        self._game = game
        # Entries by first ply and secrecy. The position after a turn shows if it was undone.
        self._told: dict[tuple[int, bool], tuple[LogEntry, Position]] = {}

    def around(self, ply: int, viewer: int | None) -> list[LogEntry]:
        game = self._game
        stop = min(game.position.turn, game.position_at(ply).turn + WINDOW // 2)
        first = max(game.position_at(0).turn, stop - WINDOW)
        if len(self._told) > 4 * WINDOW:
            self._told.clear()
        start, entries = turn_start(game, first), []
        for turn in range(first, stop):
            key = start, _is_secret(game, start, viewer)
            entry, ending = self._told.get(key, (None, None))
            if not entry or entry["end"] > game.ply or game.position_at(entry["end"]) is not ending:
                entry = _entry(game, start, turn_start(game, turn + 1), key[1])
                self._told[key] = entry, game.position_at(entry["end"])
            start = entry["end"]
            entries.append(entry)
        return entries


def _is_secret(game: Game, start: int, viewer: int | None) -> bool:
    return not game.is_over and game.position_at(start).seat != viewer


def _entry(game: Game, start: int, end: int, secret: bool) -> LogEntry:
    position, moves = game.position_at(start), tuple(map(game.move_at, range(start, end)))
    gained = game.position_at(end).players[position.seat].cards[len(position.player.cards) :]
    secret = secret and any(card.family in FACE_DOWN for card in gained)
    return {
        "round": position.round,
        "seat": position.seat,
        "start": start,
        "end": end,
        "words": _tell_once(position, moves, secret),
    }
