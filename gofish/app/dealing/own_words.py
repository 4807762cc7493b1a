"""The options that spell a teacher's words, with their languages and sentences, in a link."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gofish.app.dealing.options import SWITCH, Option, Options, TextOption
from gofish.app.dealing.setup import Setup, SetupOption
from gofish.decks.limits import MAX_TEXT
from gofish.decks.words import SENTENCES, check, from_link, read_sentence, read_voices, to_link
from gofish.engine.errors import short_text

_CAPTIONS = {
    **{text: (shown, shown) for text, shown in SWITCH.items()},
    **{"on,off": (True, False), "off,on": (False, True)},
}


def _field(name: str) -> tuple[Callable[[Setup], Any], Callable[[Setup, Any], Setup]]:
    return (
        lambda setup: getattr(setup.words, name),
        lambda setup, value: replace(setup, words=replace(setup.words, **{name: value})),
    )


WORDS: SetupOption = TextOption(
    "words",
    lambda text: check(from_link(short_text(text, "words", MAX_TEXT))),
    to_link,
    *_field("rows"),
)
VOICES: SetupOption = TextOption(
    "voices",
    lambda text: read_voices(short_text(text, "voices").split(",")),
    lambda voices: ",".join(dict.fromkeys(voices)),
    *_field("voices"),
)
SAID = Options[Setup](*(TextOption(key, read_sentence, str, *_field(key)) for key in SENTENCES))
WITH_WORDS = Options[Setup](
    VOICES,
    Option("captions", _CAPTIONS, *_field("captions")),
    *SAID.values(),
    Option("say_first", SWITCH, *_field("say_first")),
)
"""These mean nothing without `WORDS`."""
