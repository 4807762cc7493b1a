"""The game's Python library: only what it imports, cut down and compiled for a quick start."""

import io
from pathlib import Path
from zipfile import ZipFile

from tools.node import BuildError, replace_exactly
from tools.site.runtime import PYODIDE, pack_inside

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
# Each dataclass and named tuple writes the source of its methods, and compiles it at every start.
# The packer notes that code, and ships it compiled.
PRECOMPILED = """
CODE = {}
def compiled(source, mode):
    if source not in CODE:
        CODE[source] = compile(source, "<string>", mode)
    return CODE[source]
"""
PATCHES = {
    "dataclasses.py": {
        # A class whose docstring was dropped would have one worked out, slowly, at each start.
        "not getattr(cls, '__doc__')": "False",
        "exec(txt, ": "exec(__import__('_precompiled').compiled(txt, 'exec'), ",
    },
    "collections/__init__.py": {
        "eval(code, ": "eval(__import__('_precompiled').compiled(code, 'eval'), "
    },
}


def library() -> bytes:
    """A zip of bytecode, to stand in for the standard library's."""
    lean = io.BytesIO()
    with ZipFile(lean, "w") as archive:
        for name, source in _sources().items():
            archive.writestr(name, source)
    return pack_inside(lean.getvalue(), Path(__file__).with_name("pack_library.py"))


def _sources() -> dict[str, str | bytes]:
    with ZipFile(PYODIDE / "python_stdlib.zip") as stock:
        sources = {name: stock.read(name) for name in stock.namelist()}
    if gone := STAND_INS.keys() - sources.keys():
        raise BuildError(f"Pyodide no longer has {gone.pop()}")
    for name, patches in PATCHES.items():
        for old, new in patches.items():
            sources[name] = replace_exactly(sources[name].decode(), old, new).encode()
    return {**sources, **STAND_INS, "sitecustomize.py": LOAD_ONCE, "_precompiled.py": PRECOMPILED}
