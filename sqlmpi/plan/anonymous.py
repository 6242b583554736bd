"""A pair as it is linked without clear values: by hashes, and tables of similar pairs."""

from dataclasses import dataclass
from typing import Any

from sqlmpi.plan import Plan
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.terms import Compared, Predicate, Term, distinct

# What a pair's section says of clear columns, or of other pairs.
_LEFT_BEHIND = {"left_filter", "right_filter", "passes", "match_keys", "borrow", "attributes"}


@dataclass(frozen=True)
class Hidden:
    """An attribute whose `keys` are hashed after its value, in this order."""

    compared: Compared
    keys: list[Term]

    @property
    def tables(self) -> dict[int, str]:
        """The levels that measure something, by number. Each becomes a table of this name."""
        levels = enumerate(self.compared.levels)
        return {number: f"alike_{number}" for number, level in levels if level.measures}

    @property
    def shared(self) -> list[str]:
        """Values that are alike share one of these columns of anonymise/candidates.sql."""
        columns: list[str] = []
        for level in (self.compared.levels[number] for number in self.tables):
            columns += [f"{level.keys[0].stem}_key"] if level.keys else ["opening", "ending"]
        return list(dict.fromkeys(columns))

    def file(self, table: str) -> str:
        return f"{self.compared.name}.{table}.parquet"

    def hash_of(self, key: Term) -> str:
        return f"hash:{[each.column for each in self.keys].index(key.column) + 1}"

    def settings(self) -> dict[str, Any]:
        attribute = self.compared
        if attribute.spec.type == "category" and not self.keys and not self.tables:
            return {"type": "category"}
        settings = {
            "type": "hashed",
            "stands_for": attribute.spec.type,
            "swaps_with": attribute.swaps_with,
            "compare": [
                "+".join(filter(None, [*map(self.hash_of, level.keys), self.tables.get(number)]))
                for number, level in enumerate(attribute.levels)
                if level.terms
            ],
            "similar": {
                table: {"file": self.file(table), "columns": ["one", "other"]}
                for table in self.tables.values()
            },
        }
        return {key: value for key, value in settings.items() if value}


def hide(pair: PairPlan) -> dict[str, Hidden]:
    named = [each.key for one in pair.match_keys for each in one.predicates if each.key]
    return {
        name: Hidden(each, distinct([*each.keys, *(key for key in named if key.attribute == name)]))
        for name, each in pair.compared.items()
    }


def anonymous_project(plan: Plan, pair: PairPlan, hidden: dict[str, Hidden]) -> dict[str, Any]:
    """The project file that links the hashed files."""

    def spelt(predicate: Predicate) -> str:
        name, key = predicate.attribute, predicate.key
        return f"{name}.{hidden[name].hash_of(key)}" if key else predicate.text

    sources: dict[str, Any] = {}
    for name, source in plan.sources.items():
        held = [*source.identifiers, *(hidden if source.linked else ())]
        own = {"id": "record_id", "duplicates": source.spec.duplicates} if source.linked else {}
        columns = {each: f"{each}_hashed" for each in held}
        sources[name] = {"file": f"{name}.parquet", **own, "columns": columns}
    section = pair.spec.model_dump(mode="json", exclude_defaults=True, exclude=_LEFT_BEHIND)
    section |= {f"{side.name}_filter": f"{side.flag} = 1" for side in pair.sides if side.flag}
    if pair.match_keys:
        in_order = sorted(pair.match_keys, key=lambda each: each.number)
        section["match_keys"] = [list(map(spelt, each.predicates)) for each in in_order]
    identifiers = {each: "identifier" for one in plan.sources.values() for each in one.identifiers}
    attributes = {name: each.settings() for name, each in hidden.items()}
    return {
        "attributes": identifiers | attributes,
        "sources": sources,
        "pairs": {pair.name: section},
    }
