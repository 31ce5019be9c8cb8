"""The links in a table. Each is named by its own row, and by nothing else."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from ..engine.errors import BadRecord
from ..locales import Text
from .limits import Limits
from .links.text import restored
from .names import LONGEST_NAME, clean_name, could_be_name, reads_as_name
from .pasted_links import Found, find_links

SEPARATORS = "\t;,|"
#: How many rows are read to choose the separator.
_SAMPLE = 1000
_MOST_COLUMNS = 200
_MOST_NAME_CELLS = 3
_ADDRESS = re.compile(r"\W{0,3}(?:https?:|#[a-z-]+[/?])", re.IGNORECASE)
LINK_SIGN = re.compile("#|＃|%(?:25)?23")
_NAME_HEADING = re.compile(
    r"(?<![a-z])(?:(?:sur|first|last|full|fore|nick|vor|nach)?names?|students?|pupils?|learners?"
    r"|players?|nom|prénom|nombre|apellidos?|nome)(?![a-z])|姓名|名字|学生|玩家|氏名|名前|^[姓名]$",
    re.IGNORECASE,
)
_NAME_OF_SOMETHING_ELSE = re.compile(
    r"\b(?:file|user|teacher|class|course|school|group|assignment|id|number|no|e-?mail|link|game"
    r"|comments?|score|partner|parent)\b|学号|编号|邮箱|链接",
    re.IGNORECASE,
)
_NUMBER_HEADING = re.compile(r"\b(?:id|no|number)\b|学号|编号", re.IGNORECASE)
_TIME = re.compile(r"\d:\d\d|\d[-/.]\d+[-/.]\d|\d年\d")


class TableCell(NamedTuple):
    text: str
    #: Where a workbook's cell leads when it is clicked.
    target: str = ""


class _Row(NamedTuple):
    #: The cells that hold no link, by column.
    texts: dict[int, str]
    #: The links' codes, as in a `Span`, by column.
    links: dict[int, list[bytes | Text]]

    def part(self, columns: range) -> "_Row":
        return _Row(
            {at: text for at, text in self.texts.items() if at in columns},
            {at: codes for at, codes in self.links.items() if at in columns},
        )


def separator_of(text: str) -> str | None:
    """The separator that gives the most links a cell of their own. None if no link gets one."""
    counts = {one: _count_link_cells(text, one) for one in SEPARATORS if one in text}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else None


def _count_link_cells(text: str, separator: str) -> tuple[int, int] | tuple[()]:
    """A separator's rank: how well it parts the links from their rows without cutting names."""
    try:
        rows = [row for row in islice(_split(text, separator), _SAMPLE) if len(row) > 1]
    except csv.Error:
        return ()
    links = [cell.strip() for row in rows for cell in row[:_MOST_COLUMNS] if _is_link(cell)]
    clean = sum(not re.search(r"[\s;,|]", link) for link in links)
    return (clean, len(links)) if links else ()


def _is_link(cell: str) -> bool:
    return bool(_ADDRESS.match(cell.strip()) and LINK_SIGN.search(cell))


