"""A state machine: two tabs, every origin, and whatever a player may do, in any order."""

import json

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from gofish import replay
from gofish.bots import BOTS
from gofish.controller.questions import ImportBackup
from gofish.dealing.options import OPTIONS, PLAYER_KEYS
from gofish.dealing.origins import ORIGINS
from gofish.lessons import LESSONS
from tests.controller.helpers import hidden_cards_in, nudge
from tools.local_storage import Killed, Storage
from tools.tab import Tab, language_codes

# The specification's own copy of which origins count, to hold the code's table against.
COUNTS = {
    "usual": True,
    "link": True,
    "daily": True,
    "children": False,
    "practice": False,
    "workshop": False,
}
SHORT_GAMES = {"rules": "pairs", "ranks": "6", "speed": "instant"}
WORDS = "gato|cat,perro,pez,vaca,oso,rana"
ADDRESSES = [
    {},
    {"seed": "5", "rules": "short", "ranks": "6"},
    {"players": "3", "opponent": "easy", "speed": "fast"},
    {"players": "4", "hands_on": "on", "speed": "normal"},
    {"embed": "1", "hands_on": "on"},
    {"embed": "1", "rules": "short"},
    {"embed": "1", "seed": "9", "ranks": "7", "cards": "animals"},
    {"children": "1"},
    {"children": "1", "seed": "3", "words": WORDS, "hand": "4"},
    {"children": "1", "embed": "1", "cards": "numbers", "ranks": "6"},
    {"words": WORDS, "players": "5", "rules": "short"},
    {"embed": "1", "words": WORDS, "hand": "8"},
    {"lang": "de", "seed": "5"},
    {"lang": "es", "children": "1"},
    {"lang": "fr", "embed": "1"},
]
PLAIN = "pause resume hint step uncover confirm cancel sync close autoplay timer state last"
PLAIN += " hurry draw go_fish play_words expert play_lesson rejoin"
KEYS = "rules players opponent first ranks speed player-0 player-1 cards theme guide lucky_draw"
KEYS += " hands_on hand"
SHEETS = "menu notebook history log setup settings daily share gate print words lesson"
CHOICES = [[(key, value) for value in OPTIONS[key].values] for key in KEYS.split()]
CHOICES.append([("lang", value) for value in ("auto", *language_codes())])

tabs = st.integers(0, 1)
addresses = st.sampled_from(ADDRESSES)


def on_the_table(tab):
    saved = tab.inside.saved
    return (
        saved.game.record(),
        saved.seated,
        saved.origin.name,
        saved.id,
        saved.settings,
        saved.owed,
    )


