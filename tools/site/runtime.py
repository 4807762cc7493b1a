"""Pyodide, patched and trimmed so that it boots from inside one HTML file."""

import json
import re
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.node import (
    MODULES,
    ROOT,
    WEB,
    BuildError,
    bundle,
    find,
    read,
    remove_once,
    replace_exactly,
    run,
)
from tools.site import wasm

PYODIDE = MODULES / "pyodide"
MICROPIP = "0.11.1"
_NAME = r"[\w$]+"
_EXPORT = rf'({_NAME})=Module\["\1"\]=wasmExports\["{_NAME}"\](?:\.value>>>0)?;?'


class Runtime(NamedTuple):
    script: str
    wasm: bytes

    def worker(self, entry: str) -> str:
        """For a classic worker: the only kind that starts from a file and in a sandbox."""
        return "\n".join(['"use strict";', bundle(entry), self.script])


def whole(quick_calls: bool = False) -> Runtime:
    core = read(PYODIDE / "pyodide.asm.mjs")
    core = replace_exactly(core, "import.meta.url", "self.location.href", times=3)
    core = replace_exactly(core, "export default _createPyodideModule;", "")
    loader = read(PYODIDE / "pyodide.js")
    lock = {"info": json.loads(read(PYODIDE / "pyodide-lock.json"))["info"], "packages": {}}
    script = "\n".join([f"const PYODIDE_LOCK={json.dumps(lock)};", core, loader])
    return Runtime(
        _without_wasm_gc(script, quick_calls), (PYODIDE / "pyodide.asm.wasm").read_bytes()
    )


def _without_wasm_gc(script: str, quick_calls: bool) -> str:
    """iOS 18.3.1 and later crash in wasm-gc. Each of these falls back to JavaScript without it.

    With `quick_calls`, a browser that is surely not WebKit keeps the first, which saves a quarter.
    """
    call_trampoline = r'return new WebAssembly\.Module\(hexStringToUTF8Array\("0061736d\w+"\)\)'
    error_marker = (
        r"let e=await WebAssembly\.compile\(\w+\);return await WebAssembly\.instantiate\(e\)"
    )
    if quick_calls:
        pointer = r"/(Chrome|Firefox)\//.test(navigator.userAgent)?getPyEMTrampolinePtr():0"
    else:
        pointer, script = "0", remove_once(script, call_trampoline)
    script = replace_exactly(script, "const ptr=getPyEMTrampolinePtr();", f"const ptr={pointer};")
    for pattern in (error_marker, r'(?<=")AGFzbQ[\w+/=]+'):
        script = remove_once(script, pattern)
    return script


def lean(kept: Iterable[str] = (), quick_calls: bool = False) -> Runtime:
    """Without the 8,000 exports that only compiled extensions use, which are slow to link."""
    script, module = whole(quick_calls)
    start = script.index("var _set_method_docstring,")
    middle = script.index(";function assignWasmExports(", start)
    end = script.index("}", middle)
    declared, assigned = script[start:middle], script[middle:end]
    used = {*kept, *re.findall(_NAME, script[:start] + script[end:])}
    assigned = re.sub(_EXPORT, lambda export: export[0] if export[1] in used else "", assigned)
    used.update(re.findall(_NAME, assigned))
    variables = [name for name in declared.removeprefix("var ").split(",") if name in used]
    script = f"{script[:start]}var {','.join(variables)}{assigned}{script[end:]}"
    # The module also imports some of its own exports, by name.
    imports = dict(wasm.sections(module))[wasm.IMPORTS].decode("latin-1")
    return Runtime(
        script, wasm.exporting_only(module, lambda name: name in used or name in imports)
    )


def pack_inside(library: bytes, script: Path) -> bytes:
    """What the script's `pack()` returns, in a Pyodide with this zip as its standard library."""
    with TemporaryDirectory() as folder:
        file = Path(folder) / "python_stdlib.zip"
        file.write_bytes(library)
        return run(find("node"), WEB / "tools" / "in-pyodide.mjs", ROOT / "gofish", file, script)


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
