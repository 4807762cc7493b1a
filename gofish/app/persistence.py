"""The steps before and after every message: take in what is stored, and store what is new."""

from dataclasses import replace
from typing import TYPE_CHECKING

from gofish.app.effects import Commit, Unsaved
from gofish.app.games.handlers import lay
from gofish.app.notices import Notice
from gofish.app.questions import ReplaceGame, UseStandIn
from gofish.app.state import State, Transition, damage_notices
from gofish.app.storage import keys
from gofish.app.storage.store import Store, Texts, read_keys, text_of, with_texts
from gofish.app.storage.transaction import plan, unsaved

if TYPE_CHECKING:
    from gofish.app.storage.backup import Backup


def follow(state: State, changes: Texts) -> State:
    """Someone else has written. What is stored is the newer, so it is taken up."""
    if not changes:
        return state
    was_locked = state.store.locked
    store, profile, damage = read_keys(with_texts(state.store, changes), state.profile, changes)
    game = profile.games.get(state.slot)
    is_overtaken = game is not state.profile.games.get(state.slot)
    state = replace(state, store=store, profile=profile).noting(*damage_notices(damage))
    if store.locked and not was_locked:
        state = state.without_notices("outdated").noting(Notice("newer_release"))
    if state.slot.key in changes and not store.texts:
        state = state.noting(Notice("cleared"))
    if game is None or not is_overtaken:
        return state
    if isinstance(state.question, ReplaceGame | UseStandIn):  # It was about the game that has gone.
        state = replace(state, question=None)
    return lay(state, game, paused=True)


def save(state: State, refusals: int, imported: "Backup | None" = None) -> Transition | None:
    """None if an import cannot be stored. Anything else then lasts until the page is closed."""
    transaction = plan(state.store, state.profile, refusals, imported)
    if transaction.failed and imported:
        return None
    earlier = state.store
    if len(transaction.history.games) < len(state.profile.history.games):
        state = state.noting(Notice("history_trimmed"))
    profile = state.profile._replace(history=transaction.history)
    state = replace(state, store=transaction.store, profile=profile)
    if not _is_failing(state.store):
        state = state.without_notices("unsaved")
    elif not _is_failing(earlier):
        state = state.without_notices("cleared", "forgetful").noting(Notice("unsaved"))
    commit: Commit = {"type": "commit", "writes": transaction.writes}
    return Transition(state, [commit] if transaction.writes else [])


def unsaved_texts(before: State | None, state: State) -> list[Unsaved]:
    """An effect whenever what storage lacks has changed."""
    lacking = unsaved(state.store, state.profile)
    if before and lacking == unsaved(before.store, before.profile):
        return []
    texts = {key: text for key, value in lacking.items() if (text := text_of(value))}
    return [{"type": "unsaved", "texts": texts}]


def _is_failing(store: Store) -> bool:
    """The workshop says for itself when its code does not fit."""
    return any(key != keys.WORKSHOP for key in store.refused)
