"""The Oracle tests run on the substitute in harness/, or on the server in SQLMPI_ORACLE_DSN.

That address is user/password@database. Give it an empty schema: the tests drop what they create.
"""

import os
from unittest import mock

import oracledb
import pytest

from sqlmpi.db.engines.oracle_login import PASSWORD
from tests.oracle.harness import driver, jvm
from tests.oracle.harness.server import Server

DSN = os.environ.get("SQLMPI_ORACLE_DSN")
ADDRESS = "oracle://linker@harness"
REAL_CONNECT = oracledb.connect


@pytest.fixture(scope="session")
def harness():
    if missing := jvm.missing():
        reason = f"the Oracle tests need {', '.join(missing)}; .ci/oracle.sh installs them"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


class Database:
    """A schema with nothing of ours in it."""

    def __init__(self):
        self.server = None if DSN else Server()
        self.connection = self.connect()
        self._before = self._objects() if DSN else set()

    def connect(self):
        return REAL_CONNECT(DSN) if DSN else driver.Connection(self.server)

    def rows(self, sql):
        with self.connection.cursor() as cursor:
            return cursor.fetchall() if cursor.execute(sql) else None

    def _objects(self):
        return set(
            self.rows(
                "SELECT object_type, object_name FROM all_objects"
                " WHERE owner = USER AND object_type IN ('TABLE', 'VIEW')"
            )
        )

    def tables(self):
        return {name.lower() for _, name in self._objects() - self._before}

    def close(self):
        if self.server:
            return self.server.close()
        for kind, name in self._objects() - self._before:
            self.rows(f'DROP {kind} "{name}"' + " PURGE" * (kind == "TABLE"))
        self.connection.close()


@pytest.fixture
def oracle(harness, monkeypatch):
    """While this is in use, the product reaches it at ADDRESS."""
    database = Database()
    connect = mock.create_autospec(REAL_CONNECT, side_effect=lambda **_: database.connect())
    monkeypatch.setattr(oracledb, "connect", connect)
    monkeypatch.setenv(PASSWORD, "unused")
    yield database
    database.close()
