"""Lists of words as people type and paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish.decks.pasted_list import read_pasted
from gofish.decks.words import rows_of, to_link

WORDS = ["cat", "ice cream", "3+4", "1.5", "قطة", "🐟", "-3"]
SECONDS = ["gato", "helado", "7", "one and a half", "חתול", "fish", "minus three"]
PLAIN = [[word] for word in WORDS]
PAIRED = [list(pair) for pair in zip(WORDS, SECONDS, strict=True)]
MARKS = ["", "{}. ", "{}) ", "({}) ", " {}.\N{NO-BREAK SPACE}", "• ", "•\t", "- ", "* "]
PETS = "gato\tcat\nperro\tdog\npez\tfish\nvaca\tcow\noso\tbear\nrana\tfrog"
PETS_LINK = "gato|cat,perro|dog,pez|fish,vaca|cow,oso|bear,rana|frog"


def marked(items, mark):
    return [mark.format(number) + item for number, item in enumerate(items, 1)]


def read(text, **answers):
    """The rows as a link spells them, and what is in doubt."""
    reading = read_pasted(text, answers)
    return to_link(rows_of(reading.rows)), [each.topic for each in reading.doubts]


def numbered(pattern, first=1):
    return "\n".join(pattern.format(n, 7 * n, "abcdefghij"[n] * 3) for n in range(first, first + 6))


@pytest.mark.parametrize("mark", MARKS)
@pytest.mark.parametrize("between", ["\n", "\r\n", "\r", " \n\n\t\n", ",\n", ", ", ";", " ; "])
def test_one_column(mark, between):
    reading = read_pasted(f"\ufeff\n {between.join(marked(WORDS, mark))}{between}")
    if "\t" not in mark or between in "\r\n":
        assert reading.rows == PLAIN
        assert [each.topic for each in reading.doubts] == (["numbering"] if mark else [])


@pytest.mark.parametrize("mark", [*MARKS, "{}\t"])
@pytest.mark.parametrize("between", ["\t", ",", ", ", ";", " | ", "\t\t", ": ", " - ", " = "])
def test_two_columns(mark, between):
    if ("\t" not in mark or between == "\t") and (mark, between) != ("- ", " - "):
        assert read_pasted("\n".join(marked(map(between.join, PAIRED), mark))).rows == PAIRED


@pytest.mark.parametrize(
    "text",
    [
        numbered("{0}. Oktober{2}\tautumn{2}", first=3),
        numbered("{0} pears\t{0} poires", first=2),
        numbered("{0} pears\t{0} poires"),
        numbered("{0}.\terste{2}"),
        numbered("{0} x 7\t{1}"),
        numbered("{0}\t{1}"),
        numbered("{1} - {0}"),
        numbered("{0},000"),
        numbered("{0}:30\t{0}.5"),
        numbered('"{2}" she said\t5" of {2}'),
    ],
)
def test_cells_stay_as_they_were_typed(text):
    assert read_pasted(text).rows == [line.split("\t") for line in text.splitlines()]


@pytest.mark.parametrize(
    ("text", "doubts"),
    [
        (PETS, []),
        (f"Spanish\tEnglish\n{PETS}", ["heading"]),
        (
            "No.\tSpanish\tEnglish\n" + "\n".join(marked(PETS.split("\n"), "{}\t")),
            ["heading", "numbering"],
        ),
        (f"Spanish\tEnglish\tNotes\n{PETS}", ["heading"]),
        (f"Week 3 pets\n{PETS}", ["title"]),
        (f"Week 3\t\nClass 4b\t\n\t\nWord\tMeaning\n{PETS}", ["title", "heading"]),
        (f"# Exported 3 May, by me\n{PETS}", ["title"]),
        ("sep=;\n" + PETS.replace("\t", ";"), []),
        (f"#separator:tab\n#html:false\n{PETS}", []),
        (
            "#separator:Comma\n#html:true\n#guid column:1\n#tags column:4\n"
            + "\n".join(
                f"x{n},<b>{line}</b>,pets".replace("\t", "&nbsp;,")
                for n, line in enumerate(PETS.split("\n"))
            ),
            [],
        ),
        (PETS.replace("\n", "\ta remark\n"), ["column"]),
        (PETS.replace("\t", ": "), ["separator"]),
        (PETS.replace("\t", ", ").replace("pez, ", "pez\t"), ["separator", "odd"]),
        (PETS.replace("\t", ", ").replace("pez, ", "pez,\t"), ["separator", "odd"]),
        (PETS.replace("\t", ", ").replace("fish", "fish\t"), ["separator", "odd"]),
        (f"```\n{PETS}\n```", []),
        (PETS.replace("\t", "    "), ["separator"]),
        (
            "| Spanish | English |\n|:---|---:|\n| "
            + PETS.replace("\t", " | ").replace("\n", " |\n| ")
            + " |",
            ["heading"],
        ),
        ('"' + PETS.replace("\t", '","').replace("\n", '"\r\n"') + '"', ["separator"]),
    ],
)
def test_a_table_gives_its_pairs_and_says_what_it_took(text, doubts):
    assert read(text) == (PETS_LINK, doubts)


def test_an_odd_row_is_named():
    (_, odd) = read_pasted(PETS.replace("\t", ", ").replace("pez, ", "pez\t")).doubts
    assert odd.about == ("pez | fish",)


def test_a_title_names_the_deck_and_a_heading_its_languages():
    reading = read_pasted(f"Pets:\nEspañol\tInglés\n{PETS}")
    assert (reading.title, reading.voices) == ("Pets", ["es", "en"])


@pytest.mark.parametrize(
    ("text", "taken", "answer", "instead"),
    [
        (
            "Pets\ncat\ndog\nfish\ncow",
            "Pets,cat,dog,fish,cow",
            {"heading": "drop"},
            "cat,dog,fish,cow",
        ),
        ("Tiere\n\nHund\nKuh\nBär", "Hund,Kuh,Bär", {"title": "keep"}, "Tiere,Hund,Kuh,Bär"),
        ("Week 3\n1. a\n2. b", "a,b", {"numbering": "keep"}, "1. a,2. b"),
        ("1.\terste\n2.\tzweite", "1.|erste,2.|zweite", {"numbering": "drop"}, "erste,zweite"),
        ("3. Mai\n4. Juli", "3. Mai,4. Juli", {"numbering": "drop"}, "Mai,Juli"),
        ("1 cat\n2 dog", "1 cat,2 dog", {"numbering": "drop"}, "cat,dog"),
        (
            "sí, claro\nno, gracias",
            "sí|claro,no|gracias",
            {"separator": "whole"},
            r"sí\, claro,no\, gracias",
        ),
        ("a, b\nc\nd\ne", r"a\, b,c,d,e", {"separator": "parts"}, "a,b,c,d,e"),
        ("a, b - c\nd, e - f", "a|b - c,d|e - f", {"separator": " - "}, r"a\, b|c,d\, e|f"),
        ("el pez (fish)\nb (c)", "el pez (fish),b (c)", {"separator": "()"}, "el pez|fish,b|c"),
        ("a b c d", "a b c d", {"separator": " "}, "a,b,c,d"),
        ("a,b,c\nd,e,f", "a,b,c,d,e,f", {"separator": ",", "column": "2"}, "a|c,d|f"),
        ("a\tb\tc\n" * 4, ",".join(["a|b"] * 4), {"column": "parts"}, ",".join("abc" * 4)),
        ("a\t1\nb\nc\t3\nd\t4", "a|1,b,c|3,d|4", {"odd": "drop"}, "a|1,c|3,d|4"),
    ],
)
def test_an_answer_overrules_a_reading(text, taken, answer, instead):
    link, doubts = read(text)
    assert (link, next(iter(answer)) in doubts) == (taken, True)
    assert read(text, **answer)[0] == instead


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("a\tb\tc\td\te\tf", "a,b,c,d,e,f"),
        ("猫、犬、鳥，馬、牛、魚", "猫,犬,鳥,馬,牛,魚"),  # noqa: RUF001
        ("1,2,3,4,5,6", "1,2,3,4,5,6"),
        ("1|9\n2|8\n3|7\n4|6\n5|5", "1|9,2|8,3|7,4|6,5|5"),
        ("A|a,B|b,C|c,D|d", "A|a,B|b,C|c,D|d"),
        ('"yes, please"\n"1,000"\nc\nd', r"yes\, please,1\,000,c,d"),
        ("sí, claro\tyes\nb\tx\nc\ty\nd\tz", r"sí\, claro|yes,b|x,c|y,d|z"),
        ('"ice\ncream"\tw\nb\tx\nc\ty\nd\tz', "ice cream|w,b|x,c|y,d|z"),
        ("cat, dog, sun, and bed.", "cat,dog,sun,and bed."),
        ("back\nfront\ntop\nside", "back,front,top,side"),
        (
            "Spanish\tespañol\nFrench\tfrancés\nGerman\talemán",
            "Spanish|español,French|francés,German|alemán",
        ),
    ],
)
def test_these_are_in_no_doubt(text, link):
    assert read(text) == (link, [])


lists = st.text(st.sampled_from('abA12.:) ,;|\\"-•#\t\n\n\n'), max_size=60) | st.text()


cells = st.sampled_from(["", "", "a", "b", "1.", "2", "-", "Word", "Spanish", "c (d)", "e - f"])
tables = st.builds(
    lambda rows, mark: "\n".join(map(mark.join, rows)),
    st.lists(st.lists(cells, min_size=1, max_size=4), max_size=6),
    st.sampled_from(["\t", ",", "|", "   "]),
)


@given(lists | tables)
def test_any_text_can_be_read_in_every_way_that_is_offered(text):
    for doubt in read_pasted(text).doubts:
        for way in doubt.others:
            reading = read_pasted(text, {doubt.topic: way})
            assert all(any(row) and len(row) <= 2 for row in reading.rows)
            assert (doubt.topic, way) in [(each.topic, each.taken) for each in reading.doubts]


@given(st.text(st.sampled_from("abAB12.:) -•#\t\n\n\n"), max_size=60))
def test_no_letter_or_digit_goes_without_a_word_of_it(text):
    reading = read_pasted(text)
    kept = "".join(cell for row in reading.rows for cell in row)
    assert reading.doubts or [*filter(str.isalnum, kept)] == [*filter(str.isalnum, text)]
