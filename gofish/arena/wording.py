"""What is said of a tournament, in the terminal and on every page."""

from gofish.arena.conduct import MOST_STOPS
from gofish.arena.results import Results, Standing
from gofish.arena.scores import Score
from gofish.arena.tournament import Tournament
from gofish.engine.rules import make_rules
from gofish.text.catalogue import _, ngettext
from gofish.text.phrases import listed, paragraph, tenths

NAMED = 3  # More bots than this are counted, where they would be listed.


def headline(results: Results) -> str:
    first = [each for each in results.played if each.rank == 1]
    if not first:
        return _("No games were played.")
    if len(first) > NAMED:
        return _("{count} bots share first place.").format(count=len(first))
    if len(first) > 1:
        return _("{bots} share first place.").format(bots=listed([each.title for each in first]))
    pattern = _("{bot} comes first.") if first[0].level_with else _("{bot} wins.")
    return pattern.format(bot=first[0].title)


def lead(results: Results) -> str:
    """Whether the first place could be luck."""
    if not results.played:
        return ""
    leader, *others = results.played
    close = [each.title for each in others if each.name in leader.level_with]
    if not close:
        return _("Its lead is too big to be luck.")
    if len(close) > NAMED:
        close[NAMED - 1 :] = [_("{count} others").format(count=len(close) - NAMED + 1)]
    return _("It is too close to call between {bots}: other deals could change the order.").format(
        bots=listed([leader.title, *close])
    )


def gap(results: Results, standing: Standing) -> str:
    """Between a place on the podium and the next, unless errors have more to do with it."""
    if standing.forfeits:
        return penalty(standing)
    leader, following = results.played[0], results.next_after(standing)
    if standing is leader or not following or following.name in leader.level_with:
        return ""  # `lead` has said it.
    is_close = following.name in standing.level_with
    pattern = _("Too close to call against {bot}") if is_close else _("Clearly ahead of {bot}")
    return pattern.format(bot=following.title)


def so_far(results: Results) -> str:
    """Nothing once the last round is over."""
    if results.rounds_played == results.rounds:
        return ""
    pattern = _("Standings after round {round} of {rounds}.")
    return pattern.format(round=results.rounds_played, rounds=results.rounds)


def playing(tournament: Tournament) -> str:
    now = min(tournament.rounds_played + 1, tournament.rounds)
    return _("Playing round {round} of {rounds}.").format(round=now, rounds=tournament.rounds)


def copies(results: Results) -> list[str]:
    pattern = _("{bots} are identical, so only luck parts them.")
    return [pattern.format(bots=listed(names)) for names in results.copies]


def trouble(results: Results) -> str:
    absent = sum(bool(each.conduct.load_fault) for each in results.standings)
    faulty = sum(bool(each.conduct.faults) for each in results.played)
    sentences = {
        ngettext("{count} bot did not play.", "{count} bots did not play.", absent): absent,
        ngettext(
            "{count} bot lost games by errors.", "{count} bots lost games by errors.", faulty
        ): faulty,
    }
    return paragraph(*(text.format(count=count) for text, count in sentences.items() if count))


def penalty(standing: Standing) -> str:
    conduct, lost = standing.conduct, standing.forfeits
    if conduct.load_fault:
        return _("It did not play.")
    if conduct.withdrawn:
        return _("It was stopped {count} times, and so loses all its games.").format(
            count=MOST_STOPS
        )
    pattern = ngettext(
        "It lost {count} game by its errors.", "It lost {count} games by its errors.", lost
    )
    return pattern.format(count=lost) if lost else ""


def level_with(results: Results, standing: Standing) -> str:
    others = [each.title for each in results.played if each.name in standing.level_with]
    is_few = len(others) <= NAMED
    return ", ".join(others) if is_few else _("{count} others").format(count=len(others))


def figure(score: Score) -> str:
    return tenths(score.percent) + ("" if score.margin is None else f" ±{tenths(score.margin)}")


def percent(score: Score) -> str:
    return _("{number}%").format(number=tenths(score.percent))


def table(results: Results) -> str:
    terms = results.terms
    house = make_rules(terms.rules, terms.house, terms.players).house
    pattern = ngettext(
        "{count} deal of {rules} for {players}{house}, seed {seed}, played from every seat.",
        "{count} deals of {rules} for {players}{house}, seed {seed}, each played from every seat.",
        results.deals,
    )
    chosen = "".join(f", {rule} {str(value).lower()}" for rule, value in house.items())
    return pattern.format(count=results.deals, **vars(terms) | {"house": chosen})


def about_level() -> str:
    return _(
        "Each ± is a 95% interval. Bots that these deals cannot tell apart are level, and share a"
        " range of places. That allows for the number of comparisons, so level bots' intervals"
        " need not overlap. More deals tell more apart."
    )


def about_cross_table(results: Results) -> str:
    others = results.terms.players - 1
    return ngettext(
        "The row's wins against the column, in percent, with ties shared.",
        "The row's wins against {count} of the column, in percent, with ties shared.",
        others,
    ).format(count=others)


def awaited(bot: str) -> str:
    return _(
        "Waiting for {bot}, which may be in an endless loop. After {count} stops it is withdrawn."
    ).format(bot=bot, count=MOST_STOPS)
