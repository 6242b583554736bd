"""Linked records next to each other, for reading in a spreadsheet."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from sqlmpi.files.layout import sniff
from sqlmpi.files.output import write_sheet
from sqlmpi.files.statements import connect, statement
from sqlmpi.infer.infer import Inference

_BATCH = 10_000


def write_side_by_side(inference: Inference, result: Path, path: Path) -> None:
    """`result` is a Parquet file of links or entities."""
    write_sheet(path, _rows(inference, result))


def _rows(inference: Inference, result: Path) -> Iterator[Sequence[object]]:
    sources = inference.sources
    cells = [
        (side, name) for side, each in enumerate(sources) for name in each.profile.layout.names
    ]
    ids = [source.id or "row" for source in sources]
    if len(sources) == 2:
        compared = [
            (side, column.name)
            for match in inference.attributes.values()
            for side, field in enumerate(match.fields)
            for column in field.columns
        ]
        cells = list(dict.fromkeys(compared + cells))
    cells = [(side, name) for side, name in cells if name != sources[side].id]
    if len(sources) == 2:
        named = [*enumerate(ids), *cells]
        yield ["probability", "method", *(f"{sources[side].label}: {name}" for side, name in named)]
    else:
        yield ["entity", *ids, *(name for _, name in cells)]
    query = statement("files/side_by_side.sql", sources=sources, cells=cells, result=sniff(result))
    with connect() as connection:
        connection.execute(query)
        while batch := connection.fetchmany(_BATCH):
            yield from batch
