"""Brings what an earlier release stored up to date. `docs/save-format.md` lists the changes.

Each function passes over what it cannot read, and leaves that for its reader to report.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from gofish.dealing.links import Link
from gofish.dealing.origins import (
    CHILDREN,
    CHILDRENS_LINK,
    LINK,
    PRACTICE,
    USUAL,
)
from gofish.dealing.setup import Identity
from gofish.documents import MEGABYTE, Unchecked, read_json, write_json
from gofish.errors import GoFishError
from gofish.record import read_record
from gofish.shuffle import Random
from gofish.statistics import Statistics
from gofish.storage import chosen, history, keys
from gofish.storage.chosen import Chosen
from gofish.storage.history import History
from gofish.storage.keys import PAGE, Slot
from gofish.storage.last import Last
from gofish.storage.save_format import read_save, write_save
from gofish.storage.saved_game import SavedGame
from gofish.storage.seen import Seen
from gofish.storage.snapshot import time_on_leaving
from gofish.storage.store import Storable, text_of

_CHILDRENS_KEY = f"{keys.GAME}:children"


class Arrival(NamedTuple):
    """An old save may not say where its game came from, so the address that meets it has to."""

    place: str
    link: Link | None
    for_children: bool


def migrate_storage(
    texts: Mapping[str, str], arrival: Arrival, random: Random
) -> dict[str, str | None]:
    """The writes to make. Stopped after any of them, the next visit makes the rest."""
    settings = _parsed(texts.get(keys.SETTINGS))
    preferences, is_old = _read_chosen(settings), _is_older(settings, chosen.VERSION)
    written: dict[str, Storable] = {}
    with suppress(GoFishError):
        if _is_older(past := _parsed(texts.get(keys.HISTORY)), history.VERSION):
            written[keys.HISTORY] = History.read(past)

    games: dict[Slot, SavedGame] = {}
    moved, shown, finished = [], [], []
    for key, record in _old_records(texts):
        with suppress(GoFishError):
            saved = _game(record, preferences, _childrens_game_was_on(settings, key))
            saved = replace(saved, time=max(saved.time, time_on_leaving(texts, key)))
            if "origin" in record:
                finished += [saved.id] if saved.result(0) else []
                placed = _filed(key, saved, arrival, games)
            else:
                placed = _met(saved, arrival, preferences, random, texts)
            games |= placed
            moved += [key] if any(slot.place == _place_of(key) for slot in placed) else []
            shown += [(_recency(key, slot), slot) for slot in placed]
    if games:
        written |= _statistics(texts, finished)
        written |= {slot.key: saved for slot, saved in games.items()}
        written |= _last(texts, [slot for _, slot in sorted(shown, key=lambda each: each[0])])
    writes = {key: text_of(value) for key, value in written.items()}
    writes |= {key: None for key in moved if key not in writes}
    # Their new version also stops a tab of the old release from saving.
    if (is_old and preferences != Chosen()) or (moved and keys.SETTINGS not in texts):
        writes[keys.SETTINGS] = write_json(preferences.document())
    return writes


def migrate_backup(fields: Unchecked) -> Unchecked:
    """Versions 1 and 2 held one game, which was on the table."""
    settings = fields.get("settings")
    preferences = _read_chosen(settings)
    newer = {**fields, "games": [], "last": Last().document()}
    if preferences != Chosen():
        newer["settings"] = preferences.document()
    if fields["version"] == 1:
        newer["seen"] = Seen().document()
    if record := fields.get("game"):
        with suppress(GoFishError):
            saved = _game(read_record(record), preferences, _childrens_game_was_on(settings))
            record, newer["last"] = write_save(saved), Last({PAGE: (saved.origin.name,)}).document()
        newer["games"] = [{"place": PAGE, "record": record}]
    return newer


def _parsed(text: str | None) -> object:
    with suppress(GoFishError):
        return read_json(text or "", history.MAX_BYTES)
    return None


def _is_older(document: object, version: int) -> bool:
    return isinstance(document, Mapping) and document.get("version") in range(1, version)


def _read_chosen(settings: object) -> Chosen:
    """Until version 3, the player's name and avatar belonged to their seat."""
    try:
        found = Chosen.read(settings)
    except GoFishError:
        return Chosen()
    setup = found.usual.setup
    if not _is_older(settings, chosen.VERSION) or None not in setup.bots:
        return found
    seat = setup.bots.index(None)
    player, setup = setup.identities[seat], setup.naming(seat, Identity())
    return found.with_usual(replace(found.usual, player=player, setup=setup))


