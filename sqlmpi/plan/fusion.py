"""Which strategy fuses each attribute, and from which sources."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal, suggestion
from sqlmpi.plan import Plan
from sqlmpi.plan.sources import SourcePlan
from sqlmpi.project.register import Fusion

MOST_TOGETHER = 20  # attributes from one record; each takes a bit of the number that ranks records


@dataclass(frozen=True)
class Member:
    """A source of the register."""

    source: SourcePlan
    number: int
    duplicates: bool

    @property
    def bit(self) -> int:
        """Its part of the number that stands for a set of sources."""
        return 1 << self.number - 1

    @property
    def name(self) -> str:
        return self.source.name


@dataclass(frozen=True)
class FusionPlan:
    attributes: tuple[str, ...]
    spec: Fusion
    strategy: Any  # the macros of its file in templates/fusion/
    members: tuple[Member, ...]  # best first

    @property
    def name(self) -> str:
        return self.attributes[0]

    @property
    def packed(self) -> bool:
        return hasattr(self.strategy, "order")

    @property
    def computed(self) -> bool:
        return hasattr(self.strategy, "computes")


def known(where: str, names: Sequence[str], choices: Sequence[str]) -> None:
    for name in names:
        if name not in choices:
            raise Refusal(f"{where}: the register has no {name}. {suggestion(name, choices)}")


def plan_fusions(plan: Plan, members: Sequence[Member], renderer: Renderer) -> list[FusionPlan]:
    spec, by_name = plan.project.population, {member.name: member for member in members}
    known("register.rank", spec.rank, list(plan.project.sources))
    orders = {"rank": [*spec.rank, *by_name], "declared": list(by_name)}
    chosen = {name: (each.attributes or (name,), each) for name, each in spec.fusion.items()}
    taken = [name for attributes, _ in chosen.values() for name in attributes]
    for name in taken:
        if taken.count(name) > 1:
            raise Refusal(f"register.fusion: {name} is fused twice. Keep one of the entries.")
    rest = [(name, ((name,), Fusion())) for name in plan.attributes if name not in taken]
    fusions = []
    for name, (attributes, fusion) in (*chosen.items(), *rest):
        where = f"register.fusion.{name}"
        known(where, attributes, list(plan.attributes))
        known(f"{where}.sources", fusion.sources, list(by_name))
        known(f"{where}.strategy", [fusion.strategy], renderer.plugins("fusion"))
        strategy = renderer.plugin("fusion", fusion.strategy)
        order = dict.fromkeys(fusion.sources or orders[getattr(strategy, "order", "rank")])
        ranked = tuple(by_name[each] for each in order if each in by_name)
        fusions.append(FusionPlan(attributes, fusion, strategy, ranked))
        _check(where, fusions[-1], plan)
    return fusions


def _check(where: str, fusion: FusionPlan, plan: Plan) -> None:
    strategy, declared = fusion.spec.strategy, plan.project.attributes
    if len(fusion.attributes) > (1 if fusion.computed else MOST_TOGETHER):
        raise Refusal(f"{where}: {strategy} cannot keep so many attributes together. List fewer.")
    kind = declared[fusion.attributes[0]].type
    if kind not in getattr(fusion.strategy, "types", [kind]):
        raise Refusal(f"{where}: {strategy} is not for type {kind}. Choose another strategy.")
    by = fusion.spec.by
    if by and (strategy != "recent" or by not in plan.attributes or declared[by].type != "date"):
        raise Refusal(f'{where}.by names a date attribute, and goes with strategy = "recent".')
