"""What each patch to Pyodide saves, by building without that one. It needs Valgrind.

A start varies by more than a patch saves, so its instructions are counted instead of timed.
"""

import gzip
import json
import re
import shutil
import subprocess
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench import Figures
from tools.node import DIST, WEB, BuildError, find
from tools.site import runtime
from tools.site.library import PATCHES, library
from tools.site.markup import pieces
from tools.site.openings import start_message

COUNTER = ("valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null")
REPEATABLY = ("--liftoff-only", "--single-threaded", "--disable-wasm-trap-handler", "--predictable")
START = """
import { loadPyodide } from "pyodide";
const [stdLibURL, envelope] = process.argv.slice(1);
(await loadPyodide({ stdLibURL })).pyimport("gofish.app.door").Door().handle(envelope);
"""


def instructions(its_library: bytes) -> int:
    """Those that Node runs to start Python and make a first visitor's screen."""
    envelope = {"message": start_message(1), "now": 0, "date": 0, "zone": 0, "revision": 0}
    with TemporaryDirectory() as folder:
        file = Path(folder, "library.zip")
        file.write_bytes(its_library)
        node = [find("node"), *REPEATABLY, "--input-type=module", "--eval", START, str(file)]
        command = [*COUNTER, *node, json.dumps(envelope | {"stored": {}})]
        report = subprocess.run(command, cwd=WEB, check=True, capture_output=True, text=True).stderr
    return int(re.findall(r"refs: +([\d,]+)", report)[-1].replace(",", ""))


def size(parts: Mapping[str, bytes], script: str = "") -> int:
    return len(gzip.compress("\n".join([script, *pieces(parts)]).encode(), 6))


def report() -> Figures:
    if not shutil.which("valgrind"):
        raise BuildError("valgrind was not found: install it")
    page = len(gzip.compress((DIST / "index.html").read_bytes(), 6))
    whole, lean = (size({"wasm": it.wasm}, it.script) for it in (runtime.whole(), runtime.lean()))
    yield "no unused exports", f"saves {(whole - lean) / page:.1%} of the size"
    without = [[it for other, it in PATCHES.items() if other != name] for name in PATCHES]
    with ThreadPoolExecutor(2) as pool:
        usual, *others = pool.map(library, [PATCHES.values(), *without])
        usual_count, *counts = pool.map(instructions, [usual, *others])
    for name, its, count in zip(PATCHES, others, counts, strict=True):
        larger = (size({"library": its}) - size({"library": usual})) / page
        yield name, f"saves {count / usual_count - 1:.1%} of the start, {larger:.1%} of the size"
