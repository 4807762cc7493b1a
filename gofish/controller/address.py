"""The page's address parameters: the one place where they are read and written."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from gofish.bots import BOTS
from gofish.dealing.options import (
    AUTO,
    COMPUTER,
    DEFAULTS,
    HOUSE_KEYS,
    OPTIONS,
    PERSON,
    PLAYER_KEYS,
    Settings,
    defaults_of,
)
from gofish.dealing.origins import CHILDREN, Owner
from gofish.dealing.setup import has_a_pond, overlay
from gofish.shuffle import MAX_SEED
from gofish.storage import keys
from gofish.storage.saved_game import SavedGame
from gofish.word_list import MAX_TEXT, faults, from_link, to_link
from gofish.words.languages import Languages
from gofish.words.notices import Notice

TABLE_PARAMETERS = ("rules", "players", "opponent", "first", *HOUSE_KEYS, "words")
DEAL_PARAMETERS = ("seed", "seat", *TABLE_PARAMETERS)
LOOK_PARAMETERS = ("speed", "hands_on", "cards", "theme")
# A child's game has its own, unless the address is itself for children.
CHILDRENS_OWN_LOOK = ("speed", "hands_on", "cards")

_VALUES = {
    **{key: OPTIONS[key].values for key in (*TABLE_PARAMETERS, *LOOK_PARAMETERS) if key != "words"},
    "opponent": tuple(BOTS),
    "hand": tuple(value for value in OPTIONS["hand"].values if value != AUTO),
    "seat": OPTIONS["first"].values,
    **dict.fromkeys(("embed", "workshop", "children"), ("0", "1")),
}
_FIXED_FOR_CHILDREN = {**CHILDREN.fixed, "seat": "0"}


class Address(NamedTuple):
    url: str
    deal: Settings
    """The parameters that describe a game."""
    look: Settings
    """The rest. They hold for this visit, or until the player chooses otherwise."""
    embed: bool
    workshop: bool
    children: bool
    embed_options: str = ""
    """As the host gave them. Embeds that differ in these keep separate games."""
    refused_words: str = ""
    """A list that makes no deck, kept so that it can be mended."""
    overruled: tuple[str, ...] = ()
    """Parameters that another has set aside. They go, or they would apply once that one had."""

    @property
    def seed(self) -> int | None:
        return int(self.deal["seed"]) if "seed" in self.deal else None

    @property
    def owner(self) -> Owner:
        return "children" if self.children else "usual"

    def game_key(self, owner: Owner) -> str:
        if owner == "children":
            return keys.childrens_key(self.embed_options if self.embed else None)
        return keys.game_key(self.embed_options)

    def parameters(self) -> dict[str, str]:
        switches = {"workshop": self.workshop, "children": self.children}
        return {**self.deal, **self.look, **{key: "1" for key, on in switches.items() if on}}

    def without_look(self, *keys: str) -> "Address":
        return self._replace(look={k: value for k, value in self.look.items() if k not in keys})

    def look_for(self, owner: Owner) -> Settings:
        return self.look if owner == self.owner else self.without_look(*CHILDRENS_OWN_LOOK).look

    def leading_to(self, saved: SavedGame) -> "Address":
        """Changed so that a reload brings back this game. An embed's address is its host's."""
        owner = saved.origin.owner
        if self.embed or (
            owner == self.owner == "usual" and not self.deal and not gives_way(saved)
        ):
            return self
        look = self.look_for(owner)
        return self._replace(deal=saved.link, look=look, children=owner == "children")

    def could_have_dealt(self, saved: SavedGame) -> bool:
        facts = {**saved.setup.settings(), "seat": "0", **table_parameters(saved)}
        facts |= {"seed": str(saved.game.seed), "hand": str(saved.game.rules.hand)}
        return all(facts[key] == value for key, value in self.deal.items())

    def table(self, preferences: Settings) -> tuple[Settings, list[Notice]]:
        """The settings that the link deals from, and what in it had to be ignored."""
        named = dict(self.deal)
        named.pop("seed", None)
        implied: dict[str, str] = {}
        if self.seed is not None:  # A deal number gives everyone the same cards.
            implied = defaults_of(["players", *HOUSE_KEYS, *PLAYER_KEYS])
        elif "opponent" in named:
            implied = defaults_of(PLAYER_KEYS)
        together = {**preferences, **implied, **named}
        players = together["players"]
        misfits = [key for key in ("first", "seat") if int(named.get(key, 0)) >= int(players)]
        for key in ("hand", "ranks"):
            if key in named and not has_a_pond(together):
                misfits.append(key)
                together[key] = DEFAULTS[key]
        problems = [Notice("link_misfit", (key, named.pop(key), players)) for key in misfits]
        if "seat" in named:
            implied |= defaults_of(PLAYER_KEYS) | {PLAYER_KEYS[0]: COMPUTER}
            implied[PLAYER_KEYS[int(named.pop("seat"))]] = PERSON
        return overlay(preferences, implied | named), problems


def read_address(
    url: str, parameters: Mapping[str, str], languages: Languages
) -> tuple[Address, list[Notice]]:
    """A bad value is left out and noted. Parameters that are not ours are ignored."""
    good, problems, refused_words = {}, [], ""
    for key, typed in parameters.items():
        value = typed.strip().lower()
        if key == "seed" and _is_deal_number(value):
            good[key] = str(int(value))
        elif key == "seed":
            problems.append(Notice("link_seed", (typed, str(MAX_SEED))))
        elif key == "words":
            entries = from_link(typed[:MAX_TEXT])
            if found := faults(entries):
                refused_words = typed[:MAX_TEXT]
                problems.append(Notice("link_words", faults=found))
            else:
                good[key] = to_link(entries)
        elif key == "lang" and (code := languages.find([typed])):
            good[key] = code
        elif key == "lang":
            problems.append(Notice("link_value", (key, typed, *languages.names)))
        elif key in _VALUES and value in _VALUES[key]:
            good[key] = value
        elif key in _VALUES:
            problems.append(Notice("link_value", (key, typed, *_VALUES[key])))
    children = good.get("children") == "1"
    overruled = [key for key in _FIXED_FOR_CHILDREN if children and key in good]
    for key in overruled:
        if good.pop(key) != _FIXED_FOR_CHILDREN[key]:
            problems.append(Notice("link_children", (key,)))
    if "words" in good and "ranks" in good:
        del good["ranks"]
        overruled.append("ranks")
    address = Address(
        url,
        deal={key: good[key] for key in DEAL_PARAMETERS if key in good},
        look={key: good[key] for key in (*LOOK_PARAMETERS, "lang") if key in good},
        embed=good.get("embed") == "1",
        workshop=good.get("workshop") == "1" and not children,
        children=children,
        refused_words=refused_words,
        overruled=tuple(overruled),
    )
    if address.embed:
        options = address._replace(workshop=False).parameters()
        address = address._replace(embed_options=urlencode(sorted(options.items())))
    return address, problems


def gives_way(saved: SavedGame) -> bool:
    """A link that was opened but never played holds only while the address names it."""
    return bool(saved.link) and not (saved.started or saved.seen_before)


def table_parameters(saved: SavedGame, seat: int | None = None) -> dict[str, str]:
    """What gives this game's table to someone who sits in `seat`, or in the first person's."""
    settings = saved.setup.settings()
    parameters = {
        key: settings[key]
        for key in TABLE_PARAMETERS
        if key not in (*HOUSE_KEYS, "words") or settings[key] != DEFAULTS[key]
    }
    if saved.words:
        parameters.pop("ranks", None)
    seat = saved.people[0] if seat is None else seat
    if seat:
        parameters["seat"] = str(seat)
    return parameters


def share_link(url: str, saved: SavedGame, seat: int, settings: Settings) -> str | None:
    """A link to the same hand, table and look, if the deal has a number. It names no language."""
    if saved.game.seed is None:
        return None
    look = {key: settings[key] for key in LOOK_PARAMETERS}
    for key in ("theme", "hands_on"):  # Left alone, these are the friend's own to choose.
        if look[key] == DEFAULTS[key]:
            del look[key]
    return link_to(url, {"seed": str(saved.game.seed), **table_parameters(saved, seat), **look})


def link_to(url: str, parameters: Settings) -> str:
    return f"{url}?{urlencode(parameters, safe=',')}"


def _is_deal_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= 20 and int(text) <= MAX_SEED
