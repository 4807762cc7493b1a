"""The workshop's bot: its name, and its code, which here is only ever text."""

from typing import NamedTuple

from gofish.engine.documents import MEGABYTE, Document, read_document
from gofish.engine.errors import short_text
from gofish.engine.seats import check_name

FORMAT = "gofish-workshop"
VERSION = 1
MAX_CHARACTERS = 200_000
MAX_BYTES = 3 * MEGABYTE


class BotCode(NamedTuple):
    text: str
    name: str = ""

    @classmethod
    def of(cls, text: object, name: object = "") -> "BotCode":
        code = "" if text == "" else short_text(text, "the bot's code", MAX_CHARACTERS)
        return cls(code, "" if name == "" else check_name(name).strip())

    @classmethod
    def read(cls, source: object) -> "BotCode":
        fields = read_document(source, FORMAT, VERSION, MAX_BYTES)
        return cls.of(fields.get("code"), fields.get("name", ""))

    def document(self) -> Document:
        name = {"name": self.name} if self.name else {}
        return {"format": FORMAT, "version": VERSION, "code": self.text, **name}
