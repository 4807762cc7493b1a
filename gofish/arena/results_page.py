"""The results as one page for a projector. It has no script, and asks for no other file."""

import pkgutil
from html import escape
from math import ceil, floor

from gofish.arena.results import ABOUT_LEVEL, Results, Standing
from gofish.arena.scores import Score

ROOMY = 6  # With no more bots than this, the cross table has room for names and intervals.
ROWS_ON_A_SCREEN = 15


def results_page(results: Results) -> str:
    style = pkgutil.get_data("gofish.arena", "results.css")
    assert style
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Go Fish tournament</title>
<style>{style.decode()}</style>
<main>
<h1>Go Fish tournament: {escape(results.headline)}</h1>
{_standings(results) + _cross_table(results) if results.played else ""}
{_errors(results)}
</main>
</html>
"""


def _standings(results: Results) -> str:
    played = results.played
    ends = [end for each in played if each.score for end in each.score.interval]
    scale = 5 * floor(min(ends) / 5), 5 * ceil(max(ends) / 5)
    rows = [_standing(each, *scale) for each in played]
    half = len(rows) if len(rows) <= ROWS_ON_A_SCREEN else ceil(len(rows) / 2)
    head = f"""<thead><tr><th>Place<th>Bot<th class="figure">Wins, %
<th><span class="scale"><span>{scale[0]}</span> <span>{scale[1]}</span></span><th>Level with"""
    tables = [
        f"<table>{head}<tbody>{''.join(part)}</table>"
        for part in (rows[:half], rows[half:])
        if part
    ]
    return f"""<div class="standings">{"".join(tables)}</div>
<p><b>{results.trouble}</b> {escape(results.table)}
A score is the mean against every other bot, with its 95% interval.
{ABOUT_LEVEL}</p>"""


def _standing(standing: Standing, least: int, most: int) -> str:
    assert standing.score
    low, middle, high = (
        100 * (value - least) / (most - least)
        for value in sorted([*standing.score.interval, standing.score.percent])
    )
    is_leader = standing.places and standing.places[0] == 1
    return f"""<tr{' class="leader"' if is_leader else ""}><td class="place">{standing.place}
<th scope="row">{escape(standing.name)}<td class="figure">{standing.score}
<td class="bar"><div><i style="left:{low:.1f}%;right:{100 - high:.1f}%"></i>
<b style="left:{middle:.1f}%"></b></div>
<td class="level" title="{escape(", ".join(standing.level_with))}">{escape(standing.level)}"""


def _cross_table(results: Results) -> str:
    names = [each.name for each in results.played]
    is_roomy = len(names) <= ROOMY
    heads, rows = [], []
    for number, bot in enumerate(names, 1):
        heads.append(f'<th scope="col" title="{escape(bot)}">{escape(bot) if is_roomy else number}')
        cells = [_cell(results.scores.get((bot, rival)), results, is_roomy) for rival in names]
        label = escape(bot) if is_roomy else f"{number}. {escape(bot)}"
        rows.append(f'<tr><th scope="row">{label}{"".join(cells)}')
    return f"""<h2>Each against each</h2>
<p>{results.about_cross_table} Blue is clearly above an even share, and orange below it.</p>
<div class="cross{"" if is_roomy else " brief"}" tabindex="0">
<table><thead><tr><td>{"".join(heads)}<tbody>{"".join(rows)}</table></div>"""


def _cell(score: Score | None, results: Results, is_roomy: bool) -> str:
    if score is None:
        return "<td>"
    (low, high), even = score.interval, 100 / results.terms.players
    kind = "above" if low > even else "below" if high < even else "even"
    return f'<td class="{kind}" title="{score}">{score if is_roomy else round(score.percent)}'


def _errors(results: Results) -> str:
    parts = []
    for each in results.standings:
        conduct = each.conduct
        if conduct.faults or conduct.printed:
            parts.append(f"<h3>{escape(each.name)}</h3><p>{each.penalty}</p>")
        for fault in conduct.faults:
            parts.append(f"<p><b>{escape(f'{fault.bot} {fault.problem}')}</b></p>")
            parts.append(f"<pre>{escape(fault.traceback)}</pre>" if fault.traceback else "")
        if conduct.printed:
            printed = f"<pre>{escape(conduct.printed)}</pre>"
            parts.append(f"<details><summary>It printed</summary>{printed}</details>")
    return f"<h2>Errors</h2>{''.join(parts) or '<p>No bot made an error.</p>'}"
