import random
from itertools import product

import pytest
from tiny import PERSON, job_of, named, outcome, people

from sqlmpi.errors import Refusal

KEYS = {
    "first": lambda row: {row["first"]},
    "birth.year": lambda row: {row["birth"] and row["birth"][:4]},
    "last.token": lambda row: set((row["last"] or "").split()),
    "first.prefix:1": lambda row: {row["first"] and row["first"][0]},
    "first.either": lambda row: {
        row["first"] and row["last"] and frozenset([row["first"], row["last"]])
    },
    "sex": lambda row: {row["sex"]},
}
NEVER_SURE = {(name, level): 0 for name in PERSON for level in ("equal", "swapped", "differs")}


@pytest.mark.parametrize("seed", range(4))
def test_each_pair_is_scored_once_in_the_first_pass_that_it_meets(seed):
    chance = random.Random(seed)
    names = ["ANA", "AIDA", "RUI", "RUI EVA", "EVA ANA", None]
    choices = [names, names, ["1980-02-03", "1980-11-12", "1951-02-03", None], ["F", "M", None]]
    a, b = (
        [dict(zip(PERSON, map(chance.choice, choices), strict=True)) for _ in range(30)]
        for _ in "ab"
    )
    passes = [chance.sample(sorted(KEYS), 2) for _ in range(5)]
    attributes = {"first": {"type": "name", "swaps_with": "last", "compare": "equal"}}
    attributes |= {
        name: {"type": PERSON[name], "compare": "equal"} for name in ("last", "birth", "sex")
    }
    with job_of({"a": a, "b": b}, attributes, pair={"passes": passes}, weights=NEVER_SURE) as job:
        job.run_to("match")
        strict = job.plan.pairs["ab"].passes(passes)[0].number
        expected = []
        for (i, one), (j, other) in product(enumerate(a, 1), enumerate(b, 1)):
            met = [
                number
                for number, keys in enumerate(passes, 1)
                if all(KEYS[key](one) & KEYS[key](other) - {None} for key in keys)
            ]
            if met:
                expected.append((str(i), str(j), strict if strict in met else met[0]))
        assert named(job, "tmp_ab_scored", "pass_no") == sorted(expected)
        unblocked = job.metrics()["ab", "match", "left", "unblocked"]
        assert unblocked == len(a) - len({left for left, _, _ in expected})


def born_on_one_day(count):
    letters = "BCDFGHJKLMNPQRSTVZ"
    names = ["".join(each) for each in product(letters, repeat=3)][:count]
    return people(*(f"{name} {name[::-1]}A 1962-07-15 F" for name in names))


def test_an_oversized_block_is_split():
    crowd = born_on_one_day(2000)
    links, metrics = outcome({"a": crowd, "b": crowd}, pair={"passes": [["birth"]]})
    assert set(links) == {(str(n), str(n)) for n in range(1, 2001)}
    assert metrics["ab", "match", "pass 1", "oversized_blocks"] == 1
    assert metrics["ab", "match", "pass 1", "pairs"] == 2000


def test_a_block_that_cannot_be_split_is_skipped_and_left_to_later_passes():
    crowd = [row | {"first": "ANA"} for row in born_on_one_day(50)]
    pair = {"passes": [["birth"], ["last"]], "max_block_pairs": 100}
    links, metrics = outcome({"a": crowd, "b": crowd}, pair=pair)
    assert metrics["ab", "match", "pass 1", "skipped_records"] == 100
    assert set(links) == {(str(n), str(n)) for n in range(1, 51)}


def test_a_date_alone_is_less_strict_than_a_name_with_an_address():
    rows = [{"first": "ANA", "birth": "1980-02-03", "home": "1 Mill Road"}]
    attributes = {"first": "name", "birth": "date", "home": "address"}
    with job_of({"a": rows, "b": rows}, attributes) as job:
        assert job.plan.pairs["ab"].passes([["birth"], ["first", "home"]])[0].number == 2


def test_a_pass_past_the_limit_is_refused_before_it_is_built():
    crowd = born_on_one_day(50)
    with pytest.raises(Refusal, match="pass 1 would build 2500 pairs"):
        outcome({"a": crowd, "b": crowd}, pair={"passes": [["birth"]], "max_pairs": 1000})


def test_match_keys_take_unique_agreements_in_order():
    a = people(
        "ANA SILVA 1980-02-03 F", "ANA COSTA 1980-02-03 F", "EVA LUZ 1970-01-05 F", "RUI - - M"
    )
    b = people(
        "ANA SILVA 1980-02-03 F",
        "ANA DIAS 1980-02-03 F",
        *["EVA LUZ 1970-01-05 F"] * 2,
        "RUI - - M",
    )
    keys = [["first", "last", "birth"], ["first", "birth"]]
    links, _ = outcome({"a": a, "b": b}, pair={"match_keys": keys, "passes": [["birth"]]})
    assert links == {
        ("1", "1"): "key 1",
        ("2", "2"): "key 2",
        ("3", "3"): "review",
        ("3", "4"): "review",
    }


def test_a_side_of_a_pair_may_be_filtered():
    rows = people("ANA SILVA 1980-02-03 F", "RUI COSTA 1951-11-20 M")
    links, metrics = outcome({"a": rows, "b": rows}, pair={"right_filter": "sex = 'M'"})
    assert (links, metrics["ab", "identify", "right", "excluded"]) == ({("2", "2"): "model"}, 1)
