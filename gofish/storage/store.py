"""What a tab knows of the browser's storage, which other tabs change too."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol
from zlib import crc32

from gofish import statistics
from gofish.documents import MEGABYTE, Document, read_json
from gofish.errors import GoFishError, NewerFormat
from gofish.statistics import Statistics
from gofish.storage import bot_code, history, keys, preferences, seen
from gofish.storage.bot_code import BotCode
from gofish.storage.history import History
from gofish.storage.preferences import Preferences
from gofish.storage.profile import Profile
from gofish.storage.saved_game import SavedGame
from gofish.storage.seen import Seen

Texts = Mapping[str, str | None]
"""Keys with their new texts. None is a removal."""


class Storable(Protocol):
    def document(self) -> Document: ...


class _Part(NamedTuple):
    name: str
    """Its field in a `Profile`."""
    read: Callable[[object], Storable]
    version: int


# In the order of writing. The history is first, since it is what shrinks to make room.
_PARTS = {
    keys.HISTORY: _Part("history", History.read, history.VERSION),
    keys.STATISTICS: _Part("statistics", Statistics.read, statistics.VERSION),
    keys.SEEN: _Part("seen", Seen.read, seen.VERSION),
    keys.SETTINGS: _Part("preferences", Preferences.read, preferences.VERSION),
    keys.WORKSHOP: _Part("code", BotCode.read, bot_code.VERSION),
}
_MAX_BYTES = 10 * MEGABYTE


def parts_of(profile: Profile) -> dict[str, Storable | None]:
    return {key: getattr(profile, part.name) for key, part in _PARTS.items()}


@dataclass(frozen=True)
class Store:
    game_key: str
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
    game: SavedGame | None = None
    """The stored game, if it has changed and can be opened."""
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
        if key not in _PARTS and key != store.game_key:
            continue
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
    copy_key = f"{keys.ASIDE}{part}-{crc32(text.encode(errors='replace')):08x}"
    values = {each: value for each, value in store.values.items() if each != key}
    store = replace(store, values=values).queueing({copy_key: text})
    damage = Damage(copy_key, part, error.cause)
    return reading._replace(store=store, damage=(*reading.damage, damage))


def _read_key(reading: Reading, key: str) -> Reading:
    store, text = reading.store, reading.store.text(key)
    values = dict(store.values)
    if key == store.game_key:
        values[key] = game = None if text is None else SavedGame.read(text)
        return reading._replace(store=replace(store, values=values), game=game)
    part = _PARTS[key]
    value = values[key] = getattr(Profile(), part.name)
    if text is not None:
        document = read_json(text, _MAX_BYTES)
        value = values[key] = part.read(document)
        if isinstance(document, Mapping) and document["version"] < part.version:
            del values[key]
    parts = reading.profile._asdict()
    parts[part.name] = _with_unsaved(value, parts[part.name], store.values.get(key))
    profile = Profile(**parts)
    return reading._replace(store=replace(store, values=values), profile=profile)


def _with_unsaved(theirs: object, mine: object, saved: object) -> object:
    """Results that storage has refused survive another tab's write."""
    match theirs, mine, saved:
        case Statistics(), Statistics(), Statistics():
            return theirs.adding(set(mine.results) - set(saved.results))
        case History(), History(), History():
            return theirs.adding(mine.missing_from(saved))
    return theirs
