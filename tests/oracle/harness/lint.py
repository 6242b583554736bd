"""What 19c or SQL*Plus would refuse or misread, and can be seen in the text alone."""

import re

from .values import OraError, Unsupported

RESERVED = frozenset(
    """ACCESS ADD ALL ALTER AND ANY AS ASC AUDIT BETWEEN BY CHAR CHECK CLUSTER COLUMN COMMENT
    COMPRESS CONNECT CREATE CURRENT DATE DECIMAL DEFAULT DELETE DESC DISTINCT DROP ELSE EXCLUSIVE
    EXISTS FILE FLOAT FOR FROM GRANT GROUP HAVING IDENTIFIED IMMEDIATE IN INCREMENT INDEX INITIAL
    INSERT INTEGER INTERSECT INTO IS LEVEL LIKE LOCK LONG MAXEXTENTS MINUS MLSLABEL MODE MODIFY
    NOAUDIT NOCOMPRESS NOT NOWAIT NULL NUMBER OF OFFLINE ON ONLINE OPTION OR ORDER PCTFREE PRIOR
    PUBLIC RAW RENAME RESOURCE REVOKE ROW ROWID ROWNUM ROWS SELECT SESSION SET SHARE SIZE SMALLINT
    START SUCCESSFUL SYNONYM SYSDATE TABLE THEN TO TRIGGER UID UNION UNIQUE UPDATE USER VALIDATE
    VALUES VARCHAR VARCHAR2 VIEW WHENEVER WHERE WITH""".split()  # noqa: SIM905
)
OPAQUE = re.compile(r"""('(?:[^']|'')*'|"[^"]*"|--[^\n]*|/\*.*?\*/)""", re.DOTALL)
# SQLcl takes these, and sqlglot reads them as something that 19c has.
LATER_THAN_19C = re.compile(r"\bEXCEPT\b|\bIF\s+(NOT\s+)?EXISTS\b|==|::|\bISNULL\b", re.IGNORECASE)
LINE_FAULTS = {
    "is dropped for its length": r"^.{2499}",
    "depends on NLS_LANG": r"[^\t -~]",
    "is joined to the next by its hyphen": r"-\s*$",
    "is run as a command": r"^\s*[#@]",
    "abandons the statement": r"^\s*\.\s*$",
    "has a comment after its semicolon": r";\s*(--|/\*)",
    "is a comment whose semicolon can end the statement": r"^\s+--.*;\s*$",
    "starts a comment without a space": r"^\s*/\*[^\s+]",
}
REQUIRED = (
    "WHENEVER SQLERROR EXIT FAILURE ROLLBACK",
    "WHENEVER OSERROR EXIT FAILURE ROLLBACK",
    "SET DEFINE OFF SQLBLANKLINES ON",
)


def without_comments(sql):
    return OPAQUE.sub(lambda part: part[0] if part[0][0] in "'\"" else " ", sql).strip()


def substitute(pattern, replacement, sql):
    """re.sub, leaving literals, quoted names and comments alone."""
    parts = OPAQUE.split(sql)
    parts[::2] = [re.sub(pattern, replacement, part, flags=re.IGNORECASE) for part in parts[::2]]
    return "".join(parts)


def bind_names(sql):
    return set(re.findall(r":([a-z]\w*)", OPAQUE.sub(" ", sql)))


def checked_name(text, is_quoted=False):
    """A name as the dictionary stores it."""
    if len(text.encode()) > 128:
        raise OraError(972, "identifier is too long")
    if is_quoted:
        return text
    if text.upper() in RESERVED or not re.fullmatch(r"[A-Za-z][\w$#]*", text, re.ASCII):
        raise OraError(904, f"{text}: invalid identifier")
    return text.upper()


def check_statement(sql):
    if found := LATER_THAN_19C.search(OPAQUE.sub(" ", sql)):
        raise Unsupported(f"not in 19c: {found[0]}")


def script_faults(script):
    lines = script.split("\n")
    faults = [f"{setting} is missing" for setting in REQUIRED if setting not in script]
    for number, line in enumerate(lines, 1):
        bare = re.sub(r"'[^']*'", lambda text: re.sub("[-;]", "x", text[0]), line)
        faults += [
            f"line {number} {fault}: {line[:60]}"
            for fault, pattern in LINE_FAULTS.items()
            if re.search(pattern, bare)
        ]
    if re.search(r"(?<!END);\s*\n/\s*$", script, re.MULTILINE):
        faults.append("a slash after a semicolon runs the statement twice")
    return faults
