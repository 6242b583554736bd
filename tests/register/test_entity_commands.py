"""`sqlmpi entity` and `explain register`, as a data steward uses them."""

import json
import random

import duckdb
import pytest
from register_office import COLUMNS, crowd, groups, person, together
from typer.testing import CliRunner

from sqlmpi.cli import app
from sqlmpi.errors import Refusal
from sqlmpi.workflows.entities import Index

WHY = ("--reason", "Seen on paper.", "--by", "Steward", "--yes")


def entity(office, *arguments):
    return office.run("entity", *arguments, "--db", office.db, "--models", office.models)


def shown(office, named):
    return json.loads(entity(office, "show", named, "--json"))


def found(office, **values):
    return json.loads(entity(office, "find", *map("=".join, values.items()), "--json"))


def explained(office, one, other):
    given = ("--db", office.db, "--models", office.models)
    return office.run("explain", "register", one, other, *given)


def placed(office):
    latest = "load_year = (SELECT max(load_year) FROM register_records)"
    return dict(office.sql(f"SELECT record_id, entity FROM register_records WHERE {latest}"))


def add(office, source, rows):
    office.write("new.csv", [row | {"id": key} for key, row in rows.items()], COLUMNS)
    entity(office, "add", source, office.folder / "new.csv", "--out", office.folder / "added.csv")
    return {row["id"]: int(row["entity"]) for row in office.read("added")}


def amend(office, name, rows):
    """Changes a source's file. A row of None goes."""
    held = {row["id"]: row for row in office.read(name)} | rows
    office.write(f"{name}.csv", [row | {"id": k} for k, row in held.items() if row], COLUMNS)


@pytest.fixture
def office(first_year, tmp_path):
    return first_year.fork(tmp_path)


def test_a_mistyped_person_comes_first_and_a_stranger_finds_nobody(first_year):
    rng, queries = random.Random(5), []
    for number in range(60):
        names = rng.choice([("first", "last"), ("last", "birth"), ("first", "birth", "town")])
        query, place = {name: person(number)[name] for name in names}, rng.randrange(5)
        text = query[names[0]].lower()
        typed = [text[:place] + "x" + text[place + 1 :], text[:place] + text[place + 1 :]]
        queries.append(query | {names[0]: rng.choice(typed)})
    queries += [person(f"stranger {number}") for number in range(30)]
    index = Index(first_year.setup(2015))
    with index.visit(first_year.db) as session:
        matches = index.find_all(session, queries)
        alone = [index.find(session, query) for query in queries[:3] + queries[-1:]]
    best = {match["query"] - 1: match["entity"] for match in reversed(matches)}
    assert best == {number: first_year.entities[f"c{number}"] for number in range(60)}
    assert [each[0]["entity"] for each in alone[:3]] == [best[0], best[1], best[2]]
    assert alone[3] == []


def test_namesakes_share_the_probability_and_an_identifier_tells_them_apart(first_year):
    both = found(first_year, **person("same"))
    assert len(both) == 3 and len({each["probability"] for each in both}) == 1
    assert 0.99 < sum(each["probability"] for each in both) <= 1
    assert both[0]["agreement"]["first"] == "equal"
    [best, *_] = found(first_year, nic="C_SAME2", last=person("same")["last"])
    assert (best["entity"], best["probability"] > 0.99) == (first_year.entities["c_same2"], True)


def test_a_query_that_cannot_be_read_is_refused(first_year):
    with pytest.raises(Refusal, match="birth is not among dates"):
        found(first_year, last="Silva", birth="yesterday")
    with pytest.raises(Refusal, match="cannot be searched by surname"):
        found(first_year, surname="Silva")
    assert found(first_year, last="x'); DROP TABLE t; -- :given_1 :private_1") == []


def test_the_printed_query_gives_what_find_does(first_year):
    given = {"first": person(8)["first"], "birth": person(8)["birth"]}
    options = ("--dialect", "duckdb", "--year", 2015, "--models", first_year.models)
    query = first_year.run("entity", "query", *given, *options)
    with duckdb.connect(first_year.db, read_only=True) as db:
        rows = db.execute(query, given).fetchall()
    assert [row[2:4] for row in rows] == [
        (each["entity"], each["probability"]) for each in found(first_year, **given)
    ]
    assert rows[0][2] == first_year.entities["c8"]
    assert ":first" in first_year.run("entity", "query", *given, *options[2:])
    with pytest.raises(Refusal, match="cannot plan"):
        first_year.run("entity", "query", *given, "--dialect", "spark", *options[2:])


