"""A record that sqlmpi_erased lists enters no run, whichever way its source is read."""

import hashlib

import duckdb
import pytest

from tests.monitor.county import County, registers


@pytest.mark.parametrize("way", ["run", "script", "copied"])
def test_an_erased_record_leaves_no_trace_in_the_next_run(tmp_path, monkeypatch, way):
    county, (civil, tax) = County(tmp_path), registers(300)
    person = civil[100]
    person["last"] = "ZUMARRAGA"
    county.load(2015, civil, tax)
    county("run", "both")
    held = "SELECT id FROM civil_records UNION SELECT val FROM civil_values"
    before, links = set(county.rows(held)), county.links()
    assert person["id"] in dict(links)

    script = county("render", "both", "--dialect", "duckdb")
    with duckdb.connect(county.db) as db:
        db.execute(script)  # it makes the table
        listed = [("civil", person["id"]), ("tax", civil[101]["id"])]
        for source, id in listed:
            digest = hashlib.md5(id.encode()).hexdigest()
            db.execute("INSERT INTO sqlmpi_erased VALUES (?, ?)", [source, digest])
        if way == "script":
            db.execute(script)
    if way != "script":
        monkeypatch.setattr("sqlmpi.plan.sources.SourcePlan.costly", way == "copied")
        county("run", "both")

    gone = {value for (value,) in before - set(county.rows(held))}
    assert {person["id"], "ZUMARRAGA"} <= gone <= set(map(str, person.values()))
    assert county.links() == {link for link in links if link[0] != person["id"]}
