"""Watches every message of the state machine's tabs, against its own account of what is right."""

import json
from typing import NamedTuple
from urllib.parse import parse_qsl

from gofish.app.dealing.preferences import SETTINGS
from gofish.app.questions import DeleteDeck, ImportBackup, ResetStatistics
from tests.helpers.tabs import hidden_cards_in
from tools.local_storage import Storage
from tools.tab import Tab

# The specification's own copy of the table of origins, to hold the code's against.
COUNTS = {
    "usual": True,
    "link": True,
    "daily": True,
    "children": False,
    "childrens_link": False,
    "practice": False,
    "workshop": False,
}
IN_HISTORY = ("usual", "link", "daily", "workshop")
OWN_TABLES = ("usual", "children")
SHOWS_OTHER_CARDS = ("review", "lesson", "print", "deck")


class Left(NamedTuple):
    """A game as it was last seen on a table."""

    game: dict
    look: dict
    """Without what has been chosen since, or belonged to that visit."""
    under_way: bool
    over: bool
    played: bool
    """By a person."""


def seen_on(tab):
    saved, look, inside = tab.inside.saved, tab.screen["look"], tab.inside
    game = {
        "id": saved.id,
        "record": saved.game.record(),
        "bots": [(seat.bot, seat.seed) for seat in saved.seated],
        "setup": saved.setup,
        "owed": saved.owed,
    }
    shown = {
        **{key: look[key] for key in ("theme", "sound", "voice", "shortcuts")},
        "lang": look["language"],
        "cards": look["deck"],
        "speed": inside.pace.speed,
        "hands_on": inside.pace.hands_on,
        "player": [(seat.name, seat.avatar) for seat in saved.seats],
    }
    for key in inside.visit.look_for(saved.origin).parameters().keys() - saved.look.parameters():
        del shown[key]
    return Left(game, shown, saved.under_way, saved.game.over, saved.was_played)


def counts_as(identity, day, opponents):
    return (day, *opponents) if day else identity


