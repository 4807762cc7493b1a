"""A state machine: two tabs, every origin, and whatever a player may do, in any order."""

import json
from base64 import b64encode
from contextlib import contextmanager
from typing import get_args
from urllib.parse import parse_qsl, urlsplit

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from gofish import Game, replay
from gofish.app.dealing.origins import ORIGINS
from gofish.app.dealing.preferences import SETTINGS
from gofish.app.dealing.setup import SETUP
from gofish.app.forms.handouts import HandoutName
from gofish.app.messages import AboutDeck, AboutFace, Message
from gofish.app.sheets import SheetName
from gofish.coach.lessons.positions import LESSONS
from tests.helpers.counts import count
from tests.helpers.games import finished
from tests.helpers.tabs import as_it_is, in_the_same_moment, nudge
from tests.helpers.watcher import COUNTS, Watcher
from tools.local_storage import Killed, Storage
from tools.tab import Tab, language_codes

SHORT_GAMES = {"rules": "pairs", "ranks": "6", "speed": "instant"}
ANOTHER_TABLE = {"opponent": "sharp", "lucky_draw": "off", "cards": "farm", "name-1": "Robo"}
WORDS = "gato|cat,perro,pez,vaca,oso,rana"
LINK = {"seed": "5", "rules": "short", "ranks": "6", "cards": "food", "lang": "es"}
CHILDRENS_LINK = {"children": "1", "cards": "numbers", "ranks": "6", "speed": "instant"}
SIXTEEN = ",".join(f"🧦 {number}|{number}!" for number in range(16))
MATCHING = {"words": SIXTEEN, "copies": "2", "hand": "3", "say": "¿Tienes _?", "voices": "es,en"}
ADDRESSES = [
    {},
    {"lang": "de", "cards": "shapes"},
    LINK,
    {**LINK, "beat": "3-2"},
    {"players": "3", "opponent": "easy", "speed": "fast", "theme": "dark"},
    {"players": "4", "seat": "2", "hands_on": "on", "speed": "normal"},
    {"words": WORDS, "players": "5", "rules": "short"},
    {"embed": "1"},
    {"embed": "1", "hands_on": "on", "lang": "fr"},
    {"embed": "1", "seed": "9", "ranks": "7", "cards": "animals"},
    {"embed": "1", "words": WORDS, "hand": "8"},
    {"children": "1"},
    {"children": "1", "lang": "es"},
    CHILDRENS_LINK,
    {"children": "1", "seed": "3", "words": WORDS, "hand": "4"},
    {"children": "1", "embed": "1", "cards": "numbers", "ranks": "6"},
    {**MATCHING, "rules": "pairs", "hands_on": "on", "say_first": "on", "voice": "on"},
    {**MATCHING, "children": "1", "group": "3", "speed": "instant"},
    {**MATCHING, "embed": "1", "rules": "pairs", "players": "4", "captions": "off"},
    {"children": "1", "group": "4", "ranks": "6", "speed": "instant"},
]
COPY = "gofish:aside:game-0"
RECORD = json.dumps(finished(Game("short", seed=1)).record())
KINDS = {name for shape in get_args(Message) for name in get_args(shape.__annotations__["type"])}

tabs, addresses = st.integers(0, 1), st.sampled_from(ADDRESSES)
ranks = st.sampled_from(["A", "2", "3"])
lengths = st.sampled_from([0, 3, 500])
codes = st.sampled_from(["auto", *language_codes()])


def choices_of(*keys):
    def values(key):
        option = (SETUP | SETTINGS)[key]
        return codes if key == "lang" else st.sampled_from([*option.values] or ["", "Ada"])

    return st.one_of(fields(key=st.just(key), value=values(key)) for key in keys)


def fields(**strategies):
    return st.fixed_dictionaries(strategies)


def upload(text):
    return {"size": len(text), "base64": b64encode(text.encode()).decode()}


