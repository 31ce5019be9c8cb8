"""The page and its files. They are the same for everyone, and hold no game and no key."""

import asyncio
import gzip
import logging
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from html import escape
from pathlib import PurePath
from typing import Any

from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, RequestHandler

from ..plain_page import FILES, page_html
from ..static import static_text

_SCRIPT = "app.js"
_TYPES = {
    "": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
# A file goes piece by piece, so that a reader who stalls holds only one piece, and not for long.
_PIECE = 2**15
_SECONDS_FOR_A_PIECE = 60


class PageFile:
    """It is made when it is first asked for."""

    def __init__(self, make: Callable[[], bytes]) -> None:
        self.plain = cache(make)
        self.packed = cache(lambda: gzip.compress(self.plain(), 6, mtime=0))
        self.tag = cache(lambda: f'W/"{sha256(self.plain()).hexdigest()[:20]}"')


def page_files(shared_site: str | None) -> dict[str, PageFile]:
    """By name. `shared_site` is the address by which other devices reach the server."""
    head = f'<meta name="bonsai-site" content="{escape(shared_site)}">' if shared_site else ""
    makers = FILES | {
        "": lambda: page_html(_SCRIPT, head=head).encode(),
        _SCRIPT: lambda: static_text(_SCRIPT).encode(),
    }
    return {name: PageFile(make) for name, make in makers.items()}


class QuietHandler(RequestHandler):
    def log_exception(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        """Tornado's own would log the address, which may hold the owner's key."""
        if not isinstance(error, HTTPError):
            logging.getLogger("bonsai_widget").error("a request failed", exc_info=error)


class FileHandler(QuietHandler):
    def initialize(self, files: dict[str, PageFile]) -> None:
        self._files = files

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Content-Security-Policy", "frame-ancestors 'none'; base-uri 'none'")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Vary", "Accept-Encoding")

    async def get(self, name: str, **_named: Any) -> None:
        if not (file := self._files.get(name)):
            raise HTTPError(404)
        self.set_header("Etag", await asyncio.to_thread(file.tag))
        if self.check_etag_header():
            self.set_status(304)
            return
        takes_gzip = "gzip" in self.request.headers.get("Accept-Encoding", "")
        data = await asyncio.to_thread(file.packed if takes_gzip else file.plain)
        if takes_gzip:
            self.set_header("Content-Encoding", "gzip")
        self.set_header("Content-Type", _TYPES[PurePath(name).suffix])
        self.set_header("Content-Length", len(data))
        try:
            for start in range(0, len(data), _PIECE):
                self.write(data[start : start + _PIECE])
                await asyncio.wait_for(self.flush(), _SECONDS_FOR_A_PIECE)
        except (StreamClosedError, TimeoutError):
            self.detach().close()

    head = get
