"""Linking bare files: an inferred project, run through the ordinary pipeline."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from sqlmpi.db.engines import MEMORY, connect
from sqlmpi.db.progress import Progress
from sqlmpi.errors import Refusal
from sqlmpi.files.labels import label_file
from sqlmpi.files.layout import sniff
from sqlmpi.infer.infer import Inference
from sqlmpi.project import parse_project
from sqlmpi.report import summary
from sqlmpi.report.page import write_report
from sqlmpi.steps.labels import obey_labels, part_entities
from sqlmpi.workflows.export import export
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.setup import Setup


def setup_for(inference: Inference) -> Setup:
    """With no database in which to approve a failed gate, it is only reported."""
    return Setup(parse_project(inference.content | {"gates": {"stop": False}}))


def link_files(
    inference: Inference,
    outs: Sequence[Path],
    progress: Progress,
    labels: Path | None = None,
    memory: str | None = None,
    report: Path | None = None,
) -> list[str]:
    """Write two files' links, or one file's entities, to each of `outs`. Returns a summary."""
    if labels:
        label_file(labels)
    with (
        contextlib.closing(connect(MEMORY, memory)) as engine,
        Linkage(setup_for(inference), engine) as linkage,
    ):
        # Set only now, since the plan's notes on reading the files are in the inference too.
        linkage.session.progress = progress
        pair = linkage.plan.pairs[inference.pair]
        linkage.run_to("identify")
        if labels:
            add_labels(linkage, inference, labels)
            linkage.run_to("match")
            part_entities(linkage.session.script, pair)
        linkage.run_to()
        for out in outs:
            if pair.dedupe:
                stem = inference.sources[0].label
                export(linkage.session, out, "files/entities.sql", pair=pair, stem=stem)
            else:
                linkage.export_links(pair, out)
        if report:
            write_report(linkage.session, pair.name, report)
        metrics = linkage.metrics()
    return summary.source_lines(linkage.plan, metrics) + summary.pair_lines(pair, metrics)


def add_labels(linkage: Linkage, inference: Inference, path: Path) -> None:
    """After the identify stage."""
    labels, stems = label_file(path), [source.label for source in inference.sources]
    if labels.by_entity and len({stem.lower() for stem in stems}) < len(stems):
        raise Refusal(f"Both files are the source {stems[0]} in {path}. Rename one of them.")
    obey_labels(linkage.session.script, linkage.plan.pairs[inference.pair], labels, stems)
    [(used, links)] = linkage.session.run()["labels"].rows
    rows = sniff(path).rows
    if rows and not used:
        raise Refusal(
            f"No row of {path} names a record of the files. A source is {' or '.join(stems)}, and "
            "an id is the record's own, or else its row number."
        )
    unused = f"; {rows - used:,} rows are blank or name no record" * (used < rows)
    linkage.session.progress.note(
        f"{path.name}: {used:,} labels, which give {links:,} links{unused}"
    )
