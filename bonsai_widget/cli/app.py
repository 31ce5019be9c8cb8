"""`bonsai --app`: the game with no notebook, for this machine or for its network."""

import asyncio
import gc
import signal
from pathlib import Path
from typing import TYPE_CHECKING

from ..locales import Text
from .arguments import system_language
from .launching import load, make_games_folder, open_browser
from .messages import tell
from .terminal_qr import print_qr

if TYPE_CHECKING:
    from ..hosts.server.server import Running


def serve(folder: Path, language: str | None, port: int | None, browser: bool, share: bool) -> None:
    """Serve the game until stopped. With no language, the board follows the browser's."""
    for library in ("tornado", "filelock", "greenlet", "psutil"):
        load(library, "app", library)
    from ..hosts.server.event_loop import new_event_loop
    from ..hosts.server.server import serving

    spoken = language or system_language()
    games = folder / "games"
    make_games_folder(games, spoken)

    async def serve_until_stopped() -> None:
        loop, stopped = asyncio.get_running_loop(), asyncio.Event()
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stopped.set))
        async with serving(games, port, share) as server:
            query = f"?{f'language={language}&' if language else ''}token={server.owners_key}"
            _tell_addresses(server, query, share, spoken)
            if browser:
                page = f"/?language={language}" if language else "/"
                open_browser(server.application, server.site, page, server.owners_key)
            await stopped.wait()

    # A full collection of garbage stops all tables. By default a busy server has one every few
    # seconds, though moves leave nothing for it to find.
    gc.set_threshold(10_000)
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(serve_until_stopped())


def _tell_addresses(server: "Running", query: str, share: bool, language: str) -> None:
    if server.fault:
        tell(server.fault, language)
    tell(Text("cli.serving"), language)
    print(f"\n    {server.site}{query}\n", flush=True)
    if not server.shared_sites:
        tell(Text("cli.no-network" if share else "cli.not-shared"), language)
        return
    tell(Text("cli.shared"), language)
    print("", *(f"    {site}{query}" for site in server.shared_sites), "", sep="\n")
    print_qr(server.shared_sites[0] + query)
    tell(Text("cli.unencrypted"), language)
