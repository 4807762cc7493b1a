"""Runs inside Pyodide during the build: bytecode for what the workshop imports at each start.

A tournament starts a Python for every entrant, and compiling would be most of that time.
"""

import importlib
import importlib.util
import io
import marshal
import sys

UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def pack() -> bytes:
    optimize = importlib.import_module("_start").OPTIMIZE
    del sys.modules["_start"]
    files = {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}
    import zipfile  # Only now, or the packer's own tools would be packed.

    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    packed = io.BytesIO()
    with zipfile.ZipFile(library) as sources, zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(sources.namelist()):
            if (file := f"{library}/{name}") in files:
                source = sources.read(name)
                code = compile(source, file, "exec", dont_inherit=True, optimize=optimize)
                bytecode = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)
                archive.writestr(zipfile.ZipInfo(name + "c"), bytecode)
    return packed.getvalue()
