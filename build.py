#!/usr/bin/env python3
"""Build, serve, test or benchmark Go Fish from a checkout."""

import argparse
import sys

if sys.version_info < (3, 11):  # noqa: UP036 - an older Python must get this far to be told
    sys.exit("Python is too old: install Python 3.11 or later")

from gofish.cli.server import chosen_port, serve
from gofish.engine.errors import GoFishError
from tools import tasks
from tools.node import DIST


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="With no command it builds dist/.")
    commands = parser.add_subparsers(dest="command")
    serving = commands.add_parser("serve", help="build, serve on this computer and open a browser")
    serving.add_argument("--port", type=int, metavar="N", help="the port to listen on")
    serving.add_argument("--no-browser", action="store_true", help="do not open a browser")
    commands.add_parser("test", help="run the linters, type checkers and tests", add_help=False)
    commands.add_parser("bench", help="print the figures that the docs quote", add_help=False)
    commands.add_parser("soak", help="run one of the long checks", add_help=False)
    translating = commands.add_parser("translations", help="bring the .po files up to date")
    translating.add_argument("codes", nargs="*", metavar="CODE", help="a language to add")
    options, rest = parser.parse_known_args()

    if options.command == "test":
        return tasks.test(rest)
    if options.command in ("bench", "soak"):
        return tasks.measure(options.command, rest)
    if rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if options.command == "translations":
        return tasks.update_translations(options.codes)
    tasks.build()
    print(f"Built {DIST / 'index.html'}", flush=True)
    if options.command == "serve":
        serve(DIST, chosen_port(options.port), not options.no_browser)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except GoFishError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
