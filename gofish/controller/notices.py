"""Quiet messages about the page rather than the game. Each is shown once a visit."""

OUTDATED = "outdated"


class Notices:
    def __init__(self) -> None:
        self.showing: dict[str, str] = {}
        self._raised: set[str] = set()
        self._unannounced: list[str] = []

    def add(self, name: str, text: str) -> None:
        if name not in self._raised:
            self._raised.add(name)
            self.showing[name] = text
            self._unannounced.append(text)

    def dismiss(self, name: str) -> None:
        self.showing.pop(name, None)

    def take_unannounced(self) -> list[str]:
        texts, self._unannounced = self._unannounced, []
        return texts