class TwoTabs(RuleBasedStateMachine):
    def __init__(self, first_origin):
        super().__init__()
        self.first_origin = first_origin

    @initialize(first=addresses, second=addresses, hands_on=st.sampled_from(["on", "off"]))
    def open_both(self, first, second, hands_on):
        self.storage = Storage()
        tab = Tab(self.storage).choose(**SHORT_GAMES, hands_on=hands_on)
        tab.send("children").choose(speed="instant", hands_on=hands_on).send("usual")
        self.tabs = [Tab(self.storage, query=first), Tab(self.storage, query=second)]
        self.preferences = self.stored_preferences()
        self.results = {}
        self.finished = set()
        """The games that have ended and ought to count."""
        self.never_count = set()
        self.backups = []
        self.troubled = False
        """Storage has been full, so that what a tab holds may be ahead of what is stored."""
        self.begin_game(0, self.first_origin, moves=500)
        self.begin_game(0, self.first_origin, moves=0)

    def stored_preferences(self):
        document = self.storage.read("settings")
        return {"usual": document["chosen"], "children": document["children"]}

    def embed_was_turned_elsewhere(self, tab):
        """Its host or another copy of it has the children's screen, which a reload would show."""
        address = tab.inside.address
        is_open = address.embed and (
            address.children or address.game_key("children") in self.storage
        )
        return is_open and not tab.board["children"]

    def go_on(self, tab, moves):
        for _ in range(moves):
            if tab.state == "over":
                break
            nudge(tab)
            self.look_at(tab)

    def look_at(self, tab):
        """No screen shows a hidden card, but for those that show another game, or a deck."""
        saved, table = tab.inside.saved, tab.inside.table
        if saved.game.over and COUNTS[saved.origin.name] and len(saved.people) == 1:
            self.finished.add(saved.id)
        if not COUNTS[saved.origin.name]:
            self.never_count.add(saved.id)
        if (tab.screen["sheet"] or {}).get("name") not in ("review", "lesson", "print", "words"):
            assert table.viewer in saved.people
            view = saved.game.onlooker_view() if table.covered else saved.game.view(table.viewer)
            if table.open_hands:
                view = view._replace(drawn=saved.game.view(0).drawn + saved.game.view(1).drawn)
            assert not hidden_cards_in(tab.replies[-1], view)

    @rule(n=tabs, kind=st.sampled_from(PLAIN.split()), stale=st.booleans())
    def send(self, n, kind, stale):
        if kind != "confirm" or not self.is_importing(self.tabs[n]):
            self.tabs[n].send(kind, revision=0 if stale else None)

    def is_importing(self, tab):
        return isinstance(tab.inside.question, ImportBackup)

    @rule(n=tabs, origin=st.sampled_from(list(ORIGINS)), moves=st.sampled_from([0, 3, 500]))
    def begin_game(self, n, origin, moves):
        tab = self.tabs[n].send("sync").send("cancel")
        if origin == "link":
            tab = self.tabs[n] = Tab(tab.leave(), query=ADDRESSES[1])
        elif origin == "practice":
            self.go_on(tab, 500)
            tab.send("review").send("seek", step=2).send("practise")
        else:
            tab.send({"workshop": "challenge"}.get(origin, origin))
        self.go_on(tab.send("confirm"), moves)

    @rule(n=tabs, code=st.sampled_from(["# one", "# two"]), fails=st.booleans())
    def edit_the_bot(self, n, code, fails):
        tab = self.tabs[n].send("code", text=code)
        if "code_edited" in [each["name"] for each in tab.screen["notices"]]:
            assert "guest" in [seat.bot for seat in tab.inside.saved.seated]
        if fails and tab.settle().inside.table.consulting:
            self.go_on(tab.send("faulted", problem="It broke"), 3)

    @rule(n=tabs, confirmed=st.booleans())
    def new_deal(self, n, confirmed):
        self.tabs[n].send("new").send("confirm" if confirmed else "cancel")

    @rule(n=tabs)
    def take_the_next_level(self, n):
        tab = self.tabs[n].send("sync").send("cancel")
        offered = tab.inside.suggested_level
        tab.send("next_level")
        if offered:
            self.preferences = self.stored_preferences()
            assert set(tab.inside.saved.opponents) == {offered}

    @rule(n=tabs, rank=st.sampled_from(["A", "2", "3"]))
    def give(self, n, rank):
        self.tabs[n].send("give", rank=rank)

    @rule(
        n=tabs, text=st.sampled_from([WORDS, "too, few"]), children=st.sampled_from(["on", "off"])
    )
    def type_words(self, n, text, children):
        self.tabs[n].send("embed", key="children", value=children).send("word_list", text=text)
        self.preferences["usual"] = self.stored_preferences()["usual"]
        assert self.troubled or self.preferences["usual"]["word_list"] == text

    @rule(n=tabs, moves=st.sampled_from([0, 5, 500]))
    def let_a_child_play(self, n, moves):
        """The grown-up's game is there afterwards, as it was."""
        tab = self.tabs[n].send("sync").send("cancel").send("close")
        if not tab.board["children"]:
            before = on_the_table(tab)
            self.go_on(tab.send("children"), moves)
            assert on_the_table(tab.send("close").pass_gate().send("usual")) == before

    @rule(n=tabs, number=st.integers(0, len(LESSONS) - 1), moves=st.sampled_from([None, 0, 500]))
    def take_a_lesson(self, n, number, moves):
        """It leaves the table alone, until it is played on as practice."""
        tab = self.tabs[n].send("sync").send("cancel")
        if tab.board["children"]:
            tab.send("close").pass_gate()
        before = on_the_table(tab)
        for group in tab.send("lesson", number=number).screen["sheet"]["hand"]:
            tab.send("attempt", rank=group["rank"])
        assert on_the_table(tab) == before
        if moves is not None:
            saved = tab.send("play_lesson").send("confirm").inside.saved
            assert (saved.origin.name, saved.game.seed) == ("practice", LESSONS[number].deal)
            self.go_on(tab, moves)

    @rule(n=tabs)
    def restart(self, n):
        tab = self.tabs[n].send("sync").send("cancel")
        before = tab.inside.saved
        after = tab.send("restart").send("confirm").inside.saved
        assert (after.origin, after.game.seed) == (before.origin, before.game.seed)
        assert (after.settings, len(after.game.requests)) == (before.settings, before.scripted)

    @rule(n=tabs, choice=st.sampled_from(CHOICES).flatmap(st.sampled_from))
    def choose(self, n, choice):
        """Preferences change only in the key chosen, and only for whoever is playing."""
        (key, value), tab = choice, self.tabs[n].send("sync")
        owner = "children" if tab.inside.saved.origin.name == "children" else "usual"
        tab.send("choose", key=key, value=value)
        before, after = self.preferences[owner], self.stored_preferences()[owner]
        changed = {each for each in before | after if before.get(each) != after.get(each)}
        if key == "opponent":  # It stands for every computer, so one with its own level follows.
            changed -= {each for each in PLAYER_KEYS if before.get(each) in BOTS}
        assert self.troubled or changed <= {key}
        self.preferences[owner] = after

    @rule(n=tabs, code=st.sampled_from(language_codes()))
    def switch_language(self, n, code):
        before = on_the_table(self.tabs[n].send("sync"))
        self.choose(n, ("lang", code))
        assert self.tabs[n].screen["look"]["language"] == code
        assert on_the_table(self.tabs[n]) == before

    @rule(n=tabs, sheet=st.sampled_from(SHEETS.split()))
    def open(self, n, sheet):
        self.tabs[n].send("open", sheet=sheet)

    @rule(n=tabs, moves=st.sampled_from([1, 5, 500]))
    def play(self, n, moves):
        self.go_on(self.tabs[n], moves)

    @rule(n=tabs, writes=st.integers(0, 20))
    def play_until_killed(self, n, writes):
        self.storage.writes_left = writes
        try:
            self.go_on(self.tabs[n], 500)
        except Killed:
            self.troubled = True  # A result may be stored without the request that earned it.
        self.storage.writes_left = None
        self.tabs[n] = Tab(self.storage, query=self.tabs[n].parameters)

    @rule(n=tabs, milliseconds=st.sampled_from([100, 5000]))
    def wait(self, n, milliseconds):
        self.tabs[n].wait(milliseconds)

    @rule(n=tabs)
    def reload(self, n):
        tab = self.tabs[n].send("sync").send("cancel")
        overtaken = self.embed_was_turned_elsewhere(tab)
        self.tabs[n] = again = tab.reload()
        if not (self.troubled or overtaken):
            assert on_the_table(again) == on_the_table(tab)
            assert again.board["clock"]["time"] >= tab.board["clock"]["time"]

    @rule(n=tabs)
    def arrive_with_an_opening(self, n):
        """This tab found storage empty, and others have written while its Python started."""
        self.tabs[n] = Tab(self.tabs[n].leave(), opening=11)

    @rule(n=tabs)
    def export(self, n):
        self.backups.append(self.tabs[n].download("backup"))

    @precondition(lambda self: self.backups)
    @rule(n=tabs, data=st.data())
    def import_backup(self, n, data):
        backup = data.draw(st.sampled_from(self.backups))
        self.tabs[n].send("cancel").upload("restore", backup).send("confirm")
        theirs = json.loads(backup)["settings"]
        self.preferences = self.stored_preferences()
        assert self.troubled or self.storage.read("settings") == theirs

    @rule(n=tabs, room=st.sampled_from([0, 1000]), moves=st.sampled_from([3, 500]))
    def play_with_storage_full(self, n, room, moves):
        self.troubled = True
        self.storage.quota = self.storage.size() + room
        self.go_on(self.tabs[n], moves)
        self.storage.quota = None

    @invariant()
    def screens_hide_what_they_must(self):
        for tab in self.tabs:
            self.look_at(tab)

    @invariant()
    def a_reload_would_change_nothing_on_the_table(self):
        """Tried on a copy of storage, for each tab whose game is the one that is stored."""
        for tab in self.tabs:
            store = tab.inside.store
            is_stored = store.texts.get(store.game_key) == self.storage.get(store.game_key)
            is_stored = is_stored and not self.embed_was_turned_elsewhere(tab)
            if is_stored and not store.refused and not tab.screen["question"]:
                again = Tab(Storage(self.storage), query=tab.parameters)
                assert on_the_table(again) == on_the_table(tab)
                assert again.screen["question"] is None

    @invariant()
    def preferences_are_as_they_were_chosen(self):
        assert self.stored_preferences() == self.preferences

    @invariant()
    def storage_is_sound(self):
        assert not [key for key in self.storage if "aside" in key or "import" in key]
        for key, text in self.storage.items():
            assert not key.startswith("gofish:game") or replay(text)

    @invariant()
    def a_game_counts_once_and_only_if_its_origin_counts(self):
        for tab in self.tabs:
            self.look_at(tab)
        stored = json.loads(self.storage.get("gofish:statistics", '{"results": []}'))["results"]
        results = {each["id"]: each for each in stored}
        assert len(results) == len(stored)
        assert self.results.items() <= results.items()
        assert not results.keys() & self.never_count
        assert self.troubled or results.keys() == self.finished
        self.results = results

    def teardown(self):
        """Either tab can still finish its game."""
        for tab in getattr(self, "tabs", []):
            self.go_on(tab.send("sync"), 5000)
            assert tab.state == "over"
            self.a_game_counts_once_and_only_if_its_origin_counts()


@pytest.mark.parametrize("origin", ORIGINS)
def test_any_order(origin):
    """Each origin begins its own runs, so that chance cannot leave one unfinished."""
    # Shrinking a failure would outlast the time limit. Its steps are printed as they were.
    limits = settings(max_examples=6, stateful_step_count=25, phases=[Phase.generate])
    machine = seed(origin)(lambda: TwoTabs(origin))
    run_state_machine_as_test(machine, settings=limits)


def test_the_machine_knows_every_origin():
    assert {name: origin.counts for name, origin in ORIGINS.items()} == COUNTS
