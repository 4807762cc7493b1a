"""A setting as a labelled choice."""

from collections.abc import Mapping

from gofish.controller.settings import OPTIONS, Settings
from gofish.controller.setup import is_possible
from gofish.documents import Json


def field(
    settings: Settings,
    key: str,
    label: str,
    labels: Mapping[str, str] | None = None,
    note: str | None = None,
    value: str | None = None,
) -> Json:
    """With `labels`, only those values are offered, and any other that a link has chosen."""
    value = settings[key] if value is None else value
    values = [each for each in OPTIONS[key].values if not labels or each in labels or each == value]
    choices = [
        {
            "value": each,
            "label": (labels or {}).get(each, each.capitalize()),
            "possible": each == value or is_possible(settings, key, each),
        }
        for each in values
    ]
    return {"key": key, "label": label, "value": value, "note": note, "choices": choices}
