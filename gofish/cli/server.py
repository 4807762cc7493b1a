"""Serves a built site on this computer alone."""

import errno
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from os import PathLike
from pathlib import Path

from gofish.engine.errors import GoFishError, whole_number

HOST = "127.0.0.1"
# Fixed, because a browser keeps saves by origin and the port is part of that.
DEFAULT_PORT = 8347
LAST_PORT = 65535
# Windows would look these up in its registry, where any program may have changed them.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".png": "image/png"}


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: str | PathLike[str]) -> str:
        return _TYPES.get(Path(path).suffix) or super().guess_type(path)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed in mid-download.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""


class _Server(ThreadingHTTPServer):
    # On Windows this would let it share a port that another program is listening on.
    allow_reuse_address = sys.platform != "win32"


def listen(folder: Path, port: int) -> ThreadingHTTPServer:
    return _Server((HOST, port), partial(_Handler, directory=str(folder)))


def _listen_from(folder: Path, first: int) -> ThreadingHTTPServer:
    """A busy port gives way to the next, so that what is saved there can be found again."""
    for port in range(first, LAST_PORT + 1):
        try:
            return listen(folder, port)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise GoFishError(f"cannot listen on port {port}: {error.strerror}") from None
    raise GoFishError(f"every port from {first} up is busy")


def chosen_port(port: int | None) -> int:
    return DEFAULT_PORT if port is None else whole_number(port, "the port", 0, LAST_PORT)


def serve(folder: Path, port: int, open_browser: bool) -> None:
    """Serve until Ctrl-C."""
    server = _listen_from(folder, port)
    if port and server.server_port != port:
        print(
            f"Warning: port {port} is busy, so port {server.server_port} is used instead. Saves"
            " and statistics belong to one port, and your usual ones will not appear on this one.",
            file=sys.stderr,
        )
    address = f"http://{HOST}:{server.server_port}/"
    print(f"Go Fish is at {address} (Ctrl-C stops it)", flush=True)
    with server, suppress(KeyboardInterrupt):
        if open_browser:
            # Some launchers wait for the browser, which is waiting for us.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()
