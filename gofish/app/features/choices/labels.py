"""The fixed text of the set-up and the settings."""

from gofish.text.catalogue import _, pgettext


def labels() -> dict[str, str]:
    return {
        "setup": _("Players and rules"),
        "settings": _("Settings"),
        "full_screen": _("Full screen"),
        # Translators: name your own language here.
        "no_voice": _(
            "No English voice was found on this device, so requests are shown in pictures alone."
        ),
        "voice_in_doubt": _("This device's voice may use the internet. The browser cannot tell."),
        "name": _("Name"),
        "house_rules": _("House rules"),
        "deal": pgettext("button", "Deal"),
    }
