"""All the cases of spellings.py and levels.py in one project, for any engine to run."""

from itertools import zip_longest

import pyarrow as pa
import pyarrow.parquet as pq

from sqlmpi.project import parse_project
from sqlmpi.steps.compare import Comparer
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.setup import Setup
from tests.core import levels, spellings


def _setup(folder, attributes, columns, sides, **more):
    """Writes a.parquet and b.parquet, whose rows have the ids 0, 1, 2 and so on."""
    for source, cells in zip("ab", sides, strict=True):
        rows = list(zip_longest(*cells))
        table = {"id": list(map(str, range(len(rows))))}
        table |= {
            f"c_{name}": column
            for name, column in zip(attributes, zip(*rows, strict=True), strict=True)
        }
        pq.write_table(pa.table(table), folder / f"{source}.parquet")
    own = {name: {"from": f"c_{name}", **columns.get(name, {})} for name in attributes}
    sources = {
        name: {"file": f"{name}.parquet", "table": name, "id": "id", "columns": own}
        for name in "ab"
    }
    pairs = {"ab": {"left": "a", "right": "b", "attributes": list(attributes)}}
    project = {"attributes": attributes, "sources": sources, "pairs": pairs, **more}
    return Setup(parse_project(project), folder)


def spelt(folder, **more):
    attributes = {name: attribute for name, (attribute, _, _) in spellings.CASES.items()}
    columns = {name: column for name, (_, column, _) in spellings.CASES.items()}
    cells = [list(cases) for _, _, cases in spellings.CASES.values()]
    return _setup(folder, attributes, columns, [cells, cells], **more)


def check_spellings(setup, engine):
    with Linkage(setup, engine) as job:
        job.run_to("normalise")
        tmp = job.session.script.tmp
        values = engine.fetch(f"SELECT attribute, code, val FROM {tmp('dictionary')}").rows
        records = engine.fetch(
            f"SELECT i.id, r.* FROM {tmp('a_ids')} i "
            f"JOIN {tmp('a_records')} r ON r.record_key = i.record_key"
        ).dicts()
    value_of = {(attribute, code): value for attribute, code, value in values}
    records = sorted(records, key=lambda row: int(row["id"]))
    for name, (_, _, cases) in spellings.CASES.items():
        found = (value_of.get((name, row[f"{name}_code"])) for row in records)
        found = dict(zip(cases, found, strict=False))
        assert found == cases, {raw: found[raw] for raw in cases if found[raw] != cases[raw]}


def paired(folder, **more):
    attributes = {name: attribute for name, (attribute, _) in levels.CASES.items()}
    sides = [
        [[case[side] for case in cases] for _, cases in levels.CASES.values()] for side in (0, 1)
    ]
    pq.write_table(pa.table({"one": ["müller"], "other": ["MILLER"]}), folder / "aliases.parquet")
    return _setup(folder, attributes, {}, sides, **more)


def check_levels(setup, engine):
    with Linkage(setup, engine) as job:
        job.run_to("identify")
        pair, tmp = job.plan.pairs["ab"], job.session.script.tmp
        comparer = Comparer(job.session.script, pair, name="asked")
        same_id = (
            f"(SELECT record_key AS left_record, record_key AS right_record FROM {tmp('a_ids')})"
        )
        comparer.offer_pairs(same_id, "The records with one id.")
        job.session.run()
        rows = engine.fetch(
            f"SELECT i.id, c.* FROM {comparer.comparisons} c "
            f"JOIN {tmp('a_ids')} i ON i.record_key = c.left_record"
        ).dicts()
    rows = sorted(rows, key=lambda row: int(row["id"]))
    for name, (_, cases) in levels.CASES.items():
        found = (pair.compared[name].levels[row[f"{name}_level"]].name for row in rows)
        assert [(*case[:2], level) for case, level in zip(cases, found, strict=False)] == cases
