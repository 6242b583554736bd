"""What --db takes for Spark."""

import contextlib
import multiprocessing
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

from sqlmpi.db.engines import EngineError, connect
from sqlmpi.db.engines.spark import is_spark
from sqlmpi.errors import Refusal
from tests.spark.local import configure


@pytest.fixture
def port():
    """A loopback port that is free."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture
def server(installed, tmp_path, port):
    command = [
        *(Path(sys.executable).with_name("spark-submit"), "--master", "local[1]"),
        *("--class", "org.apache.spark.sql.connect.service.SparkConnectServer"),
        *("--conf", f"spark.connect.grpc.binding.port={port}", "spark-internal"),
    ]
    environment = os.environ | configure(tmp_path) | {"PYSPARK_DRIVER_PYTHON": sys.executable}
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as process:
        try:
            while True:
                assert process.poll() is None
                with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.5)
            yield f"sc://127.0.0.1:{port}"
        finally:
            process.terminate()


def apart(function, *arguments):
    """A process that has been a Connect client cannot start a driver, as later tests do."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pool.submit(function, *arguments).result()


def test_which_addresses_are_spark():
    assert all(map(is_spark, ["local", "local[*]", "yarn", "spark://a:7077", "sc://a/;token=x@y"]))
    assert not any(map(is_spark, ["local.duckdb", "locals", "./local", "spark@db", ":memory:"]))


def test_the_users_settings_win_over_ours(address, spark):
    if address != "local[2]":
        pytest.skip("A server has only its own settings.")
    context, session = spark.session.sparkContext.getConf(), spark.session.conf
    assert context.get("spark.buffer.pageSize") == "1m"
    assert session.get("spark.sql.shuffle.partitions") == "2"
    assert session.get("parquet.enable.dictionary", "true") == "true"
    assert context.get("spark.driver.maxResultSize") == "0"
    assert session.get("spark.sql.ui.explainMode") == "simple"


def test_spark_connect(server, tmp_path):
    apart(use_every_method, server, tmp_path)


def use_every_method(server, tmp_path):
    with contextlib.closing(connect(server)) as engine:
        engine.execute("CREATE TABLE t USING parquet AS SELECT 'a,b' AS Id, 0.5D AS p")
        assert engine.columns("t") == ["Id", "p"]
        assert engine.fetch("SELECT * FROM t").dicts() == [{"id": "a,b", "p": 0.5}]
        engine.export("SELECT * FROM t", tmp_path / "t.csv")
        assert (tmp_path / "t.csv").read_text() == 'Id,p\n"a,b",0.5\n'
        with pytest.raises(Refusal, match=r"^Stop\.$"):
            engine.execute("SELECT raise_error('sqlmpi: Stop.') FROM t")
        with pytest.raises(EngineError, match="value withheld"):
            engine.fetch("SELECT CAST(id AS INT) FROM t")


def test_an_absent_server_is_refused_without_its_token(installed):
    with socket.socket() as held:  # bound, so no one else's, but not listening
        held.bind(("127.0.0.1", 0))
        with pytest.raises(Refusal, match=r"Cannot use Spark at sc://127\.0\.0\.1") as refusal:
            apart(connect, f"sc://127.0.0.1:{held.getsockname()[1]}/;token=hush")
    assert "hush" not in str(refusal.value)


def test_without_the_extra_the_cure_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspark", None)
    with pytest.raises(Refusal, match=r"\[spark\]"):
        connect("local")
