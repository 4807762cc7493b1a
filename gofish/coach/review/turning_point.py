"""The request on which a game turned, and whether that was luck or a choice."""

from itertools import pairwise

from gofish.coach import hindsight
from gofish.coach.hint import LIKELY
from gofish.coach.review.analysis import Review
from gofish.engine.cards import Rank
from gofish.engine.events import Booked, Drew, Gave, Showed

# A smaller change in the chance of winning is nothing to call a turning point.
LEAST_SWING = 0.05


def turning_point(review: Review) -> tuple[int, hindsight.Turn] | None:
    """By the chance of winning where that is charted, and otherwise by the score."""
    return _largest_swing(review) or _last_change_of_lead(review)


def cause(review: Review, step: int, turn: hindsight.Turn) -> hindsight.Explanation | None:
    finding, events = review.findings()[step], [each.event for each in review.moments(step)]
    asker, target, rank = finding.seat, finding.request.target, finding.request.rank
    if isinstance(turn, hindsight.LedFromTheDeal):
        return None
    rose = not isinstance(turn, hindsight.Swing) or turn.after > turn.before
    suited_asker, hit = rose == (turn.seat == asker), isinstance(events[1], Gave)
    if finding.flagged and not suited_asker:
        return hindsight.Flagged(asker)
    if hit and not suited_asker and finding.had_a_choice and isinstance(turn, hindsight.Swing):
        return hindsight.Backfired(asker)
    if hit and _left_a_sure_hit(review, step, target, rank):
        return hindsight.LeftASureHit(target, rank)
    if finding.chance == 1:
        if _just_drew(review, step, asker, rank):
            return hindsight.JustDrew(asker, rank)
        return hindsight.Knew(asker) if finding.had_a_choice else hindsight.Forced(asker)
    drew = any(isinstance(event, Drew | Showed) for event in events)
    drew_well = any(isinstance(event, Showed | Booked) for event in events)
    if drew and (drew_well or finding.chance < LIKELY):
        return hindsight.LuckyCard(asker)
    return hindsight.Guessed(asker, finding.chance, hit) if finding.chance else None


def _largest_swing(review: Review) -> tuple[int, hindsight.Swing] | None:
    """Towards the way that the game went."""
    winning, first = review.winning(), review.scripted
    if len(winning) < first + 2:
        return None
    direction = 1 if winning[-1] >= winning[first] else -1
    swings = [direction * (after - before) for before, after in pairwise(winning)]
    step = max(range(first, len(swings)), key=swings.__getitem__)
    if swings[step] < LEAST_SWING:
        return None
    return step, hindsight.Swing(review.seat, winning[step], winning[step + 1])


def _last_change_of_lead(review: Review) -> tuple[int, hindsight.Turn] | None:
    """The step from which the winners, and only they, were at the top."""
    winners = review.game.winners
    if not (winners and review.last_step and any(review.game.scores)):
        return None
    for step in reversed(range(review.scripted, review.last_step)):
        scores = [len(books) for books in review.layout(step).books]
        leaders = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        if leaders != winners:
            after = [len(books) for books in review.layout(step + 1).books]
            scorer = next(seat for seat in winners if after[seat] > scores[seat])
            return step, hindsight.LeadForGood(scorer, shared=len(winners) > 1)
    if len(winners) > 1 or review.scripted:
        return None
    return 0, hindsight.LedFromTheDeal(winners[0])


def _left_a_sure_hit(review: Review, step: int, seat: int, rank: Rank) -> bool:
    own = [each for each in review.findings(step)[review.scripted :] if each.seat == seat]
    if not own or seat not in review.judged or own[-1].request in own[-1].sure_hits:
        return False
    return any(each.rank is rank for each in own[-1].sure_hits)


def _just_drew(review: Review, step: int, seat: int, rank: Rank) -> bool:
    """On its last turn, or since."""
    held = [card for card in review.hand(step, seat) if card.rank is rank]
    for earlier in reversed(range(step)):
        if drawn := [card for moment in review.moments(earlier, seat) for card in moment.drawn]:
            return drawn[-1:] == held
        if review.asker(earlier) == seat != review.asker(earlier + 1):
            return False
    return False
