"""One attribute: a field of each file that has it."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass

from sqlmpi.db.dates import SPREADSHEET
from sqlmpi.infer import headers
from sqlmpi.infer.fields import Field
from sqlmpi.infer.kinds import MOST, WORDY

# Of two kinds that meet, the earlier is that of the attribute, if the other column bears it.
_PREFERRED = (
    "generation", "junior", "date", "coordinates", "email", "phone", "organisation", "address",
    "postcode", "text", "name", "code", "model_number", "age", "number", "category",
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class Match:
    by_file: dict[int, Field]
    overlap: float = 1.0  # how alike the files' values are
    accord: float = 1.0  # how alike their headers are
    borne_out: bool | None = None  # by the pairs that are plainly links; None if there are too few
    missing: tuple[str, ...] = ()  # values that stand for none
    spells_name: bool = False  # as an e-mail address may

    @property
    def fields(self) -> list[Field]:
        return list(self.by_file.values())

    @functools.cached_property
    def kind(self) -> str:
        # A file with no records says nothing of its types.
        fields = [each for each in self.fields if each.column.filled] or self.fields
        kinds = {each.kind for each in fields}
        if "code" in kinds and any(each.is_run for each in fields):
            return "code"
        if "name" in kinds and self.role in ("given_name", "surname"):
            kinds -= {*WORDY}
        fitting = (kind for kind in _PREFERRED if all(_bears(each, kind) for each in fields))
        return next((kind for kind in fitting if kind in kinds), "text")

    @property
    def named(self) -> Field:
        """The field whose header says most."""
        return min(
            self.fields,
            key=lambda each: (each.role in (None, "name"), bool(each.part), not each.role),
        )

    @property
    def role(self) -> str | None:
        return self.named.role

    @property
    def filled(self) -> int:
        return min(each.column.filled for each in self.fields)

    @property
    def different(self) -> int:
        return min(max(column.different for column in each.columns) for each in self.fields)

    @property
    def whole(self) -> bool:
        return all(
            each.part or each.column.integers + each.column.years_old > 0.95 for each in self.fields
        )

    @property
    def tells_apart(self) -> bool:
        """Whether it is the kind of thing that one person does not share with the household."""
        meaning = self.named.meaning
        dated = self.kind == "date" or meaning.of_birth
        personal = self.kind in ("name", "organisation") or (dated and "event" not in meaning.times)
        titled = self.kind == "text" and meaning.is_title and self.different > 0.6 * self.filled
        return (personal or titled) and not meaning.owners

    @property
    def recodable(self) -> bool:
        """Whether its values are few enough to learn how each is written in the other file."""
        return all(each.is_listed for each in self.fields)

    @property
    def may_be_event(self) -> bool:
        return self.kind == "date" and not self.named.meaning.of_birth

    @property
    def is_certain(self) -> bool:
        """Whether it holds whatever the plain links say. They may be relatives, or namesakes."""
        counted = any(
            SPREADSHEET in each.formats or each.part == "birth_year" for each in self.fields
        )
        return self.tells_apart and self.accord >= headers.AGREEING and not counted

    @functools.cached_property
    def cells(self) -> set[tuple[int, tuple[int, str]]]:
        return {(side, cell) for side, each in self.by_file.items() for cell in each.cells}


def _bears(field: Field, kind: str) -> bool:
    """Whether a run would take most of a field's values for values of a type."""
    column = field.column
    shares = {
        "name": column.plain_words,
        "email": column.emails,
        "phone": column.dialable,
        "postcode": column.with_digit,
        "age": column.integers + column.decimals,
        "number": column.integers + column.decimals,
    }
    return field.kind == kind or shares.get(kind, 1) > MOST


def disjoint(matches: Iterable[Match]) -> list[Match]:
    """Each match in turn, unless an earlier one has taken its columns."""
    taken: set[tuple[int, tuple[int, str]]] = set()
    kept = []
    for match in matches:
        if not match.cells & taken:
            taken |= match.cells
            kept.append(match)
    return kept
