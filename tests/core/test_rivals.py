"""Which of two rivals wins, through the command line."""

import csv
import json
import random
from itertools import permutations

import pytest
import tomlkit
from hypothesis import given, settings
from hypothesis import strategies as st
from tiny import people, write
from typer.testing import CliRunner

from sqlmpi.cli import app
from sqlmpi.steps import match

ATTRIBUTES = {
    "first": {"type": "name", "compare": ["levenshtein:1"]},
    "last": {"type": "name", "compare": ["levenshtein:1"]},
    "birth": {"type": "date", "compare": ["unordered"]},
    "sex": {"type": "category"},
    "phone": {"type": "code", "compare": ["levenshtein:1"]},
}
# For the levels missing, equal, near and differs.
WEIGHTS = {
    "first": (0, 5, 3, -2),
    "last": (0, 6, 3, -4),
    "birth": (0, 9, 5, -6),
    "sex": (0, 1, -3),
    "phone": (0, 8, 4, -1),
}
PASSES = [["last", "birth", "phone"], ["first", "last", "birth.unordered"], ["phone"]]


def links(folder, a, b, weights=WEIGHTS, passes=PASSES, **pair):
    """(left id, right id) -> method, under a model with these weights."""
    attributes = {name: ATTRIBUTES[name] for name in weights}
    attributes |= {"number": "identifier"} if "number" in a[0] else {}
    for name, rows in {"a": a, "b": b}.items():
        write(folder / f"{name}.parquet", rows, attributes)
    columns = {name: name for name in attributes}
    project = {
        "attributes": attributes,
        "sources": {x: {"file": f"{x}.parquet", "id": "id", "columns": columns} for x in "ab"},
        "pairs": {"ab": {"left": "a", "right": "b", "passes": passes, **pair}},
        "gates": {"stop": False},
    }
    (folder / "sqlmpi.toml").write_text(tomlkit.dumps(project))
    levels = {
        name: {
            "type": ATTRIBUTES[name]["type"],
            "levels": [
                {"name": level, "weight": 0}
                for level in ("missing", "equal", *ATTRIBUTES[name].get("compare", ()), "differs")
            ],
        }
        for name in weights
    }
    model = {"format": 1, "pair": "ab", "passes": passes, "intercept": 0, "attributes": levels}
    score = " + ".join(
        f"CASE {name}_level {' '.join(f'WHEN {n} THEN {w:.1f}' for n, w in enumerate(each))} END"
        for name, each in weights.items()
    )
    (home := folder / "models/ab").mkdir(parents=True, exist_ok=True)
    (home / "model.json").write_text(json.dumps(model))
    (home / "score.sql").write_text(score)
    where = ["--project", folder / "sqlmpi.toml", "--data", folder, "--out", folder / "links.csv"]
    done = CliRunner().invoke(app, ["run", "ab", "--db", ":memory:", *map(str, where)])
    assert done.exit_code == 0, done.exception
    with (folder / "links.csv").open() as rows:
        return {(row["left_id"], row["right_id"]): row["method"] for row in csv.DictReader(rows)}


@pytest.mark.parametrize("screened", [False, True])
@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0)])
def test_a_twin_does_not_take_a_record_whose_partner_only_a_later_pass_finds(
    tmp_path, monkeypatch, order, screened
):
    if screened:  # as among millions
        monkeypatch.setitem(match.LIMITS, "few", 0)
    a = people("ANA SILVA 1980-02-03 F phone=111")
    b = people("EVA SILVA 1980-02-03 F phone=111", "ANA SILVA 1980-03-02 F phone=111")
    assert links(tmp_path, a, b, passes=[PASSES[n] for n in order]) == {("1", "2"): "model"}


@pytest.mark.parametrize("screened", [False, True])
@pytest.mark.parametrize("sex", ["F", None])
def test_a_partner_that_is_equal_in_little_but_near_in_all_beats_a_namesake(
    tmp_path, monkeypatch, sex, screened
):
    if screened:
        monkeypatch.setitem(match.LIMITS, "few", 0)
    a = people("ANA SILVA 1980-02-03 F phone=111")
    b = people("ANA SILVA 1980-02-03 F phone=987", "ANA SILVA 1980-03-02 F phone=112")
    b[1]["sex"] = sex
    weights = WEIGHTS | {"birth": (0, 9, 8, -6)}
    passes = [["first", "last", "birth"], ["birth.unordered"]]
    assert links(tmp_path, a, b, weights, passes) == {("1", "2"): "model"}


def town(chance, count):
    """Few names, dates and telephones, so that most records have rivals."""
    values = {
        "first": ["ANA", "ANE", "EVA", "RUI", "LEONOR", None],
        "last": ["SILVA", "SILVO", "COSTA", "DIAS"],
        "birth": ["1980-02-03", "1980-03-02", "1951-11-20", "1999-07-08", None],
        "sex": ["F", "M", None],
        "phone": ["111", "112", "987", "555", "3030", None],
    }
    return [{name: chance.choice(each) for name, each in values.items()} for _ in range(count)]


@pytest.mark.parametrize("seed", range(2))
def test_the_order_of_the_passes_changes_no_link(tmp_path, seed):
    chance = random.Random(seed)
    a, b = town(chance, 60), town(chance, 60)
    first, *others = (
        links(tmp_path, a, b, passes=list(order)) for order in list(permutations(PASSES))[::2]
    )
    assert len(first) > 10
    assert others == [first, first]


LEVELS = st.floats(-2, 9).map(lambda weight: round(weight, 1))


@settings(max_examples=6)
@given(st.integers(0, 999), LEVELS, LEVELS, LEVELS)
def test_an_exact_copy_beats_a_namesake_under_any_model(
    tmp_path_factory, seed, missing, equal, near
):
    """Only the namesakes lack a value, so their segment looks sure to have partners."""
    chance = random.Random(seed)
    words = ["".join(chance.choices("BCDFGHKLMNPRST", k=7)) for _ in range(200)]
    a = people(*(f"{w} {w[::-1]} 19{n % 90:02}-05-06 F phone={w}" for n, w in enumerate(words)))
    changes = [{"phone": None}, {"sex": None}, {"phone": "0"}, {"phone": None, "sex": "M"}]
    namesakes = [row | chance.choice(changes) for row in a[:10]]
    namesakes += [row | {"phone": row["phone"][1:]} for row in a[10:15]]
    weights = WEIGHTS | {"phone": (missing, equal, near, -1)}
    passes = [["first", "last", "birth"]]
    found = links(tmp_path_factory.mktemp("copy"), a + namesakes, a[:40], weights, passes)
    assert set(found) == {(str(n), str(n)) for n in range(1, 41)}


@pytest.mark.parametrize("duplicates", [False, True])
def test_a_number_that_several_people_share_links_nobody_by_itself(tmp_path, duplicates):
    def household(*names):
        return people(*(f"{name} - F number=4711" for name in names))

    a = household("ANA SILVA", "RUTE COSTA") + people("INES DIAS - F number=82")
    b = household("LEONOR SILVA", "MARTA PINTO") + people("INES MOTA - F number=82")
    weights = {"first": (0, 5, 3, -9), "last": (0, 6, 3, -4), "sex": (0, 1, -3)}
    found = links(tmp_path, a, b, weights, [["last"]], right_duplicates=duplicates)
    assert found == {("3", "3"): "identifier"}
