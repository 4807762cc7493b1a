"""Keeps a folder's bot from the teacher's files, programs and network, by Python's audit events.

This stops slips and pranks. Code that is written to get round it can.
"""

import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from gofish.arena.faults import BadBot

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# Each event with the places of its arguments that are paths.
_CHANGES = {
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.truncate", "os.utime"), (0,)),
    **dict.fromkeys(("os.chmod", "os.chown", "os.chflags", "os.setxattr", "os.removexattr"), (0,)),
    **dict.fromkeys(("shutil.rmtree", "sqlite3.connect", "winreg.CreateKey"), (0,)),
    **dict.fromkeys(("_winapi.CreateFile", "winreg.SetValue", "winreg.DeleteKey"), (0,)),
    **dict.fromkeys(("os.rename", "os.link"), (0, 1)),
    **dict.fromkeys(("os.symlink", "shutil.copyfile", "_winapi.CopyFile2"), (1,)),
}
_PROGRAMS = {
    *("subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.startfile"),
    *("os.fork", "os.forkpty", "os.kill", "os.killpg", "webbrowser.open", "ctypes.dlsym"),
    *("_winapi.CreateProcess", "_winapi.OpenProcess"),
}
_NETWORK = {
    *("socket.connect", "socket.bind", "socket.sendto", "socket.sendmsg", "socket.getaddrinfo"),
    *("socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo", "syslog.syslog"),
}
_UNAUDITED_MODULES = ("_dbm", "_gdbm", "_tkinter", "readline")
# Libraries look things up in these, and they hold nothing of the teacher's.
_SYSTEM = (
    "/usr",
    "/etc",
    "/dev",
    "/sys",
    "/System",
    "/proc/self",
    "/proc/cpuinfo",
    "/proc/meminfo",
)


def confine(folder: Path, scratch: Path, on_refusal: Callable[[BadBot], None]) -> None:
    """For the rest of this process. It works in the scratch folder, where it sees its own files."""
    scratch = scratch.resolve()
    # A project that is worked on can be on the path too, with any of the teacher's files in it.
    libraries = [each for each in sys.path if not Path(each, "pyproject.toml").exists()]
    code = [*libraries, sys.prefix, sys.base_prefix, str(Path(__file__).parents[1]), *_SYSTEM]
    readable = [each.resolve() for each in (scratch, folder, *folder.iterdir(), *map(Path, code))]
    try:
        for file in folder.iterdir():
            (scratch / file.name).symlink_to(file)
        os.chdir(scratch)
    except OSError:  # Windows lets few users make links.
        os.chdir(folder)
    tempfile.tempdir = os.environ["TMPDIR"] = str(scratch)
    sys.dont_write_bytecode = True

    def refuse(kind: str, detail: object) -> NoReturn:
        on_refusal(refusal := BadBot(kind, str(detail)))
        raise refusal

    def check_writing(path: Any) -> None:
        is_path = isinstance(path, str | bytes | os.PathLike)
        real = Path(os.path.realpath(os.fsdecode(path)) if is_path else "an open file")
        if not real.is_relative_to(scratch) and path not in (os.devnull, ":memory:"):
            refuse("writes", real)

    def is_private(path: Any) -> bool:
        real = Path(os.path.realpath(os.fsdecode(path)))
        return real.exists() and not any(map(real.is_relative_to, readable))

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            if isinstance(path, int):
                return
            # With a folder open, its files could be changed by their bare names.
            if flags & _WRITING or os.path.isdir(path):  # noqa: PTH112
                check_writing(path)
            elif is_private(path):
                refuse("reads", os.fsdecode(path))
        elif event in ("os.listdir", "os.scandir"):
            # This costs no game: an import lists whatever a pupil has put on `sys.path`.
            if not isinstance(arguments[0], int | None) and is_private(arguments[0]):
                raise PermissionError(f"only --trust lets a bot list {arguments[0]}")
        elif event in _CHANGES:
            for place in _CHANGES[event]:
                if not (event == "os.truncate" and isinstance(arguments[0], int)):
                    check_writing(arguments[place])
        elif event in _PROGRAMS and arguments[-1:] != ("GetLastError",):  # `import ctypes` does.
            refuse("runs", event)
        elif event in _NETWORK:
            refuse("connects", event)

    # Python raises no event for these.
    sys.modules.update(dict.fromkeys(_UNAUDITED_MODULES))  # type: ignore[arg-type]
    vars(os).update(dict.fromkeys(("mkfifo", "mknod"), lambda path, *_: refuse("writes", path)))
    with suppress(ImportError):
        import _posixsubprocess

        vars(_posixsubprocess)["fork_exec"] = lambda *_: refuse("runs", "multiprocessing")
    sys.addaudithook(audit)
