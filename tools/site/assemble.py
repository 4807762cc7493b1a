"""Writes the whole site: its two pages, and what lets a hosted copy install and open offline."""

import hashlib
import json
from pathlib import Path

from tools.node import ROOT, WEB, bundle, install_packages
from tools.site import art
from tools.site.page import DESCRIPTION, game_page
from tools.site.workshop import workshop_page

ICON_SIZES = (192, 512)
MANIFEST = {
    "name": "Go Fish",
    "description": DESCRIPTION,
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
    install_packages()
    release = _release()
    files = {
        "index.html": game_page(release).encode(),
        "workshop.html": workshop_page(release).encode(),
        "manifest.webmanifest": json.dumps(MANIFEST, indent=2).encode(),
        "service-worker.js": f'const RELEASE="{release}";{bundle("service-worker.js")}'.encode(),
        ".nojekyll": b"",
    }
    files |= {f"icon-{size}.png": art.app_icon(size) for size in ICON_SIZES}
    folder.mkdir(parents=True, exist_ok=True)
    for name, contents in files.items():
        (folder / name).write_bytes(contents)


def _release() -> str:
    """A name that changes whenever anything the site is built from does."""
    summary = hashlib.sha256()
    skipped = {"node_modules", "__pycache__"}
    for top in sorted([*(ROOT / "gofish").iterdir(), *WEB.iterdir()]):
        for path in [] if top.name in skipped else [top, *sorted(top.rglob("*"))]:
            if path.is_file() and path.parent.name not in skipped:
                summary.update(path.read_bytes())
    return summary.hexdigest()[:12]
