"""What there is to tell when a game has ended, for the end screen and for the ear."""

from typing import NamedTuple

from gofish.app.features.daily.days import Day, days_in_a_row
from gofish.app.features.daily.wording import streak_of_days, was_an_earlier_day
from gofish.app.features.share.challenge import comparison
from gofish.app.state import State
from gofish.app.storage.statistics import Summary
from gofish.app.table import ending_wording as wording
from gofish.app.table.highlight import highlight
from gofish.engine.rules import Refill
from gofish.engine.view import View
from gofish.narration.exchanges import tell_ending, tell_result
from gofish.text.phrases import paragraph


class Ending(NamedTuple):
    """In the order in which a screen reader hears it."""

    headline: str
    scores: str
    how: str
    challenge: str
    streak: str
    bests: str
    suggestion: str


def ending(state: State) -> Ending:
    table = state.table
    view, names = table.view, table.names(state.deck)
    scores, order = [len(books) for books in view.books], standings(view)
    winner = table.viewer if table.viewer in state.saved.game.winners else order[0]
    how = paragraph(
        tell_ending(view, names) if view.rules.refill is Refill.NONE else None,
        wording.margin(scores, view.rules, names),
        wording.tell_highlight(highlight(table.story, winner), view.rules, names),
    )
    result, level = state.new_result, state.suggested_level
    return Ending(
        headline=tell_result(scores, names),
        scores=paragraph(*(wording.final_score(view, seat, names) for seat in order)),
        how=how,
        challenge=comparison(state.saved),
        streak=_streak(state),
        bests=_bests(state),
        suggestion=wording.suggestion(result.outcome == "won", level) if result and level else "",
    )


def standings(view: View) -> list[int]:
    """The seats, best first."""
    return sorted(range(view.players), key=lambda seat: -len(view.books[seat]))


def _streak(state: State) -> str:
    saved, statistics = state.saved, state.profile.statistics
    if saved.origin.is_practice:
        return wording.was_practice()
    if saved.result(state.date) is None:
        return ""
    summary, days = statistics.summary, 0
    if saved.day:
        days = days_in_a_row(statistics, Day(saved.day, saved.zone))
    overtaken = days and state.today.name not in statistics.by_day
    return paragraph(
        wording.counted_before() if saved.counted_before else None,
        wording.streak(summary.streak, summary.best_streak),
        streak_of_days(days) if days else None,
        was_an_earlier_day() if overtaken else None,
    )


def _bests(state: State) -> str:
    result, statistics = state.new_result, state.profile.statistics
    if result is None:
        return ""
    before, now = Summary.of(statistics.results[:-1]), statistics.summary
    longest = now.best_streak > max(before.best_streak, 1)  # One win is not yet a streak.
    quickest = now.best_time if now.best_time != before.best_time else None
    return paragraph(
        wording.best_streak() if longest else None,
        None if quickest is None else wording.best_time(quickest),
    )
