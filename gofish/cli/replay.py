"""`gofish replay`: checks a record and tells its story, with the coach's findings if asked."""

import json
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from gofish.coach.review import Finding, Review, summary
from gofish.coach.review.tallies import luck, luck_rows, skill
from gofish.coach.review.wording import luck_caption, winning_assumes
from gofish.decks.built_in import CLASSIC
from gofish.engine.documents import MEGABYTE, Document
from gofish.engine.errors import GoFishError
from gofish.engine.record import read_record
from gofish.engine.story import Story
from gofish.narration.amounts import books
from gofish.narration.exchanges import tell_ending, tell_exchange, tell_result
from gofish.narration.names import rules_title
from gofish.text.phrases import paragraph, percent


def tell_record(file: Path, as_json: bool, with_review: bool) -> None:
    review = _open(file)
    deal = tell_exchange(Story(review.game.onlooker_view()), 0, review.names)
    story = [deal, *map(review.sentence, range(review.last_step))]
    if as_json:
        print(json.dumps(_document(review, story, with_review), indent=2))
        return
    if with_review:
        _print_summary(review)
    _print_story(review, story, with_review)
    if with_review:
        _print_review(review)


def _open(file: Path) -> Review:
    try:
        with file.open("rb") as opened:
            fields = read_record(opened.read(MEGABYTE + 1))
        return Review.of(fields, CLASSIC)
    except OSError as error:
        raise GoFishError(f"cannot read {file}: {error.strerror}") from None
    except GoFishError as error:
        raise GoFishError(f"{file}: {error}") from None


def _print_summary(review: Review) -> None:
    for point in summary.summary(review):
        where = "" if point.step is None else f" (request {point.step + 1})"
        print(summary.title(review, point) + where)
        print(*(f"      {line}" for line in summary.lines(review, point)), "", sep="\n")


def _print_story(review: Review, story: list[str], with_review: bool) -> None:
    game, names = review.game, review.names
    findings, winning = (review.findings(), review.winning()) if with_review else ([], [])
    charted = "you" if review.seat == names.you else names.seats[review.seat]
    print(f"{rules_title(game.rules.name, game.rules.ranks)}, {game.players} players. {story[0]}")
    for step, sentence in enumerate(story[1:]):
        print(f"{step + 1:>4}. {sentence}")
        if findings:
            finding = findings[step]
            flag = f"{finding.verdict.upper()}: " if finding.flagged else ""
            print(f"      {review.knew(finding)}\n      {flag}{review.comment(finding)}")
        if winning:
            print(f"      Chance of winning for {charted}: {percent(winning[step])}.")
    if game.over:
        print(tell_ending(game.onlooker_view(), names), tell_result(game.scores, names))
    else:
        on_turn = "you" if game.turn == names.you else names.seats[game.turn]
        print(f"The game is not over; the turn is with {on_turn}.")
    for name, score in zip(names.seats, game.scores, strict=True):
        print(f"{name}: {books(score, game.rules)}")


def _print_review(review: Review) -> None:
    findings = review.findings()
    print("", *skill(review, findings), *review.fairness(), sep="\n")
    if review.winning():
        print(f"About the chance of winning: {winning_assumes()}")
    headings, *rows = luck_rows(review, findings)
    table = Table(*headings, title=luck_caption())
    for row in rows:
        table.add_row(*map(Text, row))
    Console().print(table)


def _document(review: Review, story: list[str], with_review: bool) -> Document:
    game = review.game
    document: Document = {
        "rules": game.rules.name,
        "house": game.rules.house,
        "players": game.players,
        "requests": len(game.requests),
        "over": game.over,
        "scores": game.scores,
        "winners": game.winners,
        "story": story,
    }
    if with_review:
        findings = review.findings()
        document["review"] = {
            "summary": [_point(review, each) for each in summary.summary(review)],
            "findings": [_finding(review, n, each) for n, each in enumerate(findings, 1)],
            "luck": [luck(review, findings, seat)._asdict() for seat in range(game.players)],
            "winning": review.winning(),
            "fairness": review.fairness(),
        }
    return document


def _point(review: Review, point: summary.Point) -> Document:
    text = paragraph(*summary.lines(review, point))
    request = None if point.step is None else point.step + 1
    return {"topic": point.topic, "seat": point.seat, "request": request, "text": text}


def _finding(review: Review, number: int, finding: Finding) -> Document:
    return {
        "request": number,
        "seat": finding.seat,
        "verdict": finding.verdict,
        "comment": review.comment(finding),
        "knew": review.knew(finding),
        "chance": finding.chance,
        "lucky_chance": finding.lucky_chance,
    }
