"""`gofish play`: the game in a terminal."""

from itertools import groupby

from rich.console import Console
from rich.table import Table

from gofish.bots import make_bot
from gofish.coach import Position, hint
from gofish.engine.cards import parse_rank
from gofish.engine.errors import GoFishError
from gofish.engine.game import Game
from gofish.engine.seats import AVATARS
from gofish.engine.shuffle import Random
from gofish.engine.story import Story
from gofish.engine.view import Request, View
from gofish.narration.exchanges import tell_all, tell_ending, tell_result
from gofish.narration.names import Names, rules_title


def play(
    rules: str,
    players: int,
    house: dict[str, int | bool],
    opponent: str,
    first: int,
    seed: int | None,
) -> None:
    game = Game(rules, players, first, seed, house=house)
    random = Random.unseeded()
    bots = [make_bot(opponent, random.seed()) for _ in range(players)]
    others = ["Computer"] if players == 2 else [name.capitalize() for name in AVATARS[1:players]]
    names, told = Names(("You", *others), 0), 0
    print(f"{rules_title(rules, game.rules.ranks)} against {opponent}, deal {game.seed}.")
    example = "k, K or king" if players == 2 else "1 k or fox king"
    print(f"Ask by typing {example}. You can also type hint or quit.\n")
    try:
        while True:
            view = game.view(0)
            sentences = tell_all(Story(view), names)
            print(*sentences[told:], sep="\n")
            told = len(sentences)
            if game.over:
                break
            if view.legal:
                game.play(_ask(view, names))
            else:
                game.play(bots[game.turn].choose(game.view(game.turn)))
    except (EOFError, KeyboardInterrupt):
        print("\nGoodbye.")
        return
    _show(view, names)
    print(tell_ending(view, names), tell_result(game.scores, names))


def _show(view: View, names: Names) -> None:
    table = Table("Seat", "Player", "Cards", "Pairs" if view.rules.in_pairs else "Books", box=None)
    for seat, books in enumerate(view.books):
        made = f"{len(books)}: {' '.join(books)}" if books else "none"
        table.add_row(str(seat), names.seats[seat], str(view.hand_sizes[seat]), made)
    table.add_row("", "Pond", str(view.pond_size))
    Console().print("", table)


def _ask(view: View, names: Names) -> Request:
    _show(view, names)
    groups = groupby(view.hand, lambda card: card.rank)
    print("Your hand:", "  ".join(" ".join(map(str, cards)) for _, cards in groups))
    while True:
        words = input("Ask for: ").lower().split()
        if words in (["quit"], ["exit"]):
            raise EOFError
        if words in (["hint"], ["h"]):
            _print_hint(view, names)
            continue
        if words == ["expert"]:
            print(hint(Position(view)).experts_text(names) or "The expert would follow the hint.")
            continue
        try:
            return _read_request(words, view, names)
        except GoFishError as error:
            print(f"Sorry: {error}.")


def _print_hint(view: View, names: Names) -> None:
    advice = hint(Position(view))
    print(advice.text(names))
    if advice.expert:
        print("The expert would do otherwise: type expert to hear what, and why.")


def _read_request(words: list[str], view: View, names: Names) -> Request:
    targets = sorted({each.target for each in view.legal})
    spellings = {word: seat for seat in targets for word in (str(seat), names.seats[seat].lower())}
    if words in ([], ["help"], ["?"]):
        raise GoFishError("type a rank that you hold, or hint, or quit")
    rank = parse_rank(words[-1])
    if not view.copies(rank):
        raise GoFishError(f"you hold no {rank.plural}")
    if len(words) == 1 and len(targets) == 1:
        return Request(targets[0], rank)
    if len(words) != 2 or words[0] not in spellings:
        raise GoFishError(f"say whom first ({', '.join(spellings)}), then the rank")
    return Request(spellings[words[0]], rank)
