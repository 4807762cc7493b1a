"""Every sentence goes through the catalogue."""

import re
from gettext import NullTranslations
from typing import get_args

import pytest

from gofish.controller.messages import SheetName
from gofish.lessons import LESSONS
from gofish.words import catalogue
from gofish.words.labels import labels
from tools.tab import Tab

# These fields hold names that the code goes by, which nobody reads as words.
NOT_WORDS = re.compile(
    "type|name|key|value|id|game|state|theme|deck|deal|avatar|kind|verdict|waits_for|offer|recent"
    "|rank|outcome|new_cards|cards?|books|start|end|place|writes|parameters|message|link|snippet"
    "|picture|next_card|pages|opened_from"
)


class Shouting(NullTranslations):
    """A language in which every letter outside a placeholder is a capital."""

    def gettext(self, message):
        return re.sub(r"\{\w*\}|([a-z]+)", lambda it: (it[1] or "").upper() or it[0], message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def shouting():
    catalogue.use(Shouting())
    yield
    catalogue.use(NullTranslations())


def texts_in(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, list):
        for each in data:
            yield from texts_in(each)
    elif isinstance(data, dict):
        for key, each in data.items():
            is_code = NOT_WORDS.fullmatch(key) and not (key == "game" and isinstance(each, list))
            yield from () if is_code else texts_in(each)


def english_in(data):
    return {text for text in texts_in(data) if re.search("[a-z]", re.sub(r"\{\w+\}", "", text))}


@pytest.mark.usefixtures("shouting")
@pytest.mark.parametrize("table", [{}, {"players": 4, "rules": "pairs", "cards": "animals"}])
def test_no_english_is_left_in_another_language(table):
    tab = Tab(seed=7, speed="fast", opponent="expert", **table).choose(voice="on")
    tab.play(2).send("hint").send("state").send("new").send("cancel").send("reset").send("cancel")
    while tab.settle().state == "ask":
        tab.send("hint").send("expert").ask().sheet("notebook")
    tab.send("review").send("fairness").settle()
    for step in range(tab.screen["sheet"]["last_step"] + 1):
        tab.send("seek", step=step)
    for name in get_args(SheetName):
        tab.sheet(name)
    for number in range(len(LESSONS)):
        for group in tab.send("lesson", number=number).screen["sheet"]["hand"]:
            tab.send("attempt", rank=group["rank"])
    assert english_in([tab.replies, list(labels().values())]) == set()


@pytest.mark.usefixtures("shouting")
def test_no_english_is_left_in_hands_on_play_or_the_deal_of_the_day():
    tab = Tab(url="file:///go-fish.html", hands_on="on", speed="fast").send("daily")
    while tab.settle().state != "over":
        tab.ask() if tab.state == "ask" else tab.send("give", rank="?").send("go_fish").act()
    tab.sheet("daily")
    assert english_in(tab.replies) == set()


def test_the_check_for_english_sees_it():
    assert "Your turn." in english_in(Tab().replies)


def test_stored_history_shows_in_the_language_of_the_day(request):
    tab = Tab(seed=7, speed="instant").play()
    in_english = tab.sheet("history")["games"][0]["result"]
    request.getfixturevalue("shouting")
    assert tab.reload().sheet("history")["games"][0]["result"] == in_english.upper()


@pytest.mark.usefixtures("shouting")
def test_no_english_is_left_for_children_or_teachers():
    tab = Tab(children=1, cards="farm", speed="fast").follow_finger()
    tab.send("open", sheet="gate").send("unlock", text="").send("open", sheet="gate")
    tab.send("unlock", text=tab.inside.gate_code).send("usual").send("open", sheet="words")
    for text in ("A", "A,A," + "B" * 30, "A|B|C", "1\tA\n2\tB\n3\tC\n4\tD\n5\tE\n6\tF"):
        tab.send("word_list", text=text)
    tab.send("play_words").send("hint").play().sheet("help")
    assert english_in(tab.replies) == set()
