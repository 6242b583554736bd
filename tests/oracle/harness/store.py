"""One H2 database in Oracle mode, with Oracle's dictionary views and our stand-ins."""

import itertools
import re
from datetime import datetime
from decimal import Decimal

from .jvm import java
from .scopes import Relation
from .values import DATE, DOUBLE, NTEXT, NUMBER, RAW, TEXT, OraError, Unsupported, Value, quoted

USER = "LINKER"
CELL, ABSENT = "\ue000", "\ue001"  # as in Rows.java
KINDS = {"CHARACTER": TEXT, "DOUBLE": DOUBLE, "TIMESTAMP": DATE, "BINARY": RAW}
H2_ERRORS = {22001: 12899, 22003: 1438, 22012: 1476, 23502: 1400, 23505: 1, 90053: 1427}
DICTIONARY = {
    "DUAL": "SELECT 'X' AS dummy",
    "ALL_OBJECTS": """SELECT table_schema AS owner, table_name AS object_name,
        CASE table_type WHEN 'VIEW' THEN 'VIEW' ELSE 'TABLE' END AS object_type
        FROM information_schema.tables""",
    "ALL_TABLES": """SELECT table_schema AS owner, table_name, row_count_estimate AS num_rows,
        CAST(CASE table_type WHEN 'BASE TABLE' THEN 'N' ELSE 'Y' END AS VARCHAR(1)) AS "TEMPORARY"
        FROM information_schema.tables WHERE table_type <> 'VIEW'""",
    "ALL_TAB_COLUMNS": """SELECT table_schema AS owner, table_name, column_name,
        ordinal_position AS column_id FROM information_schema.columns""",
    "ALL_INDEXES": "SELECT owner, index_name FROM kept.indexes",
    "NLS_DATABASE_PARAMETERS": """SELECT 'NLS_CHARACTERSET' AS parameter,
        CAST(@character_set AS VARCHAR(30)) AS "VALUE" """,
    "PRODUCT_COMPONENT_VERSION": "SELECT 'A substitute for ' AS product, '19' AS version_full",
}


def _number(text):
    """python-oracledb gives a whole NUMBER as an int, and any other as a float."""
    number = Decimal(text)
    return int(number) if number == number.to_integral_value() else float(number)


READERS = {NUMBER: _number, DOUBLE: float, DATE: datetime.fromisoformat}


