"""What every self-contained page is made of: slots, data, packed parts and a policy."""

import base64
import hashlib
import json
import re
from collections.abc import Mapping

import deflate

# Small enough for a smooth progress bar, and for the worker to compile as they arrive.
PIECE_BYTES = 96 * 1024


def fill(template: str, slots: Mapping[str, str]) -> str:
    return re.sub(r"(?:<!--)?\{\{(\w+)\}\}(?:-->)?", lambda slot: slots[slot[1]], template)


def script_tag(text: str, attributes: str = "") -> str:
    """Marked so that Cloudflare's Rocket Loader leaves it as it is."""
    return f'<script data-cfasync="false" {attributes}>{text}</script>'


def data_block(name: str, data: object, kind: str = "application/json") -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return script_tag(text.replace("<", "\\u003c"), f'type="{kind}" id="{name}"')


def pieces(parts: Mapping[str, bytes]) -> list[str]:
    """Each part gzipped, and cut into base64 pieces that count down to its last."""
    elements = []
    for name, data in parts.items():
        packed = deflate.gzip_compress(data, 12)  # It comes out 3% smaller than by zlib.
        chunks = [packed[at : at + PIECE_BYTES] for at in range(0, len(packed), PIECE_BYTES)]
        elements += [
            script_tag(
                base64.b64encode(chunk).decode(),
                f'type="text/plain" data-part="{name}" data-left="{len(chunks) - number}"',
            )
            for number, chunk in enumerate(chunks, 1)
        ]
    return elements


def policy(*allowances: str) -> str:
    """A content security policy that forbids everything else."""
    return "; ".join(["default-src 'none'", *allowances, "base-uri 'none'", "form-action 'none'"])


def digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
