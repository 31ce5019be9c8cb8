"""The committed notebooks: fresh, fit for a code host, and able to run."""

import re
import sys
from base64 import b64decode

import nbformat
import pytest
from nbclient import NotebookClient

import bonsai_widget as bonsai
from notebooks._source.source import FOLDER, SOURCES
from tests.notebooks.released_cells import RELEASED
from tests.session.links.samples import solo_game

WIDGET = "application/vnd.jupyter.widget-view+json"
PLOTLY = "application/vnd.plotly.v1+json"
ENGLISH = ["1-start", "2-rules", "3-solo", "4-scores", "5-bots", "6-teachers"]
CHINESE = [*ENGLISH[:3], ENGLISH[5]]

each_notebook = pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.name)


def read(path):
    return nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)


def outputs(cells):
    return [output for cell in cells for output in cell.get("outputs", [])]


def pictures(cell, *types):
    return sum(any(type in out.get("data", {}) for type in types) for out in outputs([cell]))


def is_png(text):
    return b64decode(text).startswith(b"\x89PNG")


def test_there_are_six_notebooks_and_four_of_them_in_chinese():
    names = {f"{name}.ipynb" for name in [*ENGLISH, *(f"zh/{name}" for name in CHINESE)]}
    found = [*FOLDER.glob("*.ipynb"), *FOLDER.glob("[a-z]*/*.ipynb")]
    assert {path.relative_to(FOLDER).as_posix() for path in found} == names
    assert {source.name for source in SOURCES} == names


@each_notebook
def test_it_is_as_its_source_says(source):
    cells = [(cell.cell_type, cell.source) for cell in read(source.path).cells]
    written = [(cell.kind, cell.text) for cell in source.cells()]
    assert cells == written, "stale: run `make notebooks`"


@each_notebook
def test_it_reads_without_a_kernel_and_without_trust(source):
    notebook = read(source.path)
    nbformat.validate(notebook)
    assert source.path.stat().st_size < 500_000
    assert "widgets" not in notebook.metadata
    assert {output.output_type for output in outputs(notebook.cells)} <= {"display_data", "stream"}
    shown = [output.get("data", {}) for output in outputs(notebook.cells)]
    types = {type for data in shown for type in data}
    assert "image/png" in types
    assert types <= {"image/png", "text/plain", "text/html", "text/markdown"}
    assert all(is_png(data["image/png"]) for data in shown if "image/png" in data)


@each_notebook
def test_its_links_and_pictures_are_there(source):
    prose = [cell for cell in read(source.path).cells if cell.cell_type == "markdown"]
    targets = [(cell, to) for cell in prose for to in re.findall(r"\]\((.*?)\)", cell.source)]
    assert targets
    for cell, target in targets:
        if target.startswith("attachment:"):
            assert is_png(cell.attachments[target.removeprefix("attachment:")]["image/png"])
        else:
            assert (source.path.parent / target).is_file()


@pytest.mark.parametrize("name", CHINESE)
def test_the_chinese_one_keeps_step_with_the_english(name):
    english, chinese = (read(FOLDER / folder / f"{name}.ipynb").cells for folder in ("", "zh"))
    for one, other in zip(english, chinese, strict=True):
        assert list(one.get("attachments", ())) == list(other.get("attachments", ()))
        if one.cell_type == "markdown":
            assert re.search("[一-鿿]", other.source)
        else:
            calls = re.findall(r"bonsai\.(?![A-Z])[\w.]+\(.*", other.source)
            assert [call for call in calls if 'language="zh"' not in call] == []


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty folder to run in, for a kernel that reads and writes nothing of the user's."""
    for name in ("IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    place = tmp_path / ("某处 elsewhere" if sys.getfilesystemencoding() == "utf-8" else "a place")
    place.mkdir()
    return place


def run(notebook, folder):
    NotebookClient(notebook, timeout=600, store_widget_state=False).execute(cwd=str(folder))
    return notebook


@each_notebook
def test_it_runs_anywhere_and_leaves_nothing_behind(source, folder, monkeypatch):
    # As under `bonsai`, where it runs at each opening: its examples must not fill My games.
    monkeypatch.setenv("BONSAI_FOLDER", str(folder))
    ran = run(read(source.path), folder)
    assert [output.text for output in outputs(ran.cells) if output.get("name") == "stderr"] == []
    assert list(folder.iterdir()) == []
    stills = [pictures(cell, "image/png") for cell in read(source.path).cells]
    assert [pictures(cell, WIDGET, PLOTLY) for cell in ran.cells] == stills


@pytest.mark.thorough
@pytest.mark.parametrize("name", RELEASED)
def test_a_released_notebook_still_runs(name, folder):
    cells = [nbformat.v4.new_code_cell(code) for code in RELEASED[name]]
    ran = run(nbformat.v4.new_notebook(cells=cells), folder)
    assert [output.text for output in outputs(ran.cells) if output.get("name") == "stderr"] == []
    assert any(pictures(cell, WIDGET) for cell in ran.cells)
    assert list(folder.iterdir()) == []


def test_a_teacher_gets_the_real_games_and_hears_of_the_others(folder):
    (handed_in := folder / "handed-in").mkdir()
    for name, seed in (("mei", 2021), ("late", 2021), ("other", 1)):
        game = bonsai.Game([name], level="seito", seed=seed)
        while not game.is_over and (name != "late" or game.ply < 1):
            game.play(game.legal_moves()[0])
        game.save(handed_in / f"{name}.json")
    (handed_in / "cut.json").write_text("{", encoding="utf-8")

    notebook = read(FOLDER / "6-teachers.ipynb")
    (cell,) = (cell for cell in notebook.cells if cell.source.count('"""') == 2)
    cell.source = cell.source.replace('"""\n', f'"""\nJo: {bonsai.link(solo_game(1))}', 1)

    shown = outputs(run(notebook, folder).cells)
    printed = "".join(output.get("text", "") for output in shown)
    assert re.findall(r"Left out: (\S+)\. ", printed) == ["cut.json"]
    (chart,) = (output.data[PLOTLY] for output in shown if PLOTLY in output.get("data", {}))
    assert chart["layout"]["yaxis"]["ticktext"][-1] == "late"
    assert sorted(chart["layout"]["yaxis"]["ticktext"]) == ["Jo", "late", "mei", "other"]
