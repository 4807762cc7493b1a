"""The checkout's commands."""

import argparse
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, STDOUT
from typing import NamedTuple

from tools.browser.programs import BROWSERS, require_browser
from tools.environment import PROGRAMS, import_build_packages, prepare
from tools.node import DIST, MODULES, ROOT, SCRATCH, WEB, find, install_packages

# These need a browser, the built site, further processes or NumPy.
NOT_QUICK = ("tests/web", "tests/tools", "tests/cli", "tests/rl", "tests/training")


class Linter(NamedTuple):
    name: str
    folder: Path
    command: list[str | Path]


def build() -> None:
    import_build_packages()
    from tools.site.assemble import build_site  # Only now are its packages there.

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
    scope.add_argument("--quick", action="store_true", help="without a browser or the slow tests")
    scope.add_argument("--all-browsers", action="store_true", help="Firefox and WebKitGTK too")
    options, for_pytest = parser.parse_known_args(arguments)
    python = prepare("test")
    install_packages()
    engines = [] if options.quick else list(BROWSERS) if options.all_browsers else ["chromium"]
    for engine in engines:
        require_browser(engine)
    # The linters take the core that the build leaves idle.
    with ThreadPoolExecutor(1) as beside:
        linters = _linters(python)
        passed = beside.map(_passes, linters)
        if options.quick:
            for_pytest += [*(f"--ignore={folder}" for folder in NOT_QUICK), "-m", "not slow"]
        else:
            build()
            for_pytest.append(f"--engines={','.join(engines)}")
        failed = [] if run_pytest(python, for_pytest) == 0 else ["pytest"]
        failed += [each.name for each, passes in zip(linters, passed, strict=True) if not passes]
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.", file=sys.stderr)
    return bool(failed)


def measure(command: str, arguments: list[str]) -> int:
    """`bench` and `soak` are each a dependency group and a package under `tools`."""
    python = prepare("test", command)
    build()
    return subprocess.run([python, "-m", f"tools.{command}", *arguments], cwd=ROOT).returncode


def run_pytest(python: Path, arguments: list[str]) -> int:
    SCRATCH.mkdir(parents=True, exist_ok=True)
    parallel = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadgroup"]
    command = [str(python), "-m", "pytest", *parallel, f"--basetemp={SCRATCH / 'tests'}"]
    return subprocess.run([*command, *arguments], cwd=ROOT).returncode


def _linters(python: Path) -> list[Linter]:
    node, biome = find("node"), MODULES / "@biomejs/biome/bin/biome"
    return [
        Linter("ruff check", ROOT, [python, "-m", "ruff", "check"]),
        Linter("ruff format", ROOT, [python, "-m", "ruff", "format", "--check"]),
        Linter("mypy", ROOT, [python, "-m", "mypy"]),
        Linter("layers", ROOT, [PROGRAMS / "lint-imports", "--no-cache", "--no-logo"]),
        Linter("declarations", ROOT, [python, "-m", "tools.site.declarations"]),
        Linter("Biome", WEB, [node, biome, "ci", "--error-on-warnings"]),
        Linter("tsc", WEB, [node, MODULES / "typescript/bin/tsc"]),
    ]


def _passes(linter: Linter) -> bool:
    """One that passes prints nothing, since the tests share the terminal."""
    done = subprocess.run(linter.command, cwd=linter.folder, stdout=PIPE, stderr=STDOUT)
    if done.returncode:
        print(f"\n== {linter.name}\n{done.stdout.decode(errors='replace')}", flush=True)
    return done.returncode == 0
