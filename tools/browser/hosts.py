"""Web servers on loopback: a plain one, and ones that stall, trickle, break off or redirect."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from gofish.cli.server import listen

Origin = AbstractContextManager[str]
Write = Callable[[bytes], object]


@contextmanager
def running(server: ThreadingHTTPServer) -> Iterator[str]:
    with server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def serving(folder: Path) -> Origin:
    return running(listen(folder, 0))


def with_clean_urls(folder: Path) -> Origin:
    """As Cloudflare Pages does, it redirects a page's name to the one without `.html`."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self) -> None:
            path, mark, query = self.path.partition("?")
            if path.endswith(".html"):
                clean = path.removesuffix(".html").removesuffix("index")
                self.send_response(308)
                self.send_header("Location", clean + mark + query)
                self.end_headers()
                return
            if (folder / f"{path[1:]}.html").exists():
                self.path = f"{path}.html"
            with suppress(ConnectionError):
                super().do_GET()

        def log_message(self, format: str, *args: object) -> None:
            pass

    handler = partial(Handler, directory=str(folder))
    return running(ThreadingHTTPServer(("127.0.0.1", 0), handler))


def _gzipping(files: Iterable[Path], send: Callable[[Write, bytes], None]) -> Origin:
    packed = {f"/{file.name}": gzip.compress(file.read_bytes(), 6) for file in files}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = urlsplit(self.path).path
            if path not in packed:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/zip")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(packed[path])))
            self.end_headers()
            with suppress(ConnectionError):
                send(self.wfile.write, packed[path])

        def log_message(self, format: str, *args: object) -> None:
            pass

    return running(ThreadingHTTPServer(("127.0.0.1", 0), Handler))


@contextmanager
def stalled(
    dist: Path, first_bytes: int, breaks_off: bool = False
) -> Iterator[tuple[str, threading.Event]]:
    """Sends the start of the page, and once the event is set the rest, or else hangs up."""
    rest = threading.Event()

    def send(write: Write, body: bytes) -> None:
        hangs_up = breaks_off and not rest.is_set()
        write(body[:first_bytes])
        rest.wait()
        if not hangs_up:
            write(body[first_bytes:])

    with _gzipping([dist / "index.html"], send) as origin:
        try:
            yield f"{origin}/index.html", rest
        finally:
            rest.set()


def throttled(files: Iterable[Path], megabits: float | None) -> Origin:
    """All connections share one line of so many megabits a second; None is no limit."""
    line, free_at = threading.Lock(), 0.0

    def send(write: Write, body: bytes) -> None:
        nonlocal free_at
        for start in range(0, len(body), 8192):
            chunk = body[start : start + 8192]
            if megabits:
                with line:
                    # A little credit makes up for sleeps that overrun.
                    free_at = max(free_at, time.monotonic() - 0.02) + len(chunk) * 8e-6 / megabits
                    due = free_at
                time.sleep(max(0, due - time.monotonic()))
            write(chunk)

    return _gzipping(files, send)
