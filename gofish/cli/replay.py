"""`gofish replay`: checks a record and tells its story, with the coach's findings if asked."""

import json
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from gofish.documents import MEGABYTE, Json
from gofish.errors import GoFishError
from gofish.names import counted, percent
from gofish.record import read_record, replay
from gofish.review import Review
from gofish.review.summary import luck_table, skill
from gofish.seats import seats_of
from gofish.story import Story, tell_ending, tell_result


def tell_record(file: Path, as_json: bool, with_review: bool) -> None:
    review = _open(file)
    game = review.game
    deal = Story(game.onlooker_view()).sentences(review.names)[0]
    story = [deal, *map(review.sentence, range(review.last_step))]
    if with_review:
        for _ in (*review.analyse(), *review.fairness.check(game)):
            pass
    if as_json:
        table = {"rules": game.rules.name, "house": game.rules.house, "players": game.players}
        ending = {"over": game.over, "scores": game.scores, "winners": game.winners}
        summary = {**table, "requests": len(game.requests), **ending, "story": story}
        print(json.dumps(summary | ({"review": _data(review)} if with_review else {}), indent=2))
        return
    _print_story(review, story)
    if with_review:
        luck = luck_table(review)
        grid = Table(*luck["head"], title=luck["caption"])
        for row in luck["rows"]:
            grid.add_row(*map(Text, row))
        print("", *skill(review), *review.fairness.report(), sep="\n")
        Console().print(grid)


def _open(file: Path) -> Review:
    try:
        with file.open("rb") as opened:
            fields = read_record(opened.read(MEGABYTE + 1))
        game = replay(fields)
        return Review(game, seats_of(fields, game.players))
    except OSError as error:
        raise GoFishError(f"cannot read {file}: {error.strerror}") from None
    except GoFishError as error:
        raise GoFishError(f"{file}: {error}") from None


def _print_story(review: Review, story: list[str]) -> None:
    game, names, view = review.game, review.names, review.game.onlooker_view()
    print(f"{game.rules.title}, {game.players} players. {story[0]}")
    for step, sentence in enumerate(story[1:]):
        print(f"{step + 1:>4}. {sentence}")
        for finding in review.findings[step : step + 1]:
            flag = f"{finding.verdict.upper()}: " if finding.flagged else ""
            print(f"      {finding.knew}\n      {flag}{finding.comment}")
        for chance in review.winning[step : step + 1]:
            print(f"      Chance of winning for {names.seat(review.seat)}: {percent(chance)}.")
    if game.over:
        print(tell_ending(view, names), tell_result(view, names))
    else:
        print(f"The game is not over; the turn is with {names.seat(game.turn)}.")
    for seat, score in zip(review.seats, game.scores, strict=True):
        print(f"{seat.name}: {counted(score, game.rules.book_word)}")


def _data(review: Review) -> Json:
    return {
        "findings": [{"request": n, **vars(each)} for n, each in enumerate(review.findings, 1)],
        "luck": [vars(each) for each in review.luck()],
        "winning": review.winning,
        "fairness": review.fairness.report(),
    }
