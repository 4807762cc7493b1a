"""A private Python environment in `.venv`, holding the pinned tools that a command needs."""

import os
import platform
import subprocess
import sys
import tomllib
from pathlib import Path

from tools.node import ROOT, BuildError

VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")


def requirements(*groups: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    extra = [each for group in groups for each in project["dependency-groups"][group]]
    own = project["project"]
    # Numba has no wheel for an Intel Mac, where the trainer's tests are then skipped.
    is_intel_mac = (sys.platform, platform.machine()) == ("darwin", "x86_64")
    train = [] if is_intel_mac else own["optional-dependencies"]["train"]
    return [*own["dependencies"], *own["optional-dependencies"]["rl"], *train, *extra]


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
        print("Fetching the Python packages...", flush=True)
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.run([*pip, *missing]).returncode:
            raise BuildError("pip could not install the packages; its reasons are above")
        names = {each.partition("==")[0] for each in missing}
        kept = [each for each in installed if each.partition("==")[0] not in names]
        stamp.write_text("\n".join(kept + missing))
    return PYTHON
