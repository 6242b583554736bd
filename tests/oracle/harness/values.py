"""Oracle's types, as far as the checks need them, and the two kinds of failure."""

from typing import NamedTuple

NUMBER, DOUBLE, TEXT, NTEXT = "NUMBER", "BINARY_DOUBLE", "VARCHAR2", "NVARCHAR2"
DATE, RAW, NULL, CONDITION = "DATE", "RAW", "NULL", "condition"


class OraError(Exception):
    """An error that a real server is known to raise too."""

    def __init__(self, code, message):
        super().__init__(f"ORA-{code:05d}: {message}")
        self.code = code


class Unsupported(AssertionError):
    """Outside the subset that we allow ourselves. No handler in the product may swallow it."""


class Value(NamedTuple):
    """An expression written for H2, and its type on Oracle."""

    sql: str
    kind: str
    fixed: int = 0  # the n of CHAR(n), which is the type of a text literal


def as_double(value):
    return value if value.kind == DOUBLE else Value(f"CAST({value.sql} AS DOUBLE)", DOUBLE)


def as_number(sql):
    return Value(f"CAST({sql} AS DECFLOAT)", NUMBER)


def common_kind(kinds, code=932):
    kinds = set(kinds) - {NULL}
    if CONDITION in kinds:
        raise OraError(936, "a condition is not a value")
    if kinds == {NUMBER, DOUBLE}:
        return DOUBLE
    if kinds == {TEXT, NTEXT}:
        raise OraError(12704, "character set mismatch")
    if len(kinds) > 1:
        raise OraError(code, f"inconsistent datatypes: {' and '.join(sorted(kinds))}")
    return kinds.pop() if kinds else NULL


def unify(values):
    """The one type of values that must share it, and their SQL. H2 would prefer decimals."""
    kind = common_kind(value.kind for value in values)
    return kind, [as_double(value).sql if kind == DOUBLE else value.sql for value in values]


def comparable(values):
    """Like `unify`, where Oracle would convert by the session's settings rather than refuse."""
    try:
        return unify(values)
    except OraError as error:
        raise Unsupported(f"implicit conversion ({error})") from None


def quoted(name):
    return '"' + name.replace('"', '""') + '"'


def constant(value):
    return "NULL" if value is None else literal(value) if isinstance(value, str) else repr(value)


def literal(text):
    return "'" + text.replace("'", "''") + "'"
