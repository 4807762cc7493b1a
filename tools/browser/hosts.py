"""Web servers on loopback: a plain one, and ones that gzip and then stall or trickle."""

import gzip
import mimetypes
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from gofish.server import listen


@contextmanager
def _running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def serving(folder):
    return _running(listen(folder, 0))


def _gzipping(files, send):
    packed = {f"/{file.name}": gzip.compress(file.read_bytes(), 6) for file in files}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = urlsplit(self.path).path
            if path not in packed:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/zip")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", len(packed[path]))
            self.end_headers()
            with suppress(ConnectionError):
                send(self.wfile.write, packed[path])

        def log_message(self, *_):
            pass

    return _running(ThreadingHTTPServer(("127.0.0.1", 0), Handler))


@contextmanager
def stalled(dist, first_bytes):
    """Sends the start of the page, and the rest once the event is set."""
    rest = threading.Event()

    def send(write, body):
        write(body[:first_bytes])
        rest.wait()
        write(body[first_bytes:])

    with _gzipping([dist / "index.html"], send) as origin:
        try:
            yield f"{origin}/index.html", rest
        finally:
            rest.set()


def throttled(files, megabits):
    """All connections share one line of so many megabits a second; None is no limit."""
    line, free_at = threading.Lock(), 0.0

    def send(write, body):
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
