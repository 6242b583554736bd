"""One real local Spark for all these tests, with its metastore and tables in a temporary folder."""

import contextlib
import importlib.util
import os
import shutil
import uuid

import pytest

from sqlmpi.db.engines import connect
from sqlmpi.db.storage import Storage
from tests.spark.local import configure


@pytest.fixture(scope="session")
def installed():
    absent = [] if importlib.util.find_spec("pyspark") else ['pyspark (pip install ".[spark]")']
    absent += [] if shutil.which("java") else ["Java 17"]
    if absent:
        reason = f"The Spark tests need {' and '.join(absent)}."
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


@pytest.fixture(scope="session")
def address(installed, tmp_path_factory):
    """SQLMPI_TEST_SPARK may name a Spark that is already running, which saves starting one."""
    if running := os.environ.get("SQLMPI_TEST_SPARK"):
        return running
    with pytest.MonkeyPatch.context() as patch:
        for name, value in configure(tmp_path_factory.mktemp("spark")).items():
            patch.setenv(name, value)
        connect("local[2]").close()
    return "local[2]"


@pytest.fixture
def spark(address):
    with contextlib.closing(connect(address)) as engine:
        yield engine


@pytest.fixture
def storage(spark):
    """An empty schema."""
    name = f"test_{uuid.uuid4().hex[:8]}"
    spark.execute(f"CREATE SCHEMA {name}")
    yield Storage(schema=name)
    spark.execute(f"DROP SCHEMA {name} CASCADE")
