"""A pair's published links against links made elsewhere."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from sqlmpi.errors import Refusal, suggestion
from sqlmpi.files.labels import ENTITY_FORM
from sqlmpi.files.layout import sniff
from sqlmpi.infer.headers import slug
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.report.tables import table
from sqlmpi.workflows.export import SORTED_UP_TO
from sqlmpi.workflows.link import Linkage

Chosen = tuple[str | None, str | None]  # the columns of the left and right ids, where named
TABLE = re.compile(
    r"(?!.*\.(csv|tsv|txt|gz|parquet|jsonl?|xlsx?|db|duckdb)$)[\w$#]+(\.[\w$#]+)*", re.I
)
NOTES = ("unknown id", "for review", "rejected", "no candidate")


def validate(
    job: Linkage, pair: PairPlan, against: str, chosen: Chosen, outs: Mapping[str | None, Path]
) -> dict[str, int]:
    """Count the outcomes, and write each file of `outs`: one outcome's rows, or under None all."""
    layout, relation = None, None
    if Path(against).exists() or not TABLE.fullmatch(against):
        if not job.renderer.db.reads_files:
            raise Refusal(f"This engine reads no files. Load {against} as a table, and name that.")
        layout = sniff(against)
        names: Sequence[str] | None = layout.names
    else:
        relation = ".".join(map(job.renderer.quoted, against.split(".")))
        names = job.engine.columns(relation)
    if names is None:
        raise Refusal(f"There is no file or table {against}. Check --against.")
    name = Path(against).name
    columns = _columns(pair, name, names, chosen)
    context = {"pair": pair, "name": name, "layout": layout, "table": relation, "columns": columns}
    results = job.do("monitor/validate.sql", "validate", **context)
    counts = _counted(results["counts"].rows)
    usable = counts["given"] - counts["unknown_id"] + counts["said_to_be_two_people"]
    if results["rows"].rows[0][0] and not usable and (counts["given"] or "match" not in columns):
        raise Refusal(
            f"No row of {name} links a record of {pair.left.source.name} to one of "
            f"{pair.right.source.name}. It was read by the columns {', '.join(columns.values())}. "
            "Check --year, or name --left-column and --right-column."
        )
    for outcome, path in outs.items():
        in_order = counts[outcome] if outcome else counts["given"] + counts["new"]
        query = job.renderer.text(
            "monitor/compared.sql", outcome=outcome, in_order=in_order <= SORTED_UP_TO
        )
        job.export(query, path)
    job.do("monitor/validated.sql", "validate", pair=pair, name=name, counts=counts)
    return counts


def _columns(pair: PairPlan, origin: str, names: Sequence[str], chosen: Chosen) -> dict[str, str]:
    found = {slug(name) or name: name for name in reversed(names)}
    if not any(chosen) and found.keys() >= {*ENTITY_FORM}:
        return {name: found[name] for name in ENTITY_FORM}
    columns = {}
    for side, wanted in zip(pair.sides, chosen, strict=True):
        source = side.source
        usual = [f"{side.name}_id", f"{source.name}_id", source.name, source.spec.id or source.name]
        keys = (slug(each) or each for each in ([wanted] if wanted else usual))
        column = wanted if wanted in names else next((found[k] for k in keys if k in found), None)
        if wanted and not column:
            raise Refusal(f"{origin} has no column {wanted}. {suggestion(wanted, names)}")
        columns[f"{side.name}_id"] = column or ""
    if len(names) == 2 and not any(columns.values()):
        columns = dict(zip(columns, names, strict=True))
    if not all(columns.values()) or columns["left_id"] == columns["right_id"]:
        raise Refusal(
            f"Which columns of {origin} hold the ids of {pair.left.source.name} and of "
            f"{pair.right.source.name}? Name --left-column and --right-column."
        )
    return columns | ({"match": found["match"]} if "match" in found else {})


def _counted(rows: Sequence[tuple[str, str | None, str | None, int]]) -> dict[str, int]:
    """Their links (`given`) are confirmed, contradicted or not found; `ours` are confirmed, new or
    opposed to theirs. A pair that they call two people and we link is also contradicted."""
    tally: Counter[str] = Counter()
    for outcome, method, note, count in rows:
        ours = method is not None
        for key, applies in {
            outcome: True,
            f"{outcome}_by_model": method == "model",
            note or "": True,
            "ours": ours,
            "given": not ours or outcome == "confirmed",
        }.items():
            tally[key] += int(count) * applies
    names = ["given", "ours", "confirmed", "new", "contradicted", "not_found", "opposed"]
    names += ["confirmed_by_model", "new_by_model", "said to be two people", *NOTES]
    return {name.replace(" ", "_"): tally[name] for name in names}


def validation_lines(pair: str, against: str, counts: Mapping[str, int]) -> list[str]:
    given = counts["given"]
    reasons = [f"{n:,} {note}" for note in NOTES if (n := counts[note.replace(" ", "_")])]
    two = counts["said_to_be_two_people"]
    remarks = {
        "confirmed": f"{counts['confirmed_by_model']:,} of them by the model",
        "contradicted": f"by {counts['opposed']:,} of our links"
        + f"; {two:,} are links of ours that they call two people" * bool(two),
        "not_found": ", ".join(reasons),
        "new": f"{counts['new_by_model']:,} of them by the model",
    }
    rows = [
        [
            name.replace("_", " "),
            f"{counts[name]:,}",
            f"{counts[name] / given:.2%}" if given and name != "new" else "",
        ]
        for name in remarks
    ]
    width = max(map(len, table(rows)))
    return [f"{pair}: our {counts['ours']:,} links, and {given:,} in {against}"] + [
        f"  {line:{width}}  {remark if counts[name] else ''}".rstrip()
        for line, (name, remark) in zip(table(rows), remarks.items(), strict=True)
    ]
