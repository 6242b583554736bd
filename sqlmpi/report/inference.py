"""An inference in words. It shows no record."""

from collections.abc import Iterator

from sqlmpi.infer.fields import Field
from sqlmpi.infer.infer import Inference, InferredSource
from sqlmpi.report.tables import printable, table


def describe(inference: Inference) -> str:
    """What was read, what is compared with what, and what is left out."""
    sources = inference.sources
    lines = [line for source in sources for line in _about(source, len(sources))]
    rows = [["attribute", "type", *(source.label for source in sources)]]
    for name, match in inference.attributes.items():
        fields = (match.by_file.get(side) for side in range(len(sources)))
        rows.append(
            [name, inference.type_of(name), *(_origin(each) if each else "" for each in fields)]
        )
    lines += table([list(map(printable, row)) for row in rows], texts=len(rows[0]))
    lines += [
        f"{name}: read as missing, since only one cohort is called so: {', '.join(match.missing)}"
        for name, match in inference.attributes.items()
        if match.missing
    ]
    return "\n".join(map(printable, lines))


def _about(source: InferredSource, files: int) -> Iterator[str]:
    layout = source.profile.layout
    identified = f"identified by {source.id}" if source.id else "numbered by row"
    yield f"{source.title}: {layout.rows:,} records{' read' * bool(source.table)}, {identified}"
    yield from (f"  {note}" for note in (*layout.notes, *source.left_out))
    if source.duplicates and files == 2:
        yield "  it holds some people more than once, so several of its records may share a partner"


def _origin(field: Field) -> str:
    text = " + ".join(column.name for column in field.columns)
    if field.part == "birth_year":
        text = f"{field.on.header if field.on else field.shift} - {text}"
        text = f"{field.born.header}, or else {text}" if field.born else text
    elif field.part:
        text += f", {field.part} part"
    elif field.inverted:
        text += ", longitude first"
    elif field.cut:
        text += f", up to {field.limit:,} characters"
    elif field.formats:
        text += f" as {' or '.join(field.formats)}"
    shifted = field.shift and (field.on or not field.part)
    return text + ", recoded" * bool(field.recoded) + f", {field.shift:+}" * bool(shifted)
