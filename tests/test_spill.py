"""What DuckDB spills holds records."""

import contextlib
import signal
import subprocess
import sys
import time

import pytest

from sqlmpi.db.engines import connect
from tests.conftest import ROOT

SPILLING = """
import sys
from sqlmpi.db.engines import connect
engine = connect(sys.argv[1], "40MB")
engine.execute("SET threads = 1")
engine.execute("CREATE TEMP TABLE people AS SELECT md5(range::VARCHAR) FROM range(1500000)")
print("spilled", flush=True)
sys.stdin.read()
"""


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_it_is_private_and_goes_when_the_process_is_killed(tmp_path, how):
    command = [sys.executable, "-c", SPILLING, tmp_path / "work.duckdb"]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        assert run.stdout.readline() == b"spilled\n"
        [folder] = (path for path in tmp_path.iterdir() if path.is_dir())
        assert any(folder.iterdir()) and folder.stat().st_mode & 0o077 == 0
        run.send_signal(how)
    deadline = time.monotonic() + 30
    while folder.exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not folder.exists()


def test_what_a_crash_left_is_swept_and_another_connections_is_not(tmp_path):
    left = ["a.duckdb.spill-12345678/duckdb_temp_1", "a.duckdb.tmp/duckdb_temp_storage-0.tmp"]
    for path in (tmp_path / name for name in [*left, "a.duckdb.tmp/mine.txt"]):
        path.parent.mkdir(exist_ok=True)
        path.write_text("Maria")
    with contextlib.closing(connect(str(tmp_path / "a.duckdb"))):
        assert [path.name for path in tmp_path.glob("*/*")] == ["mine.txt"]
        [own] = tmp_path.glob("*.spill-*")
        connect(str(tmp_path / "a.duckdb")).close()
        assert own.exists()
    assert not own.exists()
