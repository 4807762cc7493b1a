"""What the player has seen already: deals, which then set no best time, and the guide."""

from collections.abc import Iterable
from typing import NamedTuple

from gofish.engine.documents import Document, read_document
from gofish.engine.errors import GoFishError, short_text, whole_number
from gofish.engine.shuffle import MAX_SEED

FORMAT = "gofish-seen"
VERSION = 1
KEPT = 500
PLAYER = "usual"
"""In `guides`. The children's screen has no guide."""


class Seen(NamedTuple):
    deals: tuple[int, ...] = ()
    """The deal numbers of the latest games begun, oldest first."""
    guides: frozenset[str] = frozenset()
    """Who has been through the beginner's guide."""

    @classmethod
    def read(cls, source: object) -> "Seen":
        fields = read_document(source, FORMAT, VERSION)
        deals, guides = fields.get("deals"), fields.get("guides")
        if not isinstance(deals, list) or not isinstance(guides, list):
            raise GoFishError('"deals" and "guides" must be lists')
        return cls(
            tuple(whole_number(each, "a deal number", 0, MAX_SEED) for each in deals),
            frozenset(short_text(each, "a guide") for each in guides),
        )

    def document(self) -> Document:
        lists = {"deals": list(self.deals), "guides": sorted(self.guides)}
        return {"format": FORMAT, "version": VERSION, **lists}

    def with_deals(self, numbers: Iterable[int]) -> "Seen":
        deals = tuple(dict.fromkeys([*self.deals, *numbers]))
        return self._replace(deals=deals[-KEPT:])

    @property
    def has_had_guide(self) -> bool:
        return PLAYER in self.guides

    def with_guide(self, had: bool) -> "Seen":
        return self._replace(guides=self.guides | {PLAYER} if had else self.guides - {PLAYER})
