"""A host on loopback that answers as GitHub Pages does, and counts what it sends."""

import gzip
import mimetypes
import os
import re
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from email.utils import formatdate
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from tools.browser.hosts import running

CHUNK = 8192
_NAMING_THE_RELEASE = ("index.html", "workshop.html", "service-worker.js")


class GitHubPages:
    """All connections share one line of so many megabits a second; None is no limit."""

    def __init__(self, files: Iterable[Path], megabits: float | None = None) -> None:
        self.origin = ""
        self.sent: Counter[str] = Counter()
        """Bytes by file, headers included."""
        self._files = {file.name: file for file in files}
        self._packed: dict[tuple[str, str], bytes] = {}
        self._megabits, self._line, self._free_at = megabits, threading.Lock(), 0.0

    @contextmanager
    def serving(self) -> Iterator[Self]:
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                name = urlsplit(self.path).path[1:] or "index.html"
                answer = host._answer(name, self.headers["If-None-Match"])
                with suppress(ConnectionError):
                    host._send(name, answer, self.wfile.write)

        with running(ThreadingHTTPServer(("127.0.0.1", 0), Handler)) as self.origin:
            yield self

    def body(self, name: str) -> bytes:
        version = name, self._etag(name)
        if version not in self._packed:
            self._packed[version] = gzip.compress(self._files[name].read_bytes(), 6)
        return self._packed[version]

    def _etag(self, name: str) -> str:
        status = self._files[name].stat()
        return f'W/"{int(status.st_mtime):x}-{status.st_size:x}"'

    def _answer(self, name: str, known: str | None) -> bytes:
        if name not in self._files:
            return _head(HTTPStatus.NOT_FOUND, {"Content-Length": 0})
        caching = {
            "Date": formatdate(usegmt=True),
            "Cache-Control": "max-age=600",
            "ETag": self._etag(name),
            "Last-Modified": formatdate(self._files[name].stat().st_mtime, usegmt=True),
            "Vary": "Accept-Encoding",
            "Access-Control-Allow-Origin": "*",
        }
        if known == caching["ETag"]:
            return _head(HTTPStatus.NOT_MODIFIED, caching)
        body = self.body(name)
        contents = {
            "Content-Type": mimetypes.guess_type(name)[0] or "application/octet-stream",
            "Content-Encoding": "gzip",
            "Content-Length": len(body),
        }
        return _head(HTTPStatus.OK, caching | contents) + body

    def _send(self, name: str, answer: bytes, write: Callable[[bytes], object]) -> None:
        for start in range(0, len(answer), CHUNK):
            chunk = answer[start : start + CHUNK]
            with self._line:
                self.sent[name] += len(chunk)
                takes = len(chunk) * 8e-6 / self._megabits if self._megabits else 0
                # A little credit makes up for sleeps that overrun.
                due = self._free_at = max(self._free_at, time.monotonic() - 0.02) + takes
            time.sleep(max(0, due - time.monotonic()))
            write(chunk)


def _head(status: HTTPStatus, headers: Mapping[str, object]) -> bytes:
    lines = [f"HTTP/1.1 {status} {status.phrase}", *(f"{k}: {v}" for k, v in headers.items())]
    return "\r\n".join([*lines, "Connection: close", "", ""]).encode()


def deploy(site: Path, release: str, *names: str) -> None:
    """Makes these files of a built site, or all of them, into those of another release."""
    for file in (site / name for name in names or _NAMING_THE_RELEASE):
        later = file.stat().st_mtime + 60  # Dates in HTTP have whole seconds.
        named = rb'(RELEASE=|"release":)"\w+"'
        file.write_bytes(re.sub(named, rf'\1"{release}"'.encode(), file.read_bytes(), count=1))
        os.utime(file, (later, later))
