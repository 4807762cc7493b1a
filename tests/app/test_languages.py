"""Which language the page is in, what a switch keeps, and each language's own grammar."""

import json
import re

import pytest

from gofish import Game, advise
from gofish.app.table import wording
from gofish.decks.built_in import DECKS
from gofish.engine.cards import Card, Rank
from gofish.narration.amounts import books, cards
from gofish.text.languages import Languages
from gofish.text.phrases import number
from tests.helpers.tabs import lived_in, small_print
from tools.local_storage import Storage
from tools.node import ROOT
from tools.tab import Tab, translations

LANGUAGES = Languages(translations())


def language(tab):
    return tab.screen["look"]["language"]


def browser_in(*tags):
    storage = Storage()
    storage.languages = tags
    return storage


def plain(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize(
    ("link", "chosen", "browser", "expected"),
    [
        ("fr", "de", ["es"], "fr"),
        (None, "de", ["es"], "de"),
        (None, "auto", ["tlh", "es-MX", "en"], "es"),
        (None, None, ["en-US", "fr"], "en"),
        (None, None, ["tlh"], "en"),
        (None, None, [], "en"),
        (" DE_at ", None, ["es"], "de"),
        ("en", "fr", ["es"], "en"),
        (None, "tlh", ["fr-CA"], "fr"),  # As a backup from a release with more languages may say.
    ],
)
def test_the_link_then_the_choice_then_the_browser_then_english(link, chosen, browser, expected):
    storage = browser_in(*browser)
    if chosen:
        Tab(storage).choose(lang=chosen)
    assert language(Tab(storage, query={"lang": link} if link else {})) == expected


def test_a_language_that_is_not_here_is_named_in_one_that_is():
    tab = Tab(browser_in("de"), lang="xx")
    assert language(tab) == "de"
    assert re.search("en, .*fr.* oder .*'xx'", tab.notices)


def test_a_link_changes_no_preference_and_a_choice_overrules_it():
    tab = Tab(lang="es").choose(speed="instant").play(1).send("new").send("confirm")
    assert (language(tab.reload()), language(Tab(tab.storage))) == ("es", "en")
    tab = tab.reload().choose(lang="fr")
    assert (language(tab), tab.parameters, language(tab.reload())) == ("fr", {}, "fr")


def test_a_switch_in_mid_game_loses_nothing_and_leaves_no_word_behind():
    def mid_game(**link):
        tab = Tab(seed=7, players=3, hands_on="on", opponent="casual", words="a,b", **link)
        while tab.board["requests"] < 6 or tab.state != "ask":
            tab.ask() if tab.state == "ask" else tab.act()
            tab.settle()
        return tab.send("hint")

    tab, always = mid_game(), mid_game(lang="de")
    english, save = tab.screen, tab.save
    assert tab.choose(lang="de").screen | {"snapshot": 0} == always.screen | {"snapshot": 0}
    assert tab.screen["board"] != english["board"]
    assert (tab.choose(lang="en").screen, tab.save) == (english, save)


def test_what_is_stored_is_the_same_in_every_language():
    def stored(code):
        return Tab(speed="instant", lang=code).choose(players=3).play().storage

    assert stored("fr") == stored("en")


def test_released_history_shows_in_the_new_language():
    tab = Tab().upload("restore", (ROOT / "tests/fixtures/version-1/backup.json").read_bytes())
    english = tab.send("confirm").sheet("history")["games"]
    in_other = tab.choose(lang="qps").sheet("history")["games"]
    assert len(in_other) == len(english) > 0
    assert all(a["table"] != b["table"] for a, b in zip(english, in_other, strict=True))
    assert all(a["result"] != b["result"] for a, b in zip(english, in_other, strict=True))


def test_an_open_review_follows_another_tabs_switch():
    def reviewing(tab):
        return tab.play().send("review").settle().send("seek", step=1)

    table = {"seed": 7, "speed": "instant", "opponent": "casual"}
    tab = reviewing(Tab(**table))
    Tab(tab.storage).choose(lang="es")
    assert tab.send("sync").screen["sheet"] == reviewing(Tab(**table, lang="es")).screen["sheet"]


def test_a_child_starts_in_the_familys_language_and_may_have_another():
    tab = Tab().choose(lang="es").send("children")
    assert language(tab) == "es"
    assert "lang" in [each["key"] for each in tab.sheet("grown_ups")["choices"]]
    assert language(tab.choose(lang="fr").reload()) == "fr"
    assert language(tab.pass_gate().send("usual")) == "es"
    assert language(Tab(lang="de").send("children").reload()) == "de"


def test_the_choice_names_each_language_in_itself_and_says_who_translated():
    field = Tab().sheet("settings")["choices"][0]
    named = {each["value"]: each["label"] for each in field["choices"]}
    assert named.items() >= {"en": "English", "es": "Español", "de": "Deutsch"}.items()
    assert re.search("model-made.*native speaker", field["note"])


def test_an_embed_and_a_teachers_link_can_name_a_language_and_a_shared_deal_does_not():
    tab = Tab(seed=1, speed="instant").choose(lang="de").play(1)
    assert "lang=" not in tab.sheet("share")["link"]
    assert f"lang={tab.inside.language}" in tab.sheet("embed")["snippet"]
    assert "lang=" not in tab.choose_for("embed", lang="auto").sheet("embed")["snippet"]
    assert "lang=" not in Tab().sheet("embed")["snippet"]
    tab.choose_for("embed", lang="fr").new_deck("un,deux,trois,a,b,c")
    assert "lang=fr" in tab.sheet("embed")["snippet"]
    assert tab.sheet("deck")["sharing"]["link"].endswith("&lang=de")


def test_the_python_api_stays_in_english():
    before = advise(Game(seed=1).view(0))
    lived_in().choose(lang="fr")
    assert advise(Game(seed=1).view(0)) == before


@pytest.mark.parametrize(
    ("code", "call", "letters"),
    [("es", "¡A pescar!", "AJQK"), ("fr", "Pioche !", "AVDR"), ("de", "Geh fischen!", "ABDK")],
)
def test_each_has_its_own_call_and_letters_and_the_same_ranks(code, call, letters):
    tab = Tab(seed=7, lang=code).choose(voice="on").play(4)
    assert call in plain(" ".join(each["text"] for each in tab.effects("speak")))
    assert "".join(tab.screen["look"]["letters"].values()) == letters
    assert Tab(seed=7, lang=code).hand == Tab(seed=7).hand


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("es", "el as de picas, la reina de corazones, un rey, una reina, una tortuga, dos reyes"),
        ("fr", "l’as de pique, la dame de cœur, un roi, une dame, une tortue, deux rois"),  # noqa: RUF001
        ("de", "das Pik-Ass, die Herz-Dame, einen König, eine Dame, eine Schildkröte, zwei Könige"),
    ],
)
def test_articles_and_numbers_agree_with_the_card(code, expected):
    classic, animals = DECKS["classic"], DECKS["animals"]
    with LANGUAGES.speaking(code):
        said = [
            classic.card(Card(Rank.ACE, "S")),
            classic.card(Card(Rank.QUEEN, "H")),
            classic.several(1, Rank.KING),
            classic.several(1, Rank.QUEEN),
            animals.one(Rank.TWO),
            classic.several(2, Rank.KING),
        ]
    assert ", ".join(said) == expected


