"""A class's files in JupyterLite, which has only the libraries of its lock file."""

import pytest

from tests.site.notebooks import RUN, live_board
from tests.site.static_host import static_host

_CODE = """
import openpyxl, bonsai_widget as bonsai
row = ["王小明", str(bonsai.link(bonsai.Game(seed=1)))]
book = openpyxl.Workbook()
book.active.append(row)
book.save("/tmp/a.xlsx")
print(bonsai.load_games("/tmp/a.xlsx").names)
print(bonsai.load_games(",".join(row).encode("gbk"), encoding="gbk").names)
"""


@pytest.fixture
def host(whole_folder):
    with static_host(whole_folder) as started:
        yield started


@pytest.mark.thorough
def test_a_notebook_reads_a_workbook_and_another_encoding(visitor):
    page = live_board(visitor.new_tab("lite/lab/index.html?path=1-start.ipynb")).page
    assert page.evaluate(RUN, _CODE).split() == ["['王小明']"] * 2
