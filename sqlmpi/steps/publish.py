"""The publish stage. All rows switch at once, in tables that stay, so that readers keep grants."""

from sqlmpi.db.script import Script
from sqlmpi.plan import Plan
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.sources import SourcePlan
from sqlmpi.steps.monitor import mark_published

SCORED = {
    "left_year": "small",
    "right_year": "small",
    "left_id": "text",
    "right_id": "text",
    "probability": "real",
    "method": "label",
    "status": "label",
    "pass_no": "small",
    "weight": "int",
    "logit": "int",
}
ENTITIES = {"load_year": "small", "record_id": "text", "entity": "text"}
VALUES = {"load_year": "small", "attribute": "label", "code": "int", "val": "text", "n": "big"}


def publish(script: Script, plan: Plan) -> None:
    """Tables and views are made first, since not every engine can undo that."""
    for source in plan.linked:
        _prepare_source(script, source)
    for pair in plan.pairs.values():
        _prepare_pair(script, pair)
    with script.together():
        for pair in plan.pairs.values():  # first, as their joins take most memory
            _switch_pair(script, pair)
        for source in plan.linked:
            _switch_source(script, source)
        mark_published(script)


def _codes(source: SourcePlan) -> list[str]:
    return [f"c_{name}" for name in source.attributes]


def _prepare_source(script: Script, source: SourcePlan) -> None:
    name, codes = source.name, _codes(source)
    columns = {"load_year": "small", "id": "text"} | dict.fromkeys(codes, "int")
    script.lasting_table(script.kept(name, "records"), f"Every year of {name}.", columns, codes)
    script.lasting_table(
        script.kept(name, "values"), "Its values, and how many records hold each.", VALUES
    )
    script.index(script.kept(name, "records"), ["id"])
    script.index(script.kept(name, "values"), ["code", "attribute"])
    script.lasting_view(script.kept(name, "norm"), "publish/decoded.sql", source=source)


def _prepare_pair(script: Script, pair: PairPlan) -> None:
    script.lasting_table(script.kept("scored", pair.name), "The pairs of all years.", SCORED)
    for side in pair.sides:
        script.index(script.kept("scored", pair.name), [f"{side.name}_id"])
    for status in ("link", "review"):
        script.lasting_view(
            script.kept(status, pair.name), "publish/by_status.sql", pair=pair, status=status
        )
    script.lasting_view(script.kept("cand", pair.name), "publish/side_by_side.sql", pair=pair)
    if pair.dedupe:
        script.lasting_table(
            script.kept("entity", pair.name), "The entities of all years.", ENTITIES
        )
        for column in ("record_id", "entity"):
            script.index(script.kept("entity", pair.name), [column])


def _switch_pair(script: Script, pair: PairPlan) -> None:
    scored = script.kept("scored", pair.name)
    script.delete(scored, "publish/same_years.sql", pair=pair)
    script.insert(scored, "publish/scored.sql", holds_ids=True, pair=pair)
    script.check("publish/all_rows.sql", pair=pair)
    if pair.dedupe:
        entities = script.kept("entity", pair.name)
        script.delete(entities, "publish/same_year.sql", year=pair.left.source.year)
        script.insert(entities, "publish/entities.sql", pair=pair)


def _switch_source(script: Script, source: SourcePlan) -> None:
    records, values = script.kept(source.name, "records"), script.kept(source.name, "values")
    script.delete(records, "publish/same_year.sql", year=source.year)
    columns = ["load_year", "id", *_codes(source)]
    script.insert(records, "publish/records.sql", columns, holds_ids=True, source=source)
    script.delete(values, "publish/same_year.sql", year=source.year)
    script.insert(values, "publish/values.sql", source=source)
