"""The page's sprite sheet: our own drawings, and Fluent Emoji for the avatars."""

import json

from gofish.seats import AVATARS
from gofish.site.tools import MODULES, WEB, read, replace_exactly

EMOJI = MODULES / "@iconify-json" / "fluent-emoji-flat"
_EMOJI_NAMES = {"rabbit": "rabbit-face", "cat": "cat-face", "monkey": "monkey-face"}


def sprites() -> str:
    icons = json.loads(read(EMOJI / "icons.json"))["icons"]
    symbols = "".join(
        f'<symbol id="avatar-{name}" viewBox="0 0 32 32">'
        f"{icons[_EMOJI_NAMES.get(name, name)]['body']}</symbol>"
        for name in AVATARS
    )
    return replace_exactly(read(WEB / "art" / "sprites.svg"), "</svg>", symbols + "</svg>")
