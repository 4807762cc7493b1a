"""localStorage without the browser. The page's own storage code runs on it, in Node."""

import json
import subprocess
from collections.abc import Mapping
from functools import cache
from typing import Any

from tools.node import WEB, find

Write = tuple[str, str | None]


class Killed(Exception):
    """The browser has been killed in the middle of a transaction."""


class Storage(dict[str, str]):
    """localStorage and the clock, shared by the tabs of one site."""

    quota: int | None = None
    """The most characters that it holds; 0 when it is blocked."""
    writes_left: int | None = None
    """The browser is killed after this many more writes."""
    now: float = 0
    zone = 0
    """The device's time zone, in minutes east of Greenwich."""
    languages: tuple[str, ...] = ("en-GB",)
    """The browser's."""
    tabs_opened = 0

    def size(self) -> int:
        return sum(len(key) + len(text) for key, text in self.items())

    def read(self, name: str) -> Any:
        return json.loads(self[f"gofish:{name}"])

    def call(self, known: Mapping[str, str], method: str, *arguments: object) -> Any:
        """Run a method of the page's own `TabStorage`, for a tab that knows so much."""
        unheard = [(k, known.get(k)) for k in {**self, **known} if known.get(k) != self.get(k)]
        state = {"items": self, "unheard": unheard, "quota": self.quota}
        driver = _driver()
        assert driver.stdin
        assert driver.stdout
        print(json.dumps({"method": method, "args": arguments, **state}), file=driver.stdin)
        answer = json.loads(driver.stdout.readline())
        for write in answer["written"]:
            if self.writes_left == 0:
                raise Killed
            if self.writes_left:
                self.writes_left -= 1
            apply_writes([write], self)
        return answer["result"]


@cache
def _driver() -> "subprocess.Popen[str]":
    command = [find("node"), str(WEB / "tools" / "storage-driver.mjs")]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8", bufsize=1)


def apply_writes(writes: list[Write], items: dict[str, str]) -> None:
    for key, text in writes:
        if text is None:
            items.pop(key, None)
        else:
            items[key] = text
