"""The rules of templates/make/, on DuckDB."""

import os
import shlex
import subprocess
import sys

from tests.conftest import ROOT
from tests.monitor.county import County, registers


def make(county, target):
    command = ["make", "-f", ROOT / "templates/make/pairs.mk", target, f"DB={county.db}"]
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
    assert make(county, "all").stdout.count("sqlmpi run") == 2
