"""A static host on loopback, as plain as any: the site lies under a sub-path, and nothing else."""

import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/some/where/"


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        #: Set it to deploy another release.
        self.folder = folder
        #: A request whose path holds one of these gets no answer. "" is all of them.
        self.down = []
        #: The paths that were answered, from the site's root.
        self.sent = []
        #: The paths that got no answer.
        self.refused = []
        #: What is held back: parts of paths, and the event that lets them go.
        self.held = (), threading.Event()
        #: The scripts of other sites on the same origin, by their paths.
        self.neighbours = {}
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    @contextmanager
    def holding(self, *parts):
        """A request whose path holds one of these is answered only after the block."""
        self.held = parts, (released := threading.Event())
        try:
            yield
        finally:
            released.set()


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        parts, released = self.server.held
        if any(part in self.path for part in parts):
            released.wait()
        if any(part in self.path for part in self.server.down):
            self.server.refused.append(self.path)
            return
        if (script := self.server.neighbours.get(self.path)) is not None:
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript")
            self.end_headers()
            self.wfile.write(script.encode())
            return
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
            return
        self.server.sent.append(self.path.removeprefix(SUB_PATH))
        self.directory = str(self.server.folder)
        with suppress(ConnectionError):
            super().do_GET()

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    def end_headers(self):
        # What works offline then owes nothing to the browser's own cache.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder):
    with StaticHost(folder) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
