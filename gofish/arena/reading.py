"""Reads a bot's code without running it, to learn what it depends on."""

import ast
import re
import sys

# None of these leads to a file, or gives a bot a place for notes outside its own variables.
_PLAIN_MODULES = {
    *("__future__", "abc", "bisect", "collections", "copy", "dataclasses", "enum", "fractions"),
    *("functools", "gofish", "heapq", "itertools", "math", "operator", "random", "re"),
    *("statistics", "string", "sys", "time", "typing"),
}
_NOT_PLAIN = {"open", "eval", "exec", "__import__", "modules"}
_PRINTING = {"print", "stdout", "stderr"}


def is_plain(source: str) -> bool:
    """Whether copies of this file can run side by side, and share nothing."""
    return _imports(source) <= _PLAIN_MODULES and not _names_in(source) & _NOT_PLAIN


def prints(source: str) -> bool:
    return bool(_names_in(source) & _PRINTING)


def own_imports(source: str) -> set[str]:
    """Those that may be of files beside it."""
    return _imports(source) - sys.stdlib_module_names - {"gofish"}


def _imports(source: str) -> set[str]:
    """The top-level modules, wherever in the file they are imported."""
    names = []
    for node in _nodes(source):
        if isinstance(node, ast.Import):
            names += [each.name for each in node.names]
        elif isinstance(node, ast.ImportFrom):
            names.append(node.module or "")
    return {name.partition(".")[0] for name in names}


def has_choose(source: str) -> bool:
    """By its text, since a file with a syntax error is still somebody's bot."""
    return bool(re.search(r"^[ \t]*(def +choose *\(|choose *=)", source, re.MULTILINE))


def _names_in(source: str) -> set[str]:
    nodes = _nodes(source)
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return names | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def _nodes(source: str) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []  # Loading it will name the error.
