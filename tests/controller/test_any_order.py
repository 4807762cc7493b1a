"""A state machine: whatever happens in whatever order, nothing is lost, doubled or stuck."""

import json

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from gofish import replay
from gofish.controller.settings import OPTIONS
from tests.controller.tab import Storage, Tab

PLAIN = (
    "pause resume hidden hint step uncover new restart confirm cancel sync children usual review"
)
PLAIN += " autoplay fairness practise timer"
CHOICES = [
    (key, value)
    for key in ("rules", "players", "first", "ranks", "speed", "player-0", "player-1", "cards")
    for value in OPTIONS[key].values
]
tabs = st.integers(0, 1)


def nudge(tab):
    """Do the one thing that the screen asks for."""
    if tab.screen["question"]:
        tab.send("cancel")
    elif tab.visit.sheet:
        tab.send("dialog", sheet="")
    elif tab.due is not None:
        tab.fire()
    elif tab.state == "ask":
        tab.ask()
    else:
        waits_for = tab.board["waitsFor"]
        tab.send(
            "resume" if tab.state == "paused" else {"step": "step", "person": "uncover"}[waits_for]
        )


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.storage = Storage()
        Tab(self.storage).choose(rules="pairs", ranks=7, speed="instant")  # Games end quickly.
        self.tabs = [Tab(self.storage), Tab(self.storage)]
        self.counted = {}

    @rule(n=tabs, kind=st.sampled_from(PLAIN.split()), stale=st.booleans())
    def send(self, n, kind, stale):
        self.tabs[n].send(kind, **{"revision": 0} if stale else {})

    @rule(n=tabs, choice=st.sampled_from(CHOICES))
    def choose(self, n, choice):
        self.tabs[n].choose(**dict([choice]))

    @rule(n=tabs, sheet=st.sampled_from(["", "menu", "notebook", "history", "review", "setup"]))
    def open(self, n, sheet):
        self.tabs[n].send("dialog", sheet=sheet)

    @rule(n=tabs, moves=st.sampled_from([1, 3, 30]), writes_left=st.none() | st.integers(0, 30))
    def play(self, n, moves, writes_left):
        self.storage.writes_left = writes_left
        try:
            for _ in range(moves):
                if self.tabs[n].state != "over":
                    nudge(self.tabs[n])
        except InterruptedError:
            self.storage.writes_left = None
            self.reload(n)
        self.storage.writes_left = None

    @rule(n=tabs, milliseconds=st.sampled_from([100, 5000]))
    def wait(self, n, milliseconds):
        self.tabs[n].wait(milliseconds)

    @rule(n=tabs)
    def reload(self, n):
        self.tabs[n] = self.tabs[n].reload()

    @rule(quota=st.sampled_from([None, None, 0, 3000]))
    def limit_storage(self, quota):
        self.storage.quota = quota

    @invariant()
    def storage_is_sound_and_results_stay_as_they_were_counted(self):
        assert not [key for key in self.storage if "aside" in key]
        replay(self.storage["gofish:game"])
        results = json.loads(self.storage.get("gofish:statistics", "{}")).get("results", [])
        now = {each["id"]: each for each in results}
        assert len(now) == len(results)
        assert self.counted.items() <= now.items()
        self.counted = now

    def teardown(self):
        """Either tab can still finish its game, and it is then saved and counted."""
        self.storage.quota = None
        for tab in self.tabs:
            tab.send("sync")
            was_over = tab.visit.table.sitting.game.over
            for _ in range(5000):
                if tab.state != "over":
                    nudge(tab)
            assert tab.state == "over"
            sitting = tab.visit.table.sitting
            if sitting.result(0) and not was_over:
                assert sitting.id in {
                    each["id"] for each in self.storage.read("statistics")["results"]
                }


TestAnyOrder = TwoTabs.TestCase
TestAnyOrder.settings = settings(max_examples=60, stateful_step_count=30)
