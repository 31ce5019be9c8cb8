"""The cells of an .xlsx workbook. Importing this loads openpyxl.

`load_workbook` either drops the cells' hyperlinks, or makes an object for each cell of a merged
range, of which one line of XML can name billions. So this uses the parsers beneath it.
"""

import io
import warnings
from collections import defaultdict
from typing import Any
from xml.etree.ElementTree import Element

from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from ..engine.errors import BadRecord
from ..locales import Text
from .limits import Limits
from .tables import TableCell
from .zips import Zip

Sheet = list[dict[int, TableCell]]
#: Opening a workbook takes as long as reading this many elements.
_TAGS_TO_OPEN = 200
_EMPTY_ZIP = b"PK\5\6" + bytes(18)


class _Parts:
    """The workbook's zip as openpyxl reads it, with each part counted before it is parsed."""

    def __init__(self, archive: Zip, limits: Limits) -> None:
        self._archive, self._limits = archive, limits

    def read(self, name: str) -> bytes:
        data = self._archive.read(self._archive.by_name[name], self._limits.text.left + 1)
        self._limits.text.add(len(data))
        # One element may hold any number of attributes or ranges, with white space between.
        spaces = len(data) - len(data.translate(None, b" \t\r\n")) + data.count(b"&#")
        self._limits.tags.add(max(data.count(b"<") - data.count(b"</"), spaces // 2))
        # Entities multiply a text. No spreadsheet writes them, or the UTF-16 that would hide them.
        if b"<!DOCTYPE" in data or b"\0" in data:
            raise BadRecord(Text("files.bad-workbook"))
        return data

    def open(self, name: str) -> io.BytesIO:
        return io.BytesIO(self.read(name))


class _SheetParser(WorkSheetParser):  # type: ignore[misc]
    def parse_cell(self, element: Element) -> dict[str, Any]:
        """Adds the formula, since HYPERLINK's value is only its label."""
        return {**super().parse_cell(element), "formula": element.findtext(FORMULA_TAG, "")}


def read_sheets(archive: Zip, limits: Limits) -> list[Sheet]:
    """Each sheet's rows, with their cells by column. Raises `BadRecord`."""
    limits.tags.add(_TAGS_TO_OPEN)
    reader = ExcelReader(io.BytesIO(_EMPTY_ZIP), keep_links=False)
    parts = reader.archive = _Parts(archive, limits)
    try:
        # openpyxl warns of each feature that it would lose in saving.
        with warnings.catch_warnings(action="ignore"):
            reader.read_manifest()
            reader.read_strings()
            reader.read_workbook()
            sheets = []
            for _, sheet in reader.parser.find_sheets():
                rels = get_rels_path(sheet.target)
                related = get_dependents(parts, rels) if rels in archive.by_name else []
                source = parts.open(sheet.target)
                parser = _SheetParser(source, reader.shared_strings, data_only=True)
                sheets.append(_rows(parser, {one.id: one.Target for one in related}, limits))
            return sheets
    except BadRecord:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged part
        raise BadRecord(Text("files.bad-workbook")) from None


def _rows(parser: _SheetParser, addresses: dict[str, str], limits: Limits) -> Sheet:
    rows: dict[int, dict[int, TableCell]] = defaultdict(dict)

    def put(row: int, column: int, cell: TableCell) -> None:
        # Many cells may share one long text.
        limits.text.add(len(cell.text) + len(cell.target))
        rows[row][column] = cell

    for number, cells in parser.parse():
        for cell in cells:
            # A fraction is a time or a mark, and an error such as #N/A is nobody's name.
            is_shown = type(cell["value"]) in (str, int) and cell["data_type"] != "e"
            target = cell["formula"] if "HYPERLINK" in cell["formula"].upper() else ""
            if is_shown or target:
                put(
                    number,
                    cell["column"],
                    TableCell(str(cell["value"]) if is_shown else "", target),
                )
    for link in parser.hyperlinks.hyperlink:
        row, column = coordinate_to_tuple(link.ref.partition(":")[0])
        # Excel keeps the part after the "#" apart.
        target = addresses.get(link.id, "") + (f"#{link.location}" if link.location else "")
        put(row, column, rows[row].get(column, TableCell(""))._replace(target=target))
    return [rows[number] for number in sorted(rows)]
