"""Which games were last on the table, in the full page and in each embed."""

from collections.abc import Mapping
from typing import NamedTuple

from gofish.app.dealing.origins import ORIGINS
from gofish.app.storage.keys import Slot
from gofish.engine.documents import Document, read_document
from gofish.engine.errors import GoFishError, quoted, short_text

FORMAT = "gofish-last"
VERSION = 1


class Last(NamedTuple):
    places: Mapping[str, tuple[str, ...]] = {}
    """The names of each place's origins, latest first."""

    @classmethod
    def read(cls, source: object) -> "Last":
        places = read_document(source, FORMAT, VERSION).get("places")
        if not isinstance(places, Mapping) or not all(isinstance(p, list) for p in places.values()):
            raise GoFishError(f'"places" must list the origins of each, not be {quoted(places)}')
        return cls({p: tuple(short_text(n, "an origin") for n in its) for p, its in places.items()})

    def document(self) -> Document:
        places = {place: list(names) for place, names in self.places.items()}
        return {"format": FORMAT, "version": VERSION, "places": places}

    def slots(self, place: str) -> list[Slot]:
        names = self.places.get(place, ())
        return [Slot(place, ORIGINS[name]) for name in names if name in ORIGINS]

    def showing(self, slot: Slot) -> "Last":
        names = dict.fromkeys([slot.origin.name, *self.places.get(slot.place, ())])
        return Last({**self.places, slot.place: tuple(names)})
