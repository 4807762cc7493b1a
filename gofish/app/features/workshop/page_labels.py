"""The workshop's fixed text. The build puts it in that page, and makes a type of its keys."""

from gofish.text.catalogue import _, pgettext


def workshop_labels() -> dict[str, str]:
    return _editor() | _running() | _tournament() | _problems()


def reference() -> list[tuple[str, str]]:
    """What a bot is told. Like the Python that it describes, this lesson stays in English."""
    return [
        (
            "view.legal",
            "The requests you may make. Return one. Each has .rank and .target, a seat.",
        ),
        ("view.hand", 'Your cards. Each has .rank, such as "7" or "K", and .suit.'),
        ("view.copies(rank)", "How many of a rank you hold."),
        ("view.seat", "Your seat, counted from 0."),
        ("view.hand_sizes", "How many cards each seat holds."),
        ("view.pond_size", "How many cards are left to draw."),
        ("view.books", "For each seat, the ranks it has laid down."),
        ("view.rules", "Its .name, .book_size, and .ranks, which is how many there are."),
        (
            "view.events",
            "All that has happened, oldest first: Asked(seat, target, rank),"
            " Gave(seat, to, rank, cards), Denied(seat, rank), Drew(seat), Showed(seat, card),"
            " Refilled(seat, count) and Booked(seat, rank, cards)."
            " Import them from gofish, and test with isinstance.",
        ),
    ]


def _editor() -> dict[str, str]:
    return {
        "title": _("Go Fish bot workshop"),
        "heading": _("Bot workshop"),
        "code": _("Your bot's code"),
        "download": _("Download"),
        "open_file": _("Open a file"),
        "start_again": _("Start again"),
        "confirm_start_again": _("Replace your code with the first bot?"),
        "confirm_open": _("Replace your code with {file}? You have not downloaded your changes."),
        "install_wheel": _("Install a wheel"),
        "editor_note": _(
            "Your code is kept in this browser, and runs only when you press a button."
            " A request may take {seconds} seconds."
            " To leave the editor by keyboard, press Escape and then Tab."
        ),
        "opened": _("Opened {file}."),
        "installing": _("Installing\N{HORIZONTAL ELLIPSIS}"),
        "installed": _("Installed {bot}."),
        "installed_no_bot": _("Installed. It adds no gofish.bots entry point."),
        "reference": _("What your bot is told"),
        "licences": _("Licences"),
    }


def _running() -> dict[str, str]:
    return {
        "bot": _("Bot"),
        "editor_code": _("The code in the editor"),
        "opponents": _("Opponents for a match"),
        "rules": _("Rules"),
        "players": _("Players"),
        "deals": _("Deals"),
        "run_match": _("Run a match"),
        "cancel": _("Cancel"),
        "challenge": _("Play against it"),
        "rejoin": _("Run it and carry on the game"),
        "challenge_note": _("One against one, by the rules chosen in the game."),
        "match": _("Match"),
        "starting": _("Starting Python\N{HORIZONTAL ELLIPSIS}"),
        "ready": _("Ready."),
        "loading_bot": _("Loading your bot\N{HORIZONTAL ELLIPSIS}"),
        "playing": _("Playing\N{HORIZONTAL ELLIPSIS}"),
        "done": _("Done."),
        "stopped": _("Stopped."),
        "scores": _("Your wins in percent, with ties shared and a 95% interval"),
        "against": _("Against"),
        "score": _("Score"),
        "lost_games": _("Lost games"),
        "lost_to": _("Games lost to {rival}"),
        "lost_game": _("Deal {deal}, seat {seat}"),
        "none_lost": _("None"),
        "review": pgettext("of a game", "Review"),
        "review_position": _("Review the position"),
        "printed": _("Printed"),
    }


def _tournament() -> dict[str, str]:
    return {
        "tournament": _("Class tournament"),
        "drop_files": _("Drop up to {limit} bots here, as .py files named after their authors."),
        "add_files": _("Add files"),
        "remove": _("Remove {file}"),
        "remove_all": _("Remove all"),
        "files_entered": _("Files entered: {count}."),
        "also_entered": _("Built-in bots to enter too"),
        "run_tournament": _("Run the tournament"),
        "stop": _("Stop"),
        "results": _("Results"),
        "download_page": _("Download the page"),
        "download_spreadsheet": _("Download the spreadsheet"),
    }


def _problems() -> dict[str, str]:
    """Like Python's own messages, which are shown in the same place, these have no full stop."""
    return {
        "at_the_table": _("At the table, holding {hand}: {problem}"),
        "no_opponent": _("Choose at least one opponent"),
        "file_too_large": _("{file} is over {limit} MB"),
        "code_too_long": _("{file} is over {limit} characters"),
        "not_text": _("{file} is not UTF-8 text: save it as UTF-8, or unpack it if it is a zip"),
        "same_name": _(
            "Another file is also called {file}, so the results number them in this order"
        ),
        "not_entered": _("{file} was left out: it is a folder, or over {limit} KB"),
        "too_many_files": _("That makes {count} files and the limit is {limit}, so none was added"),
        "too_few_bots": _("A tournament needs at least two bots"),
        "cancelled": _("Cancelled"),
        "bot_stuck": _("Your bot gave no answer within {seconds} seconds, and was stopped"),
        "python_stuck": _("Python gave no answer within {seconds} seconds, and was stopped"),
        "worker_failed": _("The worker could not run"),
        "cut_short": _("The page did not arrive whole"),
    }
