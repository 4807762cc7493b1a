"""The `gofish` command."""

import io
import os
import sys
from collections.abc import Sequence

from gofish.engine.errors import GoFishError


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may hold what a terminal cannot show.
    try:
        from gofish.cli.arguments import parse  # Slow enough for a Ctrl-C to land in it.

        options = vars(parse(sys.argv[1:] if arguments is None else arguments))
        options.pop("run")(**options)
        sys.stdout.flush()
    except GoFishError as error:
        print(f"gofish: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # Piped to `head`. Python would complain again as it exits.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return 141
    return 0
