"""One bare file of things that come in families, with and without duplicates."""

import csv
import random
from collections import Counter

import pytest

import sqlmpi
from benchmarks.towns import Town

TOWN = Town(3000, seed=8)
PLACES = TOWN.surnames[:120]
ADDRESSES = sorted({each.address for each in TOWN.people})


def deduplicated(folder, header, rows, twice=0):
    """The result, and its true and false links, if the first rows stand twice."""
    numbered = list(enumerate(rows))
    with (folder / "things.csv").open("w", newline="") as file:
        ids = (
            (f"{n}_{copy}", *row)
            for copy in (0, 1)
            for n, row in numbered[: twice if copy else None]
        )
        csv.writer(file).writerows([("id", *header), *ids])
    result = sqlmpi.link(folder / "things.csv")
    found = [(row["entity"], row["id"].split("_")[0]) for row in result.table.to_pylist()]
    true, links = (
        sum(n * (n - 1) // 2 for n in Counter(keys).values())
        for keys in (found, (entity for entity, _ in found))
    )
    return result, true, links - true


def shuffled(rows):
    return random.Random(1).sample(sorted(rows), len(rows))


@pytest.mark.parametrize("twice", [0, 100])
def test_the_schools_of_a_town_are_not_one_school(tmp_path, twice):
    kinds = ("Elementary School", "High School", "Middle School", "Academy")
    names = [(f"{place} {kind}", place) for place in PLACES for kind in kinds]
    names += [(f"{name} {kinds[n % 4]}", PLACES[n % 120]) for n, name in enumerate(TOWN.streets)]
    rows = [(*each, at) for each, at in zip(shuffled({*names}), shuffled(ADDRESSES), strict=False)]
    assert deduplicated(tmp_path, ("school", "city", "address"), rows, twice)[1:] == (twice, 0)


@pytest.mark.parametrize("twice", [0, 100])
def test_numbered_districts_are_not_one_district(tmp_path, twice):
    kinds = ("School District", "Fire Protection District", "Water District", "Precinct")
    rows = shuffled([(f"{kind} {number}",) for kind in kinds for number in range(1, 200)])
    assert deduplicated(tmp_path, ["district"], rows, twice)[1:] == (twice, 0)


def test_a_file_with_one_text_says_that_it_has_little_to_go_by(tmp_path):
    rows = [(f"{name} Holdings Ltd",) for name in sorted({*TOWN.streets})]
    result, true, _ = deduplicated(tmp_path, ["company"], rows, 100)
    assert true == 100
    assert "One text is all there is to go by" in result.summary


def test_addresses_made_of_near_names_do_not_link_their_holders(tmp_path):
    given = [name + ending for name in TOWN.given["F"][:40] for ending in ("", "e", "ia")]
    draw = random.Random(3)
    names = {(draw.choice(given), draw.choice(PLACES[:80])) for _ in range(2000)}
    rows = [(one, other, f"{one}.{other}@example.org") for one, other in shuffled(names)]
    assert deduplicated(tmp_path, ("first_name", "last_name", "email"), rows)[2] == 0


def test_two_surveys_of_one_digit_answers_give_no_link(tmp_path):
    draw = random.Random(4)
    for name in "ab":
        kinds = draw.choices(range(5), k=1500)
        rows = [
            [(kind + n) % 5 if draw.random() < 0.6 else draw.randrange(5) for n in range(12)]
            for kind in kinds
        ]
        with (tmp_path / f"{name}.csv").open("w", newline="") as file:
            ids = ([f"{name}{number}", *row] for number, row in enumerate(rows))
            csv.writer(file).writerows([["id", *(f"q{n}" for n in range(12))], *ids])
    result = sqlmpi.link(tmp_path / "a.csv", tmp_path / "b.csv")
    assert result.inferred.count("category") == 12
    assert len(result.table) == 0
