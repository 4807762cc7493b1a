"""Messages about backups, and about copies that were set aside."""

from dataclasses import replace

from gofish.app.effects import download
from gofish.app.features.decks.shelf import with_damaged_decks_set_aside
from gofish.app.games.handlers import lay
from gofish.app.notices import Notice
from gofish.app.questions import DeleteCopy, ImportBackup
from gofish.app.state import State, Transition
from gofish.app.storage.backup import MAX_BYTES, Backup
from gofish.app.storage.shelf import MAX_DECKS
from gofish.engine.documents import read_file, write_json
from gofish.engine.errors import GoFishError


def export(state: State) -> Transition:
    state = with_damaged_decks_set_aside(state)
    text = write_json(state.backup().document())
    return Transition(state, [download("go-fish-backup.json", text, with_photos=True)])


def offer_import(state: State, size: int, base64: str) -> State:
    try:
        backup = Backup.read(read_file(size, base64, MAX_BYTES))
    except GoFishError as error:
        return state.reporting(Notice("bad_backup", (error.cause,)))
    mine = state.backup()
    joined = mine.joined(backup)
    if len(joined.profile.shelf.entries) > MAX_DECKS:
        return state.reporting(Notice("shelf_full", (str(MAX_DECKS),)))
    if not any(mine.changes_to(joined)):
        return state.reporting(Notice("nothing_to_import"))
    return replace(state, question=ImportBackup(backup), report=None)


def import_backup(state: State, backup: Backup) -> State:
    mine = state.backup()
    joined = mine.joined(backup)
    copies = {k: text for k, text in joined.copies_by_key().items() if state.store.text(k) != text}
    before, games = state.saved, joined.profile.games
    state = replace(state, profile=joined.profile, store=state.store.queueing(copies))
    if state.slot not in games:  # It was untouched, and the preferences have changed under it.
        again = state.dealer.daily(state.today) if before.day else state.dealer.deal(before.origin)
        state = lay(state, again)
    elif games[state.slot] is not mine.profile.games[state.slot]:
        state = lay(state, games[state.slot], paused=True)
    brought = [slot for slot in games if games[slot] is not mine.profile.games.get(slot)]
    latest = [slot for slot in joined.profile.last.slots(state.visit.place) if slot in brought]
    if latest and latest[0] != state.slot:
        state = lay(state, games[latest[0]], paused=True)
    return state.showing(None).without_notices("cleared", "import").noting(Notice("imported"))


def download_copy(state: State, key: str) -> Transition:
    text = state.store.set_aside().get(key)
    if text is None:
        return Transition(state)
    return Transition(state, [download(f"{key.replace(':', '-')}.json", text)])


def offer_to_delete(state: State, key: str) -> State:
    return replace(state, question=DeleteCopy(key)) if key in state.store.set_aside() else state


def delete_copy(state: State, key: str) -> State:
    return replace(state, store=state.store.queueing({key: None})).without_notices(key)
