"""Fetches the pinned Python packages that a command needs, and keeps them in the checkout."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

from tools.node import ROOT, BuildError

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")


def requirements(*groups: str) -> list[str]:
    return [each for group in ("build", *groups) for each in PROJECT["dependency-groups"][group]]


def prepare(*groups: str) -> Path:
    """Install these dependency groups, unless they are there already. Returns its Python."""
    stamp = VENV / "installed.txt"
    if not stamp.exists():
        made = subprocess.run([sys.executable, "-m", "venv", VENV], capture_output=True)
        if made.returncode:
            raise BuildError("Python cannot make an environment: install python3-venv")
        stamp.touch()
    installed = stamp.read_text().splitlines()
    if missing := [each for each in requirements(*groups) if each not in installed]:
        # PettingZoo refuses Python 3.15, on which it passes our tests and its own.
        regardless = ["--ignore-requires-python"] if sys.version_info >= (3, 15) else []
        _install(PYTHON, [*regardless, *missing])
        names = {each.partition("==")[0] for each in missing}
        kept = [each for each in installed if each.partition("==")[0] not in names]
        stamp.write_text("\n".join(kept + missing))
    return PYTHON


def import_build_packages() -> None:
    """Lets this Python import what the build needs, so that playing needs no `.venv`."""
    packages = PROJECT["dependency-groups"]["build"]
    folder = ROOT / ".cache" / "-".join(packages).replace("==", "-")
    if not folder.exists():
        _install(Path(sys.executable), [f"--target={folder}", *packages])
    sys.path.insert(0, str(folder))


def _install(python: Path, arguments: list[str]) -> None:
    print("Fetching the Python packages...", flush=True)
    pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, *arguments]).returncode:
        raise BuildError("pip could not install the packages; its reasons are above")
