"""The printed scripts: their size and form, and that each dialect says all that the others do."""

import re

import pytest
from typer.testing import CliRunner

from sqlmpi.cli import app
from sqlmpi.db.render import DIALECTS, Renderer
from sqlmpi.demo import generate
from tests.conftest import ROOT

# Data: the folding alphabet, and regular expressions.
DATA = re.compile(r"UNISTR\(|from_hex\(|X'|(replace\(){9}|'(\(\?d\))?\[?\^")


def render(*arguments):
    options = ["--project", ROOT / "sqlmpi.toml", "--models", ROOT / "models" / "demo"]
    result = CliRunner().invoke(app, ["render", *map(str, [*options, *arguments])])
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_pairs_script_is_short_enough_to_review(tmp_path):
    script = render("bdic_at")
    assert script.count("\n") <= 2500 and len(script) <= 172_000
    untraced = tmp_path / "sqlmpi.toml"
    untraced.write_text((ROOT / "sqlmpi.toml").read_text() + "[storage]\ntrace = false\n")
    assert len(render("bdic_at", "--project", untraced)) <= 165_000


def test_the_registers_script_is_short_enough_to_review():
    assert render("register").count("\n") <= 8000


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize("what", ["bdic_at", "register"])
def test_a_script_reads_well(tmp_path, dialect, what):
    generate(tmp_path, 100)
    script = render(what, "--dialect", dialect, "--data", tmp_path)
    lines = script.replace(str(tmp_path), "").splitlines()
    assert script.isascii()
    assert [line for line in lines if len(line) > 120 and not DATA.search(line)] == []
    sections = re.findall(r"=== (\d+ .*?) =", script)
    contents = script[: script.index("-- Reads")]
    assert len(sections) > 6 and [name for name in sections if name not in contents] == []


def macros(dialect, file):
    module = Renderer(dialect).macros(f"dialects/{dialect}/{file}.sql")
    return {name for name in vars(module) if not name.startswith("_")}


@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_dialect_has_the_macros_that_all_need(dialect):
    assert macros(dialect, "expressions") == macros("duckdb", "expressions")
    statements = {"create", "drop", "insert", "check", "lasting_table", "lasting_view"}
    assert macros(dialect, "statements") >= statements
    assert macros(dialect, "ownership") >= {"keep_claims", "claim"}
