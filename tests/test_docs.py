"""The manual against the product. Run this file to rewrite the pages that it generates."""

import os
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from sqlmpi.cli import app
from sqlmpi.project import Project

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = ROOT / "docs/example"
INTRODUCTION = """# Commands

Results and SQL go to stdout, and progress and messages to stderr. The exit code is 0 for success,
1 for a refusal or a failed gate, and 2 for wrong usage. `sqlmpi --version` prints the version, and
`sqlmpi --install-completion` sets up completion in your shell.
"""


def commands(group=app):
    yield from (command.callback.__name__ for command in group.registered_commands)
    for inner in group.registered_groups:
        yield from (f"{inner.name} {name}" for name in commands(inner.typer_instance))


def reference():
    sections = [INTRODUCTION]
    for name in sorted(commands()):
        shown = CliRunner().invoke(app, f"{name} --help", prog_name="sqlmpi", terminal_width=100)
        lines = [line for line in shown.output.splitlines() if not line.startswith("  --help")]
        sections.append(f"## {name}\n\n```\n" + "\n".join(lines) + "\n```\n")
    return "\n".join(sections)


def test_the_reference_has_every_command_and_option():
    page = (ROOT / "docs/commands.md").read_text()
    words = re.compile(r"^## .+|(?<=  )--[a-z-]+", re.MULTILINE)
    assert words.findall(page) == words.findall(reference()), "run: python tests/test_docs.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            titles = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", t.lower().replace(" ", "-")) for t in titles]


def test_the_readme_lists_every_page():
    assert [p.name for p in PAGES[1:] if f"docs/{p.name}" not in PAGES[0].read_text()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_command_that_is_shown_has_the_options_that_it_is_given(page):
    for line in re.findall(r"(?:^ *|`)sqlmpi ([a-z][^`|#>\n]*)", page.read_text(), re.MULTILINE):
        command, words = typer.main.get_command(app), line.split()
        while words and words[0] in getattr(command, "commands", ()):
            command = command.commands[words.pop(0)]
        known = {name for each in command.params for name in each.opts}
        assert {*re.findall(r"--[a-z-]+", line)} <= known, line


def test_the_manual_names_every_key_of_the_project_file():
    schema = Project.model_json_schema()
    keys = {key for each in (schema, *schema["$defs"].values()) for key in each["properties"]}
    manual = "".join(page.read_text() for page in PAGES)
    assert [
        key for key in sorted(keys) if not re.search(rf"[`.[]{key}\b|\b{key}(\.\w+)? =", manual)
    ] == []


@pytest.mark.parametrize("folder", ["types", "keys", "measures", "fusion"])
def test_the_manual_names_everything_that_is_shipped_in_a_folder(folder):
    names = sorted(path.stem for path in (ROOT / "templates" / folder).glob("[a-z]*.sql"))
    manual = "".join(page.read_text() for page in PAGES)
    assert names and [name for name in names if not re.search(f"`{name}[`:]", manual)] == []


@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md"])
def test_the_commands_of_a_page_run(tmp_path, page):
    """All but those that install, serve for ever, or need a server."""
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    lines = [line.partition("| sqlplus")[0] for block in blocks for line in block.splitlines()]
    lines = [re.sub("^make demo", "sqlmpi demo --people 5000", line) for line in lines]
    lines = [
        line for line in lines if re.match(r"(cd|cp|mkdir) |sqlmpi (?!serve|.*--connect)", line)
    ]
    assert len(lines) > 5
    script = f'sqlmpi() {{ {shlex.quote(sys.executable)} -m sqlmpi "$@"; }}\n' + "\n".join(lines)
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        ["bash", "-ec", script], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-1000:]


def example_script():
    shown = CliRunner().invoke(app, ["render", "--project", str(EXAMPLE / "sqlmpi.toml")])
    assert shown.exit_code == 0, shown.exception
    return shown.stdout


def test_the_example_script_is_what_is_rendered():
    assert (EXAMPLE / "script.sql").read_text() == example_script(), (
        "run: python tests/test_docs.py"
    )


def test_a_project_adds_a_type_a_key_and_a_measure_in_its_own_folder(tmp_path):
    page = (ROOT / "docs/architecture.md").read_text()
    own = dict(re.findall(r"as `(templates/\S+)`,.*?```jinja\n(.*?)```", page, re.DOTALL))
    own["templates/measures/longer.sql"] = (
        '{% set reads = "text" %}{% macro test(value, number) %}{{ value }} = 1{% endmacro %}'
        "{% macro value(a, b, items, number) %}ABS(LENGTH({{ a }}) - LENGTH({{ b }})){% endmacro %}"
    )
    assert len(own) == 3
    for name, text in own.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    for source, account in {"a": "No. {}-{}", "b": "{}/{}"}.items():
        rows = [f"{n},{account.format(7919 * n, n)},19{n + 10}-02-03" for n in range(1, 60)]
        (tmp_path / f"{source}.csv").write_text("\n".join(["id,account,birth", *rows]))
    source = 'id = "id"\ncolumns = { account = "account", birth = "birth" }'
    (tmp_path / "sqlmpi.toml").write_text(
        'data = "."\nattributes.account = "digits"\n'
        'attributes.birth = { type = "date", compare = ["decade", "longer"] }\n'
        'pairs.ab = { left = "a", right = "b", match_keys = [["account", "birth.decade"]] }\n'
        f'[sources.a]\nfile = "a.csv"\n{source}\n[sources.b]\nfile = "b.csv"\n{source}'
    )
    where = ["--project", tmp_path / "sqlmpi.toml", "--out", tmp_path / "links.csv"]
    done = CliRunner().invoke(app, ["run", "ab", "--db", ":memory:", *map(str, where)])
    assert done.exit_code == 0, done.exception
    links = (tmp_path / "links.csv").read_text().splitlines()[1:]
    assert sorted(links) == sorted(f"{n},{n},1.0,key 1" for n in range(1, 60))


def test_the_version_is_the_packages():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    shown = CliRunner().invoke(app, ["--version"])
    assert (shown.exit_code, shown.stdout) == (0, f"sqlmpi {declared}\n")


@pytest.mark.parametrize("group", ["", "entity"])
def test_a_list_of_commands_cuts_no_sentence_short(group):
    shown = CliRunner().invoke(app, f"{group} --help", terminal_width=80)
    listed = shown.stdout.partition("Commands:")[2]
    assert listed.count(".\n") >= 10 and "..." not in listed


def test_help_loads_nothing_heavy():
    probe = "import sys, sqlmpi.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], cwd=ROOT, text=True).split()
    assert {"duckdb", "flask", "jinja2", "numpy", "pydantic", "sklearn", "sqlglot"}.isdisjoint(
        loaded
    )


if __name__ == "__main__":
    (ROOT / "docs/commands.md").write_text(reference())
    (EXAMPLE / "script.sql").write_text(example_script())
