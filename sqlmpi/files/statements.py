"""DuckDB statements about files, which run before there is a project."""

import functools

import duckdb

from sqlmpi.db.render import Renderer


@functools.cache
def _renderer() -> Renderer:
    return Renderer("duckdb")


def statement(template: str, **context: object) -> str:
    return _renderer().text(template, **context)


def connect() -> duckdb.DuckDBPyConnection:
    """A connection that downloads nothing, prints nothing and leaves no file behind."""
    connection = duckdb.connect(config={"autoinstall_known_extensions": False})
    connection.execute(statement("files/session.sql"))
    return connection
