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

WIDGET = "application/vnd.jupyter.widget-view+json"
PLOTLY = "application/vnd.plotly.v1+json"
NAMES = ["1-start", "2-rules", "3-solo", "4-scores", "5-bots", "6-teachers"]

each_notebook = pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.name)


def read(path):
    return nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)


def outputs(cells):
    return [output for cell in cells for output in cell.get("outputs", [])]


def pictures(cell, *types):
    return sum(any(type in out.get("data", {}) for type in types) for out in outputs([cell]))


def is_png(text):
    return b64decode(text).startswith(b"\x89PNG")


def test_there_are_six_notebooks_in_each_language():
    names = {f"{name}.ipynb" for name in [*NAMES, *(f"zh/{name}" for name in NAMES)]}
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


@pytest.mark.parametrize("name", NAMES)
def test_the_chinese_one_keeps_step_with_the_english(name):
    english, chinese = (read(FOLDER / folder / f"{name}.ipynb").cells for folder in ("", "zh"))
    for one, other in zip(english, chinese, strict=True):
        assert list(one.get("attachments", ())) == list(other.get("attachments", ()))
        if one.cell_type == "markdown":
            assert re.search("[一-鿿]", other.source)
        else:
            calls = re.findall(r"bonsai\.(?![A-Z])[\w.]+\(.*", other.source)
            assert [call for call in calls if 'language="zh"' not in call] == []


@pytest.mark.parametrize("name", NAMES)
def test_the_chinese_one_shows_no_english_in_its_code_or_outputs(name):
    """Names of the API are in lower case, so a capitalised word in a text is meant for a reader."""
    for cell in read(FOLDER / "zh" / f"{name}.ipynb").cells:
        if cell.cell_type == "code":
            texts = re.findall(r'"[^"\n]*"|#.*', re.sub(r'"#game/\w+"', "", cell.source))
            for output in cell.outputs:
                data = output.get("data", {"text/plain": output.get("text")})
                if "<Board" not in (text := data.get("text/markdown") or data["text/plain"]):
                    texts.append(text)
            words = {word for text in texts for word in re.findall(r"[A-Z][a-z]+", text)}
            assert words <= {"Move", "Python", "Voil"}, cell.source


@each_notebook
def test_the_text_goes_on_from_each_chart(source):
    cells = read(source.path).cells
    for cell, after in zip(cells, [*cells[1:], None], strict=True):
        if cell.cell_type == "code" and re.search(r"chart|Figure|by_turn", cell.source):
            assert after.cell_type == "markdown"
            assert not after.source.startswith("#"), cell.source


@pytest.mark.parametrize("language", ["", "zh"])
def test_each_question_of_the_start_notebook_has_one_right_answer(language):
    (text,) = (
        cell.source
        for cell in read(FOLDER / language / "1-start.ipynb").cells
        if "<details>" in cell.source
    )
    _, scoring, resuming = re.split(r"\*\*\d\. ", text)
    assert [question.count("✓") for question in (scoring, resuming)] == [1, 1]
    tree = bonsai.Tree.parse("wood 0,1; wood -1,2; wood 0,2; leaf -2,3; leaf -1,3; fruit -2,4")
    assert re.search(r"(\d+) \w+</summary><blockquote>✓", scoring)[1] == str(tree.score().total)


def test_the_rules_notebooks_questions_have_the_engines_answers():
    names = {"bonsai": bonsai}
    exec(read(FOLDER / "2-rules.ipynb").cells[-2].source, names)
    counting, keeping = (names[name].to_dict() for name in ("counting", "keeping"))

    def table(step):
        given = {key: step[key] for key in ("tree", "hand", "cards", "market") if key in step}
        return bonsai.Game.from_position(**given)

    assert str(counting["answer"]) == str(table(counting).score().total)
    (game := table(keeping)).play("meditate 3")
    while game.phase == "discard":
        game.play(game.legal_moves()[0])
    assert str(keeping["answer"]) == str(game.ply - 1)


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


def with_answers(notebook):
    """Gives each exercise's cell, and the cell with its answer, which is put in after it."""
    pairs = []
    for number, cell in reversed(list(enumerate(notebook.cells))):
        if answer := re.search(r"```py\n(.*?)```", cell.source, re.DOTALL):
            exercise = notebook.cells[number - 1]
            solved = nbformat.v4.new_code_cell(answer[1] + exercise.source.splitlines()[-1])
            notebook.cells.insert(number, solved)
            pairs.append((exercise, solved))
    return pairs


