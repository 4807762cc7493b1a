"""Every sentence goes through the catalogue, and every language can fill its placeholders."""

import re
from typing import get_args

import pytest

from gofish.app.sheets import SheetName
from gofish.coach.lessons.positions import LESSONS
from gofish.text.languages import Languages
from tests.helpers.counts import count
from tests.helpers.tabs import texts_in
from tools.local_storage import Storage
from tools.tab import Tab, translations
from tools.translations import pseudo

# Names that are the same in every language: of languages, and in an address or a file.
PROPER_NAMES = re.compile("English|Español|Français|Deutsch|Qps|gofish-\\w+|'\\w+'")
each_language = pytest.mark.parametrize("code", list(Languages(translations()).names)[1:])


def english_in(data):
    return {text for text in texts_in(data) if re.search("[a-z]", PROPER_NAMES.sub("", text))}


def left_over(tab, code):
    """English in the pseudo-language; in any, a mark or a placeholder that was not filled."""
    unfilled = {text for text in texts_in(tab.replies) if re.search("[{}]| @", text)}
    return unfilled | (english_in(tab.replies) if code == pseudo.CODE else set())


@pytest.mark.slow
@each_language
@pytest.mark.parametrize("table", [{}, {"players": 4, "rules": "pairs", "cards": "animals"}])
def test_no_english_is_left_in_another_language(table, code):
    tab = Tab(
        seed=7, speed="fast", opponent="expert", lang=code, ranks=count(8, 13), **table
    ).choose(voice="on")
    tab.play(2).send("hint").send("say_state").send("new").send("cancel").send("reset").send(
        "cancel"
    )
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
    assert left_over(tab, code) == set()


@pytest.mark.slow
@each_language
def test_no_english_is_left_in_hands_on_play_or_the_deal_of_the_day(code):
    tab = Tab(url="file:///go-fish.html", hands_on="on", speed="fast", lang=code).send("daily")
    while tab.settle().state != "over":
        tab.ask() if tab.state == "ask" else tab.send("give", rank="?").send("go_fish").act()
    tab.sheet("daily")
    assert left_over(tab, code) == set()


def test_the_check_for_english_sees_it():
    assert "Your turn." in english_in(Tab().replies)


@pytest.mark.slow
@each_language
def test_no_english_is_left_for_children_or_teachers(code):
    tab = Tab(Tab(lang=code).choose(lang=code).storage, children=1, cards="farm").follow_finger()
    tab.send("open", sheet="gate").send("unlock", text="").send("open", sheet="gate")
    tab.send("unlock", text=tab.inside.gate_code).send("usual").new_deck()
    for text in ("A", "A,A," + "B" * 30, "A|B|C", "A:\n1. A, 1\n2. B, 2\n3. C, 3\n4. D, 4\n5. E"):
        tab.send("paste", text=text)
    tab.send("usual_sentences").to_deck("print_deck").to_deck("delete_deck").send("cancel")
    tab.to_deck("play_deck").send("hint").settle().ask().settle().sheet("help")
    assert left_over(tab, code) == set()


@each_language
def test_no_english_is_left_where_a_link_a_file_or_storage_is_at_fault(code):
    damaged = Storage({"gofish:game": "{", "gofish:settings": "", "gofish:history": "[]"})
    tab = Tab(damaged, lang=code, words="1,1,2")
    for contents in (b"\xff", b" " * 1_000_001, '{"format": "gofish-record", "version": 9}'):
        tab.upload("record", contents)
    assert len(tab.screen["notices"]) == 5
    assert left_over(tab, code) == set()
