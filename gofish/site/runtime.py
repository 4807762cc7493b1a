"""Pyodide, patched and trimmed so that it boots from inside one HTML file."""

import json
from pathlib import Path

from gofish.site.tools import MODULES, ROOT, WEB, bundle, find, read, replace_exactly, run

PYODIDE = MODULES / "pyodide"


def worker_script(entry: str) -> bytes:
    """A classic worker: the only kind that starts from a file and in a sandbox everywhere."""
    core = read(PYODIDE / "pyodide.asm.mjs")
    core = replace_exactly(core, "import.meta.url", "self.location.href", times=3)
    core = replace_exactly(core, "export default _createPyodideModule;", "")
    # iOS 18.3.1 and later crash in the wasm-gc call trampoline; 0 selects the JavaScript one.
    core = replace_exactly(core, "const ptr=getPyEMTrampolinePtr();", "const ptr=0;")
    loader = read(PYODIDE / "pyodide.js")
    loader = replace_exactly(loader, "//# sourceMappingURL=pyodide.js.map", "")
    lock = {"info": json.loads(read(PYODIDE / "pyodide-lock.json"))["info"], "packages": {}}
    parts = [
        '"use strict";',
        f"const PYODIDE_LOCK={json.dumps(lock)};",
        bundle(entry),
        core,
        loader,
    ]
    return "\n".join(parts).encode()


def wasm() -> bytes:
    return (PYODIDE / "pyodide.asm.wasm").read_bytes()


def library() -> bytes:
    """A zip of the bytecode for just the modules that the game imports."""
    packer = Path(__file__).with_name("pack_library.py")
    return run(find("node"), WEB / "tools" / "in-pyodide.mjs", ROOT / "gofish", packer)
