"""The page's fixed text. The build puts it in the page, and makes a type of its keys."""

from gofish.text.catalogue import _, pgettext


def labels() -> dict[str, str]:
    parts = (_starting, _table, _menu, _sheets, _children, _classroom, _review, _lessons)
    return {key: text for part in parts for key, text in part().items()}


def _starting() -> dict[str, str]:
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
        "engine_failed": _("Go Fish could not run"),
        "engine_advice": _(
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
    }


def _table() -> dict[str, str]:
    return {
        "hint": _("Hint"),
        "expert_differs": _("The expert would do otherwise"),
        "pause": _("Pause"),
        "resume": _("Resume"),
        "restart": _("Restart"),
        "new_deal": _("New deal"),
        # Translators: a very short label for the button that leads back to the usual game.
        "way_back": _("My game"),
        "full_page": _("Full page"),
        "your_hand": _("Your hand"),
        "other_player": _("The other player"),
        "other_players": _("Other players: choose whom to ask"),
        "pond": _("Pond {count}"),
        "requests": _("Requests: {own} yours, {all} in all"),
        "time": _("Time"),
        "open_log": _("Open the game log."),
        "say_last": _("Say the last exchange"),
        "say_state": _("Say the state of the table"),
        "skip": _("Skip"),
        "skip_guide": _("Skip the guide"),
        "paused": _("Paused"),
        "go_on": _("Go on"),
        "recap": _("Since your last request"),
        "draw": pgettext("button", "Draw"),
        "draw_from_pond": _("Draw from the pond"),
        "go_fish": _("Go fish!"),
        "hands_on": _("Move the cards myself"),
        "pass_device": _("Pass the device"),
        "pass_to": _("Pass to {name}"),
        "uncover": _("Show my cards"),
        "result": _("Result"),
        "play_again": _("Play again"),
        "back_to_waiting": _("Back to the waiting game"),
        "copy_result": _("Copy result"),
        "notices": _("Notices"),
        "reload": _("Reload"),
        "download": _("Download"),
        "dismiss": _("Dismiss"),
    }


def _menu() -> dict[str, str]:
    return {
        "menu": _("Menu"),
        "close": _("Close"),
        "help": _("How to play"),
        "children": _("For small children"),
        "usual": _("My usual game"),
        "statistics": _("Statistics"),
        "history": _("History"),
        "notebook": _("Notebook"),
        "log": _("Game log"),
        "full_screen": _("Full screen"),
        "back": _("Back"),
        "setup": _("Players and rules"),
        "settings": _("Settings"),
        "about_settings": _("Language, speed, hands-on play, cards, sound"),
        "about_setup": _("Seats, the computer's level, rules"),
        "more": _("More"),
        "about_more": _("Lessons, your own words, history, backup"),
        "later": _("From the next deal"),
        # Translators: name your own language here.
        "no_voice": _(
            "No English voice was found on this device, so requests are shown in pictures alone."
        ),
        "game_heading": _("This game"),
        "more_heading": _("More to play"),
        "daily": _("Deal of the day"),
        "play_daily": _("Play today's deal"),
        "daily_result": _("Your result, which names no card"),
        "share": _("Share this deal"),
        "workshop": _("Bot workshop"),
        "take_heading": _("Take it with you"),
        "frame_may_block": _("This frame may block links and downloads. They work at {address}"),
        "backup": _("Back up and move"),
        "keep": _("Keep as one file"),
        "embed": _("Put it on your site"),
        "about": _("About and licences"),
        "name": _("Name"),
        "house_rules": _("House rules"),
        "deal": pgettext("button", "Deal"),
    }


