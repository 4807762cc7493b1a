"""Finds each browser and its WebDriver, and installs them where that needs no password."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from glob import glob

from tools.node import ROOT, BuildError

CONDA_TOOLS = ROOT / ".cache" / "conda"


@dataclass(frozen=True)
class Program:
    setting: str
    """The environment variable that may hold its path."""
    names: tuple[str, ...]
    """Commands on PATH, or patterns for where it is usually installed."""
    apt: tuple[str, ...] = ()
    conda: str | None = None
    selenium_finds: bool = True
    """Where there is no apt, as on macOS and Windows, Selenium Manager finds or fetches it."""

    def find(self) -> str | None:
        if chosen := os.environ.get(self.setting):
            return shutil.which(chosen)
        path = os.pathsep.join([os.environ.get("PATH", ""), str(CONDA_TOOLS / "bin")])
        for pattern in self.names:
            for name in glob(pattern) or [pattern]:  # noqa: PTH207 - it is absolute
                if found := shutil.which(name, path=path):
                    return found
        return None

    def require(self) -> str | None:
        """None leaves it to Selenium Manager."""
        if not self.find() and not os.environ.get(self.setting):
            if self.selenium_finds and not shutil.which("apt-get"):
                return None
            self._install()
        if path := self.find():
            return path
        source = f"apt install {' '.join(self.apt)}" if self.apt else f"conda-forge's {self.conda}"
        remedy = f"install it ({source}) or set {self.setting} to its path"
        raise BuildError(f"{self.names[0]} was not found: {remedy}")

    def _install(self) -> None:
        if self.apt and shutil.which("apt-get"):
            print(f"Installing {' '.join(self.apt)}...", flush=True)
            sudo = [] if is_root() else ["sudo", "--non-interactive"]
            apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
            _attempt([*apt, "update"])
            _attempt([*apt, "install", "--yes", "--no-install-recommends", *self.apt])
        elif self.conda and shutil.which("micromamba"):
            print(f"Installing {self.conda}...", flush=True)
            verb = "install" if CONDA_TOOLS.exists() else "create"
            where = ["--prefix", str(CONDA_TOOLS), "--channel", "conda-forge"]
            _attempt(["micromamba", verb, "--yes", "--quiet", *where, self.conda])


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _attempt(command: list[str]) -> None:
    """A failure needs no handling here: the program is then still not found."""
    if shutil.which(command[0]):
        subprocess.run(command, stdout=subprocess.DEVNULL)


_MINI_BROWSER = ("MiniBrowser", "/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
_WEBKIT_PACKAGE = ("webkit2gtk-driver",)

# For each engine: the browser, its driver, and anything else it needs.
BROWSERS = {
    "chromium": (
        Program(
            "GOFISH_CHROMIUM",
            ("chromium", "google-chrome", "chromium-browser"),
            ("chromium", "fonts-dejavu-core"),
        ),
        Program("GOFISH_CHROMEDRIVER", ("chromedriver",), ("chromium-driver",)),
    ),
    "firefox": (
        Program("GOFISH_FIREFOX", ("firefox", "firefox-esr"), ("firefox-esr",)),
        Program("GOFISH_GECKODRIVER", ("geckodriver",), conda="geckodriver=0.37.1"),
    ),
    "webkit": (
        Program("GOFISH_MINIBROWSER", _MINI_BROWSER, _WEBKIT_PACKAGE, selenium_finds=False),
        Program("GOFISH_WEBKITDRIVER", ("WebKitWebDriver",), _WEBKIT_PACKAGE, selenium_finds=False),
        Program("GOFISH_XVFB", ("Xvfb",), ("xvfb",), selenium_finds=False),
    ),
}
SNAP_DRIVER = "/snap/bin/chromium.chromedriver"


def require_browser(engine: str) -> list[str | None]:
    programs = BROWSERS[engine]
    is_chosen = any(os.environ.get(program.setting) for program in programs)
    if engine == "chromium" and not is_chosen and shutil.which(SNAP_DRIVER):
        return [None, SNAP_DRIVER]  # It starts the snap's own browser, and can run no other.
    return [program.require() for program in programs]
