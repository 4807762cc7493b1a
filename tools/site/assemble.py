"""Writes the whole site: its two pages, and what lets a hosted copy install and open offline."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from gofish.cli.publishing import PREVIEW, PREVIEW_WIDTH
from tools.node import ROOT, WEB, bundle, install_packages
from tools.site import art
from tools.site.labels import labels
from tools.site.page import game_page
from tools.site.workshop import workshop_page
from tools.translations.catalogues import shipped

_NOT_SOURCES = ("node_modules", "__pycache__", "door.d.ts")
ICON_SIZES = (192, 512)
MANIFEST = {
    "name": "Go Fish",
    "description": labels()["description"],
    "start_url": "./",
    "display": "standalone",
    "background_color": "#dcefe6",
    "theme_color": "#147d8f",
    "icons": [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in ICON_SIZES
    ],
}


def build_site(folder: Path) -> None:
    catalogues = shipped()
    install_packages()
    release = _release()
    files = {
        "index.html": game_page(release, catalogues).encode(),
        "workshop.html": workshop_page(release, catalogues).encode(),
        "manifest.webmanifest": json.dumps(MANIFEST, indent=2).encode(),
        "service-worker.js": f'const RELEASE="{release}";{bundle("service-worker.js")}'.encode(),
        PREVIEW: art.preview(PREVIEW_WIDTH),
        ".nojekyll": b"",
    }
    files |= {f"icon-{size}.png": art.app_icon(size) for size in ICON_SIZES}
    folder.mkdir(parents=True, exist_ok=True)
    for name, contents in files.items():
        (folder / name).write_bytes(contents)


def _release() -> str:
    """A name that changes whenever anything the site is built from does."""
    summary = hashlib.sha256()
    for folder in (ROOT / "gofish", ROOT / "tools" / "site", ROOT / "tools" / "translations", WEB):
        for path in _sources(folder):
            summary.update(path.read_bytes())
    return summary.hexdigest()[:12]


def _sources(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name in _NOT_SOURCES:
            continue
        if path.is_dir():
            yield from _sources(path)
        else:
            yield path
