"""Users' SQL expressions: checked, then written so that every engine gives the same value.

A column is a number where it meets a number, and otherwise text. Empty text is missing, and so
is anything joined to a missing value.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping
from itertools import pairwise

import sqlglot
from sqlglot import TokenType, exp

from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal

_Spelling = dict[type[exp.Expr], str]
_COMPARISONS: _Spelling = {
    exp.EQ: "=",
    exp.NEQ: "<>",
    exp.LT: "<",
    exp.LTE: "<=",
    exp.GT: ">",
    exp.GTE: ">=",
}
_ARITHMETIC: _Spelling = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*"}
_NUMERIC = (*_ARITHMETIC, exp.Div, exp.IntDiv, exp.Mod, exp.Neg, exp.Length, exp.StrPosition)
_ROUNDING: _Spelling = {exp.Abs: "ABS", exp.Floor: "FLOOR", exp.Ceil: "CEIL"}
_CASING: _Spelling = {exp.Upper: "UPPER", exp.Lower: "LOWER"}
_IN_A_SCORE = (
    *_COMPARISONS,
    *_ARITHMETIC,
    *(exp.Case, exp.If, exp.And, exp.Or, exp.Not, exp.Between, exp.In, exp.Neg, exp.Paren),
    *(exp.Column, exp.Identifier, exp.Literal, exp.Greatest, exp.Least),
)
# How many arguments a function may be given, where that is not one. sqlglot drops some others.
_MOST_ARGUMENTS = {
    **dict.fromkeys(("instr", "strpos", "position", "left", "right", "mod", "nullif"), 2),
    **dict.fromkeys(("regexp_like", "regexp_matches"), 2),
    **dict.fromkeys(("substr", "substring", "lpad", "rpad", "replace", "split_part"), 3),
    **dict.fromkeys(("in", "coalesce", "ifnull", "nvl", "concat"), math.inf),
    **{"regexp_extract": 3, "regexp_replace": 4},
    **dict.fromkeys(("decimal", "numeric", "char", "varchar", "varchar2"), 0),
}
_OFFERED = (
    "comparisons, AND, OR, NOT, IN, BETWEEN, LIKE, IS NULL, CASE, CAST, arithmetic, ||, abs, ceil, "
    "coalesce, concat, floor, instr, left, length, lower, lpad, mod, nullif, regexp_extract, "
    "regexp_like, regexp_replace, replace, right, round, rpad, split_part, substr, trim and upper"
)


def columns_of(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(column.name for column in _parse(text).find_all(exp.Column)))


def translate(text: str, renderer: Renderer, columns: Mapping[str, str], condition: bool) -> str:
    """`text` as a condition, or else a text value. `columns` has the SQL for each of its names."""
    tree, writer = _parse(text), _Writer(text, renderer, columns)
    sql = writer.condition(tree) if condition else writer.text(tree)
    _check_arguments(text)
    return sql


def check_score(text: str, columns: Collection[str], origin: str) -> None:
    """Refuse an edited score.sql unless it is plain arithmetic on the model's own columns."""
    try:
        tree = _parse(text)
    except Refusal:
        raise Refusal(f"{origin} is not one SQL expression. Mend it, or train again.") from None
    for node in tree.walk():
        unknown = isinstance(node, exp.Column) and node.sql(comments=False) not in columns
        if unknown or node.is_string or not isinstance(node, _IN_A_SCORE):
            raise Refusal(
                f"{origin} holds `{node.sql()[:60]}`. A score takes CASE, GREATEST, LEAST, "
                "comparisons, + - * and numbers, on each attribute's _level and _rarity. "
                "Mend it, or train again."
            )


def _parse(text: str) -> exp.Expr:
    try:
        [tree] = sqlglot.parse(text, read="duckdb")
    except (sqlglot.errors.SqlglotError, ValueError):
        tree = None
    if tree is None:
        raise Refusal(f"`{text}` is not one SQL expression. Check its brackets and quotes.")
    return tree


def _check_arguments(text: str) -> None:
    calls: list[tuple[str, int]] = []  # those still open, each with its arguments so far
    for before, token in pairwise(sqlglot.tokenize(f"1 + {text}", read="duckdb")):
        if token.token_type is TokenType.L_PAREN:
            calls.append((before.text.lower(), 1))
        elif token.token_type is TokenType.COMMA and calls:
            calls[-1] = (calls[-1][0], calls[-1][1] + 1)
        elif token.token_type is TokenType.R_PAREN:
            name, count = calls.pop()
            if count > (most := _MOST_ARGUMENTS.get(name, 1)):
                raise Refusal(
                    f"In `{text}`, {name} has an argument that not every engine honours. "
                    f"Give it at most {most}; use upper() for a flag, substr() for a position."
                )


