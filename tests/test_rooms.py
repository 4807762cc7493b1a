"""The shape of the folders, as far as the import contracts do not hold it."""

import ast
import re
from collections import Counter

from tools.node import ROOT, WEB, read

PACKAGE = ROOT / "gofish"


def test_at_most_three_modules_and_three_scripts_lie_loose():
    assert len([*PACKAGE.glob("*.py")]) <= 3
    assert len([*WEB.glob("*.js")]) <= 3


def test_each_feature_has_one_name_in_python_and_in_the_page():
    def features(folder):
        return {each.stem for each in folder.iterdir() if not each.name.startswith(("_", "."))}

    assert features(PACKAGE / "app" / "features") == features(WEB / "features")


def test_no_two_classes_share_a_name():
    statements = [each for file in PACKAGE.rglob("*.py") for each in ast.parse(read(file)).body]
    names = Counter(each.name for each in statements if isinstance(each, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1] == []


def test_tests_share_only_their_helpers():
    other = re.compile(r"^ *(from|import) tests\b(?!\.helpers)", re.MULTILINE)
    assert [file for file in (ROOT / "tests").rglob("*.py") if other.search(read(file))] == []
