"""Reads the sections of a WebAssembly module, and drops exports from one."""

from collections.abc import Callable, Iterator
from io import BytesIO

HEADER = b"\0asm\1\0\0\0"
IMPORTS, EXPORTS, CODE = 2, 7, 10


def sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    stream = BytesIO(module.removeprefix(HEADER))
    while kind := stream.read(1):
        yield kind[0], _read_bytes(stream)


def exporting_only(module: bytes, wanted: Callable[[str], bool]) -> bytes:
    """The code is untouched, so whatever the module calls within itself still works."""
    parts = [HEADER]
    for kind, body in sections(module):
        parts.append(bytes([kind]) + _sized(_exports(body, wanted) if kind == EXPORTS else body))
    return b"".join(parts)


def _exports(section: bytes, wanted: Callable[[str], bool]) -> bytes:
    stream, kept = BytesIO(section), []
    for _ in range(_read_number(stream)):
        name, kind, index = _read_bytes(stream), stream.read(1), _read_number(stream)
        if wanted(name.decode()):
            kept.append(_sized(name) + kind + _number(index))
    return _number(len(kept)) + b"".join(kept)


def _read_number(stream: BytesIO) -> int:
    """In LEB128: seven bits to a byte, lowest first, with the eighth set if more follow."""
    byte = stream.read(1)[0]
    return byte if byte < 128 else byte - 128 + 128 * _read_number(stream)


def _read_bytes(stream: BytesIO) -> bytes:
    return stream.read(_read_number(stream))


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + _number(value // 128)


def _sized(data: bytes) -> bytes:
    return _number(len(data)) + data
