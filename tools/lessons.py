"""Searches real deals for practice positions, and measures each request in one.

`python -m tools.lessons` prints the clearest that it finds, as rows of `LESSONS`.
"""

import random
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice

from gofish import Asked, Game, GoFishError, Request, View, make_bot
from gofish.bots.knowledge import Belief
from gofish.coach import Position, claims, hint
from gofish.coach.hindsight import Idea
from gofish.coach.lessons.positions import RECENT, Lesson
from tools.bench.playing_on import in_points, play_on

OPPONENTS: dict[Idea, str] = {
    "listen": "memory",
    "ask_again": "memory",
    "hold_most": "memory",
    "count_pond": "easy",  # Memory asks for all that it holds, which leaves nothing to count.
}
CANDIDATES = 60  # Of each idea.
ROUNDS = ((60, 12), (300, 3), (1000, 1))  # The deals played on, and the candidates then kept.
LATE = 8  # With a larger pond, one request or another matters too little to measure.
SWAPS = 40  # Between one imagined deal and the next.


def idea_of(position: Position) -> Idea | None:
    """Where one of a few requests stands out for one reason, and the expert agrees."""
    view, advice = position.view, hint(position)
    if not 2 <= len(view.legal) <= 4 or advice.request != position.ranking[0]:
        return None
    if len(position.sure_hits) > 1:
        return None
    held = view.copies(advice.request.rank)
    most_of_another = max(view.copies(each.rank) for each in view.legal if each != advice.request)
    recent = [event for event in view.events if isinstance(event, Asked)][-RECENT:]
    recent_ranks = {each.rank for each in recent}
    match advice.reason:
        case claims.AskedFor(rank=rank) if rank in recent_ranks and held <= most_of_another:
            return "listen" if len(view.legal) > 2 else None
        case claims.DrewSince(rank=rank) if rank in recent_ranks and held <= most_of_another:
            return "ask_again"
        case claims.Holds() if held > most_of_another and min(position.chances.values()) > 0.1:
            return "hold_most" if len(view.legal) > 2 else None
        case claims.PondTooSmall(pond=pond) if pond:
            return "count_pond"
    return None


def candidates(idea: Idea) -> Iterator[Lesson]:
    """From games in which memory plays for the learner, at most one from each."""
    opponent = OPPONENTS[idea]
    for deal in count():
        game = Game(first=deal % 2, seed=deal)
        bots = make_bot("memory", deal), make_bot(opponent, deal)
        while not game.over:
            view = game.view(game.turn)
            if game.turn == 0 and view.pond_size <= LATE and idea_of(Position(view)) == idea:
                asked = " ".join(each.rank for each in game.requests)
                yield Lesson(idea, opponent, deal, game.first, asked)
                break
            game.play(bots[game.turn].choose(view))


def imagined_deals(lesson: Lesson, chance: random.Random) -> Iterator[Game]:
    """Games that look the same from seat 0, by a random walk that swaps cards it has not seen.

    An answer must be right for all that the learner knows, not just for the cards that were dealt.
    """
    game = lesson.game()
    view, deck = game.view(0), game.record()["deck"]
    seen = {*map(str, view.drawn), *(str(c) for e in view.events for c in getattr(e, "cards", ()))}
    unseen = [place for place, card in enumerate(deck) if card not in seen]
    clues = _ranks_to_take(game) if lesson.opponent == "memory" else [set() for _ in game.requests]
    while True:
        for _ in range(SWAPS):
            one, other = chance.sample(unseen, 2)
            swapped = deck.copy()
            swapped[one], swapped[other] = deck[other], deck[one]
            if again := _played_alike(swapped, game, view, clues):
                deck, game = swapped, again
        yield game


def _ranks_to_take(game: Game) -> list[set[str]]:
    """At each of memory's guesses, the ranks that it would have asked for had it held one."""
    again = Game(first=game.first, deck=game.record()["deck"])
    found: list[set[str]] = []
    for request in game.requests:
        proven = Belief(again.view(0)).clues.hands[0].proven
        guessed = again.turn == 1 and not proven[request.rank.order]
        found.append({c.rank for c in again.view(0).hand if guessed and proven[c.rank.order]})
        again.play(request)
    return found


def _played_alike(deck: list[str], game: Game, view: View, clues: list[set[str]]) -> Game | None:
    again = Game(first=game.first, deck=deck)
    try:
        for request, ranks in zip(game.requests, clues, strict=True):
            if ranks and any(card.rank in ranks for card in again.view(1).hand):
                return None
            again.play(request)
    except GoFishError:
        return None
    return again if again.view(0) == view else None


def margins(lesson: Lesson, deals: int, seed: int) -> dict[Request, tuple[float, float]]:
    """The points by which the answer beats each other request, with their 95% intervals."""
    game, chance = lesson.game(), random.Random(seed)
    legal, answer = game.view(0).legal, Position(game.view(0)).hinted
    gains: dict[Request, list[float]] = {each: [] for each in legal if each != answer}
    for imagined in islice(imagined_deals(lesson, chance), deals):
        rivals = [make_bot(lesson.opponent, chance.getrandbits(32))] * 2
        with_answer = play_on(imagined, answer, rivals)
        for request, its in gains.items():
            its.append(with_answer - play_on(imagined, request, rivals))
    return {request: in_points(its) for request, its in gains.items()}


def clearest(idea: Idea) -> tuple[Lesson, float]:
    """With the points by which its answer beat the next best request."""
    left = dict.fromkeys(islice(candidates(idea), CANDIDATES), 0.0)
    for deals, kept in ROUNDS:
        leads = {each: min(margins(each, deals, seed=deals).values())[0] for each in left}
        left = dict(sorted(leads.items(), key=lambda item: -item[1])[:kept])
    return left.popitem()


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for lesson, lead in pool.map(clearest, OPPONENTS):
            print(f"{lesson},  # Ahead by {lead:.1f} points.", flush=True)
