"""What the verdicts so far say about two records, as the next run will take it."""

from collections import defaultdict
from collections.abc import Iterable

from sqlmpi.review.scope import Scope
from sqlmpi.review.verdict import MATCH, NON_MATCH, UNSURE, Couple, Records, Ref, Verdict, standing


class Ledger:
    def __init__(self, scope: Scope, history: Iterable[Verdict] = ()) -> None:
        self.scope = scope
        self.standing: dict[Couple, Verdict] = {}
        self.history: dict[Couple, dict[str, Verdict]] = defaultdict(dict)
        self.lapsed: set[str] = set()  # verdicts on an id that now names someone else
        self.latest = ""  # when a verdict was last given or taken back
        self.touched: list[Ref] = []  # grows with each change: answers change for these alone
        # A record's matches in a source of which it can have only one.
        self._matches: dict[tuple[Ref, str], set[Couple]] = defaultdict(set)
        self.add(history)

    def add(self, verdicts: Iterable[Verdict]) -> None:
        """Those outside the scope, or already here, are passed over."""
        for verdict in filter(self.scope.covers, verdicts):
            if verdict.verdict_id not in self.history[verdict.couple]:
                self.history[verdict.couple][verdict.verdict_id] = verdict
                self.latest = max(self.latest, verdict.decided_at)
                self.standing.pop(verdict.couple, None)
                self.standing |= standing(self.history[verdict.couple].values())
                self._index(verdict.records)

    def renew(self, scope: Scope, lapsed: set[str]) -> None:
        """There is a new result, or the project file has changed."""
        self.scope, self.lapsed = scope, lapsed
        self._matches.clear()
        for verdict in self.standing.values():
            self._index(verdict.records)

    def copy(self) -> "Ledger":
        """What stands now, for another thread to read."""
        copy = Ledger(self.scope, self.standing.values())
        copy.renew(self.scope, self.lapsed)
        return copy

    def on(self, records: Records) -> Verdict | None:
        """The verdict in force on exactly these two."""
        verdict = self.standing.get(frozenset(records))
        return verdict if verdict and verdict.verdict_id not in self.lapsed else None

    def deciding(self, records: Records) -> Verdict | None:
        """Their own verdict, unless one of them is matched to another in its only place."""
        for place in self._places(records):
            matches = (self.standing[couple] for couple in self._matches.get(place, ()))
            latest = max(matches, key=lambda each: each.recency, default=None)
            if latest and latest.couple != frozenset(records):
                return latest
        return self.on(records)

    def answer(self, records: Records, since: str = "") -> str | None:
        """Nothing that was decided before the time `since` counts."""
        own, deciding = self.on(records), self.deciding(records)
        if deciding and deciding is not own and deciding.decided_at >= since:
            return NON_MATCH
        return own.verdict if own and own.decided_at >= since else None

    def overturned_by(self, verdict: Verdict) -> list[Verdict]:
        """The decisions that a new verdict would cancel."""
        own = self.on(verdict.records)
        found = [own] if own and own.verdict not in (UNSURE, verdict.verdict) else []
        for place in self._places(verdict.records) if verdict.verdict == MATCH else ():
            others = (self.standing[each] for each in self._matches.get(place, ()))
            found += [
                each
                for each in others
                if each.couple != verdict.couple and self.deciding(each.records) is each
            ]
        return sorted(found, key=lambda each: each.recency)

    def _places(self, records: Records) -> list[tuple[Ref, str]]:
        ends = (records, records[::-1])
        return [(own, other[0]) for own, other in ends if other[0] in self.scope.unique]

    def _index(self, records: Records) -> None:
        verdict, couple = self.on(records), frozenset(records)
        self.touched += records
        for place in self._places(records):
            if verdict and verdict.verdict == MATCH:
                self._matches[place].add(couple)
            else:
                self._matches[place].discard(couple)