TABLE_KEYS = (
    "rules players group opponent first ranks copies hand lucky_draw cards player-0 player-1"
)
CHOICES = choices_of(*TABLE_KEYS.split(), *SETTINGS, "name-0", "name-1", "avatar-0", "avatar-1")
DECK_CHOICES = {"name": "Pets", "who": "3", "game": "pairs", "say": "_?", "say_first": "on"}
FIELDS = {
    "choose": CHOICES,
    "choose_for_handout": st.builds(
        dict,
        choices_of("rules", "copies", "cards", "lang"),
        handout=st.sampled_from(get_args(HandoutName)),
    ),
    **dict.fromkeys(["ask", "pick", "give", "attempt"], fields(rank=ranks)),
    **dict.fromkeys(["download", "discard"], st.just({"key": COPY})),
    "aim": fields(target=st.integers(0, 3)),
    "go": fields(origin=st.sampled_from(list(ORIGINS))),
    "play_level": fields(level=st.sampled_from(["easy", "sharp", "none"])),
    "open": fields(sheet=st.sampled_from(get_args(SheetName))),
    "record": st.just(upload(RECORD)),
    "seek": fields(step=st.integers(0, 9)),
    "lesson": fields(number=st.integers(0, len(LESSONS) - 1)),
    "dismiss": fields(notice=st.sampled_from(["link", "deal", "import"])),
    **dict.fromkeys(
        ["code", "unsent_code"],
        fields(text=st.sampled_from(["# one", "# two"]), name=st.sampled_from(["", "Ada", " <b>"])),
    ),
    **dict.fromkeys(["paste", "paste_more"], fields(text=st.sampled_from([WORDS, "too, few", ""]))),
    **dict.fromkeys(
        get_args(AboutFace.__annotations__["type"]),
        fields(row=st.integers(0, 7), column=st.integers(0, 1), text=st.just(f"photo-{0:016}")),
    ),
    "choose_for_deck": st.sampled_from(
        [{"key": key, "value": value} for key, value in DECK_CHOICES.items()]
    ),
    "deck_file": st.sampled_from([upload(WORDS), upload("{}")]),
    "photo_refused": st.just({"reason": "no_room", "limit": 0}),
    "unlock": st.just({"text": "0000"}),
    "study": fields(record=st.just(RECORD), at_end=st.booleans()),
    "proposed": fields(target=st.just(0), rank=ranks),
    "faulted": st.just({"problem": "It broke"}),
}
SENT_BY_HAND = sorted(KINDS - {"start", "refused"})  # A tab sends those two by itself.


