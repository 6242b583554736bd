"""A python-oracledb connection to the substitute server.

Each call is first bound to the real method's signature, and each attribute that is set must exist
on the real class. So code that passes here makes no call that the driver would refuse by its form.
"""

import functools
import inspect

import oracledb
from oracledb.errors import _Error

from . import values
from .server import Server, Session
from .store import USER

DB_TYPES = {
    values.NUMBER: oracledb.DB_TYPE_NUMBER,
    values.DOUBLE: oracledb.DB_TYPE_BINARY_DOUBLE,
    values.DATE: oracledb.DB_TYPE_DATE,
    values.RAW: oracledb.DB_TYPE_RAW,
}


def like(real):
    def checked(method):
        signature = inspect.signature(getattr(real, method.__name__))

        @functools.wraps(method)
        def call(*arguments, **options):
            signature.bind(*arguments, **options)
            return method(*arguments, **options)

        return call

    return checked


class Imitation:
    def __setattr__(self, name, value):
        assert name.startswith("_") or hasattr(self._real, name), f"the driver has no {name}"
        super().__setattr__(name, value)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Column(tuple):
    name = property(lambda self: self[0])
    type_code = property(lambda self: self[1])
    precision, scale = 0, -127  # as for a NUMBER that was declared without them


class Cursor(Imitation):
    _real = oracledb.Cursor

    def __init__(self, server, session):
        self._session, self._national = session, set()
        self._server, self._rows, self.description, self.arraysize = server, [], None, 100

    def _send(self, statement, rows=None, binds=None):
        self._server.session = self._session
        try:
            columns, self._rows = self._server.execute(statement, rows, binds) or (None, [])
        except values.OraError as error:
            detail = _Error(str(error), code=error.code)
            raise detail.exc_type(detail) from None
        self.description = columns and [
            Column((name, DB_TYPES.get(kind, oracledb.DB_TYPE_VARCHAR))) for name, kind in columns
        ]

    @like(_real)
    def execute(self, statement, parameters=None):
        self._send(statement, binds=parameters)
        return self if self.description else None

    @like(_real)
    def executemany(self, statement, parameters):
        assert isinstance(parameters, list)
        if self._server.store.rows("SELECT @character_set", [values.TEXT]) != [("AL32UTF8",)]:
            parameters = [
                [
                    c
                    if not c or at in self._national
                    else c.encode("latin-1", "replace").decode("latin-1")
                    for at, c in enumerate(row)
                ]
                for row in parameters
            ]
        self._send(statement, parameters)

    @like(_real)
    def setinputsizes(self, *sizes):
        assert all(isinstance(size, int | oracledb.DbType | None) for size in sizes)
        self._national = {at for at, size in enumerate(sizes) if size is oracledb.DB_TYPE_NVARCHAR}

    @like(_real)
    def fetchmany(self, size=None):
        assert self.description, "DPY-1003: the executed statement does not return rows"
        size = size or self.arraysize
        rows, self._rows = self._rows[:size], self._rows[size:]
        return rows

    @like(_real)
    def fetchall(self):
        return self.fetchmany(len(self._rows))

    @like(_real)
    def close(self):
        self._server = None


class Connection(Imitation):
    """Closing it rolls back and leaves the server as it is, ready for the next connection."""

    _real = oracledb.Connection

    def __init__(self, server=None):
        self._server, self.username = server or Server(), USER
        self._session = Session()
        self._server.sessions.append(self._session)

    @like(_real)
    def cursor(self):
        assert self._server, "DPY-1001: not connected to database"
        return Cursor(self._server, self._session)

    @like(_real)
    def commit(self):
        self._server.execute("COMMIT")

    @like(_real)
    def rollback(self):
        self._server.execute("ROLLBACK")

    @like(_real)
    def close(self):
        self.rollback()
        self._server.sessions.remove(self._session)
        self._server = None