class Watcher:
    def __init__(self, storage, sent):
        self.storage, self.sent = storage, sent
        self.left = {}
        self.settings = storage.read("settings")
        self.results = set()
        self.spent = set()
        """The games that have had their one chance to count."""
        self.endings = set()
        """Those that the history must hold."""
        self.ended = set()
        self.decks = set()
        """Those that the shelf must hold."""
        watcher = self

        class WatchedTab(Tab):
            def _exchange(self, message, revision):
                sent.add(message["type"])
                return super()._exchange(message, revision)

            def send(self, kind, revision=None, **details):
                before = self.door.state
                super().send(kind, revision, **details)
                watcher.after(self, before, kind, details)
                return self

        self.kind_of_tab = WatchedTab

    def open(self, query, **more):
        tab = self.kind_of_tab(self.storage, query=query, **more)
        if query.keys() & {"seed", "players", "words", "ranks"} and "embed" not in query:
            visit = tab.inside.visit  # A link's look is its game's alone.
            assert visit.look.parameters() == visit.childrens_look.parameters() == {}
        return tab

    def after(self, tab, before, kind, details):
        answered = before.question if kind == "confirm" and not tab.inside.question else None
        if isinstance(answered, ImportBackup) and "imported" in kinds_of_notice(tab):
            self.note_import(answered.backup)
        if isinstance(answered, ResetStatistics):
            self.spent |= {each.game["id"] for each in self.left.values() if each.over}
            self.results = set()
        if "history_trimmed" in kinds_of_notice(tab):
            self.endings = set()
        self.preferences_change_only_as_chosen(tab, before, kind, details)
        self.no_deck_goes_unasked(tab, answered)
        if before is None or before.slot != tab.inside.slot:
            names_look = kind == "start" and not details["bookmark"] and details["parameters"]
            self.game_is_as_it_was_left(tab, may_discard=bool(answered), names_look=names_look)
        self.left[tab.inside.slot] = seen_on(tab)
        self.note_ending(tab.inside.saved)
        screen_hides_what_it_must(tab)

    def game_is_as_it_was_left(self, tab, may_discard=False, names_look=False):
        old, new = self.left.get(tab.inside.slot), seen_on(tab)
        if old and old.game["id"] != new.game["id"]:
            assert may_discard or not (old.under_way and old.played)
        elif old:
            assert new.game == old.game
            keys = old.look.keys() & new.look.keys()
            keys &= {"player"} if names_look and tab.inside.saved.origin.linked else keys
            assert {key: new.look[key] for key in keys} == {key: old.look[key] for key in keys}

    def revisit_all(self):
        """Each on a copy of storage."""
        for slot in self.left:
            query = dict(parse_qsl(slot.place), embed="1") if slot.place else {}
            tab = Tab(Storage(self.storage), query=query, bookmark=f"origin={slot.origin.name}")
            assert (tab.inside.slot, tab.save["id"]) == (slot, self.left[slot].game["id"])
            self.game_is_as_it_was_left(tab)

    def preferences_change_only_as_chosen(self, tab, before, kind, details):
        origin = (before or tab.inside).saved.origin.name
        own = "children" if origin.startswith("children") else "chosen"
        key = {"choose": details.get("key"), "play_level": "opponent"}.get(kind)
        allowed = {(own, each) for each in may_change(key, origin)}
        now = tab.inside.profile.chosen.document()
        for part in ("chosen", "children"):
            old, new = self.settings[part], now[part]
            changed = {each for each in old | new if old.get(each) != new.get(each)}
            assert {(part, each) for each in changed} <= allowed
            self.forget(
                {"player" if each in ("name", "avatar") else each for each in changed}, part
            )
        self.settings = now

    def no_deck_goes_unasked(self, tab, answered):
        """Or else it has been emptied in the editor, where that can be undone."""
        decks, opened = {each.id for each in tab.inside.profile.shelf.decks}, tab.inside.open_deck
        may_go = {opened.deck.id} if opened and opened.deck.is_blank else set()
        assert self.decks - decks <= ({answered.id} if isinstance(answered, DeleteDeck) else may_go)
        self.decks = decks

    def forget(self, keys, part):
        """These preferences have been chosen, and so show in other games. A deck does not."""
        for slot, left in self.left.items():
            if part == "chosen" or slot.origin.for_children:
                look = {k: v for k, v in left.look.items() if k == "cards" or k not in keys}
                self.left[slot] = left._replace(look=look)

    def note_import(self, backup):
        theirs = backup.profile
        self.settings = theirs.chosen.document()
        self.forget({"player", *SETTINGS}, "chosen")
        for slot, left in list(self.left.items()):
            if slot in theirs.games or not (left.under_way or left.over):
                del self.left[slot]
        results = theirs.statistics.results
        self.results |= {counts_as(each.id, each.day, each.opponents) for each in results}

    def note_kill(self, tab):
        """The last request may have been stored, or only the result that it earned."""
        saved = tab.inside.saved
        if self.storage[tab.save_key] == tab.inside.store.texts[tab.save_key]:
            self.left[tab.inside.slot] = seen_on(tab)
            self.note_ending(saved)
        if saved.id in [each["id"] for each in self.stored("statistics", "results")]:
            self.note_ending(saved)

    def note_ending(self, saved):
        if not (saved.game.over and saved.started):
            return
        ending = saved.id, json.dumps(saved.game.record()["requests"])
        if saved.origin.name in IN_HISTORY and ending not in self.ended:
            self.endings.add(ending)
        self.ended.add(ending)
        result = counts_as(saved.id, saved.day, saved.opponents)
        counts = COUNTS[saved.origin.name] and len(saved.people) == 1
        if counts and saved.id not in self.spent and result not in self.results:
            self.results.add(result)
            self.spent.add(saved.id)

    def stored(self, name, key):
        return json.loads(self.storage.get(f"gofish:{name}", "{}")).get(key, [])

    def check_storage(self):
        """A game counts once, and only if its origin counts."""
        assert self.storage.read("settings") == self.settings
        assert {each["id"] for each in self.stored("decks", "decks")} == self.decks
        results = self.stored("statistics", "results")
        assert len({each["id"] for each in results}) == len(results)
        assert {counts_as(r["id"], r.get("day"), r["opponents"]) for r in results} == self.results
        records = [each["record"] for each in self.stored("history", "games")]
        assert self.endings <= {(each["id"], json.dumps(each["requests"])) for each in records}
        assert not {each["origin"] for each in records} & {"children", "childrens_link", "practice"}


def may_change(key, origin):
    """The preferences that a choice may change in a game of that origin."""
    if key is None or key in SETTINGS:
        return {key}
    player = {key.partition("-")[0]} & {"name", "avatar"}
    if origin in OWN_TABLES:  # The level stands for every computer, even one with its own.
        seats = {f"player-{seat}" for seat in range(6)} if key in ("opponent", "group") else set()
        return {key, *seats, *player}
    return {"daily_level"} if (origin, key) == ("daily", "opponent") else player


def kinds_of_notice(tab):
    return [each.kind for each in tab.inside.notices]


def screen_hides_what_it_must(tab):
    saved, table = tab.inside.saved, tab.inside.table
    if (tab.screen["sheet"] or {}).get("name") not in SHOWS_OTHER_CARDS:
        assert table.viewer in saved.people
        view = saved.game.onlooker_view() if table.covered else saved.game.view(table.viewer)
        if table.open_hands:
            view = view._replace(drawn=[c for s in saved.people for c in saved.game.view(s).drawn])
        assert not hidden_cards_in(tab.replies[-1], view)
