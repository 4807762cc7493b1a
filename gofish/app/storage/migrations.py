"""Brings what an earlier release stored up to date. It runs at a start or an import.

Each function passes over what it cannot read, and leaves that for its reader to report.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from gofish.app.dealing.links import Link
from gofish.app.dealing.origins import CHILDREN, CHILDRENS_LINK, LINK, PRACTICE, USUAL
from gofish.app.dealing.setup import Identity
from gofish.app.storage import chosen, keys
from gofish.app.storage.chosen import Chosen
from gofish.app.storage.history import History
from gofish.app.storage.keys import PAGE, Slot
from gofish.app.storage.last import Last
from gofish.app.storage.profile import Profile
from gofish.app.storage.save_format import read_save, write_save
from gofish.app.storage.saved_game import SavedGame
from gofish.app.storage.seen import Seen
from gofish.app.storage.snapshot import time_on_leaving
from gofish.app.storage.statistics import Statistics
from gofish.app.storage.store import Storable, text_of
from gofish.engine.documents import MEGABYTE, Unchecked, read_json
from gofish.engine.errors import GoFishError
from gofish.engine.record import read_record
from gofish.engine.shuffle import Random

_CHILDRENS_KEY = f"{keys.GAME}:children"


class Arrival(NamedTuple):
    """An old save may not say where its game came from, so the address that meets it has to."""

    place: str
    link: Link | None
    for_children: bool


class _Move(NamedTuple):
    key: str
    """Where the game was stored."""
    place: str
    saved: SavedGame

    @property
    def slot(self) -> Slot:
        return Slot(self.place, self.saved.origin)


def migrate_storage(
    texts: Mapping[str, str], arrival: Arrival, random: Random
) -> dict[str, str | None]:
    """The writes to make. Stopped after any of them, the next visit makes the rest."""
    settings = _parsed(texts.get(keys.SETTINGS))
    preferences = _read_chosen(settings)
    moves: list[_Move] = []
    finished = []
    for key, record in _old_records(texts):
        with suppress(GoFishError):
            saved = _game(record, preferences, _childrens_game_was_on(settings, key))
            saved = replace(saved, time=max(saved.time, time_on_leaving(texts, key)))
            if "origin" in record:
                finished += [saved.id] if saved.result(0) else []
                moves.append(_filed(key, saved, arrival, moves))
            else:
                moves += _met(key, saved, arrival, preferences, random, texts)

    written = _history(texts) | _statistics(texts, finished) | _last(texts, moves)
    written |= {move.slot.key: move.saved for move in moves}
    writes = {key: text_of(value) for key, value in written.items()}
    vacated = [move.key for move in moves if move.place == _place_of(move.key)]
    writes |= {key: None for key in vacated if key not in writes}
    # Their new version also stops a tab of the old release from saving.
    is_old = _is_older(settings, chosen.VERSION) and preferences != Chosen()
    if is_old or (vacated and keys.SETTINGS not in texts):
        writes[keys.SETTINGS] = text_of(preferences)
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


def with_list_on_shelf(profile: Profile) -> Profile:
    """Until there was a shelf, the settings held a teacher's one list."""
    if not profile.chosen.word_list.strip():
        return profile
    from gofish.app.storage.own_deck import OwnDeck

    shelf = profile.shelf.pooled([OwnDeck.from_list(profile.chosen.word_list)])
    return profile._replace(shelf=shelf)


def without_list(profile: Profile) -> Profile:
    """Only once the shelf that has it is stored, or a full storage could lose it."""
    if not profile.chosen.word_list:
        return profile
    return profile._replace(chosen=profile.chosen.without_word_list())


def _parsed(text: str | None) -> object:
    with suppress(GoFishError):
        return read_json(text or "", MEGABYTE)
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


def _filed(key: str, saved: SavedGame, arrival: Arrival, earlier: list[_Move]) -> _Move:
    """A place had one key for a child's game, and one for any other."""
    place, origin = _place_of(key), saved.origin
    if place and origin is USUAL:
        origin = LINK
    is_open = arrival == (place, saved.link, True)  # As with a link that named only the cards.
    if origin.for_children and (is_open or "children=1" in place.split("&")):
        origin = CHILDRENS_LINK
    # An embed with no options shared the page's game, but had a child's game of its own.
    if any(move.slot == (place, origin) for move in earlier):
        origin = CHILDREN if origin is CHILDRENS_LINK else CHILDRENS_LINK
    return _Move(key, place, replace(saved, origin=origin))


def _met(
    key: str,
    saved: SavedGame,
    arrival: Arrival,
    preferences: Chosen,
    random: Random,
    texts: Mapping[str, str],
) -> list[_Move]:
    """A record with no origin is the link's if it may be, and an embed plays on from a copy."""
    link = None if arrival.for_children else arrival.link
    is_usual, usual = saved.origin is USUAL, preferences.usual
    linked = replace(saved, origin=LINK, link=link) if link and is_usual else saved
    fits = link is not None and link.could_give(saved.lineup, saved.setup, saved.game.seed)
    if arrival.place:  # A usual game stays as it is, since another embed may yet come for it.
        copy = _Move(key, arrival.place, linked)
        copies = [copy] if fits and saved.under_way and copy.slot.key not in texts else []
        return copies if is_usual else [_Move(key, PAGE, saved), *copies]
    if is_usual and not saved.started and (link is None or link.seed is None):  # It is only a deck.
        setup = link.over(usual.setup, USUAL.defaults) if link else usual.setup
        return [_Move(key, PAGE, replace(linked, setup=setup).restarted(usual.player, random))]
    return [_Move(key, PAGE, linked if fits and saved.started else saved)]


def _last(texts: Mapping[str, str], moves: list[_Move]) -> dict[str, Storable]:
    """The page's child's game lay behind the other. An embed stored one only while it showed."""
    try:
        before = last = Last.read(texts[keys.LAST]) if keys.LAST in texts else Last()
    except GoFishError:
        return {}
    behind = [move for move in moves if move.key.startswith(_CHILDRENS_KEY) and not move.place]
    in_front = sorted(moves, key=lambda move: move.saved.origin.for_children)
    for move in [] if last.slots(PAGE) else behind:
        last = last.showing(move.slot)
    for move in in_front:
        last = last if move in behind else last.showing(move.slot)
    return {} if last == before else {keys.LAST: last}


def _history(texts: Mapping[str, str]) -> dict[str, Storable]:
    """Version 1 had each `result` as a sentence. Its reader replays the games, so do that once."""
    text = texts.get(keys.HISTORY, "")
    with suppress(GoFishError):
        return {keys.HISTORY: History.read(text)} if '"result":' in text else {}
    return {}


def _statistics(texts: Mapping[str, str], finished: list[str]) -> dict[str, Storable]:
    """A reset did not note every game that it cleared, and those must not count again now."""
    if not finished:
        return {}
    with suppress(GoFishError):
        statistics = Statistics.read(texts.get(keys.STATISTICS, ""))
        if cleared := {each for each in finished if not statistics.has_counted(each)}:
            return {keys.STATISTICS: replace(statistics, cleared=statistics.cleared | cleared)}
    return {}
