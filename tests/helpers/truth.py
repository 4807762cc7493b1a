"""What really happened in a game, and whether a claim about it is so.

This reads the real hands and the engine's events. It imports nothing from the coach, and knows a
claim only by its name and its fields.
"""

from typing import NamedTuple

from gofish import Game, Showed, make_bot

IDEAS = {
    "AskedFor": "listen",
    "PondTooSmall": "count_pond",
    "MustHave": "count_pond",
    "TooSoon": "ask_again",
    "HeldMore": "hold_most",
    "Likelier": "check_odds",
    "GaveAway": "keep_secrets",
    "CouldWait": "wait",
}


class Step(NamedTuple):
    """The table just before a request. The last has none."""

    views: list
    pond: list
    request: object

    @property
    def view(self):
        return self.views[self.views[0].turn]

    @property
    def asker(self):
        return self.view.seat

    @property
    def scores(self):
        return [len(books) for books in self.view.books]

    def has(self, seat, rank):
        return sum(card.rank == rank for card in self.views[seat].hand)

    def hits(self, request):
        return self.has(request.target, request.rank) > 0


def steps_of(finished):
    record, steps = finished.record(), []
    game = Game(
        record["rules"],
        record["players"],
        record["first"],
        None,
        record["deck"],
        record.get("house"),
    )
    for request in [*finished.requests, None]:
        views = [game.view(seat) for seat in range(game.players)]
        pond = record["deck"][len(record["deck"]) - views[0].pond_size :]
        steps.append(Step(views, [card[:-1] for card in pond], request))
        if request:
            game.play(request)
    return steps


