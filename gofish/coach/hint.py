"""The hint: one sound request with one reason, and what the expert would do instead."""

from typing import NamedTuple

from gofish.coach import claims, wording
from gofish.coach.position import Position
from gofish.coach.reasons import experts_reason, reason
from gofish.engine.view import Request
from gofish.narration.names import Names
from gofish.text.phrases import paragraph

LIKELY = 1 / 3


class Hint(NamedTuple):
    request: Request
    chance: float
    warning: claims.NoneLikely | claims.NoneCanHit | None
    reason: claims.Reason | None
    expert: tuple[claims.Claim, ...]
    """Its request and its reason, where it would not follow the hint and can say why."""

    def text(self, names: Names) -> str:
        advice = wording.ask_for(self.request, self.chance, names)
        warning, why = (wording.tell([each], names) for each in (self.warning, self.reason))
        return paragraph(warning, advice, why)

    def experts_text(self, names: Names) -> str:
        return wording.tell(self.expert, names)


def hint(position: Position) -> Hint:
    """For a seat that is on turn."""
    request, best_chance = position.hinted, max(position.chances.values())
    warning: claims.NoneLikely | claims.NoneCanHit | None = None
    if best_chance < LIKELY:
        warning = claims.NoneLikely() if best_chance else claims.NoneCanHit()
    why = reason(position, request)
    return Hint(request, position.chances[request], warning, why, _experts_way(position))


def _experts_way(position: Position) -> tuple[claims.Claim, ...]:
    its = position.ranking[0]
    # Sure hits keep the turn, so the order in which they are taken is no difference worth telling.
    if its == position.hinted or its in position.sure_hits:
        return ()
    why = experts_reason(position)
    return () if why is None else (claims.Prefers("expert", its, position.chances[its]), why)
