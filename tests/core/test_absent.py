"""A file that is not there is never made up for."""

import contextlib
import shutil

import duckdb
import pytest

from sqlmpi.db.engines import connect
from sqlmpi.errors import Refusal
from sqlmpi.project import load_project
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.setup import Setup


@pytest.fixture
def planned(registers, project_file, tmp_path):
    """Plans bdic_at on a copy of the registers, which are also the database's tables."""
    data, database = shutil.copytree(registers, tmp_path / "data"), str(tmp_path / "work.duckdb")
    with duckdb.connect(database) as connection:
        connection.execute("CREATE SCHEMA ine")
        for path in data.glob("*.parquet"):
            connection.execute(f"CREATE TABLE ine.{path.stem} AS FROM '{path}' LIMIT 1")

    def plan(old="", new=""):
        (path := tmp_path / "sqlmpi.toml").write_text(project_file.read_text().replace(old, new, 1))
        with contextlib.closing(connect(database)) as engine:
            return Linkage(Setup(load_project(path), data), engine, ["bdic_at"]).plan

    return data, plan


def test_an_absent_bridge_is_refused_unless_the_pair_does_without(planned):
    data, plan = planned
    (data / "iefp_2015.parquet").unlink()
    with pytest.raises(Refusal, match=r"no file .*iefp_2015.parquet.*`through`"):
        plan()
    without = plan("[pairs.bdic_at]", '[pairs.bdic_at]\nthrough = ["iiss"]')
    assert list(without.sources) == ["bdic", "at", "iiss"]


def test_a_namesake_file_or_table_is_read_only_if_the_project_says_so(planned):
    data, plan = planned
    duckdb.execute(f"COPY (FROM '{data}/at_2015.parquet') TO '{data}/at_2015.csv'")
    either = ('"at_{year}.parquet"', '"at_{year}.*"')
    with pytest.raises(Refusal, match="both fit"):
        plan(*either)
    (data / "at_2015.parquet").unlink()
    with pytest.raises(Refusal, match="Source at: there is no file"):
        plan()
    assert plan(*either).sources["at"].layout.kind == "csv"


def test_without_any_file_the_tables_are_read(planned):
    data, plan = planned
    shutil.rmtree(data)
    assert plan().sources["at"].table == "ine.at_2015"
