"""Adds to the built page what needs its public address."""

import json
import re
from html import escape
from urllib.parse import quote, urlsplit

from gofish.engine.errors import GoFishError, quoted

EXAMPLE_ADDRESS = "https://example.org/go-fish/"
GAME_ID = "#game"
PREVIEW, PREVIEW_WIDTH, PREVIEW_HEIGHT = "preview.png", 1200, 630


def public_address(typed: str) -> str:
    """The address of the site's folder, which ends in a slash."""
    problem = GoFishError(
        f"--url must be the site's whole address, such as {EXAMPLE_ADDRESS}, not {quoted(typed)}"
    )
    try:
        where = urlsplit(typed.strip())
        host = where.netloc.encode("idna").decode().lower()
    except ValueError:
        raise problem from None
    if where.scheme not in ("http", "https") or not re.fullmatch(r"[\w.:\[\]-]+", host):
        raise problem
    if where.query or where.fragment:
        raise GoFishError(f"--url must end before the ? or # in {quoted(typed)}")
    folder = quote(where.path, safe="/%~@+,=:").removesuffix("/index.html").rstrip("/")
    return f"{where.scheme}://{host}{folder}/"


def published(page: str, address: str) -> str:
    picture = address + PREVIEW
    described = {"@context": "https://schema.org", "@id": GAME_ID, "url": address, "image": picture}
    tags = f"""<link rel="canonical" href="{escape(address)}">
    <meta property="og:url" content="{escape(address)}">
    <meta property="og:image" content="{escape(picture)}">
    <meta property="og:image:width" content="{PREVIEW_WIDTH}">
    <meta property="og:image:height" content="{PREVIEW_HEIGHT}">
    <meta name="twitter:card" content="summary_large_image">
    <script type="application/ld+json" data-cfasync="false">{json.dumps(described)}</script>
    """
    # Ahead of the styles, as some link previewers read only the first few kilobytes.
    page = page.replace('<link rel="icon"', tags + '<link rel="icon"', 1)
    page = page.replace(f"data-address>{EXAMPLE_ADDRESS}", f"data-address>{escape(address)}")
    # Each translation has this note too, inside JSON, where a tag opens with an escape.
    return re.sub(r"data-example>.*?(?=<|\\u003c)", "hidden>", page)