class Store:
    def __init__(self):
        url = f"jdbc:h2:mem:;MODE=Oracle;DEFAULT_NULL_ORDERING=HIGH;USER={USER};QUERY_CACHE_SIZE=0"
        url += ";BUILTIN_ALIAS_OVERRIDE=TRUE"
        self.h2 = java("org.h2.Driver")().connect(url, java("java.util.Properties")())
        self.schema = USER
        self._undo = {}  # table -> its copy from the start of the transaction
        self.unreadable = set()  # tables with an uncommitted direct-path insert
        self.views = {}  # each one's query, which is translated when it is read
        self._kept, self._indexed, self._serial = [], set(), itertools.count()
        self.defining = False  # a view is being checked, for which no rows are needed
        self.national = set()  # (table, column) of each NVARCHAR2
        self.run("SET @character_set = 'AL32UTF8'")
        for schema in ("ora", "kept", "sys", USER):
            self.run(f"CREATE SCHEMA {schema}")
        for method in java("StandIns").class_.getDeclaredMethods():
            if java("java.lang.reflect.Modifier").isPublic(method.getModifiers()):
                name = method.getName()
                self.run(f"CREATE ALIAS ora.{name} DETERMINISTIC FOR 'StandIns.{name}'")
        self.run(
            "CREATE TABLE kept.indexes (owner VARCHAR(128), index_name VARCHAR(128), path VARCHAR)"
        )
        for name, query in DICTIONARY.items():
            self.run(f"CREATE VIEW sys.{name} AS {query}")
        self.run(f"SET SCHEMA {USER}")

    def _call(self, action, sql):
        try:
            return action()
        except java("java.sql.SQLException") as error:
            message = str(error.getMessage()).split("; SQL statement")[0]
            if raised := re.search(r'ORA-(\d{5}): ([^"]*)', message):
                raise OraError(int(raised[1]), raised[2]) from None
            if error.getErrorCode() in H2_ERRORS:
                raise OraError(H2_ERRORS[error.getErrorCode()], message) from None
            raise Unsupported(f"H2: {message[:600]}\nin {sql[:600]}") from None

    def run(self, sql):
        self._call(lambda: self.h2.createStatement().execute(sql), sql)

    def rows(self, sql, kinds):
        query = self.h2.createStatement().executeQuery
        cells = iter(self._call(lambda: java("Rows").read(query(sql)), sql).split(CELL)[:-1])
        readers = [READERS.get(kind, str) for kind in kinds]
        return [
            tuple(None if c == ABSENT else read(c) for read, c in zip(readers, row, strict=True))
            for row in zip(*[cells] * len(kinds), strict=True)
        ]

    def write(self, sql, rows):
        text = CELL.join(ABSENT if c in (None, "") else str(c) for row in rows for c in row)
        self._call(lambda: java("Rows").write(self.h2.prepareStatement(sql), text), sql)

    def changing(self, table):
        """Transactions are ours, because storing a subquery or an index would commit H2's."""
        if table not in self._undo:
            self._undo[table] = f"kept.t{next(self._serial)}"
            self.run(f"CREATE TABLE {self._undo[table]} AS TABLE {table}")

    def end_transaction(self, how="COMMIT"):
        while self._undo:
            table, copy = self._undo.popitem()
            if how == "ROLLBACK":
                self.run(f"DELETE FROM {table}; INSERT INTO {table} TABLE {copy}")
            self.drop(copy)
        self.unreadable.clear()

    def path(self, owner, name):
        owner = owner or ("SYS" if name in DICTIONARY else self.schema)
        return f"{quoted(owner)}.{quoted(name)}"

    def find(self, owner, name):
        path = self.path(owner, name)
        try:
            shape = self.h2.prepareStatement(f"SELECT * FROM {path}").getMetaData()
        except java("java.sql.SQLException"):
            return None
        columns, unsized, widths = {}, set(), {}
        for at in range(1, shape.getColumnCount() + 1):
            written = shape.getColumnTypeName(at)
            kind = KINDS.get(written.split()[0], NUMBER)
            kind = DATE if written == "DATE" else kind
            kind = NTEXT if (path, shape.getColumnName(at)) in self.national else kind
            fixed = shape.getPrecision(at) if written == "CHARACTER" else 0
            columns[shape.getColumnName(at)] = Value("", kind, fixed)
            widths[shape.getColumnName(at)] = (
                min(4 * shape.getPrecision(at), 4000) if kind == TEXT else 22
            )
            if kind == TEXT and shape.getPrecision(at) > 4000:
                unsized.add(shape.getColumnName(at))
        return Relation(path, columns, frozenset(unsized), widths)

    def relation(self, owner, name):
        if not (relation := self.find(owner, name)):
            raise OraError(942, f"table or view does not exist: {name}")
        if relation.sql in self.unreadable:
            raise OraError(12838, "cannot read/modify an object after modifying it in parallel")
        return relation

    def keep(self, sql):
        """A table that holds the query's rows until the statement ends."""
        table = f"kept.t{next(self._serial)}"
        self.run(f"CREATE TABLE {table} AS {sql}" + " WITH NO DATA" * self.defining)
        self._kept.append(table)
        return table

    def index(self, table, names):
        key = (table, tuple(names))
        derived = table.startswith(("(", '"SYS"'))
        if not (derived or self.defining or key in self._indexed):
            self._indexed.add(key)
            self.run(f"CREATE INDEX ON {table} ({', '.join(map(quoted, names))})")
            self.run(f"ANALYZE TABLE {table} SAMPLE_SIZE 1000")

    def drop(self, table):
        self.run(f"DROP TABLE {table}; DELETE FROM kept.indexes WHERE path = '{table}'")
        self.national = {key for key in self.national if key[0] != table}
        self._indexed = {key for key in self._indexed if key[0] != table}

    def release(self):
        self.defining = False
        while self._kept:
            self.drop(self._kept.pop())
