"""A mirror of the browser's storage, which other tabs change too."""

from collections.abc import Mapping

PREFIX = "gofish:"


class Shelf:
    """The page reports every change it finds, our own writes included.

    A write therefore stays pending until it has been seen in storage. The page
    skips a batch of writes if storage changed while the batch was being decided.
    """

    def __init__(self) -> None:
        self._seen: dict[str, str] = {}
        self._pending: dict[str, str | None] = {}
        self._sent: dict[str, str | None] = {}
        self._unsent = False
        self.locked = False
        """Nothing more is written."""
        self.whole: str | None = None
        """If set, the next batch stands or falls as one, and a refusal is of this key."""

    def absorb(self, changes: Mapping[str, str | None]) -> set[str]:
        """Take in a report, and return the keys that someone else changed."""
        foreign = set()
        for key, text in changes.items():
            if text is None:
                self._seen.pop(key, None)
            else:
                self._seen[key] = text
            if key not in self._sent or self._sent.pop(key) != text:
                foreign.add(key)
                self._pending.pop(key, None)
        self._pending = {k: text for k, text in self._pending.items() if self._seen.get(k) != text}
        self._unsent |= bool(foreign)
        return foreign

    def get(self, key: str) -> str | None:
        return self._pending.get(key, self._seen.get(key))

    def keys(self, prefix: str) -> list[str]:
        known = self._seen.keys() | self._pending.keys()
        return sorted(key for key in known if key.startswith(prefix) and self.get(key) is not None)

    def holds(self, key: str) -> bool:
        return key in self._seen

    def is_pending(self, key: str) -> bool:
        return key in self._pending

    def put(self, key: str, text: str | None, first: bool = False) -> None:
        """Write, or with None remove. Writes reach storage in order, unless one goes `first`."""
        self._pending.pop(key, None)
        if text != self._seen.get(key):
            self._pending = {key: text} | self._pending if first else self._pending | {key: text}
        self._unsent = True

    def forget_pending(self) -> set[str]:
        keys, self._pending = set(self._pending), {}
        return keys

    def take_writes(self) -> list[tuple[str, str | None]]:
        """The next batch. Writes that failed are tried again along with the next new one."""
        if self.locked or not self._unsent:
            return []
        self._unsent = False
        self._sent = dict(self._pending)
        return list(self._pending.items())
