"""The page and its files. They are the same for everyone, and hold no game and no key."""

import asyncio
import logging
from collections.abc import Callable
from functools import cache
from html import escape
from pathlib import PurePath

from tornado.web import HTTPError, RequestHandler, StaticFileHandler

from ...session.static import static_text
from ..plain_page import FILES, page_html
from .network import LOOPBACK

_SCRIPT = "app.js"
# The page as this computer gets it. Other devices aren't told of its other networks.
_OWN_PAGE = "own-page"
# Not from `mimetypes`, which on Windows may call a script plain text.
_TYPES = {
    "": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_SECONDS_TO_READ = 60


def page_files(shared_sites: dict[str, str]) -> dict[str, Callable[[], bytes]]:
    """What makes each file, by its name.

    Args:
        shared_sites: Where other devices reach the server, best first, with each adapter's name.
    """
    best = "".join(
        f'<meta name="bonsai-site" content="{escape(site)}">' for site in [*shared_sites][:1]
    )
    networks = "".join(
        f'<meta name="bonsai-network" content="{escape(site)}" data-adapter="{escape(adapter)}">'
        for site, adapter in shared_sites.items()
    )
    makers = FILES | {
        "": lambda: page_html(_SCRIPT, head=best).encode(),
        _OWN_PAGE: lambda: page_html(_SCRIPT, head=best + networks).encode(),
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
        if name not in self._files or name == _OWN_PAGE:
            raise HTTPError(404)
        if not name and self.request.remote_ip == LOOPBACK:
            name = _OWN_PAGE
        self.set_header("Content-Type", _TYPES[PurePath(name).suffix])
        self.write(await asyncio.to_thread(self._files[name]))

    head = get


class PlotlyHandler(_PageHandler, StaticFileHandler):
    """Sends plotly's script in pieces, since compressing it at once would hold up every table."""

    def get_content_type(self) -> str:
        return _TYPES[".js"]
