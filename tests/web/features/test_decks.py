"""A teacher's decks in the editor and on the table."""

import pytest
from selenium.webdriver import Keys

from gofish import Game
from tests.helpers.browser import BUSY_PYTHON, FOLLOW_THE_FINGER
from tests.helpers.decks import PASTE, new_deck
from tests.helpers.games import AWKWARD_WORDS
from tests.helpers.inspections import CLIPPED, SMALL_TEXT, WORDS_ON_CARDS
from tests.helpers.screens import until
from tools.tab import Tab

SIDEWAYS = """
    const all = [document.documentElement, ...document.querySelectorAll("dialog[open] .body")];
    return all.some((each) => each.scrollWidth > each.clientWidth);
"""
MARKUP = 'return [...document.querySelectorAll("#app img")].map((each) => each.outerHTML)'
PASTE_EVENT = """
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", arguments[1].repeat(arguments[2]));
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    return arguments[0].dispatchEvent(event);
"""
CELLS = 'return [...document.querySelectorAll(".cell input")].map((each) => each.value)'
# Lines that end inside a word, where no hyphen has been provided.
BROKEN_WORDS = """
    return [...document.querySelectorAll("main :is(.word bdi, .worded)")].flatMap((each) => {
        const node = [...each.childNodes].find((child) => child.nodeType === Node.TEXT_NODE);
        return [...node.data.matchAll(/\\p{L}+/gu)].filter((word) => {
            const range = new Range();
            range.setStart(node, word.index + 1);
            range.setEnd(node, word.index + word[0].length);
            return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
        }).map(([word]) => word);
    });
"""
FINGER_ON_LETTERS = """
    const finger = document.querySelector(".group .finger");
    const text = new Range();
    text.selectNodeContents(finger.parentElement.querySelector(".word bdi"));
    const overlap = text.getBoundingClientRect().bottom - finger.getBoundingClientRect().top;
    return overlap > 2 ? [overlap] : [];
"""
GERMAN = (
    "Krankenhaus,Schmetterling,Feuerwehrauto,Geschwindigkeitsgrenze,Kühlschrank,Eichhörnchen,Hund"
)


def test_a_teacher_pastes_a_list_mends_it_in_the_grid_and_plays_by_its_link(page):
    page.resize(360, 640)
    new_deck(
        page.open(), "".join(f"{n}. {word}\n" for n, word in enumerate([*AWKWARD_WORDS, "I"], 1))
    )
    assert "Taken off as numbering" in page.text("[data-doubt]")
    assert "more than once: “i”" in page.text("#deck .pending")
    page.find("#face-13-0").send_keys(Keys.END, "ce", Keys.ENTER, "sock")
    page.click("dialog [data-row='14'] .offer")
    page.find("[data-row='14'] .picture:not(.offer) .emoji")
    assert {fits and size >= 12 for _, fits, size in page.run(WORDS_ON_CARDS, "#deck")} == {True}
    assert not page.run(SIDEWAYS)
    assert not page.run(MARKUP)
    page.driver.get(page.find("[data-link]").get_attribute("value"))
    rows = page.started().save["own_deck"]["rows"]
    assert [text.replace(" ", "") for (text,) in rows] == [
        each.replace(" ", "") for each in (*AWKWARD_WORDS, "Ice", "🧦 sock")
    ]


def test_a_list_pasted_into_a_cell_adds_rows_and_a_million_characters_are_turned_away(page):
    new_deck(page.open(), "a\nb")
    assert not page.run(PASTE_EVENT, page.find("#face-2-0"), "c\nd\n", 1)
    page.until(lambda: page.run(CELLS) == [*"abcd", ""])
    assert not page.run(PASTE_EVENT, page.find("[data-paste]"), "word\n", 200_000)
    page.until(lambda: "limit is 10000 characters" in page.text("#deck .pending"))
    page.run(PASTE, page.find("#face-0-0"), "!")
    page.press("undo")
    page.until(lambda: page.run(CELLS) == [*"abcd", ""])


def test_a_reload_just_after_typing_in_the_grid_loses_nothing(page):
    new_deck(page.open(), "sock\ndress")
    cell = page.find("#face-1-0")
    page.run(BUSY_PYTHON)
    cell.send_keys(Keys.END, "es")
    page.reload().until(lambda: "dresses" in str(page.stored("decks")))


def test_the_keyboard_keeps_its_place_in_the_editor(page):
    new_deck(page.open(), "sock\ndress\ncoat\nscarf")
    page.find("[data-action=usual_sentences]").send_keys(Keys.ENTER)
    page.until(lambda: not page.all("[data-action=usual_sentences]"))
    assert page.driver.switch_to.active_element.get_attribute("name") == "deck:who"
    page.find("[data-row='0'] .picture").send_keys(Keys.ENTER)
    page.find(".tray")
    page.keys(Keys.ESCAPE)
    page.until(lambda: not page.all(".tray"))
    assert page.all("#deck[open]")


