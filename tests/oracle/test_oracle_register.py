"""The register on Oracle: two years of it, by python-oracledb and by script."""

import re

import pytest
from sqlglot import exp

from sqlmpi.workflows.selftest import PROJECT, people
from tests.oracle import cases, parity
from tests.oracle.cases import PAIR, stops
from tests.oracle.conftest import ADDRESS
from tests.oracle.harness.queries import parse

REGISTER = """
[register]
rank = ["two", "one"]
age_from = "born"
breakdowns = { sex = "sex", region = "substr(area, 1, 2)" }
fusion.given = "frequent"
fusion.family = "all"
fusion.sex = "consistent"
fusion.born = "first"
fusion.height = "mean"
fusion.area = "random"
fusion.address = { strategy = "recent", by = "born" }
rules = [{ name = "in both", when = "sources >= 2" }, { name = "só um", resident = false }]
"""
MATRIX = '[register.matrix]\ntable = "matrix"\nentity = "n"\nids = { one = "a", two = "b" }\n'


@pytest.fixture
def case(oracle, tmp_path):
    """In the second year some have left, some have come, and some have a new name or id."""
    sources = people.registers(80)
    years = {}
    for name, rows in sources.items():
        later = [dict(row) for row in rows[3:]]
        later[5]["name"], later[8]["id"] = "Eve Lind", "moved"
        years |= {f"{name}_2015": rows[:-6], f"{name}_2016": later}
    people.write(years, tmp_path)
    (tmp_path / "out").mkdir()
    text = "year = 2015\n" + PROJECT.read_text(encoding="utf-8") + REGISTER
    for name in sources:
        text = text.replace(f'"{name}.csv"', f'"{name}_{{year}}.csv"')
        text = text.replace(f'table = "{name}"', f'table = "{name}_{{year}}"')
    case = cases.Case(oracle, tmp_path, text)
    case.run("train", PAIR, "--db", ":memory:")
    return case


def steward(case, db, folder):
    """What the entity commands print, one after another."""
    why, rows = (
        ("--reason", "Seen on paper.", "--yes"),
        cases.read_csv(case.folder / "one_2016.csv"),
    )
    known, name = f"one:{rows[9][0]}", rows[9][1].split()
    header = "id,name,sex,born,area,height,address,badge"
    lines = [header, ",".join(["newcomer", "Quirin Xu", *rows[0][2:-1], ""])]
    lines.append(",".join([*rows[1][:6], "9 Far Lane", rows[1][7]]))
    (folder / "new.csv").write_text("\n".join(lines), encoding="utf-8")
    (folder / "asked.csv").write_text(f"family,born\n{name[1]},{rows[9][3]}\nXu,\n", "utf-8")
    commands = [
        ["entity", "find", f"given={name[0]}", f"family={name[1]}x", f"born={rows[9][3]}"],
        ["entity", "show", known],
        ["explain", "register", known, f"one:{rows[10][0]}"],
        ["entity", "add", "one", folder / "new.csv"],
        ["entity", "find", "--file", folder / "asked.csv"],
        ["entity", "move", known, "--to", "new", *why],
        ["entity", "undo", 2, *why],
        ["entity", "erase", known, *why],
        ["entity", "show", "one:newcomer"],
        ["entity", "log"],
    ]
    said = "".join(case.run(*command, "--db", db) for command in commands)
    assert "Erased" in said
    return re.sub(r"\d{4}-\d\d-\d\d[T ][\d:.]+Z?", "a time", said)


def scans(sql, indexes):
    """The tables that a query reads with no equality on the first column of an index."""
    leading = {(table.split('"')[-2].lower(), columns[0].lower()) for table, columns in indexes}
    for table in parse(re.sub(r":private_\d+", "''", sql)).find_all(exp.Table):
        tests = table.parent_select.find_all(exp.EQ, exp.In)
        sides = (side for test in tests for side in (test.this, test.expression))
        own = ("", table.alias_or_name)
        named = {
            (table.name, s.name) for s in sides if isinstance(s, exp.Column) and s.table in own
        }
        if table.name.startswith("sqlmpi_register") and not named & leading:
            yield table.name


