"""Migrations that span two documents. One that needs only its own lies in that one's `read`.

In version 1 the children's game was a layer of the settings, which was empty while it was off.
Now it is a game with its own origin and key, and the layer is the children's lasting preferences.
"""

from collections.abc import Mapping
from contextlib import suppress

from gofish.dealing.origins import CHILDREN
from gofish.documents import MEGABYTE, read_json, write_json
from gofish.errors import GoFishError
from gofish.record import read_record
from gofish.shuffle import Random
from gofish.storage import keys
from gofish.storage.preferences import Preferences
from gofish.storage.saved_game import SavedGame


def childrens_game_was_on(settings: object) -> bool:
    if not isinstance(settings, Mapping):
        return False
    return settings.get("version") == 1 and bool(settings.get("children"))


def as_childrens_game(record: object) -> object:
    return {"origin": CHILDREN.name, **read_record(record)}


def migrate(texts: Mapping[str, str], random: Random) -> dict[str, str | None]:
    """The writes that bring storage up to date. Damaged data is left for its reader to report."""
    with suppress(GoFishError):
        settings = read_json(texts.get(keys.SETTINGS, ""), MEGABYTE)
        if childrens_game_was_on(settings):
            key = keys.childrens_key(None)
            if text := texts.get(keys.GAME, texts.get(key)):  # A killed browser may have moved it.
                return {key: write_json(as_childrens_game(text)), keys.GAME: None}
            dealt = SavedGame.deal(CHILDREN, Preferences.read(settings).of("children"), random)
            return {key: write_json(dealt.document())}
    return {}