def _is_number(node: exp.Expr) -> bool:
    node = node.unnest()
    if isinstance(node, exp.Cast):
        return node.to.is_type(*exp.DataType.NUMERIC_TYPES)
    if isinstance(node, exp.Case | exp.Coalesce | exp.Nullif):
        return any(map(_is_number, _outcomes(node)))
    return node.is_number or isinstance(node, (*_NUMERIC, *_ROUNDING, exp.Round))


def _outcomes(node: exp.Expr) -> list[exp.Expr]:
    if isinstance(node, exp.Case):
        found = [*(branch.args["true"] for branch in node.args["ifs"]), node.args.get("default")]
    else:
        found = [node.this, node.args.get("expression"), *node.expressions]
    return [each for each in found if each is not None]


class _Writer:
    def __init__(self, source: str, renderer: Renderer, columns: Mapping[str, str]) -> None:
        self.source, self.renderer, self.db, self.columns = source, renderer, renderer.db, columns

    def condition(self, node: exp.Expr) -> str:
        node = node.unnest()
        if node.args.get("negate"):
            positive = node.copy()
            positive.set("negate", None)
            return f"NOT ({self.condition(positive)})"
        match node:
            case exp.And() | exp.Or():
                return (
                    f"({self.condition(node.left)} {node.key.upper()} {self.condition(node.right)})"
                )
            case exp.Not():
                return f"NOT ({self.condition(node.this)})"
            case exp.Is(expression=exp.Null()) | exp.EQ(expression=exp.Literal(this="")):
                return f"{self.text(node.this)} IS NULL"
            case exp.NEQ(expression=exp.Literal(this="")):
                return f"{self.text(node.this)} IS NOT NULL"
            case exp.In() if node.expressions:
                value, *choices = self._alike(node.this, *node.expressions)
                return f"{value} IN (" + ",\n".join(choices) + ")"
            case exp.Between() if not node.args.get("symmetric"):
                ends = self._alike(node.this, node.args["low"], node.args["high"])
                return "{} BETWEEN {} AND {}".format(*ends)
            case exp.Like():
                return f"{self.text(node.this)} LIKE {self.text(node.expression)}"
            case exp.ILike():
                return f"UPPER({self.text(node.this)}) LIKE UPPER({self.text(node.expression)})"
            case exp.RegexpLike():
                return str(self.db.matches(self.text(node.this), self._constant(node.expression)))
            case _ if type(node) in _COMPARISONS:
                return f" {_COMPARISONS[type(node)]} ".join(self._alike(node.this, node.expression))
        raise self._unsupported(node, "a condition")

    def text(self, node: exp.Expr) -> str:
        node = node.unnest()
        if _is_number(node):
            return str(self.db.text(self.number(node)))
        if isinstance(node, exp.Literal | exp.Null):
            return self.renderer.literal(node.this or None)
        if isinstance(node, exp.Case | exp.Coalesce | exp.Nullif):
            return self._choice(node, numeric=False)
        return f"NULLIF({self._text_function(node)}, '')"

    def number(self, node: exp.Expr) -> str:
        node = node.unnest()
        if isinstance(node, exp.Null):
            return "NULL"
        if not _is_number(node):
            return str(self.db.number(self.text(node)))
        match node:
            case exp.Literal():
                return str(node.this)
            case exp.Case() | exp.Coalesce() | exp.Nullif():
                return self._choice(node, numeric=True)
            case exp.Length():
                return f"LENGTH({self.text(node.this)})"
            case exp.StrPosition():
                return f"INSTR({self.text(node.this)}, {self.text(node.args['substr'])})"
        one = self.number(node.this)
        match node:
            case exp.Neg():
                return f"(0 - {one})"
            case exp.Cast() if not node.to.is_type(*exp.DataType.INTEGER_TYPES):
                return one
            case exp.Cast() | exp.Round():
                return f"FLOOR({one} + 0.5)"
            case _ if type(node) in _ROUNDING:
                return f"{_ROUNDING[type(node)]}({one})"
            case exp.Div() | exp.IntDiv() | exp.Mod():
                divisor = f"NULLIF({self.number(node.expression)}, 0)"
                if isinstance(node, exp.Mod):
                    return f"MOD({one}, {divisor})"
                return f"{'FLOOR' * isinstance(node, exp.IntDiv)}({one} / {divisor})"
            case _ if type(node) in _ARITHMETIC:
                return f"({one} {_ARITHMETIC[type(node)]} {self.number(node.expression)})"
        raise self._unsupported(node, "a number")

    def _text_function(self, node: exp.Expr) -> str:
        args = node.args
        if isinstance(node, exp.Column) and not node.table:
            return f"TRIM({self.db.text(self.columns[node.name])})"
        if type(node) is exp.Concat:
            return str(self.db.concat([self.text(each) for each in node.expressions]))
        if not isinstance(node.this, exp.Expr) or isinstance(node, exp.Column | exp.Query):
            raise self._unsupported(node, "a value")
        one = self.text(node.this)
        match node:
            case exp.DPipe():
                return str(self.db.append(one, self.text(node.expression)))
            case exp.Cast() if node.to.is_type(*exp.DataType.TEXT_TYPES):
                return one
            case exp.Trim() if not node.expression and not args.get("position"):
                return f"TRIM({one})"
            case exp.Substring() if args.get("start") and args["start"].name != "0":
                ends = [self._whole(args[end]) for end in ("start", "length") if args.get(end)]
                return f"SUBSTR({one}, {', '.join(ends)})"
            case exp.Left():
                return f"SUBSTR({one}, 1, {self._whole(node.expression)})"
            case exp.Right():
                return str(self.db.ending(one, self._whole(node.expression)))
            case exp.Replace() if args.get("replacement"):
                new = self.renderer.literal(self._constant(args["replacement"]))
                return f"REPLACE({one}, {self.text(node.expression)}, {new})"
            case exp.Pad() if args.get("fill_pattern"):
                width, fill = self._whole(node.expression), self.text(args["fill_pattern"])
                return f"{'LPAD' if args['is_left'] else 'RPAD'}({one}, {width}, {fill})"
            case exp.RegexpReplace() if args.get("replacement") and node.text("modifiers") in "g":
                pattern, new = map(self._constant, (node.expression, args["replacement"]))
                return str(self.db.substitute(one, pattern, new))
            case exp.RegexpExtract():
                group = int(self._constant(args["group"])) if args.get("group") else 0
                return str(self.db.extract(one, self._constant(node.expression), group))
            case exp.SplitPart() if args["part_index"].is_int:
                mark, place = self._constant(args["delimiter"]), int(args["part_index"].to_py())
                if len(mark) == 1 and (place > 0 or place == -1):
                    return str(self.db.piece(one, mark, place))
            case _ if type(node) in _CASING:
                return f"{_CASING[type(node)]}({one})"
        raise self._unsupported(node, "a value")

    def _choice(self, node: exp.Expr, numeric: bool) -> str:
        write = self.number if numeric else self.text
        if not isinstance(node, exp.Case):
            return f"{node.key.upper()}({', '.join(map(write, _outcomes(node)))})"
        lines = ["CASE"]
        for branch in node.args["ifs"]:
            test = (
                exp.EQ(this=node.this.copy(), expression=branch.this) if node.this else branch.this
            )
            lines.append(f"WHEN {self.condition(test)} THEN {write(branch.args['true'])}")
        return "\n".join([*lines, f"ELSE {write(node.args.get('default') or exp.Null())} END"])

    def _alike(self, *nodes: exp.Expr) -> list[str]:
        return list(map(self.number if any(map(_is_number, nodes)) else self.text, nodes))

    def _whole(self, node: exp.Expr) -> str:
        if node.is_int and node.to_py() < 0 and node.arg_key != "start":
            raise self._unsupported(node, "a length")
        return str(node.to_py() if node.is_int else self.db.cast(self.number(node), "int"))

    def _constant(self, node: exp.Expr) -> str:
        if not isinstance(node, exp.Literal):
            raise self._unsupported(node, "a constant")
        return str(node.this)

    def _unsupported(self, node: exp.Expr, wanted: str) -> Refusal:
        return Refusal(
            f"In `{self.source}`, `{node.sql('duckdb')}` is not {wanted} that every engine "
            f"computes alike. Use {_OFFERED}."
        )
