"""What the register keeps of a record for people to read: its values as spelt, and identifiers."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlmpi.db.render import Renderer
from sqlmpi.plan import Plan
from sqlmpi.plan.fusion import Member
from sqlmpi.plan.pairs import identifiers_of
from sqlmpi.plan.readings import Lookup, Reading, lookups_of, reading_of


@dataclass(frozen=True)
class Spelling:
    """Of one source. A date or a number is left out: it is read best in its one clean form."""

    lookups: list[Lookup]
    identifiers: list[Reading]

    @property
    def attributes(self) -> list[Reading]:
        return [each for lookup in self.lookups for each in lookup.readings if _is_spelt(each)]

    @property
    def columns(self) -> list[str]:
        """w_* is a value as it was written, and i_* a clean identifier."""
        written = [f"w_{each.name}" for each in self.attributes + self.identifiers]
        return written + self.identifier_columns

    @property
    def sparse(self) -> bool:
        """Whether a row of nulls says nothing. Otherwise it says that an identifier was blank."""
        return bool(self.columns) and all(each.inputs == ("id",) for each in self.identifiers)

    @property
    def identifier_columns(self) -> list[str]:
        return [f"i_{each.name}" for each in self.identifiers]


@dataclass(frozen=True)
class Spellings:
    of: dict[str, Spelling]  # by source
    rank: list[str]  # the sources, most trusted first

    @property
    def attributes(self) -> list[str]:
        return list({each.name: None for one in self.of.values() for each in one.attributes})

    @property
    def identifiers(self) -> list[str]:
        return list({each.name: None for one in self.of.values() for each in one.identifiers})

    @property
    def columns(self) -> list[str]:
        return list({name: None for one in self.of.values() for name in one.columns})

    def issuers(self, identifier: str) -> list[str]:
        """The sources whose id it is."""
        return [each.source for each in self._readings(identifier) if each.inputs == ("id",)]

    def holders(self, identifier: str) -> list[str]:
        """The sources that hold it, most trusted first."""
        held = {each.source for each in self._readings(identifier)}
        return [*{name: None for name in self.issuers(identifier) + self.rank if name in held}]

    def within(self, attribute: str) -> list[str]:
        """The sources in which its value is a word of a longer text, found only by cleaning."""
        readings = self._readings(attribute)
        return [each.source for each in readings if each.column.part and not each.early_word]

    def _readings(self, name: str) -> list[Reading]:
        held = (each for one in self.of.values() for each in one.attributes + one.identifiers)
        return [each for each in held if each.name == name]


def _is_spelt(reading: Reading) -> bool:
    return not hasattr(reading.type, "as_number")


def plan_spellings(plan: Plan, members: Sequence[Member], renderer: Renderer) -> Spellings:
    """Each source now also reads the identifiers that link nothing."""
    project, spellings = plan.project, {}
    for source in (member.source for member in members):
        identifiers = identifiers_of(project, source.name)
        for name in identifiers:
            source.read(source.origin(name), f"sources.{source.name}.columns.{name}")
        lookups = lookups_of(source, project, renderer)
        spellings[source.name] = Spelling(
            [each for each in lookups if any(map(_is_spelt, each.readings))],
            [reading_of(source, name, project, renderer) for name in identifiers],
        )
    return Spellings(spellings, [*project.population.rank, *spellings])
