"""Verdicts, and pairs that await one, as a file for a spreadsheet."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import permutations
from pathlib import Path

from sqlmpi.errors import Refusal
from sqlmpi.files.layout import sniff
from sqlmpi.files.statements import connect, statement
from sqlmpi.infer.headers import slug
from sqlmpi.review.cases import Cases
from sqlmpi.review.ledger import Ledger
from sqlmpi.review.verdict import (
    MATCH,
    NON_MATCH,
    UNSURE,
    Couple,
    Ref,
    Verdict,
    standing,
    timestamp,
)
from sqlmpi.workflows.link import Linkage

IDS, SAID = ("left_id", "right_id"), ("verdict", "reviewer", "decided_at")
COLUMNS = (*IDS, *SAID)
MOST_ROWS = 100_000
WORDS = {
    **dict.fromkeys(("match", "m", "yes", "y", "true", "1"), MATCH),
    **dict.fromkeys(("nonmatch", "notamatch", "nomatch", "n", "no", "false", "0"), NON_MATCH),
    **dict.fromkeys(("unsure", "u", "?"), UNSURE),
}
# Ids that a spreadsheet would take for a number or a date, and save as something else.
_FRAGILE = re.compile(r"'.*|0\d+|\d{12,}|\d+[eE]\d+|\d*[-.,/:][-\d.,/:]*", re.DOTALL)
# The verdict on the records of a row, from its answer and its reviewer.
About = Callable[[dict[str, str], str, str], Verdict]


def verdict_rows(ledger: Ledger) -> Iterator[list[object]]:
    yield list(COLUMNS)
    for verdict in sorted(ledger.standing.values(), key=lambda each: each.recency):
        yield cells(ledger.ids(verdict), verdict)


def case_rows(cases: Cases, ledger: Ledger, blind: bool) -> Iterator[list[object]]:
    """Each attribute's two values side by side. An audit is `blind`: it shows no probability."""
    names = cases.attributes
    yield [*COLUMNS, *([] if blind else ["probability"]), *side_by_side(names)]
    for scored in cases.asked:
        records = [cases.records[record] for record in cases.refs(scored.ids)]
        values = [record.get(name) for name in names for record in records]
        score = [] if blind else [scored.probability]
        yield [*cells(scored.ids, ledger.on(scored.ids)), *score, *values]


def side_by_side(names: Iterable[str]) -> list[str]:
    return [f"{name} ({side})" for name in names for side in ("left", "right")]


def cells(ids: Sequence[str], verdict: Verdict | None) -> list[object]:
    said = (verdict.verdict, verdict.reviewer, verdict.decided_at) if verdict else (None,) * 3
    return [*(f"'{each}" if _FRAGILE.fullmatch(each) else each for each in ids), *said]


@dataclass(frozen=True)
class Loaded:
    new: list[Verdict]
    # Those decided now, by row. An old one may be about someone who has since left a source.
    decided: dict[int, Verdict]
    known: int
    blank: int


def read_verdicts(job: Linkage, ledger: Ledger, path: Path, reviewer: str) -> Loaded:
    """The file's verdicts that are not stored yet. One bad row refuses them all."""

    def about(row: dict[str, str], answer: str, name: str) -> Verdict:
        return ledger.new((row["left_id"], row["right_id"]), answer, name)

    history = (verdict for each in ledger.history.values() for verdict in each.values())
    loaded = read(path, IDS, about, history, reviewer)
    exclusive = {side.source.name for side in ledger.pair.exclusive}
    check_matches(loaded, path, lambda source, _: source in exclusive)
    _check_ids(job, ledger, loaded.decided, path)
    return loaded


def read(
    path: Path, keys: Sequence[str], about: About, history: Iterable[Verdict], reviewer: str
) -> Loaded:
    """The columns `keys` name a row's two records."""
    given: dict[Couple, tuple[int, Verdict, bool]] = {}
    blank = 0
    for number, row in _rows(path, keys):
        if not row["verdict"]:
            blank += 1
            continue
        try:
            verdict = _verdict(about, row, reviewer)
        except Refusal as refusal:
            raise Refusal(f"{path}, row {number}: {refusal}") from None
        first, same, _ = given.setdefault(
            verdict.couple, (number, verdict, bool(row["decided_at"]))
        )
        if same.verdict != verdict.verdict:
            raise Refusal(f"{path}: rows {first} and {number} disagree on one pair. Keep one.")
    past = defaultdict(list)
    for verdict in history:
        past[verdict.couple].append(verdict)
    new, decided = [], {}
    for number, verdict, dated in given.values():
        if found := _news(past[verdict.couple], verdict, dated, reviewer):
            new.append(found)
            if found is not verdict or not dated:
                decided[number] = found
    return Loaded(new, decided, len(given) - len(new), blank)


def _rows(path: Path, keys: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    layout = sniff(path)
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


def _verdict(about: About, row: dict[str, str], reviewer: str) -> Verdict:
    answer = WORDS.get(re.sub(r"(?<=[a-z])[\s_.-]+", "", row["verdict"].lower()))
    if not answer:
        raise Refusal("the verdict is not understood. Write match, non_match or unsure.")
    verdict = about(row, answer, " ".join(row["reviewer"].split()) or reviewer)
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


def _news(history: list[Verdict], verdict: Verdict, dated: bool, reviewer: str) -> Verdict | None:
    """A row that went out and came back unchanged is no news, whatever was decided meanwhile."""
    current = standing(history).get(verdict.couple)
    if dated:
        then = [each for each in history if each.decided_at == verdict.decided_at]
        if not then:
            return verdict
        if then[0].verdict == verdict.verdict:
            return None
        # The verdict was changed in the file, and its old time and name left in place.
        name = reviewer if verdict.reviewer == then[0].reviewer else verdict.reviewer
        verdict = replace(verdict, decided_at=timestamp(), reviewer=name)
    return None if current and current.verdict == verdict.verdict else verdict


def check_matches(loaded: Loaded, path: Path, exclusive: Callable[[str, str], bool]) -> None:
    """`exclusive` says whether a record of one source can have only one partner in another."""
    rows: dict[tuple[Ref, str], int] = {}
    for number, verdict in loaded.decided.items():
        for record, (other, _) in permutations((verdict.left, verdict.right)):
            claims = verdict.verdict == MATCH and exclusive(record[0], other)
            if claims and (first := rows.setdefault((record, other), number)) != number:
                raise Refusal(
                    f"{path}: rows {first} and {number} match one record of "
                    f"{record[0]} to two, and it can have one partner. Keep one."
                )


def _check_ids(job: Linkage, ledger: Ledger, verdicts: dict[int, Verdict], path: Path) -> None:
    rows = [
        {"row_no": n, "left_id": v.left_id, "right_id": v.right_id} for n, v in verdicts.items()
    ]
    if not rows:
        return
    unknown = job.do("review/unknown.sql", "verdicts", pair=ledger.pair, rows=rows)["unknown"].rows
    sides = [(side.name, side.source.name) for side in ledger.pair.sides]
    refuse_unknown(path, [(number, *sides[place]) for number, place in unknown])


def refuse_unknown(path: Path, unknown: Sequence[tuple[int, str, str]]) -> None:
    """Each is a row's number, a side and its source."""
    if unknown:
        number, side, source = min(unknown)
        raise Refusal(
            f"{path}, row {number}: {side}_id is no record of {source} "
            f"({len(unknown):,} unknown in all). Check that the columns are the right way round, "
            "and that a spreadsheet has not changed the ids."
        )
