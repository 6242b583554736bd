"""Checks an Oracle query and writes it for H2.

H2 joins only by nested loops and evaluates a subquery in FROM again for each outer row. So such
subqueries are stored as tables on the way, and the columns of joins get indexes.
"""

import functools
import sys
from collections import defaultdict
from typing import ClassVar

import sqlglot
from sqlglot import exp
from sqlglot.dialects.oracle import Oracle

from .expressions import Expressions, only
from .lint import substitute
from .scopes import Relation, Scope, name_of, parts_of
from .values import DOUBLE, NUMBER, TEXT, OraError, Unsupported, Value, common_kind, quoted

sys.setrecursionlimit(10_000)  # sqlglot needs some thirty frames for each nested call
MOST_SORTED = 6398 // 25  # numbers of 22 bytes and their lengths, with blocks of 8 KB
SET_OPERATORS = {exp.Union: "UNION", exp.Except: "EXCEPT", exp.Intersect: "INTERSECT"}


class AsWritten(Oracle):
    """Keeps functions and types under their written names, which sqlglot would translate."""

    class Parser(Oracle.Parser):
        FUNCTIONS: ClassVar = {}
        FUNCTION_PARSERS: ClassVar = {
            name: Oracle.Parser.FUNCTION_PARSERS[name] for name in ("CAST", "EXTRACT")
        }

        def _parse_types(self, *arguments, **options):
            first = self._curr
            if isinstance(found := super()._parse_types(*arguments, **options), exp.DataType):
                found.meta["written"] = self.sql[first.start : self._prev.end + 1]
            return found


@functools.lru_cache(maxsize=2000)
def parse(sql):
    sql = substitute(r"(?<![\w.$#])(\d+\.?\d*(e[-+]?\d+)?)d\b", r"TO_BINARY_DOUBLE(\1)", sql)
    sql = substitute(r":\d+", "?", sql)
    sql = substitute(r"TABLE\(sys\.odcivarchar2list\(", "TEXTS_OF(LIST_OF(", sql)
    sql = substitute(r"\s+DEFAULT\s+NULL\s+ON\s+CONVERSION\s+ERROR", ", ON_ERROR", sql)
    try:
        return sqlglot.parse_one(sql, read=AsWritten)
    except sqlglot.errors.SqlglotError as error:
        raise Unsupported(f"the harness cannot read this: {error}") from None


def by_name(columns, code):
    names = [name for name, _ in columns if name]
    if repeated := {name for name in names if names.count(name) > 1}:
        raise OraError(code, f"duplicate column name {min(repeated)}")
    return {name: value for name, value in columns if name}


def _check_sort_key(node, grouped, selected):
    """The keys and aggregates of one group, or a row under DISTINCT, must fit in a block."""
    if max(grouped, selected * bool(node.args.get("distinct"))) > MOST_SORTED:
        raise OraError(1467, f"sort key too long: {grouped} keys and aggregates")
    if selected > 1000:
        raise OraError(1792, "maximum number of columns in a table or view is 1000")


