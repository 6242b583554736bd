"""The command line. A command's module imports nothing heavy until the command runs."""

import gc
import importlib
import os
import pkgutil
import sys
from typing import Annotated

import typer

from sqlmpi.errors import Refusal

app = typer.Typer(
    help="Link the records of one person across registers, in SQL, inside the database.",
    no_args_is_help=True,
    # A rich traceback shows local values, and rich help takes longer to load than it is worth.
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"sqlmpi {version('sqlmpi')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    pass


# A command is a function, or a group of them, that has its module's name.
for _found in pkgutil.iter_modules(__path__):
    if _command := getattr(importlib.import_module(f"{__name__}.{_found.name}"), _found.name, None):
        if isinstance(_command, typer.Typer):
            app.add_typer(_command, name=_found.name)
        else:
            app.command()(_command)


def _list_whole_sentences(group: typer.Typer) -> None:
    """A list of commands wraps a `short_help`, but cuts a docstring off at the line's end."""
    for command in group.registered_commands:
        command.short_help = (command.callback.__doc__ or "").partition("\n")[0]
    for inner in group.registered_groups:
        if inner.typer_instance:
            inner.short_help = inner.typer_instance.info.help
            _list_whole_sentences(inner.typer_instance)


_list_whole_sentences(app)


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
    finally:
        gc.freeze()  # Python would search all objects for cycles, several times, on its way out
