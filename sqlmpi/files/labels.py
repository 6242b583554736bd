"""A file of labels: `source, id, entity`, or `left_id, right_id, match`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from sqlmpi.db.layout import Layout
from sqlmpi.errors import Refusal
from sqlmpi.files.layout import sniff
from sqlmpi.infer.headers import slug

if TYPE_CHECKING:
    from sqlmpi.infer.infer import Inference
    from sqlmpi.workflows.link import Linkage

ENTITY_FORM = ("source", "id", "entity")
_FORMS = (ENTITY_FORM, ("left_id", "right_id", "match"))


def label_columns(layout: Layout) -> dict[str, str]:
    """The three columns of one of the forms, as this file spells them."""
    found = {slug(name): name for name in reversed(layout.names)}
    for form in _FORMS:
        if found.keys() >= set(form):
            return {name: found[name] for name in form}
    raise Refusal(
        f"{layout.origin} needs the columns source, id and entity, or left_id, right_id and match."
    )


def add_labels(job: Linkage, inference: Inference, path: Path) -> None:
    """After the identify stage: see templates/files/labels.sql for the tables that this fills."""
    layout = sniff(path)
    columns, stems = label_columns(layout), [source.label for source in inference.sources]
    if "source" in columns and len({stem.lower() for stem in stems}) < len(stems):
        raise Refusal(f"Both files are the source {stems[0]} in {path}. Rename one of them.")
    results = job.do(
        "files/labels.sql",
        "identify",
        pair=job.plan.pairs[inference.pair],
        layout=layout,
        columns=columns,
        stems=stems,
    )
    [(used, matches)] = results["labels"].rows
    if layout.rows and not used:
        raise Refusal(
            f"No row of {path} names a record of the files. A source is {' or '.join(stems)}, and "
            "an id is the record's own, or else its row number."
        )
    unused = f"; {layout.rows - used:,} rows are blank or name no record" * (used < layout.rows)
    job.progress.note(f"{path.name}: {used:,} labels, which give {matches:,} links{unused}")
