"""The page's sprite sheets: our own drawings, and Fluent Emoji for the decks."""

import json
import re
from collections.abc import Mapping

from gofish.decks.built_in import DECKS
from tools.node import MODULES, WEB, find, read, replace_exactly, run
from tools.site.markup import fill

ART = WEB / "art"
SHEET = ART / "sprites.svg"
EMOJI = MODULES / "@iconify-json" / "fluent-emoji-flat"
_OTHER_EMOJI = {"finger": "backhand-index-pointing-up", "cheer": "glowing-star"}
# So that no two of the sea creatures share a colour.
_RECOLOURED = {
    "octopus": {
        "#ff8257": "#a875e8",
        "#ff5e59": "#8652cf",
        "#ff8687": "#c7a3f5",
        "#f8312f": "#6236a3",
    },
    "fish": {"#00a6ed": "#ff8a1e", "#0074ba": "#c85500"},
    "spouting-whale": {"#00a6ed": "#1f6fe0"},
    "penguin": {"#533566": "#20242b"},
    "dolphin": {"#00a6ed": "#12bfc4", "#aeddff": "#b5f0ee"},
    "jellyfish": {
        **dict.fromkeys(("#3f5fff", "#3351f8", "#7e8ad9"), "#ff9db8"),
        **dict.fromkeys(("#1345b7", "#a4aeeb"), "#ec7598"),
        **dict.fromkeys(("#83b2ff", "#bbd5ff"), "#ffdbe5"),
    },
    "blowfish": {"#f3ad61": "#a9cc22", "#d3883e": "#708f0c", "#fbb8ab": "#d9e878"},
}


def sprites() -> str:
    """All that the first paint may need."""
    return f'<svg class="unseen" aria-hidden="true">{_drawings()}</svg>'


def _drawings() -> str:
    sheets = (read(each) for each in (SHEET, ART / "scenery.svg", ART / "characters.svg"))
    return "".join(re.findall(r"<(?:symbol|pattern|radialGradient) .*", "".join(sheets)))


def deck_pictures() -> str:
    """A second sheet, which follows the shell so as not to hold up the first paint."""
    names = [face.picture for deck in DECKS.values() for face in deck.faces if face.picture]
    drawn_here = read(SHEET)
    subjects = {f"picture-{name}": name for name in names if f'"picture-{name}"' not in drawn_here}
    symbols = _emoji(subjects | _OTHER_EMOJI)
    return f'<svg id="pictures" class="unseen" aria-hidden="true">{symbols}</svg>'


def _emoji(subjects: Mapping[str, str]) -> str:
    """A symbol for each identity, showing the emoji that it names."""
    icons = json.loads(read(EMOJI / "icons.json"))["icons"]
    symbols = []
    for identity, name in subjects.items():
        body = icons[name]["body"]
        for old, new in _RECOLOURED.get(name, {}).items():
            body = replace_exactly(body, old, new, max(1, body.count(old)))
        symbols.append(f'<symbol id="{identity}" viewBox="0 0 32 32">{body}</symbol>')
    return "".join(symbols)


def icon(margin: int = 0) -> str:
    """The logo as an SVG file. With a margin it fills its square, as home screens want."""
    sheet = read(SHEET)
    symbols = "".join(re.findall(r'<symbol id="(?:fish|logo)".*?</symbol>', sheet))
    side = 48 + 2 * margin
    ground = f'<rect width="{side}" height="{side}" fill="#147d8f"/>' if margin else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">{symbols}{ground}'
        f'<use href="#logo" x="{margin}" y="{margin}" width="48" height="48"/></svg>'
    )


def app_icon(size: int) -> bytes:
    return _png(icon(margin=4), size)


def preview(width: int) -> bytes:
    """In the sunlit theme, whose colours the rasteriser cannot look up for itself."""
    colours = dict(
        re.findall(r"--([\w-]+): var\(--light, (#\w+)\)", read(WEB / "page" / "theme.css"))
    )
    drawing = fill(read(ART / "preview.svg"), {"symbols": _drawings()})
    return _png(re.sub(r"var\(--([\w-]+)\)", lambda used: colours[used[1]], drawing), width)


def _png(drawing: str, width: int) -> bytes:
    return run(find("node"), WEB / "tools" / "rasterise.mjs", str(width), text_in=drawing)
