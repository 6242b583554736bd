"""Copies of records do not outlive the process that made them."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

CONVERT = """
import sys
from sqlmpi.files.layout import sniff
print(sniff(sys.argv[1]).path, flush=True)
sys.stdin.read()
"""


@pytest.mark.parametrize("ending", [None, signal.SIGTERM, signal.SIGKILL])
def test_a_converted_file_goes_however_the_process_ends(tmp_path, ending):
    (tmp_path / "a.csv").write_text("id,name\n1,Inês Conceição\n2,João\n", "utf-16")
    with subprocess.Popen(
        [sys.executable, "-c", CONVERT, tmp_path / "a.csv"],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        copy = Path(process.stdout.readline().strip())
        assert "Inês" in copy.read_text("utf-8")
        if ending:
            os.killpg(process.pid, ending)
            process.wait()
    deadline = time.monotonic() + 30
    while copy.parent.exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not copy.parent.exists()
