"""People keep edited copies of the notebooks, so all that those use is public, and documented."""

import ast
import re

import pytest

from notebooks._source.source import FOLDER, SOURCES
from tests.notebooks.released_cells import RELEASED

ROOT = FOLDER.parent
#: Used on other libraries' objects in the notebooks, though a class of ours has such a member too.
OTHERS = {"Bar", "choice", "rename", "split"}


def defined(tree):
    """The functions, classes, fields and attributes that the code defines."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr
        if isinstance(node, ast.ClassDef | ast.Module):
            for line in node.body:
                targets = getattr(line, "targets", [getattr(line, "target", None)])
                yield from (target.id for target in targets if isinstance(target, ast.Name))


OURS = {
    name
    for path in (ROOT / "bonsai_widget").rglob("*.py")
    for name in (path.stem, path.parent.name, *defined(ast.parse(path.read_bytes())))
} - OTHERS
DOCUMENTED = {
    name
    for page in (ROOT / "docs").glob("*.md")
    if page.name != "architecture.md"  # which is about the insides
    for code in re.findall(r"```.*?```|`[^`]+`", page.read_text(encoding="utf-8"), re.DOTALL)
    for name in re.findall(r"\w+", code)
}


def undocumented(cells):
    """Goes by names alone, since the cells don't say what type a thing has."""
    tree, used = ast.parse("\n".join(cells)), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            used.add(node.attr)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("bonsai_widget"):
            used |= {*node.module.split("."), *(alias.name for alias in node.names)}
    used &= OURS
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "attr", None) in used:
            used |= {keyword.arg for keyword in node.keywords if keyword.arg}
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    return used - DOCUMENTED - {name for own in classes for name in defined(own)}


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.name)
def test_a_notebook_and_its_text_use_documented_names(source):
    code = [cell.text for cell in source.cells() if cell.kind == "code"]
    prose = "\n".join(cell.text for cell in source.cells() if cell.kind == "markdown")
    assert undocumented([*code, *re.findall(r"`([a-z_]+(?:\.[a-z_]+)+)[`(]", prose)]) == set()


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_notebook_uses_documented_names(name):
    assert undocumented(RELEASED[name]) == set()


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("bonsai.Game().watchers", "watchers"),
        ("from bonsai_widget.engine.cards import full_deck", "full_deck"),
        ("bonsai.play(secret_option=1)", "secret_option"),
    ],
)
def test_an_internal_name_would_be_seen(code, name):
    assert name in undocumented([code])