def test_two_years_and_the_entity_commands_are_the_same_on_both_engines(case):
    def scenario(db, folder):
        files = {f"--{name}": folder / f"{name}.csv" for name in ("out", "residents", "matrix")}
        options = [part for option in files.items() for part in option]
        said = [case.run("register", "--db", db, "--year", year, *options) for year in (2015, 2016)]
        return said, [path.read_text(encoding="utf-8") for path in files.values()]

    tables, _ = parity.compare(scenario, case.folder / "out")
    assert len(tables["register_residents"]) > 40 and tables["register_events"]

    out = case.folder / "out"
    assert steward(case, ADDRESS, out) == steward(case, out / "parity.duckdb", out)
    if server := case.oracle.server:
        assert not [sql for sql in server.history if re.search("(?i)quirin|newcomer|paper", sql)]
        folded = [sql for sql in server.history if sql.startswith("WITH") and "q_register" in sql]
        assert len(folded) > 3
        assert [scan for sql in folded for scan in scans(sql, server.indexes.values())] == []


def test_a_verdict_is_loaded_from_the_queue_and_obeyed(case):
    queue, done = case.folder / "out" / "queue.csv", case.folder / "out" / "done.csv"
    case.run("register", "--db", ADDRESS)
    case.change(
        "INSERT INTO sqlmpi_register_aside SELECT 2015, MIN(record_no), MAX(record_no), "
        "'search', 'review', 0.75 FROM sqlmpi_register_keys"
    )
    listed = (
        "SELECT left_source, left_id, right_source, right_id FROM register_aside "
        "WHERE probability = 0.75"
    )
    [pair] = case.oracle.rows(listed)
    assert " 0 of" not in case.run("verdicts", "register", "--db", ADDRESS, "--queue", queue)
    done.write_text(
        f"left_source,left_id,right_source,right_id,verdict\n{','.join(pair)},no\n", "utf-8"
    )
    assert "1 verdicts stored" in case.run("verdicts", "register", "--db", ADDRESS, "--load", done)
    case.run("register", "--db", ADDRESS)
    assert case.oracle.rows("SELECT COUNT(*) FROM sqlmpi_register_heeded") == [(1,)]


def test_the_script_gives_duckdbs_register_and_refuses_an_earlier_year(case):
    out = case.folder / "out" / "entities.csv"
    case.run("register", "--db", ":memory:", "--year", 2016, "--out", out)
    case.succeeds("--stage", "register", "--year", 2016)
    found = case.oracle.rows("SELECT source_name, record_id, entity FROM register_records")
    assert sorted([a, b, str(c)] for a, b, c in found) == sorted(cases.read_csv(out))
    assert not [name for name in case.made() if name.startswith("tmp")]

    stops(case.sqlplus("--stage", "register"), "The register is already at 2016")
    case.change(
        "INSERT INTO sqlmpi_register_values (attribute, code, val) VALUES ('sex', 2000000000, 'X')"
    )
    stops(case.sqlplus("--stage", "register", "--year", 2016), "which is the limit")
    case.change("INSERT INTO sqlmpi_register_loads (format) VALUES (99)")
    stops(case.sqlplus("--stage", "register"), "has format 99")


def test_a_bad_matrix_stops_the_script(case):
    case.edit("[register]", MATRIX + "[register]")
    script = case.run("render", "--stage", "register")
    case.change("CREATE TABLE matrix (n VARCHAR2(9), a VARCHAR2(9), b VARCHAR2(9))")
    for row, message in {
        "'1', 'nobody', '0001'": "none of the ids of source one",
        "'2', 'nobody', '0002'": "stands in the rows of two entities",
        "'x', '0003', '0003'": "every row needs a whole number",
    }.items():
        case.change(f"INSERT INTO matrix VALUES ({row})")
        stops(case.pipe(script), message)


def test_the_checks_on_its_own_work_stop_the_script(case):
    """Each is given tables that the statements before it should never leave."""
    script = case.run("render", "--stage", "register")
    chain = "Every chain of links is followed"
    edges = cases.table_of(script, chain, "left")
    for label, message, damage in (
        ("No record was lost or doubled", "changed during", "DELETE FROM tmp_register_records"),
        (chain, "form a chain", f"INSERT INTO {edges} (left_label) VALUES (1)"),
    ):
        stops(case.pipe(cases.before(script, label, damage)), message)
