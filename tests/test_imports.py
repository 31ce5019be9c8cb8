"""Imports run one way, and the heavy libraries stay where they belong."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import bonsai_widget

PACKAGE = Path(bonsai_widget.__file__).parent
FILES = sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py"))

#: A part may import itself and the parts of earlier rows.
ROWS = (
    ("locales",),
    ("engine",),
    ("files",),
    ("art", "bots"),
    ("study", "lessons"),
    ("session", "envs"),
    ("together",),
    ("hosts",),
    ("cli",),
    ("__init__", "__main__"),
)
ROW = {part: row for row, parts in enumerate(ROWS) for part in parts}


def part_of(file):
    return file.removesuffix(".py").split("/")[0]


def nodes(node, types):
    yield node
    if types or not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from nodes(child, types)


def imports(file, source=None, types=True):
    """The dotted names that a file imports anywhere. With `types`, for type checkers too."""
    package = ".".join([PACKAGE.name, *file.split("/")[:-1]])
    for node in nodes(ast.parse(source or (PACKAGE / file).read_bytes()), types):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def libraries(file):
    """What a file loads. To name a library's type in an annotation loads nothing."""
    return {name.split(".")[0] for name in imports(file, types=False)} - {PACKAGE.name}


def wrong_way(file, source=None):
    own, found = part_of(file), []
    for name in imports(file, source):
        package, part, *_ = (*name.split("."), "__init__")
        # A name that is no part comes from the package's front, which is on top.
        part = part if part in ROW else "__init__"
        if package == PACKAGE.name and part != own and ROW[part] >= ROW[own]:
            found.append(name)
    return found


def test_imports_run_one_way():
    assert {file: found for file in FILES if (found := wrong_way(file))} == {}


@pytest.mark.parametrize(
    "source",
    [
        "from ..session import match",
        "from .. import art",
        "from .. import Game",
        "import bonsai_widget",
        "def late():\n    import bonsai_widget.study.charts",
    ],
)
def test_a_wrong_import_would_be_seen(source):
    assert wrong_way("bots/bot.py", source)


#: Inside `bots/`, a folder may import only itself and those before it.
BOT_LAYERS = ("levels", "value", "search", "emperor")


@pytest.mark.parametrize("layer", BOT_LAYERS)
def test_a_layer_of_the_bots_imports_none_above_it(layer):
    files = [file for file in FILES if file.startswith(f"bots/{layer}")]
    names = [name.split(".") for file in files for name in imports(file)]
    used = {name[2] for name in names if name[:2] == [PACKAGE.name, "bots"]}
    assert files
    assert used <= set(BOT_LAYERS[: BOT_LAYERS.index(layer) + 1])


@pytest.mark.parametrize(
    ("library", "home"), [("anywidget", "hosts/jupyter/"), ("plotly", "study/charts")]
)
def test_a_heavy_library_has_one_home(library, home):
    users = [file for file in FILES if library in libraries(file)]
    assert users
    assert [file for file in users if not file.startswith(home)] == []


def test_the_engine_needs_only_the_standard_library():
    used = {name for f in FILES if part_of(f) in ("engine", "locales") for name in libraries(f)}
    assert "json" in used
    assert used <= sys.stdlib_module_names


GAME = """
import sys
import bonsai_widget as bonsai

game = bonsai.Game(seed=1)
while not game.is_over:
    game.play(game.legal_moves()[0])
game.save(sys.argv[1])
str(bonsai.Game.load(sys.argv[1])), game._repr_svg_(), game.tree(0)._repr_svg_()
print(*sys.modules)
"""


def test_playing_a_game_loads_no_widget_numpy_or_plotly(tmp_path):
    command = [sys.executable, "-c", GAME, str(tmp_path / "game.json")]
    loaded = set(subprocess.check_output(command, cwd=PACKAGE.parent, encoding="utf-8").split())
    heavy = {"anywidget", "ipywidgets", "traitlets", "IPython", "ipykernel", "numpy", "plotly"}
    assert "bonsai_widget.engine.game" in loaded
    assert loaded & heavy == set()


def modules_imported(file):
    """The package's own files that a file imports, for type checkers and in functions too."""
    for name in imports(file):
        path = "/".join(name.split(".")[1:])
        stems = path, path.rpartition("/")[0]
        found = (f"{stem}{end}" for stem in stems for end in (".py", "/__init__.py"))
        if name.startswith(PACKAGE.name) and (one := next((f for f in found if f in FILES), None)):
            yield one


def test_no_modules_import_each_other_in_a_circle():
    graph = {file: set(modules_imported(file)) for file in FILES}
    assert "engine/game.py" in graph["session/match.py"]
    assert len(list(TopologicalSorter(graph).static_order())) == len(FILES)
