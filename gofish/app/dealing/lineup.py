"""The table that a set-up gives a player: its rules, who sits where, and who starts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gofish.app.dealing.levels import usual_level
from gofish.app.dealing.setup import PERSON, Identity, Setup
from gofish.bots import BOTS
from gofish.engine.cards import COPIES, RANKS
from gofish.engine.rules import Rules
from gofish.engine.seats import AVATARS, CHARACTERS, GUEST, MAX_NAME, Seat
from gofish.narration import names

NOBODY = Identity()


class Lineup(NamedTuple):
    rules: Rules
    seats: tuple[Seat, ...]
    first: int

    @classmethod
    def of(cls, setup: Setup, player: Identity = NOBODY) -> "Lineup":
        """Always a game that can be played, even where the choices disagree."""
        setup = _dealable(setup)
        bots = setup.bots
        if all(bots):
            bots[0] = None
        own = own_seat(setup, bots)
        identities = list(setup.identities[: setup.size])
        if own is not None:
            identities[own] = Identity(player.name, player.avatar or identities[own].avatar)
        seats: list[Seat] = []
        for bot, identity, avatar in zip(
            bots, identities, _avatars(identities, bots, own or 0), strict=True
        ):
            name = _unique(identity.name or _usual_name(bots, bot, avatar), seats)
            seats.append(Seat(name, avatar, bot, edition=BOTS[bot].edition if bot in BOTS else 0))
        first = setup.first if setup.first < setup.size else 0
        return cls(_playable_rules(setup), tuple(seats), first)

    def as_setup(self) -> Setup:
        """The plainest one that gives this table."""
        levels = [seat.bot for seat in self.seats if seat.bot in BOTS]
        setup = Setup(
            rules=self.rules.name,
            players=len(self.seats),
            opponent=levels[0] if levels else usual_level(len(self.seats)),
            first=self.first,
            ranks=self.rules.ranks,
            copies=self.rules.copies,
            hand=None if self.rules.hand_is_usual else self.rules.hand,
            lucky_draw=self.rules.lucky_draw,
            turn_to_asked=self.rules.turn_to_asked,
        )
        for number, seat in enumerate(self.seats):
            if seat.bot != setup.bots[number]:
                setup = setup.seating(number, seat.bot or PERSON)
        for number, seat in enumerate(self.seats):
            if seat.avatar != Lineup.of(setup).seats[number].avatar:
                setup = setup.naming(number, Identity(avatar=seat.avatar))
        for number, seat in enumerate(self.seats):
            if seat.name != Lineup.of(setup).seats[number].name:
                setup = setup.naming(number, setup.identities[number]._replace(name=seat.name))
        return setup


def own_seat(setup: Setup, bots: Sequence[str | None]) -> int | None:
    """The player's: the first person's seat that has not been given to someone else by name."""
    people = [seat for seat, bot in enumerate(bots) if bot is None]
    return next((seat for seat in people if not setup.identities[seat].name), None)


def with_player(seats: Sequence[Seat], setup: Setup, player: Identity) -> tuple[Seat, ...]:
    """With the player's seat under their name and avatar. Whoever had that avatar gets theirs."""
    bots = [seat.bot for seat in seats]
    own = own_seat(setup, bots)
    if own is None:
        return tuple(seats)
    old, new = seats[own].avatar, player.avatar or seats[own].avatar
    others = [
        _with_avatar(seat, old) if seat.avatar == new else seat
        for seat in (*seats[:own], *seats[own + 1 :])
    ]
    name = player.name or _usual_name(bots, None, new)
    mine = replace(seats[own], name=_unique(name, others[:own]), avatar=new)
    seated = [*others[:own], mine]
    for seat in others[own:]:
        seated.append(replace(seat, name=_unique(seat.name, seated)))
    return tuple(seated)


def _with_avatar(seat: Seat, avatar: str) -> Seat:
    is_named_after_it = seat.name == names.AVATAR_NAMES[seat.avatar]
    name = names.AVATAR_NAMES[avatar] if is_named_after_it else seat.name
    return replace(seat, name=name, avatar=avatar)


def _dealable(setup: Setup) -> Setup:
    """Too few words for the table get four copies, and failing that fewer players."""
    if setup.can_be_dealt:
        return setup
    if setup.copies < COPIES:
        return _dealable(replace(setup, copies=COPIES))
    return _dealable(replace(setup, players=setup.players - 1))


def _playable_rules(setup: Setup) -> Rules:
    """With a larger deck if that leaves a pond, and failing that a smaller hand."""
    rules = setup.wanted_rules
    if rules.leaves_a_pond(setup.size):
        return rules
    if rules.ranks < len(RANKS) and not setup.words:
        return _playable_rules(replace(setup, ranks=rules.ranks + 1))
    return _playable_rules(replace(setup, hand=rules.hand - 1))


def _avatars(identities: list[Identity], bots: list[str | None], own: int) -> list[str]:
    """No two seats look alike. The player picks first, and nobody is made the robot unasked."""
    order = [own, *(seat for seat in range(len(bots)) if seat != own)]
    usual = list(AVATARS)
    usual[0], usual[own] = usual[own], usual[0]
    if len(bots) == 2 and (level := bots[1 - own]) in CHARACTERS:
        usual[1 - own] = CHARACTERS[level]
    chosen = {each.avatar for each in identities}
    avatars: dict[int, str] = {}
    for seat in order:
        wanted = identities[seat].avatar
        if wanted is None or wanted in avatars.values():
            taken = {*chosen, *avatars.values(), None if bots[seat] else "robot"}
            spare = (usual[seat], usual[own], *reversed(AVATARS))
            wanted = next(each for each in spare if each not in taken)
        avatars[seat] = wanted
    return [avatars[seat] for seat in range(len(bots))]


def _usual_name(bots: list[str | None], bot: str | None, avatar: str) -> str:
    if bot == GUEST:
        return names.YOUR_BOT
    if bot is None and bots.count(None) == 1:
        return names.YOU
    return names.AVATAR_NAMES[avatar]


def _unique(name: str, seated: list[Seat]) -> str:
    taken = {seat.name for seat in seated}
    unique, count = name, 1
    while unique in taken:
        count += 1
        unique = f"{name[: MAX_NAME - 2]} {count}"
    return unique
