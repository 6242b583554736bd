"""Linking bare files: an inferred project, run through the ordinary stages."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from sqlmpi.db.engines import MEMORY, Engine, EngineError, connect
from sqlmpi.db.private import new_private_file
from sqlmpi.db.progress import Progress
from sqlmpi.errors import Refusal
from sqlmpi.files import output
from sqlmpi.files.labels import LabelFile, label_file
from sqlmpi.files.layout import sniff
from sqlmpi.infer import kept
from sqlmpi.infer.infer import Hints, Inference, infer
from sqlmpi.project import parse_project
from sqlmpi.report import summary
from sqlmpi.report.history import History
from sqlmpi.report.inference import describe
from sqlmpi.report.page import write_page
from sqlmpi.report.report import build_report
from sqlmpi.steps.labels import obey_labels, part_entities
from sqlmpi.workflows import stack
from sqlmpi.workflows.export import export
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.setup import Setup
from sqlmpi.workflows.side_by_side import write_side_by_side


@dataclass(frozen=True)
class Outputs:
    results: Sequence[Path]  # each gets two files' links, or else every record's entity
    review: Path | None = None
    side_by_side: Path | None = None
    page: Path | None = None
    report: bool = False  # whether the outcome is to have it

    def check(self, inputs: Sequence[Path]) -> None:
        wanted = [(path, output.RESULT_SUFFIXES) for path in (*self.results, self.review)]
        wanted += [(self.side_by_side, output.SHEET_SUFFIXES), (self.page, output.PAGE_SUFFIXES)]
        taken = list(inputs)
        for path, suffixes in wanted:
            if path:
                output.check_target(path, suffixes, taken)
                taken.append(path)


@dataclass(frozen=True)
class Outcome:
    inference: Inference
    summary: list[str]
    report: dict[str, Any]


def setup_for(inference: Inference) -> Setup:
    return _setup(inference.content)


def link_files(
    paths: Sequence[Path],
    hints: Hints,
    outputs: Outputs,
    progress: Progress,
    labels: Path | None = None,
    models: Path | None = None,
    memory: str | None = None,
) -> Outcome:
    """Two files are linked. One is deduplicated, and so are three or more, as one."""
    outputs.check([*paths, labels] if labels else paths)
    known = label_file(labels) if labels else None
    earlier = kept.read(models, len(paths)) if models else None
    inference = infer(paths, replace(hints, kept=earlier))
    progress.note(describe(inference))
    name = earlier.pair if earlier else None
    if earlier:
        progress.note(f"The model is the one in {models}.")
    with contextlib.closing(connect(MEMORY, memory)) as engine:
        linkage, inference = _normalised(engine, inference, progress, name)
        lines = summary.source_lines(linkage.plan, linkage.metrics()) * inference.stacked
        if inference.stacked:
            content = stack.stacked_project(linkage, inference, name)
            known = known and stack.stacked_labels(known)
            linkage = _linkage(engine, content, progress)
        linkage.setup = replace(linkage.setup, models=models)
        [pair] = linkage.plan.pairs.values()
        if models and not earlier:
            kept.write(models, inference.to_keep(pair.name))
        if known:
            linkage.run_to("identify")
            _obey(linkage, known, [stack.SOURCE] if inference.stacked else inference.labels)
            linkage.run_to("match")
            part_entities(linkage.session.script, pair)
        if inference.stacked:
            linkage.run_to("match")
            stack.keep_apart(linkage, inference)
        linkage.run_to()
        report = _write(linkage, inference, outputs)
        metrics = linkage.metrics()
    lines = lines or summary.source_lines(linkage.plan, metrics)
    lines = summary.doubt_lines(metrics) + lines + summary.pair_lines(pair, metrics)
    return Outcome(inference, lines, report)


def add_labels(linkage: Linkage, inference: Inference, path: Path) -> None:
    """After the identify stage."""
    _obey(linkage, label_file(path), inference.labels)


def _setup(content: dict[str, Any]) -> Setup:
    """With no database in which to approve a failed gate, it is only reported."""
    return Setup(parse_project(content | {"gates": {"stop": False}}))


def _linkage(engine: Engine, content: dict[str, Any], progress: Progress) -> Linkage:
    """Its scratch tables go with the engine, which is in memory."""
    linkage = Linkage(_setup(content), engine)
    linkage.session.progress = progress  # only now: the inference has the plan's notes too
    return linkage


def _normalised(
    engine: Engine, inference: Inference, progress: Progress, pair: str | None
) -> tuple[Linkage, Inference]:
    """Types were guessed from a sample. An attribute that all the rows belie is left out."""
    content = inference.content
    if pair and not inference.stacked:
        content = content | {"pairs": {pair: content["pairs"][inference.pair]}}
    linkage = _linkage(engine, content, progress)
    try:
        linkage.run_to("normalise")
    except EngineError:
        raise
    except Refusal:
        session = linkage.session
        counted = session.has_table(session.script.tmp("value_figures"))
        failed = {name for (name,) in session.ask("files/mistyped.sql").rows} if counted else set()
        if pair or not failed or failed == inference.attributes.keys():
            raise
        progress.note(
            f"Not compared, as most values are of another type: {', '.join(sorted(failed))}"
        )
        linkage.__exit__(None)
        return _normalised(engine, inference.without(failed), progress, pair)
    return linkage, inference


def _obey(linkage: Linkage, labels: LabelFile, sources: list[str]) -> None:
    if labels.by_entity and len({source.lower() for source in sources}) < len(sources):
        raise Refusal(f"Both files are the source {sources[0]} in {labels.name}. Rename one.")
    [pair] = linkage.plan.pairs.values()
    obey_labels(linkage.session.script, pair, labels, sources)
    [(used, links, answered, rows)] = linkage.session.run()["labels"].rows
    if answered and not used:
        named = (
            "a file's name without its suffix"
            if sources == [stack.SOURCE]
            else " or ".join(sources)
        )
        raise Refusal(
            f"No row of {labels.name} names a record of the files. A source is {named}, and an id "
            "is the record's own, or else its row number."
        )
    unused = f"; {rows - used:,} rows are blank or name no record" * (used < rows)
    linkage.session.progress.note(
        f"{labels.name}: {used:,} labels, which give {links:,} links{unused}"
    )


def _write(linkage: Linkage, inference: Inference, outputs: Outputs) -> dict[str, Any]:
    session, [pair] = linkage.session, linkage.plan.pairs.values()
    beside = [new_private_file(".parquet")] if outputs.side_by_side else []
    for path in (*outputs.results, *beside):
        if pair.dedupe:
            export(session, path, "files/entities.sql", pair=pair, inference=inference)
        else:
            linkage.export_links(pair, path)
    if outputs.review:
        export(session, outputs.review, "files/review.sql", pair=pair)
    if outputs.side_by_side:
        write_side_by_side(inference, sniff(beside[0]), outputs.side_by_side)
    report = build_report(History(session), pair.name) if outputs.report or outputs.page else {}
    if outputs.page:
        write_page(report, outputs.page)
    return report
