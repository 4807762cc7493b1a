"""Decks on paper, read back from the PDF that the browser makes."""

import base64
import io
from collections import Counter

import pytest
from pypdf import PdfReader

from tests.helpers.decks import add_photo, camera_file, new_deck

PAPERS = {"A4": (8.27, 11.69), "Letter": (8.5, 11)}
POINTS_PER_MM = 72 / 25.4
CARD = 56, 78


def printed(page, paper, scale=1):
    width, height = PAPERS[paper]
    size = {"paperWidth": width, "paperHeight": height, "scale": scale}
    return PdfReader(
        io.BytesIO(base64.b64decode(page.devtools("Page.printToPDF", size)["data"]))
    ).pages


def size_of(sheet):
    return [float(each) / POINTS_PER_MM for each in sheet.mediabox[2:]]


def middles(sheet, width, height):
    """Of every shape of about that size, in millimetres."""
    found, points = set(), []

    def note(operator, operands, matrix, _):
        numbers = (
            [float(each) for each in operands] if operator in (b"re", b"m", b"l", b"c") else []
        )
        if operator == b"re":
            numbers[2:] = numbers[0] + numbers[2], numbers[1] + numbers[3]
        if numbers:
            pairs = zip(numbers[::2], numbers[1::2], strict=True)
            points.extend((matrix[0] * x + matrix[4], matrix[3] * y + matrix[5]) for x, y in pairs)
        elif points and operator != b"h":
            xs, ys = ([each / POINTS_PER_MM for each in axis] for axis in zip(*points, strict=True))
            if abs(max(xs) - min(xs) - width) < 0.8 and abs(max(ys) - min(ys) - height) < 0.8:
                found.add(((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2))
            points.clear()

    sheet.extract_text(visitor_operand_before=note)
    return sorted({(round(x / 10), round(y / 10)): (x, y) for x, y in found}.values())


def assert_cards_can_be_cut_out(sheet, count):
    (width, height), cards = size_of(sheet), middles(sheet, *CARD)
    assert len(cards) >= count
    assert all(38 < x < width - 38 and 49 < y < height - 49 for x, y in cards)


def choose(page, key, value):
    before = page.run("return document.querySelector('.paper').innerHTML")
    page.click(f'dialog[open] [name="print:{key}"][value="{value}"]')
    page.until(lambda: page.run("return document.querySelector('.paper').innerHTML") != before)


@pytest.mark.parametrize("paper", PAPERS)
def test_a_deck_prints_with_its_photos_and_sentences_and_backs_that_line_up(page, paper, tmp_path):
    words = ["gato", "cat", "perro", "dog", "vaca", "cow", "rana", "frog", "nevera", "refrigerator"]
    page.open(theme="dark")
    new_deck(page, "\n".join(map("\t".join, zip(words[::2], words[1::2], strict=True))))
    page.find('[name="deck:say"]').send_keys("¿Tienes _?")
    add_photo(page, camera_file(page, tmp_path))
    page.find("#deck .samples .photo[src]")
    page.reload().open_sheet("decks")
    page.run("window.print = () => { window.asked = true }")
    page.press("print_deck")
    page.press("print")
    page.until(lambda: page.run("return window.asked"))
    rules, *sheets = printed(page, paper)
    text = " ".join(rules.extract_text().split())
    for part in ("Cut out the 10 cards", "all 5 pairs", "¿Tienes ________?"):
        assert part in text
    assert "Your own decks" not in text
    assert Counter(" ".join(sheet.extract_text() for sheet in sheets).split()) == Counter(words)
    assert [len(sheet.images) for sheet in sheets] == [1, 0]

    choose(page, "copies", "4")
    choose(page, "backs", "on")
    *sheets, rules = printed(page, paper)
    assert "Cut out the 20 cards" in " ".join(rules.extract_text().split())
    for front, back, count in zip(sheets[::2], sheets[1::2], (9, 9, 2), strict=True):
        assert_cards_can_be_cut_out(front, count)
        turned_over = [(size_of(front)[0] - x, y) for x, y in middles(front, *CARD)]
        backs = middles(back, CARD[0] - 8, CARD[1] - 11)
        assert len(backs) == count
        for x, y in backs:
            assert min(abs(x - its_x) + abs(y - its_y) for its_x, its_y in turned_over) < 1


@pytest.mark.parametrize(("deck", "paper"), [("classic", "Letter"), ("farm", "A4")])
def test_any_deck_prints_and_fits_its_pages_at_the_size_that_safari_makes_it(page, deck, paper):
    page.open().open_sheet("print")
    page.click(f'dialog[open] [value="{deck}"]')
    page.until(lambda: bool(page.all('.paper use[href^="#picture"]')) == (deck == "farm"))
    rules, *sheets = printed(page, paper)
    assert "Deal 7 cards each" in " ".join(rules.extract_text().split())
    for sheet, count in zip(sheets, (9, 9, 9, 9, 9, 7), strict=True):
        assert_cards_can_be_cut_out(sheet, count)
        assert len(sheet.get_contents().get_data()) > 3000 * count / 9  # More than empty frames.
    assert len(printed(page, paper, scale=16 / 15)) == 7
