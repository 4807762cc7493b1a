"""The fixed text of the dialog for backups."""

from gofish.text.catalogue import _


def labels() -> dict[str, str]:
    return {
        "backup": _("Back up and move"),
        "about_backups": _(
            "Browsers may clear what a site keeps. One file holds your games, statistics, history,"
            " settings, decks and workshop bot, to bring back here or on another device."
        ),
        "export_backup": _("Export everything"),
        "import_backup": _("Import a backup"),
        "set_aside": _("Set aside"),
        "about_copies": _("These could not be opened, and are kept as they were."),
        "download_copy": _("Download {name}"),
        "delete": _("Delete"),
        "delete_copy": _("Delete {name}"),
    }
