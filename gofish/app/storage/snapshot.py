"""What the page notes as it is left, when there is no time to ask Python: its screen and clock."""

from collections.abc import Mapping
from contextlib import suppress
from zlib import crc32

from gofish.app.storage.keys import snapshot_key
from gofish.app.storage.statistics import MAX_MILLISECONDS
from gofish.engine.documents import MEGABYTE, read_json
from gofish.engine.errors import GoFishError, whole_number


def save_checksum(texts: Mapping[str, str], game_key: str) -> int:
    """Ties a snapshot to the very save that was on the table."""
    return crc32(texts.get(game_key, "").encode(errors="replace"))


def time_on_leaving(texts: Mapping[str, str], game_key: str) -> int:
    """The clock when the stored game was last left, or 0 if that is not known."""
    with suppress(GoFishError):
        snapshot = read_json(texts.get(snapshot_key(game_key), ""), MEGABYTE)
        if isinstance(snapshot, Mapping) and snapshot.get("save") == save_checksum(texts, game_key):
            return whole_number(snapshot.get("time"), "time", 0, MAX_MILLISECONDS)
    return 0
