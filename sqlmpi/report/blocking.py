"""What `sqlmpi blocking` prints."""

from dataclasses import dataclass

MISSED_SHOWN = 10


@dataclass(frozen=True)
class PassFigures:
    keys: list[str]
    pairs: int  # that no earlier pass makes
    alone: int  # labelled links that no other pass finds
    largest: int  # records in its largest block
    skipped: int  # records in blocks too large to run


@dataclass(frozen=True)
class Audit:
    passes: list[PassFigures]
    method: str
    budget: int
    combinations: float  # tried, for each predicate
    all_pairs: int
    links: int
    missed: list[tuple[str, ...]]  # the ids of the labelled links that no pass covers
    held_out: int
    completeness: float | None  # on the examples held out from learning


def audit_lines(audit: Audit) -> list[str]:
    text = [f"{'pass':>4}  {'new pairs':>11}  {'only here':>9}  {'largest block':>13}  keys"]
    for number, each in enumerate(audit.passes, 1):
        skipped = f"  ({each.skipped:,} records in oversized blocks skipped)" * bool(each.skipped)
        figures = f"{number:>4}  {each.pairs:>11,}  {each.alone:>9,}  {each.largest:>13,}"
        text.append(f"{figures}  {' & '.join(each.keys)}{skipped}")
    if audit.completeness is None:
        completeness = "unknown, as there are too few labelled links to hold any out"
    else:
        completeness = (
            f"{audit.completeness:.2%} of {audit.held_out:,} links held out from learning"
        )
    pairs = sum(each.pairs for each in audit.passes)
    return [
        *text,
        "",
        f"PC   {completeness}",
        f"RR   {1 - pairs / max(audit.all_pairs, 1):.4%}: {pairs:,} candidates of "
        f"{audit.all_pairs:,} pairs, on a budget of {audit.budget:,}",
        f"CAM  {audit.combinations:,} combinations for each predicate, by method {audit.method}",
        *_missed_lines(audit),
    ]


def _missed_lines(audit: Audit) -> list[str]:
    if not audit.links:
        return ["The labels give no link, so the passes rest on key frequencies alone."]
    if not audit.missed:
        return [f"The passes cover all {audit.links:,} labelled links."]
    text = [f"No pass covers {len(audit.missed):,} of {audit.links:,} labelled links:"]
    text += [f"  {left!r}  {right!r}" for left, right in audit.missed[:MISSED_SHOWN]]
    more = len(audit.missed) - MISSED_SHOWN
    return text + [f"  and {more:,} more, which --missed writes"] * (more > 0)
