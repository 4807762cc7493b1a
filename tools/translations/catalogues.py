"""The `.po` files: reading them, and bringing them into line with the code."""

from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po, write_po

from tools.node import ROOT, BuildError
from tools.translations.checks import problems
from tools.translations.template import template

FOLDER = ROOT / "gofish" / "text" / "translations"
MOST_NAMED = 20


@cache
def shipped() -> list[Catalog]:
    return checked(FOLDER)


def checked(folder: Path) -> list[Catalog]:
    """Every catalogue in the folder, or an error that says what is wrong with them."""
    catalogues = {file.name: _read(file) for file in sorted(folder.glob("*.po"))}
    found = [f"{name}: {problem}" for name, its in catalogues.items() for problem in problems(its)]
    if found:
        advice = f"{len(found)} in all. `build.py translations` adds and removes messages."
        raise BuildError("\n".join([*found[:MOST_NAMED], advice]))
    return list(catalogues.values())


def update(folder: Path, new_codes: list[str]) -> list[str]:
    """Says how much each has left to mend. A changed message is matched, and marked fuzzy."""
    new = [folder / f"{_locale(code)}.po" for code in new_codes]
    report = []
    for file in sorted({*folder.glob("*.po"), *new}):
        catalogue = _read(file) if file.exists() else _empty(_locale(file.stem))
        catalogue.update(template(), update_creation_date=False, keep_user_comments=True)
        for message in catalogue:
            message.flags &= {"fuzzy"}
        with file.open("wb") as output:
            write_po(output, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        report.append(f"{file}: {len(problems(catalogue))} to mend")
    return report


def _read(file: Path) -> Catalog:
    try:
        with file.open(encoding="utf-8-sig") as text:
            catalogue = read_po(text, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise BuildError(f"{file.name} is not a .po file in UTF-8: {error}") from None
    catalogue.locale = _locale(file.stem)
    return catalogue


def _empty(locale: Locale) -> Catalog:
    heading = f"# Go Fish in {locale.english_name}. docs/languages.md explains the marks."
    nobody = {"msgid_bugs_address": " ", "last_translator": " ", "language_team": " "}
    return Catalog(
        locale, header_comment=heading, project="Go Fish", version="1", fuzzy=False, **nobody
    )


def _locale(code: str) -> Locale:
    try:
        return Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise BuildError(f"{code} is not the code of a language, such as it or pt_BR") from None
