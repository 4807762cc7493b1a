"""Assembles `index.html`: a small shell first, then the runtime in pieces."""

import base64
import gzip
import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from gofish.controller.screens import loading_screen
from gofish.documents import write_json
from gofish.site import art, runtime
from gofish.site.tools import WEB, bundle, install_packages, read

# Small enough for a smooth progress bar, and for the worker to compile as they arrive.
PIECE_BYTES = 96 * 1024


def build_site(folder: Path) -> None:
    install_packages()
    page = game_page()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "index.html").write_bytes(page.encode())


def game_page() -> str:
    parts = {
        "worker": runtime.worker_script("engine/worker.js"),
        "wasm": runtime.wasm(),
        "library": runtime.library(),
    }
    pieces = [piece for name, data in parts.items() for piece in _pieces(name, data)]
    script, style = bundle("main.js"), bundle("styles/main.css")
    release = hashlib.sha256("".join([script, style, *pieces]).encode()).hexdigest()[:12]
    build = {"release": release, "pieces": len(pieces), "screen": loading_screen()}
    slots = {
        "policy": _policy(script, style),
        "style": f"<style>{style}</style>",
        "sprites": art.sprites(),
        "build": data_block("build", build),
        "script": f"<script>{script}</script>",
        "pieces": "\n".join(pieces),
    }
    return fill(read(WEB / "index.html"), slots)


def fill(template: str, slots: Mapping[str, str]) -> str:
    return re.sub(r"(?:<!--)?\{\{(\w+)\}\}(?:-->)?", lambda slot: slots[slot[1]], template)


def data_block(name: str, data: object) -> str:
    text = write_json(data).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'


def _pieces(name: str, data: bytes) -> list[str]:
    packed = gzip.compress(data, mtime=0)
    chunks = [packed[at : at + PIECE_BYTES] for at in range(0, len(packed), PIECE_BYTES)]
    return [
        f'<script type="text/plain" data-part="{name}" data-left="{len(chunks) - number}">'
        f"{base64.b64encode(chunk).decode()}</script>"
        for number, chunk in enumerate(chunks, 1)
    ]


def _policy(script: str, style: str) -> str:
    directives = (
        "default-src 'none'",
        f"script-src {_digest(script)} 'wasm-unsafe-eval'",
        f"style-src {_digest(style)}",
        "worker-src blob:",
        "img-src data:",
        "base-uri 'none'",
        "form-action 'none'",
    )
    return "; ".join(directives)


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
