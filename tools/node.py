"""Finds Node, fetches the pinned npm packages and runs them."""

import hashlib
import re
import shutil
import subprocess
from pathlib import Path

from gofish.engine.errors import GoFishError

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "web"
DIST = ROOT / "dist"
MODULES = WEB / "node_modules"
SCRATCH = ROOT / ".cache" / "scratch"
"""For files that a browser must reach: a snap has a `/tmp` of its own."""
MIN_NODE = 20


class BuildError(GoFishError):
    """The build cannot go on; the message says what to do."""


def find(program: str) -> str:
    if path := shutil.which(program):
        return path
    raise BuildError(f"{program} was not found: install Node.js {MIN_NODE} or later, with npm")


def run(*command: str | Path, text_in: str | None = None) -> bytes:
    """Run a tool in `web/` and return its output. Its errors go straight to the terminal."""
    given = None if text_in is None else text_in.encode()
    done = subprocess.run(command, cwd=WEB, input=given, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        name = " ".join(Path(part).name for part in command[:2])
        raise BuildError(f"{name} failed with exit status {done.returncode}")
    return done.stdout


def install_packages() -> None:
    """Make `node_modules` match the lock file, unless it does already."""
    version = run(find("node"), "--version").decode().strip()
    if int(version.lstrip("v").split(".")[0]) < MIN_NODE:
        raise BuildError(f"Node.js {version} is too old: install Node.js {MIN_NODE} or later")
    stamp = MODULES / ".installed"
    wanted = hashlib.sha256((WEB / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        print("Fetching the npm packages...", flush=True)
        run(find("npm"), "ci", "--include=dev", "--no-audit", "--no-fund")
        stamp.write_text(wanted)


def bundle(entry: str) -> str:
    """One minified script or style sheet from a file in `web/` and all that it imports."""
    return run(find("node"), WEB / "tools" / "bundle.mjs", entry).decode()


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def replace_exactly(text: str, old: str, new: str, times: int = 1) -> str:
    """A text patch that stops the build as soon as it no longer fits."""
    if (found := text.count(old)) != times:
        raise BuildError(f"expected {old!r} {times} time(s) but found it {found} time(s)")
    return text.replace(old, new)


def remove_once(text: str, pattern: str) -> str:
    """The same, for the one match of a regular expression."""
    patched, found = re.subn(pattern, "", text)
    if found != 1:
        raise BuildError(f"expected one match of {pattern!r} but found {found}")
    return patched
