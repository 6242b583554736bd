"""Seconds for each command, make target, rendered script, API call and page, at two sizes.

python benchmarks/interfaces.py SHARED [--work DIR] [--people N ...] [--only PART ...]
"""

import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import duckdb
from measure import (
    PROJECT,
    ROOT,
    SIZES,
    SQLMPI,
    UNTUNED,
    census,
    parser,
    seconds_table,
    timed,
)
from review import PAIR, pages
from variants import ADDED, variant

FILES = ("data/bdic_2015.parquet", "data/at_2015.parquet")
MAKE = ("make", "-f", ROOT / "templates/make/pairs.mk", f"SQLMPI={shlex.join(SQLMPI)}")
BARE = "import duckdb; duckdb.connect().execute(open('job.sql').read())"
API = """
import pyarrow.parquet as pq, sqlmpi
sqlmpi.link(pq.read_table('data/iefp_2015.parquet'), pq.read_table('data/cga_2015.parquet'))
"""
LABELLED = 0.01  # the share of the people whose records `blocking` is told about


class Office:
    """A folder with the project and a census, and the seconds of what has been done in it."""

    def __init__(self, shared: Path, work: Path, people: int, home: Path) -> None:
        self.where, self.people, self.home = (shared, work), people, home
        self.seconds: dict[str, float] = {}
        shutil.copy(PROJECT, home)
        (home / "data").symlink_to(census(shared, work, people, *UNTUNED))

    def time(self, title: str, *command: object) -> None:
        self.seconds[title] = timed(*command, cwd=self.home).seconds

    def sqlmpi(self, title: str, *arguments: object) -> None:
        self.time(title, *SQLMPI, *arguments)


def one_pair(office: Office) -> None:
    home, sqlmpi = office.home, office.sqlmpi
    sqlmpi("`--help`", "--help")
    sqlmpi("`check`, all pairs", "check")
    sqlmpi("`train`", "train", PAIR, "--db", ":memory:")
    sqlmpi("`render`, Oracle", "render", PAIR)
    sqlmpi("`render`, Spark", "render", PAIR, "--dialect", "spark")
    command = [*SQLMPI, "render", PAIR, "--dialect", "duckdb"]
    (home / "job.sql").write_bytes(subprocess.check_output(command, cwd=home))
    office.time("Rendered script, bare DuckDB", sys.executable, "-c", BARE)
    for title in (f"`make {PAIR}`", f"`make {PAIR}`, nothing changed"):
        office.time(title, *MAKE, PAIR)
    sqlmpi("`stamp`", "stamp", PAIR, "stamp")
    sqlmpi("`run`, trained, database file", "run", PAIR, "--out", "links.parquet")
    links = duckdb.read_parquet(str(home / "links.parquet")).filter("method = 'model'")
    [(ids,)] = links.min("(left_id, right_id)").fetchall()
    sqlmpi("`explain`", "explain", PAIR, *ids)
    sqlmpi("`report`", "report", "--out", "report.html")
    sqlmpi("`validate`", "validate", PAIR, "--against", "links.parquet")
    sqlmpi("`sample`", "sample", PAIR)
    sqlmpi("`verdicts --queue`", "verdicts", PAIR, "--queue", "queue.csv")
    office.seconds |= pages(home)
    queue = duckdb.read_csv(home / "queue.csv", all_varchar=True)
    queue.project("left_id, right_id, 'unsure' AS verdict").write_csv(str(home / "filled.csv"))
    sqlmpi("`verdicts --load`", "verdicts", PAIR, "--load", "filled.csv", "--reviewer", "bench")
    sqlmpi("`approve --script`", "approve", PAIR, "--reason", "timing", "--script", "oracle")


def all_pairs(office: Office) -> None:
    places = ("OUT=every", "MODELS=every/models")
    office.time("`make all`, with training", *MAKE, "all", *places)
    office.time("`make register`, trained", *MAKE, "register", *places)
    office.sqlmpi("`render register`, Oracle", "render", "register", "--models", "every/models")
    office.sqlmpi("`demo`", "demo", "--people", office.people)


def inputs(office: Office) -> None:
    any_format = office.home / "any_format.toml"
    any_format.write_text(PROJECT.read_text().replace(".parquet", ".*"))

    def run(name: str, folder: Path, project: Path = any_format) -> None:
        where = ["--project", project, "--data", folder, "--models", name, "--db", ":memory:"]
        office.sqlmpi(f"`run` with training, {name}", "run", PAIR, *where, "--out", "x.parquet")

    for name, options in {"Parquet": (), "CSV": ["--csv"], "full names": ["--full-names"]}.items():
        run(name, census(*office.where, office.people, *UNTUNED, *options))
    for name in ADDED:
        smaller = name == "long text"
        folder = variant(*office.where, office.people // (10 if smaller else 1), name)
        run(name + ", a tenth of the people" * smaller, folder, folder / PROJECT.name)


def bare_files(office: Office) -> None:
    """bare_files.py and public_sets.py time `init` and `link`."""
    truths = [str(office.home / f"data/truth_2015/{source}.parquet") for source in PAIR.split("_")]
    labels = duckdb.read_parquet(truths).filter(f"hash(entity) / 2 ** 64 < {LABELLED}")
    labels = labels.project("source || '_2015' AS source, id, entity")
    labels.write_csv(str(office.home / "labels.csv"))
    office.sqlmpi("`blocking`", "blocking", *FILES, "--labels", "labels.csv", "--out", "x.parquet")
    office.time("`sqlmpi.link`, two small registers", sys.executable, "-c", API)


PARTS = {"pair": one_pair, "all": all_pairs, "inputs": inputs, "files": bare_files}


def main() -> None:
    args, columns = parser(__doc__, SIZES, list(PARTS)).parse_args(), {}
    for people in args.people:
        with tempfile.TemporaryDirectory(dir=args.work) as home:
            office = Office(args.shared, args.work, people, Path(home))
            for part in args.only:
                PARTS[part](office)
        columns[people] = office.seconds
    seconds_table(columns)


if __name__ == "__main__":
    main()
