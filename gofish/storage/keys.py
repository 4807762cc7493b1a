"""The keys in localStorage."""

PREFIX = "gofish:"
GAME = PREFIX + "game"
STATISTICS = PREFIX + "statistics"
HISTORY = PREFIX + "history"
SETTINGS = PREFIX + "settings"
SEEN = PREFIX + "seen"
WORKSHOP = PREFIX + "workshop"
SNAPSHOT = PREFIX + "screen"
IMPORT = PREFIX + "import"
ASIDE = PREFIX + "aside:"


def game_key(embed_options: str) -> str:
    return f"{GAME}:{embed_options}" if embed_options else GAME


def childrens_key(embed_options: str | None) -> str:
    """A child's game lies beside the grown-up's, and never replaces it. None is the page's own."""
    return f"{GAME}:children" if embed_options is None else f"{GAME}:children:{embed_options}"


def snapshot_key(game_key: str) -> str:
    return SNAPSHOT + game_key.removeprefix(GAME)


def part_name(key: str) -> str:
    """Such as "game", whichever embed's game it is."""
    return key.split(":")[1]
