"""An IPython extension for a kernel that has no notebook folder on its `sys.path`.

Shipped cells run with no click, so they must not import a stranger's file that lies beside the
notebook. The player's own cells may, so the first of those puts the folder back.
"""

import sys
from typing import Any

from .notebooks import code_cells, shipped_names


def load_ipython_extension(shell: Any) -> None:
    shipped_code = {code for name in shipped_names() for code in code_cells(name)}

    def allow_own_modules(cell: Any) -> None:
        if cell.raw_cell not in shipped_code and "" not in sys.path:
            sys.path.append("")  # last, so that no file there replaces an installed package

    shell.events.register("pre_run_cell", allow_own_modules)
