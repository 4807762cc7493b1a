"""`gofish serve` and `gofish site`."""

import shutil
import subprocess
import sys
from pathlib import Path

from gofish.cli.publishing import public_address, published
from gofish.cli.server import chosen_port, serve
from gofish.engine.errors import GoFishError


def serve_site(port: int | None, no_browser: bool) -> None:
    port = chosen_port(port)  # Before a build, which takes a while.
    serve(_built_site(), port, not no_browser)


def write_site(folder: Path, url: str | None) -> None:
    address = None if url is None else public_address(url)  # Before a build, which takes a while.
    site, page = _built_site(), folder / "index.html"
    try:
        if page.exists() and b'data-part="wasm"' not in page.read_bytes():
            raise GoFishError(f"{page} is not the game's; choose another folder, or move it")
        folder.mkdir(parents=True, exist_ok=True)
        if not folder.samefile(site):
            for file in site.iterdir():
                shutil.copyfile(file, folder / file.name)
        if address:
            page.write_bytes(published(page.read_bytes().decode(), address).encode())
    except OSError as error:
        raise GoFishError(f"cannot write the site to {folder}: {error.strerror}") from None
    where = f"at {address}" if address else "under any path"
    print(f"Wrote the site to {folder}. Any static host can serve it, {where}.")


def _built_site() -> Path:
    """The site that the wheel carries, or in a checkout a fresh build."""
    package = Path(__file__).resolve().parents[1]
    if (package / "site" / "index.html").exists():
        return package / "site"
    checkout = package.parent
    if subprocess.run([sys.executable, checkout / "build.py"]).returncode:
        raise GoFishError("the site could not be built")
    return checkout / "dist"
