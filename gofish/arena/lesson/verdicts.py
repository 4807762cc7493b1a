"""What a pupil's match shows against one rival, and beside the last match against it."""

from collections.abc import Sequence

from gofish.arena.orders import MatchOrder, RivalResult
from gofish.arena.scores import Score, against_even_share, compare
from gofish.arena.wording import figure
from gofish.text.catalogue import _


def rung(order: MatchOrder, rival: str, shares: list[float]) -> RivalResult:
    """It passes no verdict until every deal is played."""
    score, last = Score.of(shares), order["last"].get(rival)
    is_whole, side = len(shares) == order["deals"], against_even_share(shares, order["players"])
    verdict = (_("Too close to call"), _("You beat it"), _("It beats you"))[side]
    return RivalResult(
        rival=rival,
        score=figure(score),
        interval=score.interval,
        even_share=100 / order["players"],
        is_beaten=is_whole and side > 0,
        verdict=verdict if is_whole else "",
        last=figure(Score.of(last)) if last else "",
        change=_change(shares, last, len(order["rivals"])) if last and is_whole else "",
        shares=shares if is_whole else [],
    )


def _change(shares: Sequence[float], last: Sequence[float], rivals: int) -> str:
    """On the deals that both matches played. The risk is shared among the rivals."""
    if shares == last:
        return _("No change")
    both = min(len(shares), len(last))
    trend = compare(shares[:both], last[:both], comparisons=rivals)
    return (_("Change within luck"), _("Really better"), _("Really worse"))[trend]