class Truth:
    """One position. `chances` and `hinted` are what the player is shown there."""

    def __init__(self, steps, at, chances=None, hinted=None, bot=None):
        self.steps, self.at, self.now = steps, at, steps[at]
        self.chances, self.hinted, self.bot = chances, hinted, bot
        self.legal, self.rules = self.now.view.legal, self.now.view.rules

    def holds(self, claim, request=None):
        """`request` is the one in question, where the claim is a comment on one."""
        self.request = request
        return getattr(self, type(claim).__name__)(*claim)

    def last(self, matches):
        return max((at for at in range(self.at) if matches(self.steps[at])), default=None)

    def last_asked_by(self, seat, rank):
        return self.last(lambda step: (step.asker, step.request.rank) == (seat, rank))

    def last_asked_of(self, seat, rank):
        return self.last(lambda step: (step.request.target, step.request.rank) == (seat, rank))

    def copies_since(self, at, seat, rank):
        return [step.has(seat, rank) for step in self.steps[at + 1 : self.at + 1]]

    def has_shown(self, seat, rank):
        at = self.last_asked_by(seat, rank)
        if at is None:
            return False
        since = self.now.view.events[len(self.steps[at].view.events) :]
        parted = [each for each in since if hasattr(each, "cards") and each.seat == seat]
        return all(each.rank != rank for each in parted)

    def turns_since(self, at, seat):
        return sum(
            self.steps[n].asker == seat != self.steps[n + 1].asker for n in range(at, self.at)
        )

    def can_win(self, rank):
        return any(self.now.hits(each) for each in self.legal if each.rank == rank)

    def Has(self, seat, rank, least, most):
        return least <= self.now.has(seat, rank) <= most

    def AskedFor(self, seat, rank, turns, copies):
        at = self.last_asked_by(seat, rank)
        is_still_held = self.has_shown(seat, rank) and self.now.has(seat, rank) >= copies > 0
        return is_still_held and self.turns_since(at, seat) == turns

    def PondTooSmall(self, seat, rank, missing, pond):
        elsewhere = self.now.has(seat, rank) + self.now.pond.count(rank)
        return len(self.now.views) == 2 and missing == elsewhere > pond == len(self.now.pond)

    def MustHave(self, seat, rank):
        return self.now.has(seat, rank) > 0

    def CannotHave(self, seat, rank):
        return self.now.has(seat, rank) == 0

    def HadNone(self, seat, rank):
        at = self.last_asked_of(seat, rank)
        return at is not None and not any(self.copies_since(at, seat, rank))

    def draws_since_asked(self, seat, rank):
        """None if it has not been asked for the rank, or has since been seen with it."""
        at = self.last_asked_of(seat, rank)
        if at is None:
            return None
        since = self.now.view.events[len(self.steps[at + 1].view.events) :]
        if any(each.seat == seat and getattr(each, "rank", None) == rank for each in since):
            return None
        return len(self.now.views[seat].drawn) - len(self.steps[at].views[seat].drawn)

    @property
    def likelier(self):
        """Than the request in question. A reason for it must hold against each of them."""
        return [each for each in self.legal if self.chances[each] > self.chances[self.request]]

    def held(self, request):
        return self.now.has(self.now.asker, request.rank)

    def DrewSince(self, seat, rank, cards):
        bears_it_out = self.chances[self.request] >= max(0.1, cards / 20) and not self.likelier
        return self.draws_since_asked(seat, rank) == cards > 0 and bears_it_out

    def Holds(self, seat, rank, copies):
        is_the_askers = seat == self.now.asker and self.rules.book_size == 4
        in_hand = [self.held(each) for each in self.legal]
        sets_it_apart = copies == max(in_hand) > min(in_hand)
        if self.likelier:
            sets_it_apart = copies > max(map(self.held, self.likelier))
        return is_the_askers and self.now.has(seat, rank) == copies > 1 and sets_it_apart

    def AlreadyShown(self, seat, rank):
        secrets = [each for each in self.legal if not self.has_shown(seat, each.rank)]
        sets_it_apart = bool(secrets) and set(self.likelier) <= set(secrets)
        return seat == self.now.asker and self.has_shown(seat, rank) and sets_it_apart

    def InPond(self, rank):
        return self.rules.lucky_draw and rank in self.now.pond

    def Likeliest(self, request):
        return self.chances[request] == max(self.chances.values()) > min(self.chances.values())

    def NoneLikely(self):
        return 0 < max(self.chances.values()) < 1 / 3

    def NoneCanHit(self):
        return not any(self.now.hits(each) for each in self.legal)

    def is_a_secret(self, seat, rank):
        """The pond has room for all that another player lacks of the rank."""
        return not self.has_shown(seat, rank) and len(self.now.pond) >= 3

    def WouldShow(self, seat, rank):
        return self.can_win(rank) and self.is_a_secret(seat, rank) and self.rules.book_size == 4

    def BookCanWait(self, seat, rank):
        most = max(self.now.has(each.target, rank) for each in self.legal)
        makes_a_book = self.now.has(seat, rank) + most >= self.rules.book_size
        return makes_a_book and self.is_a_secret(seat, rank)

    def MissDraws(self):
        return self.now.hits(self.hinted) and bool(self.now.pond)

    def MissesOnPurpose(self, request):
        is_shown = self.has_shown(self.now.asker, request.rank)
        return is_shown and not self.now.hits(request) and bool(self.now.pond)

    def Odds(self, request, chance):
        is_right = chance not in (0, 1) or chance == self.now.hits(request)
        return is_right and chance == self.chances[request]

    def OnlyRequest(self):
        return len(self.legal) == 1

    def choice_of(self, adviser):
        return self.hinted if adviser == "hint" else make_bot("expert").choose(self.now.view)

    def Prefers(self, adviser, request, chance):
        return self.request != request == self.choice_of(adviser) and self.Odds(request, chance)

    def Agrees(self, adviser):
        return self.request == self.choice_of(adviser)

    def is_held_up(self, made, instead, adviser="hint"):
        return self.request == made != instead == self.choice_of(adviser)

    def SureInstead(self, made, instead, clue):
        is_its_clue = (clue.seat, clue.rank) == (instead.target, instead.rank)
        is_better = self.now.hits(instead) and self.chances[made] < self.chances[instead] == 1
        return self.is_held_up(made, instead) and is_better and is_its_clue and self.holds(clue)

    def TooSoon(self, made, instead, draws):
        its, others = (self.draws_since_asked(each.target, each.rank) for each in (made, instead))
        is_better = others is None or others > its
        return its == draws < 3 and is_better and self.Likelier(made, instead)

    def HeldMore(self, made, instead, seat, fewer, more):
        is_the_most = self.held(instead) == more == max(map(self.held, self.legal))
        is_better = self.held(made) == fewer < more and self.chances[instead] > 0
        return (
            self.is_held_up(made, instead) and seat == self.now.asker and is_the_most and is_better
        )

    def Likelier(self, made, instead):
        worse, better = self.chances[made], self.chances[instead]
        return self.is_held_up(made, instead) and (better > worse + 0.029 or better > worse == 0)

    def GaveAway(self, made, instead, seat):
        is_better = self.has_shown(seat, instead.rank) and not self.has_shown(seat, made.rank)
        return self.is_held_up(made, instead) and seat == self.now.asker and is_better

    def CouldWait(self, made, instead, seat):
        is_better = self.WouldShow(seat, made.rank) and instead.rank != made.rank
        return self.is_held_up(made, instead, "expert") and self.chances[made] == 1 and is_better

    def Motive(self, name):
        seat, request = self.now.asker, self.request
        saw_no_clue = not any(self.has_shown(each.target, each.rank) for each in self.legal)
        match name, self.bot:
            case "sure_hit", _:
                return self.now.hits(request)
            case "in_order", "casual":
                at = self.last(lambda step: step.asker == seat)
                place = lambda each: (each.rank.order, each.target)  # noqa: E731
                last = (-1, 0) if at is None else place(self.steps[at].request)
                return request == min(
                    self.legal, key=lambda each: (place(each) <= last, place(each))
                )
            case "oldest_cards", "easy":
                drawn, hand = self.now.view.drawn, self.now.view.hand
                ages = {
                    card: max(drawn.index(card), self.rules.hand - 1)
                    for card in hand
                    if card in drawn
                }
                oldest = min(ages.values())
                return request.rank in [card.rank for card, age in ages.items() if age == oldest]
            case "stalest", "memory":
                asked = {each.rank: self.last_asked_by(seat, each.rank) for each in self.legal}
                asked = {rank: -1 if at is None else at for rank, at in asked.items()}
                staler = [rank for rank, at in asked.items() if at < asked[request.rank]]
                return saw_no_clue and not any(map(self.can_win, staler))
            case "best_mix", "sharp":
                return saw_no_clue
            case ("guess", "easy" | "friendly") | ("by_chance", "random") | ("rating", "expert"):
                return True  # The caller has seated this very bot, which has no other way.
        return False


