"""Runs a whole notebook in JupyterLab."""


def run_all(lab):
    """Gives the cells as they would be saved, once the last has finished."""
    return lab.page.evaluate(
        """async () => {
            await jupyterapp.commands.execute("notebook:run-all-cells");
            return jupyterapp.shell.currentWidget.model.toJSON().cells;
        }"""
    )
