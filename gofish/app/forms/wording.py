"""The labels and notes of the menu's and the set-up's choices."""

from gofish.decks.built_in import DECKS
from gofish.narration.names import AVATAR_NAMES, character_name, level_title, rules_title
from gofish.text.catalogue import _, pgettext


def label(key: str) -> str:
    return {
        "rules": _("Rules"),
        "players": _("Players"),
        "opponent": pgettext("its level", "Computer"),
        "first": _("Who starts"),
        "ranks": _("Kinds of card in the deck"),
        "copies": _("Cards of each kind"),
        "group": _("Who plays"),
        "hand": _("Cards dealt to each player"),
        "lucky_draw": _("Lucky draw"),
        "turn_to_asked": _("After a miss, the turn goes to"),
        "player": _("Played by"),
        "avatar": _("Avatar"),
        "speed": _("Speed"),
        "hands_on": _("Hands-on play"),
        "cards": _("Cards"),
        "theme": _("Theme"),
        "lang": _("Language"),
        "sound": _("Sounds"),
        "voice": _("Say requests aloud"),
        "shortcuts": _("Keyboard shortcuts"),
        "guide": _("Beginner's guide"),
        "backs": _("Backs"),
        "link": _("A link beneath it"),
        "children": _("The screen for small children"),
    }[_family(key)]


def value_label(key: str, value: str, ranks: int) -> str:
    match _family(key), value:
        case "rules", _:
            return rules_title(value, ranks)
        case "opponent", _:
            return level_title(value)
        case "cards", _:
            return DECKS[value].title
        case "group", "1":
            return _("One child and the computer")
        case "group", _:
            return _("{count} people").format(count=value)
        case "hand", "auto":
            return pgettext("hand", "Usual")
        case "avatar", "auto":
            return pgettext("avatar", "Usual")
        case "avatar", _:
            return _(AVATAR_NAMES[value])
        case "player", "person":
            return _("Person")
        case "player", _:
            return _("{level} computer").format(level=level_title(value))
        case "turn_to_asked", _:
            return _("The player asked") if value == "on" else _("The next player")
    return {
        "on": _("On"),
        "off": _("Off"),
        "step": pgettext("speed", "Step"),
        "slow": pgettext("speed", "Slow"),
        "normal": pgettext("speed", "Normal"),
        "fast": pgettext("speed", "Fast"),
        "instant": pgettext("speed", "Instant"),
        "auto": pgettext("theme", "Auto"),
        "light": pgettext("theme", "Light"),
        "dark": pgettext("theme", "Dark"),
    }.get(value, value)


def note(key: str, value: str) -> str | None:
    match key, value:
        case "rules", "classic":
            return _("An empty hand draws a whole new one. Play until every book is made.")
        case "rules", "full":
            return _("An empty hand draws one card. Play until every book is made.")
        case "rules", "short":
            return _("A quick game: it ends as soon as a hand or the pond is empty.")
        case "rules", "pairs":
            return _("Two matching cards score. The easiest for small children.")
        case "opponent", _:
            return _("From the gentlest to the strongest.")
        case "speed", "step":
            return _("The computer waits for a tap before each of its requests.")
        case "ranks", _:
            return _("The deal must leave cards for the pond, so a large table needs a large deck.")
        case "copies", "2":
            return _("Where a deck has two faces, a pair is then one of each.")
        case "group", _:
            return _("Several people share this screen, with every hand face up.")
        case "hand", _:
            return _("The usual hand is seven cards for two or three players, and five for more.")
        case "lucky_draw", "on":
            return _("Drawing the card you asked for gives you another turn.")
        case "lucky_draw", "off":
            return _("Every draw stays hidden, and ends your turn.")
        case "hands_on", _:
            return _('You draw from the pond, hand over your cards and say "Go fish" yourself.')
    return None


def browsers_language() -> str:
    return pgettext("language", "Auto")


def model_made() -> str:
    return _("The translations are model-made (by an AI), and await a native speaker.")


def seat_label(seat: int) -> str:
    return _("Player {number}").format(number=seat + 1)


def character_and_level(level: str) -> str:
    return f"{character_name(level)} \N{MIDDLE DOT} {level_title(level)}"


def levels_differ() -> str:
    return _("The computers differ. Choosing here sets them all.")


def top_two_are_level() -> str:
    return _("In Pairs, and with six players, Expert is about level with Sharp.")


def words_are_the_deck() -> str:
    return _("This game has its own words, which are its deck.")


def small_pond() -> str:
    return _("So few cards are left for the pond that the game will be very short.")


def ends_early() -> str:
    return _("With this many players, Short hand often ends before anyone has made a book.")


def from_restart() -> str:
    return _("These choices apply when you restart.")


def from_next_deal_or_restart() -> str:
    return _("These choices apply from the next deal or restart.")


def from_next_deal() -> str:
    return _("The game on the table keeps its own rules. These choices apply from the next deal.")


def _family(key: str) -> str:
    """Such as "avatar" for any seat's."""
    return key.partition("-")[0]
