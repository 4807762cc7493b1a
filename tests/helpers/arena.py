"""A tournament in this process, with a `Host` for each guest."""

from collections import defaultdict

from gofish.arena.entrants import Entrant, told_apart
from gofish.arena.guests import carry_out
from gofish.arena.host import Host
from gofish.arena.match import MatchTerms
from gofish.arena.results import Results
from gofish.arena.tournament import Tournament, every_pairing, play_job

BY_CHANCE = "import random\ndef choose(view): return random.choice(view.legal)\n"


def written(name, code):
    return Entrant.of_file(name, code.encode(), name)


def tournament(*bots, deals, deals_a_job=10, **terms):
    entrants = told_apart(Entrant.named(each) if isinstance(each, str) else each for each in bots)
    terms, hosts = MatchTerms(**terms), defaultdict(Host)
    playing = Tournament(every_pairing(entrants, terms.players), terms, deals, deals_a_job)

    def carry(call):
        return hosts[call.bot].answer(call.message) if call.message else hosts.pop(call.bot)

    while job := playing.next_job():
        playing.note(job, carry_out(play_job(job), carry))
    assert playing.progress == 1
    return Results.of(playing)


def match(challenger, rival, deals, **terms):
    """The challenger's score, with the rival in every other seat."""
    pair = tuple(Entrant.named(e) if isinstance(e, str) else e for e in (challenger, rival))
    playing, host = Tournament([pair], MatchTerms(**terms), deals, deals), Host()
    job = playing.next_job()
    playing.note(job, carry_out(play_job(job), lambda call: host.answer(call.message)))
    assert not any(each.faults for each in playing.conduct.values())
    return Results.of(playing).scores[pair[0].name, pair[1].name]
