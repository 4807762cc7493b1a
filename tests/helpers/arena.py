"""A tournament in this process, with a `Host` for each guest."""

from collections import defaultdict

from gofish.arena.arena_game import MatchTerms
from gofish.arena.entrants import Entrant, told_apart
from gofish.arena.guests import carry_out
from gofish.arena.host import Host
from gofish.arena.jobs import play_job
from gofish.arena.results import Results
from gofish.arena.tournament import Tournament, every_pairing

BY_CHANCE = "import random\ndef choose(view): return random.choice(view.legal)\n"


def written(name, code):
    return Entrant.of_file(name, code.encode(), name)


def entered(*bots):
    return told_apart(Entrant.named(each) if isinstance(each, str) else each for each in bots)


def scheduled(*bots, deals, hosts=1, workers=1, **terms):
    terms = MatchTerms(**terms)
    return Tournament(every_pairing(entered(*bots), terms.players), terms, deals, hosts, workers)


def in_this_process(calls=None):
    """Carries each call to a guest, and adds it to `calls`."""
    hosts = defaultdict(Host)

    def carry(call):
        if calls is not None:
            calls.append(call)
        return hosts[call.bot].answer(call.message) if call.message else hosts.pop(call.bot)

    return carry


def play(playing, rounds=None, calls=None):
    """Until so many rounds are finished."""
    carry, loaded = in_this_process(calls), {}
    while playing.rounds_played != rounds and (job := playing.next_job()):
        playing.note(job, carry_out(play_job(job, loaded), carry))
    return Results.of(playing)


def tournament(*bots, **options):
    playing = scheduled(*bots, **options)
    results = play(playing)
    assert playing.progress == 1
    return results


def match(challenger, rival, deals, **terms):
    """The challenger's score, with the rival in every other seat."""
    one, other = entered(challenger, rival)
    results = play(Tournament([(one, other)], MatchTerms(**terms), deals))
    assert not any(each.conduct.faults for each in results.standings)
    return results.scores[one.name, other.name]
