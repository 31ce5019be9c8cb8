"""Reads the notebooks' sources, notebooks/_source/NAME.md. A source is Markdown, in which:

- a `python` fence is a code cell, and a heading starts a new text cell;
- after a line `<!-- en -->` or `<!-- zh -->` the text is for that language alone, until the next
  code cell or `<!-- all -->`. A source with no such line is in English only;
- an argument `LANGUAGE` or `language=LANGUAGE` names the language, and is left out in English;
- in code, `«English|中文»` becomes the words of the notebook's language;
- `![words](attachment:NAME.png)` shows the picture of that name in pictures.py;
- `<!-- turning points: autumn -->` lists the notes that the walkthrough's board shows;
- `<!-- still: NAME -->` before a code cell gives its board that picture in place of a screenshot;
- `<!-- folded -->` before a code cell hides its code until the reader opens it;
- a `py` fence is an exercise's answer. It can replace all of the cell before it but the last line.
"""

import re
from pathlib import Path
from typing import NamedTuple

from bonsai_widget.locales import LANGUAGES
from bonsai_widget.session.walkthroughs import turning_points

FOLDER = Path(__file__).parents[1]

_CODE = re.compile(
    r"(?:^<!-- still: (\S+) -->\n)?(^<!-- folded -->\n)?^```python\n(.*?)\n```$", re.M | re.S
)
_LANGUAGE = re.compile(rf"^<!-- ({'|'.join(LANGUAGES)}|all) -->\n", re.M)
_WORDS = re.compile("«(.*?)»")
_ANSWER = re.compile(r"^```py\n.*?\n```$", re.M | re.S)
_TURN = {"en": "- **Turn {}.** {}", "zh": "- **第 {} 回合**：{}"}


class Cell(NamedTuple):
    kind: str
    text: str
    still: str | None = None
    is_folded: bool = False


class Source(NamedTuple):
    file: Path
    language: str

    @property
    def name(self) -> str:
        """The notebook's path within notebooks/."""
        return f"{'' if self.language == 'en' else self.language + '/'}{self.file.stem}.ipynb"

    @property
    def path(self) -> Path:
        return FOLDER / self.name

    def cells(self) -> list[Cell]:
        first, *rest = _CODE.split(self.file.read_text(encoding="utf-8"))
        cells = self._prose(first)
        for start in range(0, len(rest), 4):
            still, folded, code, prose = rest[start : start + 4]
            cells += [Cell("code", self._code(code), still, bool(folded)), *self._prose(prose)]
        return cells

    def _code(self, code: str) -> str:
        code = _WORDS.sub(lambda words: words[1].split("|")[LANGUAGES.index(self.language)], code)
        if self.language == "en":
            return re.sub(r"(,\s+)?(language=)?LANGUAGE", "", code)
        return code.replace("LANGUAGE", f'"{self.language}"')

    def _prose(self, text: str) -> list[Cell]:
        parts = ["all", *_LANGUAGE.split(text)]
        pairs = zip(parts[::2], parts[1::2], strict=True)
        text = "".join(part for language, part in pairs if language in ("all", self.language))
        text = re.sub(r"<!-- turning points: (\w+) -->", self._turning_points, text)
        text = _ANSWER.sub(lambda answer: self._code(answer[0]), text)
        sections = re.split(r"^(?=##+ )", text, flags=re.M)
        return [Cell("markdown", _unwrapped(part)) for part in sections if part.strip()]

    def _turning_points(self, found: re.Match[str]) -> str:
        notes = turning_points(found[1]).items()
        return "\n".join(_TURN[self.language].format(n, note[self.language]) for n, note in notes)


def _unwrapped(text: str) -> str:
    """The text without line breaks between Chinese letters, which would show as spaces."""
    return re.sub(r"(?<=[\u3000-\uffff])\n *(?=[\u3000-\uffff])", "", text.strip())


SOURCES = [
    Source(file, language)
    for file in sorted((FOLDER / "_source").glob("[0-9]*.md"))
    for language in LANGUAGES
    if language == "en" or f"<!-- {language} -->" in file.read_text(encoding="utf-8")
]
