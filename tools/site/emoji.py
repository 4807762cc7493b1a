"""The names of emoji in the page's languages. Emojibase has them from Unicode's CLDR."""

import json
from collections import Counter
from functools import cache
from typing import Any

from gofish.decks.emoji import EmojiNames
from gofish.decks.everyday import LANGUAGES
from tools.node import MODULES, read

PACKAGE = "emojibase-data"
# Emojibase's groups, and the one subgroup of its symbols that a child would draw.
PEOPLE, THINGS, SHAPES = (0, 1), (3, 4, 5, 6, 7), 96
NEWEST = 14  # Tablets in schools are often too old to draw later ones.
MOST_SHARING, MOST_OTHER_WORDS = 6, 4  # So that they fit in the page.


@cache
def packed_emoji() -> str:
    data = {code: json.loads(read(MODULES / PACKAGE / code / "data.json")) for code in LANGUAGES}
    things_first = sorted(filter(_is_kept, data["en"]), key=lambda each: each["group"] in PEOPLE)
    kept = {each["hexcode"]: _shortest(each) for each in things_first}
    names = {}
    for code, entries in data.items():
        by_code = {each["hexcode"]: each for each in entries}
        names[code] = _names([by_code[hexcode] for hexcode in kept])
    contents = EmojiNames(emoji=list(kept.values()), names=names)
    return json.dumps(contents, ensure_ascii=False, separators=(",", ":"))


def _shortest(entry: Any) -> str:
    """Most are drawn in colour without the selector, which would only lengthen a link."""
    emoji: str = entry["emoji"]
    return emoji.removesuffix("\ufe0f") if entry["type"] == 1 and len(emoji) == 2 else emoji


def _is_kept(entry: Any) -> bool:
    is_concrete = entry.get("group") in PEOPLE + THINGS or entry.get("subgroup") == SHAPES
    is_variant = "gender" in entry and "200D" in entry["hexcode"]
    return is_concrete and entry["version"] <= NEWEST and not is_variant


def _names(entries: list[Any]) -> list[str]:
    """A keyword is kept if it ends a compound name, or is too rare to be a mere category."""
    sharing = Counter(tag for each in entries for tag in each.get("tags", ()))
    names = []
    for each in entries:
        name = each["label"].lower()
        tags = [tag for tag in each.get("tags", ()) if tag not in name.split() and " " not in tag]
        tags = [tag for tag in tags if sharing[tag] <= MOST_SHARING or name.endswith(tag)]
        tags.sort(key=lambda tag: (tag not in name, len(tag)))
        names.append("|".join([each["label"], *tags[:MOST_OTHER_WORDS]]))
    return names