class Queries:
    """`store` knows the tables, and can keep a query's rows and index them."""

    def __init__(self, store):
        self.store = store

    def translate(self, node, parent=None, named=None):
        """H2's SQL, and the result's columns as (name or None, Value)."""
        named = dict(parent.named if parent else named or {})
        if with_ := node.args.get("with_"):
            only(with_, "expressions")
            if node.find_ancestor(exp.CTE) or isinstance(node.parent, exp.SetOperation):
                raise OraError(32034, "unsupported use of WITH clause")
            for cte in with_.expressions:
                only(cte, "this", "alias")
                only(cte.args["alias"], "this", "columns")
                name = name_of(cte.args["alias"].this)
                if any(not t.db and t.name.upper() == name for t in cte.find_all(exp.Table)):
                    raise Unsupported(f"{name} reads itself, which Oracle takes for recursion")
                named[name] = self._stored(cte.this, named, cte.args["alias"].columns)
        if isinstance(node, exp.Subquery):
            only(node, "this")
            if node.this.args.get("with_"):
                raise OraError(32034, "unsupported use of WITH clause")
            return self.translate(node.this, parent, named)
        if isinstance(node, exp.Select):
            return self._select(node, Scope(parent, named))
        if type(node) in SET_OPERATORS:
            return self._set_operation(node, parent, named)
        raise Unsupported(f"not a query: {node.sql('oracle')[:200]}")

    def _stored(self, query, named, aliases=()):
        sql, columns = self.translate(query, named=named)
        if aliases:
            if len(aliases) != len(columns):
                raise OraError(32038, "number of WITH clause column names does not match")
            columns = [(name_of(a), value) for a, (_, value) in zip(aliases, columns, strict=True)]
            sql = f"SELECT * FROM ({sql}) u ({', '.join(quoted(name) for name, _ in columns)})"
        if query.args.get("connect"):
            return Relation(f"({sql})", dict(columns))
        visible = by_name(columns, 918)
        return Relation(self.store.keep(sql), visible)

    def _set_operation(self, node, parent, named):
        only(node, "this", "expression", "distinct", "with_", "order")
        if not node.args["distinct"] and not isinstance(node, exp.Union):
            raise Unsupported("19c has ALL only after UNION")
        sides = [node.expression]
        while (first := sides[-1].parent.this).key == node.key and all(
            first.args.get(key) == value
            for key, value in (("distinct", node.args["distinct"]), ("with_", None))
        ):
            sides.append(first.expression)
        sides = [first, *reversed(sides)]
        if any(side.unnest().args.get("order") for side in sides):
            raise OraError(907, "missing right parenthesis: ORDER BY in a branch")
        outer = Scope(parent, named)
        texts, shapes = zip(*(self.translate(side, outer) for side in sides), strict=True)
        if len({len(shape) for shape in shapes}) > 1:
            raise OraError(1789, "query block has incorrect number of result columns")
        columns, casts = [], []
        for at, column in enumerate(zip(*shapes, strict=True)):
            kind = common_kind((value.kind for _, value in column), 1790)
            widths = {value.fixed for _, value in column}
            columns.append((column[0][0], Value("", kind, max(widths) * (len(widths) == 1))))
            cell = f"CAST(u.c{at} AS DOUBLE)" if kind == DOUBLE else f"u.c{at}"
            casts.append(f"{cell} AS {quoted(column[0][0] or f'#{at}')}")
        operator = SET_OPERATORS[type(node)] + ("" if node.args["distinct"] else " ALL")
        sql = f" {operator} ".join(f"({text})" for text in texts)
        if not (parent and parent.sources):  # H2 cannot correlate through a subquery in FROM
            names = ", ".join(f"c{at}" for at in range(len(columns)))
            sql = f"SELECT {', '.join(casts)} FROM ({sql}) u ({names})"
        return sql + self._order(node, Expressions(Scope(), self.translate), columns), columns

    def _select(self, node, scope):
        if node.args.get("connect"):
            return self._series(node)
        clauses = ("from_", "joins", "where", "group", "having", "order", "limit", "distinct")
        only(node, "expressions", "with_", *clauses)
        if not node.args.get("from_"):
            raise OraError(923, "FROM keyword not found where expected")
        write = Expressions(scope, self.translate)
        tail = " FROM " + self._source(node.args["from_"].this, scope)
        tail += "".join(self._join(join, write) for join in node.args.get("joins") or [])
        if where := node.args.get("where"):
            tail += f" WHERE {write.condition(where.this)}"
        joins = node.args.get("joins") or []
        self._index([where and where.this, *(join.args.get("on") for join in joins)], scope)
        if group := node.args.get("group"):
            only(group, "expressions")
            if group.find(exp.Select):
                raise OraError(22818, "subquery expressions not allowed here")
            if any(key.is_int for key in group.expressions):
                raise Unsupported("19c reads GROUP BY 1 as a constant")
            keys = [write.value(key).sql for key in group.expressions]
            scope.groups = set(keys)
            tail += " GROUP BY " + ", ".join(keys)
        scope.ungrouped.clear()
        scope.allows = ("aggregate",)
        if having := node.args.get("having"):
            tail += f" HAVING {write.condition(having.this)}"
        scope.allows = ("aggregate", "window")
        columns = [column for item in node.expressions for column in self._item(item, write)]
        tail += self._order(node, write, columns)
        self._check_groups(node, scope)
        _check_sort_key(node, len(scope.groups) + len(scope.aggregates), len(columns))
        if distinct := node.args.get("distinct"):
            only(distinct)
        items = (f"{v.sql} AS {quoted(name or f'#{at}')}" for at, (name, v) in enumerate(columns))
        return f"SELECT {'DISTINCT ' * bool(distinct)}{', '.join(items)}{tail}", columns

    def _check_groups(self, node, scope):
        if (scope.groups or scope.aggregates) and scope.ungrouped:
            code = 979 if scope.groups else 937
            raise OraError(code, f"{scope.ungrouped[0]} is not a GROUP BY expression")
        if scope.aggregates and not scope.groups:
            for item in node.expressions:
                for inner in item.find_all(exp.Subquery):
                    if not isinstance(
                        inner.find_ancestor(exp.Anonymous, exp.Select), exp.Anonymous
                    ):
                        raise OraError(937, "not a single-group group function: a subquery")

    def _series(self, node):
        limit = node.args["connect"].args["connect"]
        name = name_of(node.expressions[0].args.get("alias"))
        shape = f"SELECT LEVEL AS {name} FROM DUAL CONNECT BY LEVEL <= {limit.expression.name}"
        if node.sql("oracle").upper() != shape:
            raise Unsupported("CONNECT BY is only for counting from 1")
        sql = f"SELECT X AS {quoted(name)} FROM SYSTEM_RANGE(1, {limit.expression.name})"
        return sql, [(name, Value("", NUMBER))]

    def _unpivoted(self, relation, pivot):
        (field,), (amount,) = pivot.args["fields"], pivot.expressions
        if not (pivot.args.get("unpivot") and pivot.args.get("include_nulls")):
            raise Unsupported("only UNPIVOT INCLUDE NULLS is imitated")
        label, amount = (
            name_of(field.this.find(exp.Identifier)),
            name_of(amount.find(exp.Identifier)),
        )
        names = [name_of(item.this) for item in field.expressions]
        values = [Scope(sources={"T": relation}).column(None, name) for name in names]
        kind = common_kind((value.kind for value in values), 1790)
        others = {name: value for name, value in relation.columns.items() if name not in names}
        branches = (
            f"SELECT {''.join(f'{quoted(other)}, ' for other in others)}"
            f"CAST('{name}' AS VARCHAR) AS {quoted(label)}, {quoted(name)} AS {quoted(amount)}"
            f" FROM {relation.sql}"
            for name in names
        )
        columns = others | {label: Value("", TEXT), amount: Value("", kind)}
        return Relation(self.store.keep(" UNION ALL ".join(branches)), columns)

    def _source(self, node, scope):
        alias = node.args.get("alias")
        if (
            isinstance(node, exp.Subquery)
            and not isinstance(node.this, exp.Select)
            and node.this.args.get("joins")
        ):
            only(node, "this")
            first, write = node.this.copy(), Expressions(scope, self.translate)
            joins = first.args.pop("joins")
            nested = self._source(first, scope) + "".join(self._join(j, write) for j in joins)
            self._index([join.args.get("on") for join in joins], scope)
            return f"({nested})"
        if alias and alias.columns:
            raise OraError(933, "a table alias cannot name columns")
        if isinstance(node, exp.Subquery):
            only(node, "this", "alias", "pivots")
            name, relation = f"#{len(scope.sources)}", self._stored(node.this, scope.named)
        elif isinstance(node, exp.Table) and isinstance(node.this, exp.Identifier):
            only(node, "this", "db", "alias", "pivots")
            owner, name = name_of(node.args.get("db")), name_of(node.this)
            relation = (not owner and scope.named.get(name)) or self.store.relation(owner, name)
            if view := self.store.views.get(relation.sql):
                relation = self._stored(parse(view), {})
        elif isinstance(node, exp.Table) and node.this.name == "TEXTS_OF":
            name, relation = (
                f"#{len(scope.sources)}",
                self._texts(node.this.expressions[0].expressions),
            )
        else:
            raise Unsupported(f"{node.key} in FROM is outside our subset")
        for pivot in node.args.get("pivots") or ():
            relation, alias = self._unpivoted(relation, pivot), pivot.args.get("alias")
        name = name_of(alias.this) if alias else name
        if name in scope.sources:
            raise Unsupported(f"two tables are called {name}")
        scope.sources[name] = relation
        return f"{relation.sql} {quoted(name)}"

    def _texts(self, items):
        if len(items) > 999:
            raise OraError(939, "too many arguments for function")
        values = [Expressions(Scope(), self.translate).value(item) for item in items]
        common_kind([TEXT, *(value.kind for value in values)])
        rows = ", ".join(f"(CAST({value.sql} AS VARCHAR(4000)))" for value in values)
        query = f"SELECT * FROM (VALUES {rows or '(NULL)'}) u (column_value) WHERE {bool(rows)}"
        return Relation(self.store.keep(query), {"COLUMN_VALUE": Value("", TEXT)})

    def _applied(self, lateral, write):
        """CROSS APPLY is only for counting from 1 to a number that each row gives."""
        query = lateral.this.this
        count = query.args["connect"].args["connect"].expression
        name, written = name_of(query.expressions[0].args["alias"]), count.sql(AsWritten)
        shape = (
            f"SELECT LEVEL AS {name} FROM dual WHERE {written} > 0 CONNECT BY LEVEL <= {written}"
        )
        if not lateral.args.get("cross_apply") or query.sql(AsWritten).upper() != shape.upper():
            raise Unsupported("CROSS APPLY is only for counting from 1")
        limit, alias = (
            write.value(count).sql,
            name_of((lateral.args.get("alias") or lateral.this.args["alias"]).this),
        )
        series = f"(SELECT X AS {quoted(name)} FROM SYSTEM_RANGE(1, 4000))"
        write.scope.sources[alias] = Relation(series, {name: Value("", NUMBER)})
        return f" JOIN {series} {quoted(alias)} ON {quoted(alias)}.{quoted(name)} <= {limit}"

    def _join(self, join, write):
        if isinstance(join.this, exp.Lateral):
            return self._applied(join.this, write)
        only(join, "this", "on", "using", "side", "kind")
        if join.side == "FULL" or join.kind not in ("", "INNER", "OUTER", "CROSS"):
            raise Unsupported(f"H2 has no {join.side} {join.kind} JOIN")
        scope, names = write.scope, [name_of(name) for name in join.args.get("using") or []]
        owners = {name: scope.find(None, name)[1] for name in names}
        source = self._source(join.this, scope)
        joined = list(scope.sources)[-1]
        scope.using |= owners
        tests = [f"{quoted(owners[n])}.{quoted(n)} = {quoted(joined)}.{quoted(n)}" for n in names]
        if names:
            self.store.index(scope.sources[joined].sql, names)
        if on := join.args.get("on"):
            tests.append(write.condition(on))
        if not tests:
            return f" CROSS JOIN {source}"
        return f" {join.side} JOIN {source} ON {' AND '.join(tests)}"

    def _index(self, tests, scope):
        """Indexes each table on the columns that are equated with another table's."""
        wanted = defaultdict(set)
        for test in filter(None, tests):
            for part in test.walk(prune=lambda n: not isinstance(n, exp.And | exp.Paren)):
                if not isinstance(part, exp.EQ) or part.find(exp.Select):
                    continue
                sides = [part.left, part.right]
                for side, other in (sides, sides[::-1]):
                    if isinstance(side, exp.Column):
                        home, alias = scope.find(*parts_of(side))
                        others = {scope.find(*parts_of(c))[1] for c in other.find_all(exp.Column)}
                        # The left side of a LEFT JOIN is only ever scanned.
                        join = test.parent
                        scanned = (
                            join.args.get("side") == "LEFT"
                            and alias != join.this.alias_or_name.upper()
                        )
                        if home is scope and others and alias not in others and not scanned:
                            wanted[alias, frozenset(others)].add(name_of(side.this))
        for (alias, _), names in wanted.items():
            self.store.index(scope.sources[alias].sql, sorted(names))

    def _item(self, item, write):
        scope = write.scope
        if isinstance(item, exp.Star):
            only(item)
            if len(item.parent.expressions) > 1:
                raise OraError(923, "a bare * must stand alone")
            wanted = [(None, name) for name in scope.using] + [
                (alias, name)
                for alias, relation in scope.sources.items()
                for name in relation.columns
                if name not in scope.using
            ]
        elif isinstance(item, exp.Column) and item.is_star:
            only(item.this)
            alias = name_of(item.args["table"])
            wanted = [(alias, name) for name in scope.sources[alias].columns]
        else:
            label = item.args.get("alias") if isinstance(item, exp.Alias) else None
            bare = item.this if isinstance(item, exp.Column) else None
            return [(name_of(label or bare), write.value(item.this if label else item))]
        nodes = [exp.column(name, alias, quoted=True) for alias, name in wanted]
        return [(node.name, write.value(node)) for node in nodes]

    def _order(self, node, write, columns):
        names = [name for name, _ in columns]

        def key(item):
            if isinstance(item, exp.Column) and not item.table and name_of(item.this) in names:
                return str(names.index(name_of(item.this)) + 1)
            return write.value(item).sql

        order, limit = node.args.get("order"), node.args.get("limit")
        if limit and not isinstance(limit, exp.Fetch):
            raise OraError(933, "SQL command not properly ended")
        return (" " + write.ordering(order, key) if order else "") + (
            " " + limit.sql("oracle") if limit else ""
        )
