"""The page's address. It is read once, and after that only written, from the game on the table."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from gofish.app.dealing.links import LINK_KEYS, TABLE, Link, read_beat, read_seed
from gofish.app.dealing.looks import LOOK, Look
from gofish.app.dealing.options import AUTO
from gofish.app.dealing.origins import CHILDRENS_LINK
from gofish.app.dealing.own_words import SAID, VOICES, WITH_WORDS
from gofish.app.dealing.setup import FIRST, GROUP, Setup
from gofish.app.games.visit import Visit
from gofish.app.notices import Notice
from gofish.app.storage.saved_game import SavedGame
from gofish.decks.limits import LONGEST_SENTENCE, MAX_TEXT, faults
from gofish.decks.own_face import tidy
from gofish.decks.words import from_link, to_link
from gofish.engine.errors import GoFishError
from gofish.engine.shuffle import MAX_SEED
from gofish.text.languages import Languages

OUR_KEYS = (*LINK_KEYS, *LOOK, "children", "workshop")
_VALUES = {
    **{key: [each for each in option.values if each != AUTO] for key, option in TABLE.items()},
    **{key: list(option.values) for key, option in LOOK.items()},
    "seat": list(FIRST.values),
    "group": list(GROUP.values)[1:],
    **{key: ["0", "1"] for key in ("embed", "workshop", "children")},
}
_FIXED = CHILDRENS_LINK.fixed
_FIXED_FOR_CHILDREN = {"seat": "0", "beat": ""} | {
    each.key: each.spelled(_FIXED.setup) for each in _FIXED.options
}


class Address(NamedTuple):
    visit: Visit
    link: Link | None
    """The table that it names, if it names one."""
    look: Look
    for_children: bool
    problems: list[Notice]


def read_address(url: str, parameters: Mapping[str, str], languages: Languages) -> Address:
    """A bad value is left out and noted. Parameters that are not ours are ignored."""
    good, problems = {}, []
    for key, typed in parameters.items():
        if key in _VALUES or key in ("seed", "beat"):
            value = _read_value(key, typed, languages)
            if isinstance(value, Notice):
                problems.append(value)
            else:
                good[key] = value
    embed, workshop, children = (good.pop(k, "") == "1" for k in ("embed", "workshop", "children"))
    for key, fixed in _FIXED_FOR_CHILDREN.items():
        if children and good.pop(key, fixed) != fixed:
            problems.append(Notice("link_children", (key,)))
    if "beat" in good and "seed" not in good:
        del good["beat"]
        problems.append(Notice("link_beat"))
    if not children and good.pop("group", ""):
        problems.append(Notice("link_needs", ("group", "children=1")))
    if "words" in good:
        good.pop("ranks", None)
    else:
        stray = [key for key in WITH_WORDS if good.pop(key, "") and "words" not in parameters]
        problems += [Notice("link_needs", (key, "words")) for key in stray]
    refused = "" if "words" in good else parameters.get("words", "")

    link = Link.read({key: good[key] for key in LINK_KEYS if key in good})
    look = LOOK.read({key: good[key] for key in LOOK if key in good}, Look())
    options = good | {"children": "1"} if children else good
    place = urlencode(sorted(options.items())) if embed else ""
    # A child knows the cards by their faces alone, so for a child the deck is part of the table.
    is_link = bool(link != Link() or place or (children and look.cards))
    lasting = Look() if is_link and not place else look
    visit = Visit(
        url,
        embed,
        place,
        hosts_link=link if place else Link(),
        hosts_children=bool(place) and children,
        look=lasting.of_the_page if children else lasting,
        childrens_look=lasting if children else lasting.of_the_page,
        workshop=workshop and not children,
        refused_words=refused if len(refused) <= MAX_TEXT else "",
    )
    return Address(visit, link if is_link else None, look, children, problems)


def _read_value(key: str, typed: str, languages: Languages) -> str | Notice:
    """As we would spell it."""
    value = typed.strip().lower()
    if key == "seed":
        try:
            return str(read_seed(value))
        except GoFishError:
            return Notice("link_seed", (typed, str(MAX_SEED)))
    if key == "beat":
        try:
            return Link(beat=read_beat(value)).parameters()[key]
        except GoFishError:
            return Notice("link_beat")
    if key == "words":
        return _read_words(typed)
    if key in SAID:
        too_long = Notice("link_too_long", (key, str(LONGEST_SENTENCE)))
        return tidy(typed) if len(typed) <= LONGEST_SENTENCE else too_long
    if key == VOICES.key:
        try:
            return VOICES.spelled(VOICES.chosen(Setup(), typed))
        except GoFishError:
            return Notice("link_voices", (typed,))
    if key == "lang":
        return languages.find([typed]) or Notice("link_value", (key, typed, *languages.names))
    return value if value in _VALUES[key] else Notice("link_value", (key, typed, *_VALUES[key]))


def _read_words(typed: str) -> str | Notice:
    if len(typed) > MAX_TEXT:
        return Notice("link_too_long", ("words", str(MAX_TEXT)))
    rows = from_link(typed)
    found = faults(rows)
    return Notice("link_words", faults=found) if found else to_link(rows)


def parameters_for(saved: SavedGame, visit: Visit) -> dict[str, str]:
    """What leads back to this game. Words that were refused stay, so that they can be mended."""
    origin = saved.origin
    look = saved.look if origin.linked else visit.look_for(origin)
    others = {
        "words": visit.refused_words,
        "children": "1" if origin.for_children else "",
        "workshop": "1" if visit.workshop else "",
    }
    given = {key: value for key, value in others.items() if value}
    return given | saved.link.parameters() | look.parameters()


def link_to(url: str, parameters: Mapping[str, str]) -> str:
    """A last mark of punctuation is encoded, or a chat program would take it for a sentence's."""
    query = urlencode(parameters, safe=",")
    return f"{url}?" + re.sub(r"[-.,_~]$", lambda mark: f"%{ord(mark[0]):02X}", query)
