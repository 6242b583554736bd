"""Interprets the PL/SQL that we emit: blocks, cursor FOR loops, SQL and a few procedure calls."""

import itertools
import re

from . import lint
from .values import OraError, Unsupported, constant

HANDLER = "EXCEPTION WHEN OTHERS THEN"


def run(text, server):
    """`text` has no comments."""
    masked = lint.OPAQUE.sub(lambda part: "x" * len(part[0]), text)
    ends = rf";|\bBEGIN\b|(?<!END )\bLOOP\b|{HANDLER}|(?<!END )\bIF\b.*?THEN"
    cuts = [0] + [found.end() for found in re.finditer(ends, masked)]
    pieces = (text[a:b].removesuffix(";").strip() for a, b in itertools.pairwise(cuts))
    Interpreter(server).steps(_tree(pieces)[0], {})


def _tree(pieces):
    """The steps up to the next END or handler. A step is (text, body, handler)."""
    steps = []
    for piece in pieces:
        if piece in ("END", "END LOOP", "END IF", HANDLER):
            return steps, piece
        body, closer = _tree(pieces) if re.match(r"(BEGIN|FOR|IF)\b", piece) else ([], "")
        steps.append((piece, body, _tree(pieces)[0] if closer == HANDLER else None))
    return steps, None


def _comma(found):
    return "" if found[0] == "TO_CLOB" else ","


class Interpreter:
    def __init__(self, server):
        self.server = server

    def steps(self, steps, fields, error=None):
        """`fields` maps each record.field of the enclosing loops to its value."""
        for text, body, handler in steps:
            text = lint.substitute(
                r"\b\w+\.\w+\b", lambda name: fields.get(name[0].upper(), name[0]), text
            )
            if text == "BEGIN":
                self._block(body, handler, fields)
            elif loop := re.fullmatch(r"FOR (\w+) IN \((.*)\)\s*LOOP", text, re.DOTALL):
                columns, rows = self.server.perform(loop[2])
                names = [f"{loop[1].upper()}.{name}" for name, _ in columns]
                for row in rows:
                    record = dict(zip(names, map(constant, row), strict=True))
                    self.steps(body, fields | record, error)
            elif test := re.fullmatch(r"IF (.*) THEN", text):
                condition = test[1].replace("SQLCODE", str(-error.code if error else 0))
                if self._values(f"CASE WHEN {condition} THEN 1 END")[0]:
                    self.steps(body, fields, error)
            elif text == "RAISE":
                raise error
            elif text != "NULL":
                self._simple(text)

    def _block(self, body, handler, fields):
        try:
            self.steps(body, fields)
        except OraError as error:
            if handler is None:
                raise
            self.steps(handler, fields, error)

    def _values(self, arguments):
        if re.search(r"\bSELECT\b", lint.OPAQUE.sub("", arguments)):
            raise OraError(6550, "PLS-00405: subquery not allowed in this context")
        return self.server.perform(f"SELECT {arguments} FROM dual")[1][0]

    def _simple(self, text):
        call = re.fullmatch(r"([\w.]+)\((.*)\)", text, re.DOTALL)
        if using := re.fullmatch(r"EXECUTE IMMEDIATE '(.*)' USING '(.*)'", text, re.DOTALL):
            block = using[1].replace("''", "'")
            self.server.execute(
                block, binds=dict.fromkeys(lint.bind_names(block), using[2] or None)
            )
        elif text.startswith("EXECUTE IMMEDIATE"):
            # Each line by itself, as a CLOB has no limit of 4000 bytes.
            lines = lint.substitute(r"TO_CLOB|(?<=\|\| CHR\(10\))\s+\|\|", _comma, text)
            self.server.execute("".join(self._values(lines.removeprefix("EXECUTE IMMEDIATE"))))
        elif re.match(r"(INSERT|DELETE|COMMIT|ROLLBACK)\b", text):
            self.server.perform(text)
        elif call and call[1] == "RAISE_APPLICATION_ERROR":
            code, message = self._values(call[2])
            if not -20999 <= code <= -20000:
                raise OraError(21000, "error number argument is out of range")
            raise OraError(-code, message)
        elif call and call[1] == "DBMS_STATS.GATHER_TABLE_STATS":
            owner, table = self._values(re.split(r",\s*\w+ =>", call[2])[0])
            self.server.store.end_transaction()
            owner, table = (n and (n[1:-1] if n[0] == '"' else n.upper()) for n in (owner, table))
            self.server.store.relation(owner, table)
            self.server.gathered.append(table.lower())
        elif call and call[1] == "DBMS_APPLICATION_INFO.SET_MODULE":
            self.server.session.module, self.server.session.action = self._values(call[2])
        elif call and call[1] == "DBMS_APPLICATION_INFO.SET_ACTION":
            (self.server.session.action,) = self._values(call[2])
        elif call and call[1] == "DBMS_OUTPUT.PUT_LINE":
            self._values(call[2])
        else:
            raise Unsupported(f"this PL/SQL is not imitated: {text[:200]}")
