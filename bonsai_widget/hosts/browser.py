"""The static site's host: one session, in Pyodide, in a web worker (js/src/site/worker.js)."""

import io
import json
import sys
from collections.abc import Callable, Iterable, Mapping
from zipfile import BadZipFile, ZipFile

from ..engine.errors import Refused
from ..locales import Text
from ..session.session import Session
from .updates import Updates


class BrowserHost:
    """The site's one session, which takes messages and gives updates as JSON text."""

    def __init__(self) -> None:
        self._session = Session()
        self._updates = Updates()

    def first_update(self) -> str:
        return self._updates.text(self._session.view())

    def answer(self, message: str) -> str:
        reply, view = self._session.receive(json.loads(message))
        return self._updates.text(view, reply)


class Libraries:
    """An import hook that installs a library when it is first imported, so none delays the start.

    Args:
        imports: For each library, the names that import it.
        fetch: Gives the zips that hold a library. One that could not be fetched is empty.
        folder: Where to unpack them, on `sys.path`.
    """

    def __init__(
        self,
        imports: Mapping[str, Iterable[str]],
        fetch: Callable[[str], Iterable[bytes]],
        folder: str,
    ) -> None:
        self._missing = set(imports)
        self._owners = {name: library for library, names in imports.items() for name in names}
        self._fetch = fetch
        self._folder = folder

    def watch_imports(self) -> None:
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, *_where: object) -> None:
        """Install the library that holds a module, and leave the finding to Python's finders."""
        if name in self._owners:
            self.install(self._owners[name])

    def install(self, library: str) -> None:
        if library not in self._missing:
            return
        try:
            for data in self._fetch(library):
                ZipFile(io.BytesIO(data)).extractall(self._folder)
        except BadZipFile:
            raise Refused(Text("worker.download-failed")) from None
        self._missing.remove(library)
        # Python has cached the folder's list. `invalidate_caches` would import more, in mid-import.
        sys.path_importer_cache.pop(self._folder, None)
