"""How to run the `gofish` command from the checkout."""

import os
import sys

from tools.node import ROOT

COMMAND = [sys.executable, "-m", "gofish"]
SETTINGS = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