def test_values_are_shown_as_spelt_in_each_year(office):
    name = {"first": "José-María", "last": "d'Ávila", "street": "s 12/b"}
    amend(office, "civil_2015", {"c1": person(1) | name})
    amend(office, "civil_2016", {"c1": person(1) | name | {"last": "D'AVILA"}})
    amend(office, "work_2016", {"w1": person(1) | {"nic": "C-1", "nif": "t1"}})
    amend(office, "civil_2015", {"c3": person(3) | {"first": "=cmd|x"}})
    number = office.build(2015)["c1"]
    assert "'=cmd|x" in [row["first"] for row in office.read("residents")]
    [resident] = (row for row in office.read("residents") if row["entity"] == str(number))
    assert (name | {"nic": "c1", "nif": "t1"}).items() <= resident.items()
    office.build(2016)
    whole = shown(office, "work:w1")
    records = {each["id"]: each for each in whole["records"]}
    assert (whole["entity"], records.keys()) == (number, {"c1", "t1", "w1"})
    assert (whole["golden"]["first"], whole["golden"]["last"]) == ("José-María", "D'AVILA")
    assert [each["values"]["last"] for each in records["c1"]["years"]] == ["d'Ávila", "D'AVILA"]
    assert [each["values"]["nic"] for each in records["w1"]["years"]] == ["c1", "C-1"]
    assert {link["method"] for link in whole["links"]} >= {"identifier"}
    assert "José-María" in entity(office, "show", number)


def test_a_retired_id_leads_to_its_successor(first_year, second_year):
    old = {first_year.entities[each] for each in ("c_merges", "t_merges")}
    [retired] = old - {second_year.entities["c_merges"]}
    whole = shown(second_year, retired)
    assert (whole["asked"], whole["entity"]) == (retired, second_year.entities["c_merges"])
    assert [each["event"] for each in whole["history"]] == ["merge"]
    with pytest.raises(Refusal, match="no entity 99999"):
        shown(second_year, 99999)


def test_explain_gives_the_registers_own_decision(first_year):
    assert "One person" in (said := explained(first_year, "civil:c_dies", "tax:t_dies"))
    assert said.count("by a shared identifier") == 2
    said = explained(first_year, "civil:c_claimed", "work:w_claimant")
    assert "Two people" in said and "one record of work" in said
    assert "waits for review" in explained(first_year, "civil:c_same1", "tax:t_same")
    assert "differs outright" in explained(first_year, "civil:c0", "school:s_twice1")


def test_added_records_are_placed_and_last_until_their_source_has_news(first_year, office):
    before = first_year.entities
    rows = {
        "t0": person(0) | {"last": person(0)["last"][:-1] + "X"},
        "t_new": person("new"),
        "t_second": person(1),
        "t2": person(2) | {"street": "Moved"},
        "t3": person("heir"),
        "t4": crowd()["tax"]["t4"],
    }
    added = add(office, "tax", rows)
    assert [added[key] for key in ("t0", "t2", "t4")] == [before[key] for key in ("c0", "t2", "t4")]
    new = {added[key] for key in ("t_new", "t_second", "t3")}
    assert len(new) == 3 and min(new) > max(before.values())
    assert placed(office) == before | added
    assert found(office, **person("new"))[0]["entity"] == added["t_new"]
    stored = office.stored()
    assert add(office, "tax", rows) == added and office.stored() == stored

    for year in (2015, 2016):
        built = office.build(year)
        assert [built[key] for key in ("t0", "t_new", "t2")] == [
            added[key] for key in ("t0", "t_new", "t2")
        ]
        assert shown(office, "tax:t2")["records"][1]["values"]["street"] == "Moved"
    office.build(2015)  # the earlier year is still what it was built from
    amend(office, "tax_2016", {"t2": person(2) | {"street": "Later"}, "t_new": person("new")})
    assert office.build(2016)["t_new"] == added["t_new"]
    assert shown(office, "tax:t2")["records"][1]["values"]["street"] == "Later"
    amend(office, "tax_2016", {"t_new": None})
    assert "t_new" not in office.build(2016)


