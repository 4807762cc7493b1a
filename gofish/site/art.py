"""The page's sprite sheet: our own drawings, and Fluent Emoji for the avatars."""

import json
import re

from gofish.seats import AVATARS
from gofish.site.tools import MODULES, WEB, find, read, replace_exactly, run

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


def icon(margin: int = 0) -> str:
    """The logo as an SVG file. With a margin it fills its square, as home screens want."""
    sheet = read(WEB / "art" / "sprites.svg")
    symbols = "".join(re.findall(r'<symbol id="(?:fish|logo)".*?</symbol>', sheet))
    side = 48 + 2 * margin
    ground = f'<rect width="{side}" height="{side}" fill="#147d8f"/>' if margin else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">{symbols}{ground}'
        f'<use href="#logo" x="{margin}" y="{margin}" width="48" height="48"/></svg>'
    )


def app_icon(size: int) -> bytes:
    return run(find("node"), WEB / "tools" / "rasterise.mjs", str(size), text_in=icon(margin=4))
