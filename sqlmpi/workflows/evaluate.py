"""How right a published result is, by threshold: against labels, or by its audit sample."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.files.labels import ENTITY_FORM, LabelFile
from sqlmpi.report.accuracy import THRESHOLDS, Accuracy, Point, point
from sqlmpi.review.ledger import Ledger
from sqlmpi.review.precision import precision
from sqlmpi.review.scope import RegisterScope
from sqlmpi.steps.labels import NO, YES
from sqlmpi.workflows import audit, verdicts
from sqlmpi.workflows.given import Given, find_given, read_given
from sqlmpi.workflows.overview import expected_misses
from sqlmpi.workflows.published import Published, absent, find
from sqlmpi.workflows.results import Result, result_of
from sqlmpi.workflows.setup import Setup

ANSWER_HEADERS = ("match", "verdict", "is_match", "label")
READINGS = {
    "entities": "Every pair of two labelled records is judged.",
    "answers": "Only the pairs that the labels answer are judged.",
    "complete": "The labels have only matches, and are taken for all that there are. "
    "If they cover only some records, ask for partial labels.",
    "partial": "Every pair with a record that the labels name is judged.",
}
TOP = len(THRESHOLDS)
UNMOVED = -1  # the cut of the entities that are the same at every threshold
Counts = tuple[Counter[int], Counter[int]]  # found and correct pairs by cut; 0 is as published


def evaluate(
    session: Session,
    setup: Setup,
    name: str,
    labels: Sequence[str | Path] = (),
    partial: bool = False,
) -> Accuracy:
    """Without `labels`, by the audit sample. `partial` labels leave other records unjudged."""
    if not (published := find(session, setup, name)):
        raise absent(name)
    if not labels:
        return _by_audit(session, published)
    script, result = session.script, result_of(session, published)
    files = [_label_file(find_given(session, each), result) for each in labels]
    against = ", ".join(each.name for each in files)
    against = against if len(files) < 4 else f"{files[0].name} and {len(files) - 1} more"
    if any(list(each.columns) != list(files[0].columns) for each in files):
        raise Refusal(f"{against}: these have different columns. Give labels of one form.")
    script.section("Evaluate")
    script.create(script.tmp("nodes"), "evaluate/nodes.sql", records=result.records)
    reading, true, notes = _read_labels(session, result, files, against, partial)
    if not result.pair and not session.has_table(script.kept("register_links")):
        notes.append("This register was built without its links, so no threshold splits an entity.")
    given: dict[str, Any] = {
        "weighed": result.weighed,
        "clustered": result.clustered,
        "thresholds": THRESHOLDS,
    }
    script.create(script.tmp("edges"), "evaluate/edges.sql", **given)
    found, correct = (_count_entities if result.clustered else _count_links)(session, reading)
    as_published, *points = (
        point(threshold, found[cut] + found[UNMOVED], correct[cut] + correct[UNMOVED], true)
        for cut, threshold in enumerate((None, *THRESHOLDS))
    )
    return Accuracy(name, against, notes, as_published, points)


def _label_file(given: Given, result: Result) -> LabelFile:
    if columns := given.columns(*ENTITY_FORM):
        return given.labels(columns)
    columns = given.columns(*RegisterScope.keys) or (result.pair and given.ids(result.pair)) or {}
    if not columns:
        keys = "left_id, right_id" if result.pair else ", ".join(RegisterScope.keys)
        raise Refusal(
            f"{given.name} needs the columns source, id and entity, or {keys} and, unless all are "
            "matches, match."
        )
    answers = [header for each in ANSWER_HEADERS for header in given.columns(each).values()]
    return given.labels(columns | ({"match": answers[0]} if answers else {}))


def _read_labels(
    session: Session, result: Result, files: Sequence[LabelFile], against: str, partial: bool
) -> tuple[str, int, list[str]]:
    """Which of READINGS applies, how many true pairs there are, and what to tell the user."""
    script, form, pair = session.script, files[0], result.pair
    rows = read_given(session, "labels", files)
    sources = pair and [side.source.name for side in pair.sides]
    if form.by_entity:
        script.create(script.tmp("truth"), "evaluate/truth.sql", given=rows)
        script.query(
            "labels", "evaluate/entity_labels.sql", sources=not result.clustered and sources
        )
    else:
        if answers := "match" in form.columns:
            message = f"{against}, column {form.columns['match']}: write 1 or 0, or yes or no."
            known = (*YES, *NO, "UNSURE")
            script.check("evaluate/bad_answer.sql", given=rows, message=message, answers=known)
        given: dict[str, Any] = {
            "given": rows,
            "answers": answers,
            "yes": YES,
            "two_sided": not result.clustered,
        }
        given["sources"] = ("left_source" not in form.columns and sources) or ()
        script.create(script.tmp("judged"), "evaluate/judged.sql", **given)
        script.query("labels", "evaluate/pair_labels.sql")
    script.query("rows", "evaluate/count.sql", table=rows)
    told = session.run()
    used, contradictions, non_matches, true = (int(n or 0) for n in told["labels"].rows[0])
    if not used:
        raise Refusal(
            f"No row of {against} names records of this result. It was read by the columns "
            f"{', '.join(form.columns.values())}. Check the ids, the sources' names and --year."
        )
    if contradictions:
        what = "a record in two entities" if form.by_entity else "a pair as both a match and not"
        raise Refusal(f"{against} has {what}. Give each one row.")
    reading = "answers" if non_matches else "partial" if partial else "complete"
    reading = "entities" if form.by_entity else reading
    if reading == "partial":
        script.create(script.tmp("named"), "evaluate/named.sql")
    notes, [(total,)] = [READINGS[reading]], told["rows"].rows
    if unused := int(total) - used:
        notes.append(
            f"{unused:,} of {int(total):,} rows are left out: they give no answer, or name a "
            "record that this result does not have."
        )
    return reading, true, notes


def _count_links(session: Session, reading: str) -> Counts:
    found, correct = Counter[int](), Counter[int]()
    for band, made, pairs, true in session.ask("evaluate/link_counts.sql", reading=reading).rows:
        for cut in range(0 if made else 1, int(band) + 1):
            found[cut] += int(pairs)
            correct[cut] += int(true)
    return found, correct


def _count_entities(session: Session, reading: str) -> Counts:
    """At a threshold, an entity is whatever the pairs that reach it connect."""
    script = session.script
    script.create(script.tmp("unsettled"), "evaluate/unsettled.sql", top=TOP)
    ties = script.create(script.tmp("ties"), "evaluate/ties.sql")
    script.insert(ties, "evaluate/unexplained.sql", parts=_connect(session, [0]), top=TOP)
    parts = _connect(session, range(1, TOP + 1))
    script.create(script.tmp("placed"), "evaluate/placed.sql", parts=parts)
    kind = "entity" if reading == "entities" else "judged"
    rows = session.ask(f"evaluate/{kind}_counts.sql").rows
    correct = Counter({int(cut): int(true) for cut, _, true in rows})
    if reading in ("complete", "partial"):
        rows = session.ask("evaluate/all_counts.sql", partial=reading == "partial").rows
    return Counter({int(row[0]): int(row[1]) for row in rows}), correct


def _connect(session: Session, cuts: Sequence[int]) -> str:
    """The table (cut, node, part) of connected components."""
    script = session.script
    parts, spare = script.tmp("parts_even"), script.tmp("parts_odd")
    script.create(parts, "evaluate/apart.sql", cuts=cuts)
    before = None
    while before != (now := session.ask("evaluate/progress.sql", parts=parts).rows):
        parts, spare, before = script.create(spare, "evaluate/spread.sql", parts=parts), parts, now
    return parts


def _by_audit(session: Session, published: Published) -> Accuracy:
    """The strata part the links at BANDS, so those are the thresholds that a sample can judge."""
    name = published.scope.name
    if not (sample := published.sample(session)):
        raise Refusal(f"Give labels, or draw an audit sample with `sqlmpi sample {name}`.")
    strata = sample.strata(Ledger(published.scope, verdicts.history(session)))
    if not (whole := precision(strata)):
        needed = sum(not each.reviewed for each in strata)
        raise Refusal(
            f"The audit of {name} needs {needed} more verdicts. "
            "Give them under Audit in the dashboard, `sqlmpi serve`."
        )
    missed = expected_misses(session, published)
    true = whole.estimate * sum(each.links for each in strata) + missed

    def above(threshold: float | None) -> list[Point]:
        kept = [each for each in strata if audit.least_probability(each.name) >= (threshold or 0)]
        if not (share := precision(kept)):
            return []
        links = sum(each.links for each in kept)
        found = point(threshold, links, links * share.estimate, true)
        return [replace(found, precision_low=share.low, precision_high=share.high)]

    notes = [
        f"Precision is estimated from the verdicts on {sum(s.reviewed for s in strata):,} links.",
        f"A sample of links shows no missed one, so recall rests on the model's {missed:,.0f}.",
    ]
    points = [found for threshold in audit.BANDS for found in above(threshold)]
    return Accuracy(name, f"the audit of {sample.drawn_at[:10]}", notes, above(None)[0], points)
