"""Takes one Oracle statement at a time, as a server would."""

import itertools
import re
from dataclasses import dataclass, field

from sqlglot import exp

from . import jvm, lint, plsql
from .expressions import Expressions, data_type
from .queries import Queries, by_name, parse
from .scopes import Scope
from .store import Store
from .values import NTEXT, NULL, OraError, Unsupported, Value, comparable, constant, quoted

WORD = r'(?:"[^"]+"|[\w$#]+)'
NAME = rf"(?P<name>{WORD}(?:\.{WORD})?)"
STORAGE = r"(?:\s+(?:TABLESPACE\s+[\w$#]+|NOLOGGING|PARALLEL \d+|PCTFREE \d+))*"
SHAPES = {
    "query": r"(?P<query>(SELECT|WITH)\b.*)",
    "block": r"(?P<text>BEGIN\b.*)",
    "create_as": rf"CREATE TABLE {NAME}{STORAGE}\s+AS\s+(?P<query>.*)",
    "create": rf"CREATE TABLE {NAME}\s*\((?P<columns>.*)\){STORAGE}",
    "lock": rf"CREATE GLOBAL TEMPORARY TABLE {NAME} ON COMMIT PRESERVE ROWS AS (?P<query>.*)",
    "truncate": rf"TRUNCATE TABLE {NAME}",
    "update": rf"UPDATE {NAME} SET (?P<changes>.*) WHERE (?P<where>.*)",
    "serial": r"ALTER SESSION DISABLE PARALLEL DML",
    "view": rf"CREATE (?P<replacing>OR REPLACE )?VIEW {NAME}\s+AS\s+(?P<query>.*)",
    "index": rf"CREATE INDEX (?P<index>[\w$#]+)\s+ON\s+{NAME}\s*\((?P<columns>[\w\s,]*)\){STORAGE}",
    "insert": rf"INSERT\s+INTO {NAME}\s*(\((?P<columns>[^()]*)\))?\s*(?P<query>\w.*)",
    "delete": rf"DELETE FROM {NAME}(?P<where>\s+WHERE\s.*)?",
    "drop": rf"DROP (?P<kind>TABLE(?=.* PURGE)|VIEW) {NAME}( PURGE)?",
    "end": r"(?P<how>COMMIT|ROLLBACK)",
    "schema": r"ALTER SESSION SET CURRENT_SCHEMA = (?P<schema>[\w$#]+)",
    "settings": r"ALTER SESSION SET(?P<settings>(\s+(NLS_\w+|TIME_ZONE) = (\w+|'[^']*'))+)",
    "add": rf"ALTER TABLE {NAME} ADD \((?P<column>\w+) (?P<kind>.*)\)",
}
DDL = ("create_as", "create", "view", "index", "drop", "add", "lock", "truncate")
LONGEST_KEY = 6398  # bytes in an index entry, with blocks of 8 KB


@dataclass(eq=False)
class Session:
    id: int = field(default_factory=itertools.count(1).__next__)
    module: str | None = None
    action: str | None = None
    parallel_dml: bool = True  # as a logon trigger may leave it, for those who name a module
    bound: set = field(default_factory=set)  # the temporary tables in which it has rows


def _names(text):
    return [lint.checked_name(word.strip('"'), word[0] == '"') for word in re.findall(WORD, text)]


def _table(text):
    return [None, *_names(text)][-2:]


