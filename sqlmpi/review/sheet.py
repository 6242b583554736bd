"""Verdicts, and pairs that await one, as a file for a spreadsheet."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import permutations
from pathlib import Path

from sqlmpi.errors import Refusal
from sqlmpi.files.header import slug
from sqlmpi.files.layout import sniff
from sqlmpi.files.statements import connect, statement
from sqlmpi.review.cases import Cases
from sqlmpi.review.ledger import Ledger
from sqlmpi.review.sample import Sample
from sqlmpi.review.scope import Scope
from sqlmpi.review.verdict import (
    MATCH,
    NON_MATCH,
    UNSURE,
    Couple,
    Ref,
    Verdict,
    timestamp,
)

SAID = ("verdict", "reviewer", "decided_at")
MOST_ROWS = 100_000
WORDS = {
    **dict.fromkeys(("match", "m", "yes", "y", "true", "1"), MATCH),
    **dict.fromkeys(("nonmatch", "notamatch", "nomatch", "n", "no", "false", "0"), NON_MATCH),
    **dict.fromkeys(("unsure", "u", "?"), UNSURE),
}
# Ids that a spreadsheet would take for a number or a date, and save as something else.
_FRAGILE = re.compile(r"'.*|0\d+|\d{12,}|\d+[eE]\d+|\d*[-.,/:][-\d.,/:]*", re.DOTALL)


def verdict_rows(ledger: Ledger) -> Iterator[list[object]]:
    yield [*ledger.scope.keys, *SAID]
    for verdict in sorted(ledger.standing.values(), key=lambda each: each.recency):
        yield _cells(ledger.scope.cells(verdict.records), verdict)


def case_rows(cases: Cases, ledger: Ledger, audit: Sample | None = None) -> Iterator[list[object]]:
    """Each attribute's two values side by side. An audit shows no score and no earlier verdict."""
    names = [f"{name} ({side})" for name in cases.attributes for side in ("left", "right")]
    yield [*ledger.scope.keys, *SAID, *([] if audit else ["probability"]), *names]
    for scored in cases.asked:
        records = [cases.records[record] for record in scored.records]
        values = [record.get(name) for name in cases.attributes for record in records]
        verdict = ledger.on(scored.records)
        if audit and verdict and verdict.decided_at < audit.drawn_at:
            verdict = None
        score = [] if audit else [scored.probability]
        yield [*_cells(ledger.scope.cells(scored.records), verdict), *score, *values]


def _cells(ids: Sequence[str], verdict: Verdict | None) -> list[object]:
    said = (verdict.verdict, verdict.reviewer, verdict.decided_at) if verdict else (None,) * 3
    return [*(f"'{each}" if _FRAGILE.fullmatch(each) else each for each in ids), *said]


@dataclass(frozen=True)
class Loaded:
    new: list[Verdict]
    # Those decided now, by row. An old one may be about someone who has since left a source.
    decided: dict[int, Verdict]
    known: int
    blank: int


def read_verdicts(path: Path, ledger: Ledger, reviewer: str, audit: Sample | None) -> Loaded:
    """The file's verdicts that are not stored yet. One bad row refuses them all."""
    given: dict[Couple, tuple[int, Verdict, bool]] = {}
    blank = 0
    for number, row in _rows(path, ledger.scope.keys):
        if not row["verdict"]:
            blank += 1
            continue
        try:
            verdict = _verdict(ledger.scope, row, reviewer)
        except Refusal as refusal:
            raise Refusal(f"{path}, row {number}: {refusal}") from None
        first, same, _ = given.setdefault(
            verdict.couple, (number, verdict, bool(row["decided_at"]))
        )
        if same.verdict != verdict.verdict:
            raise Refusal(f"{path}: rows {first} and {number} disagree on one pair. Keep one.")
    # The audit wants its own answer, even where that repeats an earlier one.
    asked_at = {frozenset(each): audit.drawn_at for each in audit.links} if audit else {}
    new, decided = [], {}
    for number, verdict, dated in given.values():
        since = asked_at.get(verdict.couple, "")
        if found := _news(ledger, verdict, dated, reviewer, since):
            new.append(found)
            if found is not verdict or not dated:
                decided[number] = found
    _check_matches(path, decided, ledger.scope)
    return Loaded(new, decided, len(given) - len(new), blank)