def printed(cell):
    return "".join(output.get("text", "") for output in cell.outputs)


# The Chinese notebooks have the same code, and notebook 5 trains for a while.
@pytest.mark.parametrize(
    "source",
    [
        pytest.param(one, id=one.name, marks=[pytest.mark.thorough] * ("zh/5" in one.name))
        for one in SOURCES
    ],
)
def test_it_runs_anywhere_checks_its_exercises_and_leaves_nothing(source, folder, monkeypatch):
    # As under `bonsai`, where it runs at each opening: its examples must not fill My games.
    monkeypatch.setenv("BONSAI_FOLDER", str(folder))
    ran = read(source.path)
    own, exercises = list(ran.cells), with_answers(ran)
    stills = [pictures(cell, "image/png") for cell in own]
    wrong = [exercise.source.replace("...", "0") for exercise, _ in exercises]
    ran.cells += [nbformat.v4.new_code_cell(code) for code in wrong if " = 0" in code]
    run(ran, folder)
    assert [output.text for output in outputs(ran.cells) if output.get("name") == "stderr"] == []
    assert list(folder.iterdir()) == []
    assert [pictures(cell, WIDGET, PLOTLY) for cell in own] == stills
    assert len(exercises) == (2 if source.file.stem in NAMES[3:] else 0)
    passed = [cell for cell in ran.cells if cell.cell_type == "code" and "✓" in printed(cell)]
    assert passed == [solved for _, solved in reversed(exercises)]


@pytest.mark.thorough
@pytest.mark.parametrize("name", RELEASED)
def test_a_released_notebook_still_runs(name, folder):
    cells = [nbformat.v4.new_code_cell(code) for code in RELEASED[name]]
    ran = run(nbformat.v4.new_notebook(cells=cells), folder)
    assert [output.text for output in outputs(ran.cells) if output.get("name") == "stderr"] == []
    assert any(pictures(cell, WIDGET) for cell in ran.cells)
    assert list(folder.iterdir()) == []


def with_text(name, old, new):
    notebook = read(FOLDER / name)
    (cell,) = (cell for cell in notebook.cells if cell.cell_type == "code" and old in cell.source)
    cell.source = cell.source.replace(old, new, 1)
    return notebook


def hand_in(folder):
    (handed_in := folder / "handed-in").mkdir()
    for name, seed in (("mei", 2021), ("late", 2021), ("other", 1)):
        game = bonsai.Game([name], level="seito", seed=seed)
        while not game.is_over and (name != "late" or game.ply < 1):
            game.play(game.legal_moves()[0])
        game.save(handed_in / f"{name}.json")
    (handed_in / "cut.json").write_text("{", encoding="utf-8")
    return bonsai.load_games(handed_in)


@pytest.mark.parametrize("way", ["links", "files"])
def test_a_teacher_gets_the_real_games_and_hears_of_the_others(folder, way):
    links = [bonsai.link(game) for game in hand_in(folder)]
    chat = "\n".join(["Here is mine!", *links, f"cut.json: {links[1][:30]}"])
    notebook = with_text(
        "6-teachers.ipynb", 'r"""\n', f'r"""\n{chat if way == "links" else "handed-in"}'
    )

    shown = outputs(run(notebook, folder).cells)
    said = "".join(output.get("text", "") for output in shown)
    assert re.findall(r"Left out: (\S+)\. ", said) == ["cut.json"]
    (chart,) = (output.data[PLOTLY] for output in shown if PLOTLY in output.get("data", {}))
    assert chart["layout"]["yaxis"]["ticktext"][-1] == "late"
    assert sorted(chart["layout"]["yaxis"]["ticktext"]) == ["late", "mei", "other"]


def test_a_reader_gets_their_own_games_in_pandas_and_a_table_without_it(folder):
    hand_in(folder)
    notebook = with_text("4-scores.ipynb", 'MINE = ""', 'MINE = "handed-in"')
    *_, plain, _, in_pandas, _ = notebook.cells
    names = 'print(*sorted(set(yours["player"])))'
    without = f"import sys; sys.modules['pandas'] = None\n{plain.source}"
    notebook.cells += map(nbformat.v4.new_code_cell, [names, without, in_pandas.source])
    *_, players, table, refusal = run(notebook, folder).cells
    assert "Hard computer" in in_pandas.outputs[0].data["text/html"]
    assert printed(players) == "late mei other\n"
    assert "| You | Hard computer |" in table.outputs[0].data["text/markdown"]
    assert "needs pandas" in printed(refusal)
