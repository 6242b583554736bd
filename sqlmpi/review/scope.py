"""What verdicts are about: the two sources of a pair, or any two of the register's."""

import abc
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from sqlmpi.errors import Refusal
from sqlmpi.project import Project
from sqlmpi.project.pairs import Pair
from sqlmpi.review.verdict import MATCH, Records, Verdict


@dataclass(frozen=True)
class Scope(abc.ABC):
    project: Project
    name: str
    years: Mapping[str, int]  # of each source, in the result that is reviewed
    keys: ClassVar[tuple[str, ...]]  # the columns of a file that name a row's two records

    @abc.abstractmethod
    def covers(self, verdict: Verdict) -> bool: ...

    @property
    @abc.abstractmethod
    def pairs(self) -> Collection[Pair]: ...

    @abc.abstractmethod
    def cells(self, records: Records) -> Sequence[str]:
        """The values of `keys`."""

    @abc.abstractmethod
    def records(self, cells: Sequence[str]) -> Records: ...

    @cached_property
    def unique(self) -> set[str]:
        """The sources in which a person has one record at most."""
        sources = self.project.sources
        sides = ((each, side) for each in self.pairs for side in ("left", "right"))
        return sources.keys() - {
            getattr(pair, side)
            for pair, side in sides
            if pair.has_duplicates(side, sources[getattr(pair, side)].duplicates)
        }

    def verdict(self, records: Records, answer: str, reviewer: str) -> Verdict:
        (left, left_id), (right, right_id) = records
        for source in (left, right):
            if not self.project.sources[source].id:
                raise Refusal(
                    f"Source {source} has no `id`, so a verdict could not follow its record to "
                    "the next load. Name an id column in the project file, and run again."
                )
        if answer == MATCH and left == right and left in self.unique:
            raise Refusal(
                f"{left} has no duplicates, so two of its records cannot match. "
                "Clear the verdict, or set `duplicates = true` on the source."
            )
        years = {source: self.years[source] for source in (left, right) if source in self.years}
        return Verdict(left, left_id, right, right_id, answer, reviewer, years=years)


class PairScope(Scope):
    keys = ("left_id", "right_id")

    @property
    def spec(self) -> Pair:
        return self.project.pairs[self.name]

    def covers(self, verdict: Verdict) -> bool:
        return {verdict.left_source, verdict.right_source} == {self.spec.left, self.spec.right}

    @property
    def pairs(self) -> Collection[Pair]:
        return [self.spec]

    def cells(self, records: Records) -> Sequence[str]:
        """A deduplication has the lesser id on the left."""
        left, right = sorted(records, key=lambda record: (record[0] != self.spec.left, record[1]))
        return left[1], right[1]

    def records(self, cells: Sequence[str]) -> Records:
        return (self.spec.left, cells[0]), (self.spec.right, cells[1])


class RegisterScope(Scope):
    keys = ("left_source", "left_id", "right_source", "right_id")

    def covers(self, verdict: Verdict) -> bool:
        return {verdict.left_source, verdict.right_source} <= self.project.sources.keys()

    @property
    def pairs(self) -> Collection[Pair]:
        return self.project.pairs.values()

    def cells(self, records: Records) -> Sequence[str]:
        return *records[0], *records[1]

    def records(self, cells: Sequence[str]) -> Records:
        if not {cells[0], cells[2]} <= self.project.sources.keys():
            # The cell is not quoted, since it may hold an id or a name.
            raise Refusal(f"a source is not the project's. Use {', '.join(self.project.sources)}.")
        return (cells[0], cells[1]), (cells[2], cells[3])
