"""Verdicts, and pairs that await one, as a file for a spreadsheet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from sqlmpi.errors import Refusal
from sqlmpi.files.layout import sniff
from sqlmpi.files.statements import connect, statement
from sqlmpi.pipeline import Job
from sqlmpi.profile.headers import slug
from sqlmpi.review.cases import Cases
from sqlmpi.review.ledger import Ids, Ledger
from sqlmpi.review.verdict import MATCH, NON_MATCH, UNSURE, Couple, Verdict, timestamp

COLUMNS = ("left_id", "right_id", "verdict", "reviewer", "decided_at")
MOST_ROWS = 100_000
WORDS = {
    **dict.fromkeys(("match", "m", "yes", "y", "true", "1"), MATCH),
    **dict.fromkeys(("nonmatch", "notamatch", "nomatch", "n", "no", "false", "0"), NON_MATCH),
    **dict.fromkeys(("unsure", "u", "?"), UNSURE),
}
# Ids that a spreadsheet would take for a number or a date, and save as something else.
_FRAGILE = re.compile(r"'.*|0\d+|\d{12,}|\d+[eE]\d+|\d*[-.,/:][-\d.,/:]*", re.DOTALL)


def verdict_rows(ledger: Ledger) -> Iterator[list[object]]:
    yield list(COLUMNS)
    for verdict in sorted(ledger.standing.values(), key=lambda each: each.recency):
        yield _cells(ledger.ids(verdict), verdict)


def case_rows(cases: Cases, ledger: Ledger, blind: bool) -> Iterator[list[object]]:
    """Each attribute's two values side by side. An audit is `blind`: it shows no probability."""
    names = cases.attributes
    headings = [f"{name} ({side})" for name in names for side in ("left", "right")]
    yield [*COLUMNS, *([] if blind else ["probability"]), *headings]
    for scored in cases.asked:
        records = [cases.records[record] for record in cases.refs(scored.ids)]
        values = [record.get(name) for name in names for record in records]
        score = [] if blind else [scored.probability]
        yield [*_cells(scored.ids, ledger.on(scored.ids)), *score, *values]


def _cells(ids: Ids, verdict: Verdict | None) -> list[object]:
    said = (verdict.verdict, verdict.reviewer, verdict.decided_at) if verdict else (None,) * 3
    return [*(f"'{each}" if _FRAGILE.fullmatch(each) else each for each in ids), *said]


@dataclass(frozen=True)
class Loaded:
    new: list[Verdict]
    known: int
    blank: int


def read_verdicts(job: Job, ledger: Ledger, path: Path, reviewer: str) -> Loaded:
    """The file's verdicts that are not stored yet. One bad row refuses them all."""
    given: dict[Couple, tuple[int, Verdict, bool]] = {}
    blank = 0
    for number, row in _rows(path):
        if not row["verdict"]:
            blank += 1
            continue
        try:
            verdict = _verdict(ledger, row, reviewer)
        except Refusal as refusal:
            raise Refusal(f"{path}, row {number}: {refusal}") from None
        first, same, _ = given.setdefault(
            verdict.couple, (number, verdict, bool(row["decided_at"]))
        )
        if same.verdict != verdict.verdict:
            raise Refusal(f"{path}: rows {first} and {number} disagree on one pair. Keep one.")
    new, undated = {}, []
    for number, verdict, dated in given.values():
        if found := _news(ledger, verdict, dated, reviewer):
            new[number] = found
            if found is not verdict or not dated:
                undated.append(number)
    _check_matches(ledger, {number: new[number] for number in undated}, path)
    _check_ids(job, ledger, {number: new[number] for number in undated}, path)
    return Loaded(list(new.values()), len(given) - len(new), blank)


def _rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    layout = sniff(path)
    places = {slug(name): place for place, name in reversed(list(enumerate(layout.names)))}
    if "match" in places:
        places.setdefault("verdict", places["match"])
    if not places.keys() >= set(COLUMNS[:3]):
        raise Refusal(f"{path} needs the columns left_id, right_id and verdict. Name them so.")
    if layout.rows > MOST_ROWS:
        raise Refusal(f"{path} has {layout.rows:,} rows, and the limit is {MOST_ROWS:,}. Split it.")
    with connect() as connection:
        rows = connection.sql(statement("files/records.sql", layout=layout)).fetchall()
    for number, row in enumerate(rows, max(layout.skip, 1) + 1):
        cells = {name: row[places[name]] if name in places else None for name in COLUMNS}
        yield number, {k: "" if v is None else str(v).removeprefix("'") for k, v in cells.items()}


def _verdict(ledger: Ledger, row: dict[str, str], reviewer: str) -> Verdict:
    ids = row["left_id"], row["right_id"]
    answer = WORDS.get(re.sub(r"(?<=[a-z])[\s_.-]+", "", row["verdict"].lower()))
    if not answer:
        raise Refusal("the verdict is not understood. Write match, non_match or unsure.")
    if not all(ids) or len(ledger.couple(ids)) < 2:
        raise Refusal("a verdict needs the ids of two records. Fill them in.")
    verdict = ledger.new(ids, answer, " ".join(row["reviewer"].split()) or reviewer)
    if not row["decided_at"]:
        return verdict
    try:
        moment = datetime.fromisoformat(row["decided_at"])
        decided_at = timestamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (ValueError, OverflowError):
        raise Refusal(
            "decided_at is not like 2015-12-31T09:30:00Z. Mend it, or clear it."
        ) from None
    if decided_at > verdict.decided_at:
        raise Refusal("decided_at is in the future. Mend it, or clear it.")
    return replace(verdict, decided_at=decided_at)


def _news(ledger: Ledger, verdict: Verdict, dated: bool, reviewer: str) -> Verdict | None:
    """A row that went out and came back unchanged is no news, whatever was decided meanwhile."""
    current = ledger.standing.get(verdict.couple)
    if dated:
        history = ledger.history[verdict.couple].values()
        then = [each for each in history if each.decided_at == verdict.decided_at]
        if not then:
            return verdict
        if then[0].verdict == verdict.verdict:
            return None
        # The verdict was changed in the file, and its old time and name left in place.
        name = reviewer if verdict.reviewer == then[0].reviewer else verdict.reviewer
        verdict = replace(verdict, decided_at=timestamp(), reviewer=name)
    return None if current and current.verdict == verdict.verdict else verdict


def _check_matches(ledger: Ledger, verdicts: dict[int, Verdict], path: Path) -> None:
    for side in ledger.pair.exclusive:
        rows: dict[str, int] = {}
        for number, verdict in verdicts.items():
            record = getattr(verdict, f"{side.name}_id")
            if verdict.verdict == MATCH and rows.setdefault(record, number) != number:
                raise Refusal(
                    f"{path}: rows {rows[record]} and {number} match one record of "
                    f"{side.source.name} to two, and it can have one partner. Keep one."
                )


def _check_ids(job: Job, ledger: Ledger, verdicts: dict[int, Verdict], path: Path) -> None:
    """Only for new decisions: an old one may be about someone who has since left a source."""
    rows = [
        {"row_no": n, "left_id": v.left_id, "right_id": v.right_id} for n, v in verdicts.items()
    ]
    if not rows:
        return
    unknown = job.do("review/unknown.sql", "verdicts", pair=ledger.pair, rows=rows)["unknown"].rows
    if unknown:
        number, place = min(unknown)
        side = ledger.pair.sides[place]
        raise Refusal(
            f"{path}, row {number}: {side.name}_id is no record of {side.source.name} "
            f"({len(unknown):,} unknown in all). Check that the columns are the right way round, "
            "and that a spreadsheet has not changed the ids."
        )
