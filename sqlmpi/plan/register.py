"""The register of one year: its sources, what is compared between any two, and what rules read."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import cached_property

from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal, suggestion
from sqlmpi.plan import EVERY_SOURCE, Plan, Years
from sqlmpi.plan.fusion import FusionPlan, Member, known, plan_fusions
from sqlmpi.plan.pairs import PairPlan, Side
from sqlmpi.plan.sources import Place, SourcePlan, columns_of, locate
from sqlmpi.plan.spelling import Spellings, plan_spellings
from sqlmpi.plan.terms import Compared, Term, distinct
from sqlmpi.project.pairs import Pair
from sqlmpi.project.register import Register, Rule
from sqlmpi.project.sources import Source

NAME = "register"
MOST_SOURCES = 30  # a set of sources is the bits of one number
# Columns of the published views, which stand beside the attributes.
OWN_COLUMNS = ("entity", "resident", "decided_by", "load_year", "since", "source_name", "record_id")


@dataclass(frozen=True)
class RegisterPlan:
    plan: Plan
    year: int
    members: list[Member]
    fusions: list[FusionPlan]
    pair: PairPlan  # any two records of the register
    matrix: SourcePlan | None
    spellings: Spellings

    @property
    def spec(self) -> Register:
        return self.plan.project.population

    @property
    def since(self) -> int:
        """Kept for a record that joins an entity now. It is never 0, which marks the matrix's."""
        return self.year or 1

    def member(self, name: str) -> Member:
        return next(each for each in self.members if each.name == name)

    @property
    def sole(self) -> list[Member]:
        return [each for each in self.members if not each.duplicates]

    @property
    def sole_bits(self) -> int:
        return sum(each.bit for each in self.sole)

    @property
    def leading_bits(self) -> int:
        """The sources that others are linked to: left in some pair, and right in none."""
        pairs = [each.spec for each in self.plan.pairs.values() if not each.dedupe]
        names = {each.left for each in pairs} - {each.right for each in pairs}
        leading = [each for each in self.members if each.name in names] or self.sole[:1]
        return sum(each.bit for each in leading)

    @property
    def firm_bits(self) -> int:
        return self.leading_bits & self.sole_bits

    def ends(self, pair: PairPlan) -> tuple[Member, Member]:
        return self.member(pair.spec.left), self.member(pair.spec.right)

    def partners(self, member: Member) -> int:
        """The set of a source and of those that a pair links it to."""
        ends = [self.ends(pair) for pair in self.plan.pairs.values()]
        return sum({each.bit for both in ends if member in both for each in both})

    @property
    def attributes(self) -> list[str]:
        return list(self.plan.attributes)

    @property
    def personal(self) -> list[Compared]:
        """The attributes that tell who someone is: names and dates."""
        return [each for each in self.pair.compared.values() if each.confirms]

    def issuing_bits(self, identifier: str) -> int:
        """The sources without duplicates whose id it is."""
        return sum(
            each.bit for each in self.sole if each.name in self.spellings.issuers(identifier)
        )

    def item_keys(self, attribute: str) -> list[Term]:
        return distinct(self.pair.compared[attribute].item_keys.values())

    @property
    def dates(self) -> list[str]:
        return [each.name for each in self.personal if each.spec.type == "date"]

    @property
    def grouped(self) -> list[str]:
        """The attributes whose values fall into a few groups, such as decades of birth."""
        return [name for name, each in self.pair.compared.items() if hasattr(each.type, "segment")]

    @property
    def telling(self) -> list[str]:
        """The attributes whose change may mean that a record is now someone else's."""
        return [each.name for each in self.personal] or list(self.pair.compared)

    @property
    def flags(self) -> list[str]:
        return [flag for each in self.members for flag in each.source.flags]

    @property
    def identifiers(self) -> dict[str, Member | None]:
        """Each identifier in use, and the source whose id it is."""
        held = [(name, each) for each in self.members for name in each.source.identifiers]
        issuers = {name: each for name, each in reversed(held) if each.source.is_id(name)}
        return {name: issuers.get(name) for name, _ in held}

    @property
    def exclusive_identifiers(self) -> list[str]:
        """Those that a person has one of. A source with duplicates gives some people two."""
        return [name for name, by in self.identifiers.items() if not (by and by.duplicates)]

    @property
    def unidentified(self) -> list[tuple[int, ...]]:
        """The numbers of each two sources whose pairs all say `identifiers = false`."""
        allowed: dict[tuple[int, ...], bool] = {}
        for pair in self.plan.pairs.values():
            ends = tuple(sorted(each.number for each in self.ends(pair)))
            allowed[ends] = allowed.get(ends, False) or pair.spec.identifiers
        return [ends for ends, used in allowed.items() if not used]

    @property
    def record_columns(self) -> list[str]:
        codes = [f"{name}_code" for name in self.attributes]
        hashes = [f"{name}_hash" for name in self.identifiers]
        return ["record_key", "source_no", "source_bit", "draw", *codes, *hashes, *self.flags]

    @property
    def distinguishing(self) -> list[str]:
        """The columns in which the records of one person seldom differ."""
        codes = [f"{each.name}_code" for each in self.personal]
        return codes + [f"{name}_hash" for name in self.exclusive_identifiers]

    @property
    def rankings(self) -> list[FusionPlan]:
        """One fusion for each order in which sources are ranked."""
        return list({each.members: each for each in self.fusions if each.packed}.values())

    def ranking_of(self, fusion: FusionPlan) -> int:
        return [each.members for each in self.rankings].index(fusion.members) + 1

    @property
    def coded(self) -> list[str]:
        """The attributes whose fused value is some record's."""
        return [name for each in self.fusions if not each.computed for name in each.attributes]

    @property
    def rules(self) -> tuple[Rule, ...]:
        return self.spec.rules or (Rule(name="in a source"),)

    @property
    def admitting(self) -> list[int]:
        return [number for number, rule in enumerate(self.rules, 1) if rule.resident] or [-1]

    @cached_property
    def read(self) -> list[str]:
        """What the rules and breakdowns read."""
        texts = [*(rule.when for rule in self.rules), *self.spec.breakdowns.values()]
        names = [name for text in texts for name in columns_of(text)]
        return list(dict.fromkeys(names + ["age"] * bool(self.spec.age_from)))

    def sql(self, text: str, condition: bool = False) -> str:
        """A rule or breakdown, on the columns <name>_fact."""
        from sqlmpi.db.expressions import translate

        columns = {name: f"{name}_fact" for name in self.read}
        return translate(text, self.pair.renderer, columns, condition)

    def flag(self, name: str) -> tuple[str, int | None] | None:
        """The source and year of in_tax, in_tax_2014 or was_in_tax, whose year is not known."""
        for each in sorted(self.members, key=lambda member: -len(member.name)):
            if name == f"was_in_{each.name}":
                return each.name, None
            if found := re.fullmatch(f"in_{each.name}(?:_([1-9][0-9]{{3}}))?", name):
                return each.name, int(found[1] or self.year)
        return None

    @property
    def earlier_flags(self) -> dict[str, tuple[str, int | None]]:
        flags = {name: self.flag(name) for name in self.read if name not in self.attributes}
        return {name: flag for name, flag in flags.items() if flag and flag[1] != self.year}


