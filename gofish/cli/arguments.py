"""The command's arguments and their help."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from gofish.cli.site import serve_site, write_site
from gofish.site.server import DEFAULT_PORT


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """The options, with the function to call as `run`."""
    parser = _Parser(
        prog="gofish",
        description="Go Fish. With no command, it opens the game in your browser.",
        epilog="Each command has its own --help.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, run: Callable[..., None], text: str, example: str) -> _Parser:
        description = f"{text[0].upper()}{text[1:]}."
        added = commands.add_parser(
            name, help=text, description=description, epilog=f"Example: gofish {name} {example}"
        )
        added.set_defaults(run=run)
        return added

    serve = command("serve", serve_site, "open the game in your browser", "--no-browser")
    serve.add_argument(
        "--port", type=int, metavar="N", help=f"saves belong to a port (default {DEFAULT_PORT})"
    )
    serve.add_argument("--no-browser", action="store_true", help="only print the address")

    site = command("site", write_site, "write the site to a folder, for hosting", "public")
    site.add_argument("folder", type=Path, metavar="DIR", help="made if it does not exist")

    bare = not arguments or arguments[0].startswith(("--port", "--no-browser"))
    return parser.parse_args(["serve", *arguments] if bare else arguments)
