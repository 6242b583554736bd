"""Projects and data for the Oracle tests, and the command line as a function."""

import contextlib
import csv
import io
import re
from pathlib import Path

from sqlmpi.cli import app
from sqlmpi.demo import generate
from sqlmpi.workflows import selftest
from sqlmpi.workflows.selftest import people
from tests.oracle import parity
from tests.oracle.harness import sqlplus

ROOT = Path(__file__).parents[2]
PAIR = selftest.PAIR
UNTRACED = "\n[storage]\ntrace = false\n"  # the trace is slow on the substitute


def sqlmpi(*arguments):
    """Runs a command, and gives what it printed."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        status = app([str(each) for each in arguments], standalone_mode=False)
    assert not status
    return printed.getvalue()


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.reader(stream))[1:]


def stops(session, message):
    assert session.status == 1
    assert "ORA-20001: sqlmpi: " in session.output, session.output[-3500:]
    assert message in session.output.rpartition("ORA-20001")[2]


def before(script, label, *statements):
    """The script with more statements ahead of the first one that holds this text."""
    at = script.rindex("\n\n", 0, script.index(label)) + 1
    return script[:at] + "".join(f"{sql};\n" for sql in statements) + script[at:]


def table_of(script, label, word):
    """The scratch table with `word` in its name that the labelled statement reads."""
    return re.search(rf"tmp_\w*{word}\w*", script[script.index(label) :])[0]


class Case:
    """A project file beside its sources' files, which are also loaded into Oracle."""

    def __init__(self, oracle, folder, text):
        self.oracle, self.folder = oracle, folder
        self.project = folder / "sqlmpi.toml"
        self.project.write_text(text + UNTRACED, encoding="utf-8")
        self.sources = {path.stem for path in parity.load(folder)}

    def edit(self, old, new):
        text = self.project.read_text(encoding="utf-8")
        assert old in text
        self.project.write_text(text.replace(old, new, 1), encoding="utf-8")

    def change(self, sql):
        self.oracle.rows(sql)
        self.oracle.rows("COMMIT")

    def run(self, *arguments):
        return sqlmpi(*arguments, "--project", self.project)

    def sqlplus(self, *arguments):
        """`sqlmpi render ARGUMENTS | sqlplus`, in a session of its own."""
        return self.pipe(self.run("render", *arguments))

    def pipe(self, script):
        with self.oracle.connect() as connection:
            return sqlplus.run(script, connection, self.folder)

    def succeeds(self, *arguments):
        session = self.sqlplus(*arguments)
        assert session.status == 0, session.output[-3500:]
        return session.output

    def links_on_duckdb(self, pair=PAIR):
        """Trains the pair's model too, if it has none."""
        self.run("run", pair, "--db", ":memory:", "--out", out := self.folder / "out" / "links.csv")
        return sorted((a, b, float(chance), method) for a, b, chance, method in read_csv(out))

    def links_on_oracle(self, pair=PAIR, prefix=""):
        query = f"SELECT left_id, right_id, probability, method FROM {prefix}link_{pair}"
        return sorted(self.oracle.rows(query))

    def made(self):
        return self.oracle.tables() - self.sources


def census(oracle, folder, size):
    """The seven demo registers and their eight pairs."""
    generate(folder, size)
    (folder / "out").mkdir()
    text = (ROOT / "sqlmpi.toml").read_text(encoding="utf-8")
    return Case(oracle, folder, re.sub(r'(?<=table = ")\w+\.|data = .*', "", text))


def awkward(oracle, folder, size=selftest.PEOPLE, change=None):
    """The self-test's registers and project. `change` may alter the rows before they are saved."""
    sources = people.registers(size)
    if change:
        change(sources)
    people.write(sources, folder)
    (folder / "out").mkdir()
    return Case(oracle, folder, selftest.PROJECT.read_text(encoding="utf-8"))
