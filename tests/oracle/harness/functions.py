"""The functions that our Oracle SQL may call, with their types and their spelling in H2."""

from .values import (
    CONDITION,
    DATE,
    DOUBLE,
    NTEXT,
    NULL,
    NUMBER,
    RAW,
    TEXT,
    OraError,
    Unsupported,
    Value,
    as_double,
    as_number,
    comparable,
    unify,
)

ACCEPTS = {"t": {TEXT, NTEXT}, "n": {NUMBER, DOUBLE}, "d": {DATE}, "r": {RAW}, "b": {DOUBLE}}
ON_ERROR = Value("ON_ERROR", NULL)  # stands for DEFAULT NULL ON CONVERSION ERROR
SAME = "the character set of the first argument"

# name: (argument types, result, H2's function, defaults of the last arguments)
PLAIN = {
    "ASCII": ("t", NUMBER, "ASCII", []),
    "ASCIISTR": ("t", TEXT, "ora.asciistr", []),
    "BITAND": ("nn", NUMBER, "ora.bitand", []),
    "CHR": ("n", TEXT, "CHAR", []),
    "CONCAT": ("tt", SAME, "ora.concat", []),
    "EXP": ("b", DOUBLE, "EXP", []),  # on a NUMBER, EXP and LN are slow and overflow early
    "INSTR": ("ttnn", NUMBER, "ora.instr", ["1", "1"]),
    "LENGTH": ("t", NUMBER, "ora.length", []),
    "LENGTHB": ("t", NUMBER, "ora.lengthb", []),
    "LN": ("b", DOUBLE, "LN", []),
    "LOWER": ("t", SAME, "ora.lower", []),
    "LPAD": ("tnt", SAME, "LPAD", ["' '"]),
    "LTRIM": ("tt", SAME, "ora.ltrim", ["' '"]),
    "RAWTOHEX": ("r", TEXT, "ora.rawtohex", []),
    "REGEXP_COUNT": ("tt", NUMBER, "ora.regexp_count", []),
    "REGEXP_LIKE": ("tt", CONDITION, "ora.regexp_like", []),
    "REGEXP_REPLACE": ("ttt", SAME, "ora.regexp_replace", ["NULL"]),
    "REGEXP_SUBSTR": ("ttnntn", SAME, "ora.regexp_substr", ["1", "1", "NULL", "0"]),
    "REPLACE": ("ttt", SAME, "ora.replace", ["NULL"]),
    "RPAD": ("tnt", SAME, "RPAD", ["' '"]),
    "RTRIM": ("tt", SAME, "ora.rtrim", ["' '"]),
    "SIN": ("b", DOUBLE, "SIN", []),
    "SIGN": ("n", NUMBER, "SIGN", []),
    "STANDARD_HASH": ("tt", RAW, "ora.standard_hash", ["'SHA1'"]),
    "SUBSTR": ("tnn", SAME, "ora.substr", ["32767"]),
    "SYS_EXTRACT_UTC": ("d", DATE, "", []),
    "TRANSLATE": ("ttt", SAME, "ora.translate", []),
    "TRIM": ("t", SAME, "TRIM", []),
    "UNISTR": ("t", NTEXT, "ora.unistr", []),
    "UPPER": ("t", SAME, "ora.upper", []),
    "UTL_MATCH.EDIT_DISTANCE": ("tt", NUMBER, "ora.edit_distance", []),
    "UTL_MATCH.JARO_WINKLER": ("tt", DOUBLE, "ora.jaro_winkler", []),
}
ARITHMETIC = {"ABS": 1, "CEIL": 1, "FLOOR": 1, "MOD": 2, "POWER": 2, "SQRT": 1, "TRUNC": 1}
AGGREGATES = {"AVG", "COUNT", "LISTAGG", "MAX", "MIN", "SUM"}
RANKS = {"DENSE_RANK", "NTILE", "RANK", "ROW_NUMBER"}
OFFSETS = {"FIRST_VALUE", "LAG", "LEAD"}


def expect(name, arguments, types, optional=0):
    if not len(types) - optional <= len(arguments) <= len(types):
        raise OraError(909, f"invalid number of arguments to {name}")
    for argument, letter in zip(arguments, types, strict=False):
        if argument.kind not in ACCEPTS[letter] | {NULL}:
            wanted = " or ".join(sorted(ACCEPTS[letter]))
            raise Unsupported(f"{name} of {argument.kind}, not {wanted}: {argument.sql[:200]}")


def as_text(value):
    if value.kind == NUMBER:
        return Value(f"ora.number_text({value.sql})", TEXT)
    if value.kind in (TEXT, NTEXT, NULL):
        return value
    raise Unsupported(f"a {value.kind} as text needs a format: {value.sql[:200]}")


def narrowed(value):
    """As VARCHAR2, which loses the letters that the database's character set lacks."""
    lossy = value.kind == NTEXT
    return Value(f"ora.narrow({value.sql}, @character_set)" if lossy else value.sql, TEXT)


