"""Fusion and residence rules, against rows worked out in plain Python."""

import random
from collections import Counter
from fractions import Fraction

import pytest
from register_office import Office, crowd, person

from sqlmpi.errors import Refusal

DECLARED = ["civil", "tax", "work", "school"]
RANK = ["work", "school", "civil", "tax"]
LETTERS = ["usual", "listed", "early", "often", "latest", "any", "agreed", "every", "road", "door"]
REGISTER = {
    "rank": RANK,
    "fusion": {
        "listed": {"sources": ["tax", "civil"]},
        "early": "first",
        "often": "frequent",
        "latest": {"strategy": "recent", "by": "seen"},
        "any": {"strategy": "random", "seed": 5},
        "agreed": "consistent",
        "every": "all",
        "income": "mean",
        "address": {"attributes": ["road", "door"]},
    },
    "age_from": "birth",
    "breakdowns": {"letter": "usual"},
    "rules": [
        {"name": "old and idle", "when": "age >= 60 AND in_work = 0", "resident": False},
        {"name": "O'Neill's rule", "when": "usual = 'A' OR income > 20"},
        {"name": "often seen", "when": "sources >= 3"},
    ],
}


@pytest.fixture(scope="module")
def fused(first_year, tmp_path_factory):
    """The office, and for each entity its population row and its records in the order of RANK."""
    office, rng, sources = (
        Office(tmp_path_factory.mktemp("f"), first_year.models),
        random.Random(2),
        crowd(),
    )
    for n in range(4, 100, 4):
        sources["school"][f"s{n}x"] = sources["civil"][f"c{n}"] | {"nic": f"c{n}"}
    for rows in sources.values():
        for row in rows.values():
            row |= {name: rng.choice(["A", "B", "C", ""]) for name in LETTERS}
            row["income"] = rng.choice(["", "-3", "0.25", "10", "40.5"])
            row["seen"] = rng.choice(["", "2013-05-01", "2014-01-01", "2015-01-01"])
    kinds = dict.fromkeys(LETTERS, "category") | {"income": "number", "seen": "date"}
    office.project["attributes"] |= {k: {"type": kind, "compare": []} for k, kind in kinds.items()}
    for source in office.project["sources"].values():
        source["columns"] |= {name: name for name in kinds}
    office.project["register"] = REGISTER
    office.receive(2015, sources)
    entities, records = office.build(2015), {}
    for name in RANK:
        for key, row in sorted(sources[name].items()):
            records.setdefault(entities[key], []).append(row | {"source": name})
    columns = [row[0] for row in office.sql("DESCRIBE register_population")]
    rows = [dict(zip(columns, row, strict=True)) for row in office.sql("FROM register_population")]
    assert len(rows) == len(records)
    return office, [(row, records[row["entity"]]) for row in rows]


def _by_sources(order):
    return lambda held: [row for name in order for row in held if row["source"] == name]


def _most_frequent(held):
    votes = Counter(row["often"] for row in held)
    return sorted(held, key=lambda row: -votes[row["often"]])


@pytest.mark.parametrize(
    ("name", "best_first"),
    [
        ("usual", list),
        ("listed", _by_sources(["tax", "civil"])),
        ("early", _by_sources(DECLARED)),
        ("often", _most_frequent),
        ("latest", lambda held: sorted(held, key=lambda row: row["seen"], reverse=True)),
        ("agreed", lambda held: held * (len({row["agreed"] for row in held}) == 1)),
    ],
)
def test_a_chosen_value_and_its_source(fused, name, best_first):
    for row, records in fused[1]:
        best = [*best_first([each for each in records if each[name]]), {}][0]
        assert (row[name], row[f"{name}_source"]) == (best.get(name), best.get("source"))


def test_random_takes_any_record(fused):
    places = Counter()
    for row, records in fused[1]:
        held = [(each["any"], each["source"]) for each in records if each["any"]] or [(None, None)]
        places[len(held), held.index((row["any"], row["any_source"]))] += 1
    assert 0.5 < places[2, 0] / places[2, 1] < 2


def test_mean(fused):
    for row, records in fused[1]:
        held = [each for each in records if each["income"]]
        mean = held and round(sum(Fraction(each["income"]) for each in held) / len(held), 6)
        assert (Fraction(row["income"]) if row["income"] else []) == mean
        sources = " | ".join(dict.fromkeys(each["source"] for each in held))
        assert row["income_source"] == (sources or None)


