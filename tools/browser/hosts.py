"""Web servers on loopback: a plain one, and ones that stall, break off or redirect."""

import gzip
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from gofish.cli.server import listen

Origin = AbstractContextManager[str]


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


@contextmanager
def stalled(
    dist: Path, first_bytes: int, breaks_off: bool = False
) -> Iterator[tuple[str, threading.Event]]:
    """Sends the start of the page, and once the event is set the rest, or else hangs up."""
    rest = threading.Event()
    body = gzip.compress((dist / "index.html").read_bytes(), 6)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if urlsplit(self.path).path != "/index.html":
                self.send_error(404)
                return
            hangs_up = breaks_off and not rest.is_set()
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(body[:first_bytes])
                rest.wait()
                if not hangs_up:
                    self.wfile.write(body[first_bytes:])

        def log_message(self, format: str, *args: object) -> None:
            pass

    with running(ThreadingHTTPServer(("127.0.0.1", 0), Handler)) as origin:
        try:
            yield f"{origin}/index.html", rest
        finally:
            rest.set()
