"""Opens storage at the start of a visit, and finishes what an earlier one left undone."""

from collections.abc import Mapping

from gofish.app.storage import keys
from gofish.app.storage.migrations import Arrival, migrate_storage, with_list_on_shelf
from gofish.app.storage.profile import Profile
from gofish.app.storage.store import Reading, Store, Texts, read_keys, set_aside, with_texts
from gofish.engine.errors import GoFishError
from gofish.engine.shuffle import Random


def open_storage(
    texts: Texts, rescued: Mapping[str, str] | None, arrival: Arrival, random: Random
) -> Reading:
    """`rescued` is what storage had not taken when the worker before this one died."""
    store = with_texts(Store(), texts)
    store = store.queueing(migrate_storage(store.texts, arrival, random))
    reading = read_keys(store, Profile(), {**store.texts, **store.queued}, starting=rescued is None)
    if keys.IMPORT in store.texts:
        reading = _finish_import(reading)
    if rescued:
        profile = read_keys(Store(rescued), reading.profile, rescued).profile
        reading = reading._replace(profile=profile)
    return reading._replace(profile=with_list_on_shelf(reading.profile))


def _finish_import(reading: Reading) -> Reading:
    from gofish.app.storage.backup import Backup

    try:
        backup = Backup.read(reading.store.texts[keys.IMPORT])
    except GoFishError as error:
        return set_aside(reading, keys.IMPORT, error)
    joined = Backup(reading.profile, {}).joined(backup)
    store = reading.store.queueing({**joined.copies_by_key(), keys.IMPORT: None})
    return reading._replace(store=store, profile=joined.profile)
