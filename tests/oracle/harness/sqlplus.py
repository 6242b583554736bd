"""Plays `sqlplus -S -L` on a connection, which may be the substitute's or a real one."""

import csv
import io
import re
from dataclasses import dataclass, field
from pathlib import Path

import oracledb

from . import jvm, lint
from .values import Unsupported

# SQL*Plus reports an unknown command and carries on, so each one that we use is listed.
SETTINGS = re.compile(
    r"WHENEVER (SQL|OS)ERROR EXIT FAILURE ROLLBACK"
    r"|SET( (DEFINE|SQLBLANKLINES|ECHO|FEEDBACK|HEADING|TAB|TRIMOUT|TRIMSPOOL|PAUSE|AUTOCOMMIT"
    r'|EXITCOMMIT|TIMING) (ON|OFF)| (LINESIZE|PAGESIZE|NUMWIDTH) \d+| (NUMFORMAT|NULL) "")+'
    r"|SET (MARKUP CSV (ON QUOTE ON|OFF)|AUTOTRACE OFF|SERVEROUTPUT ON)"
    r"|CLEAR (COLUMNS|BREAKS|COMPUTES)"
)
# What an ordinary glogin.sql may have set, and what each setting then adds to a query's output.
GLOGIN = {"TIMING": "ON", "FEEDBACK": "ON", "AUTOTRACE": "ON", "PAUSE": "ON", "ECHO": "ON"}
GLOGIN |= {"NULL": "(null)", "NUMFORMAT": "999,999", "COLUMNS": "formatted"}
NOISE = {"TIMING": "Elapsed: 00:00:00.01", "FEEDBACK": "rows selected.", "PAUSE": "More..."}
NOISE |= {"AUTOTRACE": "Execution Plan", "ECHO": "  2  FROM"}


@dataclass
class Session:
    connection: object
    folder: Path  # where spool files go
    status: int | None = None
    output: str = ""
    settings: dict = field(default_factory=GLOGIN.copy)
    variables: dict = field(default_factory=dict)
    spool: Path | None = None

    def say(self, text):
        self.output += text + "\n"
        if self.spool:
            with self.spool.open("a") as file:
                file.write(text + "\n")

    def play(self, script):
        for kind, text in jvm.split(script):
            if self.status is not None or not lint.without_comments(text):
                continue
            if text.startswith("EXEC "):
                self.statement(f"BEGIN {text.removeprefix('EXEC ')}; END;")
            else:
                self.command(text) if kind == "SQLPLUS" else self.statement(text)

    def command(self, text):
        text = re.sub("^set ", "SET ", text)  # SQLcl makes a command of each setting
        word, _, rest = text.partition(" ")
        if word == "PROMPT":
            self.say(rest)
        elif word == "SPOOL":
            self.spool = None if rest == "OFF" else self.folder / rest
            if self.spool:
                self.spool.write_text("")
        elif text == "EXIT SUCCESS":
            self.connection.commit()
            self.status = 0
        elif word == "START":
            self.play((self.folder / rest).read_text())
        elif declared := re.fullmatch(r"VARIABLE (\w+) (VARCHAR2\(4000\)|NUMBER)", text):
            self.variables[declared[1]] = None
        elif not SETTINGS.fullmatch(text):
            raise Unsupported(f"not one of the SQL*Plus commands that we use: {text}")
        elif word == "SET":
            words = rest.split(" ", 1) if rest.startswith("MARKUP") else rest.split()
            self.settings |= dict(zip(words[::2], words[1::2], strict=True))
        elif text == "CLEAR COLUMNS":
            self.settings["COLUMNS"] = None

    def statement(self, sql):
        if assigned := re.fullmatch(r"BEGIN :(\w+) := (?:q'\{(.*)\}'|(.*)); END;", sql, re.S):
            assert assigned[1] in self.variables, "SP2-0552: bind variable not declared"
            with self.connection.cursor() as cursor:
                query = f"SELECT {assigned[3]} FROM dual"
                self.variables[assigned[1]] = assigned[2] or cursor.execute(query).fetchall()[0][0]
            return
        binds = {name: self.variables[name] for name in lint.bind_names(sql)}
        with self.connection.cursor() as cursor:
            try:
                if cursor.execute(sql, binds):
                    self._show([column[0] for column in cursor.description], cursor.fetchall())
            except oracledb.DatabaseError as error:
                self.say(f"{sql[:3000]}\n{error}")
                self.connection.rollback()
                self.status = 1

    def _show(self, names, rows):
        for line in (
            line for name, line in NOISE.items() if self.spool and self.settings[name] == "ON"
        ):
            self.say(line)
        if self.settings.get("MARKUP") != "CSV ON QUOTE ON":
            for row in rows:
                self.say(" ".join("" if cell is None else str(cell) for cell in row))
        elif rows:
            digits = int(self.settings.get("NUMWIDTH", 10))
            if any(self.settings[name] not in ('""', None) for name in ("NUMFORMAT", "COLUMNS")):
                digits = 7
            rows = [
                [self.settings["NULL"].strip('"') or None if c is None else c for c in row]
                for row in rows
            ]
            text = io.StringIO()
            csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator="\n").writerow(names)
            lines = [",".join(_cell(cell, digits) for cell in row) for row in rows]
            heading = text.getvalue() if self.settings.get("HEADING") != "OFF" else ""
            self.say("\n" + heading + "\n".join(lines))


def _cell(cell, digits):
    if isinstance(cell, str):
        return '"' + cell.replace('"', '""') + '"'
    if cell is None:
        return ""
    text = str(cell) if len(str(cell)) <= digits else f"{cell:.{digits - 6}E}"
    return re.sub(r"^(-?)0\.", r"\1.", text)


def run(script, connection, folder=Path()):
    """Runs a script up to its first error. The result has `status` and `output`."""
    assert not (faults := lint.script_faults(script)), faults[:10]
    session = Session(connection, folder)
    session.play(script)
    if session.status is None:
        raise Unsupported("the script does not end with EXIT")
    return session
