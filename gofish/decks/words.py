"""A teacher's words as data: their rows, languages and sentences, in a link and in a record."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from gofish.decks.limits import LONGEST_NAME, LONGEST_SENTENCE, MAX_ROWS, MAX_TEXT, faults
from gofish.decks.own_face import OwnFace, Rows, tidy
from gofish.engine.cards import RANKS
from gofish.engine.documents import Document, Unchecked, mapping
from gofish.engine.errors import GoFishError, quoted, read_each, short_text, true_or_false
from gofish.engine.shuffle import Random

UNDETERMINED = "und"
"""The tag of a language that nobody has named, and that no voice speaks."""
SENTENCES = ("say", "say_yes", "say_no")

_LINK_PIECE = re.compile(r"\\([\\,|])|([,|])|(.)", re.DOTALL)


@dataclass(frozen=True)
class Words:
    """With no rows it is false, and the game has a built-in deck."""

    rows: Rows = ()
    voices: tuple[str, str] = ("", "")
    """The language of each column, or none for the page's. The sentences are in the first."""
    captions: tuple[bool, bool] = (True, True)
    """For each column, whether a picture has its word beneath."""
    say: str = ""
    say_yes: str = ""
    say_no: str = ""
    say_first: bool = False
    """An answer waits for a tap, so that a child can speak before it."""
    title: str = ""
    """It may name a pupil, so no link has it."""

    def __bool__(self) -> bool:
        return bool(self.rows)

    @classmethod
    def read(cls, fields: object) -> "Words":
        """The rows need not yet make a deck."""
        fields = mapping(fields, "a deck")
        say, say_yes, say_no = (read_sentence(fields.get(key, "")) for key in SENTENCES)
        first, second = _columns(fields.get("captions", [True]), "captions")
        return cls(
            _read_rows(fields.get("rows")),
            read_voices(fields.get("voices", [""])),
            (true_or_false(first, "a caption"), true_or_false(second, "a caption")),
            say,
            say_yes,
            say_no,
            true_or_false(fields.get("say_first", False), "say_first"),
            read_title(fields.get("title", "")),
        )

    def document(self) -> Document:
        unusual = {key: it for key, it in vars(self).items() if it != getattr(NO_WORDS, key)}
        listed = {key: list(it) if isinstance(it, tuple) else it for key, it in unusual.items()}
        return listed | {"rows": [[face.document() for face in row] for row in self.rows]}

    @property
    def ranks(self) -> int:
        return min(len(self.rows), len(RANKS))

    @property
    def texts(self) -> list[list[str]]:
        return [[face.text for face in row] for row in self.rows]

    @property
    def has_two_faces(self) -> bool:
        return any(len(row) > 1 for row in self.rows)

    @property
    def has_photos(self) -> bool:
        return any(face.photo for row in self.rows for face in row)

    @property
    def has_sentences(self) -> bool:
        return bool(self.say or self.say_yes or self.say_no)

    def as_linked(self) -> "Words":
        return replace(self, rows=rows_of(self.texts) if self.has_photos else self.rows, title="")

    def dealt(self, seed: int | None) -> "Words":
        """The thirteen rows of that deal, in this release and every later one."""
        if len(self.rows) <= len(RANKS):
            return self
        places = Random(seed or 0, len(RANKS)).shuffled(range(len(self.rows)))[: len(RANKS)]
        return replace(self, rows=tuple(self.rows[place] for place in sorted(places)))


NO_WORDS = Words()


def rows_of(texts: Iterable[Iterable[str]]) -> Rows:
    """Without the faces and rows that are empty."""
    rows = (tuple(filter(None, map(OwnFace.of, row))) for row in texts)
    return tuple(filter(None, rows))


def check(rows: Rows) -> Rows:
    """Raises an error that names every word at fault."""
    if found := faults(rows):
        raise GoFishError(found.tell())
    return rows


def from_link(text: str) -> Rows:
    """Commas part the rows and bars their faces. A backslash makes either, or itself, text."""
    rows = [[""]]
    for escaped, separator, plain in _LINK_PIECE.findall(text):
        if separator == ",":
            rows.append([""])
        elif separator:
            rows[-1].append("")
        else:
            rows[-1][-1] += escaped or plain
    return rows_of(rows)


def to_link(rows: Rows) -> str:
    escaped = ([re.sub(r"[\\,|]", r"\\\g<0>", face.text) for face in row] for row in rows)
    return ",".join(map("|".join, escaped))


def read_sentence(text: object) -> str:
    if not isinstance(text, str) or len(text) > LONGEST_SENTENCE:
        limit = f"text of at most {LONGEST_SENTENCE} characters"
        raise GoFishError(f"a sentence must be {limit}, not {quoted(text)}")
    return tidy(text)


def read_title(text: object) -> str:
    return "" if text == "" else tidy(short_text(text, "its name", LONGEST_NAME))


def read_voices(tags: object) -> tuple[str, str]:
    """One language stands for both columns."""
    first, second = map(_read_tag, _columns(tags, "voices"))
    return first, second


def to_record(words: Words, seed: int | None) -> Document:
    """`words` has the rows that were dealt, and `own_deck` the whole, if there is more to it."""
    dealt = words.dealt(seed).texts
    is_plain = words == Words(rows_of(dealt))
    return {"words": dealt} if is_plain else {"words": dealt, "own_deck": words.document()}


def words_of(record: Unchecked, ranks: int, seed: int | None) -> Words:
    """Empty where the record has none."""
    if "words" not in record:
        return NO_WORDS
    dealt = _read_deck("words", {"rows": record["words"]})
    if len(dealt.rows) != ranks:
        raise GoFishError(f'"words" has {len(dealt.rows)} words for a deck of {ranks} ranks')
    whole = _read_deck("own_deck", record["own_deck"]) if "own_deck" in record else dealt
    return whole if whole.dealt(seed).texts == dealt.texts else replace(whole, rows=dealt.rows)


def _read_deck(key: str, fields: object) -> Words:
    try:
        words = Words.read(fields)
        rows = (tuple(filter(None, row)) for row in words.rows)
        return replace(words, rows=check(tuple(filter(None, rows))))
    except GoFishError as error:
        raise GoFishError(f'"{key}": {str(error).removesuffix(".")}') from None


def _read_rows(rows: object) -> Rows:
    if not isinstance(rows, list) or len(rows) > MAX_ROWS:
        raise GoFishError(f"expected a list of at most {MAX_ROWS} rows, not {quoted(rows)}")
    return tuple(read_each(rows, _read_row, "row"))


def _read_row(faces: object) -> tuple[OwnFace, ...]:
    if not isinstance(faces, list) or len(faces) > 2:
        raise GoFishError(f"expected one or two faces, not {quoted(faces)}")
    row = tuple(map(OwnFace.read, faces))
    if any(len(face.text) > MAX_TEXT for face in row):
        raise GoFishError(f"a face is longer than the limit of {MAX_TEXT:,} characters")
    return row


def _columns(values: object, name: str) -> tuple[object, object]:
    if not isinstance(values, list) or len(values) not in (1, 2):
        raise GoFishError(f"{name} must list one or two values, not be {quoted(values)}")
    return values[0], values[-1]


def _read_tag(tag: object) -> str:
    pattern = "(?:[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3})?"
    if not isinstance(tag, str) or not re.fullmatch(pattern, tag.strip()):
        raise GoFishError(f"a language must be a code such as es or pt-BR, not {quoted(tag)}")
    language, *variety = re.split("[-_]", tag.strip())
    return "-".join([language.lower(), *variety])
