"""Comparing games: whose they are, which can be ranked together, and how each ended."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias, get_args

from ..engine.aids import Aid
from ..engine.errors import BadOption, BadRecord, quoted
from ..engine.game import Game
from ..engine.parsing.text import one_line, shortened, width
from ..engine.printing import title
from ..files.any_game import AnyGame, Bytes, form_of, read_game
from ..files.names import adds_to, without_ending
from ..locales import Text, catalogue
from .loading import Games, holds_zip, load_games
from .output.labels import LONGEST_LABEL, distinct

ManyGames: TypeAlias = Iterable[AnyGame] | Mapping[str, AnyGame] | AnyGame
#: Each game with its key in a dict, if it had one; what could not be read; and any notes.
_Gathered: TypeAlias = tuple[list[tuple[str | None, Game]], list[tuple[str, Text]], list[Text]]

_REASONS_IN_AN_ERROR = 5


class Entry(NamedTuple):
    """One player in one game."""

    name: str
    game: Game
    seat: int
    #: Lines to show with the score.
    remarks: tuple[str, ...]


class Group(NamedTuple):
    """Entries that can be ranked together, the best first."""

    heading: str
    entries: list[Entry]


class Comparison(NamedTuple):
    summary: str
    #: The largest group of finished games comes first, and unfinished ones last.
    groups: list[Group]
    #: Each file that was left out, and why.
    skipped: list[tuple[str, str]]
    #: Messages about names that could not be read.
    notes: list[str]


def gather_games(games: ManyGames) -> _Gathered:
    """Read many games in any form. Raises if there is not one."""
    named, skipped, notes = _gather(games)
    if not named and not skipped:
        raise BadOption(Text("chart.no-games", got=quoted(games)))
    if not named:
        reasons = [Text("files.left-out", name=name, why=why) for name, why in skipped]
        raise BadRecord(Text("compare.none", why=reasons[:_REASONS_IN_AN_ERROR]))
    return named, skipped, notes


def compare_games(games: ManyGames, seat: int | None, language: str) -> Comparison:
    named, skipped, notes = gather_games(games)
    deals = len({_deal(game) for _, game in named})
    return Comparison(
        Text("chart.deals", games=len(named), n=deals).say(language),
        _groups(_entries(named, seat, language), language),
        [(name, why.say(language)) for name, why in skipped],
        [note.say(language) for note in notes],
    )


def outcome(game: Game, seat: int, language: str) -> str:
    """How a player's game ended. For a lost solo game, what a win still needed."""
    if not game.is_over:
        return Text("chart.so-far").say(language)
    if game.winner == seat:
        return Text("chart.won").say(language)
    lacks, colours = [], []
    for unmet in (one for one in game.conditions() if not one.met):
        if unmet.text.key == "win.points":
            lacks.append(Text("chart.lacks-points", n=unmet.need - unmet.have))
        elif unmet.text.key == "win.colour":
            colours.append(unmet.text.details["colour"])
        else:
            need = unmet.text.say(language)
            lacks.append(Text("chart.lacks", what=need[:1].lower() + need[1:]))
    if colours:
        *others, last = colours
        which = Text("chart.or", some=others, last=last) if others else last
        lacks.append(Text("chart.lacks-colours", colours=which))
    return Text("chart.not-won", why=lacks).say(language) if lacks else ""


def bot_label(level: str) -> Text:
    """What to call a computer player by its level, which a file may give as any text."""
    return Text(key if (key := f"bot.{level}") in catalogue("en") else "seat.only-bot")


def _aids(game: Game, language: str) -> str:
    """Whether hints, undo and a coach were allowed and used, as far as the file says."""
    known = [aid for aid in get_args(Aid) if aid in game.aids]
    uses = [Text(f"compare.aid-{game.aids[aid]}", aid=Text(f"compare.{aid}")) for aid in known]
    return Text("compare.aids", uses=uses).say(language)


def _gather(given: object) -> _Gathered:
    if holds_zip(given):
        given = load_games(given)
    if isinstance(given, Games):
        return [(None, game) for game in given], given.contents.skipped, given.contents.notes
    items: list[tuple[str | None, object]]
    if isinstance(given, Mapping):
        items = [(one_line(str(key)), value) for key, value in given.items()]
    elif isinstance(given, Iterable) and not isinstance(given, str | Bytes):
        items = [(None, value) for value in given]
    else:
        items = [(None, given)]
    named, skipped = [], []
    paths: list[Any] = []
    for number, (key, value) in enumerate(items, 1):
        if key is None and (holds_zip(value) or form_of(value) in ("path", "name", "link", "text")):
            paths.append(value)
            continue
        try:
            named.append((key, read_game(value)))
        except BadRecord as error:
            skipped.append((key or f"#{number}", error.reason))
    from_files, left_out, notes = _gather(load_games(paths))
    return named + from_files, skipped + left_out, notes


