"""Actions as the text of a script, under a header that says what it reads and makes."""

from collections.abc import Sequence

from sqlmpi.db.printing import Printer
from sqlmpi.db.render import Renderer
from sqlmpi.db.script import Action, Statement
from sqlmpi.db.sqlplus import SqlPlusPrinter
from sqlmpi.db.writers import writer_for
from sqlmpi.db.writers.base import LASTING
from sqlmpi.plan import Plan


def printed(
    renderer: Renderer,
    title: str,
    actions: Sequence[Action],
    notes: Sequence[str] = (),
    spool: str = "",
    closing: str = "",
) -> str:
    """A whole script: its session, the actions, and the purge of their scratch."""
    writer = writer_for(renderer)
    statements = writer.open() + writer.write(actions) + writer.purge()
    return as_script(renderer, title, statements, notes, spool, closing)


def as_script(
    renderer: Renderer,
    title: str,
    statements: Sequence[Statement],
    notes: Sequence[str] = (),
    spool: str = "",
    closing: str = "",
) -> str:
    oracle = renderer.dialect == "oracle"
    printer = SqlPlusPrinter(renderer, spool, closing) if oracle else Printer()
    return printer.text(f"sqlmpi: {title}", notes, statements)


def header(
    renderer: Renderer,
    plan: Plan,
    actions: Sequence[Action] = (),
    also_read: Sequence[str] = (),
    staged: bool = False,
) -> list[str]:
    read = [
        str(each.layout.origin if each.layout else each.table) for each in plan.sources.values()
    ]
    made = list(dict.fromkeys(action.name for action in actions if action.kind in LASTING))
    durable = [name for name in made if name.startswith(renderer.kept("sqlmpi_"))]
    text = renderer.text(
        "run/header.txt",
        read=dict.fromkeys([*read, *also_read]),
        published=[name for name in made if name not in durable],
        durable=durable,
        staged=staged,
    )
    if renderer.dialect == "oracle":
        width = max(len(source.attributes) for source in plan.linked)
        text += "\n" + renderer.text("oracle/header.txt", width=width)
    return text.splitlines()
