"""A text that is longer than a thing's name is not taken for the thing."""

import csv
import random
from collections import defaultdict
from itertools import combinations

import pytest

import sqlmpi

SYLLABLES = [one + other for one in "bdfgklmnprstvz" for other in "aeiou"]


def words(rng, count):
    return " ".join("".join(rng.sample(SYLLABLES, 3)).title() for _ in range(count))


def pairs(entities):
    members = defaultdict(list)
    for record, entity in entities:
        members[entity].append(int(record))
    return {pair for own in members.values() for pair in combinations(sorted(own), 2)}


def errors(folder, header, rows):
    """False and missed pairs, as shares of the true ones. A row starts with its entity."""
    with (path := folder / "things.csv").open("w", newline="") as file:
        numbered = ([number, *row[1:]] for number, row in enumerate(rows))
        csv.writer(file).writerows([["id", *header], *numbered])
    result = sqlmpi.link(path, id="id").table.to_pylist()
    found = pairs((row["id"], row["entity"]) for row in result)
    true = pairs(enumerate(row[0] for row in rows))
    return len(found - true) / len(true), len(true - found) / len(true)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_firm_is_its_name_whatever_its_records_say_that_it_does(tmp_path, seed):
    rng, rows = random.Random(seed), []
    cities = [words(rng, 1) for _ in range(30)]
    for firm in range(120):
        name, city, said = words(rng, 2), rng.choice(cities), []
        for _ in range(1 + 150 // (firm + 1)):
            said.append(rng.choice(said) if said and rng.random() < 0.1 else words(rng, 12))
            rows.append([firm, f"{name} {rng.choice(['Ltd', 'Limited', 'Inc.'])}", city, said[-1]])
    false, missed = errors(tmp_path, ["name", "city", "inventions"], rows)
    assert false == 0 and missed < 0.02


@pytest.mark.parametrize("seed", [1, 2])
def test_a_paper_is_its_title_however_long_its_list_of_authors(tmp_path, seed):
    rng, rows = random.Random(seed), []
    teams = [words(rng, 14) for _ in range(150)]
    for paper in range(400):
        title, team = words(rng, 5), rng.choice(teams)
        spellings = [team, " ".join(team.split()[:4]) + " et al.", team]
        rows += [[paper, title, authors] for authors in spellings[: rng.choice([1, 1, 2, 3])]]
    false, missed = errors(tmp_path, ["title", "authors"], rows)
    assert false == 0 and missed < 0.02
