"""The fixed text of the dialogs for a teacher."""

from gofish.text.catalogue import _, pgettext


def labels() -> dict[str, str]:
    return {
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
