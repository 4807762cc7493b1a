"""The workshop's fixed text. The build puts it in that page, and makes a type of its keys."""

from gofish.text.catalogue import _, pgettext


def workshop_labels() -> dict[str, str]:
    return _lesson() | _editor() | _running() | _tournament() | _problems()


def _lesson() -> dict[str, str]:
    return {
        "lesson": _("Python lesson"),
        "step": _("Step {number}: {title}"),
        "step_reached": _("Step {number}: {title}, goal reached"),
        "about_minutes": _("About {minutes} minutes"),
        "goal": _("Goal"),
        "show_hint": _("Show a hint"),
        "show_solution": _("Show a solution"),
        "use_solution": _("Put it in the editor"),
        "confirm_solution": _("Replace your code with this solution? Undo brings yours back."),
        "next_step": _("Next step"),
    }


def _editor() -> dict[str, str]:
    return {
        "title": _("Go Fish bot workshop"),
        "heading": _("Bot workshop"),
        "code": _("Your bot's code"),
        "name": _("Your bot's name"),
        "your_bot": _("Your bot"),
        "download": _("Download"),
        "downloaded": _("Downloaded {file}."),
        "unnamed": _("Downloaded {file}. To hand it in, give it a name and download it again."),
        "advanced": _("Advanced"),
        "paste_mended": _("Curly quotes and special spaces in what you pasted were made plain."),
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
        "match": _("Match"),
        "starting": _("Starting Python\N{HORIZONTAL ELLIPSIS}"),
        "ready": _("Ready."),
        "loading_bot": _("Loading your bot\N{HORIZONTAL ELLIPSIS}"),
        "playing": _("Playing\N{HORIZONTAL ELLIPSIS}"),
        "finding": _("It is stuck. Finding out where\N{HORIZONTAL ELLIPSIS}"),
        "done": _("Done."),
        "stopped": _("Stopped."),
        "ladder": _("The ladder"),
        "about_scores": _(
            "Your wins per 100 games against each bot, with ties shared. The bar is the 95%"
            " interval, and the line is an even share."
        ),
        "last_time": _("Last time {score}"),
        "lost_games": _("Lost games"),
        "lost_game": _("Against {rival}: deal {deal}, seat {seat}"),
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
        "play_on": _("Play on"),
        "stop": _("Stop"),
        "standings": _("Standings"),
        "stale": _("These results are of other files or rules. Run the tournament again."),
        "results": _("Results"),
        "download_page": _("Download the page"),
        "download_spreadsheet": _("Download the spreadsheet"),
    }


def _problems() -> dict[str, str]:
    """Like Python's own messages, which are shown in the same place, these have no full stop."""
    return {
        "at_the_table": _("At the table, holding {hand}: {problem}"),
        "no_opponent": _("Choose at least one opponent"),
        "not_kept": _("This browser will not store the tournament, so a reload would lose it"),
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
        "bot_stuck": _(
            "Your bot gave no answer within {seconds} seconds: look for a loop that never ends"
        ),
        "python_stuck": _("Python gave no answer within {seconds} seconds, and was stopped"),
        "worker_failed": _("The worker could not run"),
        "cut_short": _("The page did not arrive whole"),
    }
