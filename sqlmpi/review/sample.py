"""A repeatable sample of a pair's links, stratified by pass and score, for people to check."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass

from sqlmpi.errors import Refusal
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.report.tables import table
from sqlmpi.review.ledger import Ids, Ledger
from sqlmpi.review.precision import CONFIDENCE, Stratum, allocate, precision
from sqlmpi.review.store import has_table
from sqlmpi.review.verdict import ANSWERS, timestamp
from sqlmpi.workflows.link import Linkage

FORMAT_VERSION = 1
BANDS = (0.9, 0.999)  # probabilities at which a pass's links are cut into strata
BAND_NAMES = ("under 0.9", "0.9 to 0.999", "0.999 and over")
DIGESTS = 2**28


@dataclass(frozen=True)
class Sample:
    seed: int
    drawn_at: str
    links: dict[str, int]  # by stratum
    drawn: dict[str, list[Ids]]

    def strata(self, ledger: Ledger) -> list[Stratum]:
        found = []
        for name, drawn in self.drawn.items():
            answers = Counter(map(ledger.answer, drawn))
            found.append(
                Stratum(name, self.links[name], len(drawn), *(answers[a] for a in ANSWERS))
            )
        return found


def draw(job: Linkage, pair: PairPlan, size: int, seed: int) -> Sample:
    """The same links, size and seed give the same sample on every engine."""
    rows = job.do("review/strata.sql", "sample", pair=pair, bands=BANDS)["strata"].dicts()
    if not rows:
        raise Refusal(f"Pair {pair.name} has no links to draw from.")
    rows.sort(key=lambda row: (row["method"], row["pass_no"], row["band"]))
    expected = [float(row["false_millionths"]) for row in rows]
    for row, drawn in zip(rows, allocate(size, [r["links"] for r in rows], expected), strict=True):
        scored = f"pass {row['pass_no']:2}, {BAND_NAMES[row['band']]}"
        enough = drawn + 10 * math.sqrt(drawn) + 30
        row["stratum"] = scored if row["pass_no"] else row["method"]
        row["drawn"], row["cut"] = drawn, math.ceil(DIGESTS * min(enough / row["links"], 1))
    stamp = {"seed": seed, "drawn_at": timestamp(), "format_version": FORMAT_VERSION}
    job.do("review/draw.sql", "sample", pair=pair, bands=BANDS, strata=rows, **stamp)
    drawn_now = latest(job, pair)
    assert drawn_now
    return drawn_now


def latest(job: Linkage, pair: PairPlan) -> Sample | None:
    if not has_table(job, "sqlmpi_samples"):
        return None
    rows = job.do("review/sample.sql", "sample", pair=pair)["sample"].dicts()
    if not rows:
        return None
    if rows[0]["format_version"] > FORMAT_VERSION:
        raise Refusal(f"The sample of {pair.name} is from a newer sqlmpi. Upgrade sqlmpi.")
    drawn = defaultdict(list)
    for stratum, left, right in sorted((r["stratum"], r["left_id"], r["right_id"]) for r in rows):
        drawn[stratum].append((left, right))
    links = {row["stratum"]: row["links"] for row in rows}
    return Sample(rows[0]["seed"], rows[0]["drawn_at"], links, dict(drawn))


def lines(sample: Sample, ledger: Ledger) -> list[str]:
    strata, name = sample.strata(ledger), ledger.pair.name
    drawn, reviewed = sum(s.drawn for s in strata), sum(s.reviewed for s in strata)
    rows = [["stratum", "links", "drawn", "match", "non_match", "unsure"]]
    for s in strata:
        counts = (s.links, s.drawn, s.matches, s.non_matches, s.unsure)
        rows.append([s.name, *(f"{count:,}" for count in counts)])
    text = [
        f"{name}: {drawn:,} of {sum(sample.links.values()):,} links, drawn on "
        f"{sample.drawn_at[:10]} with seed {sample.seed}; {reviewed:,} have a verdict",
        *(f"  {line}" for line in table(rows)),
    ]
    if not (found := precision(strata)):
        return [*text, "Precision needs a verdict in every stratum. Give them in `sqlmpi serve`."]
    limits = f"{CONFIDENCE:.0%} interval {found.low:.4f} to {found.high:.4f}"
    return [*text, f"Precision {found.estimate:.4f}, {limits}"]
