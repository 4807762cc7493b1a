"""A teacher's words: their limits, their spelling in a link, and their pictures."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish import GoFishError
from gofish.decks import emoji
from gofish.decks.own_face import OwnFace
from gofish.decks.words import Words, check, from_link, rows_of, to_link
from tools.site.emoji import packed_emoji

THIRTY = ",".join(f"w{number}" for number in range(30))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b,c", "at least 4 rows, and there are only 3: “a”, “b” and “c”"),
        (f"{THIRTY},x,y", "at most 30 rows, and there are 32. Left over: “x” and “y”"),
        (f"a,b,c,{'x' * 25}", f"holds 24 characters: “{'x' * 25}”"),
        ("Cat,b,c,cat", "more than once: “Cat”"),
        ("caf\xe9,b,c,cafe\u0301", "more than once: “café”"),
        ("3+4|7,5+2|7,c,d", "more than once: “7”"),
        ("a|1|noun,b,c,d", "not a third. Left over: “noun”"),
        ("a,b,c,z" + "\u0301" * 300, "Too long"),
    ],
)
def test_rows_that_will_not_do_are_told_why_by_name(text, message):
    with pytest.raises(GoFishError) as refusal:
        check(from_link(text))
    assert message in str(refusal.value)


@pytest.mark.parametrize("character", ["W", "e\u0301", "कि", "👨‍👩‍👧‍👦", "🇪🇸", "👍🏽", "❤️"])
def test_characters_are_counted_as_a_reader_sees_them(character):
    assert check(from_link(f"a,b,c,🧦 {character * 24}"))[-1][0].word == character * 24
    with pytest.raises(GoFishError, match="Too long"):
        check(from_link(f"a,b,c,🧦 {character * 25}"))


@pytest.mark.parametrize("picture", ["🧦", "☀️", "☀", "⭐", "👩🏽‍🚒", "🇪🇸", "3️⃣", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", ""])
@pytest.mark.parametrize("word", ["", "sock", "3", "→", "♭", "猫", "🐟 x"])
def test_a_face_that_begins_with_an_emoji_has_it_as_its_picture(picture, word):
    if picture or word != "🐟 x":
        for face in (OwnFace.of(word, picture), OwnFace(picture + word)):
            assert (face.emoji, face.word) == (picture, word)


faces = st.text(st.sampled_from('ab1 ,|\\"'), min_size=1, max_size=6) | st.text(max_size=6)


@given(st.lists(st.lists(faces, min_size=1, max_size=2)).map(rows_of))
def test_any_words_come_back_from_a_link(rows):
    assert from_link(to_link(rows)) == rows


def test_each_deal_takes_thirteen_of_thirty_rows_by_its_number():
    words = Words(from_link(THIRTY))
    assert to_link(words.dealt(1).rows) == "w3,w7,w8,w10,w14,w15,w16,w17,w20,w23,w25,w26,w28"
    dealt = [words.dealt(seed).rows for seed in range(20)]
    assert {len(set(rows)) for rows in dealt} == {13}
    assert {row for rows in dealt for row in rows} == set(words.rows)


@pytest.mark.parametrize(
    ("word", "picture"),
    [
        *((word, "🧦") for word in ("sock", "calcetín", "Chaussette", "die Socke", "calcetines")),
        ("el gato", "🐈"),
        ("l\N{RIGHT SINGLE QUOTATION MARK}ours", "🐻"),
        ("Apfel", "🍎"),
        ("plane", "✈"),
        *(("cars", "🚗"), ("los pantalones", "👖"), ("grün", "🟢"), ("la lune", "🌙")),
    ],
)
def test_a_word_in_any_of_the_four_languages_offers_its_emoji(word, picture):
    emoji.use(packed_emoji())
    assert emoji.meaning(word, "und")[0][0] == picture


def test_a_columns_own_language_is_asked_first():
    emoji.use(packed_emoji())
    assert [emoji.meaning("pie", code)[0] for code in ("en", "es")] == ["🥧", "🦶"]
    assert emoji.meaning("7", "en") == emoji.meaning("xyzzy", "en") == []
