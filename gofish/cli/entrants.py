"""Turns the arena's arguments into entrants: names, files, patterns and folders."""

from collections.abc import Iterable
from glob import glob
from pathlib import Path

from gofish.arena.entrants import Entrant, installed_bots, told_apart
from gofish.bots import BOTS
from gofish.errors import GoFishError, quoted

_NOT_BOTS = ("__init__.py", "__main__.py")


def find_entrants(names: Iterable[str]) -> list[Entrant]:
    known = [*BOTS, *installed_bots()]
    return told_apart(entrant for name in names for entrant in _entrants(name, known))


def _entrants(name: str, known: list[str]) -> list[Entrant]:
    if name in known:
        return [Entrant.named(name)]
    if Path(name).is_dir():
        return _in_folder(Path(name))
    is_pattern = ("*" in name or "?" in name) and not Path(name).exists()
    # Windows leaves `*.py` for the program to expand.
    if is_pattern and (matches := sorted(glob(name))):  # noqa: PTH207 - it may be absolute
        return [entrant for match in matches for entrant in _entrants(match, [])]
    place, colon, member = name.rpartition(":")
    if not (colon and member.isidentifier()):
        place, member = name, ""
    if place.lower().endswith(".py") or (not member and Path(place).is_file()):
        return [Entrant.of_file(name, _read(Path(place)), place, member)]
    if member:
        return [Entrant(name, place, member)]
    kinds = f"a .py file, a folder, module:Class or one of {', '.join(known)}"
    raise GoFishError(f"unknown bot {quoted(name)}; give {kinds}")


def _in_folder(folder: Path) -> list[Entrant]:
    """Course sites give each student a folder, so those directly inside are looked in too."""
    entrants = []
    for file in sorted([*folder.glob("*"), *folder.glob("*/*")]):
        name = file.relative_to(folder).as_posix()
        if not file.is_file() or "/." in f"/{name}" or file.name in _NOT_BOTS:
            continue
        is_python = file.suffix.lower() in (".py", ".pyw") or file.name.lower().endswith(".py.txt")
        if is_python or (file.suffix.lower() in ("", ".txt") and _has_choose(file)):
            entrants.append(Entrant.of_file(name, _read(file), str(file)))
    if not entrants:
        raise GoFishError(f"{folder} holds no bot: each should be a .py file")
    return entrants


def _has_choose(file: Path) -> bool:
    return "def choose" in (Entrant.of_file("", _read(file), "").source or "")


def _read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise GoFishError(f"cannot read {file}: {error.strerror}") from None
