"""What the dialog for embedding says, and the text in its snippet."""

from gofish.text.catalogue import _
from gofish.text.phrases import paragraph


def hosting_comes_first() -> str:
    return _(
        "This copy is a file on your device, which other people cannot reach. Hosting comes"
        " first: upload the file to your site or to GitHub Pages, open it there, and come back to"
        " this dialog for the code."
    )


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
