"""Runs inside Pyodide during the build: bytecode for what the workshop imports at each start.

A tournament starts a Python for every entrant, and compiling would be most of that time.
"""

import importlib
import importlib.util
import io
import marshal
import sys
import zipfile

ENTRIES = ("gofish.arena.sandbox", "gofish.arena.referee")
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def pack() -> bytes:
    for name in ENTRIES:
        importlib.import_module(name)
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    files = {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}
    packed = io.BytesIO()
    with zipfile.ZipFile(library) as sources, zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(sources.namelist()):
            if (file := f"{library}/{name}") in files:
                code = marshal.dumps(compile(sources.read(name), file, "exec", dont_inherit=True))
                bytecode = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + code
                archive.writestr(zipfile.ZipInfo(name + "c"), bytecode)
    return packed.getvalue()
