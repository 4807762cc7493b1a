"""The build's checks of a `.po` file, and what it takes to add one."""

import re

import pytest
from babel.messages.pofile import read_po, write_po

from gofish.narration.amounts import cards
from gofish.text.grammar import Phrase
from gofish.text.languages import Languages
from tools.node import BuildError
from tools.translations import pseudo
from tools.translations.catalogues import FOLDER, checked, shipped, update
from tools.translations.checks import forms
from tools.translations.packing import pack
from tools.translations.template import template

POND = "The pond has {cards}."


def saved(catalogue, file):
    with file.open("wb") as output:
        write_po(output, catalogue)
    return file.parent


def opened(file):
    with file.open("rb") as text:
        return read_po(text)


@pytest.fixture
def german():
    return opened(FOLDER / "de.po")


def test_the_three_are_complete():
    assert {"de", "es", "fr"} <= set(Languages(pack(shipped())).names)


@pytest.mark.parametrize(
    ("message", "translation", "complaint"),
    [
        (POND, "", "is not translated"),
        (POND, "Der Teich.", "lacks {cards}"),
        (POND, "Der Teich hat {Karten}.", "has no placeholder {Karten}"),
        (POND, "{cards} {}", "has no placeholder {}"),
        (POND, "{cards} {cards.upper}", "has no placeholder"),
        (POND, "Der Teich hat {cards.", "is malformed"),
        (POND, "{cards:genitiv}", "cannot have {cards:genitiv}"),
        (POND, "{cards:f=eine|ein}", "lacks {cards}"),
        ("Pass to {name}", "{name:dat}", "cannot have {name:dat}"),
        ("{count} card", ("eine Karte", "Karten"), "lacks {count}"),
        ("{count} card", ("{count} Karte", ""), "is not translated"),
    ],
)
def test_a_wrong_translation_stops_the_build(german, tmp_path, message, translation, complaint):
    german[message].string = translation
    with pytest.raises(BuildError, match=f"de.po: .*{re.escape(complaint)}"):
        checked(saved(german, tmp_path / "de.po"))


def test_so_does_one_that_is_missing_fuzzy_or_left_over(german, tmp_path):
    del german[POND]
    german["Hint"].flags.add("fuzzy")
    german.add("Gone", "Weg")
    with pytest.raises(BuildError, match=r"(?s)has changed.*not translated.*no longer used.*3 in"):
        checked(saved(german, tmp_path / "de.po"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-8"])
def test_a_file_saved_on_windows_is_the_same(tmp_path, encoding):
    text = (FOLDER / "de.po").read_text(encoding="utf-8")
    (tmp_path / "de.po").write_text(text, encoding=encoding, newline="\r\n")
    german = [each for each in shipped() if str(each.locale) == "de"]
    assert pack(checked(tmp_path)) == pack(german)


@pytest.mark.parametrize("contents", ['msgid "ä"'.encode("cp1252"), b"Hallo Welt\n"])
def test_what_is_no_catalogue_is_named(tmp_path, contents):
    (tmp_path / "de.po").write_bytes(contents)
    with pytest.raises(BuildError, match=r"de\.po is not a \.po file in UTF-8"):
        checked(tmp_path)


def test_a_language_is_one_file_with_its_own_name_and_plural_rules(tmp_path):
    with pytest.raises(BuildError, match="not the code of a language"):
        update(tmp_path, ["../x"])
    update(tmp_path, ["pl"])
    polish = opened(tmp_path / "pl.po")
    for message in filter(lambda each: each.id, polish):
        plurals = forms(message.id)[-1:] * polish.num_plurals
        message.string = tuple(plurals) if message.pluralizable else message.id
    polish["{count} card"].string = ("{count} karta", "{count} karty", "{count} kart")
    languages = Languages(pack(checked(saved(polish, tmp_path / "pl.po"))))
    assert (languages.find(["pl-PL"]), languages.names["pl"]) == ("pl", "Polski")
    with languages.speaking("pl"):
        assert [cards(count) for count in (1, 22, 5)] == ["1 karta", "22 karty", "5 kart"]


def test_an_update_with_nothing_new_changes_nothing(tmp_path):
    for file in FOLDER.glob("*.po"):
        (tmp_path / file.name).write_bytes(file.read_bytes())
    update(tmp_path, [])
    assert all(
        (FOLDER / each.name).read_bytes() == each.read_bytes() for each in tmp_path.iterdir()
    )


def test_marks_pass_through_a_phrase_and_a_players_name_is_only_text():
    kings = Phrase.read("{number} {cards} @dat={number} {cards:dat}").format(
        number=2, cards=Phrase.read("Könige @m @dat=Königen")
    )
    sentence = Phrase.read("{name:f=Frau|Herr} {name} fragt nach {cards:dat}")
    assert sentence.format(name="{x} @f", cards=kings) == "Herr {x} @f fragt nach 2 Königen"


def test_the_pseudo_language_is_two_fifths_longer():
    for message in template():
        for english in forms(message.id):
            bare, longer = (
                re.sub(r"\{\w+\}", "", it) for it in (english, pseudo.stretched(english))
            )
            assert not re.search("[A-Za-z]", longer)
            assert len(longer) >= 1.39 * len(bare) or sum(map(str.isalpha, bare)) < 2