def test_added_duplicates_come_together_and_rivals_do_not(first_year, office):
    rows = {
        "s_a": person("new"),
        "s_b": person("new"),
        "s_c": person(4),
        "s_d": person("other new"),
    }
    added = add(office, "school", rows)
    assert (
        added["s_a"] == added["s_b"] != added["s_d"] and added["s_c"] == first_year.entities["c4"]
    )
    rivals = add(office, "tax", {"t_a": person(5), "t_b": person(5)})
    assert len({*rivals.values(), first_year.entities["c5"]}) == 3
    assert "waits for review" in explained(office, "tax:t_a", "civil:c5")
    office.write("new.csv", [{"id": "t_c", "first": "Ana"}])
    with pytest.raises(Refusal, match="lack the column"):
        entity(office, "add", "tax", office.folder / "new.csv")


def test_corrections_last_through_rebuilds_and_years(first_year, office):
    before = first_year.entities
    entity(office, "move", "tax:t1", "--to", before["c5"], *WHY)
    entity(office, "move", "civil:c2", "tax:t2", "--to", "new", *WHY)
    entity(office, "merge", before["c15"], before["t_abroad"], *WHY)
    now = placed(office)
    assert together(now, "t1") == together(before, "c5") | {"t1"} and now["t1"] == before["c5"]
    assert together(now, "c2") == {"c2", "t2"} and now["w2"] == before["w2"] != now["c2"]
    assert shown(office, before["t_abroad"])["entity"] == before["c15"]
    assert shown(office, "work:w2")["golden_sources"]["first"] == "work"
    [event] = shown(office, "tax:t1")["history"]
    assert (event["event"], event["by"], event["reason"]) == ("move", "Steward", "Seen on paper.")
    assert "by a verdict" in explained(office, "tax:t1", "civil:c5")
    assert office.build(2015) == now
    later = office.build(2016)
    moved = ("t1", "c1", "w1", "c5", "c2", "t2", "w2", "c15", "t_abroad", "w_abroad")
    assert [later[key] for key in moved] == [now[key] for key in moved]


@pytest.mark.parametrize("built", [False, True])
def test_an_undo_puts_records_and_ids_back(first_year, office, built):
    before = first_year.entities
    entity(office, "merge", before["c15"], before["t_abroad"], *WHY)
    entity(office, "move", "work:w2", "--to", "new", *WHY)
    if built:
        office.build(2015)
    for number in (1, 2):
        entity(office, "undo", number, *WHY)
    assert placed(office) == before == office.build(2015)
    with pytest.raises(Refusal, match="already undone"):
        entity(office, "undo", 1, *WHY)


def test_nothing_changes_unless_it_can_and_is_agreed_to(first_year, office):
    stored = office.stored()
    with pytest.raises(Refusal, match="civil has no duplicates"):
        entity(office, "merge", "civil:c1", "civil:c2", *WHY)
    with pytest.raises(Refusal, match="Give a reason"):
        entity(office, "move", "tax:t1", "--to", "new", "--reason", " ", "--yes")
    words = ["entity", "move", "tax:t1", "--to", "new", "--reason", "Why", "--db", office.db]
    words += ["--project", str(office.saved())]
    refused = CliRunner().invoke(app, words, input="n\n")
    assert "A new entity will hold" in refused.output and "Nothing was" in str(refused.exception)
    assert office.stored() == stored
    assert CliRunner().invoke(app, words, input="y\n").exit_code == 0
    assert together(placed(office), "t1") == {"t1"}


