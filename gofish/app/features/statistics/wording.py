"""What the statistics, the history, and the sharing and embedding dialogs say."""

from collections.abc import Iterable, Sequence

from gofish.narration.exchanges import tell_result
from gofish.narration.names import Names, level_title, rules_title
from gofish.text.catalogue import _
from gofish.text.phrases import paragraph

NOTHING = "\N{EN DASH}"


def figure_labels() -> dict[str, str]:
    return {
        "played": _("Played"),
        "won": _("Won"),
        "win-rate": _("Win rate"),
        "streak": _("Streak"),
        "best-streak": _("Best streak"),
        "best-time": _("Best time"),
    }


def by_opponent() -> tuple[str, list[str]]:
    return _("By opponent"), [_("Opponent"), _("Played"), _("Won"), _("Win rate")]


def by_rules() -> tuple[str, list[str]]:
    return _("By rules"), [_("Rules"), _("Played"), _("Won"), _("Win rate")]


def opponents(levels: Sequence[str]) -> str:
    level = level_title(levels[0]) if len(set(levels)) == 1 else _("Mixed")
    if len(levels) == 1:
        return level
    return _("{level}, table of {size}").format(level=level, size=len(levels) + 1)


def recent_results(outcomes: Iterable[str]) -> str:
    labels = {"won": _("won"), "tied": _("tied"), "lost": _("lost")}
    return _("Oldest first: {results}.").format(results=", ".join(labels[o] for o in outcomes))


def past_result(scores: Sequence[int], names: Names) -> str:
    best_first = "\N{EN DASH}".join(map(str, sorted(scores, reverse=True)))
    return paragraph(tell_result(scores, names), best_first)


def past_table(rules: str, ranks: int, players: int, levels: Iterable[str]) -> str:
    size = _("{count} players").format(count=players)
    return ", ".join([rules_title(rules, ranks), size, *sorted(set(map(level_title, levels)))])


def share_note(number: int | None, hosted: bool) -> str:
    if number is None:
        return _("This game came from a deck with no deal number, so no link can give it.")
    gives = _("This link gives a friend deal {number}, with the same hand, rules and look.")
    from_a_file = _(
        "Your copy is a file, so they need their own: they add the part from the question mark"
        " onwards to its address."
    )
    return paragraph(gives.format(number=number), None if hosted else from_a_file)


def hosting_comes_first() -> str:
    return _(
        "This copy is a file on your device, which other people cannot reach. Hosting comes"
        " first: upload the file to your site or to GitHub Pages, open it there, and come back to"
        " this dialog for the code."
    )


def words_link_note(hosted: bool) -> str:
    if hosted:
        return _("The words are in the link itself, so anyone who opens it plays with them.")
    return _("Your copy is a file, so this link works only on this device.")


def embed_note(local: bool) -> str:
    only_here = _("This address works only on this computer: host the game to reach other people.")
    return paragraph(
        _("Paste this into your page. Options left as they were follow the visitor's own choices."),
        only_here if local else None,
    )


def embed_title() -> str:
    return _("Go Fish")


def embed_link() -> str:
    return _("Play Go Fish on its own page")
