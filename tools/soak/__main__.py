"""The long checks, which are too slow for every test run."""

import argparse
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from tools.soak import games, monkey
from tools.tasks import run_pytest


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py soak", description=__doc__)
    checks = parser.add_subparsers(dest="check", required=True)
    fuzzing = checks.add_parser("fuzz", help="fuzz a parser with Atheris")
    parsers = ("record", "backup", "address", "words", "deck", "languages")
    fuzzing.add_argument("parser", choices=parsers)
    fuzzing.add_argument("--seconds", type=int, default=600)
    playing = checks.add_parser("games", help="play all rules, sizes and bots, checking each")
    playing.add_argument("--count", type=int, default=200_000)
    clicking = checks.add_parser("monkey", help="click and type at random on the real page")
    clicking.add_argument("--count", type=int, default=5000)
    clicking.add_argument("--seed", type=int, default=1)
    checks.add_parser("tests", help="run the test suite with its counts in full")
    options = parser.parse_args()
    if options.check == "tests":
        os.environ["GOFISH_SOAK"] = "1"
        sys.exit(run_pytest(Path(sys.executable), ["--timeout=1200"]))
    elif options.check == "games":
        games.run(options.count)
    elif options.check == "monkey":
        monkey.run(options.count, options.seed)
    elif not find_spec("atheris"):
        parser.error("fuzzing needs Atheris, which is made for Linux and Python 3.13 or earlier")
    else:
        from tools.soak import fuzz

        fuzz.run(options.parser, options.seconds)


if __name__ == "__main__":
    main()
