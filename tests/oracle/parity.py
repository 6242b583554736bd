"""Does one thing on DuckDB and on Oracle, and compares every table on the way, row for row."""

import contextlib
import datetime
import decimal
import re

import duckdb
import pytest

from sqlmpi.db.engines import connect
from sqlmpi.db.render import Renderer
from sqlmpi.files.layout import sniff
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.load import load_file
from tests.oracle.conftest import ADDRESS

OF_THE_ENGINE = {"stamp"}  # a digest of the SQL text


def load(folder):
    paths = [*folder.glob("*.parquet"), *folder.glob("*.csv")]
    with contextlib.closing(connect(ADDRESS)) as engine:
        for path in paths:
            load_file(engine, sniff(path), path.stem)
    return paths


def _plain(cell):
    if isinstance(cell, datetime.datetime):
        return "a time"
    if isinstance(cell, float | decimal.Decimal):
        return int(cell) if cell % 1 == 0 else float(f"{cell:.11g}")
    return cell


def contents(engine, table):
    found = engine.fetch(f"SELECT * FROM {table}")
    # Uncleaned values differ in type, and only DuckDB tells '' from NULL when it counts them.
    raw = {name for name in found.columns if re.fullmatch(r"x\d+", name)}
    left_out = OF_THE_ENGINE | (raw and raw | {"n"})
    rows = (
        tuple(_plain(cell) for name, cell in row.items() if name not in left_out)
        for row in found.dicts()
    )
    return found.columns, sorted(set(rows) if raw else rows, key=repr)


@contextlib.contextmanager
def _watching(tables):
    """Notes each scratch table when it is made and when it is dropped.

    DuckDB is given Oracle's hashes of ids and block keys, so that those columns compare too.
    """
    execute, plugin = Linkage.execute, Renderer.plugin
    oracle = Renderer("oracle").db

    def watched(job, statements):
        results = {}
        for statement in statements:
            if statement.dropped and job.engine.columns(statement.dropped):
                tables.append((statement.dropped, *contents(job.engine, statement.dropped)))
            results |= execute(job, [statement])
            if statement.scratch:
                tables.append((statement.scratch, *contents(job.engine, statement.scratch)))
        return results

    def with_oracles_hashes(renderer, folder, name):
        macros = plugin(renderer, folder, name)
        if (folder, name) == ("dialects", "duckdb"):
            macros.record_key = "CAST('0x' || substr(md5({}), 1, 16) AS UBIGINT)".format
            macros.block_key = lambda values: re.sub(
                r"\* (\d{12,})", r"* CAST(\1 AS HUGEINT)", oracle.block_key(values)
            )
        return macros

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Linkage, "execute", watched)
        patch.setattr(Renderer, "plugin", with_oracles_hashes)
        yield


def compare(scenario, folder):
    """`scenario(db, folder)` works on a database and keeps its files in a folder.

    Gives the lasting tables by name, and what the scenario returned, which must also be equal.
    """
    seen, answers, database = [[], []], [], str(folder / "parity.duckdb")
    for name, db, tables in zip(("duckdb", "oracle"), (database, ADDRESS), seen, strict=True):
        (folder / name).mkdir()
        with _watching(tables):
            answers.append(scenario(db, folder / name))
        with duckdb.connect(database) as files:
            lasting = sorted(name for (name,) in files.sql("SHOW TABLES").fetchall())
        with contextlib.closing(connect(db)) as engine:
            tables += [(name, *contents(engine, name)) for name in lasting]
    # Only DuckDB copies CSV files, and only Oracle claims scratch tables.
    ours, theirs = ([t for t in tables if not t[0].endswith("_raw")] for tables in seen)
    assert [table[0] for table in ours] == [table[0] for table in theirs]
    for (name, columns, expected), (_, found_columns, found) in zip(ours, theirs, strict=True):
        assert found_columns == columns, name
        if found != expected:
            only = [
                sorted({*a} - {*b}, key=repr)[:3] for a, b in ((expected, found), (found, expected))
            ]
            pytest.fail(
                f"{name} {columns}: {len(expected)} rows on DuckDB, {len(found)} on Oracle\n"
                f"only on DuckDB: {only[0]}\nonly on Oracle: {only[1]}"
            )
    assert answers[0] == answers[1]
    return {name: rows for name, _, rows in ours}, answers[0]
