"""The workshop's Python library: all of the standard one, with micropip and the engine."""

import io
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tools.node import ROOT, replace_exactly
from tools.site import runtime
from tools.site.library import PATCHES

# The game's page has these itself, and a visitor's bot has no use for them.
_LEFT_OUT = ("site", "app", "cli", "rl", "training")


def workshop_library() -> bytes:
    """Inside it is the small one from which each entrant of a tournament starts."""
    files = _sources()
    stand_ins = {**PATCHES["no asyncio"].stand_ins, **PATCHES["no package loader"].stand_ins}
    for_an_entrant = files | {name: text.encode() for name, text in stand_ins.items()}
    files |= _bytecode(files, "import gofish.arena.sandbox, gofish.arena.referee\nOPTIMIZE = 0")
    first = _bytecode(for_an_entrant, "import gofish.arena.host\nOPTIMIZE = 2")
    return _zipped(files | {"entrant.zip": _zipped(first)})


def _sources() -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for source in (runtime.PYODIDE / "python_stdlib.zip", runtime.micropip()):
        with ZipFile(source) as opened:
            files |= {name: opened.read(name) for name in opened.namelist()}
    for path in sorted((ROOT / "gofish").rglob("*")):
        parts = path.relative_to(ROOT).parts
        if path.suffix in (".py", ".bin", ".css") and parts[1] not in _LEFT_OUT:
            files["/".join(parts)] = path.read_bytes()
    # The wrapper in C takes so much of a browser's stack that a cached function cannot recurse far.
    in_c = "from _functools import _lru_cache_wrapper"
    files["functools.py"] = replace_exactly(files["functools.py"].decode(), in_c, "pass").encode()
    return files


def _bytecode(files: Mapping[str, bytes], start: str) -> dict[str, bytes]:
    """Of all that Python has imported once it has run `start`."""
    library = _zipped({**files, "_start.py": start.encode()})
    packed = runtime.pack_inside(library, Path(__file__).with_name("pack_bytecode.py"))
    with ZipFile(io.BytesIO(packed)) as compiled:
        return {name: compiled.read(name) for name in compiled.namelist()}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Compressed, since it stays in memory."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, contents in files.items():
            archive.writestr(ZipInfo(name), contents, ZIP_DEFLATED)
    return packed.getvalue()
