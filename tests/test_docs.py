"""The manual against the product. Run this file to write docs/commands.md anew."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from sqlmpi.cli import app
from sqlmpi.db.render import Renderer, plugins

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
INTRODUCTION = """# Commands

Results and SQL go to stdout, and progress and messages to stderr. The exit code is 0 for success,
1 for a refusal or a failed gate, and 2 for wrong usage. `sqlmpi --install-completion` sets up
completion in your shell.
"""


def reference():
    sections = [INTRODUCTION]
    for name in (command.callback.__name__ for command in app.registered_commands):
        shown = CliRunner().invoke(app, [name, "--help"], prog_name="sqlmpi", terminal_width=100)
        lines = [line for line in shown.output.splitlines() if not line.startswith("  --help")]
        sections.append(f"## {name}\n\n```\n" + "\n".join(lines) + "\n```\n")
    return "\n".join(sections)


def test_the_reference_has_every_command_and_option():
    page = (ROOT / "docs/commands.md").read_text()
    words = re.compile(r"^## \w+|(?<=  )--[a-z-]+", re.MULTILINE)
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


def test_the_commands_of_the_readme_run(tmp_path):
    """All but those that install, serve for ever, or need a server."""
    blocks = re.findall(r"```sh\n(.*?)```", PAGES[0].read_text(), re.DOTALL)
    lines = [line.partition("| sqlplus")[0] for block in blocks for line in block.splitlines()]
    lines = [re.sub("^make demo", "sqlmpi demo", line) for line in lines]
    lines = [line for line in lines if re.match(r"cd |sqlmpi (?!serve)", line)]
    assert len(lines) > 5
    script = f'sqlmpi() {{ {shlex.quote(sys.executable)} -m sqlmpi "$@"; }}\n' + "\n".join(lines)
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        ["bash", "-ec", script], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-1000:]


@pytest.mark.parametrize("dialect", plugins("dialects"))
def test_a_dialect_has_all_that_the_templates_ask_of_one(dialect):
    stages = (
        path
        for path in (ROOT / "templates").rglob("*.sql")
        if path.parent.name not in ("dialects", "selftest")
    )
    used = {name for path in stages for name in re.findall(r"\bdb\.(\w+)", path.read_text())}
    assert {name for name in used if not hasattr(Renderer(dialect).db, name)} == set()


def test_help_loads_nothing_heavy():
    probe = "import sys, sqlmpi.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], cwd=ROOT, text=True).split()
    assert {"duckdb", "flask", "jinja2", "numpy", "pydantic", "sklearn", "sqlglot"}.isdisjoint(
        loaded
    )


if __name__ == "__main__":
    (ROOT / "docs/commands.md").write_text(reference())