def test_a_finger_below_the_cards_does_not_crowd_out_their_captions(gallery):
    words = "🧦 a|b,👗 c|d,🧥 e|f,🧣 g|h,🧢 i|j,👖 k|l,👕 m|n"
    tab = Tab(children=1, group=3, copies=2, hand=3, words=words, seed=2)
    gallery.page.resize(1100, 820)
    crowded = 'return [...document.querySelectorAll("[data-crowded]")].map(() => "crowded")'
    assert gallery.faults({"first": tab.screen}, crowded) == {}


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_long_words_are_whole_or_hyphenated_and_never_small(gallery, size):
    """The second size is a laptop at twice its zoom."""
    link = {"words": GERMAN, "voices": "de", "seed": 3, "speed": "instant"}
    screens = {f"{seats} seats": Tab(players=seats, **link).play(3).screen for seats in (2, 5)}
    screens["children"] = Tab(children=1, **link).screen
    gallery.page.resize(*size)
    assert gallery.faults(screens, BROKEN_WORDS, SMALL_TEXT, CLIPPED) == {}
    assert gallery.faults({"children": screens["children"]}, FINGER_ON_LETTERS) == {}
    assert {each.get_attribute("lang") for each in gallery.page.all(".hand .card")} == {"de"}


@pytest.mark.parametrize(("size", "least"), [((360, 640), 18), ((667, 331), 17)])
def test_a_sentence_is_large_and_stays_text(gallery, size, least):
    said = {"say": "<img src=x> _?", "say_yes": "<img src=x>", "say_no": "<img src=x>"}
    tab = until(Tab(words=GERMAN, seed=3, **said), lambda board: len(board["stage"]["lines"]) == 2)
    gallery.page.resize(*size)
    assert gallery.faults({"answered": tab.screen}, MARKUP, CLIPPED) == {}
    assert [each.text[:11] for each in gallery.page.all(".line")] == ["<img src=x>"] * 2
    assert float(gallery.page.find(".line").value_of_css_property("font-size")[:-2]) >= least


def test_a_decks_name_stays_text_above_the_table(gallery):
    tab = Tab().new_deck(GERMAN, name="<img src=x>" + "n" * 49).to_deck("play_deck")
    gallery.page.resize(360, 640)
    assert gallery.faults({"named": tab.screen}, MARKUP, CLIPPED) == {}
    assert gallery.page.text(".where").startswith("<img src=x>")


def test_three_children_match_faces_and_ask_each_other_by_their_taps(page):
    words = "0|10,1|9,2|8,3|7,4|6,5|5"
    page.open(children=1, group=3, copies=2, hand=3, words=words, seed=2, speed="instant")
    places = page.run("return [...document.querySelectorAll('.spot')].map((e) => e.offsetTop)")
    rank = page.find("button[data-rank]").get_attribute("data-rank")
    page.click("button[data-rank]")
    page.click(f'[data-pick]:not([data-pick="{rank}"])')
    page.click("[data-pick][data-next]")
    page.find("button[data-target][data-next]")
    page.click('button[data-target="2"]')
    page.run_async(FOLLOW_THE_FINGER, '.spot[data-seat="2"][data-acts]')
    assert page.save["requests"] == [[2, rank]]
    assert (
        page.run("return [...document.querySelectorAll('.spot')].map((e) => e.offsetTop)") == places
    )


@pytest.mark.parametrize("screen", [{"rules": "full"}, {"children": 1}])
def test_any_word_stays_text_and_fits_its_card_on_a_phone(gallery, screen):
    link = {"words": ",".join(AWKWARD_WORDS), "hand": 9, "speed": "instant", "hands_on": "off"}
    tab = Tab(seed=3, **link, **screen).play()
    turns = [each["screen"] for each in tab.replies if each["screen"]["state"] == "ask"]
    screens = {f"turn {number}": each for number, each in enumerate(turns)}
    gallery.page.resize(360, 640)
    cards = gallery.faults(screens, WORDS_ON_CARDS.replace("arguments[0]", '"[data-hand] .group"'))
    shown = [each for turn in cards.values() for each in turn]
    assert [(text, size) for text, fits, size in shown if not fits or size < 12] == []
    seen = {text.replace("\N{SOFT HYPHEN}", "") for text, _, _ in shown} - {"🐟" * 23}
    assert len(seen) > 9
    assert set(AWKWARD_WORDS[:2]) <= seen <= set(AWKWARD_WORDS)
    if "rules" in screen:
        sheets = {name: tab.send("open", sheet=name).screen for name in ("help", "log")}
        for name, sheet in (sheets | {"review": tab.send("review").screen}).items():
            assert gallery.faults({name: sheet}, MARKUP) == {}
            assert not gallery.page.run(SIDEWAYS)
        assert {fits for _, fits, _ in gallery.page.run(WORDS_ON_CARDS, ".review")} == {True}
    assert gallery.faults({"last": turns[-1]}, MARKUP) == {}


def test_both_faces_of_a_rank_show_in_the_hand_and_the_notebook_fits(page):
    page.resize(360, 640)
    hands = ((seed, Game(seed=seed, house={"ranks": 6}).view(0).hand) for seed in range(99))
    seed = next(seed for seed, hand in hands if {"AC", "AS"} <= set(map(str, hand)))
    page.open(words=f"gato|cat,{'W' * 24},c,d,e,f", seed=seed)
    shown = page.run(WORDS_ON_CARDS, "[data-rank=A]")
    assert [text for text, _, _ in shown] == ["gato", "cat"]
    page.open_sheet("notebook")
    page.find("#notebook table")
    assert not page.run(SIDEWAYS)
