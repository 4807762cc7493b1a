"""A tournament's results for the terminal, as text or JSON."""

from textwrap import fill

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from gofish.arena.results import ABOUT_LEVEL, Results, Standing
from gofish.arena.scores import Score
from gofish.engine.documents import Document, write_json

MOST_COLUMNS = 6  # A cross table with more is made brief, if it would not fit.
WIDTH = 80


def summary(names: list[str], results: Results) -> Document:
    scores = [
        {"bot": bot, "against": rival, "score": score.percent, "margin": score.margin}
        for (bot, rival), score in results.scores.items()
    ]
    return {
        "bots": names,
        **vars(results.terms),
        "deals": results.deals,
        "standings": [_standing(each) for each in results.standings],
        "results": scores,
        "faults": [vars(fault) for each in results.standings for fault in each.conduct.faults[:1]],
    }


def _standing(standing: Standing) -> Document:
    score = standing.score
    return {
        "bot": standing.name,
        "score": score.percent if score else None,
        "margin": score.margin if score else None,
        "places": standing.places,
        "level_with": standing.level_with,
        "forfeits": standing.conduct.forfeits,
        "withdrawn": standing.conduct.withdrawn,
    }


def print_results(results: Results) -> None:
    if results.played:
        _print_cross_table(results)
        print()
    if len(results.played) > 2:
        _print_standings(results)
    print(results.headline)
    for each in results.standings:
        for fault in each.conduct.faults[:1]:
            print(f"\n{fault.bot} {fault.problem}\n{each.penalty}")
            if fault.traceback:
                print(fault.traceback.rstrip())
            if fault.record:
                print("This record ends where it failed; save it as a file for gofish replay:")
                print(write_json(fault.record))


def _print_cross_table(results: Results) -> None:
    roomy = Console(width=10_000)  # Rich would rather cut a figure short than overflow.

    def fits(table: Table) -> bool:
        return (
            len(results.played) <= MOST_COLUMNS or roomy.measure(table).maximum <= Console().width
        )

    if fits(table := _cross_table(results, brief=False)):
        roomy.print(table)
        print(f"{results.about_cross_table}\nEach ± is a 95% interval.")
    elif fits(table := _cross_table(results, brief=True)):
        roomy.print(table)
        print(f"{results.about_cross_table}\n--json adds the 95% intervals.")
    else:
        print("The cross table is too wide for this window; --html or --json gives it.")
    print(results.table)


def _cross_table(results: Results, brief: bool) -> Table:
    """A brief one numbers its columns and leaves out the intervals."""
    names = [each.name for each in results.played]
    heads = [str(number) for number in range(1, len(names) + 1)] if brief else names
    table = Table("", *(Column(Text(head)) for head in heads), padding=(0, 0 if brief else 1))
    for number, bot in enumerate(names, 1):
        cells = [_cell(results.scores.get((bot, rival)), brief) for rival in names]
        table.add_row(Text(f"{number} {bot}" if brief else bot), *cells)
    return table


def _cell(score: Score | None, brief: bool) -> str:
    if score is None:
        return "-"
    return f"{score.percent:.0f}" if brief else str(score)


def _print_standings(results: Results) -> None:
    table = Table("Place", "Bot", Column("Mean score", justify="right"), "Level with", box=None)
    for each in results.played:
        table.add_row(each.place, Text(each.name), str(each.score), Text(each.level))
    Console(width=10_000).print(table)
    print(fill(f"Each ± is a 95% interval. {ABOUT_LEVEL}", WIDTH))
