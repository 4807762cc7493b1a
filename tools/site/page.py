"""Assembles `index.html`: a small shell first, then the runtime in pieces."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import TypedDict
from urllib.parse import quote

from babel.messages import Catalog

from gofish.text.catalogue import ENGLISH
from gofish.text.languages import Languages
from tools.node import WEB, bundle, read
from tools.site import art, emoji, runtime
from tools.site.labels import labels
from tools.site.library import library
from tools.site.manifest import MANIFEST, Manifest
from tools.site.markup import data_block, digest, fill, pieces, policy, script_tag
from tools.site.notices import TYPEFACE, notices
from tools.site.openings import OTHER_TABLES, Opening, openings
from tools.site.texts import USUAL, Texts, texts
from tools.site.under_board import structured_data, under_board
from tools.translations.packing import for_the_game, pack


class Build(TypedDict):
    """What the shell knows before Python is up, in any language."""

    release: str
    pieces: int
    languages: list[str]
    openings: list[Opening]
    other_tables: list[str]
    manifest: Manifest


def game_page(release: str, catalogues: Sequence[Catalog]) -> str:
    python = runtime.lean()
    payload = pieces({"wasm": python.wasm, "library": library()})
    # These come last, and so arrive while Python is already starting.
    for_the_worker = pack(catalogues, for_the_game)
    translations = pieces(
        {"translations": for_the_worker.encode(), "emoji": emoji.packed_emoji().encode()}
    )
    script, style = bundle("main.js"), bundle("main.css")
    later_script, later_style = bundle("later.js"), bundle("later.css")
    packed = pack(catalogues)
    by_language = {code: texts(code, packed) for code in Languages(packed).names}
    blocks = {code: data_block(f"texts-{code}", its) for code, its in by_language.items()}
    help_ = by_language[ENGLISH]["help"]
    build = Build(
        release=release,
        pieces=len(payload) + len(translations),
        languages=list(by_language),
        openings=openings(),
        other_tables=OTHER_TABLES,
        manifest=MANIFEST,
    )
    slots = {
        **{key: escape(text) for key, text in labels().items()},
        "no_script": _in_every_language("{{needs_javascript}}", by_language),
        "overdue": _in_every_language('{{stalled}} <a href="">{{retry}}</a>', by_language),
        "policy": policy(
            f"script-src {digest(script)} {digest(later_script)} 'wasm-unsafe-eval'",
            f"style-src {digest(style)} {digest(later_style)}",
            "worker-src blob: 'self'",
            "img-src data: blob: 'self'",
            "font-src data:",
            "manifest-src data:",
            "frame-src 'self' file:",
        ),
        "icon": f"data:image/svg+xml,{quote(art.icon())}",
        "style": f"<style>{style}</style>",
        "sprites": art.sprites(),
        "build": data_block("build", build),
        "english": blocks.pop(ENGLISH),
        "script": script_tag(script, "id='shell'"),
        "later_style": f"<style id='later'>{later_style}</style>",
        "later_script": script_tag(later_script, "id='dialogs'"),
        "other_languages": "\n".join(blocks.values()),
        "under_board": under_board(help_, USUAL.rules),
        "structured_data": structured_data(help_),
        "pictures": art.deck_pictures(),
        "notices": data_block("notices", notices(["lit-html", TYPEFACE, emoji.PACKAGE])),
        "worker": data_block("worker", python.worker("runtime/worker.js")),
        "pieces": "\n".join(payload),
        "translations": "\n".join(translations),
    }
    return fill(read(WEB / "index.html"), slots)


def _in_every_language(template: str, by_language: Mapping[str, Texts]) -> str:
    """For when there is no script to choose one."""
    paragraphs = []
    for code, its in by_language.items():
        escaped = {key: escape(text) for key, text in its["labels"].items()}
        paragraphs.append(f'<p lang="{code}">{fill(template, escaped)}</p>')
    return "".join(paragraphs)
