"""The fixed text of the dialogs for a teacher."""

from gofish.text.catalogue import _, pgettext


def labels() -> dict[str, str]:
    return {
        "own_decks": _("Your own decks"),
        "about_decks": _("Make a game from your own words and pictures. Nothing is uploaded."),
        "new_deck": _("New deck"),
        "open_file": _("Open a file"),
        "starters": _("To copy from"),
        "play_deck": pgettext("button", "Play"),
        "share_deck": _("Share"),
        "edit_deck": pgettext("title", "Deck"),
        "paste_list": _("Paste a list, or type in the grid"),
        "paste_more": _("Paste more rows"),
        "about_pasting": _("One word on each line, or two columns for two faces."),
        "which_language": _("Which language?"),
        "unspoken": _("Until you choose, these words are not spoken."),
        "no_such_voice": _("This device has no voice for it, so they are not spoken here."),
        "delete_row": _("Delete row {number}"),
        "add_column": _("Add a second face"),
        "drop_column": _("Remove the second face"),
        "swap_columns": _("Swap the faces"),
        "pair_with_pictures": _("Match words with pictures"),
        "choose_photo": _("Choose a photo"),
        "take_photo": _("Take a photo"),
        "paste_photo": _("Paste a photo"),
        "no_picture": _("No picture"),
        "any_emoji": _("You can also type any emoji before the word."),
        "undo": _("Undo"),
        "the_cards": _("The cards"),
        "what_to_say": _("What to say"),
        "about_sentences": _("Write _ where the word goes. Sentences are in the first language."),
        "usual_sentences": _("Use these sentences"),
        "how_played": _("How it is played"),
        "export_deck": _("Save as a file"),
        "copy_deck": _("Make a copy"),
        "delete_deck": _("Delete this deck"),
        "print_cards": _("Print cards"),
        "print": pgettext("button", "Print"),
        "your_turn": _("A turn"),
    }
