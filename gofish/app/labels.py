"""The page's fixed text around the table. The build gathers every `labels.py` into the page."""

from gofish.text.catalogue import _


def labels() -> dict[str, str]:
    return {
        "title": _("Go Fish"),
        "page_title": _("Go Fish: play the card game free, with rules and tips"),
        "description": _(
            "Play Go Fish against a computer that never sees your cards, or with the whole family."
            " Free and offline, with no account and no tracking."
        ),
        "needs_javascript": _("To play Go Fish here, switch on JavaScript and reload."),
        "welcome": _("Welcome"),
        "loading": _("Loading"),
        "loading_share": _("Loading: {percent}%"),
        "starting": _("Starting\N{HORIZONTAL ELLIPSIS}"),
        "tap_waits_share": _("Got it. Loading: {percent}%"),
        "tap_waits": _("Got it. One moment\N{HORIZONTAL ELLIPSIS}"),
        "stalled": _("The game has stopped loading."),
        "download_failed": _("The download broke off"),
        "download_advice": _("Check your connection. Your saved game and statistics are safe."),
        "play_on_own_page": _("Play Go Fish on its own page"),
        "python_failed": _("Go Fish could not run"),
        "python_advice": _(
            "It needs a recent browser with WebAssembly switched on."
            " Your saved game and statistics are safe."
        ),
        "page_failed": _("The page could not be drawn"),
        "page_advice": _("This is a fault in the page. Your saved game and statistics are safe."),
        "no_webassembly": _("WebAssembly is switched off."),
        "worker_failed": _("The worker could not run."),
        "no_answer": _("Python stopped answering."),
        "cut_short": _("The page did not arrive whole."),
        "retry": _("Try again"),
        "notices": _("Notices"),
        "reload": _("Reload"),
        "download": _("Download"),
        "dismiss": _("Dismiss"),
    }