def plan_register(plan: Plan, years: Years, place: Place, renderer: Renderer) -> RegisterPlan:
    project = plan.project
    if NAME in (*project.sources, *project.pairs):
        raise Refusal("The register needs the name `register`. Rename that source or pair.")
    if not 0 < len(plan.linked) <= MOST_SOURCES:
        raise Refusal(f"A register takes 1 to {MOST_SOURCES} sources. Check the project's pairs.")
    year = max(years.get(EVERY_SOURCE, 0), *(source.year for source in plan.linked))
    members = _members(plan)
    fusions = plan_fusions(plan, members, renderer)
    matrix = _matrix(plan, year, place)
    pair, spellings = _any_two(plan, renderer), plan_spellings(plan, members, renderer)
    register = RegisterPlan(plan, year, members, fusions, pair, matrix, spellings)
    register.pair.passes(register.spec.passes)
    _check_names(register)
    return register


def _members(plan: Plan) -> list[Member]:
    sides = [side for pair in plan.pairs.values() for side in pair.sides]
    members: list[Member] = []
    for name in plan.project.sources:
        source = plan.sources.get(name)
        if not source or not source.linked:
            continue
        if not source.spec.id:
            raise Refusal(f"Source {name} has no `id`, and the register remembers ids. Name one.")
        duplicates = any(side.duplicates for side in sides if side.source is source)
        members.append(Member(source, len(members) + 1, duplicates))
    return members


def _any_two(plan: Plan, renderer: Renderer) -> PairPlan:
    """It compares all that any pair does, and is as cautious as the most cautious of them."""
    pairs = sorted(plan.pairs.values(), key=lambda pair: not pair.thesis)
    found = {name: each for pair in pairs for name, each in pair.compared.items()}
    compared = {
        name: replace(found[name], thesis=False) for name in plan.attributes if name in found
    }
    spec = Pair(
        left=NAME,
        right=NAME,
        threshold=max(pair.spec.threshold for pair in pairs),
        review=min(pair.spec.review for pair in pairs),
    )
    # A value's rarity is among this year's records and, once, those of earlier years.
    any_source, records = pairs[0].left.source.spec, renderer.tmp(NAME, "records")
    left = Side("left", SourcePlan(NAME, any_source, 0), False, records)
    right = Side("right", SourcePlan(f"{NAME}_past", any_source, 0), False, records)
    return PairPlan(NAME, spec, left, right, (), compared, renderer)


def _matrix(plan: Plan, year: int, place: Place) -> SourcePlan | None:
    if not (spec := plan.project.population.matrix):
        return None
    known("register.matrix.ids", list(spec.ids), [source.name for source in plan.linked])
    where = spec.model_dump(include={"file", "table", "encoding", "sheet"})
    source = Source(**where, id=next(iter(spec.ids.values())), columns={})
    project = plan.project.model_copy(update={"sources": {"matrix": source}})
    matrix = locate(project, "matrix", year, place)
    matrix.read([spec.entity, *spec.ids.values()], "register.matrix")
    return matrix


def _check_names(register: RegisterPlan) -> None:
    attributes, born = register.attributes, register.spec.age_from
    for name in attributes + register.spellings.identifiers:
        if name in OWN_COLUMNS or (name.endswith("_source") and name[:-7] in attributes):
            raise Refusal(f"The register has a column {name} of its own. Rename that attribute.")
    if born:
        known("register.age_from", [born], register.coded)
        if register.plan.project.attributes[born].type != "date" or "age" in attributes:
            raise Refusal("register.age_from names a date, and then no attribute is called age.")
    flags = [f"{start}in_{each.name}" for start in ("", "was_") for each in register.members]
    offered = [*attributes, *flags, "sources", *["age"] * bool(born)]
    for name in register.read:
        if name not in offered and not register.flag(name):
            raise Refusal(
                f"A rule or breakdown under [register] reads {name}, which the register does not "
                f"have. {suggestion(name, offered)}"
            )
    for text in filter(None, (rule.when for rule in register.rules)):
        register.sql(text, condition=True)
    for text in register.spec.breakdowns.values():
        register.sql(text)
    names = [rule.name for rule in register.rules]
    if len(set(names)) < len(names):
        raise Refusal("Two of register.rules have the same name. Rename one.")
