"""The lines that end `sqlmpi register`."""

from sqlmpi.plan.register import NAME
from sqlmpi.report.metrics import Metrics
from sqlmpi.report.summary import total

_REASONS = {
    "contradicted": "identifier links contradicted by the attributes",
    "two of one source": "links that would have joined two records of one source",
    "kept apart": "links that would have joined records that a reviewer kept apart",
    "tie": "links that tie with a rival",
    "review": "doubtful pairs, for review",
}


def register_lines(metrics: Metrics) -> list[str]:
    def change(measure: str) -> int:
        return total(metrics, NAME, "change", measure)

    year = f" {change('year')}" if change("year") else ""
    lines = [f"register{year}: {change('entities'):,} entities, {change('residents'):,} residents"]
    records = {
        name: total(metrics, NAME, "records", name) for name in ("added", "changed", "unchanged")
    }
    if records["changed"] or records["unchanged"]:
        lines.append("  records: " + ", ".join(f"{n:,} {name}" for name, n in records.items()))
    if change("previous_residents"):
        moves = ("entered", "departed", "merges", "splits", "reissues")
        lines.append("  since last year: " + ", ".join(f"{change(m):,} {m}" for m in moves))
    for reason, what in _REASONS.items():
        if count := total(metrics, NAME, "aside", "links", reason):
            lines.append(f"  set aside: {count:,} {what}")
    if skipped := total(metrics, NAME, "search", "skipped_records"):
        lines.append(f"  the search skipped an oversized block {skipped:,} times")
    return lines
