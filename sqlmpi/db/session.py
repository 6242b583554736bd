"""A script that runs as it grows."""

import contextlib
from collections.abc import Iterable
from typing import Any, Self

from sqlmpi.db.engines import Engine, EngineError, Results, Rows
from sqlmpi.db.progress import Progress, Silent
from sqlmpi.db.render import Renderer
from sqlmpi.db.script import Script, Statement
from sqlmpi.db.tidy import tidy
from sqlmpi.db.writers import writer_for
from sqlmpi.errors import Refusal


class Session:
    """Use as a context manager: scratch tables are purged on the way out, whatever happened."""

    def __init__(
        self, engine: Engine, renderer: Renderer, progress: Progress | None = None
    ) -> None:
        self.engine, self.renderer, self.script = engine, renderer, Script(renderer)
        self._writer = writer_for(renderer)
        self.progress: Progress = Silent()
        self.execute(self._writer.open())  # it may decide where a source's table is found
        self.progress = progress or self.progress

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self.progress.finish()
        self.progress = Silent()
        with contextlib.suppress(*([Refusal] if failure else [])):
            if failure:
                self.engine.rollback()
            self.execute(self._writer.purge())

    def run(self) -> Results:
        """Run what has been added to the script since the last call."""
        return self.execute(self._writer.write(self.script.take()))

    def ask(self, template: str, /, **values: Any) -> Rows:
        """Run what is pending, and then one query."""
        self.script.query("answer", template, **values)
        return self.run()["answer"]

    def sql(self, template: str, /, **values: Any) -> str:
        """A query as text, for an engine's `export`."""
        return tidy(self.renderer.text(template, **values))[1]

    def has_table(self, name: str) -> bool:
        return self.engine.columns(name) is not None

    def execute(self, statements: Iterable[Statement]) -> Results:
        results: Results = {}
        for statement in statements:
            self.progress.starting(statement)
            try:
                if statement.result:
                    results[statement.result] = self.engine.fetch(statement.sql, **statement.binds)
                else:
                    self.engine.execute(statement.sql, **statement.binds)
            except EngineError as error:
                what = " ".join(statement.sql.split())[:80]
                raise EngineError(f"{statement.section} failed at `{what}`: {error}") from None
        return results