def _sheets() -> dict[str, str]:
    return {
        "to_rules": _("Rules"),
        "the_rules": _("The rules"),
        "example": _("An example"),
        "tips": _("Tips for good play"),
        "expert_tips": _("Tips: what the expert adds"),
        "questions": _("Questions"),
        "keys": _("Keys"),
        "good_to_know": _("Good to know"),
        "log_title": _("Game log, latest first"),
        "what_counts": _(
            "A game with one person in it counts once, when it is first finished. The children's"
            " game does not count. Best time is your quickest win on a deal you had not seen."
        ),
        "recent_results": _("Recent results"),
        "won": pgettext("one game", "Won"),
        "lost": pgettext("one game", "Lost"),
        "reset": _("Reset statistics"),
        "open_record": _("Open a record"),
        "choose_a_game": _("Choose a game to review it."),
        "no_games_yet": _("Your last 100 games will be here, each open to review."),
        "about_backups": _(
            "Browsers may clear what a site keeps. One file holds your games, statistics, history,"
            " settings and workshop bot, to bring back here or on another device."
        ),
        "export_backup": _("Export everything"),
        "import_backup": _("Import a backup"),
        "set_aside": _("Set aside"),
        "about_copies": _("These could not be opened, and are kept as they were."),
        "download_copy": _("Download {name}"),
        "delete": _("Delete"),
        "delete_copy": _("Delete {name}"),
        "link": _("Link"),
        "snippet": _("Code to embed"),
        "embed_options": _("Choose its rules and look"),
        "copy": _("Copy"),
        "copied": _("Copied."),
        "copy_by_hand": _("Selected: copy it with your keyboard."),
        "workshop_opening": _("Opening the workshop\N{HORIZONTAL ELLIPSIS}"),
        "workshop_missing": _(
            "The workshop is a second file, workshop.html, which is not beside this one or could"
            " not be fetched. Open the site where you got this game, or get both files with the"
            " command {command}."
        ),
        "workshop_outdated": _(
            "This page and the workshop are of different versions. Reload the page."
        ),
        "free_software": _(
            "Go Fish is free software. It runs on your device alone, and is built on the works"
            " below."
        ),
    }


def _children() -> dict[str, str]:
    return {
        "grown_ups": _("Grown-ups"),
        "gate_task": _("Type in digits:"),
        "gate_go": _("Open the gate"),
        "gate_back": _("Back to the game"),
        "well_played": _("Well played!"),
        "their_hand": _("The grown-up's hand"),
        "leave_children": _("Leave the children's game"),
    }


def _classroom() -> dict[str, str]:
    return {
        "class_heading": _("For a class"),
        "own_words": _("Your own words"),
        "word_list": _("Type or paste 6 to 13 words"),
        "about_word_list": _(
            "One on each line, or all on one with commas between. For a second face, paste two"
            " columns or type a bar: gato | cat."
        ),
        "use_linked_words": _("Use the words of the link"),
        "the_cards": _("The cards"),
        "play_words": pgettext("button", "Play"),
        "print_cards": _("Print cards"),
        "print": pgettext("button", "Print"),
        "your_turn": _("A turn"),
    }


def _review() -> dict[str, str]:
    return {
        "review": pgettext("of a game", "Review"),
        "previous": _("Previous request"),
        "next": _("Next request"),
        "play": pgettext("playback", "Play"),
        "stop": pgettext("playback", "Stop"),
        "position": _("Position in the game"),
        "practise": _("Try again from here"),
        "back_to_workshop": _("Back to the workshop"),
        "summary": _("In short"),
        "summing_up": _("Going over the game\N{HORIZONTAL ELLIPSIS}"),
        "skill": _("Skill"),
        "check_fairness": _("Check fairness"),
        "export_record": _("Export record"),
    }


def _lessons() -> dict[str, str]:
    return {
        "lessons": _("Lessons"),
        "practise_idea": _("Practise this"),
        "latest_requests": _("The latest requests, oldest first"),
        "your_answer": _("It is your turn. What do you ask for?"),
        "next_lesson": _("Next lesson"),
        "play_lesson": _("Play on from here"),
        "lessons_never_count": _("Lessons are Classic games, and do not count in your statistics."),
    }
