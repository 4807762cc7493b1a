"""The code of the workshop's bot. Here it is only ever text."""

from typing import NamedTuple

from gofish.engine.documents import MEGABYTE, Document, read_document
from gofish.engine.errors import short_text

FORMAT = "gofish-workshop"
VERSION = 1
MAX_CHARACTERS = 200_000
MAX_BYTES = 3 * MEGABYTE


class BotCode(NamedTuple):
    text: str

    @classmethod
    def of(cls, text: object) -> "BotCode":
        return cls("" if text == "" else short_text(text, "the bot's code", MAX_CHARACTERS))

    @classmethod
    def read(cls, source: object) -> "BotCode":
        return cls.of(read_document(source, FORMAT, VERSION, MAX_BYTES).get("code"))

    def document(self) -> Document:
        return {"format": FORMAT, "version": VERSION, "code": self.text}
