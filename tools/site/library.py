"""The game's Python library: only what it imports, cut down and compiled for a quick start."""

import io
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from tools.node import BuildError, replace_exactly
from tools.site.runtime import PYODIDE, pack_inside


class Patch(NamedTuple):
    """Each must save 2% of the start or the size, by `build.py bench patches`."""

    stand_ins: Mapping[str, str] = {}
    """Whole modules. One that is imported but never used needs just the names looked up in it."""
    edits: Iterable[tuple[str, str, str]] = ()
    """A module, a text in it, and its replacement."""


# zipimport opens the archive twice for each module. The packer puts the files in here instead.
FROM_MEMORY = """
import sys
from importlib.machinery import SourcelessFileLoader
from importlib.util import spec_from_file_location

FILES = {}

class FromMemory(SourcelessFileLoader):
    def get_data(self, path):
        return FILES[path]

    @classmethod
    def find_spec(cls, name, path, target=None):
        for ending in (".pyc", "/__init__.pyc"):
            if (file := f"/{name.replace('.', '/')}{ending}") in FILES:
                return spec_from_file_location(name, file, loader=cls(name, file))

sys.meta_path.insert(0, FromMemory)
IMPORTED_ALREADY = [*sys.modules]
"""
PATCHES = {
    "no asyncio": Patch(
        stand_ins={
            "asyncio/__init__.py": "class InvalidStateError(Exception): ...\nget_event_loop = None",
            "pyodide/webloop.py": "def _initialize_event_loop(): ...",
        }
    ),
    "no package loader": Patch(
        stand_ins={
            "pyodide/_package_loader.py": (
                "SITE_PACKAGES = DSO_DIR = ()\ndef init_loaded_packages(): ..."
            )
        }
    ),
    # These write the source of their methods, and would compile it at every start.
    "precompiled dataclasses": Patch(
        edits=[
            ("dataclasses.py", "exec(txt, ", "exec(__import__('_precompiled').get(txt, 'exec'), ")
        ]
    ),
    "precompiled named tuples": Patch(
        edits=[
            (
                "collections/__init__.py",
                "eval(code, ",
                "eval(__import__('_precompiled').get(code, 'eval'), ",
            )
        ]
    ),
    "modules from memory": Patch(stand_ins={"sitecustomize.py": FROM_MEMORY}),
}
# The packer notes the code that passes through here, and ships it compiled.
PRECOMPILED = """
CODE = {}
def get(source, mode):
    if source not in CODE:
        CODE[source] = compile(source, "<string>", mode)
    return CODE[source]
"""


def library(patches: Iterable[Patch] = PATCHES.values()) -> bytes:
    """A zip of bytecode, to stand in for the standard library's."""
    with ZipFile(PYODIDE / "python_stdlib.zip") as stock:
        sources = {name: stock.read(name) for name in stock.namelist()}
    sources |= {"_precompiled.py": PRECOMPILED.encode(), "sitecustomize.py": b""}
    for patch in patches:
        if gone := patch.stand_ins.keys() - sources.keys():
            raise BuildError(f"Pyodide no longer has {gone.pop()}")
        sources |= {name: text.encode() for name, text in patch.stand_ins.items()}
        for name, old, new in patch.edits:
            sources[name] = replace_exactly(sources[name].decode(), old, new).encode()
    patched = io.BytesIO()
    with ZipFile(patched, "w") as archive:
        for name, source in sources.items():
            archive.writestr(name, source)
    return pack_inside(patched.getvalue(), Path(__file__).with_name("pack_library.py"))
