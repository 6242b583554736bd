"""The command line. A command's module imports nothing heavy until the command runs."""

import gc
import importlib
import os
import pkgutil
import sys

import typer

from sqlmpi.errors import Refusal

app = typer.Typer(
    help="Link the records of one person across registers, in SQL, inside the database.",
    no_args_is_help=True,
    # A rich traceback shows local values, and rich help takes longer to load than it is worth.
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
# A command is a function, or a group of them, that has its module's name.
for _found in pkgutil.iter_modules(__path__):
    if _command := getattr(importlib.import_module(f"{__name__}.{_found.name}"), _found.name, None):
        if isinstance(_command, typer.Typer):
            app.add_typer(_command, name=_found.name)
        else:
            app.command()(_command)


def main() -> None:
    # A command is short, and most of its objects come from imports and live to the end.
    gc.set_threshold(100_000)
    # The fits are too small to gain from threads, which would spin beside the database's.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # DuckDB returns freed memory after a second, and the next statement pays to get it back.
    os.environ.setdefault("DUCKDB_JE_MALLOC_CONF", "dirty_decay_ms:4000")
    try:
        app(prog_name="sqlmpi")
    except Refusal as refusal:
        print(f"sqlmpi: {refusal}", file=sys.stderr)
        sys.exit(1)
