"""Packs the catalogues as `gofish.text.languages` reads them."""

import json
from collections.abc import Callable, Sequence

from babel.messages import Catalog, Message

from gofish.text.languages import Packed, Translation, message_key
from gofish.text.phrases import capital
from tools.translations.checks import FOR_THE_SHELL, forms
from tools.translations.template import template

_BUILT_IN = (FOR_THE_SHELL, "under_board.py", "lesson/steps.py")
_ARENA, _PHRASES = "gofish/arena/", "gofish/text/"


def for_the_game(file: str) -> bool:
    """Its worker is spared what the build writes into a page, and what only the workshop says."""
    return not (file.endswith(_BUILT_IN) or file.startswith(_ARENA))


def for_the_workshop(file: str) -> bool:
    return file.startswith((_ARENA, _PHRASES)) and not file.endswith(_BUILT_IN)


def pack(catalogues: Sequence[Catalog], is_wanted: Callable[[str], bool] = bool) -> str:
    """With the messages of the source files that are wanted."""
    messages = [it for it in template() if it.id and any(is_wanted(f) for f, _ in it.locations)]
    packed: Packed = {
        "messages": [message_key(each.context, forms(each.id)[0]) for each in messages],
        "translations": {_code(each): _translation(each, messages) for each in catalogues},
    }
    return json.dumps(packed, ensure_ascii=False, separators=(",", ":"))


def _code(catalogue: Catalog) -> str:
    return str(catalogue.locale_identifier).lower().replace("_", "-")


def _translation(catalogue: Catalog, messages: Sequence[Message]) -> Translation:
    translated = [catalogue.get(each.id, each.context) for each in messages]
    name = catalogue.locale and catalogue.locale.display_name
    return {
        "name": capital(name or _code(catalogue)),
        "plural": catalogue.plural_expr,
        "texts": [forms(each.string) for each in translated if each],
    }
