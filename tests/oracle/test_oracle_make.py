"""`make PAIR ENGINE=oracle`, with a shell script in place of sqlplus. These need no Java."""

import os
import subprocess
import sys

import pytest

from sqlmpi.workflows.selftest import PAIR, PROJECT, people
from tests.oracle.cases import ROOT, sqlmpi


@pytest.fixture
def make(tmp_path):
    people.write(people.registers(80), tmp_path)
    (tmp_path / "sqlmpi.toml").write_bytes(PROJECT.read_bytes())

    def run(ending="true", db="linker@census"):
        client = tmp_path / "client"
        client.write_text(f'#!/bin/sh\necho "$@" > arguments\ncat > input\n{ending}\n')
        client.chmod(0o755)
        command = ["make", "-f", ROOT / "templates/make/pairs.mk", PAIR, "ENGINE=oracle"]
        command += [f"DB={db}", f"SQLPLUS={client}", f"SQLMPI={sys.executable} -m sqlmpi"]
        environment = os.environ | {"PYTHONPATH": str(ROOT), "SQLMPI_ORACLE_PASSWORD": "s3 $ecret"}
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return run


def test_a_render_that_fails_prints_nothing_and_starts_no_client(make, tmp_path):
    done = make()
    assert done.returncode and "--stage counts" in done.stderr
    assert (tmp_path / "out" / f"{PAIR}.sql").read_text() == ""
    assert not (tmp_path / "input").exists()


def test_the_client_gets_the_password_and_script_on_its_input_and_decides_the_exit(make, tmp_path):
    sqlmpi("train", PAIR, "--db", ":memory:", "--project", tmp_path / "sqlmpi.toml")
    done = make(db="oracle://linker@db/census")
    script = (tmp_path / "out" / f"{PAIR}.sql").read_text()
    assert done.returncode == 0 and "ecret" not in done.stdout + done.stderr
    assert (tmp_path / "arguments").read_text() == "-S -L linker@db/census\n"
    assert (tmp_path / "input").read_text() == '"s3 $ecret"\n' + script
    assert make("exit 1", db="/@census").returncode
    assert (tmp_path / "input").read_text() == script
    assert make("echo SP2-0734: unknown command").returncode
