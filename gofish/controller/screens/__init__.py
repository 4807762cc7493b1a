"""What the page says, as plain data. Cards on a screen come from a view, never from the game."""

from gofish.controller.backup import MAX_BYTES
from gofish.controller.keeper import ASIDE
from gofish.controller.notices import OUTDATED
from gofish.controller.screens.board import board
from gofish.controller.screens.embed import embed_sheet
from gofish.controller.screens.help import help_page
from gofish.controller.screens.menu import menu, setup_sheet
from gofish.controller.screens.notebook import notebook_sheet
from gofish.controller.screens.review import review_sheet
from gofish.controller.screens.sharing import history_sheet, share_sheet
from gofish.controller.screens.statistics import figures, statistics_sheet
from gofish.controller.settings import DEFAULTS, Settings
from gofish.controller.setup import Setup
from gofish.controller.table import Table
from gofish.controller.visit import Visit
from gofish.documents import Json
from gofish.names import Names


def screen(visit: Visit, revision: int) -> Json:
    table, settings = visit.table, visit.settings
    return {
        "state": table.state,
        "revision": revision,
        "look": _look(settings),
        "board": board(table, visit.tables, settings["guide"] == "on"),
        "help": help_page(table.view.rules, table.view.players, table.names),
        "menu": menu(visit),
        "figures": figures(visit.keeper.ledger),
        "report": visit.sheet_report,
        "question": visit.question and visit.question.wording(),
        "notices": [_notice(name, text) for name, text in visit.notices.showing.items()],
    } | _open_sheet(visit)


def loading_screen() -> Json:
    """What the build puts in the page, to be painted before Python is up."""
    setup = Setup.of(DEFAULTS)
    players = len(setup.seats)
    return {
        "state": "loading",
        "revision": 0,
        "look": _look(DEFAULTS),
        "board": None,
        "help": help_page(setup.rules, players, Names.numbered(players, 0)),
        "menu": None,
        "figures": [],
        "question": None,
        "notices": [],
    }


def saved_screen(visit: Visit) -> Json | None:
    """The table as the next visit will find it, or None if that visit will deal afresh."""
    if not visit.table.sitting.under_way:
        return None
    at_rest = Table(visit.table.sitting, visit.table.manner, 0, paused=True)
    picture: Json = board(at_rest, 0) | {"log": []}
    return {"release": visit.release, "look": _look(visit.settings), "board": picture}


def _open_sheet(visit: Visit) -> Json:
    """Sheets that are worked out only while they are open."""
    match visit.sheet:
        case "setup":
            return {"setup": setup_sheet(visit)}
        case "statistics":
            return {"statistics": statistics_sheet(visit.keeper.ledger)}
        case "notebook":
            return {"notebook": notebook_sheet(visit.table)}
        case "history":
            return {"history": history_sheet(visit.keeper.history)}
        case "share":
            return {"share": share_sheet(visit.address, visit.table.sitting)}
        case "review" if visit.reviewing:
            return {"review": review_sheet(visit.reviewing)}
        case "backup":
            return {"backup": {"limit": MAX_BYTES, "setAside": visit.keeper.shelf.keys(ASIDE)}}
        case "workshop":
            sitting = visit.table.sitting
            can_rejoin = sitting.guest is not None and not sitting.game.over
            keeper, unsaved = visit.keeper, "Your code is not being kept here. Use Download."
            code = {"code": keeper.code, "arrivals": keeper.code_arrivals, "canRejoin": can_rejoin}
            return {"workshop": code, "report": unsaved if keeper.failing else visit.sheet_report}
        case "embed":
            return {"embed": embed_sheet(visit.address, visit.embed_choices)}
    return {}


def _look(settings: Settings) -> Json:
    return {key: settings[key] for key in ("theme", "cards", "shortcuts", "voice")}


def _notice(name: str, text: str) -> Json:
    offer = "download" if name.startswith(ASIDE) else "reload" if name == OUTDATED else None
    return {"name": name, "text": text, "offer": offer}
