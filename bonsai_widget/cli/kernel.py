"""An IPython extension for a kernel that has no notebook folder on its `sys.path`.

The cells that run by themselves must not import a stranger's file that lies beside the notebook.
Those that the player runs may, so the first other cell puts the folder back.
"""

import sys
from typing import Any

from .notebooks import cells_up_to_last_board, shipped_names


def load_ipython_extension(shell: Any) -> None:
    automatic = {code for name in shipped_names() for code in cells_up_to_last_board(name)}

    def allow_own_modules(cell: Any) -> None:
        if cell.raw_cell not in automatic and "" not in sys.path:
            sys.path.append("")  # last, so that no file there replaces an installed package

    shell.events.register("pre_run_cell", allow_own_modules)
