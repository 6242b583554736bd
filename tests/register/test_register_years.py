import pytest
from register_office import together

from sqlmpi.errors import Refusal


def events(office, event):
    query = f"SELECT entity, successor FROM register_events WHERE event = '{event}'"
    return set(office.sql(query))


def test_continuing_people_keep_their_ids(first_year, second_year):
    before, after = first_year.entities, second_year.entities
    moved = {key for key in before.keys() & after.keys() if before[key] != after[key]}
    assert moved == {"t_reissued", "c_lone_reissued", "t_merges", "s_twin"}
    assert after["c_lone_renamed"] == before["c_lone_renamed"]
    assert together(after, "c_renamed") == {"c_renamed", "t_renamed", "w_renamed"}
    assert after["t_lapses"] == before["c_lapses"]  # the entity's first record has gone


def test_only_new_and_changed_records_count_as_such(second_year):
    counted = {
        key[2:]: n for key, n in second_year.metrics.items() if key[:2] == ("register", "records")
    }
    assert (counted["civil", "added"], counted["civil", "changed"]) == (1, 3)
    assert together(second_year.entities, "c_born") == {"c_born", "t_born"}


def test_a_reissued_id_is_a_new_entity(first_year, second_year):
    before, after = first_year.entities, second_year.entities
    keys = ("t_reissued", "c_lone_reissued")
    assert all(after[key] > max(before.values()) for key in keys)
    assert events(second_year, "reissue") == {(before[key], after[key]) for key in keys}


def test_merges_and_splits_are_logged(first_year, second_year):
    before, after = first_year.entities, second_year.entities
    assert together(after, "c_merges") == {"c_merges", "t_merges", "w_merges"}
    assert events(second_year, "merge") == {(before["t_merges"], before["c_merges"])}
    assert before["t_merges"] not in after.values()
    assert together(after, "s_twin") == {"s_twin", "c_twin2"}
    assert events(second_year, "split") == {(before["c_twin1"], before["c_twin2"])}


def test_the_change_is_counted(first_year, second_year):
    before, after = set(first_year.entities.values()), set(second_year.entities.values())
    change = {key[3]: n for key, n in second_year.metrics.items() if key[1] == "change"}
    assert (change["previous_residents"], change["residents"]) == (len(before), len(after))
    assert (change["entered"], change["departed"]) == (len(after - before), len(before - after))


def test_people_who_return_get_their_ids_back(first_year, second_year, tmp_path):
    office, before = second_year.fork(tmp_path), first_year.entities
    rules = [{"name": "back", "when": "in_civil = 1 AND was_in_civil = 0 AND in_tax_2015 = 1"}]
    office.project["register"] = {"rules": rules}
    after = office.build(2017)
    assert after["c_returns"] == before["c_returns"]
    assert after["c_back"] == before["c_returns_anew"]
    assert after["c_born_later"] > max(second_year.entities.values())
    residents = {int(row["entity"]) for row in office.read("residents")}
    assert residents == {after["c_returns"], after["c_back"]}
    row = next(row for row in office.read("matrix") if row["civil_id"] == "c_back")
    assert [row[f"in_civil_{year}"] for year in (2015, 2016, 2017)] == ["1", "0", "1"]


def test_the_same_year_twice_changes_nothing(second_year, tmp_path):
    office = second_year.fork(tmp_path)
    assert office.build(2016) == second_year.entities
    assert office.stored() == second_year.stored()


def test_an_earlier_year_can_be_read_but_not_loaded(first_year, second_year, tmp_path):
    office = second_year.fork(tmp_path)
    assert office.build(2015) == first_year.entities
    assert office.read("residents") == first_year.read("residents")
    for path in tmp_path.glob("*_2017.csv"):
        path.rename(str(path).replace("_2017", "_2014"))
    with pytest.raises(Refusal, match="already at 2016"):
        office.build(2014)


def test_a_newer_format_is_refused(first_year, tmp_path):
    office = first_year.fork(tmp_path)
    office.sql("UPDATE sqlmpi_register_loads SET format = 3")
    with pytest.raises(Refusal, match="format 3, from a newer sqlmpi"):
        office.build(2016)
