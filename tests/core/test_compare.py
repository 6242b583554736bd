"""Levels and rarities against jellyfish and plain Python."""

import math
from collections import Counter
from itertools import product

import jellyfish
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tiny import job_of, named

from sqlmpi.steps.compare import Comparer


def compared(left, right, attribute):
    """(left value, right value) -> (level's name, rarity) of the attribute v."""
    rows = [
        [row if isinstance(row, dict) else {"v": row} for row in side] for side in (left, right)
    ]
    attributes = {"v": attribute} | ({"w": "name"} if "w" in rows[0][0] else {})
    with job_of(dict(zip("ab", rows, strict=True)), attributes) as job:
        job.run_to("identify")
        pair = job.plan.pairs["ab"]
        job.engine.execute(
            "CREATE TABLE every_pair AS SELECT l.record_key AS left_record, "
            "r.record_key AS right_record FROM tmp_a_records l, tmp_b_records r"
        )
        comparer = Comparer(job.session.script, pair)
        comparer.offer_pairs("every_pair", "All pairs.")
        job.session.run()
        found = named(job, comparer.comparisons, "v_level, v_rarity")
    levels = pair.compared["v"].levels
    return {
        (rows[0][int(a) - 1]["v"], rows[1][int(b) - 1]["v"]): (levels[level].name, rarity)
        for a, b, level, rarity in found
    }


def jaro_winkler(one, other):
    """As UTL_MATCH has it: the prefix counts whatever the Jaro similarity."""
    jaro = jellyfish.jaro_similarity(one, other)
    prefix = max(n for n in range(5) if one[:n] == other[:n] and n <= len(one))
    return jaro + 0.1 * prefix * (1 - jaro)


def jaccard(one, other):
    return len(one & other) / len(one | other)


def grams(text, size):
    return {text[at : at + size] for at in range(max(len(text) - size + 1, 1))}


REFERENCES = {
    "levenshtein:2": lambda a, b: jellyfish.levenshtein_distance(a, b) <= 2,
    "jaro_winkler:0.9": lambda a, b: jaro_winkler(a, b) >= 0.9 - 1e-9,
    "jaro_winkler:0.6": lambda a, b: jaro_winkler(a, b) >= 0.6 - 1e-9,
    "soundex": lambda a, b: len({jellyfish.soundex(each.replace(" ", "")) for each in (a, b)}) == 1,
    "jaccard:0.3": lambda a, b: jaccard(set(a.split()), set(b.split())) >= 0.3,
    "bigrams:0.4": lambda a, b: jaccard(grams(a, 2), grams(b, 2)) >= 0.4,
    "trigrams:0.2": lambda a, b: jaccard(grams(a, 3), grams(b, 3)) >= 0.2,
    "anagram": lambda a, b: sorted(a) == sorted(b),
    "suffix:2": lambda a, b: a[-2:] == b[-2:] and len(a) > 1,
}
WORDS = st.lists(st.text("ABHPST", min_size=1, max_size=4), min_size=1, max_size=2).map(" ".join)


@pytest.mark.parametrize("level", REFERENCES)
@settings(max_examples=2)
@given(st.lists(WORDS, min_size=40, max_size=40))
def test_text_levels(level, words):
    words = sorted(
        {*words, "ASHCRAFT", "ASRAFT", "PFISTER", "PSTER", "MARTHA", "MARHTA", "MARTHA A"}
    )
    found = compared(words, words, {"type": "text", "compare": [level]})
    for a, b in product(words, words):
        expected = "equal" if a == b else level if REFERENCES[level](a, b) else "differs"
        assert found[a, b][0] == expected, (a, b)


@pytest.mark.parametrize(
    ("attribute", "one", "expected"),
    [
        (
            {
                "type": "date",
                "compare": [
                    "unordered",
                    "year_month",
                    "year_day",
                    "month_day+years_apart:2",
                    "month_day",
                    "year+new_year",
                    "year",
                ],
            },
            "1980-02-03",
            {
                "1980-03-02": "unordered",
                "1980-02-13": "year_month",
                "1980-12-03": "year_day",
                "1978-02-03": "month_day+years_apart:2",
                "1977-02-03": "month_day",
                "1980-01-01": "year+new_year",
                "1980-05-06": "year",
                "1981-05-06": "differs",
                None: "missing",
            },
        ),
        (
            {"type": "code", "levels": [2, 4, 6]},
            "010203",
            {
                "010203": "equal",
                "0102": "prefix:4+shorter:6",
                "010204": "prefix:4",
                "010303": "prefix:2",
                "110203": "differs",
            },
        ),
        (
            {"type": "number", "compare": ["distance:1", "relative:0.1"]},
            "100",
            {"100.0": "equal", "99": "distance:1.0", "110": "relative:0.1", "-100": "differs"},
        ),
        ("name", "山田", {"山田": "equal", "川口": "differs"}),
    ],
)
def test_levels_of_each_type(attribute, one, expected):
    found = compared([one], list(expected), attribute)
    assert {other: found[one, other][0].removesuffix(".0") for other in expected} == {
        other: level.removesuffix(".0") for other, level in expected.items()
    }


def test_swapped_names():
    right = [{"v": "SILVA", "w": "ANA"}, {"v": "COSTA", "w": "ANA"}]
    found = compared([{"v": "ANA", "w": "SILVA"}], right, {"type": "name", "swaps_with": "w"})
    assert (found["ANA", "SILVA"][0], found["ANA", "COSTA"][0]) == ("swapped", "differs")


def test_rarity_is_minus_ln_of_the_share_of_what_agrees():
    left, right = ["0101"] * 5 + ["0102", "0201", None], ["0101", "0103", "0201", None]
    found = compared(left, right, {"type": "code", "levels": [2, 4]})
    counts = Counter(filter(None, left + right))
    for pair, agreeing in {("0101", "0101"): 6, ("0201", "0201"): 2, ("0102", "0103"): 8}.items():
        assert found[pair][1] == pytest.approx(math.log(counts.total() / agreeing), abs=0.05)
    assert (found[None, None], found[None, "0101"]) == (("missing", 1), ("missing", 0))


def test_of_two_categories_that_differ_the_commoner_gives_the_rarity():
    found = compared(["PT"] * 8 + ["BR", "CV"], ["PT"] * 8 + ["BR", "UA"], "category")
    for values, share in {("BR", "PT"): 0.8, ("PT", "UA"): 0.8, ("CV", "BR"): 0.1}.items():
        assert found[values] == ("differs", pytest.approx(-math.log(share), abs=0.06))
