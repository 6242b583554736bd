"""Pairs and verdicts as the pages are sent them. The caller holds the mirror's lock."""

from collections import defaultdict
from typing import Any

from sqlmpi.db.folding import fold
from sqlmpi.review import waterfall
from sqlmpi.review.cases import Case, Scored, Term
from sqlmpi.review.queue import Queue
from sqlmpi.review.verdict import Ref, Verdict
from sqlmpi.web.marks import marked

Data = dict[str, Any]
MOST_OPTIONS, PAGE = 5, 50
ROLES = {"link": "linked", "review": "in doubt", "rival": "not linked"}
METHODS = {"identifier": "linked by an identifier", "verdict": "linked by a verdict"}
LEVELS = {"equal": "same", "differs": "different", "missing": "missing"}
TERMS = {
    **dict.fromkeys(waterfall.BEFOREHAND, "Odds at the start"),
    waterfall.INTERACTIONS: "Values taken together",
}


def case(shown: Case, queue: Queue, blind: bool) -> Data:
    """The record with the stronger rival stands first, then its partner, then the rivals.

    An audit is `blind` to the score and to earlier verdicts, which would sway the reviewer.
    """
    scored, batch = shown.scored, shown.batch
    names = [
        name
        for name in batch.attributes
        if any(name in batch.records[record] for record in shown.records)
    ]

    def strongest(record: Ref) -> float:
        return max((each.probability or 0 for each in batch.rivals(scored, record)), default=0)

    def values(record: Ref, against: Ref) -> list[Any]:
        own, other = batch.records[record], batch.records[against]
        return [marked(own.get(name), other.get(name)) for name in names]

    def option(each: Scored, shared: Ref) -> Data:
        [other] = set(each.records) - {shared}
        given = queue.ledger.on(each.records)
        facts: Data = {
            "records": each.records,
            "record": other,
            "values": values(other, shared),
            "facing": values(shared, other),
            "faces": 0 if shared == first else 1,
            "verdict": verdict(given) if given and given.decided_at >= queue.since else None,
        }
        if blind:
            return facts
        role = METHODS.get(each.method or "") or ROLES.get(each.status or "", "not linked")
        weighed = None if each.method in METHODS else each.probability
        return facts | {"role": role, "probability": weighed, "terms": _words(batch.terms(each))}

    first, partner = sorted(scored.records, key=strongest, reverse=True)
    rivals = [(each, of) for of in (first, partner) for each in batch.rivals(scored, of)]
    rivals.sort(key=lambda rival: -(rival[0].probability or 0))
    rivals = sorted(rivals[: MOST_OPTIONS - 1], key=lambda rival: rival[1] != first)
    return {
        "attributes": names,
        "cleaned": batch.cleaned,
        "record": first,
        "options": [option(*each) for each in [(scored, first), *rivals]],
    }


def verdict(given: Verdict) -> Data:
    facts = ("verdict_id", "records", "verdict", "reviewer", "decided_at")
    return {name: getattr(given, name) for name in facts}


def listing(earlier: Queue, search: str, answer: str, skip: int) -> Data:
    """One page of the verdicts that stand, the latest first. Every word searched for must occur."""
    ledger, words = earlier.ledger, (fold(search) or "").split()

    def values(given: Verdict) -> list[str] | None:
        found = earlier.cases.get(given.couple)
        held = [found.batch.records[record] for record in given.records] if found else []
        return [" · ".join(filter(None, each.values())) for each in held] or None

    def fits(given: Verdict) -> bool:
        texts = (given.left_id, given.right_id, given.reviewer, given.decided_at[:10])
        text = fold(" ".join([*texts, *(values(given) or ())])) or ""
        return all(word in text for word in words)

    def remark(given: Verdict) -> str | None:
        if given.verdict_id in ledger.lapsed:
            return "Lapsed: an id now names someone else."
        if ledger.answer(given.records) != given.verdict:
            return "Overruled: one of the records is matched to another."
        return None

    kept = (each for each in ledger.standing.values() if answer in ("", each.verdict))
    found = sorted(filter(fits, kept) if words else kept, key=lambda v: v.recency, reverse=True)
    rows = [verdict(v) | {"values": values(v), "remark": remark(v)} for v in found[skip:][:PAGE]]
    return {"found": len(found), "page": PAGE, "rows": rows}


def _words(terms: list[Term]) -> list[Data]:
    weights: dict[tuple[str, str], float] = defaultdict(float)
    for term in terms:
        name = term.name if term.level else TERMS.get(term.name, "The rest of the model")
        weights[name, term.level and LEVELS.get(term.level, "similar")] += term.weight
    return [{"name": name, "level": level, "weight": w} for (name, level), w in weights.items()]
