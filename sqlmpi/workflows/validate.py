"""A pair's published links against links made elsewhere."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.files.labels import ENTITY_FORM, LabelFile
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.report.terminal import NOTES
from sqlmpi.steps.labels import read_labels
from sqlmpi.workflows.export import SORTED_UP_TO, export
from sqlmpi.workflows.given import Chosen, find_given


def validate(
    session: Session, pair: PairPlan, against: str, chosen: Chosen, outs: Mapping[str | None, Path]
) -> dict[str, int]:
    """Count the outcomes, and write each file of `outs`: one outcome's rows, or under None all."""
    script, labels = session.script, _labels(session, pair, against, chosen)
    script.section("Validate")
    read_labels(script, pair, labels)
    script.create(script.tmp("unshared"), "validate/unshared.sql", pair=pair)
    script.create(script.tmp("compared"), "validate/theirs.sql", pair=pair)
    script.insert(script.tmp("compared"), "validate/ours.sql", pair=pair)
    counts = _counted(session.ask("validate/counts.sql").rows)
    [(rows,)] = session.ask("validate/given.sql").rows
    usable = counts["given"] - counts["unknown_id"] + counts["said_to_be_two_people"]
    if rows and not usable and (counts["given"] or "match" not in labels.columns):
        raise Refusal(
            f"No row of {labels.name} links a record of {pair.left.source.name} to one of "
            f"{pair.right.source.name}. It was read by the columns "
            f"{', '.join(labels.columns.values())}. "
            "Check --year, or name --left-column and --right-column."
        )
    for outcome, path in outs.items():
        size = counts[outcome] if outcome else counts["given"] + counts["new"]
        export(session, path, "validate/rows.sql", outcome=outcome, in_order=size <= SORTED_UP_TO)
    figures = script.kept("sqlmpi_metrics")
    script.insert(figures, "validate/keep.sql", pair=pair, name=labels.name, counts=counts)
    session.run()
    return counts


def _labels(session: Session, pair: PairPlan, against: str, chosen: Chosen) -> LabelFile:
    given = find_given(session, against)
    if given.layout and not session.renderer.db.reads_files:
        raise Refusal(f"This engine reads no files. Load {against} as a table, and name that.")
    if not any(chosen) and (columns := given.columns(*ENTITY_FORM)):
        return given.labels(columns)
    if not (columns := given.ids(pair, chosen)):
        raise Refusal(
            f"Which columns of {given.name} hold the ids of {pair.left.source.name} and of "
            f"{pair.right.source.name}? Name --left-column and --right-column."
        )
    return given.labels(columns | given.columns("match"))


def _counted(rows: Sequence[tuple[str, str | None, str | None, int]]) -> dict[str, int]:
    """Their links (`given`) are confirmed, contradicted or not found; `ours` are confirmed, new or
    opposed to theirs. A pair that they call two people and we link is also contradicted."""
    tally: Counter[str] = Counter()
    for outcome, method, note, count in rows:
        ours = method is not None
        for key, applies in {
            outcome: True,
            f"{outcome}_by_model": method == "model",
            note or "": True,
            "ours": ours,
            "given": not ours or outcome == "confirmed",
        }.items():
            tally[key] += int(count) * applies
    names = ["given", "ours", "confirmed", "new", "contradicted", "not_found", "opposed"]
    names += ["confirmed_by_model", "new_by_model", "said to be two people", *NOTES]
    return {name.replace(" ", "_"): tally[name] for name in names}
