"""Runs inside Pyodide during the build, because bytecode belongs to one Python version.

Compiling from source is most of a stock Pyodide's start-up, so the page ships
bytecode, and only for the modules that the game imports.
"""

import ast
import importlib
import importlib.util
import io
import marshal
import pkgutil
import sys

ENTRY = "gofish.app.door"
ENCODINGS = ("8_sig", "16", "16_le", "16_be", "32", "32_le", "32_be")
# Imported on first use, as is much of the app.
LAZY = ["gofish.arena.wire", *(f"encodings.utf_{name}" for name in ENCODINGS)]
# The build has put their text in the page.
BUILT_IN = ("labels", "under_board")
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def pack() -> bytes:
    app = importlib.import_module("gofish.app")
    on_demand = [each.name for each in pkgutil.walk_packages(app.__path__, "gofish.app.")]
    for name in (ENTRY, *LAZY, *on_demand):
        if not name.endswith(BUILT_IN):
            importlib.import_module(name)
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    noted = sorted(sys.modules["_precompiled"].CODE.items())
    # Only now, or the packer's own tools would be packed.
    import zipfile
    from pathlib import Path

    standard = next(Path(entry) for entry in sys.path if entry.endswith(".zip"))
    ours = Path(str(sys.modules["gofish"].__file__)).parents[1]
    sources: dict[str, bytes] = {}
    # The interpreter's own frozen modules have no location, and need no copy.
    files = [spec.origin for spec in specs if spec and spec.has_location]
    with zipfile.ZipFile(standard) as whole:
        for file in map(Path, files):
            if file.is_relative_to(standard):
                name = file.relative_to(standard).as_posix()
                sources[name] = whole.read(name)
            elif file.is_relative_to(ours):
                sources[file.relative_to(ours).as_posix()] = file.read_bytes()
    loading = f"import marshal\nCODE.update(marshal.loads({marshal.dumps(noted)!r}))"
    sources["_precompiled.py"] += loading.encode()

    packing = {name + "c": _bytecode(name, source) for name, source in sorted(sources.items())}
    for file in sorted(ours.glob("gofish/bots/knowledge/weights/*.bin")):
        packing[file.relative_to(ours).as_posix()] = file.read_bytes()
    if early := getattr(sys.modules["sitecustomize"], "IMPORTED_ALREADY", None):
        later = {f"/{name}": packing.pop(name) for name in [*packing] if _module(name) not in early}
        source = sources["sitecustomize.py"] + f"FILES = {later!r}".encode()
        packing["sitecustomize.pyc"] = _bytecode("sitecustomize.py", source)

    packed = io.BytesIO()
    # Uncompressed, since the page gzips the whole and does better at it.
    with zipfile.ZipFile(packed, "w") as archive:
        for name, contents in packing.items():
            archive.writestr(zipfile.ZipInfo(name), contents)
    return packed.getvalue()


def _module(file: str) -> str:
    return file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _bytecode(name: str, source: bytes) -> bytes:
    tree = ast.parse(source, name)
    if name.startswith("gofish/"):
        _drop_signatures(tree)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=2)  # Without docstrings.
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)


def _drop_signatures(tree: ast.Module) -> None:
    """Python compiles each function's annotations as a further function, which nothing calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
