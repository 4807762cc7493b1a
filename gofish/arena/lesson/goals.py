"""What a step asks of a bot, and whether its first match shows that."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gofish.arena.arena_game import ArenaGame
from gofish.arena.orders import GoalVerdict
from gofish.arena.scores import Score, against_even_share
from gofish.engine.events import Asked, Booked, Gave
from gofish.engine.game import Game
from gofish.engine.record import replay
from gofish.engine.view import Request, View
from gofish.text.catalogue import _
from gofish.text.phrases import tenths

_CARD = re.compile(r"\b([2-9AJQK]|10)[CDHS]?\b")


class Trial(NamedTuple):
    """A match against one rival."""

    shares: Sequence[float]
    players: int
    first_games: Sequence[ArenaGame]
    printed: str


class PrintHand:
    rival = ""

    def __str__(self) -> str:
        return _("Print your bot's hand.")

    def judge(self, trial: Trial) -> GoalVerdict:
        first = trial.first_games[0]
        hand = replay({**first.record(), "requests": []}).view(first.own).hand
        if {card.rank for card in hand} <= set(_CARD.findall(trial.printed)):
            return GoalVerdict(is_met=True, text=_("Goal reached: your bot printed its cards."))
        return GoalVerdict(
            is_met=False, text=_("Not yet: your bot has not printed its whole hand.")
        )


class Beat(NamedTuple):
    rival: str

    def __str__(self) -> str:
        return _("Beat `{bot}` by more than luck.").format(bot=self.rival)

    def judge(self, trial: Trial) -> GoalVerdict:
        is_met = against_even_share(trial.shares, trial.players) > 0
        if is_met:
            text = _("Goal reached: you beat `{bot}`.")
        elif Score.of(trial.shares).percent > 100 / trial.players:
            text = _("Nearly: you are ahead of `{bot}`, but by so little that it could be luck.")
        else:
            text = _("Not yet: you are not ahead of `{bot}`.")
        return GoalVerdict(is_met=is_met, text=text.format(bot=self.rival))


class ScoreAtLeast(NamedTuple):
    rival: str
    percent: int

    def __str__(self) -> str:
        return _("Score {score} or more against `{bot}`.").format(
            score=self.percent, bot=self.rival
        )

    def judge(self, trial: Trial) -> GoalVerdict:
        score = Score.of(trial.shares).percent
        is_met = score >= self.percent
        text = (
            _("Goal reached: you scored {score}.") if is_met else _("Not yet: you scored {score}.")
        )
        return GoalVerdict(is_met=is_met, text=text.format(score=tenths(score)))


class TakeSureHits:
    rival = ""

    def __str__(self) -> str:
        return _("Never go fishing while you have a sure hit.")

    def judge(self, trial: Trial) -> GoalVerdict:
        for played in trial.first_games:
            record = played.record()
            game = replay({**record, "requests": []})
            for request in replay(record).requests:
                sure = _sure_hits(game.view(played.own))
                if sure and _is_refused(game, request):
                    text = _(
                        "Not yet: in deal {deal} your bot asked for `{asked}` and was refused,"
                        " when `{sure}` was a sure hit."
                    ).format(deal=played.deal + 1, asked=request.rank, sure=sure[0])
                    return GoalVerdict(is_met=False, text=text)
                game.play(request)
        return GoalVerdict(is_met=True, text=_("Goal reached: your bot let no sure hit go."))


Goal = PrintHand | Beat | ScoreAtLeast | TakeSureHits


def _sure_hits(view: View) -> list[str]:
    """The ranks that the step teaches a bot to notice. A built-in bot can prove more."""
    held = set()
    for event in view.events:
        if isinstance(event, Asked):
            held.add((event.seat, event.rank))
        elif isinstance(event, Gave | Booked):
            held.discard((event.seat, event.rank))
    return [each.rank for each in view.legal if (each.target, each.rank) in held]


def _is_refused(game: Game, request: Request) -> bool:
    return not game.view(request.target).copies(request.rank)
