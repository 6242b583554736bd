"""The rules of templates/make/, on DuckDB."""

import os
import re
import shlex
import subprocess
import sys

import duckdb
import pytest
from typer.testing import CliRunner

from sqlmpi.cli import app
from tests.conftest import ROOT
from tests.monitor.county import County, registers
from tests.review.town import PROJECT, Town, write_sources


def make(county, target, named=True):
    command = ["make", "-f", ROOT / "templates/make/pairs.mk", target]
    command += [f"DB={county.db}"] * named
    command.append(f"SQLMPI={shlex.quote(sys.executable)} -m sqlmpi")
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run(
        command, cwd=county.folder, env=environment, capture_output=True, text=True
    )


def test_a_failed_gate_stops_make_until_it_is_approved(tmp_path):
    county, (civil, tax) = County(tmp_path), registers()
    county.load(2015, civil, tax)
    county("run", "both")
    county.load(2015, civil, tax[::2])
    target = tmp_path / "out/both.parquet"

    stopped = make(county, "both")
    assert stopped.returncode != 0
    assert "Gate records_fall failed for tax" in stopped.stderr
    assert not target.exists()
    county("approve", "both", "--reason", "half of the file is all there is")
    assert make(county, "both").returncode == 0
    assert target.exists()


def test_all_runs_each_pair_once_and_again_when_a_gate_is_tightened(tmp_path):
    county = County(tmp_path)
    county.add('[pairs.back]\nleft = "tax"\nright = "civil"\npasses = [["birth"]]')
    county.load(2015, *registers())

    first = make(county, "all")
    assert first.returncode == 0, first.stderr
    assert {path.stem for path in tmp_path.glob("out/*.parquet")} == {"both", "back"}
    second = make(county, "all")
    assert second.returncode == 0
    assert "sqlmpi run" not in second.stdout
    county.add("[gates]\ninvalid_values = 0.1")
    assert re.findall("sqlmpi run (.*?) --", make(county, "all").stdout) == ["both back"]
    (tmp_path / "out/back.parquet").unlink()
    assert re.findall("sqlmpi run (.*?) --", make(county, "all").stdout) == ["back"]
    assert "sqlmpi run" not in make(county, "both").stdout
    together = (tmp_path / "out/both.parquet").read_bytes()
    county("run", "both", "--out", tmp_path / "alone.parquet")
    assert (tmp_path / "alone.parquet").read_bytes() == together


@pytest.mark.parametrize("database", ["sqlmpi.duckdb", "out/sqlmpi.duckdb"])
def test_make_and_the_commands_use_one_database(tmp_path, monkeypatch, database):
    town = Town(tmp_path)
    town.project.write_text(PROJECT)
    write_sources(tmp_path)
    if database.startswith("out"):
        (tmp_path / "out").mkdir()
        town("run", db=tmp_path / database)
    assert make(town, "both", named=False).returncode == 0
    (tmp_path / "given.csv").write_text("left_id,right_id,verdict\nc601,x601,non_match\n")
    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(app, ["verdicts", "both", "--load", "given.csv"]).exit_code == 0
    assert make(town, "both", named=False).returncode == 0
    links = dict(duckdb.sql("SELECT left_id, right_id FROM 'out/both.parquet'").fetchall())
    assert "c602" in links
    assert "c601" not in links
    assert list(tmp_path.rglob("*.duckdb")) == [tmp_path / database]

    for path in ("sqlmpi.duckdb", "out/sqlmpi.duckdb"):
        (tmp_path / path).touch()
    assert "Name the right one with DB=" in make(town, "both", named=False).stderr
