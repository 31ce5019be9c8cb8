"""What counts as a name beside a link, and how a game and its file are called.

A game with no name is only numbered, while one with a wrong name is credited to somebody else.
So whatever might be prose is no name.
"""

import re
import sys
import unicodedata
from collections.abc import Sequence
from datetime import datetime

from ..engine.game import Game
from ..engine.parsing.text import printable

#: Where boards and servers keep all but the games, inside a folder of games.
OWN_FOLDER = ".bonsai"
LONGEST_NAME = 100
_MOST_WORDS = 7
#: A file's name has so many characters of each player's, and so many bytes of them all.
_KEPT_OF_A_NAME, _KEPT_BYTES = 16, 160
_SENTENCE = re.compile(r"[!?。！？<>=]|://")
# What people write before a link in place of their name.
_LABEL = re.compile(
    r"(?<![\w'-])(?:here|here['’]s|is|it['’]s|mine|this|link|links|url|game|homework|subject"
    r"|thanks|sorry|please|hello|done|finished|score|result|attempt|try)(?![\w'-])|^(?:hi|from|to|b?cc|date|sent|reply-to|re|fwd?|ps|see|attach\w+)$"
    r"|(?-i:^[Mm]y [a-z])|我|这|這|链接|連結|网址|作业|对局|游戏|老师|主题|谢谢|你好|您好",
    re.IGNORECASE,
)
_UNSPACED_PHRASE = re.compile("[\u3040-\u30fa\u4e00-\u9fff]{9}")
#: What a board adds to the players' names, to name a file.
_BOARDS_FILE = re.compile(r"bonsai-(?:(?P<names>.*?)-)?\d{4}-\d\d-\d\d-\d{4}\b.*")
_ENDING = re.compile(r"(\.json|\.txt)+$", re.IGNORECASE)


def clean_name(name: str) -> str:
    """The name on one line. macOS stores "ë" as two characters."""
    return unicodedata.normalize("NFC", printable(name)).replace("\n", " ")


def could_be_name(text: str) -> bool:
    """Whether a text that stands in a name's place is free of the signs of a sentence."""
    return (
        0 < len(text) <= LONGEST_NAME
        and len(text.split()) <= _MOST_WORDS
        and any(letter.isalnum() or letter == "\ufffd" for letter in text)
        and not (_SENTENCE.search(text) or _LABEL.search(text) or _UNSPACED_PHRASE.search(text))
    )


def reads_as_name(text: str) -> bool:
    """The stricter test for a text among prose: "Ludwig van Beethoven", but not "I got 87"."""
    if not could_be_name(text) or re.search(r"[:;]", text):
        return False
    words = [word for word in text.split() if word[0].isalpha()]
    small = [word.islower() for word in words]
    if "," in text:  # as in "Reed, Tom"
        return any(word[0].isupper() for word in words) and not any(small)
    return not any(small) or (len(words) <= 2 if all(small) else not small[-1])


def file_name(game: Game, time: datetime, id: str) -> str:
    """A name that every system allows, such as "bonsai-Mei-2026-05-01-1930-ID.json"."""
    names = " ".join((seat.name or "")[:_KEPT_OF_A_NAME] for seat in game.seats if not seat.bot)
    encoding = sys.getfilesystemencoding()
    names = names.encode(encoding, "ignore")[:_KEPT_BYTES].decode(encoding, "ignore")
    # Hindi and Thai write vowels as marks, which belong to the letter before them.
    kinds = "".join(unicodedata.category(character)[0] for character in names)
    words = [names[slice(*word.span())] for word in re.finditer("[LN][LNM]*", kinds)]
    return "-".join(["bonsai", *words, f"{time:%Y-%m-%d-%H%M}", id]) + ".json"


def without_ending(file: str) -> str:
    return _ENDING.sub("", file)


def adds_to(player: str, beside: str) -> str:
    """What a row's, a line's or a file's name tells besides the player's name. It may be empty."""
    folder, _, file = beside.rpartition("/")
    own = _BOARDS_FILE.fullmatch(file)
    # A board shortens a long name.
    if own and _letters(player)[:8] in _letters(own["names"] or _letters(player)):
        beside = folder
    is_same = without_ending(beside).casefold().split() == clean_name(player).casefold().split()
    return "" if is_same else beside


def both(players: Sequence[str], beside: str) -> str:
    """A game's name, such as "Mei", or "Mei (Tom)" for Mei's game in Tom's row."""
    named = clean_name(", ".join(players))
    more = adds_to(named, beside) if named else beside
    return f"{named} ({more})" if named and more else named or more


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, clean_name(text))).casefold()
