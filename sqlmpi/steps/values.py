"""What a pair needs to know of each distinct value: computed once, and never for each record."""

from collections.abc import Iterable

from sqlmpi.db.script import Script
from sqlmpi.plan.nicknames import nickname_families
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.terms import Term, parse_term


def describe_values(script: Script, pair: PairPlan) -> None:
    """Makes `pair.values(attribute)`, and the tables that measures read.

    A rarity is -ln of the share of both sides' records, in whole tenths. Code 0 has a row of nulls,
    so that looking a code up is an inner join, which is much the quickest.
    """
    sources = [side.source.name for side in pair.distinct_sides]
    rarities = script.tmp(pair.name, "held")
    script.view(rarities, "match/values/rarities.sql", sources=sources)
    for name, attribute in pair.compared.items():
        script.create(
            pair.values(name), "match/values/values.sql", attribute=attribute, rarities=rarities
        )
        add_keys(script, pair, attribute.item_keys.values())
        for measure in attribute.measures:
            if measure.macros.reads == "pairs":
                _list_pairs(script, pair, measure)
            items = pair.items_of(measure)
            for suffix, template in getattr(measure.macros, "tables", {}).items():
                if (table := f"{items}_{suffix}") not in script.scratch:
                    script.index(script.create(table, template, items=items), ["code", "key_code"])


def _list_pairs(script: Script, pair: PairPlan, measure: Term) -> None:
    """Makes `pair.keys(measure)`: the left_code and right_code of the values that it holds for."""
    attribute, items = pair.compared[measure.attribute], None
    if of := getattr(measure.macros, "of", None):
        key = parse_term(script.renderer, attribute.name, attribute.spec.type, of, "keys")
        add_keys(script, pair, [key])
        items = pair.keys(key)
    script.create(
        pair.keys(measure),
        measure.macros.pairs,
        measure=measure,
        attribute=attribute,
        values=pair.values(attribute.name),
        items=items,
        nickname_families=nickname_families,
    )


def add_keys(script: Script, pair: PairPlan, keys: Iterable[Term]) -> None:
    """Makes `pair.keys(key)` for those that have no table yet."""
    for key in keys:
        if (table := pair.keys(key)) not in script.scratch:
            template = "match/values/items.sql" if key.many else "match/values/keys.sql"
            script.create(table, template, key=key, values=pair.values(key.attribute))
            if key.many:
                script.index(table, ["code", "key_code"])
