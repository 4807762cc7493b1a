"""Messages about backups, and about copies that were set aside."""

from dataclasses import replace

from gofish.controller.effects import download
from gofish.controller.handlers.games import lay
from gofish.controller.questions import DeleteCopy, ImportBackup
from gofish.controller.state import Outcome, State
from gofish.documents import read_file, write_json
from gofish.errors import GoFishError
from gofish.storage.backup import MAX_BYTES, Backup
from gofish.words.notices import Notice


def export(state: State) -> Outcome:
    return Outcome(state, [download("go-fish-backup.json", write_json(state.backup().document()))])


def offer_import(state: State, size: int, base64: str) -> State:
    try:
        backup = Backup.read(read_file(size, base64, MAX_BYTES))
    except GoFishError as error:
        return state.reporting(Notice("bad_backup", (error.cause,)))
    mine = state.backup()
    if not any(mine.changes_to(mine.joined(backup))):
        return state.reporting(Notice("nothing_to_import"))
    return replace(state, question=ImportBackup(backup), report=None)


def import_backup(state: State, backup: Backup) -> State:
    mine = state.backup()
    joined = mine.joined(backup)
    changes = mine.changes_to(joined)
    copies = {k: text for k, text in joined.copies_by_key().items() if state.store.text(k) != text}
    state = replace(state, profile=joined.profile, store=state.store.queueing(copies))
    is_untouched = not state.saved.started
    if changes.preferences and is_untouched:  # Even if it then waits behind a child's game.
        state = lay(state, state.dealer.afresh(state.saved))
    if joined.game and changes.game:
        state = lay(state, joined.game, paused=True)
    elif changes.preferences and is_untouched and backup.for_children:
        state = lay(state, state.dealer.for_children({}))
    return state.showing(None).without_notices("cleared", "import").noting(Notice("imported"))


def download_copy(state: State, key: str) -> Outcome:
    text = state.store.set_aside().get(key)
    if text is None:
        return Outcome(state)
    return Outcome(state, [download(f"{key.replace(':', '-')}.json", text)])


def offer_to_delete(state: State, key: str) -> State:
    return replace(state, question=DeleteCopy(key)) if key in state.store.set_aside() else state
