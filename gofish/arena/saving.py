"""A tournament's finished rounds as text, from which it can play on."""

from dataclasses import asdict

from gofish.arena.conduct import Conduct
from gofish.arena.faults import Fault
from gofish.arena.tournament import Tournament
from gofish.engine.documents import MEGABYTE, Unchecked, read_document, write_json
from gofish.engine.errors import GoFishError
from gofish.text.catalogue import _

FORMAT = "gofish-tournament"
VERSION = 1
MAX_BYTES = 50 * MEGABYTE


def save(tournament: Tournament) -> str:
    return write_json(
        {
            "format": FORMAT,
            "version": VERSION,
            "deals": tournament.played,
            "shares": [[*pair, shares] for pair, shares in tournament.shares.items()],
            "conduct": {name: asdict(each) for name, each in tournament.conduct.items()},
        }
    )


def restore(tournament: Tournament, text: str) -> None:
    """Into one with the same entrants that has not begun."""
    try:
        fields = read_document(text, FORMAT, VERSION, MAX_BYTES)
        shares = {(one, other): [*map(float, deals)] for one, other, deals in fields["shares"]}
        conduct = {name: _conduct(each) for name, each in fields["conduct"].items()}
        played = int(fields["deals"])
        fits = (shares.keys(), conduct.keys()) == (
            tournament.shares.keys(),
            tournament.conduct.keys(),
        )
    except (GoFishError, LookupError, TypeError, ValueError, AttributeError):
        fits = False
    if not fits:
        raise GoFishError(_("The saved rounds cannot be read. Run the tournament from the start"))
    tournament.played, tournament.shares, tournament.conduct = played, shares, conduct


def _conduct(fields: Unchecked) -> Conduct:
    load_fault = fields["load_fault"] and Fault(**fields["load_fault"])
    earliest = [(when, Fault(**fault)) for when, fault in fields["earliest"]]
    return Conduct(**{**fields, "load_fault": load_fault, "earliest": earliest})
