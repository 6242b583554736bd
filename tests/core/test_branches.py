"""Small pairs are linked side by side, with the results that they have one after another."""

import contextlib
import tomllib

import pyarrow.parquet as pq
import pytest

from sqlmpi.db.engines import connect
from sqlmpi.db.progress import Silent
from sqlmpi.errors import Refusal
from sqlmpi.project import parse_project
from sqlmpi.review.verdict import NON_MATCH, Verdict
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.setup import Setup
from sqlmpi.workflows.verdicts import store

PAIRS = ["sef_educ", "sef_iiss", "twice"]  # the first borrows from the second


class Sections(Silent):
    def __init__(self):
        self.seen = set()

    def starting(self, statement):
        self.seen.add(statement.section)


@contextlib.contextmanager
def job_in(folder, registers, project_file, threads, memory="8GB", **monitor):
    content = tomllib.loads(project_file.read_text())
    content["pairs"]["twice"] = {"left": "iefp", "right": "iefp"}
    content |= {"gates": {"stop": False}, "monitor": monitor}
    setup = Setup(parse_project(content), registers, folder / "models")
    folder.mkdir(exist_ok=True)
    with contextlib.closing(connect(str(folder / "work.duckdb"), memory)) as engine:
        engine.execute(f"SET threads = {threads}")
        with Linkage(setup, engine, PAIRS, Sections()) as job:
            yield job


def branched(job):
    return "Monitor sef_iiss" in job.session.progress.seen


def one_person(registers):
    sef, iiss = (
        {row["entity"]: row["id"] for row in pq.read_table(file).to_pylist()}
        for file in (registers / f"truth_2015/{source}.parquet" for source in ("sef", "iiss"))
    )
    entity = min(sef.keys() & iiss.keys())
    return sef[entity], iiss[entity]


def test_links_figures_and_models_are_the_same(tmp_path, registers, project_file):
    left, right = one_person(registers)
    found = {}
    for threads in (1, 3):
        home = tmp_path / str(threads)
        with job_in(home, registers, project_file, threads) as job:
            store(job.session, [Verdict("sef", left, "iiss", right, NON_MATCH, "ana")])
            job.run_to()
            assert branched(job) == (threads > 1)
            tables = [*(f"scored_{name}" for name in PAIRS), "entity_twice", "sqlmpi_gates"]
            rows = {name: job.engine.fetch(f"FROM {name} ORDER BY ALL").rows for name in tables}
            models = {p.relative_to(home): p.read_text() for p in home.glob("models/*/*")}
            found[threads] = rows, job.metrics(), models
            links = job.engine.fetch("SELECT left_id, right_id FROM link_sef_iiss").rows
            assert len(links) > 100 and (left, right) not in links
    assert found[1] == found[3]


def test_little_memory_is_not_shared_out(tmp_path, registers, project_file):
    with job_in(tmp_path, registers, project_file, 3, "3GB") as job:
        job.run_to()
        assert not branched(job)


def test_a_refusal_in_a_branch_stops_the_run(tmp_path, registers, project_file):
    with job_in(tmp_path, registers, project_file, 3, rates_by=["sex.year"]) as job:
        with pytest.raises(Refusal, match="does not put a category in one group"):
            job.run_to()
        assert not job.session.has_table("scored_sef_iiss")