def _split(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def split_csv(text: str, separator: str) -> Iterator[dict[int, TableCell]]:
    """The rows of a CSV text, with their cells by column. Raises `BadRecord`."""
    try:
        for row in _split(text, separator):
            yield {at: TableCell(cell) for at, cell in enumerate(row[:_MOST_COLUMNS]) if cell}
    except csv.Error as error:
        raise BadRecord(Text("files.unreadable", why=str(error))) from None


def read_table(cells: Iterable[dict[int, TableCell]], limits: Limits, is_sure: bool) -> list[Found]:
    """The links in a table, with their names, in the order of the rows.

    Args:
        cells: Each row's cells, by column.
        is_sure: False for a text that may only look like a table, and have prose round it.
    """
    rows = []
    for row in cells:
        limits.cells.add(len(row) or 1)
        if row:
            rows.append(_read_row(row, limits.links.add))
    linked = [at for at, row in enumerate(rows) if row.links]
    if not linked:
        return []
    link_columns = {at for row in rows if row.texts for at in row.links} or {*rows[linked[0]].links}
    top = _header_at(rows[: linked[0]], link_columns)
    header = {} if top is None else dict(islice(rows[top].texts.items(), _MOST_COLUMNS))
    first, last = 0 if top is None else top + 1, len(rows)
    if not (is_sure or header):
        # A greeting such as "Dear Ms Ito," has the form of a row too.
        first, last = linked[0], linked[-1] + 1
    named = [at for at, text in header.items() if _heads_names(text) and at not in link_columns]
    numbered = [at for at, text in header.items() if _NUMBER_HEADING.search(text)]
    if not header:
        numbered = [min(link_columns) - 1]
    # Lists may stand side by side, each under the same headings.
    starts = [at for at, text in header.items() if text == header[min(header)]][1:]
    blocks = [range(*ends) for ends in pairwise([0, *starts, 2**20])] if named else [range(2**20)]
    is_name = could_be_name if is_sure or header else reads_as_name
    found: list[Found] = []
    for at, whole in enumerate(rows):
        if whole.links or (first <= at < last and whole.texts != header):
            limits.cells.add((len(blocks) - 1) * (len(whole.texts) + len(header)))
            for block in blocks:
                columns = [column for column in named if column in block]
                found += _handed_in(whole.part(block), columns, numbered, link_columns, is_name)
    return found


def _read_row(cells: dict[int, TableCell], count: Callable[[], None]) -> _Row:
    row = _Row({}, {})
    for at, (text, target) in sorted(cells.items()):
        # A spreadsheet may keep a cell's old target after its text has been replaced.
        shown = _codes_in(text, count)
        if codes := shown or _codes_in(target, count):
            row.links[at] = codes
        if not shown and (words := " ".join(clean_name(text[: 3 * LONGEST_NAME]).split())):
            row.texts[at] = words
    return row


def _codes_in(text: str, count: Callable[[], None]) -> list[bytes | Text]:
    if not LINK_SIGN.search(text):
        return []
    return [span.code for span in find_links(restored(text), count)]


def _heads_names(text: str) -> bool:
    return bool(_NAME_HEADING.search(text)) and not _NAME_OF_SOMETHING_ELSE.search(text)


def _header_at(above: Sequence[_Row], link_columns: set[int]) -> int | None:
    """The header's place among the rows above the first link, which may include titles."""
    full = [
        at for at, row in enumerate(above) if len(row.texts) > 1 and link_columns & {*row.texts}
    ]
    with_names = [at for at in full if any(map(_heads_names, above[at].texts.values()))]
    alone = [
        at for at, row in enumerate(above) if any(map(_NAME_HEADING.fullmatch, row.texts.values()))
    ]
    return next(iter([at for at in full if at in alone] or with_names or alone or full), None)


def _handed_in(
    row: _Row,
    named: list[int],
    numbered: list[int],
    link_columns: set[int],
    is_name: Callable[[str], bool],
) -> Iterator[Found]:
    """One row's links. `named` and `numbered` are the columns of names and of pupils' numbers."""
    first = min(row.links or link_columns)
    names = [row.texts[at] for at in named if at in row.texts]
    others = {
        at: text
        for at, text in row.texts.items()
        if is_name(text) and not _TIME.search(text) and (at in row.links or at not in link_columns)
    }
    if not named:
        before = [text for at, text in others.items() if at < first]
        after = [text for at, text in others.items() if at > first]
        names = _likeliest(before) or _likeliest(after)[:1] or _likeliest([others.get(first, "")])
    # With no better name, a row goes by a pupil's address or number.
    names = names or [text for text in others.values() if "@" in text][:1]
    names = names or [text for at, text in others.items() if at in numbered][:1]
    name = " ".join(list(dict.fromkeys(names))[:_MOST_NAME_CELLS])[:LONGEST_NAME] or None
    if name and not row.links:
        is_cut = any(_ADDRESS.match(row.texts.get(at, "")) for at in link_columns)
        yield Found(name, Text("link.no-ending") if is_cut else None)
    for column, codes in row.links.items():
        # With no headings, a text between two links may be another learner's name.
        is_doubtful = not named and any(first < at < column for at in others)
        yield from (Found(None if is_doubtful else name, code) for code in codes)


def _likeliest(texts: list[str]) -> list[str]:
    words = [text for text in texts if "@" not in text and re.search(r"[^\W\d]|\ufffd", text)]
    return [text for text in words if not text[0].isdigit()] or words