def _rows(path: Path, keys: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    layout = sniff(path, named=tuple(keys))
    places = {slug(name): place for place, name in reversed(list(enumerate(layout.names)))}
    if "match" in places:
        places.setdefault("verdict", places["match"])
    if not places.keys() >= {*keys, "verdict"}:
        raise Refusal(f"{path} needs the columns {', '.join(keys)} and verdict. Name them so.")
    if layout.rows > MOST_ROWS:
        raise Refusal(f"{path} has {layout.rows:,} rows, and the limit is {MOST_ROWS:,}. Split it.")
    with connect() as connection:
        rows = connection.sql(statement("files/records.sql", layout=layout)).fetchall()
    for number, row in enumerate(rows, max(layout.skip, 1) + 1):
        found = {name: row[places[name]] if name in places else None for name in (*keys, *SAID)}
        yield number, {k: "" if v is None else str(v).removeprefix("'") for k, v in found.items()}


def _verdict(scope: Scope, row: dict[str, str], reviewer: str) -> Verdict:
    answer = WORDS.get(re.sub(r"(?<=[a-z])[\s_.-]+", "", row["verdict"].lower()))
    if not answer:
        raise Refusal("the verdict is not understood. Write match, non_match or unsure.")
    records = scope.records([row[key] for key in scope.keys])
    verdict = scope.verdict(records, answer, " ".join(row["reviewer"].split()) or reviewer)
    if not (verdict.left_id and verdict.right_id) or len(verdict.couple) < 2:
        raise Refusal("a verdict needs the ids of two records. Fill them in.")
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


def _news(
    ledger: Ledger, verdict: Verdict, dated: bool, reviewer: str, since: str
) -> Verdict | None:
    """A row that went out and came back unchanged is no news, whatever was decided meanwhile."""
    if dated:
        past = ledger.history.get(verdict.couple, {}).values()
        then = next((each for each in past if each.decided_at == verdict.decided_at), None)
        if not then:
            return verdict
        if then.verdict == verdict.verdict:
            return None
        # The verdict was changed in the file, and its old time and name left in place.
        name = reviewer if verdict.reviewer == then.reviewer else verdict.reviewer
        verdict = replace(verdict, decided_at=timestamp(), reviewer=name)
    current = ledger.on(verdict.records)
    repeated = current and current.verdict == verdict.verdict and current.decided_at >= since
    return None if repeated else verdict


def _check_matches(path: Path, decided: dict[int, Verdict], scope: Scope) -> None:
    rows: dict[tuple[Ref, str], int] = {}
    for number, verdict in decided.items():
        for record, (other, _) in permutations(verdict.records):
            exclusive = verdict.verdict == MATCH and other in scope.unique
            if exclusive and (first := rows.setdefault((record, other), number)) != number:
                raise Refusal(
                    f"{path}: rows {first} and {number} match one record of "
                    f"{record[0]} to two, and it can have one partner. Keep one."
                )


def check_known(path: Path, decided: dict[int, Verdict], known: Container[Ref]) -> None:
    unknown = [
        (number, side, record[0])
        for number, verdict in decided.items()
        for side, record in zip(("left", "right"), verdict.records, strict=True)
        if record not in known
    ]
    if unknown:
        number, side, source = min(unknown)
        raise Refusal(
            f"{path}, row {number}: {side}_id is no record of {source} "
            f"({len(unknown):,} unknown in all). Check that the columns are the right way round, "
            "and that a spreadsheet has not changed the ids."
        )
