"""An audit sample: links drawn from strata, and what the verdicts since the draw say of them."""

import hashlib
from collections import Counter
from dataclasses import dataclass, field

from sqlmpi.review.ledger import Ledger
from sqlmpi.review.precision import Stratum
from sqlmpi.review.verdict import ANSWERS, Records


@dataclass(frozen=True)
class Sample:
    seed: int
    drawn_at: str = field(compare=False)
    sizes: dict[str, int]  # the links of each stratum
    drawn: dict[str, list[Records]]

    @property
    def links(self) -> list[Records]:
        """One of each stratum first, so that an estimate comes early; otherwise shuffled."""

        def lot(records: Records) -> bytes:
            return hashlib.sha256(repr(records).encode()).digest()

        first = {min(drawn, key=lot) for drawn in self.drawn.values()}
        every = (records for drawn in self.drawn.values() for records in drawn)
        return sorted(every, key=lambda records: (records not in first, lot(records)))

    def strata(self, ledger: Ledger) -> list[Stratum]:
        """A verdict from before the draw is part of what is audited, and so does not count."""
        found = []
        for name, drawn in self.drawn.items():
            answers = Counter(ledger.answer(records, self.drawn_at) for records in drawn)
            counts = (answers[each] for each in ANSWERS)
            found.append(Stratum(name, self.sizes[name], len(drawn), *counts))
        return found
