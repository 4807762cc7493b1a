"""The checkout's `test`, `bench` and `soak` commands."""

import argparse
import subprocess
import sys
from pathlib import Path

from tools.browser.programs import BROWSERS, require_browser
from tools.environment import PROGRAMS, prepare
from tools.node import DIST, MODULES, ROOT, WEB, find
from tools.site.assemble import build_site


def test(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="build.py test",
        description="Run the linters, type checkers and tests. Other arguments go to pytest.",
    )
    parser.add_argument(
        "--all-browsers", action="store_true", help="also play in Firefox and WebKitGTK"
    )
    options, for_pytest = parser.parse_known_args(arguments)
    python, node = prepare("test"), find("node")
    engines = list(BROWSERS) if options.all_browsers else ["chromium"]
    for engine in engines:
        require_browser(engine)
    build_site(DIST)

    pytest = [str(python), "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4"]
    pytest.append("--dist=loadgroup")
    checks: dict[str, tuple[Path, list[str | Path]]] = {
        "ruff check": (ROOT, [python, "-m", "ruff", "check"]),
        "ruff format": (ROOT, [python, "-m", "ruff", "format", "--check"]),
        "mypy": (ROOT, [python, "-m", "mypy"]),
        "layers": (ROOT, [PROGRAMS / "lint-imports", "--no-cache"]),
        "Biome": (WEB, [node, MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"]),
        "tsc": (WEB, [node, MODULES / "typescript/bin/tsc"]),
        "pytest": (ROOT, [*pytest, f"--engines={','.join(engines)}", *for_pytest]),
    }
    failed = []
    for name, (folder, command) in checks.items():
        print(f"\n== {name}", flush=True)
        if subprocess.run(command, cwd=folder).returncode:
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.", file=sys.stderr)
    return bool(failed)


def measure(command: str, arguments: list[str]) -> int:
    """`bench` and `soak` are each a dependency group and a package under `tests`."""
    python = prepare("test", command)
    build_site(DIST)
    return subprocess.run([python, "-m", f"tools.{command}", *arguments], cwd=ROOT).returncode
