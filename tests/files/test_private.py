"""Copies of records do not outlive the process that made them."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from sqlmpi.db.engines import connect

# Each prints the path of something that holds records, and waits.
CONVERT = """
from sqlmpi.files.layout import sniff
wait(sniff(folder / "a.csv").path)
"""
EXPORT = """
from sqlmpi.files.output import replacing
with replacing(folder / "a.csv") as draft:
    draft.write_text("half")
    wait(draft)
"""
WORKBOOK = """
from sqlmpi.files.output import write_sheet
def rows():
    yield ["name"]
    wait(next(path for path in folder.glob("tmp/**/*") if path.is_file()))
write_sheet(folder / "a.xlsx", rows())
"""
SPILL = """
from sqlmpi.db.engines import MEMORY, connect
engine = connect(MEMORY, "20MB")
engine.execute("SET threads = 1; CREATE TABLE t AS SELECT hash(range) FROM range(4000000)")
wait(engine.fetch("SELECT path FROM duckdb_temporary_files()").rows[0][0])
"""
START = """
import pathlib, sys
folder = pathlib.Path(sys.argv[1])
def wait(path):
    print(path, flush=True)
    sys.stdin.read()
"""


@pytest.mark.parametrize(
    ("work", "ending"),
    [
        pytest.param(CONVERT, None, id="convert"),
        pytest.param(CONVERT, signal.SIGTERM, id="convert-term"),
        pytest.param(CONVERT, signal.SIGKILL, id="convert-kill"),
        pytest.param(EXPORT, signal.SIGKILL, id="export-kill"),
        pytest.param(WORKBOOK, signal.SIGKILL, id="workbook-kill"),
        pytest.param(SPILL, signal.SIGKILL, id="spill-kill"),
    ],
)
def test_a_copy_goes_however_the_process_ends(tmp_path, work, ending):
    (tmp_path / "a.csv").write_text("id,name\n1,Inês Conceição\n2,João\n", "utf-16")
    (tmp_path / "tmp").mkdir()

    def listing():
        found = [*tmp_path.iterdir(), *tmp_path.glob("tmp/*")]
        return {path for path in found if "jinja2-cache" not in path.name}

    before = listing()
    with subprocess.Popen(
        [sys.executable, "-c", START + work, tmp_path],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"TMPDIR": str(tmp_path / "tmp")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        copy = Path(process.stdout.readline().strip())
        assert copy.is_file() and listing() != before
        if ending:
            os.killpg(process.pid, ending)
            process.wait()
    deadline = time.monotonic() + 30
    while listing() != before and time.monotonic() < deadline:
        time.sleep(0.02)
    assert listing() == before and not copy.exists()


@pytest.mark.parametrize("mode", [0o600, 0o660])
def test_a_databases_log_has_its_mode(tmp_path, mode):
    database = tmp_path / "work.duckdb"
    with contextlib.closing(connect(str(database))) as engine:
        database.chmod(mode)
        for statement in ("CREATE TABLE t (name VARCHAR)", "INSERT INTO t VALUES ('Ana')"):
            engine.execute(statement)
            assert Path(f"{database}.wal").stat().st_mode & 0o777 == mode
            engine.execute("CHECKPOINT")
