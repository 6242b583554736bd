"""What a pair needs to know of each distinct value: computed once, and never for each record."""

from collections.abc import Iterable
from typing import Any

from sqlmpi.db.script import Joins, Script
from sqlmpi.plan.nicknames import nickname_families
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.terms import Term


def describe_values(script: Script, pair: PairPlan, holders: str | None = None) -> None:
    """Makes `pair.values(attribute)`, and the tables that measures read.

    A rarity is -ln of the share of both sides' records, in whole tenths. Code 0 has a row of nulls,
    so that looking a code up is an inner join, which is much the quickest. If the dictionary
    has only a few of the values, the table `holders` (term, item, records) counts the keys of all.
    """
    sources = [side.source.name for side in pair.distinct_sides]
    rarities = script.tmp(pair.name, "held")
    script.view(rarities, "match/values/rarities.sql", sources=sources)
    for name, attribute in pair.compared.items():
        given: dict[str, Any] = {"attribute": attribute, "rarities": rarities, "holders": holders}
        script.create(pair.values(name), "match/values/values.sql", **given)
        add_keys(script, pair, attribute.item_keys.values(), holders)
        for measure in attribute.measures:
            if measure.macros.reads == "pairs":
                _list_pairs(script, pair, measure)
            items = pair.items_of(measure)
            for suffix, template in getattr(measure.macros, "tables", {}).items():
                if (table := f"{items}_{suffix}") not in script.scratch:
                    script.index(script.create(table, template, items=items), ["code", "key_code"])


def _list_pairs(script: Script, pair: PairPlan, measure: Term) -> None:
    """Makes `pair.keys(measure)`: the left_code and right_code of the values that it holds for."""
    attribute = pair.compared[measure.attribute]
    script.create(
        pair.keys(measure),
        measure.macros.pairs,
        measure=measure,
        attribute=attribute,
        values=pair.values(attribute.name),
        nickname_families=nickname_families,
    )


def add_keys(
    script: Script, pair: PairPlan, keys: Iterable[Term], holders: str | None = None
) -> None:
    """Makes `pair.keys(key)` for those that have no table yet."""
    for key in keys:
        if (table := pair.keys(key)) in script.scratch:
            continue
        given: dict[str, Any] = {"key": key, "values": pair.values(key.attribute)}
        if not key.many:
            script.create(table, "match/values/keys.sql", **given)
            continue
        add_keys(script, pair, filter(None, [key.among]), holders)
        origin = pair.keys(key.among) if key.among else given["values"]
        counted = key in pair.compared[key.attribute].item_keys.values() or not key.sparse
        template = "match/values/items.sql" if counted else "match/values/hashed_items.sql"
        script.create(table, template, Joins.WRITTEN, origin=origin, holders=holders, **given)
        script.index(table, ["code", "key_code"])
