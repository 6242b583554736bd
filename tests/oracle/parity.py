"""Does one thing on DuckDB and on Oracle, and compares every table on the way, row for row."""

import contextlib
import datetime
import decimal
import difflib
import pprint
import re

import duckdb
import pytest

from sqlmpi.db.engines import connect
from sqlmpi.db.render import Renderer
from sqlmpi.db.session import Session
from sqlmpi.files.layout import sniff
from sqlmpi.workflows.load import load_file
from tests.oracle.conftest import ADDRESS

OF_THE_ENGINE = {"stamp", "model_digest"}  # digests of the SQL text
FILLS = re.compile(r"(?:CREATE (?:OR REPLACE TEMP )?TABLE|INSERT INTO|DELETE FROM) (tmp_\w+)")
# These hold values as the source has them, in its types, or under an engine's own key for them.
UNCLEANED = re.compile(r"_input$|^tmp_(spellings|typed|cleaned|codes|register_unclean)$")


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
    rows = (
        tuple(_plain(cell) for name, cell in row.items() if name not in OF_THE_ENGINE)
        for row in found.dicts()
        if row.get("measure") not in OF_THE_ENGINE
    )
    return found.columns, sorted(rows, key=repr)


@contextlib.contextmanager
def _watching(tables):
    """Notes each scratch table when it is made, and whenever it has been changed.

    DuckDB is given Oracle's hashes of ids and block keys, so that those columns compare too.
    """
    execute, macros = Session.execute, Renderer.macros
    oracle = Renderer("oracle").db

    def watched(session, statements):
        results = {}
        for statement in statements:
            results |= execute(session, [statement])
            if (made := FILLS.match(statement.sql)) and not UNCLEANED.search(made[1]):
                tables.append((made[1], *contents(session.engine, made[1])))
        return results

    def with_oracles_hashes(renderer, template):
        found = macros(renderer, template)
        if template == "dialects/duckdb/expressions.sql":
            found.record_key = "CAST('0x' || substr(md5({}), 1, 16) AS UBIGINT)".format
            found.block_key = lambda values: re.sub(
                r"\* 1e9", "* CAST(1000000000 AS HUGEINT)", oracle.block_key(values)
            )
        return found

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Session, "execute", watched)
        patch.setattr(Renderer, "macros", with_oracles_hashes)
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
    ours, theirs = seen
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
    said = (pprint.pformat(answer).splitlines() for answer in answers)
    assert answers[0] == answers[1], "\n".join(list(difflib.unified_diff(*said, n=1))[:40])
    return {name: rows for name, _, rows in ours}, answers[0]
