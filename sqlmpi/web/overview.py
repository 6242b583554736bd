"""How each pair and the register stand, as plain data. The caller holds the mirror's lock."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from sqlmpi.plan import EVERY_SOURCE, year_of
from sqlmpi.review.precision import precision
from sqlmpi.review.verdict import UNSURE
from sqlmpi.web.mirror import Mirror, Review
from sqlmpi.workflows.published import names

Data = dict[str, Any]


def state(mirror: Mirror, failures: Mapping[str, Mapping[str, str]]) -> Data:
    rows, project, years = [], mirror.setup.project, mirror.years
    for name in names(project):
        spec, figures = project.pairs.get(name), mirror.figures.get(name, {})
        row: Data = {"name": name, "sources": spec and [spec.left, spec.right], **figures}
        if held := mirror.reviews.get(name):
            row |= progress(held, figures) | {"years": held.published.scope.years}
            wanted = {year_of(project, each, years) for each, year in row["years"].items() if year}
            for year in sorted(filter(None, wanted - {*row["years"].values()})):
                row["due"] = [f"{year} has not been linked", *row["due"]]
        failure = failures.get(name)
        if (
            failure
            and failure["at"][:19] >= figures.get("started", "")[:19]
            and "stopped" not in row
        ):
            row["failed"] = failure
        rows.append(row)
    rows.sort(key=lambda row: "years" not in row)
    facts = {"ready": mirror.ready, "problem": mirror.problem}
    return {"rows": rows, "year": years.get(EVERY_SOURCE), **facts}


def progress(held: Review, figures: Mapping[str, Any]) -> Data:
    """The verdicts, the audit, and the reasons for which a run is due."""
    ledger, due = held.ledger, figures.get("due", [])
    started = figures.get("started", "")[:19]
    if ledger.latest[:19] > started or figures.get("verdicts_wait"):
        due = ["there are new verdicts", *due]
    counts = Counter(verdict.verdict for verdict in ledger.standing.values())
    return {"verdicts": counts.total(), "unsure": counts[UNSURE], "due": due, "audit": _audit(held)}


def _audit(held: Review) -> Data | None:
    if not held.sample:
        return None
    strata = held.sample.strata(held.ledger)
    found = precision(strata)
    return {
        "drawn_at": held.sample.drawn_at,
        "drawn": sum(each.drawn for each in strata),
        "reviewed": sum(each.reviewed for each in strata),
        "unseen_strata": sum(not each.reviewed for each in strata),
        "precision": found and asdict(found),
    }
