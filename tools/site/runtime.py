"""Pyodide, patched and trimmed so that it boots from inside one HTML file."""

import json
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from tools.node import (
    MODULES,
    ROOT,
    WEB,
    BuildError,
    bundle,
    find,
    read,
    replace_exactly,
    run,
)

PYODIDE = MODULES / "pyodide"
MICROPIP = "0.11.1"
PLAIN_TRACEBACKS = """
class Plain:
    def __getattr__(self, name): return self if name == "traceback" else ""
def get_theme(**_): return Plain()
def can_colorize(**_): return False
"""
NO_DOCSTRINGS = """
def dedent_docstring(text): return text
def get_cmeth_docstring(function): return ""
"""
CODE_FLAGS = """
names = "OPTIMIZED NEWLOCALS VARARGS VARKEYWORDS NESTED GENERATOR NOFREE COROUTINE"
names += " ITERABLE_COROUTINE ASYNC_GENERATOR"
COMPILER_FLAG_NAMES = {1 << bit: name for bit, name in enumerate(names.split())}
"""
# These are imported at each start, and some seventy modules with them. The game uses none of what
# they do, so each is replaced by just the names that are looked up.
STAND_INS = {
    "_colorize.py": PLAIN_TRACEBACKS,
    "_pyodide/docstring.py": NO_DOCSTRINGS,
    "dis.py": CODE_FLAGS,
    "ipaddress.py": "# urllib.parse needs it only to split an address, which the browser does.",
    "html/entities.py": "html5 = None",
    "asyncio/__init__.py": "class InvalidStateError(Exception): ...\nget_event_loop = None",
    "pyodide/webloop.py": "def _initialize_event_loop(): ...",
    "pyodide/_package_loader.py": "SITE_PACKAGES = DSO_DIR = ()\ndef init_loaded_packages(): ...",
}
# zipimport loads each module twice, the first time only to name its file.
LOAD_ONCE = """
import functools, zipimport
zipimport._get_module_code = functools.lru_cache(maxsize=1)(zipimport._get_module_code)
"""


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
    with TemporaryDirectory() as folder:
        lean = Path(folder) / "python_stdlib.zip"
        with ZipFile(PYODIDE / lean.name) as stock, ZipFile(lean, "w") as copy:
            if gone := STAND_INS.keys() - stock.namelist():
                raise BuildError(f"Pyodide no longer has {gone.pop()}")
            # A class whose docstring was dropped would have one worked out, slowly, at each start.
            dataclasses = replace_exactly(
                stock.read("dataclasses.py").decode(), "not getattr(cls, '__doc__')", "False"
            )
            changed = STAND_INS | {"dataclasses.py": dataclasses}
            for name in stock.namelist():
                copy.writestr(name, changed.get(name) or stock.read(name))
            copy.writestr("sitecustomize.py", LOAD_ONCE)
        return run(find("node"), WEB / "tools" / "in-pyodide.mjs", ROOT / "gofish", lean, packer)


def micropip() -> Path:
    """micropip's wheel, which Pyodide's npm package lacks."""
    wheel = ROOT / ".cache" / f"micropip-{MICROPIP}-py3-none-any.whl"
    if not wheel.exists():
        if not find_spec("pip"):
            raise BuildError("pip was not found: install python3-pip")
        # It is for Pyodide's Python, and an older pip hides it unless told so.
        target = ["--python-version=3.14", "--only-binary=:all:", "--no-deps"]
        fetch = ["download", "--quiet", "--disable-pip-version-check", f"--dest={wheel.parent}"]
        run(sys.executable, "-m", "pip", *fetch, *target, f"micropip=={MICROPIP}")
    return wheel