def _childrens_game_was_on(settings: object, key: str = keys.GAME) -> bool:
    """In version 1 it was a layer of the settings, which was empty while it was off."""
    is_layered = isinstance(settings, Mapping) and settings.get("children")
    return key == keys.GAME and _is_older(settings, 2) and bool(is_layered)


def _old_records(texts: Mapping[str, str]) -> Iterable[tuple[str, Unchecked]]:
    """A save names its deck from version 3 of the settings onwards."""
    for key in sorted(texts):
        if key.startswith(keys.GAME):
            with suppress(GoFishError):
                record = read_record(read_json(texts[key], MEGABYTE))
                if "cards" not in record:
                    yield key, record


def _game(record: Unchecked, preferences: Chosen, for_children: bool) -> SavedGame:
    """With its deck, and with the player's name and avatar left to the preferences."""
    origin = PRACTICE if record.get("practice") is True else CHILDREN if for_children else USUAL
    saved = read_save({"origin": origin.name, **record})
    own = preferences.children if saved.origin.for_children else preferences.usual
    setup, seat = replace(saved.setup, cards=own.setup.cards), saved.people[0]
    if setup.identities[seat].name == own.player.name:
        setup = setup.naming(seat, Identity())
    is_linked = saved.origin is CHILDREN and saved.link != Link()
    return replace(saved, setup=setup, origin=CHILDRENS_LINK if is_linked else saved.origin)


def _place_of(key: str) -> str:
    return key.rpartition(":")[2] if "=" in key else PAGE


def _filed(
    key: str, saved: SavedGame, arrival: Arrival, taken: Iterable[Slot]
) -> dict[Slot, SavedGame]:
    """A place had one key for a child's game, and one for any other."""
    place, origin = _place_of(key), saved.origin
    if place and origin is USUAL:
        origin = LINK
    is_open = arrival == (place, saved.link, True)  # As with a link that named only the cards.
    if origin.for_children and (is_open or "children=1" in place.split("&")):
        origin = CHILDRENS_LINK
    if Slot(place, origin) in taken:  # An embed with no options had a child's game of its own.
        origin = CHILDREN if origin is CHILDRENS_LINK else CHILDRENS_LINK
    return {Slot(place, origin): replace(saved, origin=origin)}


def _met(
    saved: SavedGame,
    arrival: Arrival,
    preferences: Chosen,
    random: Random,
    texts: Mapping[str, str],
) -> dict[Slot, SavedGame]:
    """A record with no origin is the link's if it may be, and an embed plays on from a copy."""
    place, link = arrival.place, None if arrival.for_children else arrival.link
    setup = saved.setup
    fits = link is not None and link.could_give(saved.lineup, setup.words, saved.game.seed)
    as_linked = replace(saved, origin=LINK, link=link or Link()) if saved.origin is USUAL else saved
    if place:
        slot = Slot(place, as_linked.origin)
        copy = {slot: as_linked} if fits and saved.under_way and slot.key not in texts else {}
        return copy if saved.origin is USUAL else {Slot(PAGE, saved.origin): saved, **copy}
    if saved.origin is USUAL and not saved.started:  # It is only a deck.
        setup = (
            link.over(preferences.usual.setup, USUAL.defaults) if link else preferences.usual.setup
        )
        if link is None or link.seed is None:
            saved = replace(as_linked if link else saved, setup=setup)
            saved = saved.restarted(preferences.usual.player, random)
    elif fits:
        saved = as_linked
    return {Slot(PAGE, saved.origin): saved}


def _recency(key: str, slot: Slot) -> int:
    """An embed stored a child's game only while it was on show. The page's lay behind the other."""
    if slot.place:
        return slot.origin.for_children
    return not key.startswith(_CHILDRENS_KEY)


def _last(texts: Mapping[str, str], shown: Iterable[Slot]) -> dict[str, Storable]:
    with suppress(GoFishError):
        last = Last.read(texts[keys.LAST]) if keys.LAST in texts else Last()
        for slot in shown:
            last = last.showing(slot)
        return {keys.LAST: last}
    return {}


def _statistics(texts: Mapping[str, str], finished: list[str]) -> dict[str, Storable]:
    """A reset did not note every game that it cleared, and those must not count again now."""
    with suppress(GoFishError):
        statistics = Statistics.read(texts.get(keys.STATISTICS, ""))
        if cleared := {each for each in finished if not statistics.has_counted(each)}:
            return {keys.STATISTICS: replace(statistics, cleared=statistics.cleared | cleared)}
    return {}
