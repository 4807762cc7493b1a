"""What the page notes as it is left, when there is no time to ask Python: its screen and clock."""

from collections.abc import Mapping
from contextlib import suppress
from zlib import crc32

from gofish.documents import MEGABYTE, read_json
from gofish.errors import GoFishError, whole_number
from gofish.statistics import MAX_MILLISECONDS
from gofish.storage.keys import snapshot_key
from gofish.storage.store import Store


def save_checksum(store: Store) -> int:
    """Ties a snapshot to the very save that was on the table."""
    return crc32(store.texts.get(store.game_key, "").encode(errors="replace"))


def time_on_leaving(store: Store) -> int:
    """The clock when the stored game was last left, or 0 if that is not known."""
    with suppress(GoFishError):
        snapshot = read_json(store.texts.get(snapshot_key(store.game_key), ""), MEGABYTE)
        if isinstance(snapshot, Mapping) and snapshot.get("save") == save_checksum(store):
            return whole_number(snapshot.get("time"), "time", 0, MAX_MILLISECONDS)
    return 0
