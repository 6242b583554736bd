"""The register's doubtful pairs and verdicts as a file, whose rows name any two sources."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from sqlmpi.errors import Refusal
from sqlmpi.plan import EVERY_SOURCE
from sqlmpi.project import Project
from sqlmpi.review import sheet
from sqlmpi.review.verdict import MATCH, Couple, Verdict
from sqlmpi.workflows.link import Linkage

KEYS = ("left_source", "left_id", "right_source", "right_id")


def stored_attributes(job: Linkage) -> list[str]:
    columns = job.engine.columns(job.renderer.kept("register_records"))
    if not columns:
        raise Refusal("The database has no register. Check --db, or run `sqlmpi register`.")
    stored = {column.strip('"').lower() for column in columns}
    return [name for name in job.setup.project.attributes if name in stored]


def verdict_rows(verdicts: Iterable[Verdict]) -> Iterator[list[object]]:
    yield [*KEYS, *sheet.SAID]
    for verdict in sorted(verdicts, key=lambda each: each.recency):
        yield sheet.cells((*verdict.left, *verdict.right), verdict)


def queue_rows(job: Linkage, standing: dict[Couple, Verdict]) -> list[list[object]]:
    """A header, and the doubtful pairs that have no verdict, the likeliest first."""
    names, year = stored_attributes(job), job.setup.years.get(EVERY_SOURCE)
    rows = job.do("review/register_queue.sql", "review", attributes=names, year=year)["queue"].rows
    header: list[object] = [*KEYS, *sheet.SAID, "probability", *sheet.side_by_side(names)]
    return [header] + [
        [*sheet.cells(row[:4], None), *row[4:]]
        for row in sorted(rows, key=lambda row: (-row[4], row[:4]))
        if frozenset((tuple(row[:2]), tuple(row[2:4]))) not in standing
    ]


def read_verdicts(
    job: Linkage, history: Iterable[Verdict], path: Path, reviewer: str
) -> sheet.Loaded:
    """The file's verdicts that are not stored yet. One bad row refuses them all."""
    project = job.setup.project

    def about(row: dict[str, str], answer: str, name: str) -> Verdict:
        for source in (row["left_source"], row["right_source"]):
            if source not in project.sources:
                # The cell is not quoted, since it may hold an id or a name.
                raise Refusal(f"a source is not the project's. Use {', '.join(project.sources)}.")
        left_source, left_id, right_source, right_id = (row[key] for key in KEYS)
        if answer == MATCH and left_source == right_source and _sole(project, left_source):
            raise Refusal(
                f"{left_source} has no duplicates, so two of its records cannot match. "
                "Clear the verdict, or set `duplicates = true` on the source."
            )
        return Verdict(left_source, left_id, right_source, right_id, answer, name)

    loaded = sheet.read(path, KEYS, about, history, reviewer)
    sheet.check_matches(loaded, path, lambda record, other: _sole(project, other))
    _check_ids(job, loaded.decided, path)
    return loaded


def _sole(project: Project, source: str) -> bool:
    """Whether an entity holds one record of the source at most."""
    return not any(
        pair.has_duplicates(side, project.sources[source].duplicates)
        for pair in project.pairs.values()
        for side in ("left", "right")
        if getattr(pair, side) == source
    )


def _check_ids(job: Linkage, verdicts: dict[int, Verdict], path: Path) -> None:
    rows = [
        {"row_no": number, "side": side, "source_name": source, "record_id": record}
        for number, verdict in verdicts.items()
        for side, (source, record) in (("left", verdict.left), ("right", verdict.right))
    ]
    if rows:
        unknown = job.do("review/register_unknown.sql", "verdicts", rows=rows)["unknown"].rows
        sheet.refuse_unknown(path, unknown)
