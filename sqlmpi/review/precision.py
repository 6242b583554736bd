"""How a clerical sample is spread over strata, and the precision that its verdicts give."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass

from sqlmpi.errors import Refusal

CONFIDENCE = 0.95


def allocate(size: int, links: Sequence[int], expected_false: Sequence[float]) -> list[int]:
    """Pairs to draw from each stratum: one at least, and never more than it has.

    Half of the effort follows the links, which bounds what an unseen error can weigh. The other
    half follows the errors that the model expects.
    """
    if size < len(links):
        raise Refusal(
            f"The links fall into {len(links)} strata and each needs a pair. "
            f"Ask for a --size of {len(links)} or more."
        )
    all_links, all_false = sum(links), sum(expected_false) or 1.0
    shares = [n / all_links + e / all_false for n, e in zip(links, expected_false, strict=True)]
    drawn = [1] * len(links)
    claims = [(-share, index) for index, share in enumerate(shares) if links[index] > 1]
    heapq.heapify(claims)
    for _ in range(min(size, all_links) - len(links)):
        _, index = heapq.heappop(claims)
        drawn[index] += 1
        if drawn[index] < links[index]:
            heapq.heappush(claims, (-shares[index] / drawn[index], index))
    return drawn


@dataclass(frozen=True)
class Stratum:
    name: str
    links: int
    drawn: int
    matches: int
    non_matches: int
    unsure: int

    @property
    def reviewed(self) -> int:
        return self.matches + self.non_matches + self.unsure


@dataclass(frozen=True)
class Precision:
    estimate: float
    low: float
    high: float


def precision(strata: Sequence[Stratum]) -> Precision | None:
    """The share of true links, or None while some stratum has no verdict.

    An unsure pair counts as false in the lower limit, true in the upper, and half in between.
    """
    if not strata or any(stratum.reviewed == 0 for stratum in strata):
        return None
    links = sum(stratum.links for stratum in strata)
    false = sum(s.links * (s.non_matches + s.unsure / 2) / s.reviewed for s in strata)
    most = _limit(strata, [s.non_matches + s.unsure for s in strata], upper=True)
    fewest = _limit(strata, [s.non_matches for s in strata], upper=False)
    return Precision(1 - false / links, max(0.0, 1 - most / links), 1 - fewest / links)


def _limit(strata: Sequence[Stratum], errors: Sequence[int], upper: bool) -> float:
    """A confidence limit for the number of false links: Fay and Feuer's gamma interval.

    A normal interval collapses when the large strata show no error, which is the usual outcome.
    This one allows for one more error in the stratum where it would weigh most. A stratum that
    was reviewed in full is known exactly.
    """
    from scipy.special import gammaincinv  # slow to import, and few commands need it

    counted = list(zip(strata, errors, strict=True))
    known = sum(found for s, found in counted if s.reviewed == s.links)
    sampled = [(s.links / s.reviewed, found) for s, found in counted if s.reviewed < s.links]
    if upper and sampled:
        sampled.append((max(weight for weight, _ in sampled), 1))
    mean = sum(weight * found for weight, found in sampled)
    if mean == 0:
        return known
    variance = sum(weight**2 * found for weight, found in sampled)
    tail = (1 - CONFIDENCE) / 2
    quantile = gammaincinv(mean**2 / variance, 1 - tail if upper else tail) * variance / mean
    return known + float(quantile)
