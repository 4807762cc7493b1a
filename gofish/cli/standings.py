"""A tournament's results for the terminal, as text or JSON."""

from textwrap import fill

from rich.console import Console
from rich.panel import Panel
from rich.table import Column, Table
from rich.text import Text

from gofish.arena import wording
from gofish.arena.faults import Fault
from gofish.arena.results import PODIUM, Results, Standing
from gofish.arena.scores import Score
from gofish.engine.documents import Document, write_json
from gofish.text.phrases import paragraph

MOST_COLUMNS = 6  # A cross table with more loses its intervals, if it would not fit.
WIDTH = 80
METALS = ("yellow", "white", "dark_orange3")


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
        "faults": [
            _fault(fault) for each in results.standings for fault in each.conduct.faults[:1]
        ],
    }


def _fault(fault: Fault) -> Document:
    return {name: getattr(fault, name) for name in ("bot", "problem", "record", "traceback")}


def _standing(standing: Standing) -> Document:
    score = standing.score
    return {
        "bot": standing.name,
        "score": score.percent if score else None,
        "margin": score.margin if score else None,
        "rank": standing.rank,
        "places": standing.places,
        "level_with": standing.level_with,
        "identical_to": standing.same_code_as,
        "forfeits": standing.forfeits,
        "withdrawn": standing.conduct.withdrawn,
    }


def print_results(results: Results) -> None:
    """A class's podium comes last, where it stays on the screen."""
    is_class = len(results.played) > 2
    if results.played:
        _print_cross_table(results)
        print()
    if is_class:
        _print_standings(results)
    else:
        _print_verdict(results)
    for each in results.standings:
        for fault in each.conduct.faults[:1]:
            print(f"\n{fault}\n{wording.penalty(each)}")
            if fault.traceback:
                print(fault.traceback.rstrip())
            if fault.record:
                print("This record ends where it failed; save it as a file for gofish replay:")
                print(write_json(fault.record))
    if is_class:
        print()
        _print_podium(results)
        _print_verdict(results)


def _print_verdict(results: Results) -> None:
    verdict = paragraph(wording.so_far(results), wording.headline(results), wording.lead(results))
    for text in filter(None, [verdict, *wording.copies(results), wording.trouble(results)]):
        print(fill(text, WIDTH))


def _print_podium(results: Results) -> None:
    """Second, first and third, from left to right."""
    console, width, steps = Console(), WIDTH // PODIUM, []
    for each in results.podium:
        assert each.score
        assert each.rank
        text = Text(justify="center")
        text.append(each.title, "bold").append(f"\n{wording.percent(each.score)}")
        text.append(f"\n{wording.gap(results, each)}", "dim")
        steps.append(Panel(text, title=str(each.rank), border_style=METALS[each.rank - 1]))
    # A step's height tells its rank, however much is written on it.
    column = console.options.update_width(min(width, console.width // PODIUM))
    lowest = max(len(console.render_lines(step, column)) for step in steps)
    for step, each in zip(steps, results.podium, strict=True):
        step.height = lowest + PODIUM - (each.rank or PODIUM)
    podium = Table.grid(*(Column(width=width, vertical="bottom") for _ in steps))
    podium.add_row(steps[1], steps[0], steps[2])
    console.print(podium)


def _print_cross_table(results: Results) -> None:
    roomy = Console(width=10_000)  # Rich would rather cut a figure short than overflow.
    is_small = len(results.played) <= MOST_COLUMNS
    for numbered, brief in ((False, False), (True, False), (True, True)):
        table = _cross_table(results, numbered, brief)
        if roomy.measure(table).maximum <= Console().width or (numbered and is_small):
            roomy.print(table)
            print(wording.about_cross_table(results))
            print("--json adds the 95% intervals." if brief else "Each ± is a 95% interval.")
            break
    else:
        print("The cross table is too wide for this window; --html or --json gives it.")
    print(wording.table(results))


def _cross_table(results: Results, numbered: bool, brief: bool) -> Table:
    """A brief one leaves out the intervals."""
    bots = dict(enumerate(results.played, 1))
    heads = [str(number) if numbered else each.label for number, each in bots.items()]
    table = Table("", *(Column(Text(head)) for head in heads), padding=(0, 0 if brief else 1))
    for number, bot in bots.items():
        cells = [_cell(results.scores.get((bot.name, it.name)), brief) for it in bots.values()]
        table.add_row(Text(f"{number} {bot.label}" if numbered else bot.label), *cells)
    return table


def _cell(score: Score | None, brief: bool) -> str:
    if score is None:
        return "-"
    return f"{score.percent:.0f}" if brief else str(score)


def _print_standings(results: Results) -> None:
    score = Column("Mean score", justify="right")
    table = Table("Rank", "Bot", score, "Could be placed", "Level with", box=None)
    for each in results.played:
        level = Text(wording.level_with(results, each))
        table.add_row(str(each.rank), Text(each.label), str(each.score), each.place, level)
    Console(width=10_000).print(table)
    print(fill(wording.about_level(), WIDTH))
