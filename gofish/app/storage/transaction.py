"""Works out a message's one transaction. `web/door/storage.js` commits it whole or not at all.

When the browser has no room, the message is decided again and the next attempt is made. An
attempt that fails is undone, so space is only ever freed by one that succeeds.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from gofish.app.storage import keys
from gofish.app.storage.history import History
from gofish.app.storage.profile import Profile
from gofish.app.storage.store import Storable, Store, parts_of, text_of, with_texts
from gofish.engine.documents import write_json

if TYPE_CHECKING:
    from gofish.app.storage.backup import Backup

Write = tuple[str, str | None]
Updates = Mapping[str, Storable | None]


class Transaction(NamedTuple):
    writes: list[Write]
    store: Store
    """As it will be once the writes are made."""
    history: History
    """Shorter than it was, if games had to make room."""
    failed: bool = False
    """Every attempt has been refused, and there is nothing left to write."""


class _Attempt(NamedTuple):
    changes: Updates
    drops_snapshots: bool = False


def unsaved(store: Store, profile: Profile) -> dict[str, Storable | None]:
    """The documents that storage lacks, in the order of writing."""
    wanted = parts_of(profile)
    wanted |= {key: None for key in store.values if key not in wanted}
    return {key: value for key, value in wanted.items() if not store.holds(key, value)}


def plan(
    store: Store, profile: Profile, refusals: int, imported: "Backup | None" = None
) -> Transaction:
    """The writes that bring storage in line, after so many attempts have been refused."""
    changes = unsaved(store, profile)
    waiting: dict[str, object] = {**store.queued, **changes}
    new = [key for key, value in waiting.items() if not _was_refused(store, key, value)]
    if store.locked or not new:
        refused = {key: value for key, value in store.refused.items() if key in waiting}
        return Transaction([], replace(store, refused=refused), profile.history)

    own = {key: value for key, value in changes.items() if key in new}
    attempts = _attempts(store, changes, own, None if imported else profile.history)
    attempt = next(islice(attempts, refusals, None), None)
    if attempt is None:
        return Transaction([], replace(store, refused=waiting), profile.history, failed=True)

    texts = _texts(store, attempt)
    writes = list(texts.items())
    if imported:
        # If the browser is killed part-way, the next visit finds this and finishes the import.
        writes = [(keys.IMPORT, write_json(imported.document())), *writes, (keys.IMPORT, None)]
    after = replace(
        with_texts(store, texts),
        values={**store.values, **attempt.changes},
        refused={key: value for key, value in changes.items() if key not in attempt.changes},
    )
    history = attempt.changes.get(keys.HISTORY, profile.history)
    assert isinstance(history, History)
    return Transaction(writes, after, history)


def _was_refused(store: Store, key: str, value: object) -> bool:
    return key in store.refused and (store.refused[key] is value or store.refused[key] == value)


def _attempts(
    store: Store, changes: Updates, own: Updates, history: History | None
) -> Iterator[_Attempt]:
    """`own` leaves out what was refused before. `history` is what may be given up for room."""
    yield _Attempt(changes)
    if own != changes:
        yield _Attempt(own)
    if any(key.startswith(keys.SNAPSHOT) for key in store.texts):
        yield _Attempt(own, drops_snapshots=True)
    if history is None or not (keys.HISTORY in store.texts or keys.HISTORY in own):
        return
    others = {key: value for key, value in own.items() if key != keys.HISTORY}
    games, dropped = history.games, 1
    while games:
        games = history.games[:-dropped]
        yield _Attempt({keys.HISTORY: History(games), **others}, drops_snapshots=True)
        dropped *= 2


def _texts(store: Store, attempt: _Attempt) -> dict[str, str | None]:
    """In the order of writing: what frees room, then copies set aside, then the documents."""
    snapshots = [key for key in store.texts if key.startswith(keys.SNAPSHOT)]
    texts: dict[str, str | None] = dict.fromkeys(snapshots if attempt.drops_snapshots else [])
    documents = {key: text_of(value) for key, value in attempt.changes.items()}
    # The history can shrink before the copies are made, unless it is itself being replaced.
    if keys.HISTORY in documents and keys.HISTORY in store.values:
        texts[keys.HISTORY] = documents[keys.HISTORY]
    texts |= {key: text for key, text in store.queued.items() if key != keys.IMPORT}
    texts |= documents
    # A snapshot holds the clock, so it goes only once the save that replaces it is written.
    out_of_date = {keys.snapshot_key(key) for key in texts if key.startswith(keys.GAME)}
    texts |= dict.fromkeys(key for key in snapshots if key in out_of_date)
    if keys.IMPORT in store.queued:
        texts[keys.IMPORT] = None
    return texts
