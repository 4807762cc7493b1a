"""Turns a tab from one stored game to another, as between a grown-up's and a child's."""

from dataclasses import replace

from gofish.documents import write_json
from gofish.storage.keys import snapshot_key
from gofish.storage.profile import Profile
from gofish.storage.saved_game import SavedGame
from gofish.storage.snapshot import time_on_leaving
from gofish.storage.store import Reading, Store, read_keys


def switch_game(store: Store, left: SavedGame | None, game_key: str) -> Reading:
    """`left` is stored under the old key. While storage refuses it, it is still found there."""
    text = write_json(left.document()) if left else None
    store = store.queueing({snapshot_key(store.game_key): None, store.game_key: text})
    reading = read_keys(replace(store, game_key=game_key), Profile(), [game_key], starting=True)
    if not (reading.game and reading.game.under_way):
        return reading
    time = max(reading.game.time, time_on_leaving(reading.store))
    return reading._replace(game=replace(reading.game, time=time))