def _entries(named: list[tuple[str | None, Game]], seat: int | None, language: str) -> list[Entry]:
    found: list[tuple[Entry, str]] = []
    for number, (key, loaded) in enumerate(named, 1):
        game, (file, beside) = loaded.copy(), loaded.origin
        unnamed = without_ending(beside or file) or Text("chart.game", n=number).say(language)
        everyone = range(len(game.seats))
        people = [n for n in everyone if not game.seats[n].bot] or everyone
        seats = people if seat is None else [seat]
        for shown in seats:
            game.score(shown)  # refuses a seat that isn't there
            player, label = game.seats[shown], game.setup.label(shown).say(language)
            is_named = player.name and not player.bot and not key
            name = _with(label, adds_to(label, beside)) if is_named else key or unnamed
            is_entrant = player.bot and player.name and not key
            if (len(seats) > 1 or is_entrant) and not is_named and name != label:
                name = f"{name}: {label}"
            remarks = (outcome(game, shown, language), _aids(game, language))
            found.append((Entry(shortened(name, LONGEST_LABEL), game, shown, remarks), file))
    counts = Counter(entry.name.casefold() for entry, _ in found)
    names = distinct(
        [
            _told_apart(entry.name, file) if counts[entry.name.casefold()] > 1 else entry.name
            for entry, file in found
        ]
    )
    return [entry._replace(name=name) for (entry, _), name in zip(found, names, strict=True)]


def _with(player: str, beside: str) -> str:
    """A player's name and what stood with it, each shortened so that neither hides the other."""
    if not beside:
        return player
    player = shortened(player, LONGEST_LABEL // 2)
    return f"{player} ({shortened(beside, LONGEST_LABEL - width(player) - 3)})"


def _told_apart(name: str, file: str) -> str:
    """A name that several share, with its file added. A link's name may hold both already."""
    return (
        file if file.startswith(f"{name} (") else f"{name} ({file})" if file not in name else name
    )


def _deal(game: Game) -> Hashable:
    start = game.position_at(0)
    return start.market, start.deck, frozenset(start.goals), repr(start.players)


def _kind(game: Game) -> Hashable:
    """The level or scenario, or the number of players and the computer's levels."""
    return game.setup.mode, len(game.seats), tuple(_opponents(game))


def _opponents(game: Game) -> list[str]:
    bots = [seat.bot for seat in game.seats if seat.bot]
    return sorted(bots) if len(bots) < len(game.seats) else []


def _groups(entries: list[Entry], language: str) -> list[Group]:
    alike: dict[tuple[bool, Hashable, Hashable], list[Entry]] = defaultdict(list)
    for entry in entries:
        alike[entry.game.is_over, _kind(entry.game), _deal(entry.game)].append(entry)
    # Games that share their deal with no other go together, or each would get a heading.
    merged: dict[tuple[bool, Hashable, Hashable], list[Entry]] = defaultdict(list)
    for (is_over, kind, deal), members in alike.items():
        merged[is_over, kind, deal if _count_games(members) > 1 else None] += members
    order = sorted(merged, key=lambda key: (not key[0], key[2] is None, -_count_games(merged[key])))
    # Headings say how a group differs from the first, if that one's games share a deal.
    usual = merged[order[0]][0].game if order[0][2] is not None else None
    return [
        Group(
            _heading(merged[key], usual).say(language),
            sorted(merged[key], key=lambda entry: -entry.game.score(entry.seat).total),
        )
        for key in order
    ]


def _count_games(entries: list[Entry]) -> int:
    return len({id(entry.game) for entry in entries})


def _shortened(seed: int) -> str:
    """A seed cut short. A server's has up to 39 digits, and is secret while a class plays."""
    digits = str(seed)
    return digits if len(digits) <= 20 else f"{digits[:6]}…"


def _heading(entries: list[Entry], usual: Game | None) -> Text:
    """What a group played, and how that differs from the usual game."""
    game = entries[0].game
    text = title(game.setup)
    if bots := _opponents(game):
        text = Text("compare.against", what=text, levels=[bot_label(bot) for bot in bots])
    if len({_deal(entry.game) for entry in entries}) > 1:
        text = Text("compare.mixed", what=text)
    elif game.seed is not None:
        text = Text("compare.seed", what=text, seed=_shortened(game.seed))
    if not game.is_over:
        return Text("compare.unfinished", what=text)
    if usual is None or usual is game:
        return text
    if _kind(game) != _kind(usual):
        solo = game.setup.mode.solo and usual.setup.mode.solo
        return Text("compare.other-level" if solo else "compare.other-game", what=text)
    return Text("compare.other-deal", what=text)
