"""Replays a record through the engine's own checks."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from gofish.engine.cards import COPIES, SUITS, Card
from gofish.engine.documents import Unchecked, read_document
from gofish.engine.errors import BadRecord, GoFishError, quoted, whole_number
from gofish.engine.events import Asked
from gofish.engine.game import RECORD_FORMAT, RECORD_VERSION, Game
from gofish.engine.view import Request

MAX_REQUESTS = 10_000


def replay(record: Mapping[str, object] | str | bytes) -> Game:
    """The game that a record tells of, given as data or as JSON. Raises `BadRecord`."""
    try:
        fields = read_record(record)
        game = _deal(fields)
        for number, entry in enumerate(fields["requests"], 1):
            _play(game, number, entry)
    except BadRecord:
        raise
    except GoFishError as error:
        raise BadRecord(error.cause) from None
    return game


def read_record(source: object) -> Unchecked:
    """A record's fields, checked for their shape alone."""
    fields = read_document(source, RECORD_FORMAT, RECORD_VERSION)
    for key in ("rules", "players", "first", "deck", "requests"):
        if fields.get(key) is None:
            raise BadRecord(f'it has no "{key}"')
    if not isinstance(fields["requests"], list | tuple):
        raise BadRecord(f'"requests" must be a list, not {quoted(fields["requests"])}')
    if len(fields["requests"]) > MAX_REQUESTS:
        raise BadRecord(f"it has more than the limit of {MAX_REQUESTS:,} requests")
    return fields


def _deal(fields: Unchecked) -> Game:
    keys = ("rules", "players", "first", "deck", "house")
    arguments = {key: fields[key] for key in keys if key in fields}
    if isinstance(arguments["rules"], str):
        arguments["rules"] = arguments["rules"].strip().lower()
    # The deck is the authority. A seed is kept only while it still names that deck.
    with suppress(GoFishError):
        return Game(**arguments, seed=fields.get("seed"))
    return Game(**arguments)


def _play(game: Game, number: int, entry: object) -> None:
    if not isinstance(entry, list | tuple) or len(entry) != 2:
        raise BadRecord(f"request {number}: expected [seat, rank], not {quoted(entry)}")
    try:
        game.play(Request(*entry))
    except GoFishError as error:
        raise BadRecord(f"request {number}: {error}") from None


def retrace(game: Game) -> Iterator[tuple[Game, Request | None]]:
    """Each position of a game with the request made in it, and then the last with None.

    The positions are one game that moves on, so none can be kept.
    """
    position = _deal(game.record())
    for request in game.requests:
        yield position, request
        position.play(request)
    yield position, None


def cut_short(game: Game, requests: int) -> Game:
    """The same game after only so many of its requests."""
    record = game.record()
    return replay({**record, "requests": record["requests"][:requests]})


def cards_named(game: Game) -> dict[Asked, Card]:
    """With two copies of a rank, each request says which of them the asker lacks."""
    if game.rules.copies == COPIES:
        return {}
    named = {}
    for asked in game.onlooker_view().events:
        if isinstance(asked, Asked) and asked not in named:
            held = next(card for card in game.view(asked.seat).drawn if card.rank is asked.rank)
            named[asked] = Card(asked.rank, SUITS[held.suit == SUITS[0]])
    return named


def scripted_in(fields: Unchecked, game: Game) -> int:
    """How many requests a lesson had made before its learner took over."""
    return whole_number(fields.get("scripted", 0), "scripted", 0, len(game.requests))


def stand_in_of(fields: Unchecked, game: Game) -> int | None:
    """How many requests had been made when the stand-in took over from a guest, if it did."""
    if "stand_in" not in fields:
        return None
    return whole_number(fields["stand_in"], "stand_in", 0, len(game.requests))
