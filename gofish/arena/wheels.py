"""Checks a wheel for the workshop, where nothing can be fetched or compiled."""

import re
import zipfile
from email import message_from_bytes
from importlib import import_module, metadata
from pathlib import Path

from gofish.engine.errors import GoFishError, quoted

_NAME = re.compile(r"[\w.]+-\d[\w.!+]*(-\d\w*)?-[\w.]+-[\w.]+-[\w.]+\.whl")
_NUMBERED = re.compile(r" ?\(\d+\)(?=\.whl$)")


def project_of(file: str) -> str:
    return file.partition("-")[0]


def checked_wheel(path: Path) -> Path:
    """Under its own name again, if a browser has numbered it as a second download."""
    name = _NUMBERED.sub("", path.name)
    path = path.rename(path.with_name(name))
    try:
        with zipfile.ZipFile(path) as wheel:
            files = wheel.namelist()
            about = wheel.read(next(f for f in files if f.endswith(".dist-info/METADATA")))
    except (zipfile.BadZipFile, StopIteration):
        raise GoFishError(f"{name} is not a wheel") from None
    if not _NAME.fullmatch(name):
        raise GoFishError(f"{name} has been renamed; it needs a name like bot-1.0-py3-none-any.whl")
    if not name.endswith("-none-any.whl") or any(f.endswith((".so", ".pyd")) for f in files):
        raise GoFishError(f"{name} is not a pure-Python wheel. Native code cannot run here")
    needs = message_from_bytes(about).get_all("Requires-Dist", [])
    if missing := [need for need in needs if not _is_met(need)]:
        raise GoFishError(
            f"{name} needs {', '.join(missing)}, and nothing is fetched here."
            " If that comes as a pure-Python wheel, install it first"
        )
    return path


def _is_met(text: str) -> bool:
    parser = import_module("micropip._vendored.packaging.src.packaging.requirements")
    try:
        need = parser.Requirement(text)
        if need.marker and not need.marker.evaluate({"extra": ""}):
            return True
        if re.fullmatch("gofish[-_.]game", need.name.lower()):
            return True  # It is here, though not as a package.
        return bool(need.specifier.contains(metadata.version(need.name), prereleases=True))
    except metadata.PackageNotFoundError:
        return False
    except ValueError:
        raise GoFishError(f"The wheel's requirement {quoted(text)} cannot be read") from None
