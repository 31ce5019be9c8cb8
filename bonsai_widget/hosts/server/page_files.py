"""The page and its files. They are the same for everyone, and hold no game and no key."""

import asyncio
import logging
from collections.abc import Callable
from functools import cache
from html import escape
from pathlib import PurePath

from tornado.web import HTTPError, RequestHandler, StaticFileHandler

from ..plain_page import FILES, page_html
from ..static import static_text

_SCRIPT = "app.js"
# Not from `mimetypes`, which on Windows may call a script plain text.
_TYPES = {
    "": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_SECONDS_TO_READ = 60


def page_files(shared_site: str | None) -> dict[str, Callable[[], bytes]]:
    """What makes each file, by its name. Other devices reach the server at `shared_site`."""
    head = f'<meta name="bonsai-site" content="{escape(shared_site)}">' if shared_site else ""
    makers = FILES | {
        "": lambda: page_html(_SCRIPT, head=head).encode(),
        _SCRIPT: lambda: static_text(_SCRIPT).encode(),
    }
    return {name: cache(make) for name, make in makers.items()}


class QuietHandler(RequestHandler):
    def log_exception(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        """Log the error without the request's address, which may hold the owner's key."""
        if not isinstance(error, HTTPError):
            logging.getLogger("bonsai_widget").error("a request failed", exc_info=error)


class _PageHandler(QuietHandler):
    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Content-Security-Policy", "frame-ancestors 'none'; base-uri 'none'")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")

    def flush(self, include_footers: bool = False) -> "asyncio.Future[None]":
        """Send what has been written, and hang up on a reader who stalls."""
        stream = self.request.connection.stream  # type: ignore[union-attr]
        timer = asyncio.get_running_loop().call_later(_SECONDS_TO_READ, stream.close)
        sending = super().flush(include_footers)
        sending.add_done_callback(lambda _: timer.cancel())
        return sending


class FileHandler(_PageHandler):
    def initialize(self, files: dict[str, Callable[[], bytes]]) -> None:
        self._files = files

    async def get(self, name: str) -> None:
        if name not in self._files:
            raise HTTPError(404)
        self.set_header("Content-Type", _TYPES[PurePath(name).suffix])
        self.write(await asyncio.to_thread(self._files[name]))

    head = get


class PlotlyHandler(_PageHandler, StaticFileHandler):
    """Sends plotly's script in pieces, since compressing it at once would hold up every table."""

    def get_content_type(self) -> str:
        return _TYPES[".js"]
