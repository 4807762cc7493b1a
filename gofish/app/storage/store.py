"""What a tab knows of the browser's storage, which other tabs change too."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol
from zlib import crc32

from gofish.app.storage import keys, seen
from gofish.app.storage.bot_code import BotCode
from gofish.app.storage.chosen import Chosen
from gofish.app.storage.history import History
from gofish.app.storage.keys import Slot
from gofish.app.storage.last import Last
from gofish.app.storage.profile import Profile
from gofish.app.storage.save_format import read_save, write_save
from gofish.app.storage.saved_game import SavedGame
from gofish.app.storage.seen import Seen
from gofish.app.storage.shelf import Shelf
from gofish.app.storage.snapshot import time_on_leaving
from gofish.app.storage.statistics import Statistics
from gofish.engine.documents import MEGABYTE, Document, read_json, write_json
from gofish.engine.errors import GoFishError, NewerFormat

Texts = Mapping[str, str | None]
"""Keys with their new texts. None is a removal."""


class _Document(Protocol):
    def document(self) -> Document: ...


Storable = _Document | SavedGame


class _Part(NamedTuple):
    name: str
    """Its field in a `Profile`."""
    read: Callable[[object], _Document]


# In the order of writing. The history is first, since it is what shrinks to make room.
_PARTS = {
    keys.HISTORY: _Part("history", History.read),
    keys.STATISTICS: _Part("statistics", Statistics.read),
    keys.SEEN: _Part("seen", Seen.read),
    keys.DECKS: _Part("shelf", Shelf.read),
    keys.SETTINGS: _Part("chosen", Chosen.read),
    keys.WORKSHOP: _Part("code", BotCode.read),
    keys.LAST: _Part("last", Last.read),
}
_MAX_BYTES = 10 * MEGABYTE


def parts_of(profile: Profile) -> dict[str, Storable | None]:
    """Games come last, so that a browser killed part-way has counted any result that it saved."""
    parts = {key: getattr(profile, part.name) for key, part in _PARTS.items()}
    return parts | {slot.key: saved for slot, saved in profile.games.items()}


def text_of(value: Storable | None) -> str | None:
    if value is None:
        return None
    return write_json(write_save(value) if isinstance(value, SavedGame) else value.document())


@dataclass(frozen=True)
class Store:
    texts: Mapping[str, str] = field(default_factory=dict)
    """What storage holds."""
    values: Mapping[str, Storable | None] = field(default_factory=lambda: parts_of(Profile()))
    """What those texts stand for. A key that is missing here is due to be written afresh."""
    queued: Texts = field(default_factory=dict)
    """Texts that go with every transaction until one succeeds, such as a copy set aside."""
    refused: Mapping[str, object] = field(default_factory=dict)
    """What the browser would not take. It is tried again along with the next change."""
    locked: bool = False
    """A newer release has written, so this one must not."""

    def queueing(self, texts: Texts) -> "Store":
        return replace(self, queued={**self.queued, **texts})

    def text(self, key: str) -> str | None:
        return self.queued.get(key, self.texts.get(key))

    def holds(self, key: str, value: Storable | None) -> bool:
        return key in self.values and (self.values[key] is value or self.values[key] == value)

    def with_its_clock(self, slot: Slot, saved: SavedGame) -> SavedGame:
        """A page that is closed can note only the clock, beside the save."""
        if not (saved.under_way and self.holds(slot.key, saved)):
            return saved
        time = time_on_leaving(self.texts, slot.key)
        return replace(saved, time=time) if time > saved.time else saved

    def set_aside(self) -> dict[str, str]:
        """The copies of what could not be opened, by key."""
        known = sorted({**self.texts, **self.queued})
        return {
            key: text
            for key in known
            if key.startswith(keys.ASIDE) and (text := self.text(key)) is not None
        }


class Damage(NamedTuple):
    copy_key: str
    part: str
    cause: str


class Reading(NamedTuple):
    store: Store
    profile: Profile
    damage: tuple[Damage, ...] = ()


def with_texts(store: Store, changes: Texts) -> Store:
    """Note what storage holds now. Another tab's write outranks one that is waiting here."""
    texts = {key: text for key, text in {**store.texts, **changes}.items() if text is not None}
    queued = {key: text for key, text in store.queued.items() if key not in changes}
    return replace(store, texts=texts, queued=queued)


def read_keys(
    store: Store, profile: Profile, changed: Iterable[str], starting: bool = False
) -> Reading:
    """Open the documents under these keys.

    One from a newer release is set aside if the page is `starting`, since that release has
    gone. Later, it means that the newer one is open in another tab.
    """
    reading = Reading(store, profile)
    for key in changed:
        try:
            reading = _read_key(reading, key)
        except GoFishError as error:
            if isinstance(error, NewerFormat) and not starting:
                reading = reading._replace(store=replace(reading.store, locked=True))
            else:
                reading = set_aside(reading, key, error)
    return reading


def set_aside(reading: Reading, key: str, error: GoFishError) -> Reading:
    """Copy what cannot be opened, whole, before anything replaces it."""
    store, text, part = reading.store, reading.store.text(key) or "", keys.part_name(key)
    copy_key = key_of_copy(part, text)
    values = {each: value for each, value in store.values.items() if each != key}
    store = replace(store, values=values).queueing({copy_key: text}).queueing({key: None})
    damage = Damage(copy_key, part, error.cause)
    return reading._replace(store=store, damage=(*reading.damage, damage))


def key_of_copy(part: str, text: str) -> str:
    return f"{keys.ASIDE}{part}-{crc32(text.encode(errors='replace')):08x}"


def _read_key(reading: Reading, key: str) -> Reading:
    store, profile, text = reading.store, reading.profile, reading.store.text(key)
    value: Storable | None
    if slot := Slot.at(key):
        value = saved = None if text is None else read_save(text)
        if saved and saved.origin is not slot.origin:
            raise GoFishError(f"a game of the origin {saved.origin.name} does not belong there")
        profile = profile.saving(slot, saved)
    elif part := _PARTS.get(key):
        parts = profile._asdict()
        if text is None:
            value = parts[part.name] = getattr(Profile(), part.name)
        else:
            value = part.read(read_json(text, _MAX_BYTES))
            parts[part.name] = _with_ours(value, parts[part.name])
        profile = Profile(**parts)
    else:
        return reading
    return Reading(replace(store, values={**store.values, key: value}), profile, reading.damage)


def _with_ours(theirs: _Document, ours: object) -> _Document:
    """Another tab may have written without having seen our results, so those are kept."""
    match theirs, ours:
        case Statistics(), Statistics():
            return theirs.adding(ours.results)
        case History(), History():
            return theirs.keeping(ours)
        case Seen(), Seen() if len(theirs.deals) < seen.KEPT:
            return theirs.with_deals(ours.deals)
    return theirs
