"""Projects of a few hand-written rows, with hand-written models."""

import contextlib
import tempfile
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from sqlmpi.db.engines import connect
from sqlmpi.plan.model import AttributeWeights, LevelWeight, Model
from sqlmpi.project import parse_project
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.setup import Setup

PERSON = {"first": "name", "last": "name", "birth": "date", "sex": "category"}


def write(path, rows, columns=()):
    """Rows are dicts. Those without an id are numbered from 1."""
    rows = [{"id": str(number), **row} for number, row in enumerate(rows, 1)]
    names = dict.fromkeys(["id", *columns, *(name for row in rows for name in row)])
    table = {name: [row.get(name) for row in rows] for name in names}
    kinds = {
        name: None if any(v is not None for v in table[name]) else pa.string() for name in names
    }
    pq.write_table(pa.table({name: pa.array(table[name], kinds[name]) for name in names}), path)


def people(*lines):
    """ "ANA SILVA 1980-02-03 F", then optionally nic=7. A dash is a missing value."""
    rows = []
    for line in lines:
        words = line.split()
        row = dict(zip(PERSON, (None if word == "-" else word for word in words), strict=False))
        rows.append(row | dict(word.split("=") for word in words[len(PERSON) :]))
    return rows


def plain_model(pair, weights=None):
    """Equal values count for 6, near ones for 2, and others against by 4, unless `weights` says."""

    def weight(attribute, level):
        usual = {"missing": 0, "equal": 6, "differs": -4}.get(level, 2)
        return (weights or {}).get((attribute, level), usual)

    attributes = {
        name: AttributeWeights(
            type=each.spec.type,
            levels=[LevelWeight(name=v.name, weight=weight(name, v.name)) for v in each.levels],
        )
        for name, each in pair.compared.items()
    }
    passes = [[name] for name in pair.compared]
    return Model(pair=pair.name, passes=passes, intercept=0, attributes=attributes)


@contextlib.contextmanager
def job_of(
    tables, attributes=PERSON, sources=None, pair=None, weights=None, db=":memory:", **setup
):
    """A job for the pair `ab` of sources a and b. A column has the name of its attribute."""
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(connect(db)) as engine:
        declared = {}
        for name, rows in tables.items():
            own = (sources or {}).get(name, {})
            held = [each for each in attributes if not rows or any(each in row for row in rows)]
            write(Path(folder, f"{name}.parquet"), rows, held)
            columns = {each: each for each in held} | own.get("columns", {})
            declared[name] = {"file": f"{name}.parquet", "id": "id", **own, "columns": columns}
        pairs = {"ab": {"left": "a", "right": "b", **(pair or {})}}
        project = parse_project({"attributes": attributes, "sources": declared, "pairs": pairs})
        with Linkage(Setup(project, Path(folder), **setup), engine) as job:
            job.models["ab"] = plain_model(job.plan.pairs["ab"], weights)
            yield job


def rows_of(job, sql):
    return job.engine.fetch(sql).rows


def named(job, table, columns=""):
    """A table of pairs under the records' ids, in order."""
    more = f", {columns}" if columns else ""
    sql = (
        f"SELECT a.id, b.id{more} FROM {table} t JOIN tmp_a_ids a ON a.record_key = t.left_record "
        "JOIN tmp_b_ids b ON b.record_key = t.right_record"
    )
    return sorted(rows_of(job, sql))


def outcome(tables, **options):
    """(left id, right id) -> method for a link, or "review"; and the run's metrics."""
    with job_of(tables, **options) as job:
        job.run_to("resolve")
        rows = named(job, "tmp_ab_result", "status, method")
        found = {(a, b): way if status == "link" else status for a, b, status, way in rows}
        return {ids: way for ids, way in found.items() if way != "rival"}, job.metrics()


def cleaned(rows, attribute, column=None, source=None):
    """The values of an attribute `v`, in the order of the rows; and the run's metrics."""
    rows = [row if isinstance(row, dict) else {"v": row} for row in rows]
    own = {"columns": {"v": column or "v"}, **(source or {})}
    with job_of({"a": rows, "b": rows}, {"v": attribute}, {"a": own, "b": own}) as job:
        job.run_to("normalise")
        values = rows_of(
            job,
            "SELECT val FROM tmp_a_ids JOIN tmp_a_records USING (record_key) "
            "LEFT JOIN tmp_dictionary ON attribute = 'v' AND code = v_code ORDER BY id::INT",
        )
        return [value for (value,) in values], job.metrics()
