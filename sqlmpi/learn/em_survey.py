"""Before any pair is seen: which attributes repeat others, and which passes to start from."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from sqlmpi.db.engines import Results
from sqlmpi.plan.pairs import PairPlan

KEYS = 12  # attributes that passes may use; the correction for blocking enumerates their subsets
LONGEST_PASS = 4
TRIED, CHOSEN = 18, 9  # passes that are sized, and passes that are run
PAIRS_PER_ANCHOR, LEAST_PAIRS = 3, 20_000  # what one pass may build by chance
STRANGERS, STRANGER_RECORDS = 15_000, 1_500  # random pairs, and the records of a side in them
INSIDE, COVERED = 0.8, 0.6  # of records that hold a part in the whole; of the whole's letters


@dataclass(frozen=True)
class Column:
    """Shares are of all pairs, and of the left side's values."""

    compared: float  # neither value is missing
    agreeing: float
    words: float  # the mean number in a value
    length: float
    years: float


@dataclass(frozen=True)
class Survey:
    anchors: int
    lefts: int
    rights: int
    pairs: float  # those that belong to the anchors
    columns: dict[str, Column]  # without the repeats
    repeats: dict[str, list[str]]  # an attribute that others spell out, and those others

    @property
    def budget(self) -> int:
        return max(PAIRS_PER_ANCHOR * self.anchors, LEAST_PAIRS)

    @property
    def strangers(self) -> dict[str, object]:
        """What templates/em/counts.sql needs to draw the random pairs."""
        taken = [min(each, STRANGER_RECORDS) for each in (self.lefts, self.rights)]
        draws = [10**6 * STRANGER_RECORDS // max(each, 1) for each in (self.lefts, self.rights)]
        return {"draws": draws, "lots": 1 + math.prod(taken) // STRANGERS}


def read_survey(pair: PairPlan, results: Results) -> Survey:
    [(anchors, lefts, rights)] = results["em_sizes"].rows
    names = list(pair.compared)
    sums = {
        names[int(place)]: [float(each or 0) for each in row]
        for place, *row in results["em_values"].rows
    }
    # A filtered side has fewer records than its source, whose values were counted.
    left = max(lefts, 1, *(each[0] for each in sums.values()))
    right = max(rights, 1, *(each[1] for each in sums.values()))
    repeats = _repeats(names, results["em_parts"].rows)
    columns = {}
    for name in (each for each in names if each not in repeats):
        filled, others, agreeing, words, length, years = sums[name]
        columns[name] = Column(
            compared=filled / left * others / right,
            agreeing=agreeing / left / max(right - pair.dedupe, 1),
            words=words / max(filled, 1),
            length=length / max(filled, 1),
            years=years / max(filled, 1),
        )
    pairs = anchors * ((rights - 1) / 2 if pair.dedupe else rights)
    return Survey(int(anchors), int(lefts), int(rights), float(pairs), columns, repeats)


def _repeats(names: list[str], rows: Sequence[Sequence[int]]) -> dict[str, list[str]]:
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


def possible_passes(survey: Survey) -> list[list[str]]:
    """The loosest combinations of whole values on which few strangers would agree by chance."""
    chance = {name: each.agreeing for name, each in survey.columns.items() if each.agreeing}

    def promise(name: str) -> float:
        filled = survey.columns[name].compared
        return filled * math.log(filled / chance[name])

    keys = sorted(chance, key=promise, reverse=True)[:KEYS]
    keys = [name for name in keys if survey.columns[name].compared > 0.1] or keys
    found: dict[tuple[str, ...], float] = {}
    for size in range(1, LONGEST_PASS + 1):
        for names in combinations(keys, size):
            share = math.prod(chance[name] / survey.columns[name].compared for name in names)
            if share * survey.pairs <= survey.budget and not any({*q} < {*names} for q in found):
                found[names] = math.prod(survey.columns[name].compared for name in names)
    return _varied(found, TRIED) or [keys] * bool(keys)


def affordable_passes(
    survey: Survey, passes: list[list[str]], sizes: Mapping[int, float]
) -> list[int]:
    """Places in `passes`. Attributes that go together make more pairs than chance would."""
    limit = max(4 * survey.budget, min(sizes.values(), default=0))
    fitting = [each for place, each in enumerate(passes) if sizes.get(place, math.inf) <= limit]
    chosen = _varied({tuple(each): 1 for each in fitting}, CHOSEN)
    return [passes.index(each) for each in chosen]


def _varied(filled: Mapping[tuple[str, ...], float], count: int) -> list[list[str]]:
    """Passes that share few attributes, so that each attribute has passes without it."""
    chosen: list[tuple[str, ...]] = []

    def cost(names: tuple[str, ...]) -> float:
        used = sum(name in each for each in chosen for name in names)
        return (used + len(names)) / filled[names]

    while len(chosen) < min(count, len(filled)):
        chosen.append(min((each for each in filled if each not in chosen), key=cost))
    return [list(each) for each in chosen]