def scalar(name, arguments):
    if name in PLAIN:
        types, kind, function, defaults = PLAIN[name]
        expect(name, arguments, types, len(defaults))
        left_out = defaults[len(defaults) - len(types) + len(arguments) :]
        if kind == SAME:
            kind = NTEXT if arguments[0].kind == NTEXT else TEXT
        return Value(f"{function}({', '.join([a.sql for a in arguments] + left_out)})", kind)
    if name in ARITHMETIC:
        expect(name, arguments, "n" * ARITHMETIC[name])
        kind, parts = unify(arguments)
        sql = f"{name}({', '.join(parts)})"
        return as_number(sql) if kind == NUMBER and name in ("POWER", "SQRT") else Value(sql, kind)
    if name in SPECIAL:
        return SPECIAL[name](name, arguments)
    raise Unsupported(f"{name} is not one of the functions that we use")


def _choice(name, arguments):
    if len(arguments) < 2 or (name in ("NVL", "NULLIF") and len(arguments) > 2):
        raise OraError(909, f"invalid number of arguments to {name}")
    if name == "NULLIF" and arguments[0].sql == "NULL":
        raise OraError(932, "inconsistent datatypes: NULLIF of the literal NULL")
    kind, parts = (unify if name in ("COALESCE", "NULLIF") else comparable)(arguments)
    sql = f"{name}({', '.join(parts)})"
    if name in ("GREATEST", "LEAST"):
        sql = f"CASE WHEN {' AND '.join(f'{part} IS NOT NULL' for part in parts)} THEN {sql} END"
    return Value(sql, kind)


def _round(name, arguments):
    expect(name, arguments, "nn", 1)
    if len(arguments) == 2:
        return as_number(f"ROUND({as_number(arguments[0].sql).sql}, {arguments[1].sql})")
    function = "ora.round_double" if arguments[0].kind == DOUBLE else "ROUND"
    return Value(f"{function}({arguments[0].sql})", arguments[0].kind)


def _to_char(name, arguments):
    if len(arguments) == 1 and arguments[0].kind == DATE:
        arguments = [*arguments, Value("@nls_date_format", TEXT)]
    if len(arguments) == 1:
        text = as_text(arguments[0])
        return narrowed(text) if name == "TO_CHAR" else Value(text.sql, NTEXT)
    expect(name, arguments, "dt")
    return Value(
        f"ora.date_text({arguments[0].sql}, {arguments[1].sql})",
        TEXT if name == "TO_CHAR" else NTEXT,
    )


def _convert(name, arguments):
    lenient = ON_ERROR in arguments
    arguments = [argument for argument in arguments if argument != ON_ERROR]
    first = arguments[0]
    if name != "TO_DATE" and first.kind in (NUMBER, DOUBLE) and len(arguments) == 1:
        number = first
    else:
        expect(name, arguments, "tt", 0 if name == "TO_DATE" else 1)
        parts = f"{first.sql}, {arguments[1].sql if arguments[1:] else 'NULL'}, {lenient}"
        if name == "TO_DATE":
            return Value(f"ora.to_date({parts})", DATE)
        number = Value(f"ora.to_number({parts})", NUMBER)
    return as_number(number.sql) if name == "TO_NUMBER" else as_double(number)


def _context(name, arguments):
    if [argument.sql for argument in arguments] != ["'USERENV'", "'CURRENT_SCHEMA'"]:
        raise Unsupported("of the session's context, only CURRENT_SCHEMA is modelled")
    return Value("CURRENT_SCHEMA", TEXT)


SPECIAL = {
    **dict.fromkeys(["COALESCE", "GREATEST", "LEAST", "NULLIF", "NVL"], _choice),
    **dict.fromkeys(["TO_BINARY_DOUBLE", "TO_DATE", "TO_NUMBER"], _convert),
    "ROUND": _round,
    "SYS_CONTEXT": _context,
    **dict.fromkeys(["TO_CHAR", "TO_NCHAR"], _to_char),
}


def over_rows(name, arguments, distinct, clauses):
    """An aggregate or analytic function; `clauses` is its WITHIN GROUP and OVER."""
    if name in ("SUM", "AVG"):
        expect(name, arguments, "n")
    elif name in ("COUNT", "MAX", "MIN") and len(arguments) != 1:
        raise OraError(909, f"invalid number of arguments to {name}")
    parts = [argument.sql for argument in arguments]
    if name == "LISTAGG":
        parts[0], kind = as_text(arguments[0]).sql, TEXT
    else:
        kind = NUMBER if name in RANKS | {"COUNT"} else arguments[0].kind
    if name == "AVG" and kind == NUMBER:
        parts = [as_number(parts[0]).sql]
    sql = f"{name}({'DISTINCT ' * distinct}{', '.join(parts)}){clauses}"
    return Value(f"CAST({sql} AS DOUBLE)" if kind == DOUBLE else sql, kind)
