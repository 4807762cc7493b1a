"""The checkout's commands."""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from tools.browser.programs import BROWSERS, require_browser
from tools.environment import PROGRAMS, import_build_packages, prepare
from tools.node import DIST, MODULES, ROOT, SCRATCH, WEB, find, install_packages

# These need a browser, or install the game.
NOT_QUICK = ("tests/web", "tests/tools", "tests/cli/test_publishing.py")


class Check(NamedTuple):
    name: str
    folder: Path
    command: list[str | Path]


def build() -> None:
    import_build_packages()
    from tools.site.assemble import build_site  # Only now is there a Babel.

    build_site(DIST)


def update_translations(new_codes: list[str]) -> int:
    import_build_packages()
    from tools.translations.catalogues import FOLDER, update

    print(*update(FOLDER, new_codes), sep="\n")
    return 0


def test(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="build.py test",
        description="Run the linters, type checkers and tests. Other arguments go to pytest.",
    )
    scope = parser.add_mutually_exclusive_group()
    scope.add_argument("--quick", action="store_true", help="no browser, wheel or slow test")
    scope.add_argument("--all-browsers", action="store_true", help="Firefox and WebKitGTK too")
    options, for_pytest = parser.parse_known_args(arguments)
    python = prepare("test")
    if options.quick:
        install_packages()
        for_pytest += [f"--ignore={folder}" for folder in NOT_QUICK]
        for_pytest += ["-m", "not slow"]
    else:
        engines = list(BROWSERS) if options.all_browsers else ["chromium"]
        for engine in engines:
            require_browser(engine)
        build()
        for_pytest.append(f"--engines={','.join(engines)}")

    failed = [check.name for check in _checks(python, for_pytest) if not _passes(check)]
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.", file=sys.stderr)
    return bool(failed)


def measure(command: str, arguments: list[str]) -> int:
    """`bench` and `soak` are each a dependency group and a package under `tools`."""
    python = prepare("test", command)
    build()
    return subprocess.run([python, "-m", f"tools.{command}", *arguments], cwd=ROOT).returncode


def _checks(python: Path, for_pytest: list[str]) -> list[Check]:
    node, biome = find("node"), MODULES / "@biomejs/biome/bin/biome"
    SCRATCH.mkdir(parents=True, exist_ok=True)
    parallel = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadgroup"]
    scratch = f"--basetemp={SCRATCH / 'tests'}"
    return [
        Check("ruff check", ROOT, [python, "-m", "ruff", "check"]),
        Check("ruff format", ROOT, [python, "-m", "ruff", "format", "--check"]),
        Check("mypy", ROOT, [python, "-m", "mypy"]),
        Check("layers", ROOT, [PROGRAMS / "lint-imports", "--no-cache", "--no-logo"]),
        Check("declarations", ROOT, [python, "-m", "tools.site.declarations"]),
        Check("Biome", WEB, [node, biome, "ci", "--error-on-warnings"]),
        Check("tsc", WEB, [node, MODULES / "typescript/bin/tsc"]),
        Check("pytest", ROOT, [python, "-m", "pytest", *parallel, scratch, *for_pytest]),
    ]


def _passes(check: Check) -> bool:
    print(f"\n== {check.name}", flush=True)
    start = time.monotonic()
    status = subprocess.run(check.command, cwd=check.folder).returncode
    print(f"({time.monotonic() - start:.0f} s)", flush=True)
    return status == 0
