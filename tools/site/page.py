"""Assembles `index.html`: a small shell first, then the runtime in pieces."""

from html import escape
from typing import TypedDict
from urllib.parse import quote

from gofish.controller.screens import Screen, loading_screen
from gofish.dealing.options import DEFAULTS
from gofish.dealing.setup import Setup
from gofish.words.decks import DECKS
from gofish.words.help import Help, help_page
from gofish.words.labels import labels
from tools.node import WEB, bundle, read
from tools.site import art, runtime
from tools.site.library import library
from tools.site.markup import data_block, digest, fill, pieces, policy, script_tag
from tools.site.notices import notices
from tools.site.openings import Openings, openings
from tools.site.under_board import under_board

DESCRIPTION = labels()["description"]


class Build(TypedDict):
    """What the shell knows before Python is up."""

    release: str
    pieces: int
    screen: Screen
    help: Help
    openings: Openings


def game_page(release: str) -> str:
    python = runtime.lean()
    payload = pieces({"wasm": python.wasm, "library": library()})
    script, style = bundle("main.js"), bundle("styles/main.css")
    later_style = bundle("styles/later.css")
    usual = Setup.of(DEFAULTS)
    help_ = help_page(usual.rules, len(usual.seats), DECKS[DEFAULTS["cards"]])
    build = Build(
        release=release,
        pieces=len(payload),
        screen=loading_screen(),
        help=help_,
        openings=openings(),
    )
    slots = {
        **{key: escape(text) for key, text in labels().items()},
        "policy": policy(
            f"script-src {digest(script)} 'wasm-unsafe-eval'",
            f"style-src {digest(style)} {digest(later_style)}",
            "worker-src blob: 'self'",
            "img-src data: 'self'",
            "manifest-src 'self'",
            "frame-src 'self' file:",
        ),
        "icon": f"data:image/svg+xml,{quote(art.icon())}",
        "style": f"<style>{style}</style>",
        "sprites": art.sprites(),
        "build": data_block("build", build),
        "labels": data_block("labels", labels()),
        "script": script_tag(script, "id='shell'"),
        "later_style": f"<style id='later'>{later_style}</style>",
        "under_board": under_board(help_, usual.rules),
        "pictures": art.deck_pictures(),
        "notices": data_block("notices", notices(["lit-html"])),
        "worker": data_block("worker", python.worker("engine/worker.js")),
        "pieces": "\n".join(payload),
    }
    return fill(read(WEB / "index.html"), slots)
