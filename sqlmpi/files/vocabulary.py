"""The words of column names, from header_words.toml. Only whole words count."""

import functools
import re
import tomllib
from collections import defaultdict
from pathlib import Path

from sqlmpi.db.folding import fold

_SHORTEST_PART = 3  # of a compound, since shorter words turn up inside any other
_LONGEST_WORD = 40


@functools.cache
def spaced(header: str) -> str:
    """Folded to lower case, with spaces for punctuation and at the humps of camelCase."""
    return fold(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})", " ", header)).lower()


@functools.cache
def words(header: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W\d]+|\d+", spaced(header)))


@functools.cache
def _meanings() -> dict[str, frozenset[str]]:
    lists = tomllib.loads(Path(__file__).with_name("header_words.toml").read_text("utf-8"))
    found = defaultdict(set)
    for meaning, listed in lists.items():
        for word in fold(listed).lower().split():
            found[word].add(meaning)
    return {word: frozenset(meanings) for word, meanings in found.items()}


@functools.cache
def meanings_of(word: str) -> frozenset[str]:
    """Those of a known word, or of a compound that consists wholly of known words."""
    known = _meanings()
    if word in known or len(word) > _LONGEST_WORD:
        return known.get(word, frozenset())
    for cut in range(len(word) - 1, 0, -1):
        start, rest = word[:cut], word[cut:]
        if start in known and _is_part(start) and (_is_part(rest) or rest in ("id", "no", "nr")):
            ending = meanings_of(rest) or meanings_of(re.sub("^(of|de|s)", "", rest))
            if ending:
                return known[start] | ending
    return frozenset()


def _is_part(word: str) -> bool:
    return len(word) >= _SHORTEST_PART or not word.isascii()


def is_header(cell: str) -> bool:
    """Whether a cell consists of words that name columns."""
    found = [meanings_of(word) for word in words(cell[:100]) if not word.isdigit()]
    return all(found) and any(each != {"plain"} for each in found)
