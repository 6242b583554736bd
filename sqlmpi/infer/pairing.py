"""Which field of one file corresponds to which of the other, by name and content."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

import duckdb

from sqlmpi.db.folding import fold
from sqlmpi.infer import headers
from sqlmpi.infer.columns import fetch
from sqlmpi.infer.fields import Field

_SAME_NAME = 0.7  # the same words, or words for the same thing
_MAX_SPARE = 5
_RUN_BONUS = 2.0  # a whole code says more than its pieces, though fewer of its values recur


@dataclass(frozen=True)
class Match:
    """One attribute: a field of each file, or of the only file."""

    fields: tuple[Field, ...]
    overlap: float = 1.0
    spellings: dict[str, str] = field(default_factory=dict)  # the right file's, to the left's
    shift: int = 0  # how much greater a number is in the right file

    @property
    def kind(self) -> str:
        # A file with no records says nothing of its types.
        fields = [each for each in self.fields if each.columns[0].filled] or self.fields
        kinds = {each.kind for each in fields}
        if any(each.columns[0].with_digit > 0.5 for each in fields):
            kinds.discard("name")
        if "name" in kinds and self.role in headers.NAME_ROLES and self.role != "middle name":
            return "name"
        order = ("date", "text", "name", "code", "number", "category")
        return next(kind for kind in order if kind in kinds)

    @property
    def role(self) -> str | None:
        roles = [each.role for each in self.fields if each.role]
        return min(roles, key=lambda role: role == "name", default=None)

    @property
    def header(self) -> str:
        return next((each for each in self.fields if each.role), self.fields[0]).header

    @property
    def filled(self) -> int:
        return min(each.columns[0].filled for each in self.fields)

    @property
    def whole(self) -> bool:
        return all(each.part or each.columns[0].integers > 0.95 for each in self.fields)

    @property
    def different(self) -> int:
        return min(max(column.different for column in each.columns) for each in self.fields)


def alone(fields: list[Field]) -> list[Match]:
    """The fields of a file that is compared with itself."""
    wanted = [each for each in fields if not each.optional]
    wanted.sort(key=lambda each: (-len(each.columns), each.part is None))
    return _disjoint([Match((each,)) for each in wanted])


def paired(
    connection: duckdb.DuckDBPyConnection, left: list[Field], right: list[Field]
) -> list[Match]:
    if not left or not right:
        return []
    overlap = {(i, j): alike for i, j, alike in fetch(connection, "overlap", sides=(left, right))}
    ranked = []
    for i, one in enumerate(left):
        for j, other in enumerate(right):
            content = overlap.get((i, j), 0.0)
            if (score := _score(one, other, content)) is not None:
                ranked.append((-score, one.header, other.header, Match((one, other), content)))
    ranked.sort(key=lambda each: each[:3])
    matches = _disjoint([each[3] for each in ranked])
    spare = [
        [each for each in fields if each.kind == "category" and each not in taken][:_MAX_SPARE]
        for fields, taken in (
            (left, [m.fields[0] for m in matches]),
            (right, [m.fields[1] for m in matches]),
        )
    ]
    return _aligned(connection, matches, [Match(each, 0.0) for each in product(*spare)])


def _score(one: Field, other: Field, content: float) -> float | None:
    """How well two fields correspond, or None if they do not."""
    both = (one, other)
    if (one.kind == "date") != (other.kind == "date"):
        return None
    for each, rest in (both, both[::-1]):
        if each.optional and (rest.optional or len(rest.columns) > 1 or content < 0.1):
            return None
        if _is_run(each) and not _fits_whole(each, rest):
            return None
    name = headers.similarity(one.header, other.header)
    categories = all(each.kind == "category" for each in both)
    digits = [max(column.with_digit for column in each.columns) for each in both]
    empty = not all(each.columns[0].filled for each in both)
    if abs(digits[0] - digits[1]) > 0.6 and not (categories or empty):
        return None
    if name < _SAME_NAME:
        # Unrelated columns of small numbers are much alike; related ones of rare values are not.
        few = any(each.columns[-1].different <= 31 and each.kind != "date" for each in both)
        needed = 0.95 - name if few else 0.1 if one.kind == "date" else 0.4 - name / 2
        rare = all(each.columns[0].different > 0.9 * each.columns[0].filled for each in both)
        if content < (0.02 if rare and one.kind == "code" == other.kind else needed):
            return None
    bonus = _RUN_BONUS * any(map(_is_run, both)) + 0.5 * all(each.part for each in both)
    return 2 * content + name + bonus


def _is_run(each: Field) -> bool:
    return len(each.columns) > 1 and each.kind != "date"


def _fits_whole(run: Field, other: Field) -> bool:
    """Whether the other field is nearer in length to the whole run than to any piece of it."""
    length = sum(column.length for column in other.columns)
    pieces = [column.length + len(run.join) for column in run.columns]
    gap = abs(sum(pieces) - len(run.join) - length)
    if run.kind == "code" and gap > len(pieces) - 0.9:  # allows a separator between pieces
        return False
    return gap < 0.25 * length and all(gap < abs(column.length - length) for column in run.columns)


def _disjoint(matches: list[Match]) -> list[Match]:
    """Each match in turn, unless an earlier one has taken its columns."""
    taken: set[tuple[int, tuple[int, str]]] = set()
    kept = []
    for match in matches:
        cells = {(side, cell) for side, each in enumerate(match.fields) for cell in each.cells}
        if not cells & taken:
            taken |= cells
            kept.append(match)
    return kept


def anchors_of(matches: list[Match]) -> list[Match]:
    """Records that alone share all of these plainly belong together."""
    telling = [match for match in matches if match.kind in ("name", "date")]
    others = [match for match in matches if match.kind in ("text", "code")]
    # Sparse columns would leave few records with every anchor.
    fullest = max((match.filled for match in telling), default=0)
    anchors = [match for match in telling if match.filled * 2 > fullest][:4]
    return anchors or sorted(others, key=lambda each: -each.different)[:1]


def _aligned(
    connection: duckdb.DuckDBPyConnection, matches: list[Match], guesses: list[Match]
) -> list[Match]:
    """Learn, from records that plainly belong together, how the files differ throughout: that one's
    F is the other's 2, or that everyone is ten years older. `guesses` are categories with neither
    a name nor a value in common, which count if one predicts the other."""
    anchors = anchors_of(matches)

    def ask(template: str, compared: list[Match]) -> list[Any]:
        if not anchors or not compared:
            return []
        fields = [[match.fields for match in each] for each in (anchors, compared)]
        return fetch(connection, template, anchors=fields[0], compared=fields[1])

    categories = [match for match in matches if match.kind == "category"] + guesses
    numbers = [match for match in matches if match.kind == "number" and match.whole]
    found: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for index, right, left in ask("spellings", categories):
        found[index][right] = left
    for index, spellings in found.items():
        changes = {a: b for a, b in spellings.items() if fold(a) != fold(b)}
        # Where most values already agree, the rest are changes in people, not in spelling.
        if len(changes) * 2 >= len(spellings) and len(set(spellings.values())) > 1:
            categories[index] = replace(categories[index], spellings=changes)
    for index, shift in ask("shifts", numbers):
        if not numbers[index].fields[1].part:
            numbers[index] = replace(numbers[index], shift=shift)
    revised = {match.fields: match for match in categories + numbers}
    proven = [
        match
        for index, match in enumerate(categories)
        if match.spellings and len(found[index]) > 0.7 * match.fields[1].columns[0].different
    ]
    return _disjoint([revised.get(match.fields, match) for match in matches] + proven)
