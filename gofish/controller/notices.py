"""Quiet messages about the page rather than the game. Most are shown once a visit."""

OUTDATED = "outdated"
PASSING = ("link", "deal", "import", "report", "restarted")


class Notices:
    def __init__(self) -> None:
        self.showing: dict[str, str] = {}
        self._raised: set[str] = set()
        self._unannounced: list[str] = []

    def add(self, name: str, text: str, again: bool = False) -> None:
        if name not in self._raised or (again and self.showing.get(name) != text):
            self._raised.add(name)
            self.showing[name] = text
            self._unannounced.append(text)

    def dismiss(self, name: str) -> None:
        self.showing.pop(name, None)

    def move_on(self) -> None:
        """The player has made a request, so what was only said in passing can go."""
        for name in PASSING:
            self.dismiss(name)

    def take_unannounced(self) -> list[str]:
        texts, self._unannounced = self._unannounced, []
        return texts
