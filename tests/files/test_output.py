import contextlib
import csv
import errno
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import duckdb
import openpyxl
import pytest

from sqlmpi.db.engines import MEMORY, connect
from sqlmpi.errors import Refusal
from sqlmpi.files.output import RESULT_SUFFIXES, check_target, replacing, write_sheet

RISKY = ["=1+1", "+351 21", "-1+1", "@SUM(A1)", " =A1", "{=A1}", "<r>x</r>"]
PLAIN = ["007", "-5", "Inês"]


def test_a_workbook_keeps_text_as_text(tmp_path):
    write_sheet(tmp_path / "a.xlsx", [["=h"], [*RISKY, *PLAIN, 0.5]])
    header, row = openpyxl.load_workbook(tmp_path / "a.xlsx").active.rows
    assert [cell.value for cell in row] == [*RISKY, *PLAIN, 0.5]
    assert {cell.data_type for cell in (header[0], *row[:-1])} == {"s"}


def test_a_csv_file_marks_formulas_as_text(tmp_path):
    write_sheet(tmp_path / "a.csv", [RISKY[:5], PLAIN])
    rows = list(csv.reader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines()))
    assert rows == [["'" + cell for cell in RISKY[:5]], PLAIN]


def test_a_failed_write_leaves_the_old_file(tmp_path):
    (tmp_path / "a.csv").write_text("old")
    with pytest.raises(ZeroDivisionError), replacing(tmp_path / "a.csv") as draft:
        draft.write_text("half")
        raise ZeroDivisionError
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("name", "message"), [("a.txt", "must end"), ("no/a.csv", "folder"), ("in.csv", "replace")]
)
def test_a_bad_target_is_refused(tmp_path, name, message):
    with pytest.raises(Refusal, match=message):
        check_target(tmp_path / name, RESULT_SUFFIXES, [tmp_path / "in.csv"])


def test_a_full_disk_is_named(tmp_path):
    reason = os.strerror(errno.ENOSPC)
    with pytest.raises(Refusal, match="The disk is full"), replacing(tmp_path / "a.csv"):
        raise OSError(errno.ENOSPC, reason)
    error = duckdb.IOException(f'IO Error: Could not write file "a.csv": {reason}')
    with (
        contextlib.closing(connect(MEMORY)) as engine,
        mock.patch.object(engine, "connection", **{"execute.side_effect": error}),
        pytest.raises(Refusal, match="The disk is full"),
    ):
        engine.export("SELECT 1", tmp_path / "a.csv")


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_a_new_file_is_private_and_an_old_one_keeps_its_mode(tmp_path, name):
    path = tmp_path / name
    write_sheet(path, [PLAIN])
    assert path.stat().st_mode & 0o777 == 0o600
    path.chmod(0o640)
    write_sheet(path, [PLAIN])
    assert path.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("rows", [1, 5000])
def test_a_workbook_that_does_not_fit_is_one_message(tmp_path, rows):
    program = f"""
import pathlib, resource, signal, sys, xlsxwriter
from sqlmpi.files.output import Refusal, write_sheet
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
try:
    write_sheet(pathlib.Path(sys.argv[1]), [["Ana", "Reis"]] * {rows})
except Refusal as refusal:
    sys.exit(str(refusal))
"""
    command = [sys.executable, "-c", program, tmp_path / "a.xlsx"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.stderr.startswith("Cannot write") and len(done.stderr.splitlines()) == 1
    assert not list(tmp_path.iterdir())


def test_a_new_database_is_private_and_an_old_one_keeps_its_mode(tmp_path):
    path = tmp_path / "work.duckdb"
    connect(str(path)).close()
    assert path.stat().st_mode & 0o777 == 0o600
    path.chmod(0o640)
    connect(str(path)).close()
    assert path.stat().st_mode & 0o777 == 0o640
