"""A kernel with only ipykernel and this package, as VS Code sets one up."""

from tests.hosts.environments import Environment

CELL = """
from jupyter_client.manager import run_kernel

shown = []
with run_kernel() as kernel:
    code = "import bonsai_widget as bonsai; bonsai.charts.breakdown(bonsai.Game(seed=1))"
    kernel.execute_interactive(code, output_hook=lambda message: shown.append(message["content"]))
print(*[list(one.get("data", [one.get("evalue")])) for one in shown])
"""


def test_a_chart_shows(wheel, tmp_path):
    environment = Environment(tmp_path)
    environment.install(wheel, "ipykernel")
    private = {name: str(tmp_path / name) for name in ("JUPYTER_DATA_DIR", "IPYTHONDIR")}
    shown = environment.run("python", "-c", CELL, VSCODE_PID="1", **private)
    assert "application/vnd.plotly.v1+json" in shown
