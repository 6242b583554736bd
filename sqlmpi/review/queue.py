"""Pairs that await a verdict, shared out among reviewers. It never touches the database."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from sqlmpi.errors import Refusal
from sqlmpi.review.cases import Case
from sqlmpi.review.ledger import Ledger
from sqlmpi.review.verdict import Couple, Records, Ref, Verdict

HOLD = 90  # seconds for which a silent page keeps its records; a hidden tab speaks once a minute


class Conflict(Refusal):
    """The verdict would cancel others, and its reviewer has not agreed to that."""

    def __init__(self, verdicts: list[Verdict]) -> None:
        super().__init__("This would replace an earlier verdict.")
        self.verdicts = verdicts


@dataclass
class Seat:
    """One browser tab at one queue. Two reviewers may have one name, but never one seat."""

    case: Case | None = None
    heard: float = 0
    given: list[tuple[Verdict, Case]] = field(default_factory=list)


class Queue:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.cases: dict[Couple, Case] = {}
        self.beyond = 0  # pairs that await a verdict and are not loaded
        self.since = ""  # an earlier verdict does not answer a pair
        self.seats: dict[str, Seat] = defaultdict(Seat)
        self._of_record: dict[Ref, list[Couple]] = defaultdict(list)
        self._answered: set[Couple] = set()
        self._read = 0  # how much of ledger.touched is reflected in _answered

    def load(self, cases: Iterable[Case], beyond: int = 0, since: str = "") -> None:
        self.cases, self._of_record = {}, defaultdict(list)
        self._answered, self._read, self.beyond, self.since = set(), 0, beyond, since
        for case in cases:
            self.add(case)

    def add(self, case: Case) -> None:
        couple = frozenset(case.scored.records)
        if couple not in self.cases:
            self.cases[couple] = case
            for record in couple:
                self._of_record[record].append(couple)

    @property
    def waiting(self) -> int:
        """Loaded pairs that have no answer."""
        self._catch_up()
        return len(self.cases) - len(self._answered)

    def show(self, seat: Seat) -> Case | None:
        """A seat keeps its pair until it is answered, and no other seat gets any of its records."""
        self._catch_up()
        others = (each for each in self.seats.values() if each is not seat)
        now = time.monotonic()
        held = {r for o in others if o.case and now - o.heard < HOLD for r in o.case.records}
        mine = [frozenset(seat.case.scored.records)] if seat.case else []
        unanswered = (
            self.cases[couple]
            for couples in (mine, self.cases)
            for couple in couples
            if couple in self.cases and couple not in self._answered
        )
        seat.case = next((case for case in unanswered if held.isdisjoint(case.records)), None)
        seat.heard = now
        return seat.case

    def judge(
        self, seat: Seat, records: Records, answer: str, reviewer: str, replacing: Collection[str]
    ) -> tuple[Verdict, Case]:
        """A verdict to be saved, and the pair that it is about.

        It is made even if a run has dealt with the pair since. `replacing` has the ids of the
        verdicts that the reviewer has agreed to cancel.
        """
        options = seat.case.options if seat.case else ()
        chosen = next((each for each in options if each.records == records), None)
        if not chosen or not seat.case:
            raise Refusal("That pair is not under review. Reload the page.")
        verdict = self.ledger.scope.verdict(records, answer, reviewer)
        # An audit is meant to check what was decided before it.
        cancelled = [v for v in self.ledger.overturned_by(verdict) if v.decided_at >= self.since]
        if any(each.verdict_id not in replacing for each in cancelled):
            raise Conflict(cancelled)
        return verdict, Case(chosen, seat.case.batch)

    def repeats(self, verdict: Verdict) -> bool:
        """Whether its reviewer has said this already, and it still holds."""
        own = self.ledger.on(verdict.records)
        same = own is not None and (own.verdict, own.reviewer) == (
            verdict.verdict,
            verdict.reviewer,
        )
        return same and self.ledger.answer(verdict.records, self.since) == verdict.verdict

    def _catch_up(self) -> None:
        for record in self.ledger.touched[self._read :]:
            for couple in self._of_record.get(record, ()):
                if self.ledger.answer(self.cases[couple].scored.records, self.since):
                    self._answered.add(couple)
                else:
                    self._answered.discard(couple)
        self._read = len(self.ledger.touched)
