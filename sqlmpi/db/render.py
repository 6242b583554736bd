"""The Jinja environment: templates in, SQL text out. It keeps no state."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import jinja2

from sqlmpi.db import oracle_text
from sqlmpi.db.dates import date_patterns
from sqlmpi.db.folding import fold, fold_table
from sqlmpi.db.java_regex import java_pattern, java_replacement
from sqlmpi.db.storage import Storage
from sqlmpi.errors import Refusal, suggestion

_PACKAGE = Path(__file__).parents[1]
# Inside the package when installed from a wheel, beside it in a checkout.
TEMPLATES = next(
    root / "templates" for root in (_PACKAGE, _PACKAGE.parent) if (root / "templates").is_dir()
)
DIALECTS = sorted(path.name for path in (TEMPLATES / "dialects").iterdir())
EXTENSION_POINTS = ("types", "keys", "measures", "fusion")


class Renderer:
    """Renders templates for one dialect.

    `area` starts the name of every scratch table. `extensions` is a project's own templates folder.
    """

    def __init__(
        self,
        dialect: str,
        storage: Storage | None = None,
        area: str = "tmp",
        extensions: Path | None = None,
    ) -> None:
        if dialect not in DIALECTS:
            raise Refusal(f"{dialect} is not among the dialects. {suggestion(dialect, DIALECTS)}")
        self.dialect, self.storage, self._area = dialect, storage or Storage(), area
        self._roots = [*filter(None, [extensions]), TEMPLATES]
        self._plugins: dict[str, list[str]] = {}
        own = {
            folder: jinja2.FileSystemLoader(extensions / folder)
            for folder in EXTENSION_POINTS
            if extensions
        }
        self._jinja = jinja2.Environment(
            loader=jinja2.ChoiceLoader(
                [jinja2.PrefixLoader(own), jinja2.FileSystemLoader(TEMPLATES)]
            ),
            bytecode_cache=jinja2.FileSystemBytecodeCache(pattern="sqlmpi-%s.cache"),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._jinja.filters.update(
            literal=self.literal, quoted=self.quoted, fold=fold, listed=_listed
        )
        self._jinja.globals.update(
            storage=self.storage,
            tmp=self.tmp,
            kept=self.kept,
            plugin=self.plugin,
            refuse=_refuse,
            fold_table=fold_table,
            date_patterns=date_patterns,
            oracle_text=oracle_text,
            java_pattern=java_pattern,
            java_replacement=java_replacement,
        )
        self.db = self.macros(f"dialects/{dialect}/expressions.sql")
        self._jinja.globals.update(db=self.db, types=self.db.types)

    def text(self, template: str, /, **values: Any) -> str:
        return self._jinja.get_template(template).render(values)

    def macros(self, template: str) -> Any:
        """The macros and settings of a template."""
        return self._jinja.get_template(template).module

    def plugins(self, folder: str) -> list[str]:
        """The names that an extension point offers. A file that starts with _ serves the others."""
        if folder not in self._plugins:
            found = (path for root in self._roots for path in (root / folder).glob("[a-z]*.sql"))
            self._plugins[folder] = sorted({path.stem for path in found})
        return list(self._plugins[folder])

    def plugin(self, folder: str, name: str) -> Any:
        """The macros and settings of templates/<folder>/<name>.sql."""
        try:
            return self.macros(f"{folder}/{name}.sql")
        except jinja2.TemplateNotFound:
            choices = suggestion(name, self.plugins(folder))
            raise Refusal(f"{name} is not among the {folder}. {choices}") from None
        except jinja2.TemplateSyntaxError as error:
            raise Refusal(
                f"{error.filename}, line {error.lineno}: {error.message} Mend the template."
            ) from None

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


def _refuse(message: str) -> None:
    raise Refusal(message)


def _listed(names: Iterable[object], before: str = "", after: str = "", by: str = ", ") -> str:
    """A list of columns: `["a", "b"] | listed("l.", "_code")` is `l.a_code, l.b_code`."""
    return by.join(f"{before}{name}{after}" for name in names)
