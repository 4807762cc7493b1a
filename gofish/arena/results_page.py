"""The results as one page for a projector. It has no script, and asks for no other file."""

import pkgutil
from html import escape

from gofish.arena import wording
from gofish.arena.results import PODIUM, Results, Standing
from gofish.arena.scores import Score
from gofish.text.catalogue import _, language
from gofish.text.phrases import paragraph

ROOMY = 6  # With no more bots than this, the cross table has room for names and intervals.


def results_page(results: Results) -> str:
    style = pkgutil.get_data("gofish.arena", "results.css")
    assert style
    title = _("Go Fish tournament")
    notes = [wording.trouble(results), *wording.copies(results)]
    return f"""<!doctype html>
<html lang="{language()}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'; font-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{_said(title)}</title>
<style>{style.decode()}</style>
<main>
<header><h1>{_said(wording.headline(results))}</h1>
<p>{_said(paragraph(wording.so_far(results), wording.lead(results)))}</p></header>
{_podium(results)}
<div class="bank">{_the_rest(results)}
{"".join(f"<p>{_said(note)}</p>" for note in notes if note)}
{_intervals(results) + _cross_table(results) if results.played else ""}
{_errors(results)}</div>
</main>
</html>
"""


def _said(text: str) -> str:
    return escape(text, quote=False)


def _entry(standing: Standing) -> str:
    assert standing.score
    return f"""<span class="rank">{standing.rank}</span>
<bdi>{_said(standing.title)}</bdi> <span class="figure">{wording.percent(standing.score)}</span>"""


def _podium(results: Results) -> str:
    steps = [
        f"""<li class="rank-{each.rank}">{_entry(each)}
<span class="gap">{_said(wording.gap(results, each))}</span>"""
        for each in results.podium
    ]
    return f'<ol class="podium">{"".join(steps)}</ol>'


def _the_rest(results: Results) -> str:
    entries = [f"<li>{_entry(each)}" for each in results.played[PODIUM:]]
    return f'<ol class="rest">{"".join(entries)}</ol>' if entries else ""


def _step_down(title: str, contents: str) -> str:
    return f"<details><summary>{_said(title)}</summary>{contents}</details>"


def _intervals(results: Results) -> str:
    headings = [_("Bot"), _("Wins, %"), _("Could be placed"), _("Level with")]
    rows = [
        f"""<tr><th scope="row">{_said(each.name)}<td class="figure">{wording.figure(each.score)}
<td class="figure">{each.place}<td title="{escape(", ".join(each.level_with))}">\
{_said(wording.level_with(results, each))}"""
        for each in results.played
        if each.score
    ]
    about = paragraph(
        wording.table(results),
        _("A score is the mean against every other bot."),
        wording.about_level(),
    )
    return _step_down(
        _("How sure is this?"),
        f"""<p>{_said(about)}</p><div class="wide" tabindex="0"><table>
<thead><tr>{"".join(f'<th scope="col">{_said(each)}' for each in headings)}
<tbody>{"".join(rows)}</table></div>""",
    )


def _cross_table(results: Results) -> str:
    names = [each.name for each in results.played]
    is_roomy = len(names) <= ROOMY
    heads, rows = [], []
    for number, bot in enumerate(names, 1):
        heads.append(f'<th scope="col" title="{escape(bot)}">{_said(bot) if is_roomy else number}')
        cells = [_cell(results.scores.get((bot, rival)), results, is_roomy) for rival in names]
        label = _said(bot) if is_roomy else f"{number}. {_said(bot)}"
        rows.append(f'<tr><th scope="row">{label}{"".join(cells)}')
    colours = _("Blue is clearly above an even share, and orange below it.")
    return _step_down(
        _("Each against each"),
        f"""<p>{_said(paragraph(wording.about_cross_table(results), colours))}</p>
<div class="wide cross{"" if is_roomy else " brief"}" tabindex="0">
<table><thead><tr><td>{"".join(heads)}<tbody>{"".join(rows)}</table></div>""",
    )


def _cell(score: Score | None, results: Results, is_roomy: bool) -> str:
    if score is None:
        return "<td>"
    (low, high), even = score.interval, 100 / results.terms.players
    kind = "above" if low > even else "below" if high < even else "even"
    whole = wording.figure(score)
    return f'<td class="{kind}" title="{whole}">{whole if is_roomy else round(score.percent)}'


def _errors(results: Results) -> str:
    parts = []
    for each in results.standings:
        conduct = each.conduct
        if conduct.faults or conduct.printed:
            parts.append(f"<h2>{_said(each.name)}</h2><p>{_said(wording.penalty(each))}</p>")
        for fault in conduct.faults:
            parts.append(f"<p><b>{_said(str(fault))}</b></p>")
            parts.append(f"<pre>{_said(fault.traceback)}</pre>" if fault.traceback else "")
        if conduct.printed:
            parts.append(_step_down(_("It printed"), f"<pre>{_said(conduct.printed)}</pre>"))
    nothing = _("No bot made an error.")
    return _step_down(_("Errors and printing"), "".join(parts) or f"<p>{_said(nothing)}</p>")
