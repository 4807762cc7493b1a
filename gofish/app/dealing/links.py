"""The table that a link names: a deal number, a seat, part of a set-up, and a score to beat."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from gofish.app.dealing.lineup import Lineup
from gofish.app.dealing.options import Options
from gofish.app.dealing.own_words import WITH_WORDS, WORDS
from gofish.app.dealing.setup import (
    COMPUTER,
    COPIES_EACH,
    FIRST,
    GROUP,
    HAND,
    HOUSE,
    OPPONENT,
    PERSON,
    PLAYED_BY,
    PLAYERS,
    RANK_COUNT,
    RULES,
    Setup,
    SetupOption,
    Terms,
)
from gofish.engine.errors import GoFishError, quoted, short_text, whole_number
from gofish.engine.rules import Rules
from gofish.engine.shuffle import MAX_SEED

_OWN_DECK = (WORDS, *WITH_WORDS.values())
TABLE = Options[Setup](GROUP, RULES, PLAYERS, OPPONENT, FIRST, *HOUSE, *_OWN_DECK)
_OWN_KEYS = ("seed", "seat", "beat")
LINK_KEYS = (*_OWN_KEYS, *TABLE)


class Link(NamedTuple):
    terms: Terms = Terms()
    seed: int | None = None
    seat: int | None = None
    beat: tuple[int, ...] = ()
    """The books of each seat when its sender played the deal."""

    @classmethod
    def read(cls, parameters: Mapping[str, object]) -> "Link":
        named = {key: text for key, text in parameters.items() if key not in _OWN_KEYS}
        options = tuple(option for key, option in TABLE.items() if key in named)
        return cls(
            Terms(TABLE.read(named, Setup()), options),
            read_seed(parameters["seed"]) if "seed" in parameters else None,
            FIRST.chosen(Setup(), parameters["seat"]).first if "seat" in parameters else None,
            read_beat(parameters["beat"]) if "beat" in parameters else (),
        )

    @classmethod
    def to(cls, lineup: Lineup, chosen: Setup, seat: int, seed: int | None = None) -> "Link":
        """What gives this table, dealt from that set-up, to someone who sits in that seat."""
        setup = _as_linked(lineup, chosen)
        unusual = _unusual(setup, GROUP, *HOUSE, *_OWN_DECK)
        link = cls(Terms(setup, (RULES, PLAYERS, OPPONENT, FIRST, *unusual)), seed, seat or None)
        return link.without(RANK_COUNT) if setup.words else link.without()

    @classmethod
    def naming(cls, setup: Setup, *options: SetupOption) -> "Link":
        """These options of a set-up, and its words. Until it is spelled, it has their photos."""
        return cls(Terms(setup, (*options, *_unusual(setup, *_OWN_DECK))))

    def without(self, *options: SetupOption) -> "Link":
        dropped = {each.key for each in options}
        return self.read({k: text for k, text in self.parameters().items() if k not in dropped})

    def parameters(self) -> dict[str, str]:
        numbers = {"seed": self.seed, "seat": self.seat}
        return {
            **{key: str(number) for key, number in numbers.items() if number is not None},
            **{each.key: each.spelled(self.terms.setup) for each in self.terms.options},
            **({"beat": "-".join(map(str, self.beat))} if self.beat else {}),
        }

    def over(self, base: Setup, usual: Setup) -> Setup:
        """The table that it gives someone whose own is `base`. `usual` has the defaults."""
        return self._fitted(base, usual)._table(base, usual)

    def misfits(self, base: Setup, usual: Setup) -> dict[str, str]:
        """The parameters that `over` ignores, as they do not suit the size of the table."""
        kept = self._fitted(base, usual).parameters()
        return {key: text for key, text in self.parameters().items() if key not in kept}

    def could_give(self, lineup: Lineup, chosen: Setup, seed: int | None) -> bool:
        """Whether nothing that it names is at odds with that game."""
        setup = replace(_as_linked(lineup, chosen), hand=lineup.rules.hand)
        seat = setup.bots.index(None)
        agrees = all(each.get(setup) == each.get(self.terms.setup) for each in self.terms.options)
        same_deck = setup.words == self.terms.setup.words and self.seed in (None, seed)
        return agrees and same_deck and self.seat in (None, seat)

    def _table(self, base: Setup, usual: Setup) -> Setup:
        base = replace(base, group=usual.group)
        if self.seed is not None or self.seat is not None or OPPONENT in self.terms.options:
            seats = usual.seating(0, COMPUTER).seating(self.seat or 0, PERSON)
            level = base.level if base.has_own_levels else base.opponent
            base = Terms(seats, PLAYED_BY).over(base.against(level))
        if self.seed is not None:  # A deal number gives everyone the same cards.
            base = Terms(usual, (PLAYERS, *HOUSE)).over(base)
        return self.terms.over(base)

    def _fitted(self, base: Setup, usual: Setup) -> "Link":
        link, table = self, self._table(base, usual)
        if Lineup.of(table).rules.copies != table.copies:
            link = link.without(COPIES_EACH)
        if (players := len(Lineup.of(table).seats)) != table.size:
            link = link.without(PLAYERS)
        if (self.seat or 0) >= players:
            link = link._replace(seat=None)
        if self.terms.setup.first >= players:
            link = link.without(FIRST)
        for option in (HAND, RANK_COUNT):
            if not link._table(base, usual).has_a_pond:
                link = link.without(option)
        if link.beat and not is_possible(
            link.beat, Lineup.of(link._table(base, usual)).rules, players
        ):
            link = link._replace(beat=())
        return link


def _as_linked(lineup: Lineup, chosen: Setup) -> Setup:
    return replace(lineup.as_setup(), words=chosen.words.as_linked(), group=chosen.group)


def _unusual(setup: Setup, *options: SetupOption) -> list[SetupOption]:
    return [each for each in options if each.get(setup) != each.get(Setup())]


def is_possible(scores: Sequence[int], rules: Rules, players: int) -> bool:
    return len(scores) == players and sum(scores) <= rules.total_books


def read_beat(text: object) -> tuple[int, ...]:
    """A score that has been copied from the page has dashes for its hyphens."""
    scores = re.split("[-\N{EN DASH}]", short_text(text, "beat"))
    if not all(re.fullmatch("[0-9]{1,2}", each) for each in scores):
        raise GoFishError(f"beat must be written like 8-5, not {quoted(text)}")
    return tuple(map(int, scores))


def read_seed(text: object) -> int:
    digits = isinstance(text, str) and re.fullmatch("[0-9]{1,20}", text)
    return whole_number(int(digits[0]) if digits else text, "seed", 0, MAX_SEED)