def test_an_erased_person_leaves_the_file_and_does_not_come_back(office):
    secret = {"first": "Xiomara", "last": "Quezalcóatl", "birth": "1931-03-13", "street": "ZQ4711"}
    ids = {"civil": "c_xq1", "tax": "t_xq2", "work": "w_xq3"}
    for year in (2015, 2016):
        for source, key in ids.items():
            amend(office, f"{source}_{year}", {key: secret | {"nic": "c_xq1", "nif": "t_xq2"}})
    run = ("run", "civil_tax", "--db", office.db, "--models", office.models, "--year", 2016)
    office.build(2015)
    entity(office, "move", "tax:t_xq2", "--to", "new", "--reason", "Xiomara says so", "--yes")
    entity(office, "merge", "civil:c_xq1", "tax:t_xq2", *WHY)
    before = office.build(2016)
    office.run(*run)
    marks = [*ids.values(), "xiomara", "quezalc", "1931-03-13", "zq4711"]

    def traces():
        tables = office.sql("SELECT table_name FROM information_schema.tables")
        rows = str([office.sql(f"FROM {name}") for (name,) in tables]).lower()
        raw = b"".join(
            path.read_bytes() for path in office.folder.glob("office.duckdb*") if path.is_file()
        )
        return {mark for mark in marks if mark in rows or mark.encode() in raw.lower()}

    assert traces() == {*marks}
    assert "backups" in entity(office, "erase", before["c_xq1"], *WHY)
    assert traces() == set()
    others = {key: number for key, number in before.items() if key not in ids.values()}
    assert placed(office) == others == office.build(2016)
    office.run(*run)
    assert groups(office.build(2015)) and add(office, "tax", {"t_xq2": secret}) == {}
    assert traces() == set() and found(office, **secret) == []
    log = json.loads(office.run("entity", "log", "--json", "--db", office.db))
    assert [each["action"] for each in log] == ["split", "merge", "erase"]


def test_erasing_an_heir_to_an_id_spares_its_first_holder(first_year, second_year, tmp_path):
    office = second_year.fork(tmp_path)
    entity(office, "erase", "tax:t_reissued", *WHY)
    rows = office.sql(
        "SELECT load_year, first FROM register_records WHERE record_id = 't_reissued'"
    )
    assert rows == [(2015, person("reissued")["first"])]
    office = second_year.fork(tmp_path)
    entity(office, "erase", "civil:c_reissued", *WHY)
    rows = office.sql(
        "SELECT load_year, first FROM register_records WHERE record_id = 't_reissued'"
    )
    assert rows == [(2016, person("heir1")["first"])]


def test_a_corrected_identifier_of_an_earlier_year_is_refused(second_year, tmp_path):
    office = second_year.fork(tmp_path)
    [row] = (each for each in office.read("work_2015") if each["id"] == "w1")
    amend(office, "work_2015", {"w1": row | {"nic": "c2"}})
    with pytest.raises(Refusal, match="Source work is not what the register of 2015 was built"):
        office.build(2015)


def test_names_in_each_others_place_and_parts_of_a_full_name_are_found(new_office):
    office = new_office
    office.models = office.folder / "models"
    office.project["attributes"]["first"] = {"type": "name", "swaps_with": "last"}
    for name, part in (("first", "given"), ("last", "family")):
        office.project["sources"]["civil"]["columns"][name] = {"from": "first", "part": part}
    rows = {row["id"]: row for row in office.read("civil_2015")}
    named = {
        k: row | {"first": f"Dr. {row['first']} {row['last']}".title()} for k, row in rows.items()
    }
    amend(office, "civil_2015", named)
    number, her = office.build(2015)["c9"], person(9)
    golden = shown(office, number)["golden"]
    assert (golden["first"], golden["last"]) == (her["first"].title(), her["last"].title())
    assert found(office, first=her["last"], last=her["first"][1:])[0]["entity"] == number
    assert found(office, nic="c9")[0]["entity"] == number
    [alone] = found(office, street=rows["c9"]["street"], birth=her["birth"])
    assert alone["entity"] == number and alone["probability"] > 0.9


def test_one_session_answers_files_of_other_columns_and_of_many_batches(first_year):
    index = Index(first_year.setup(2015))
    with index.visit(first_year.db) as session:
        for names in (("first", "last"), ("birth", "street", "town")):
            queries = [{name: person(n)[name] for name in names} for n in range(120)]
            best = [match["entity"] for match in index.find_all(session, queries, most=1)]
            assert best == [first_year.entities[f"c{n}"] for n in range(120)]
