"""The Jinja environment, and the statements that templates emit through a dialect's macros."""

import functools
import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2

from sqlmpi.errors import Refusal
from sqlmpi.project import suggestion
from sqlmpi.project.storage import Storage
from sqlmpi.sql.dates import date_patterns
from sqlmpi.sql.folding import fold, fold_table

_PACKAGE = Path(__file__).parents[1]
# Inside the package when installed from a wheel, beside it in a checkout.
TEMPLATES = next(
    root / "templates" for root in (_PACKAGE, _PACKAGE.parent) if (root / "templates").is_dir()
)


@dataclass(frozen=True)
class Statement:
    stage: str
    label: str
    sql: str
    result: str | None = None  # the name under which Python wants this query's rows
    makes: str | None = None  # a table or view that outlives the session, and so must be ours
    scratch: str | None = None  # the scratch table that it makes
    dropped: str | None = None  # the scratch table that it drops


class Renderer:
    """Renders templates for one dialect, and remembers the scratch tables that they made.

    With `staged`, scratch tables outlive the session, so that stages can run apart.
    """

    def __init__(
        self, dialect: str, storage: Storage | None = None, staged: bool = False, area: str = "tmp"
    ) -> None:
        self._area = area  # starts the name of every scratch table
        self.dialect = dialect
        self.storage = storage or Storage()
        self.scratch: dict[str, None] = {}
        self._stage = ""
        self._emitted: list[Statement] = []
        self._jinja = jinja2.Environment(
            loader=jinja2.FileSystemLoader(TEMPLATES),
            bytecode_cache=jinja2.FileSystemBytecodeCache(pattern="sqlmpi-%s.cache"),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._jinja.filters.update(
            literal=self.literal, quoted=self.quoted, fold=fold, each_as=_each_as
        )
        self._jinja.globals.update(
            storage=self.storage,
            staged=staged,
            emit=self._emit,
            tmp=self.tmp,
            kept=self.kept,
            plugin=self.plugin,
            refuse=_refuse,
            fold_table=fold_table,
            date_patterns=date_patterns,
            expression=self._expression,
        )
        self.db = self.plugin("dialects", dialect)
        self._jinja.globals["db"] = self.db

    def render(self, template: str, stage: str, **context: Any) -> list[Statement]:
        """The statements of a template, after those that claim the tables it makes."""
        statements = self._collect(template, stage, context)
        made = list(dict.fromkeys(each.makes for each in statements if each.makes))
        claim = self._collect("run/claim.sql", stage, {"names": made}) if made else []
        return claim + statements

    def session(self, stage: str = "normalise") -> list[Statement]:
        """What comes first in every session."""
        return self.render("run/session.sql", stage)

    def text(self, template: str, **context: Any) -> str:
        """A template that is plain text, such as one query."""
        return self._jinja.get_template(template).render(context)

    def script(self, statements: Iterable[Statement], **context: Any) -> str:
        """What `sqlmpi render` prints."""
        return str(self.db.script(list(statements), context)).strip() + "\n"

    def plugin(self, folder: str, name: str) -> Any:
        """The macros and settings of templates/<folder>/<name>.sql."""
        if name not in plugins(folder):
            raise Refusal(f"{name} is not among the {folder}. {suggestion(name, plugins(folder))}")
        return self._jinja.get_template(f"{folder}/{name}.sql").module

    def tmp(self, *parts: object) -> str:
        """The name of a scratch table."""
        return self.kept(self._area, *parts)

    def kept(self, *parts: object) -> str:
        """The name of a published or durable table."""
        return self.storage.prefix + "_".join(map(str, parts))

    def literal(self, value: object) -> str:
        """Any value as SQL, in printable ASCII."""
        if value is None:
            return "NULL"
        if isinstance(value, int | float):
            return repr(value + 0)
        text = str(value)
        if text.isascii() and text.isprintable():
            return "'" + str(self.db.escape(text)).replace("'", "''") + "'"
        return str(self.db.unicode(text))

    def quoted(self, name: str) -> str:
        """A user's column or table name as SQL."""
        return str(self.db.identifier(name, bool(re.fullmatch(r"[A-Za-z][\w$#]*", name, re.A))))

    def _expression(self, text: str, columns: dict[str, str], condition: bool = False) -> str:
        from sqlmpi.sql.expressions import translate

        return translate(text, self, columns, condition)

    def _collect(self, template: str, stage: str, context: dict[str, Any]) -> list[Statement]:
        self._stage, self._emitted = stage, []
        self._jinja.get_template(template).render(context)
        return self._emitted

    def _emit(
        self,
        label: str = "",
        result: str | None = None,
        makes: str | None = None,
        scratch: str | None = None,
        dropped: str | None = None,
        *,
        caller: Any,
    ) -> str:
        """`{% call emit(...) %}`: one statement. `scratch` and `dropped` name a scratch table."""
        lines = [line.rstrip() for line in caller().splitlines() if line.strip()]
        sql = textwrap.dedent("\n".join(lines))
        self._emitted.append(Statement(self._stage, label, sql, result, makes, scratch, dropped))
        if dropped:
            self.scratch.pop(dropped, None)
        if scratch:
            self.scratch[scratch] = None
        return ""


@functools.cache
def plugins(folder: str) -> list[str]:
    """The names that a plug-in folder offers. A file that starts with _ only serves the others."""
    return sorted(path.stem for path in (TEMPLATES / folder).glob("[a-z]*.sql"))


def _refuse(message: str) -> None:
    raise Refusal(message)


def _each_as(value: object, shape: str) -> str | list[object]:
    """For `map`: the shape, with the value in place of every %s. A list gives a list."""
    if isinstance(value, list):
        return [_each_as(each, shape) for each in value]
    return shape.replace("%s", str(value))
