"""Decks and a teacher's words on the real page, and on paper."""

import base64
import io
from collections import Counter

import pytest
from pypdf import PdfReader
from selenium.webdriver import Keys

from gofish import Game
from tests.helpers.games import AWKWARD_WORDS
from tests.helpers.inspections import WORDS_ON_CARDS
from tools.tab import Tab

SIDEWAYS = """
    const all = [document.documentElement, ...document.querySelectorAll("dialog[open] .body")];
    return all.some((each) => each.scrollWidth > each.clientWidth);
"""
MARKUP = 'return [...document.querySelectorAll("#app img")].map((each) => each.outerHTML)'
PASTE = "arguments[0].focus(); document.execCommand('insertText', false, arguments[1])"
PAPERS = {"A4": (8.27, 11.69), "Letter": (8.5, 11)}
POINTS_PER_MM = 72 / 25.4


def printed(page, paper):
    width, height = PAPERS[paper]
    pdf = page.devtools("Page.printToPDF", {"paperWidth": width, "paperHeight": height})
    return PdfReader(io.BytesIO(base64.b64decode(pdf["data"]))).pages


def drawn_on(sheet):
    """The left, bottom, right and top of every rectangle, in millimetres."""
    boxes = []

    def note(operator, operands, matrix, _):
        if operator == b"re":
            x, y, width, height = map(float, operands)
            xs = sorted(matrix[0] * each + matrix[4] for each in (x, x + width))
            ys = sorted(matrix[3] * each + matrix[5] for each in (y, y + height))
            boxes.append([each / POINTS_PER_MM for each in (xs[0], ys[0], xs[1], ys[1])])

    sheet.extract_text(visitor_operand_before=note)
    return boxes


def assert_cards_can_be_cut_out(sheet, count):
    width, height = (float(each) / POINTS_PER_MM for each in sheet.mediabox[2:])
    cards = {
        (round(left), round(bottom))
        for left, bottom, right, top in drawn_on(sheet)
        if abs(right - left - 60) < 0.7 and abs(top - bottom - 84) < 0.7
    }
    places = {(round(left / 20), round(bottom / 28)) for left, bottom in cards}
    assert len(places) >= count
    assert all(10 < x < width - 70 and 10 < y < height - 94 for x, y in cards)


def test_a_teacher_pastes_a_list_mends_it_and_plays_by_its_link(page):
    page.resize(360, 640)
    page.open().open_sheet("words")
    box = page.find("#word-list")
    pasted = (
        "".join(f"{number}. {word}\n" for number, word in enumerate(AWKWARD_WORDS, 1)) + "14. I"
    )
    page.run(PASTE, box, pasted)
    assert "Left over: “I”" in page.until(lambda: page.text("#words .pending"))
    assert box.get_attribute("value") == pasted
    box.send_keys(Keys.BACKSPACE * 5)
    page.find(".samples")
    shown = page.run(WORDS_ON_CARDS, "#words")
    assert [(text, fits) for text, fits, _ in shown] == [(word, True) for word in AWKWARD_WORDS]
    assert not page.run(SIDEWAYS)
    link = page.find("#words [data-copy]").get_attribute("value")
    page.driver.get(link)
    assert page.started().save["words"] == [[word] for word in AWKWARD_WORDS]
    page.open_sheet("words")
    assert page.find("#word-list").get_attribute("value") == pasted.removesuffix("14. I")


@pytest.mark.parametrize("screen", [{"rules": "full"}, {"children": 1}])
def test_any_word_stays_text_and_fits_its_card_on_a_phone(gallery, screen):
    link = {"words": ",".join(AWKWARD_WORDS), "hand": 9, "speed": "instant", "hands_on": "off"}
    tab = Tab(seed=3, **link, **screen).play()
    turns = [each["screen"] for each in tab.replies if each["screen"]["state"] == "ask"]
    screens = {f"turn {number}": each for number, each in enumerate(turns)}
    gallery.page.resize(360, 640)
    cards = gallery.faults(screens, WORDS_ON_CARDS.replace("arguments[0]", '"[data-hand] .group"'))
    shown = [each for turn in cards.values() for each in turn]
    assert [(text, size) for text, fits, size in shown if not fits or size < 6] == []
    seen = {text for text, _, _ in shown}
    assert len(seen) > 10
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


@pytest.mark.parametrize("paper", PAPERS)
def test_own_words_print_as_cards_to_cut_out_after_a_page_of_rules(page, paper):
    words = ["gato", "perro", "pez", "vaca", "oso", "rana", "refrigerador"]
    page.open(theme="dark").open_sheet("words")
    page.run(PASTE, page.find("#word-list"), "gato\tcat\n" + "\n".join(words[1:]))
    page.run("window.print = () => { window.asked = true }")
    page.press("print")
    assert page.run("return window.asked")
    rules, *sheets = printed(page, paper)
    text = " ".join(rules.extract_text().split())
    assert "Cut out the 28 cards" in text
    assert "all 7 books" in text
    assert "Your own words" not in text
    assert len(sheets) == 4
    on_cards = " ".join(sheet.extract_text() for sheet in sheets)
    counts = Counter({word: on_cards.count(word) for word in [*words, "cat"]})
    assert counts == Counter({"gato": 2, "cat": 2, **dict.fromkeys(words[1:], 4)})
    for sheet, count in zip(sheets, (9, 9, 9, 1), strict=True):
        assert_cards_can_be_cut_out(sheet, count)


@pytest.mark.parametrize(("deck", "paper"), [("classic", "Letter"), ("farm", "A4")])
def test_any_deck_prints(page, deck, paper):
    page.open().open_sheet("print")
    page.click(f'dialog[open] [value="{deck}"]')
    page.until(lambda: bool(page.all('.paper use[href^="#picture"]')) == (deck == "farm"))
    rules, *sheets = printed(page, paper)
    assert "Deal 7 cards each" in " ".join(rules.extract_text().split())
    for sheet, count in zip(sheets, (9, 9, 9, 9, 9, 7), strict=True):
        assert_cards_can_be_cut_out(sheet, count)
        assert len(sheet.get_contents().get_data()) > 3000 * count / 9  # More than empty frames.