class Server:
    def __init__(self):
        self.store = Store()
        self.session, self.sessions = Session(), []  # this one, and all that are open
        self.history = []  # the text of each statement, as V$SQL would show it
        self.indexes = {}  # name -> (table, columns)
        self.gathered = []  # the tables whose statistics were asked for
        self.extended = {}  # each table's columns that MAX_STRING_SIZE = EXTENDED would make LOBs
        self._temporary = set()
        self._queries = Queries(self.store)

    def close(self):
        self.store.h2.close()

    def execute(self, sql, rows=None, binds=None):
        """A query gives ([(name, type)], rows). `rows` are values for an INSERT's binds."""
        self.history.append(sql)
        if lint.bind_names(sql) != set(binds or ()):
            raise OraError(1008, "not all variables bound")
        if binds and re.match("CREATE|ALTER", sql):
            raise OraError(1027, "bind variables not allowed for data definition operations")
        if lint.without_comments(sql).endswith(("/", ";")) and not re.search(r"END;\s*$", sql):
            raise OraError(933, "SQL command not properly ended")
        # SQLcl can take `WHEN (a) OR b` for a call of a function WHEN.
        if (error := jvm.syntax_error(sql)) and jvm.syntax_error(
            lint.substitute(r"\bWHEN \(", "WHEN 1 = 1 AND (", sql)
        ):
            raise OraError(900, f"SQLcl's parser: {error}")
        if binds:
            sql = lint.substitute(r":([a-z]\w*)", lambda name: constant(binds[name[1]]), sql)
        return self.perform(sql, rows)

    def perform(self, sql, rows=None):
        """Like `execute`, for text whose grammar was checked as part of a block."""
        lint.check_statement(sql)
        self._binds, self._direct = rows, "/*+ APPEND" in sql
        if not sql.startswith("BEGIN"):
            sql = self._in_session(sql)
        for shape, pattern in SHAPES.items():
            if match := re.fullmatch(pattern, lint.without_comments(sql), re.DOTALL | re.I):
                if shape in DDL:
                    self.store.end_transaction()
                try:
                    return getattr(self, f"_{shape}")(**match.groupdict())
                finally:
                    self.store.release()
        raise Unsupported(f"this kind of statement is outside our subset: {sql[:200]}")

    def _in_session(self, sql):
        """Gives the session its own context, and its own rows in temporary tables."""
        for table in (t for t in self._temporary if t.split('"')[-2].lower() in sql):
            self.store.run(f"DELETE FROM {table}")
            if table in self.session.bound:
                self.store.run(f"INSERT INTO {table} VALUES ('X')")
        for name, value in (("SESSIONID", str(self.session.id)), ("MODULE", self.session.module)):
            sql = sql.replace(f"SYS_CONTEXT('USERENV', '{name}')", constant(value))
        return sql

    def _serial(self):
        self.session.parallel_dml = False

    def _lock(self, name, query):
        assert query == "SELECT * FROM dual"
        path = self._new(name)
        self.store.run(f"CREATE GLOBAL TEMPORARY TABLE {path} (dummy VARCHAR(1))")
        self._temporary.add(path)
        self.session.bound.add(path)

    def _truncate(self, name):
        if (path := self.store.relation(*_table(name)).sql) not in self._temporary:
            raise Unsupported("TRUNCATE cannot be rolled back, so it is only for locks")
        self.session.bound.discard(path)

    def _update(self, name, changes, where):
        listed = lint.substitute(r"(\w+) = ", r"\1, ", changes)
        nodes = parse(f"SELECT {listed} FROM dual").expressions
        table = self.store.relation(*_table(name))
        write = Expressions(Scope(sources={"T": table}), self._queries.translate)
        values = [write.value(node) for node in nodes]
        pairs = list(zip(values[::2], values[1::2], strict=True))
        settings = ", ".join(" = ".join(comparable(pair)[1]) for pair in pairs)
        self.store.changing(table.sql)
        self.store.run(f"UPDATE {table.sql} T SET {settings} WHERE {write.condition(parse(where))}")

    def _query(self, query):
        sql, columns = self._queries.translate(parse(query))
        rows = self.store.rows(sql, [value.kind for _, value in columns])
        return [(name or "?", value.kind) for name, value in columns], rows

    def _block(self, text):
        plsql.run(text, self)

    def _new(self, name):
        if self.store.find(*_table(name)):
            raise OraError(955, "name is already used by an existing object")
        return self.store.path(*_table(name))

    def _definition(self, query):
        sql, columns = self._queries.translate(parse(query))
        if not all(name for name, _ in columns):
            raise OraError(998, "must name this expression with a column alias")
        if len(columns) > 1000:
            raise OraError(1792, "maximum number of columns in a table or view is 1000")
        return sql, by_name(columns, 957)

    def _create_as(self, name, query):
        path, (sql, columns) = self._new(name), self._definition(query)
        if any(value.kind == NULL for value in columns.values()):
            raise OraError(1723, "zero-length columns are not allowed")
        cells = (
            f"CAST({name} AS CHAR({value.fixed})) AS {name}" if value.fixed else name
            for name, value in zip(map(quoted, columns), columns.values(), strict=True)
        )
        self.store.run(f"CREATE TABLE {path} AS SELECT {', '.join(cells)} FROM ({sql})")
        if widened := self.store.relation(*_table(name)).unsized:
            self.extended[name] = sorted(widened)
        self.store.national |= {(path, name) for name, v in columns.items() if v.kind == NTEXT}

    def _create(self, name, columns):
        path, parts = self._new(name), []
        for part in re.split(r",(?![^(]*\))", re.sub(r"\s+", " ", columns)):
            if key := re.fullmatch(r" ?(PRIMARY KEY|UNIQUE) ?\((.*)\) ?", part):
                parts.append(f"{key[1]} ({', '.join(map(quoted, _names(key[2])))})")
            else:
                column = re.fullmatch(rf" ?({WORD}) (.*?)( NOT NULL| PRIMARY KEY)? ?", part)
                if column[2].startswith("NVARCHAR2"):
                    self.store.national.add((path, *_names(column[1])))
                parts.append(
                    f"{quoted(*_names(column[1]))} {data_type(column[2])[0]}{column[3] or ''}"
                )
        self.store.run(f"CREATE TABLE {path} ({', '.join(parts)})")

    def _view(self, replacing, name, query):
        path = self.store.path(*_table(name))
        if not replacing or path not in self.store.views:
            self._new(name)
        self.store.defining = True
        self._definition(query)
        self.store.run(f"CREATE OR REPLACE VIEW {path} AS SELECT 1 AS one")  # for the dictionary
        self.store.views[path] = query

    def _index(self, index, name, columns):
        table = self.store.relation(*_table(name))
        if table.sql in self.store.views:
            raise OraError(1702, "a view is not appropriate here")
        if index in self.indexes:
            raise OraError(955, "name is already used by an existing object")
        if (table.sql, _names(columns)) in self.indexes.values():
            raise OraError(1408, "such column list already indexed")
        for column in _names(columns):
            Scope(sources={"T": table}).find(None, column)
        if sum(table.widths[column] for column in _names(columns)) > LONGEST_KEY:
            raise OraError(1450, "maximum key length exceeded")
        self.indexes[index] = (table.sql, _names(columns))
        entry = map(constant, (self.store.schema, lint.checked_name(index), table.sql))
        self.store.run(f"INSERT INTO kept.indexes VALUES ({', '.join(entry)})")
        self.store.index(table.sql, _names(columns))

    def _insert(self, name, columns, query):
        table = self.store.relation(*_table(name))
        names = _names(columns) if columns else list(table.columns)
        targets = [Scope(sources={"T": table}).column(None, name) for name in names]
        sql, values = self._inserted(query)
        if len(values) != len(targets):
            raise OraError(913 if len(values) > len(targets) else 947, "wrong number of values")
        for name, target, value in zip(names, targets, values, strict=True):
            comparable([target, value])
            if target.fixed and value.fixed != target.fixed and value.kind != NULL:
                raise Unsupported(f"{name} was made from a literal, so it is CHAR and pads")
            if name in table.unsized and value.kind != NULL:
                raise Unsupported(f"{name} is as wide as its first expression. Cast it.")
        sql = f"INSERT INTO {table.sql} ({', '.join(map(quoted, names))}) {sql}"
        self.store.changing(table.sql)
        self.store.run(sql) if self._binds is None else self.store.write(sql, self._binds)
        if self._direct or (self.session.parallel_dml and self.session.module):
            self.store.unreadable.add(table.sql)

    def _inserted(self, query):
        if not (listed := re.fullmatch(r"VALUES\s*(\(.*\))", query, re.DOTALL | re.I)):
            sql, columns = self._queries.translate(parse(query))
            return sql, [value for _, value in columns]
        if re.search(r"\)\s*,\s*\(", lint.OPAQUE.sub("", listed[1])):
            raise OraError(933, "19c takes one row after VALUES")
        write = Expressions(Scope(), self._queries.translate)
        values = [
            Value("?", NULL) if isinstance(item, exp.Placeholder) else write.value(item)
            for item in parse(f"ROW_OF{listed[1]}").expressions
        ]
        return f"VALUES ({', '.join(value.sql for value in values)})", values

    def _delete(self, name, where):
        sql, _ = self._queries.translate(parse(f"SELECT 1 AS one FROM {name}{where or ''}"))
        self.store.changing(self.store.path(*_table(name)))
        self.store.run(sql.replace('SELECT 1 AS "ONE"', "DELETE", 1))

    def _drop(self, kind, name):
        path = self.store.relation(*_table(name)).sql
        if any(path in session.bound for session in self.sessions):
            raise OraError(14452, "attempt to drop a temporary table already in use")
        if (kind == "VIEW") != (path in self.store.views):
            raise OraError(942, "table or view does not exist")
        self._temporary.discard(path)
        self.indexes = {k: index for k, index in self.indexes.items() if index[0] != path}
        if path in self.store.views:
            del self.store.views[path]
            self.store.run(f"DROP VIEW {path}")
        else:
            self.store.drop(path)

    def _end(self, how):
        self.store.end_transaction(how)

    def _schema(self, schema):
        self.store.schema = lint.checked_name(schema)
        self.store.run(f"SET SCHEMA {quoted(self.store.schema)}")

    def _add(self, name, column, kind):
        table = self.store.relation(*_table(name)).sql
        self.store.run(f"ALTER TABLE {table} ADD {quoted(*_names(column))} {data_type(kind)[0]}")

    def _settings(self, settings):
        """Only the date format has an effect: H2 always sorts as NLS_SORT = BINARY does."""
        if found := re.search(r"NLS_DATE_FORMAT = ('[^']*')", settings):
            self.store.run(f"SET @nls_date_format = {found[1]}")
