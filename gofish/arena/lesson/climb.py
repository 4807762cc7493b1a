"""A pupil's match against each rival on the ladder, the goal's first."""

from collections.abc import Callable, Iterator
from statistics import fmean

from gofish.arena.arena_game import ArenaGame, MatchTerms
from gofish.arena.entrants import Entrant, told_apart
from gofish.arena.guests import Call, Guest, carry_out
from gofish.arena.host import Host
from gofish.arena.lesson.goals import Trial
from gofish.arena.lesson.steps import steps
from gofish.arena.lesson.verdicts import rung
from gofish.arena.match import Match
from gofish.arena.orders import LostGame, MatchOrder, News

FIRST_DEALS = 10
"""These are played one game at a time, so that what a bot prints can be followed."""
DEALS_AT_ONCE = 50
KEPT_LOSSES = 10  # Against each rival.


def climb(order: MatchOrder, pupil: Entrant, host: Host, post: Callable[[News], None]) -> None:
    """It raises the bot's first `Fault`, which is what its author needs to see."""

    def carry(call: Call) -> str:
        post({"position": call.position()})
        return host.answer(call.message) if call.message else ""

    def play(rival: str, deals: range, guest: Guest) -> list[ArenaGame]:
        one, other = told_apart([pupil, Entrant.named(rival)])
        terms, games = MatchTerms(order["rules"], order["players"]), []
        match = Match((one, other), {pupil.name: guest}, terms, deals)
        while not match.is_over:
            for game in carry_out(match.play_on(), carry):
                if game.fault:
                    raise game.fault
                games.append(game)
        return sorted(games, key=lambda game: (game.deal, game.own))

    goal = steps()[order["step"]].goal
    rivals = [*dict.fromkeys(filter(None, [goal.rival, *order["rivals"]]))]
    order = {**order, "rivals": rivals}
    for done, rival in enumerate(rivals):
        shares: list[float] = []
        losses, trial = 0, None
        for deals in _batches(order["deals"]):
            guest = Guest(pupil, side_by_side=deals.start > 0 and not order["one_at_a_time"])
            games = play(rival, deals, guest)
            shares += [fmean([it.share for it in games if it.deal == deal]) for deal in deals]
            trial = trial or Trial(shares, order["players"], games, guest.take_printed())
            lost = [_lost(game, rival) for game in games if not game.share][: KEPT_LOSSES - losses]
            losses += len(lost)
            progress = (done + deals.stop / order["deals"]) / len(rivals)
            post({"rung": rung(order, rival, shares), "lost": lost, "progress": progress})
        if trial and not done:
            post({"goal": goal.judge(trial._replace(shares=shares))})


def _batches(deals: int) -> Iterator[range]:
    yield range(min(FIRST_DEALS, deals))
    for start in range(FIRST_DEALS, deals, DEALS_AT_ONCE):
        yield range(start, min(start + DEALS_AT_ONCE, deals))


def _lost(game: ArenaGame, rival: str) -> LostGame:
    return LostGame(rival=rival, deal=game.deal + 1, seat=game.own, record=game.record())
