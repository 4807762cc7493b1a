"""The steps before and after every message: take in what is stored, and store what is new."""

from dataclasses import replace

from gofish.controller.effects import Commit
from gofish.controller.handlers.games import lay
from gofish.controller.questions import ReplaceGame, UseStandIn
from gofish.controller.state import Outcome, State, damage_notices
from gofish.storage import keys
from gofish.storage.backup import Backup
from gofish.storage.store import Store, Texts, read_keys, with_texts
from gofish.storage.transaction import plan
from gofish.words.notices import Notice


def follow(state: State, changes: Texts) -> State:
    """Someone else has written. What is stored is the newer, so it is taken up."""
    if not changes:
        return state
    was_locked = state.store.locked
    store, profile, game, damage = read_keys(
        with_texts(state.store, changes), state.profile, changes
    )
    state = replace(state, store=store, profile=profile).noting(*damage_notices(damage))
    if store.locked and not was_locked:
        state = state.without_notices("outdated").noting(Notice("newer_release"))
    if store.game_key in changes and not store.texts:
        state = state.noting(Notice("cleared"))
    if game is None:
        return state
    if isinstance(state.question, ReplaceGame | UseStandIn):  # It was about the game that has gone.
        state = replace(state, question=None)
    return lay(state, game, paused=True)


def save(state: State, refusals: int, imported: Backup | None = None) -> Outcome | None:
    """None if an import cannot be stored. Anything else then lasts until the page is closed."""
    transaction = plan(state.store, state.profile, state.saved, refusals, imported)
    if transaction.failed and imported:
        return None
    was_failing = _is_failing(state.store)
    if len(transaction.history.games) < len(state.profile.history.games):
        state = state.noting(Notice("history_trimmed"))
    profile = state.profile._replace(history=transaction.history)
    state = replace(state, store=transaction.store, profile=profile)
    if not _is_failing(state.store):
        state = state.without_notices("unsaved")
    elif not was_failing:
        state = state.without_notices("cleared").noting(Notice("unsaved"))
    commit: Commit = {"type": "commit", "writes": transaction.writes}
    return Outcome(state, [commit] if transaction.writes else [])


def _is_failing(store: Store) -> bool:
    """The workshop says for itself when its code does not fit."""
    return any(key != keys.WORKSHOP for key in store.refused)
