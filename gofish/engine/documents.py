"""Reads the JSON documents we store and exchange, within their limits."""

import json
import re
from binascii import a2b_base64
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from gofish.engine.errors import Cause, GoFishError, NewerFormat, quoted

Document = dict[str, object]
"""A document on its way out, ready for `write_json`."""
Unchecked = Mapping[str, Any]
"""The fields of a stored or imported document, while they are being checked."""

MEGABYTE = 1_000_000
MAX_DEPTH = 20

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++')
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}


class _ShallowDecoder(json.JSONDecoder):
    """Checks the depth first: a few thousand levels overflow wasm's stack, which kills Python."""

    def decode(self, s: str, *_: object) -> object:
        brackets = _ALL_BUT_BRACKETS.sub("", s)
        if MAX_DEPTH + 1 in accumulate(map(_DEPTH_CHANGE.__getitem__, brackets)):
            raise GoFishError(f"it is nested more than {MAX_DEPTH} levels deep")
        return super().decode(s)


def read_json(source: str | bytes, max_bytes: int) -> object:
    _check_size(len(source), max_bytes)
    if isinstance(source, str):
        source = source.removeprefix("\N{BYTE ORDER MARK}")
    try:
        return json.loads(source, cls=_ShallowDecoder, parse_float=_number)
    except UnicodeDecodeError as error:
        cause = Cause("byte {number} is not text; save the file as UTF-8", number=error.start + 1)
        raise GoFishError(cause) from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise GoFishError(Cause("it is empty")) from None
        place = {"line": error.lineno, "column": error.colno}
        cause = Cause("it is not valid JSON at line {line}, column {column}", **place)
        raise GoFishError(cause) from None
    except ValueError:
        raise GoFishError("it holds a number that is too long") from None


def read_document(
    source: object, format_name: str, version: int, max_bytes: int = MEGABYTE
) -> Unchecked:
    """Open a document of the named format, given as text, bytes or parsed data."""
    document = read_json(source, max_bytes) if isinstance(source, str | bytes) else source
    if not isinstance(document, Mapping) or document.get("format") != format_name:
        cause = Cause(
            'it is not that kind of file (its "format" must be "{name}")', name=format_name
        )
        raise GoFishError(cause)
    found = document.get("version")
    if type(found) is not int or found < 1:
        raise GoFishError(f"its version must be a whole number from 1, not {quoted(found)}")
    if found > version:
        cause = Cause("it comes from a newer release (format version {found})", found=quoted(found))
        raise NewerFormat(cause)
    return document


def mapping(fields: object, name: str) -> Unchecked:
    if not isinstance(fields, Mapping):
        raise GoFishError(f"{name} must map names to values, not be {quoted(fields)}")
    return fields


def read_file(size: int, base64: str, max_bytes: int) -> bytes:
    """A file from the page, which leaves out the contents of one that is over the limit."""
    _check_size(size, max_bytes)
    try:
        return a2b_base64(base64)
    except ValueError:
        raise GoFishError(Cause("it did not arrive whole")) from None


def write_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _number(spelling: str) -> float:
    """Some tools write 2 as 2.0."""
    number = float(spelling)
    return int(number) if number.is_integer() else number


def _check_size(size: int, max_bytes: int) -> None:
    if size > max_bytes:
        cause = Cause("it is larger than the limit of {limit} MB", limit=max_bytes // MEGABYTE)
        raise GoFishError(cause)
