"""`python -m gofish` is the `gofish` command."""

import os
import sys

if __name__ == "__main__":
    # Python has put this folder first, where a student's random.py would hide the real one.
    if sys.path[0] == os.getcwd():  # noqa: PTH109 - pathlib's imports could be hidden too
        sys.path.append(sys.path.pop(0))
    from gofish.cli.main import main

    sys.exit(main())
