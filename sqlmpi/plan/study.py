"""What training without labels looks at: a sample of one side, and its neighbours on the other."""

import math
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Any

from sqlmpi.plan.pairs import PairPlan, Side
from sqlmpi.plan.terms import Term, distinct

SAMPLE, ONE_IN, LARGEST_SAMPLE = 5000, 150, 25_000  # records; a large side gives one in so many
STRANGERS, STRANGER_RECORDS = (
    20_000,
    2000,
)  # most random pairs, and the other side's records in them
SOUGHT, COMBINED = 12, 6  # the most telling attributes give items: alone, and two by two
# Each kind of item is sought among all the other side's records, so a large side affords fewer.
SEARCHED, FEWEST_TWOS = 15_000_000, 15
LARGE = 150_000  # records; beyond that, a common value seldom finds what two together do not
BELIEF = 100  # records' worth, that names have nothing to do with a category
INSIDE, COVERED = 0.8, 0.6  # of records that hold a part in the whole; of the whole's letters


@dataclass(frozen=True)
class Column:
    compared: float  # the share of all pairs in which neither value is missing
    chance: float  # the share of those that are equal
    length: float  # of a value, on average
    years: float  # the share of values that are a year
    # Of a category: the share of a group's rarity that is in its members' names and dates, summed.
    overlap: float = 0

    @property
    def telling(self) -> float:
        """What agreement is worth, in log odds, times how often it can be had."""
        return -self.compared * math.log(self.chance)


@dataclass(frozen=True)
class Study:
    pair: PairPlan
    records: dict[str, int]  # by the name of a side
    columns: dict[str, Column]  # the attributes that count

    @property
    def own(self) -> Side:
        """The side that is sampled: the smaller of those whose records have at most one partner."""
        return min(self.pair.exclusive or self.pair.sides, key=lambda side: self.records[side.name])

    @property
    def other(self) -> Side:
        return self.pair.right if self.own is self.pair.left else self.pair.left

    @property
    def others(self) -> int:
        """The records that each of the sample could be paired with."""
        return max(self.records[self.other.name] - self.pair.dedupe, 1)

    @property
    def sampled(self) -> int:
        records = max(self.records[self.own.name], 1)
        return min(records, max(SAMPLE, records // ONE_IN), LARGEST_SAMPLE)

    @property
    def pairs(self) -> int:
        """All that the sample has."""
        return self.sampled * self.others

    @property
    def draws(self) -> int:
        """Of a million: the records with a lower draw are the sample."""
        return 10**6 * self.sampled // max(self.records[self.own.name], 1)

    @property
    def stranger_draws(self) -> int:
        return min(10**6 * STRANGER_RECORDS // self.others, 10**6)

    @property
    def lots(self) -> int:
        """Random pairs are those within one of so many lots: a power of 2, which seldom changes."""
        return 1 << (self.sampled * min(self.others, STRANGER_RECORDS) // STRANGERS).bit_length()

    @property
    def attributes(self) -> list[str]:
        return sorted(self.columns, key=lambda name: -self.columns[name].telling)[:SOUGHT]

    @property
    def names(self) -> list[str]:
        return [name for name in self.attributes if self.pair.compared[name].family == "name"]

    @property
    def grouped(self) -> list[tuple[str, str]]:
        """The most telling categories of people, each with each of their names and dates."""
        families = {name: self.pair.compared[name].family for name in self.attributes}
        categories = [name for name, each in families.items() if each == "category"]
        dates = [name for name, each in families.items() if each == "date"]
        return list(product(categories[:2], self.names[:2] + dates[:1])) if self.names else []

    @property
    def singles(self) -> list[str]:
        """What starts the columns of values and keys."""
        return [key for name in self.attributes for key in self._keys(name)]

    @property
    def twos(self) -> list[tuple[str, str]]:
        """Of each two attributes: the values, and as many of their two loosest keys as can be."""
        keys = [self._keys(name) for name in self.attributes[:COMBINED]]
        loose = [[value, *rest[-2:]] for value, *rest in keys]
        twos = [two for one, other in combinations(loose, 2) for two in product(one, other)]
        depth = {key: place for own in loose for place, key in enumerate(own)}
        ranked = sorted(twos, key=lambda two: sum(depth[key] for key in two))
        afforded = ranked[: max(FEWEST_TWOS, SEARCHED // self.others)]
        return [two for two in twos if two in afforded]

    @property
    def large(self) -> bool:
        return self.others > LARGE

    @property
    def pieces(self) -> list[Term]:
        """The keys that cut texts up for their measures."""
        compared = (self.pair.compared[name] for name in self.attributes)
        return distinct(key for each in compared for key in each.item_keys.values())

    def rarity(self, holders: int) -> int:
        """In tenths: that of an item which so many of the other side hold."""
        return round(10 * math.log(self.others / holders))

    def _keys(self, name: str) -> list[str]:
        levels = self.pair.compared[name].levels[::-1]
        loosest_first = dict.fromkeys(key.column for level in levels for key in level.keys)
        return [name, *reversed(loosest_first)]


Rows = Sequence[Sequence[Any]]


def read_survey(pair: PairPlan, rows: Rows, left_out: Container[str]) -> Study:
    """From the rows of templates/unlabelled/survey.sql."""
    sums = {int(place): [float(each or 0) for each in row] for place, *row in rows}
    records = {side.name: int(count) for side, count in zip(pair.sides, sums.pop(-1), strict=False)}
    # A filtered side has fewer records than its source, whose values were counted.
    lefts = max(1, records["left"], *(each[0] for each in sums.values()))
    rights = max(1, records["right"], *(each[1] for each in sums.values()))
    columns = {}
    for place, name in enumerate(pair.compared):
        left, right, agreeing, letters, years = sums[place]
        compared = max(left * (right - pair.dedupe), 1)
        if name not in left_out:
            share = compared / lefts / max(rights - pair.dedupe, 1)
            means = letters / max(left, 1), years / max(left, 1)
            columns[name] = Column(share, max(agreeing, 1) / compared, *means)
    return Study(pair, records, columns)


def read_communities(study: Study, rows: Rows) -> Study:
    """From the rows of templates/unlabelled/communities.sql."""
    columns = dict(study.columns)
    for place, gain, most in sorted(map(tuple, rows)):
        name = study.grouped[int(place)][0]
        share = max(float(gain), 0) / (float(most) + 100 * BELIEF)
        columns[name] = replace(columns[name], overlap=columns[name].overlap + share)
    return replace(study, columns=columns)


def read_repeats(names: Sequence[str], rows: Rows) -> dict[str, list[str]]:
    """Each attribute that others spell out, such as a full name, and those others."""
    letters = {(names[int(whole)], names[int(part)]): n for whole, part, _, _, n in rows}
    inside = {
        (names[int(whole)], names[int(part)])
        for whole, part, records, found, _ in rows
        if whole != part and found >= INSIDE * records and records > 2
    }
    repeats: dict[str, list[str]] = {}
    for whole in sorted(names[::-1], key=lambda name: -letters.get((name, name), 0)):
        parts = [part for part in names if (whole, part) in inside and part not in repeats]
        if parts and sum(letters[whole, part] for part in parts) >= COVERED * letters[whole, whole]:
            repeats[whole] = parts
    return repeats
