"""How much memory a process has taken, wherever the system has put it."""

import ctypes
import re
import sys
from contextlib import suppress
from pathlib import Path

import psutil


def bytes_used(process: psutil.Process) -> int:
    """Zero, once it has ended."""
    with suppress(psutil.Error, OSError):
        return _BY_SYSTEM.get(sys.platform, _resident)(process)
    return 0


def _footprint(process: psutil.Process) -> int:
    """Resident memory leaves out what macOS has compressed, and psutil has no other figure."""
    usage = (ctypes.c_uint64 * 12)()  # A rusage_info_v0, which stays zero if the call fails.
    ctypes.CDLL("/usr/lib/libproc.dylib").proc_pid_rusage(process.pid, 0, usage)
    return int(usage[9])  # ri_phys_footprint


def _resident_or_swapped(process: psutil.Process) -> int:
    status = Path(psutil.PROCFS_PATH, str(process.pid), "status").read_bytes()
    return 1024 * sum(map(int, re.findall(rb"^Vm(?:RSS|Swap):\s*(\d+)", status, re.MULTILINE)))


def _resident(process: psutil.Process) -> int:
    # In a virtual environment on Windows, Python is the child of a launcher.
    return sum(each.memory_info().rss for each in [process, *process.children()])


_BY_SYSTEM = {"darwin": _footprint, "linux": _resident_or_swapped}
