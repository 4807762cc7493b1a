"""The commands on other systems, each imitated where it differs."""

import ctypes
import mimetypes
import sys
import tomllib
from types import SimpleNamespace
from urllib.request import urlopen

import psutil
import pytest

from gofish.cli import memory
from tools.browser.hosts import serving
from tools.node import ROOT, read

GIGABYTE = 10**9


@pytest.mark.parametrize(
    ("ending", "kind"), [(".js", "text/javascript"), (".html", "text/html"), (".png", "image/png")]
)
def test_the_server_ignores_the_types_in_windows_registry(ending, kind, tmp_path, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ending, "text/plain")
    (tmp_path / f"file{ending}").touch()
    with serving(tmp_path) as origin, urlopen(f"{origin}/file{ending}") as response:
        assert response.headers.get_content_type() == kind


class RusageInfoV0(ctypes.Structure):
    """As in macOS's sys/resource.h."""

    _figures = "user_time system_time pkg_idle_wkups interrupt_wkups pageins wired_size"
    _figures += " resident_size phys_footprint proc_start_abstime proc_exit_abstime"
    _fields_ = (("uuid", ctypes.c_uint8 * 16), *((n, ctypes.c_uint64) for n in _figures.split()))


def test_on_macos_memory_counts_what_has_been_compressed(monkeypatch):
    @ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int, ctypes.c_int, ctypes.c_void_p)
    def proc_pid_rusage(pid, flavour, buffer):
        if (pid, flavour) != (7, 0):
            return -1
        usage = RusageInfoV0.from_address(buffer)
        usage.resident_size, usage.phys_footprint = 1000, 3 * GIGABYTE
        return 0

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(ctypes, "CDLL", lambda _: SimpleNamespace(proc_pid_rusage=proc_pid_rusage))
    assert memory.bytes_used(SimpleNamespace(pid=7)) == 3 * GIGABYTE
    assert memory.bytes_used(SimpleNamespace(pid=8)) == 0


def test_on_linux_memory_counts_what_has_been_swapped_out(monkeypatch, tmp_path):
    (tmp_path / "7").mkdir()
    (tmp_path / "7" / "status").write_text("Name:\tpython\nVmRSS:\t  100 kB\nVmSwap:\t 900 kB\n")
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(psutil, "PROCFS_PATH", str(tmp_path), raising=False)
    assert memory.bytes_used(SimpleNamespace(pid=7)) == 1000 * 1024
    assert memory.bytes_used(SimpleNamespace(pid=8)) == 0


def test_the_package_holds_no_other_to_one_version():
    project = tomllib.loads(read(ROOT / "pyproject.toml"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    needs = [each.partition(";")[0] for group in groups for each in group]
    assert [each for each in needs if "==" in each or "<" in each or "~" in each] == []
