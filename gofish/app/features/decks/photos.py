"""Tells the page which of its photos are still in use."""

from gofish.app.effects import Effect
from gofish.app.messages import Message
from gofish.app.state import State
from gofish.app.storage.store import text_of
from gofish.app.storage.transaction import unsaved
from gofish.decks.own_face import photos_in


def photo_effects(before: State | None, state: State, message: Message) -> list[Effect]:
    """Only in the dialogs where photos come and go, and never while an import awaits its yes."""
    if before is None or before.sheet not in ("decks", "deck", "backup"):
        return []
    if state.question or state.store.locked or message["type"] in ("sync", "write", "paste"):
        return []
    store = state.store
    waiting = [*store.queued.values(), *map(text_of, unsaved(store, state.profile).values())]
    texts = [*store.texts.values(), *filter(None, waiting)]
    return [{"type": "keep_photos", "photos": photos_in(" ".join(texts))}]
