"""Copies zips with their modules as bytecode. It runs in Pyodide, through js/site/python.js.

Compiling is most of what Pyodide does as it starts, and most of the time that an import takes.
Its arguments come in threes: a zip, its copy, and the level of optimisation.
"""

import marshal
import sys
import warnings
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# Flags and checks, all zero: bytecode with no source beside it is never compared with one.
HEADER = MAGIC_NUMBER + bytes(12)

warnings.simplefilter("ignore", SyntaxWarning)
arguments = iter(sys.argv[1:])
for source, target, level in zip(arguments, arguments, arguments, strict=True):
    with ZipFile(source) as sources, ZipFile(target, "w") as compiled:
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=int(level))
                name, data = f"{name}c", HEADER + marshal.dumps(code)
            compiled.writestr(name, data)
