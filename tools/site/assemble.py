"""Writes the whole site: its two pages, and what lets a hosted copy install and open offline."""

import hashlib
import json
import shutil
from collections.abc import Iterator
from pathlib import Path

from gofish.cli.publishing import PREVIEW, PREVIEW_WIDTH
from tools.node import ROOT, bundle, install_packages
from tools.site import art
from tools.site.manifest import ICON_SIZES, plain_manifest
from tools.site.page import game_page
from tools.site.workshop import workshop_page
from tools.translations.catalogues import shipped

_SOURCES = (
    "gofish",
    "web",
    "tools/site",
    "tools/translations",
    "tools/node.py",
    "LICENSE",
    "pyproject.toml",
)
_NOT_SOURCES = ("node_modules", "__pycache__", "door.d.ts")
LAST_BUILD = ROOT / ".cache" / "site"


def build_site(folder: Path) -> None:
    """The last build is kept, so that the same sources are built only once."""
    install_packages()
    release = _release()
    if not (LAST_BUILD / release).exists():
        files = _files(release)
        shutil.rmtree(LAST_BUILD, ignore_errors=True)
        (unfinished := LAST_BUILD / "unfinished").mkdir(parents=True)
        for name, contents in files.items():
            (unfinished / name).write_bytes(contents)
        unfinished.rename(LAST_BUILD / release)
    shutil.copytree(LAST_BUILD / release, folder, dirs_exist_ok=True)


def _files(release: str) -> dict[str, bytes]:
    catalogues = shipped()
    files = {
        "index.html": game_page(release, catalogues).encode(),
        "workshop.html": workshop_page(release, catalogues).encode(),
        "manifest.webmanifest": json.dumps(plain_manifest(), indent=2).encode(),
        "service-worker.js": f'const RELEASE="{release}";{bundle("service-worker.js")}'.encode(),
        PREVIEW: art.preview(PREVIEW_WIDTH),
        ".nojekyll": b"",
    }
    return files | {f"icon-{size}.png": art.app_icon(size) for size in ICON_SIZES}


def _release() -> str:
    """A name that changes whenever anything the site is built from does."""
    summary = hashlib.sha256()
    for name in _SOURCES:
        for file in _files_in(ROOT / name):
            summary.update(file.relative_to(ROOT).as_posix().encode() + file.read_bytes())
    return summary.hexdigest()[:12]


def _files_in(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for each in sorted(path.iterdir()):
        if each.name not in _NOT_SOURCES:
            yield from _files_in(each)
