"""Holds every claim that a review makes against the truth."""

from collections import Counter

from gofish.bots.knowledge import ClueCache
from gofish.coach import Position, claims, hint, wording
from gofish.coach.advice import claim_for
from gofish.coach.notebook.entries import entries
from gofish.coach.review import summary
from tests.helpers.truth import Hindsight, Truth, steps_of


def said_at(position, finding):
    """Each claim, with the request that it comments on."""
    advice = hint(position)
    found = [(each, advice.request) for each in (advice.warning, advice.reason, *advice.expert)]
    found += [(claim_for(position, each), each) for each in position.view.legal]
    found += [(claims.Odds(*each), None) for each in position.chances.items()]
    found += [(each, finding.request) for each in (*finding.comments, *finding.known)]
    for entry in entries(position):
        found += [(each, None) for each in (entry.given_away, *entry.others)]
    return [(claim, request) for claim, request in found if claim is not None]


def check_wording(claim, names):
    sentence = wording.tell([claim], names)
    assert sentence.endswith(".")
    assert "{" not in sentence
    if rank := getattr(claim, "rank", None):
        deck = names.deck
        ways = [deck.plural(rank), deck.one(rank), *(deck.several(n, rank) for n in (2, 3))]
        assert any(way in sentence for way in ways)
    if (seat := getattr(claim, "seat", None)) is not None:
        assert (names.seats[seat] in sentence) == (seat != names.you)


def check(review):
    """Returns how often each kind of claim was made."""
    steps, findings, made = steps_of(review.game), review.findings(), Counter()
    clue_cache, chances, hinted = ClueCache(), [], []
    for at, finding in enumerate(findings):
        view = steps[at].view
        position = Position(view, clue_cache.clues(view))
        chances.append(position.chances)
        hinted.append(position.hinted)
        truth = Truth(steps, at, position.chances, position.hinted, review.seats[view.seat].bot)
        for claim, request in said_at(position, finding):
            assert truth.holds(claim, request), (claim, at, review.game.record())
            made[type(claim)] += 1
            if not isinstance(claim, claims.Has | claims.Odds):
                check_wording(claim, review.names)
        if 1 in position.chances.values():
            assert position.chances[position.hinted] == 1
        if hint(position).reason is None:
            assert position.chances[position.hinted] == max(position.chances.values())
        assert not (finding.flagged and finding.chance == 1)
        holds_one_up = claims.Prefers in map(type, finding.comments)
        if isinstance(finding.contrast, claims.TooSoon):
            assert finding.comments[1] == finding.contrast  # Beside the chance that it explains.
        assert holds_one_up == bool(finding.contrast) >= finding.flagged
    flagged = [at for at, each in enumerate(findings) if each.flagged]
    points = summary.summary(review)
    own = [each.step for each in points if each.seat is not None and each.step is not None]
    assert len(set(own)) == len(own)
    for point in points:
        truth = Hindsight(steps, point.step or 0, review.winning(), chances, flagged, hinted)
        for claim in point.said:
            assert truth.holds(claim), (claim, point, review.game.record())
            made[type(claim)] += 1
        if point.step is None:
            assert point.idea in ("move_up", "keep_on")
            assert not point.said[0].requests
        elif point.idea:
            assert truth.teaches(point.idea, findings[point.step].contrast), point
        assert "{" not in "".join(summary.lines(review, point))
    return made
