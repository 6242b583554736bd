"""How often the script of BDIC x AT would call UTL_MATCH on Oracle.

    python benchmarks/utl_match.py SHARED [--work DIR] [--people N ...]

DuckDB runs the comparisons as they are written for Oracle, with a function that counts its calls.
If the substitute's JVM is there, its stand-ins are also checked against SHARED's published results.
"""

import contextlib
import csv
import sys
import tempfile
from pathlib import Path

import duckdb
import pyarrow as pa
from measure import PROJECT, ROOT, census, parser

from sqlmpi.db.engines.duckdb import DuckDBEngine
from sqlmpi.db.render import Renderer
from sqlmpi.project import load_project
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.setup import Setup

PAIR, COUNTED = "bdic_at", "counted_distance"
USED = ("EDIT_DISTANCE", "JARO_WINKLER")


def calls(setup: Setup, once: bool) -> int:
    made, helper = 0, duckdb.connect()

    def distance(one: pa.Array, other: pa.Array) -> pa.ChunkedArray:
        nonlocal made
        made += len(one)
        texts = helper.from_arrow(pa.table({"one": one, "other": other}))
        return texts.project("levenshtein(one, other)").to_arrow_table()[0]

    with contextlib.closing(DuckDBEngine(":memory:")) as engine:
        engine.execute("SET threads = 1")
        engine.connection.create_function(COUNTED, distance, [str, str], int, type="arrow")
        with Linkage(setup, engine, [PAIR]) as linkage:
            db = linkage.session.renderer.db
            db.edit_distance = (COUNTED + "({}, {})").format
            db.within_edits = Renderer("oracle").db.within_edits
            db.slow_call = COUNTED if once else None
            linkage.run_to()
    return made


def check_stand_ins(path: Path) -> None:
    sys.path.insert(0, str(ROOT))
    from tests.oracle.harness import jvm

    if jvm.missing() or not path.exists():
        return
    with path.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["function"] in USED]
    right = 0
    for row in rows:
        found = getattr(jvm.java("StandIns"), row["function"].lower())(row["a"], row["b"])
        right += round(float(found), 4) == float(row["result"])
    print(f"\nThe stand-ins give {right} of {len(rows)} published results.")


def main() -> None:
    args = parser(__doc__, [1_000_000]).parse_args()
    print("| People | Once for each pair of records | Once for each distinct pair of values |")
    print("|---|---|---|")
    for people in args.people:
        with tempfile.TemporaryDirectory(dir=args.work) as models:
            data = census(args.shared, args.work, people)
            setup = Setup(load_project(PROJECT), data, Path(models))
            calls(setup, False)  # trains, which a script does not
            print(f"| {people:,} | {calls(setup, False):,} | {calls(setup, True):,} |")
    check_stand_ins(args.shared / "oracle" / "utl_match_vectors.csv")


if __name__ == "__main__":
    main()