def test_a_sentence_takes_the_form_that_it_needs():
    with LANGUAGES.speaking("fr"):
        assert re.search("pas d.as", wording.not_held(Rank.ACE, DECKS["classic"]))
        assert "pas de rois" in wording.not_held(Rank.KING, DECKS["classic"])
        assert plain(cards(0)) == "0 carte"
    with LANGUAGES.speaking("de"):
        assert "Nach Königen" in wording.group_label(Rank.KING, 1, DECKS["classic"])
        assert plain(books(2, Game().rules)) == "2 Quartette"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "day"), [("en", "2027-01-15"), ("fr", "15/01/2027"), ("de", "15.01.2027")]
)
def test_dates_decimals_and_percentages_follow_the_language(code, day):
    tab = Tab(lang=code, speed="instant").send("daily").play()
    assert day in small_print(tab)
    assert day in tab.sheet("daily")["result"]
    hits = tab.send("review").settle().screen["sheet"]["luck"]["rows"][0][1]
    assert re.search(r"\d\.\d" if code == "en" else r"\d,\d", hits)
    assert re.fullmatch(r"\d+%" if code == "en" else r"\d+\s%", tab.figures["win-rate"])


@pytest.mark.parametrize("code", LANGUAGES.names)
def test_the_gates_digits_are_nine_different_words(code):
    with LANGUAGES.speaking(code):
        assert len({word for digit in range(1, 10) for word in number(digit).split()}) == 9
    assert Tab(children=1, lang=code).pass_gate().screen["sheet"]["name"] == "grown_ups"


def test_a_damaged_file_is_explained_with_its_detail_in_english():
    record = json.dumps(Game(seed=1).record() | {"requests": [[0, "A"]]})
    report = Tab(lang="de").upload("record", record).notices
    assert re.search("beschädigt.*request 1: seat 0 cannot ask itself", report)
