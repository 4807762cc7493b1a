"""Opens storage at the start of a visit, and finishes what an earlier one left undone."""

from dataclasses import replace

from gofish.errors import GoFishError
from gofish.shuffle import Random
from gofish.storage import keys
from gofish.storage.backup import Backup
from gofish.storage.migrations import migrate
from gofish.storage.profile import Profile
from gofish.storage.store import Reading, Store, Texts, read_keys, set_aside, with_texts


def migrated(texts: Texts, random: Random) -> Store:
    """Storage, with the writes queued that bring it up to date."""
    store = with_texts(Store(keys.GAME), texts)
    return store.queueing(migrate(store.texts, random))


def open_storage(store: Store, game_key: str, rescued: str | None) -> Reading:
    """`rescued` is a save that storage may not have taken."""
    store = replace(store, game_key=game_key)
    if rescued and game_key not in store.texts:
        store = store.queueing({game_key: rescued})
    reading = read_keys(store, Profile(), {**store.texts, **store.queued}, starting=True)
    return _finish_import(reading) if keys.IMPORT in store.texts else reading


def _finish_import(reading: Reading) -> Reading:
    try:
        backup = Backup.read(reading.store.texts[keys.IMPORT])
    except GoFishError as error:
        reading = set_aside(reading, keys.IMPORT, error)
        return reading._replace(store=reading.store.queueing({keys.IMPORT: None}))
    under_way = reading.game if reading.game and reading.game.under_way else None
    joined = Backup(reading.profile, under_way, {}).joined(backup)
    store = reading.store.queueing({**joined.copies_by_key(), keys.IMPORT: None})
    return reading._replace(store=store, profile=joined.profile, game=joined.game or reading.game)
