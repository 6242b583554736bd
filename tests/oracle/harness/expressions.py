"""Checks an Oracle expression and writes it for H2."""

import re

from sqlglot import exp

from . import functions
from .scopes import parts_of
from .values import (
    CONDITION,
    DATE,
    DOUBLE,
    NTEXT,
    NULL,
    NUMBER,
    TEXT,
    OraError,
    Unsupported,
    Value,
    as_double,
    as_number,
    comparable,
    literal,
    unify,
)

COMPARISONS = {
    exp.EQ: "=",
    exp.NEQ: "<>",
    exp.LT: "<",
    exp.LTE: "<=",
    exp.GT: ">",
    exp.GTE: ">=",
    exp.Like: "LIKE",
}
OPERATORS = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Div: "/"}
TYPES = {
    r"NUMBER": ("DECFLOAT", NUMBER),
    r"NUMBER(\(\d+(,\d+)?\))": (r"NUMERIC\1", NUMBER),
    r"INTEGER": ("NUMERIC(38)", NUMBER),
    r"BINARY_DOUBLE": ("DOUBLE", DOUBLE),
    r"VARCHAR2\(([1-3]?\d?\d?\d|4000)(CHAR|BYTE)?\)": (r"VARCHAR(\1)", TEXT),
    r"NVARCHAR2\((1?\d?\d?\d|2000)\)": (r"VARCHAR(\1)", NTEXT),
    r"DATE": ("TIMESTAMP(0)", DATE),
    r"TIMESTAMP(\(\d\))?": ("TIMESTAMP", DATE),
}


def data_type(written):
    for pattern, (h2, kind) in TYPES.items():
        if match := re.fullmatch(pattern, written.upper().replace(" ", "")):
            return match.expand(h2), kind
    raise OraError(902, f"invalid datatype {written}")


def only(node, *known):
    if extra := [key for key, part in node.args.items() if part and key not in known]:
        raise Unsupported(f"{extra[0]} in {node.sql('oracle')[:200]}")


