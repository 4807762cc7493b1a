"""Lists of words as people type and paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish import GoFishError
from gofish.decks.pasted_list import read_pasted, to_text
from gofish.decks.word_list import check, from_link, tidy, to_link

WORDS = ["cat", "ice cream", "3+4", "1.5", "قطة", "🐟", "-3"]
SECONDS = ["gato", "helado", "7", "one and a half", "חתול", "fish", "minus three"]
PLAIN = tuple((word,) for word in WORDS)
PAIRED = tuple(zip(WORDS, SECONDS, strict=True))
MARKS = ["", "{}. ", "{}) ", "({}) ", "{}.\t", "{}: ", " {}.\N{NO-BREAK SPACE}", "• ", "- ", "* "]


def marked(items, mark):
    return [mark.format(number) + item for number, item in enumerate(items, 1)]


@pytest.mark.parametrize("mark", MARKS)
@pytest.mark.parametrize("between", ["\n", "\r\n", "\r", " \n\n\t\n", ",\n", ", ", ";", " ; "])
def test_one_column(mark, between):
    if "\t" not in mark or "\n" in between:
        assert read_pasted(f"\ufeff\n {between.join(marked(WORDS, mark))}{between}") == PLAIN


@pytest.mark.parametrize("mark", [*MARKS, "{}\t"])
@pytest.mark.parametrize("between", ["\t", ",", ", ", ";", " | ", "\t\t"])
def test_two_columns(mark, between):
    if mark != "{}\t" or between == "\t":
        assert read_pasted("\n".join(marked(map(between.join, PAIRED), mark))) == PAIRED


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("a\tb\tc\td\te\tf", "a,b,c,d,e,f"),
        ("a, b, c\nd, e, f", "a,b,c,d,e,f"),
        ("a, b; c\td\ne,f", "a,b,c,d,e,f"),
        ("猫、犬、鳥，馬、牛、魚", "猫,犬,鳥,馬,牛,魚"),  # noqa: RUF001
        ("1. a 2. b 3. c 4. d 5. e 6. f", "a,b,c,d,e,f"),
        ("1 a\n2 b\n3 c\n4 d\n5 e\n6 f\n", "a,b,c,d,e,f"),
        ("A. u\nB. v\nC. w\nD. x\nE. y\nF. z", "u,v,w,x,y,z"),
        ("1. a\n2. b\n3. c\n4. d\n5. e\n6. f\n7.", "a,b,c,d,e,f"),
        ("1,2,3,4,5,6", "1,2,3,4,5,6"),
        ("1 + 1\n2 + 2\n3 pigs\n4:30\n5.5\n6", "1 + 1,2 + 2,3 pigs,4:30,5.5,6"),
        ("a,1;b,2;c,3;d,4;e,5;f,6", "a|1,b|2,c|3,d|4,e|5,f|6"),
        ("a|1, b|2, c, d, e, f|6", "a|1,b|2,c,d,e,f|6"),
        ("a,1\nb,\nc,3\nd,\ne,\nf,", "a|1,b,c|3,d,e,f"),
        ('"yes, please"\n"1,000"\nc\nd\ne\nf', r"yes\, please,1\,000,c,d,e,f"),
        ("sí, claro\tyes\nb\t2\nc\t3\nd\t4\ne\t5\nf\t6", r"sí\, claro|yes,b|2,c|3,d|4,e|5,f|6"),
        ("yes, please\nb;\nc\nd\ne\nf", r"yes\, please,b;,c,d,e,f"),
        ("Week 3\n1. a\n2. b\n3. c\n4. d\n5. e\n6. f", "a,b,c,d,e,f"),
        ("a\n2. b\n3. c\n4. d\n5. e\n6. f", "a,b,c,d,e,f"),
        ("Week 3:\n```\na, b, c, d, e, f\n```", "a,b,c,d,e,f"),
        ('"ice\ncream"\t1\nb\t2\nc\t3\nd\t4\ne\t5\nf\t6', "ice cream|1,b|2,c|3,d|4,e|5,f|6"),
        ("a - u\nb - v\nc = w\nd - x\ne - y\nf - z", "a|u,b|v,c|w,d|x,e|y,f|z"),
        ("7 - 1\n7 - 2\n7 - 3\n7 - 4\n7 - 5\n7 - 6", "7 - 1,7 - 2,7 - 3,7 - 4,7 - 5,7 - 6"),
        ("cat, dog, sun, hat, pig, and bed.", "cat,dog,sun,hat,pig,bed"),
        ("1,000\n2,000\n3,000\n4\n5\n6", r"1\,000,2\,000,3\,000,4,5,6"),
        ("A|a,B|b,C|c,D|d,E|e,F|f", "A|a,B|b,C|c,D|d,E|e,F|f"),
    ],
)
def test_other_shapes(text, link):
    assert to_link(check(read_pasted(text))) == link


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a, b, c", "at least 6 words, and there are only 3: “a”, “b” and “c”"),
        ("a,1\nb,2\nc,3\nd,4", "only 4: “a”, “b”, “c” and “d”. A second column is"),
        ("a b c d e f", "only “a b c d e f”. Put each on a line"),
        (",".join("abcdefghijklmno"), "at most 13 words, and there are 15. Left over: “n” and “o”"),
        (f"a,b,c,d,e,{'x' * 25}", f"holds 24 characters: “{'x' * 25}”"),
        ("Cat,b,c,d,e,cat", "more than once: “Cat”"),
        ("caf\xe9,b,c,d,e,cafe\u0301", "more than once: “café”"),
        ("3+4|7,5+2|7,c,d,e,f", "more than once: “7”"),
        ("a,1,noun\nb,2\nc,3\nd,4\ne,5\nf,6", "not a third. Left over: “noun”"),
        ("a,b,c,d,e,z" + "\u0301" * 300, "Too long"),
    ],
)
def test_a_list_that_will_not_do_is_told_why_by_name(text, message):
    with pytest.raises(GoFishError) as refusal:
        check(read_pasted(text))
    assert message in str(refusal.value)


@pytest.mark.parametrize("character", ["W", "e\u0301", "कि", "👨‍👩‍👧‍👦", "🇪🇸", "👍🏽", "❤️"])
def test_characters_are_counted_as_a_reader_sees_them(character):
    assert check(from_link(f"a,b,c,d,f,{character * 24}"))[-1] == (character * 24,)
    with pytest.raises(GoFishError, match="Too long"):
        check(from_link(f"a,b,c,d,f,{character * 25}"))


faces = st.text(st.sampled_from('ab1.:) ,;|\\"-•\t、'), min_size=1, max_size=6) | st.text(
    max_size=6
)


@given(st.lists(st.lists(faces, min_size=1, max_size=2), min_size=8, max_size=13).map(tidy))
def test_any_words_come_back_from_a_link_and_from_the_box(entries):
    assert from_link(to_link(entries)) == entries
    assert len(entries) < 6 or read_pasted(to_text(entries)) == entries


@given(st.text())
def test_any_text_can_be_read(text):
    entries = read_pasted(text)
    assert tidy(entries) == entries
