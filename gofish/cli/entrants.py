"""Turns the arena's arguments into entrants: names, files, patterns and folders."""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from glob import glob
from pathlib import Path

from gofish.arena.entrants import Entrant, installed_bots, told_apart
from gofish.arena.reading import has_choose, own_imports
from gofish.bots import BOTS
from gofish.engine.documents import MEGABYTE
from gofish.engine.errors import GoFishError, quoted
from gofish.engine.seats import printable

CLASS = 3  # So many bots are taken for a class, and not for one writer's.
_NOBODYS_WORK = re.compile(r"(^|/)(\.|__(init__|main__|pycache__|MACOSX))|~$")


def find_entrants(names: Iterable[str]) -> list[Entrant]:
    known = [*BOTS, *installed_bots()]
    return told_apart(_with_classes([each for name in names for each in _entrants(name, known)]))


def _with_classes(entrants: list[Entrant]) -> list[Entrant]:
    """A shell turns `class/*.py` into names. So many files of one folder count as that folder's."""
    named = [each for each in entrants if each.source is not None and not each.folder]
    paths = {each: Path(each.place).absolute() for each in named}
    sizes = Counter(path.parent for path in set(paths.values()))
    in_a_class = {
        each: replace(each, place=path.name, folder=str(path.parent))
        for each, path in paths.items()
        if sizes[path.parent] >= CLASS
    }
    return [in_a_class.get(each, each) for each in entrants]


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
    files, others, too_deep = [], [], []
    for path in sorted([*folder.glob("*"), *folder.glob("*/*")]):
        name = path.relative_to(folder).as_posix()
        if _NOBODYS_WORK.search(name) or (path.is_dir() and path.parent == folder):
            continue
        if _is_python(path):
            entrant = Entrant.of_file(name, _read(path), path.name)
            files.append(replace(entrant, folder=str(path.parent.absolute())))
        elif path.is_dir() and any(path.rglob("*.py")):
            too_deep.append(printable(name))
        else:
            others.append(printable(name))
    helpers = _helpers(files)
    if len(files) == len(helpers):
        raise GoFishError(
            f"{folder} holds no bot: each should be a .py file, one folder down at most"
        )
    left_out = {
        "they are not Python files": others,
        "they help a bot": helpers,
        "a bot may lie only one folder down": too_deep,
    }
    for why, names in left_out.items():
        if names:
            print(f"Left out, as {why}: {', '.join(names)}", file=sys.stderr)
    return [each for each in files if each.name not in helpers]


def _is_python(path: Path) -> bool:
    if not path.is_file():
        return False
    if re.search(r"\.pyw?\b", path.name, re.IGNORECASE):  # Also bot.py.txt and bot.py (1).
        return True
    if path.suffix.lower() in (".html", ".md") or path.stat().st_size > MEGABYTE:
        return False
    return has_choose(Entrant.of_file("", _read(path), "").source or "")


def _helpers(files: list[Entrant]) -> list[str]:
    """Any other file that holds no bot is entered, so that its author is told."""
    imported = {
        Path(file.folder, module) for file in files for module in own_imports(file.source or "")
    }

    def is_imported(file: Entrant) -> bool:
        return bool({Path(file.folder, Path(file.place).stem), Path(file.folder)} & imported)

    def is_bot(file: Entrant) -> bool:
        # Beside the others' work, a bot stays one even if a classmate imports it.
        is_in_the_open = "/" not in file.name
        return has_choose(file.source or "") and (is_in_the_open or not is_imported(file))

    with_a_bot = {file.folder for file in files if "/" in file.name and is_bot(file)}
    return [
        file.name
        for file in files
        if not is_bot(file) and (is_imported(file) or file.folder in with_a_bot)
    ]


def _read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise GoFishError(f"cannot read {file}: {error.strerror}") from None
