"""The register of one year: its sources, what is compared between any two, and what rules read."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, zip_longest

from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal, suggestion
from sqlmpi.plan import EVERY_SOURCE, Plan, Years
from sqlmpi.plan.fusion import FusionPlan, Member, known, plan_fusions
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan, Side
from sqlmpi.plan.sources import Place, SourcePlan, columns_of, locate
from sqlmpi.plan.terms import Pass
from sqlmpi.project.pairs import Pair
from sqlmpi.project.register import Register, Rule
from sqlmpi.project.sources import Source

NAME = "register"
MOST_SOURCES = 30  # a set of sources is the bits of one number
STRICT_PASSES = 3  # of a pair, run by the pair itself
MOST_PASSES = 12  # taken from the pairs' own, for the search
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

    @property
    def spec(self) -> Register:
        return self.plan.project.population

    def member(self, name: str) -> Member:
        return next(each for each in self.members if each.name == name)

    @property
    def sole(self) -> list[Member]:
        return [each for each in self.members if not each.duplicates]

    @property
    def many(self) -> list[Member]:
        return [each for each in self.members if each.duplicates]

    @property
    def anchors(self) -> list[Member]:
        """The sources that others are linked to: left in some pair, and right in none."""
        pairs = [each.spec for each in self.plan.pairs.values() if not each.dedupe]
        names = {each.left for each in pairs} - {each.right for each in pairs}
        return [each for each in self.members if each.name in names] or self.sole[:1]

    @property
    def methods(self) -> list[str]:
        """What can make a link. Tables of links hold a place in this list."""
        return ["verdict", "identifier", *self.plan.pairs, "search"]

    @property
    def attributes(self) -> list[str]:
        return list(self.plan.attributes)

    @property
    def codes(self) -> list[str]:
        return [f"c_{name}" for name in self.attributes]

    @property
    def flags(self) -> list[str]:
        return [flag for each in self.members for flag in each.source.flags]

    @property
    def identifiers(self) -> dict[str, Member | None]:
        """Each identifier in use, and the source whose id it is."""
        held = [(name, each) for each in self.members for name in each.source.identifiers]
        issuers = {name: each for name, each in reversed(held) if each.source.is_id(name)}
        return {name: issuers.get(name) for name, _ in held}

    def identifying(self, source: SourcePlan) -> list[str]:
        """The columns whose change may mean that a record is now someone else's."""
        telling = [name for name, each in self.pair.compared.items() if each.type.confirms]
        codes = [f"c_{name}" for name in telling or self.pair.compared if name in source.attributes]
        return codes + [f"h_{name}" for name in source.identifiers]

    def whole(self, pair: PairPlan) -> PairPlan:
        """The pair over the register's own table of records."""
        left, right = (
            replace(
                side,
                records=pair.renderer.text(
                    "register/side.sql", register=self, pair=pair, side=side
                ).strip(),
            )
            for side in pair.sides
        )
        return replace(pair, left=left, right=right)

    def opened(self, pair: PairPlan, model: Model) -> PairPlan:
        """The pair over its records that are still to place. Its loose passes go to the search."""
        left, right = (
            replace(side, records=pair.renderer.tmp(pair.name, "todo", side.source.name))
            for side in pair.sides
        )
        passes = pair.spec.passes or model.passes
        strict = {"passes": passes if pair.dedupe else passes[:STRICT_PASSES]}
        return replace(pair, left=left, right=right, spec=pair.spec.model_copy(update=strict))

    def scorers(self, models: Mapping[str, Model]) -> dict[tuple[int, int], Model]:
        """By the numbers of two sources, their model. The first serves for any two without one."""
        specs = {name: self.plan.pairs[name].spec for name in self.read_alike}
        return {
            (self.member(spec.left).number, self.member(spec.right).number): models[name]
            for name, spec in specs.items()
        }

    def passes(self, models: Mapping[str, Model]) -> list[Pass]:
        """Those of [register]; or else all that the pairs declare, then learned ones."""
        pairs = self.plan.pairs.values()
        declared = {tuple(sorted(each)): None for pair in pairs for each in pair.spec.passes}
        schemes = [
            (pair, models[pair.name].blocking.get("wide_passes") or models[pair.name].passes)
            for pair in pairs
            if not pair.spec.passes
        ]
        # One whole scheme reaches nearly every link. The others add most by what it cannot read.
        known = schemes[0][0].compared if schemes else {}
        rest = [each for row in zip_longest(*(s for _, s in schemes[1:])) for each in row if each]
        rest.sort(key=lambda each: all(text.partition(".")[0] in known for text in each))
        passes = self.pair.passes(declared)
        room = max(MOST_PASSES, len(declared) + len(schemes))
        for each in self.pair.passes(chain(*(first for _, first in schemes[:1]), rest)):
            if len(passes) < room and not any(each.within(other) for other in passes):
                passes.append(each)
        scheme = [[predicate.text for predicate in each.predicates] for each in passes]
        return self.pair.passes(self.spec.passes or scheme)

    def obliged(self, models: Mapping[str, Model]) -> list[str]:
        """The pairs that the search cannot stand in for."""
        read = [{each.attribute for each in one.predicates} for one in self.passes(models)]
        return [
            name
            for name, pair in self.plan.pairs.items()
            if pair.dedupe
            or pair.spec.match_keys
            or pair.spec.passes
            or name not in self.read_alike
            or sum(each <= pair.compared.keys() for each in read) < STRICT_PASSES
        ]

    @property
    def read_alike(self) -> list[str]:
        """The pairs whose models read what the search computes. The first compares most."""
        pairs = sorted(self.plan.pairs.values(), key=lambda each: -len(each.compared))
        return [
            pair.name
            for pair in pairs
            if all(self.pair.compared[key].levels == c.levels for key, c in pair.compared.items())
            and not pair.thesis
        ]

    @property
    def coded(self) -> list[str]:
        """The attributes whose fused value is some record's."""
        return [name for each in self.fusions if not each.computed for name in each.attributes]

    @property
    def fused_columns(self) -> list[str]:
        columns = ["entity", *(f"in_{each.name}" for each in self.members)]
        for name in self.attributes:
            columns += [f"{part}_{name}" for part in ("cs" if name in self.coded else "tu")]
        return columns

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
    register = RegisterPlan(plan, year, members, fusions, _any_two(plan, renderer), matrix)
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
        bit = 2 ** sum(each.duplicates == duplicates for each in members)
        members.append(Member(source, len(members) + 1, duplicates, bit))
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
    left, right = (
        Side(side, SourcePlan(NAME, pairs[0].left.source.spec, 0), False, renderer.tmp(NAME, "rec"))
        for side in ("left", "right")
    )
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
    for name in attributes:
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
    _check_expressions(register)
    names = [rule.name for rule in register.rules]
    if len(set(names)) < len(names):
        raise Refusal("Two of register.rules have the same name. Rename one.")


def _check_expressions(register: RegisterPlan) -> None:
    conditions = [(rule.when, True) for rule in register.rules if rule.when]
    for text, condition in conditions + [
        (each, False) for each in register.spec.breakdowns.values()
    ]:
        from sqlmpi.db.expressions import translate

        translate(text, register.pair.renderer, {name: name for name in register.read}, condition)
