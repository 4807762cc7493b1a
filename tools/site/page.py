"""Assembles `index.html`: a small shell first, then the runtime in pieces."""

from urllib.parse import quote

from gofish.controller.screens import loading_screen
from tools.node import WEB, bundle, read
from tools.site import art, runtime
from tools.site.markup import data_block, digest, fill, pieces, policy
from tools.site.notices import notices

DESCRIPTION = (
    "Play Go Fish against a computer that never sees your cards, or with the whole family."
    " Free and offline, with no account and no tracking."
)


def game_page(release: str) -> str:
    worker = runtime.worker_script("engine/worker.js")
    payload = pieces({"worker": worker, "wasm": runtime.wasm(), "library": runtime.library()})
    script, style = bundle("main.js"), bundle("styles/main.css")
    build = {"release": release, "pieces": len(payload), "screen": loading_screen()}
    slots = {
        "policy": policy(
            f"script-src {digest(script)} 'wasm-unsafe-eval'",
            f"style-src {digest(style)}",
            "worker-src blob: 'self'",
            "img-src data: 'self'",
            "manifest-src 'self'",
            "frame-src 'self' file:",
        ),
        "description": DESCRIPTION,
        "icon": f"data:image/svg+xml,{quote(art.icon())}",
        "style": f"<style>{style}</style>",
        "sprites": art.sprites(),
        "build": data_block("build", build),
        "script": f"<script id='shell'>{script}</script>",
        "notices": data_block("notices", notices(["lit-html"])),
        "pieces": "\n".join(payload),
    }
    return fill(read(WEB / "index.html"), slots)
