"""Two runs on one database file."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pytest

from sqlmpi.db.engines import Busy, connect
from sqlmpi.errors import Refusal
from tests.conftest import ROOT
from tests.monitor.county import County, registers

# Stops inside the transaction that publishes, until its input ends.
PAUSING = """
import sys
from sqlmpi import cli
from sqlmpi.cli import progress
def starting(self, statement):
    if (statement.section, statement.sql) == ("Publish", "COMMIT"):
        print("paused", flush=True)
        sys.stdin.read()
progress.Lines.starting = starting
cli.main()
"""


def test_a_second_run_is_refused_or_waits_its_turn(tmp_path, monkeypatch):
    county = County(tmp_path)
    for year in (2015, 2016):
        county.load(year, *registers())
    command = [sys.executable, "-c", PAUSING, "run", "both"]
    command += ["--project", county.project, "--db", county.db]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as first:
        assert first.stdout.readline() == "paused\n"
        monkeypatch.setattr("sqlmpi.db.engines.duckdb.PATIENCE", 0)
        with pytest.raises(Busy, match=r"Another process is using .*county\.duckdb\. Wait"):
            county("run", "both", "--year", 2016)
        monkeypatch.setattr("sqlmpi.db.engines.duckdb.PATIENCE", 600)
        with ThreadPoolExecutor() as pool:
            second = pool.submit(county, "run", "both", "--year", 2016)
            time.sleep(0.3)
            waited = not second.done()
            first.communicate()
            second.result()
    assert waited
    assert first.returncode == 0
    assert county.links(2016) == county.links(2015) != set()
    assert county.rows("SELECT DISTINCT run FROM sqlmpi_runs ORDER BY run") == [(1,), (2,)]


@pytest.mark.parametrize(
    ("reason", "busy"),
    [
        ("The process cannot access the file because it is being used by another process.", True),
        ("Der Zugriff ist nicht moeglich.\nFile is already open in\npython.exe (PID 7)", True),
        ("The system cannot find the path specified.", False),
    ],
)
def test_what_windows_says_of_a_busy_file_is_understood(monkeypatch, reason, busy):
    def refuse(*_):
        raise duckdb.IOException(f'IO Error: Cannot open file "my lock work.duckdb": {reason}')

    monkeypatch.setattr(duckdb, "connect", refuse)
    monkeypatch.setattr("sqlmpi.db.engines.duckdb.PATIENCE", 0)
    with pytest.raises(Refusal) as refusal:
        connect("work.duckdb")
    assert (refusal.type is Busy) == busy
