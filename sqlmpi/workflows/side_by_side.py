"""Linked records next to each other, for reading in a spreadsheet."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from sqlmpi.db.layout import Layout
from sqlmpi.files.output import write_sheet
from sqlmpi.files.statements import connect, statement
from sqlmpi.infer.infer import Inference

_BATCH = 10_000


def write_side_by_side(inference: Inference, result: Layout, path: Path) -> None:
    """`result` holds the links or the entities."""
    sources = inference.sources
    cells = [
        (side, name) for side, each in enumerate(sources) for name in each.profile.layout.names
    ]
    ids = [source.id or "row" for source in sources]
    if len(sources) == 2:
        compared = [
            (side, column.name)
            for match in inference.attributes.values()
            for side, field in match.by_file.items()
            for column in field.reads
        ]
        cells = [(n, name) for n, name in dict.fromkeys(compared + cells) if name != sources[n].id]
        named = (f"{sources[side].label}: {name}" for side, name in (*enumerate(ids), *cells))
        header = ["probability", "method", *named]
        query = statement("files/links_beside.sql", sources=sources, cells=cells, result=result)
    else:
        names = list(dict.fromkeys(name for side, name in cells if name != sources[side].id))
        header = ["entity", *(["source", "id"] if inference.stacked else ids), *names]
        query = statement("files/entities_beside.sql", sources=sources, names=names, result=result)
    write_sheet(path, chain([header], _rows(query)))


def _rows(query: str) -> Iterator[Sequence[object]]:
    with connect() as connection:
        connection.execute(query)
        while batch := connection.fetchmany(_BATCH):
            yield from batch
