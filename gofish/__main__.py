"""`python -m gofish` is the `gofish` command."""

import sys

from gofish.cli import main

if __name__ == "__main__":
    sys.exit(main())