def test_all_values_are_passed_on(fused):
    for row, records in fused[1]:
        values = {}
        for each in filter(lambda each: each["every"], records):
            values.setdefault(each["every"], each["source"])
        assert row["every"] == (" | ".join(values) or None)
        assert row["every_source"] == (" | ".join(values.values()) or None)


def test_the_parts_of_an_address_come_from_one_record(fused):
    for row, records in fused[1]:
        best = min(records, key=lambda each: (not each["road"], not each["door"]))
        for part in ("road", "door"):
            assert row[part] == (best[part] or None)
            assert row[f"{part}_source"] == (best["source"] if best[part] else None)


def test_rules_and_the_figures_of_the_report(fused):
    office, rows = fused
    residents, overlap = [], Counter()
    for row, records in rows:
        sources = [name for name in DECLARED if any(each["source"] == name for each in records)]
        overlap["+".join(sources)] += 1
        if 2015 - int(row["birth"][:4]) >= 60 and "work" not in sources:
            expected = ("old and idle", 0)
        elif row["usual"] == "A" or float(row["income"] or 0) > 20:
            expected = ("O'Neill's rule", 1)
        else:
            expected = ("often seen", 1) if len(sources) >= 3 else ("no rule", 0)
        assert (row["decided_by"], row["resident"]) == expected
        residents += [row] * expected[1]
    assert len({row["decided_by"] for row, _ in rows}) == 4
    assert {int(r["entity"]) for r in office.read("residents")} == {r["entity"] for r in residents}
    figures = dict(
        office.sql(
            "SELECT item, amount FROM sqlmpi_metrics WHERE stage IN ('population', 'overlap')"
        )
    )
    assert figures["letter: A"] == sum(row["usual"] == "A" for row in residents)
    assert figures["age: 40-44"] == sum("1971" <= row["birth"] < "1976" for row in residents)
    assert all(figures.get(item, n) == n >= 10 for item, n in overlap.items() if item in figures)
    for table, total in (("age", len(residents)), ("letter", len(residents)), ("", len(rows))):
        cells = [n for item, n in figures.items() if item.rpartition(": ")[0] == table]
        assert sum(cells) == total and min(cells) >= 10


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ({"rank": ["civl"]}, "Did you mean civil"),
        ({"fusion": {"town": "freqent"}}, "Did you mean frequent"),
        ({"fusion": {"twon": "first"}}, "Did you mean town"),
        ({"fusion": {"town": "mean"}}, "not for type code"),
        ({"fusion": {"town": "first", "home": {"attributes": ["town"]}}}, "fused twice"),
        ({"fusion": {"town": {"strategy": "recent", "by": "street"}}}, "names a date"),
        ({"rules": [{"name": "a", "when": "in_taxes = 1"}]}, "Did you mean in_tax"),
        ({"rules": [{"name": "a", "when": "in_tax LIKE nonsense()"}]}, "every engine"),
        ({"rules": [{"name": "a", "wen": "1 = 1"}]}, "Did you mean when"),
        ({"age_from": "town"}, "names a date"),
        ({"matrix": {"file": "none.csv", "ids": {"tax": "NIF"}}}, "no file"),
    ],
)
def test_a_mistake_is_refused_before_any_work(new_office, section, message):
    new_office.project["register"] = section
    with pytest.raises(Refusal, match=message):
        new_office.build(2015)
    assert not new_office.sql("FROM duckdb_tables()")


def test_a_project_adds_its_own_strategies(new_office):
    folder = new_office.folder / "templates/fusion"
    folder.mkdir(parents=True)
    (folder / "last.sql").write_text(
        '{% import "fusion/_choose.sql" as choose %}{% macro fuse(register, fusion, held) %}'
        '{% call choose.first_by(fusion, ["src DESC"]) %}{{ held }} h{% endcall %}{% endmacro %}'
    )
    (folder / "greatest.sql").write_text(
        "{% set computes = true %}{% macro fuse(register, fusion, held) %}"
        "SELECT entity, MAX(val) AS val, 'any' AS origin FROM {{ held }} h "
        "JOIN {{ tmp('values', fusion.attributes[0]) }} v ON v.code = h.c_last GROUP BY entity"
        "{% endmacro %}"
    )
    new_office.project["register"] = {"fusion": {"town": "last", "last": "greatest"}}
    entity = str(new_office.build(2015)["c_moved"])
    [row] = [row for row in new_office.read("residents") if row["entity"] == entity]
    assert row["town_source"] == "work"
    assert (row["last"], row["last_source"]) == (max("OLDNAME", person("moved")["last"]), "any")