class TwoTabs(RuleBasedStateMachine):
    """The rules only act. `Watcher` checks each message, and the invariants each step."""

    def __init__(self, first_origin, sent):
        super().__init__()
        self.first_origin, self.sent = first_origin, sent

    @initialize(first=addresses, second=addresses, hands_on=st.booleans(), data=st.data())
    def open_both(self, first, second, hands_on, data):
        self.storage, self.data = Storage({COPY: "{"}), data
        hands_on = "on" if hands_on else "off"
        tab = Tab(self.storage).choose(**SHORT_GAMES, hands_on=hands_on)
        tab.send("children").choose(speed="instant", hands_on=hands_on, ranks=6).send("usual")
        self.backups = [tab.download("backup")]
        self.watcher = Watcher(self.storage, self.sent)
        self.tabs = [self.watcher.open(first), self.watcher.open(second)]
        self.begin_game(0, self.first_origin, moves=500)
        self.begin_game(0, self.first_origin, moves=3)
        self.tabs[0].choose(**ANOTHER_TABLE)
        with self.storage_full(1, room=0):
            self.send_every_message(
                1, data.draw(st.permutations(SENT_BY_HAND)), agrees=hands_on == "on"
            )

    def go_on(self, tab, moves):
        for _ in range(moves):
            if tab.state == "over":
                break
            nudge(tab)

    def at_rest(self, n):
        return self.tabs[n].send("sync").send("cancel").send("close")

    @rule(n=tabs, kind=st.sampled_from(SENT_BY_HAND), stale=st.booleans())
    def send(self, n, kind, stale=False):
        tab = self.tabs[n]
        if kind == "recall":
            games = tab.inside.profile.history.games
            details = {"game": games[-1].id if games else "none"}
        elif kind in get_args(AboutDeck.__annotations__["type"]):
            own = [each.id for each in tab.inside.profile.shelf.decks]
            details = {"deck": self.data.draw(st.sampled_from([*own, "starter-ten"]))}
        elif kind == "restore":
            details = upload(self.data.draw(st.sampled_from(self.backups)))
        else:
            details = self.data.draw(FIELDS.get(kind, st.just({})))
        tab.send(kind, 0 if stale else None, **details)
        if kind == "backup":
            self.backups.append(tab.effects("download")[-1]["text"])

    @rule(n=tabs, kinds=st.permutations(SENT_BY_HAND), agrees=st.booleans())
    def send_every_message(self, n, kinds, agrees):
        for kind in kinds:
            self.send(n, kind)
            if self.tabs[n].screen["question"]:
                self.send(n, "confirm" if agrees else "cancel")

    @rule(n=tabs, address=addresses, agrees=st.booleans())
    def visit(self, n, address, agrees):
        self.tabs[n].leave()
        self.tabs[n] = self.watcher.open(address).send("confirm" if agrees else "cancel")

    @rule(n=tabs, origin=st.sampled_from(list(ORIGINS)), moves=lengths)
    def begin_game(self, n, origin, moves):
        tab = self.at_rest(n)
        if origin in ("link", "childrens_link"):
            self.visit(n, LINK if origin == "link" else CHILDRENS_LINK, agrees=True)
        elif origin == "practice":
            self.go_on(tab, 500)
            tab.send("review").send("seek", step=2).send("practise")
        elif origin in ("usual", "children"):
            tab.send("go", origin=origin if origin == "children" else tab.inside.visit.home.name)
        else:
            tab.send({"workshop": "challenge"}.get(origin, origin))
        tab = self.tabs[n].send("confirm")
        self.go_on(tab.send("new").send("cancel") if tab.state == "over" else tab, moves)

    @rule(n=tabs, choices=st.lists(CHOICES, min_size=1, max_size=5))
    def choose(self, n, choices):
        for choice in choices:
            tab = self.tabs[n].send("choose", **choice)
            if choice["key"] == "lang" and choice["value"] != "auto":
                assert tab.screen["look"]["language"] == choice["value"]

    @rule(n=tabs, moves=lengths)
    def play(self, n, moves):
        self.go_on(self.tabs[n], moves)

    @rule(n=tabs, milliseconds=st.sampled_from([100, 5000, 86_400_000]))
    def wait(self, n, milliseconds):
        self.tabs[n].wait(milliseconds)

    @rule(n=tabs)
    def restart(self, n):
        before = self.at_rest(n).inside.saved
        after = self.tabs[n].send("restart").send("confirm").inside.saved
        assert (after.origin, after.game.seed) == (before.origin, before.game.seed)
        assert (after.setup, len(after.game.requests)) == (before.setup, before.taken_over)

    @rule(n=tabs, moves=lengths)
    def let_a_child_play(self, n, moves):
        tab = self.at_rest(n)
        if not (tab.inside.saved.origin.for_children or tab.inside.visit.home.for_children):
            before = tab.inside.saved.id
            self.go_on(tab.send("children"), moves)
            assert tab.send("close").pass_gate().send("usual").inside.saved.id == before

    @rule(n=tabs, number=st.integers(0, len(LESSONS) - 1), moves=lengths)
    def take_a_lesson(self, n, number, moves):
        tab = self.at_rest(n)
        if tab.board["children"]:
            tab.pass_gate()
        saved = tab.send("lesson", number=number).send("play_lesson").send("confirm").inside.saved
        assert (saved.origin.name, saved.game.seed) == ("practice", LESSONS[number].deal)
        self.go_on(tab, moves)

    @rule(n=tabs, who=st.sampled_from(["table", "1", "2", "4"]), moves=lengths)
    def play_a_deck_and_delete_it(self, n, who, moves):
        tab = self.at_rest(n)
        if tab.inside.visit.embed:
            return
        (tab.pass_gate() if tab.board["children"] else tab).new_deck(SIXTEEN, who=who)
        deck = tab.send("photo", row=0, column=0, text=f"photo-{1:016}").screen["sheet"]["id"]
        saved = tab.to_deck("play_deck").send("confirm").inside.saved
        assert (saved.matches, saved.setup.words.has_photos) == (True, True)
        self.go_on(tab, moves)
        other = self.at_rest(1 - n)
        other.send("delete_deck", deck=deck).send("confirm")
        assert tab.send("sync").inside.saved.setup == saved.setup

    @rule(n=tabs, fails=st.booleans())
    def edit_the_bot(self, n, fails):
        self.send(n, "code")
        tab = self.tabs[n]
        if "code_edited" in [each["name"] for each in tab.screen["notices"]]:
            assert "guest" in [seat.bot for seat in tab.inside.saved.seated]
        if fails and tab.settle().inside.table.consulting:
            self.go_on(tab.send("faulted", problem="It broke"), 3)

    @rule(n=tabs, rung=st.integers(0, 5))
    def climb_the_ladder(self, n, rung):
        self.go_on(tab := self.at_rest(n), 500)
        if tab.state == "over" and not tab.board["children"] and tab.board["result"]["ladder"]:
            step = tab.board["result"]["ladder"][rung]
            saved = tab.send("play_level", level=step["level"]).inside.saved
            assert (saved.opponents, saved.started) == ((step["level"],), False)

    @rule(n=tabs, moves=lengths)
    def challenge_the_other_tab(self, n, moves):
        self.go_on(tab := self.at_rest(n), 500)
        if tab.state == "over" and tab.board["result"]["can_challenge"]:
            link = dict(parse_qsl(urlsplit(tab.sheet("share")["link"]).query))
            self.visit(1 - n, link, agrees=True)
            friend = self.tabs[1 - n]
            assert friend.inside.saved.link.beat == tab.inside.saved.game.scores
            self.go_on(friend, moves)
            assert friend.board["goal"] or friend.board["result"]["challenge"]

    @rule(n=tabs)
    def reload(self, n):
        tab = self.at_rest(n)
        self.tabs[n] = again = tab.reload()
        assert as_it_is(again) == as_it_is(tab.send("pause"))
        assert again.board["clock"]["time"] >= tab.board["clock"]["time"]

    @rule(n=tabs)
    def arrive_with_an_opening(self, n):
        """This tab found storage empty, and others have written while its Python started."""
        self.tabs[n].leave()
        self.tabs[n] = self.watcher.open({}, opening=11)

    @rule(n=tabs, writes=st.integers(0, 20))
    def play_until_killed(self, n, writes):
        tab = self.at_rest(n)
        self.storage.writes_left = writes
        try:
            self.go_on(tab, 500)
        except Killed:
            self.watcher.note_kill(tab)
        self.storage.writes_left = None
        self.tabs[n] = self.watcher.open(tab.parameters)

    @rule()
    def finish_in_the_same_moment(self):
        early, late = self.at_rest(0), self.at_rest(1)
        if early.send("sync").save_key != late.save_key:
            in_the_same_moment(early, late, lambda tab: self.go_on(tab, 500))
            early.send("sync")

    @contextmanager
    def storage_full(self, n, room):
        """Once there is room again, the next change brings all the rest with it."""
        self.at_rest(n)
        self.storage.quota = self.storage.size() + room
        yield
        self.storage.quota = None
        sound = self.at_rest(n).screen["look"]["sound"]
        self.tabs[n].choose(sound="off" if sound else "on")

    @rule(n=tabs, room=st.sampled_from([0, 1000]), moves=lengths, way=st.sampled_from(SENT_BY_HAND))
    def play_with_storage_full(self, n, room, moves, way):
        with self.storage_full(n, room):
            self.go_on(self.tabs[n].send("daily").send("cancel"), moves)
            self.send(n, way)
            self.send(n, "choose")
            tab = self.at_rest(n)
            self.tabs[n] = again = tab.restart_worker()
            assert (as_it_is(again), again.figures) == (as_it_is(tab.send("pause")), tab.figures)
            self.go_on(again.send("usual"), moves)

    @rule()
    def every_game_comes_back_as_it_was_left(self):
        self.watcher.revisit_all()

    @invariant()
    def a_reload_would_change_nothing_on_the_table(self):
        """Tried on a copy of storage, for each tab whose game is the one that is stored."""
        for tab in self.tabs:
            is_stored = tab.inside.store.texts.get(tab.save_key) == self.storage.get(tab.save_key)
            if is_stored and not tab.screen["question"]:
                again = Tab(Storage(self.storage), query=tab.parameters, bookmark=tab.bookmark)
                assert (again.save_key, again.save["id"]) == (tab.save_key, tab.inside.saved.id)
                assert again.inside.saved.game.record() == tab.inside.saved.game.record()
                assert again.screen["question"] is None

    @invariant()
    def storage_is_sound(self):
        assert not [
            key for key in self.storage.keys() - {COPY} if "aside" in key or "import" in key
        ]
        for key, text in self.storage.items():
            assert not key.startswith("gofish:game") or replay(text)

    @invariant()
    def storage_holds_what_was_chosen_and_what_was_finished(self):
        self.watcher.check_storage()

    def teardown(self):
        """Every game is still there, and either tab can finish its own."""
        if hasattr(self, "tabs"):
            self.watcher.revisit_all()
            for tab in self.tabs:
                self.go_on(tab.send("sync"), 5000)
                assert tab.state == "over"
                self.watcher.check_storage()


@pytest.mark.slow
@pytest.mark.parametrize("origin", ORIGINS)
def test_any_order(origin):
    """Each origin begins its own runs, so that chance cannot leave one unfinished."""
    sent = set()
    # Shrinking a failure would outlast the time limit. Its steps are printed as they were.
    limits = settings(
        max_examples=count(2, 10), stateful_step_count=count(20, 25), phases=[Phase.generate]
    )
    run_state_machine_as_test(seed(origin)(lambda: TwoTabs(origin, sent)), settings=limits)
    assert sent == KINDS


def test_the_machine_knows_every_origin():
    assert {name: origin.counts for name, origin in ORIGINS.items()} == COUNTS