class Expressions:
    """The expressions of one SELECT. `subquery(node, scope)` translates a nested query."""

    def __init__(self, scope, subquery):
        self.scope, self.subquery = scope, subquery

    def value(self, node):
        value = self._any(node)
        if value.kind == CONDITION:
            raise OraError(936, f"a condition is not a value: {node.sql('oracle')[:200]}")
        return value

    def condition(self, node):
        value = self._any(node)
        if value.kind != CONDITION:
            raise OraError(920, f"invalid relational operator: {node.sql('oracle')[:200]}")
        return value.sql

    def ordering(self, order, key=None):
        key = key or (lambda node: self.value(node).sql)
        return "ORDER BY " + ", ".join(
            f"{key(item.this)} {'DESC' if item.args.get('desc') else 'ASC'}"
            f" NULLS {'FIRST' if item.args.get('nulls_first') else 'LAST'}"
            for item in order.expressions
        )

    def _any(self, node):
        if type(node) in COMPARISONS:
            translate = self._comparison
        elif type(node) in OPERATORS:
            translate = self._arithmetic
        elif not (translate := getattr(self, f"_{node.key}", None)):
            raise Unsupported(f"{node.key} is outside our subset: {node.sql('oracle')[:200]}")
        before = len(self.scope.ungrouped)
        value = translate(node)
        if value.sql in self.scope.groups and "aggregate" in self.scope.allows:
            del self.scope.ungrouped[before:]
            if not isinstance(node, exp.Column):  # H2 does not see a group inside an expression
                return value._replace(sql=f"MAX({value.sql})")
        return value

    def _column(self, node):
        only(node, "this", "table")
        if node.name == functions.ON_ERROR.sql:
            return functions.ON_ERROR
        return self.scope.column(*parts_of(node))

    def _literal(self, node):
        if not node.is_string:
            return Value(node.name, NUMBER) if node.is_int else as_number(literal(node.name))
        if len(node.name.encode()) > 4000:
            raise OraError(1704, "string literal too long")
        if not node.name:
            return Value("CAST(NULL AS VARCHAR)", TEXT)
        return Value(literal(node.name), TEXT, len(node.name))

    def _null(self, node):
        return Value("NULL", NULL)

    def _currentuser(self, node):
        return Value("CURRENT_USER", TEXT)

    def _currenttimestamp(self, node):
        return Value("LOCALTIMESTAMP", DATE)

    _systimestamp = _localtimestamp = _currenttimestamp

    def _datestrtodate(self, node):
        return Value(f"CAST(DATE {literal(node.name)} AS TIMESTAMP(0))", DATE)

    def _paren(self, node):
        return self._any(node.this)

    def _neg(self, node):
        value = self.value(node.this)
        functions.expect("-", [value], "n")
        return Value(f"(- {value.sql})", value.kind)

    def _arithmetic(self, node):
        sign, sides = OPERATORS[type(node)], [self.value(node.left), self.value(node.right)]
        if sign == "-" and sides[0].kind == sides[1].kind == DATE:
            return as_number(f"ora.divide(DATEDIFF(SECOND, {sides[1].sql}, {sides[0].sql}), 86400)")
        if sign == "+" and [side.kind for side in sides] == [DATE, NUMBER]:
            return Value(f"DATEADD(DAY, {sides[1].sql}, {sides[0].sql})", DATE)
        functions.expect(sign, sides, "nn")
        kind, (left, right) = unify(sides)
        if sign == "/" and kind != DOUBLE:
            return as_number(f"ora.divide({left}, {right})")
        if sign == "*" and kind == NUMBER:  # H2's integers overflow
            left = as_number(left).sql
        return Value(f"({left} {sign} {right})", kind)

    def _dpipe(self, node):
        if isinstance(node.right, exp.Add | exp.Sub):
            raise Unsupported("on Oracle || binds as tightly as + and -, so add parentheses")
        left, right = (functions.as_text(self.value(side)) for side in (node.left, node.right))
        kind = NTEXT if NTEXT in (left.kind, right.kind) else TEXT
        return Value(f"ora.concat({left.sql}, {right.sql})", kind)

    def _comparison(self, node):
        sides = [self.value(node.left), self.value(node.right)]
        if {side.kind for side in sides} == {TEXT, NTEXT}:  # compared as NVARCHAR2, without loss
            sides = [side._replace(kind=NTEXT) for side in sides]
        _, (left, right) = comparable(sides)
        if "CAST(NULL AS VARCHAR)" in (left, right):
            raise Unsupported("'' is NULL on Oracle, so comparing with it is never true")
        return self._negated(node, f"({left} {COMPARISONS[type(node)]} {right})")

    def _negated(self, node, sql):
        return Value(f"(NOT {sql})" if node.args.get("negate") else sql, CONDITION)

    def _escape(self, node):
        return Value(f"{self.condition(node.this)[:-1]} ESCAPE {node.expression.sql()})", CONDITION)

    def _and(self, node):
        parts = [self.condition(part) for part in node.flatten()]
        return Value("(" + f" {node.key.upper()} ".join(parts) + ")", CONDITION)

    _or = _and

    def _not(self, node):
        return Value(f"(NOT {self.condition(node.this)})", CONDITION)

    def _is(self, node):
        if not isinstance(node.expression, exp.Null):
            raise OraError(908, "missing NULL keyword")
        return self._negated(node, f"({self.value(node.this).sql} IS NULL)")

    def _between(self, node):
        _, parts = comparable([self.value(node.args[key]) for key in ("this", "low", "high")])
        return Value("({} BETWEEN {} AND {})".format(*parts), CONDITION)

    def _in(self, node):
        tested = node.this.expressions if isinstance(node.this, exp.Tuple) else [node.this]
        tested = [self.value(part) for part in tested]
        if query := node.args.get("query"):
            sql, columns = self._nested(query, len(tested))
            for pair in zip(tested, columns, strict=True):
                comparable(pair)
            return Value(f"(({', '.join(part.sql for part in tested)}) IN {sql})", CONDITION)
        if len(node.expressions) > 1000:
            raise OraError(1795, "maximum number of expressions in a list is 1000")
        _, (first, *items) = comparable(tested + [self.value(item) for item in node.expressions])
        return Value(f"({first} IN ({', '.join(items)}))", CONDITION)

    def _nested(self, node, width=None):
        query = node.unnest()
        if query.args.get("order") and not query.args.get("limit"):
            raise OraError(907, "missing right parenthesis: ORDER BY in a subquery")
        sql, columns = self.subquery(query, self.scope)
        if width and len(columns) != width:
            raise OraError(913, "too many values")
        return f"({sql})", [value for _, value in columns]

    def _subquery(self, node):
        parts = {key for key, part in node.this.args.items() if part}
        if parts == {"expressions", "from_"} and node.this.args["from_"].name.upper() == "DUAL":
            allowed, self.scope.allows = self.scope.allows, ()
            (value,) = (self.value(item.unalias()) for item in node.this.expressions)
            self.scope.allows = allowed
            return value
        sql, (column,) = self._nested(node, 1)
        return column._replace(sql=sql)

    def _exists(self, node):
        return Value(f"EXISTS {self._nested(node.this)[0]}", CONDITION)

    def _case(self, node):
        arms = node.args["ifs"]
        if node.this:
            _, (subject, *tests) = unify(
                [self.value(n) for n in [node.this, *(a.this for a in arms)]]
            )
        else:
            subject, tests = "", [self.condition(arm.this) for arm in arms]
        results = [arm.args["true"] for arm in arms] + [node.args.get("default") or exp.Null()]
        results = [self.value(result) for result in results]
        kind, (*thens, otherwise) = unify(results)
        whens = " ".join(f"WHEN {a} THEN {b}" for a, b in zip(tests, thens, strict=True))
        widths = {result.fixed for result in results if result.kind != NULL}
        fixed = widths.pop() if len(widths) == 1 else 0
        return Value(f"CASE {subject} {whens} ELSE {otherwise} END", kind, fixed)

    def _cast(self, node):
        only(node, "this", "to", "_type")
        value, (h2, kind) = self.value(node.this), data_type(node.to.meta["written"])
        if kind in (TEXT, NTEXT):
            value = functions.as_text(value)
            value = functions.narrowed(value) if kind == TEXT else value
        elif value.kind == TEXT and kind != DATE:
            value = functions.scalar("TO_NUMBER", [value])
        else:
            comparable([value, Value("NULL", kind)])
        return as_double(value) if kind == DOUBLE else Value(f"CAST({value.sql} AS {h2})", kind)

    def _extract(self, node):
        date = self.value(node.expression)
        functions.expect("EXTRACT", [date], "d")
        if node.name.upper() not in ("YEAR", "MONTH", "DAY"):
            raise OraError(30076, "invalid extract field for extract source")
        return Value(f"EXTRACT({node.name} FROM {date.sql})", NUMBER)

    def _dot(self, node):
        return self._anonymous(node.expression, package=f"{node.this.name}.")

    def _anonymous(self, node, package=""):
        name = (package + node.name).upper()
        if name in functions.AGGREGATES | functions.RANKS | functions.OFFSETS:
            return self._over_rows(node)
        return functions.scalar(name, [self.value(argument) for argument in node.expressions])

    def _window(self, node):
        only(node, "this", "partition_by", "order", "spec", "over")
        if node.args.get("over") != "OVER":
            raise Unsupported("KEEP is outside our subset")
        return self._over_rows(node.this, node)

    def _withingroup(self, node):
        return self._over_rows(node)

    def _over_rows(self, node, window=None):
        within = node.expression if isinstance(node, exp.WithinGroup) else None
        call, scope = node.this if within else node, self.scope
        name, allowed, before = call.name.upper(), scope.allows, len(scope.ungrouped)
        if name not in functions.AGGREGATES | functions.RANKS | functions.OFFSETS:
            raise Unsupported(f"{name} is not one of the analytic functions that we use")
        if name not in functions.AGGREGATES and not (window and window.args.get("order")):
            raise OraError(30485, f"{name} needs OVER with ORDER BY")
        if ("window" if window else "aggregate") not in allowed:
            raise OraError(30483 if window else 934, f"{name} is not allowed here")
        scope.allows = ("aggregate",) if window else ()
        arguments = call.expressions
        if distinct := bool(arguments) and isinstance(arguments[0], exp.Distinct):
            arguments = arguments[0].expressions + arguments[1:]
            if window and window.args.get("order"):
                raise OraError(30487, "ORDER BY not allowed here")
        values = [
            Value("*", NULL) if isinstance(item, exp.Star) else self.value(item)
            for item in arguments
        ]
        clauses = f" WITHIN GROUP ({self.ordering(within)})" if within else ""
        if window:
            clauses += f" OVER ({self._frame(window)})"
        else:
            scope.aggregates.add((name, distinct, *values))
            del scope.ungrouped[before:]
        scope.allows = allowed
        return functions.over_rows(name, values, distinct, clauses)

    def _frame(self, window):
        keys, order, spec = (window.args.get(key) for key in ("partition_by", "order", "spec"))
        if spec and not order:
            raise OraError(30485, "missing ORDER BY expression in the window specification")
        parts = ["PARTITION BY " + ", ".join(self.value(key).sql for key in keys)] if keys else []
        return " ".join([*parts, self.ordering(order) if order else "", spec.sql() if spec else ""])
