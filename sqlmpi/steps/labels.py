"""Labels: links and non-links that were found elsewhere."""

from collections.abc import Sequence

from sqlmpi.db.script import Script
from sqlmpi.files.labels import LabelFile
from sqlmpi.plan.pairs import PairPlan

YES = ("1", "TRUE", "T", "YES", "Y", "MATCH")
NO = ("0", "FALSE", "F", "NO", "N", "NON_MATCH")
_ENDS = ("left_record", "right_record")


def read_labels(
    script: Script, pair: PairPlan, labels: LabelFile, sources: Sequence[str] | None = None
) -> None:
    """Makes tmp_label_rows, and tmp_label_pairs (left_id, right_id, is_match, contradicted).

    `sources` are what a `source` column calls the two sides, if not by the pair's names for them.
    """
    script.create(script.tmp("label", "rows"), "labels/rows.sql", labels=labels)
    pairs = script.tmp("label", "pairs")
    if labels.by_entity:
        sources = sources or [side.source.name for side in pair.sides]
        script.create(pairs, "labels/entity_pairs.sql", pair=pair, sources=sources)
        return
    if "match" in labels.columns:
        message = f"{labels.name}, column match: write 1 or 0, true or false, or yes or no."
        script.check("labels/bad_answer.sql", message=message, answers=YES + NO)
    script.create(pairs, "labels/pairs.sql", pair=pair, labels=labels, yes=YES)


def obey_labels(script: Script, pair: PairPlan, labels: LabelFile, sources: Sequence[str]) -> None:
    """After identify: labels join the known links and the cannot-links.

    Also makes tmp_PAIR_labelled (side, record_key, entity), and asks for the result `labels`.
    """
    read_labels(script, pair, labels, sources)
    template = "labels/entities.sql" if labels.by_entity else "labels/no_entities.sql"
    sides = pair.sides[: 1 if pair.dedupe else 2]
    labelled = script.tmp(pair.name, "labelled")
    script.create(labelled, template, pair=pair, sides=sides, sources=sources)
    script.check(
        "labels/contradictions.sql",
        pair=pair,
        in_two_entities=f"{labels.name} puts one record in two entities. Give each record one row.",
        both_answers=f"{labels.name} calls one pair both a match and not a match. Give each pair "
        "one row.",
    )
    script.create(script.tmp("label", "records"), "labels/records.sql", pair=pair)
    script.insert(script.tmp(pair.name, "known"), "labels/matches.sql", into=(*_ENDS, "method"))
    script.insert(script.tmp(pair.name, "cannot_link"), "labels/non_matches.sql", into=_ENDS)
    script.query("labels", "labels/used.sql", pair=pair, by_entity=labels.by_entity)
    script.drop(*(script.tmp("label", name) for name in ("rows", "pairs", "records")))


def part_entities(script: Script, pair: PairPlan) -> None:
    """After match: the scored pairs that join two labelled entities become cannot-links."""
    cannot_link = script.tmp(pair.name, "cannot_link")
    for scored in (script.tmp(pair.name, name) for name in ("scored", "settled")):
        if scored in script.scratch:
            script.insert(cannot_link, "labels/other_entities.sql", _ENDS, pair=pair, scored=scored)
            script.delete(scored, "labels/is_cannot_link.sql", pair=pair)
