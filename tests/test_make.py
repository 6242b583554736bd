"""The rules of templates/make/, on DuckDB."""

import os
import shlex
import subprocess
import sys

from tests.conftest import ROOT
from tests.monitor.county import County, registers


def test_a_failed_gate_stops_make_until_it_is_approved(tmp_path):
    county, (civil, tax) = County(tmp_path), registers()
    county.load(2015, civil, tax)
    county("run", "both")
    county.load(2015, civil, tax[::2])
    target = tmp_path / "out/both.parquet"

    def make():
        command = ["make", "-f", ROOT / "templates/make/pairs.mk", "both", f"DB={county.db}"]
        command.append(f"SQLMPI={shlex.quote(sys.executable)} -m sqlmpi")
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    stopped = make()
    assert stopped.returncode != 0
    assert "Gate records_fall failed for tax" in stopped.stderr
    assert not target.exists()
    county("approve", "both", "--reason", "half of the file is all there is")
    assert make().returncode == 0
    assert target.exists()