class Hindsight(Truth):
    """One step of a summary. `charted`, `chances` and `flagged` are as the review shows them."""

    def __init__(self, steps, at, charted, chances, flagged, hinted):
        super().__init__(steps, at, chances[at], hinted[at])
        self.charted, self.all_chances, self.flagged = charted, chances, flagged
        self.made, self.after = self.now.request, steps[at + 1]
        self.chance = self.chances[self.made]

    def leaders(self, step):
        return [seat for seat, score in enumerate(step.scores) if score == max(step.scores)]

    def Swing(self, seat, before, after):
        way = 1 if after > before else -1
        swings = [way * (b - a) for a, b in zip(self.charted, self.charted[1:], strict=False)]
        is_as_charted = [before, after] == self.charted[self.at : self.at + 2]
        return is_as_charted and swings[self.at] == max(swings)

    def LeadForGood(self, seat, shared):
        winners = self.leaders(self.steps[-1])
        stays = all(self.leaders(step) == winners for step in self.steps[self.at + 1 :])
        scored = self.after.scores[seat] > self.now.scores[seat]
        is_new = self.leaders(self.now) != winners
        return seat in winners and shared == (len(winners) > 1) and stays and scored and is_new

    def LedFromTheDeal(self, seat):
        return all(self.leaders(step) == [seat] for step in self.steps)

    def Flagged(self, seat):
        return seat == self.now.asker and self.at in self.flagged

    def LeftASureHit(self, seat, rank):
        at = self.last(lambda step: step.asker == seat)
        then, chances = self.steps[at], self.all_chances[at]
        left = [each for each in chances if each.rank == rank and chances[each] == 1]
        lost_them = (self.made.target, self.made.rank) == (seat, rank) and self.now.hits(self.made)
        return lost_them and any(map(then.hits, left)) and chances[then.request] < 1

    def was_sure(self, seat):
        return seat == self.now.asker and self.chance == 1 and self.now.hits(self.made)

    def Knew(self, seat):
        return self.was_sure(seat) and min(self.chances.values()) < 1

    def Forced(self, seat):
        return self.was_sure(seat) and all(map(self.now.hits, self.legal))

    def Backfired(self, seat):
        rose = self.charted[self.at + 1] > self.charted[self.at]
        chose = seat == self.now.asker and len(self.legal) > 1
        return chose and self.now.hits(self.made) and rose != (seat == 0)

    def JustDrew(self, seat, rank):
        held = [card for card in self.now.view.hand if card.rank == rank]
        is_the_last = held == [self.now.view.drawn[-1]] and rank == self.made.rank
        at = self.last(lambda step: held[0] not in step.views[seat].drawn)
        return self.was_sure(seat) and is_the_last and self.turns_since(at, seat) <= 1

    def Guessed(self, seat, chance, hit):
        is_in_doubt = 0 < chance == self.chance < 1
        return seat == self.now.asker and is_in_doubt and hit == self.now.hits(self.made)

    def LuckyCard(self, seat):
        events = self.after.view.events[len(self.now.view.events) :]
        was_lucky = Showed in map(type, events) or self.after.scores != self.now.scores
        drew = not self.now.hits(self.made) and len(self.after.pond) < len(self.now.pond)
        return seat == self.now.asker and drew and bool(was_lucky or self.chance < 1 / 3)

    def Remembered(self, seat, rank, turns):
        is_this_request = (self.made.target, self.made.rank) == (seat, rank)
        return is_this_request and self.AskedFor(seat, rank, turns, 1)

    def Counted(self):
        return self.was_sure(self.now.asker) and not self.has_shown(
            self.made.target, self.made.rank
        )

    def AsAdvised(self, chance):
        return chance == self.chance and self.made in (self.hinted, self.choice_of("expert"))

    def Flags(self, seat, requests):
        its = [at for at in self.flagged if self.steps[at].asker == seat]
        return len(its) == requests and (not its or self.at in its)

    def teaches(self, idea, contrast):
        """The example is better on the very thing that the idea advises."""
        proof = getattr(contrast, "clue", contrast)
        return IDEAS[type(proof).__name__] == idea and self.holds(contrast, self.made)
