"""A deck on a teacher's shelf: its name, its rows as they stand, and how it is played."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from zlib import crc32

from gofish.app.dealing.options import AUTO, SWITCH, Option, Options, TextOption, named, or_auto
from gofish.app.dealing.preferences import read_language
from gofish.decks.limits import LONGEST_NAME, MAX_ROWS, MAX_TEXT
from gofish.decks.own_face import OwnFace, Rows
from gofish.decks.pasted_list import PastedList, read_pasted
from gofish.decks.words import UNDETERMINED, Words, read_title
from gofish.engine.documents import Document, Unchecked, mapping, read_document
from gofish.engine.errors import short_text, whole_number

FORMAT = "gofish-deck"
VERSION = 1
UNNAMED = (UNDETERMINED, UNDETERMINED)


class Play(NamedTuple):
    """None follows from the deck, or for the language from the teacher's own."""

    who: str = "table"
    game: str | None = None
    hands_on: bool | None = None
    voice: bool = True
    lang: str | None = None


PLAY = Options[Play](
    Option[Play, str](
        "who", named(["table", "1", "2", "3", "4"]), lambda p: p.who, lambda p, v: p._replace(who=v)
    ),
    Option[Play, str | None](
        "game",
        or_auto(named(["matching", "pairs", "classic"])),
        lambda p: p.game,
        lambda p, v: p._replace(game=v),
    ),
    Option[Play, bool | None](
        "hands_on", or_auto(SWITCH), lambda p: p.hands_on, lambda p, v: p._replace(hands_on=v)
    ),
    Option[Play, bool]("voice", SWITCH, lambda p: p.voice, lambda p, v: p._replace(voice=v)),
    TextOption[Play, str | None](
        "lang",
        read_language,
        lambda v: v or AUTO,
        lambda p: p.lang,
        lambda p, v: p._replace(lang=v),
    ),
)


class Paste(NamedTuple):
    """The list that the last rows came from. It is kept until the grid is changed by hand."""

    text: str = ""
    after: int = 0
    """The rows that were there before it."""
    answers: Mapping[str, str] = {}

    @classmethod
    def read(cls, fields: object) -> "Paste":
        fields = mapping(fields, "pasted")
        answers = mapping(fields.get("answers", {}), "answers")
        return cls(
            short_text(fields.get("text"), "a pasted list", MAX_TEXT),
            whole_number(fields.get("after", 0), "after", 0, MAX_ROWS),
            {topic: short_text(answer, "an answer") for topic, answer in answers.items()},
        )

    @property
    def reading(self) -> PastedList:
        return read_pasted(self.text, self.answers)

    @property
    def fits(self) -> bool:
        return self.after + len(self.reading.rows) <= MAX_ROWS


@dataclass(frozen=True)
class OwnDeck:
    id: str
    name: str = ""
    words: Words = field(default=Words(voices=UNNAMED))
    """A face may be empty, and the rows may not yet make a deck."""
    play: Play = field(default_factory=Play)
    pasted: Paste = field(default_factory=Paste)

    @classmethod
    def read(cls, fields: Unchecked) -> "OwnDeck":
        return cls(
            short_text(fields.get("id"), "id"),
            read_title(fields.get("name", "")),
            Words.read({"voices": list(UNNAMED), **fields}),
            PLAY.read(mapping(fields.get("play", {}), "play"), Play()),
            Paste.read(fields["pasted"]) if "pasted" in fields else Paste(),
        )

    @classmethod
    def from_file(cls, source: object) -> "OwnDeck":
        return cls.read({**read_document(source, FORMAT, VERSION), "id": "file"})

    @classmethod
    def from_list(cls, text: str) -> "OwnDeck":
        """The one list that a release before the shelf kept. It was played with four copies."""
        return cls("list", play=Play(game="classic")).pasting(Paste(text))

    def document(self) -> Document:
        pasted = {"pasted": self.pasted._asdict()} if self.pasted.text else {}
        return {"id": self.id, **self._contents(), **pasted}

    def file(self) -> Document:
        """Without the pasted list, whose other columns may be the teacher's private notes."""
        return {"format": FORMAT, "version": VERSION, **self._contents()}

    def with_next_id(self) -> "OwnDeck":
        return replace(self, id=f"{crc32(self.id.encode(errors='replace')):08x}")

    def is_like(self, other: "OwnDeck") -> bool:
        has_all_of_it = other.pasted.text in ("", self.pasted.text)
        return has_all_of_it and self._contents() == other._contents()

    @property
    def is_blank(self) -> bool:
        return not (self.words or self.name or self.pasted.text or self.words.has_sentences)

    @property
    def on_the_cards(self) -> Words:
        """Without the gaps in the grid, and with nothing about a second column that is empty."""
        rows = (tuple(filter(None, row)) for row in self.words.rows)
        words = replace(self.words, rows=tuple(filter(None, rows)), title=self.name)
        if words.has_two_faces:
            return words
        voice, captioned = words.voices[0], words.captions[0]
        return replace(words, voices=(voice, voice), captions=(captioned, captioned))

    def face(self, row: int, column: int) -> OwnFace:
        faces = self.words.rows[row] if row < len(self.words.rows) else ()
        return faces[column] if column < len(faces) else OwnFace()

    def with_face(self, row: int, column: int, face: OwnFace) -> "OwnDeck":
        rows = [*self.words.rows, *[()] * (row + 1 - len(self.words.rows))]
        rows[row] = tuple(face if each == column else self.face(row, each) for each in (0, 1))
        return self.with_rows(tuple(rows))

    def with_rows(self, rows: Rows) -> "OwnDeck":
        kept = [row if any(row[1:]) else tuple(filter(None, row)) for row in rows]
        while kept and not kept[-1]:
            kept.pop()
        return replace(self, words=replace(self.words, rows=tuple(kept)), pasted=Paste())

    def swapped(self) -> "OwnDeck":
        """Each column takes its language with it."""
        rows = [(self.face(row, 1), self.face(row, 0)) for row in range(len(self.words.rows))]
        words = self.words
        words = replace(words, voices=words.voices[::-1], captions=words.captions[::-1])
        return replace(self, words=words).with_rows(tuple(rows))

    def pasting(self, paste: Paste) -> "OwnDeck":
        """Its title and its heading's languages are taken, where the teacher has given none."""
        before, reading = self.pasted.reading, paste.reading
        added = [tuple(map(OwnFace.of, row)) for row in reading.rows] if paste.fits else []
        deck = self.with_rows((*self.words.rows[: paste.after], *added))
        if self.name in ("", before.title[:LONGEST_NAME].strip()):
            deck = replace(deck, name=reading.title[:LONGEST_NAME].strip())
        if self.words.voices in (UNNAMED, _voices(before)):
            deck = replace(deck, words=replace(deck.words, voices=_voices(reading)))
        return replace(deck, pasted=paste if paste.text else Paste())

    def _contents(self) -> Document:
        play = PLAY.changes(Play(), self.play)
        voices = list(self.words.voices)
        return {"name": self.name, **self.words.document(), "voices": voices, "play": play}


def _voices(reading: PastedList) -> tuple[str, str]:
    first, second, *_ = *reading.voices, *UNNAMED
    return first, second
