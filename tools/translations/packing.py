"""Packs the catalogues as `gofish.text.languages` reads them."""

import json
from collections.abc import Sequence

from babel.messages import Catalog, Message

from gofish.text.languages import Packed, Translation, message_key
from gofish.text.phrases import capital
from tools.translations.checks import FOR_THE_SHELL, forms
from tools.translations.template import template

_BUILT_IN = (FOR_THE_SHELL, "under_board.py")


def pack(catalogues: Sequence[Catalog], for_the_worker: bool = False) -> str:
    """The worker is spared the messages that the build writes into the page."""
    messages = [each for each in template() if each.id]
    if for_the_worker:
        messages = [each for each in messages if not _is_built_in(each)]
    packed: Packed = {
        "messages": [message_key(each.context, forms(each.id)[0]) for each in messages],
        "translations": {_code(each): _translation(each, messages) for each in catalogues},
    }
    return json.dumps(packed, ensure_ascii=False, separators=(",", ":"))


def _is_built_in(message: Message) -> bool:
    return all(file.endswith(_BUILT_IN) for file, _ in message.locations)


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
