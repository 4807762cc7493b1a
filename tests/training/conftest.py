import os
from importlib.util import find_spec

os.environ.setdefault("NUMBA_OPT", "0")  # Optimising would take longer than these tests run.
collect_ignore = [] if find_spec("numba") else ["test_simulator.py"]  # It has no wheel here.
