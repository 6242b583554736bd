"""Linking bare files: an inferred project, run through the ordinary pipeline."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from sqlmpi.db.engines import MEMORY, connect
from sqlmpi.db.progress import Progress
from sqlmpi.files.labels import add_labels, label_columns
from sqlmpi.files.layout import sniff
from sqlmpi.infer.infer import Inference
from sqlmpi.project import parse_project
from sqlmpi.report import summary
from sqlmpi.report.page import write_report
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
        label_columns(sniff(labels))
    with (
        contextlib.closing(connect(MEMORY, memory)) as engine,
        Linkage(setup_for(inference), engine) as job,
    ):
        # Set only now, since the plan's notes on reading the files are in the inference too.
        job.progress = progress
        pair = job.plan.pairs[inference.pair]
        job.run_to("identify")
        if labels:
            add_labels(job, inference, labels)
            job.run_to("match")
            job.do("files/obey_labels.sql", "match", pair=pair)
        job.run_to()
        for out in outs:
            if pair.dedupe:
                stem = inference.sources[0].label
                job.export(job.renderer.text("files/entities.sql", pair=pair, stem=stem), out)
            else:
                job.export_links(pair, out)
        if report:
            write_report(job, pair.name, report)
        metrics = job.metrics()
    return summary.source_lines(job.plan, metrics) + summary.pair_lines(pair, metrics)
