"""Reads the JSON documents we store and exchange: the one place for encodings and limits."""

import json
from binascii import a2b_base64
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from gofish.errors import GoFishError, NewerFormat, quoted

Json = dict[str, Any]

MEGABYTE = 1_000_000
MAX_DEPTH = 20

_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # 1 and -1, as signed bytes.
_NOT_MARKS = bytes(set(range(256)) - set(b'[{]}"'))


def read_json(source: str | bytes, max_bytes: int) -> object:
    """Parse JSON as editors save it: UTF-8, 16 or 32, with or without a byte-order mark."""
    _check_size(len(source), max_bytes)
    try:
        text = source if isinstance(source, str) else source.decode(json.detect_encoding(source))
    except UnicodeDecodeError as error:
        raise GoFishError(f"byte {error.start + 1} is not text; save the file as UTF-8") from None
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise GoFishError("it is empty")
    _check_depth(text)
    try:
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise GoFishError(f"it is not valid JSON at {place}") from None
    except ValueError:
        raise GoFishError("it holds a number that is too long") from None


def read_document(
    source: object, format_name: str, version: int, max_bytes: int = MEGABYTE
) -> Mapping[str, Any]:
    """Open a document of the named format, given as text, bytes or parsed data."""
    document = read_json(source, max_bytes) if isinstance(source, str | bytes) else source
    if not isinstance(document, Mapping) or document.get("format") != format_name:
        raise GoFishError(f'it is not that kind of file (its "format" must be "{format_name}")')
    found = document.get("version")
    if type(found) is not int or found < 1:
        raise GoFishError(f"its version must be a whole number from 1, not {quoted(found)}")
    if found > version:
        raise NewerFormat(f"it comes from a newer release (format version {quoted(found)})")
    return document


def read_file(size: int, base64: str, max_bytes: int) -> bytes:
    """A file from the page, which leaves out the contents of one that is over the limit."""
    _check_size(size, max_bytes)
    try:
        return a2b_base64(base64)
    except ValueError:
        raise GoFishError("it did not arrive whole") from None


def write_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _number(spelling: str) -> float:
    """Some tools write 2 as 2.0."""
    number = float(spelling)
    return int(number) if number.is_integer() else number


def _check_size(size: int, max_bytes: int) -> None:
    if size > max_bytes:
        raise GoFishError(f"it is larger than the limit of {max_bytes // MEGABYTE} MB")


def _check_depth(text: str) -> None:
    """Refuse deep nesting before the parser recurses into it: wasm's stack is small."""
    # With the escapes gone, every other stretch between quotation marks is a string.
    plain = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = plain.translate(_STEPS, _NOT_MARKS).replace(b'""', b"")
    steps = memoryview(b"".join(marks.split(b'"')[::2])).cast("b")
    if MAX_DEPTH + 1 in accumulate(steps):
        raise GoFishError(f"it is nested more than {MAX_DEPTH} levels deep")
