"""Building a year again, after a change to the settings, the models or the files."""

import json
import shutil

import duckdb
import pytest
from register_office import crowd, groups, person, together

from sqlmpi.errors import Refusal
from sqlmpi.review.verdict import Verdict


def with_doubtful_links(office, year):
    """Tax records with less and less to go by."""
    sources = crowd()
    for n in range(60):
        sources["civil"][f"c_faint{n}"] = row = person(f"faint{n}")
        lost = ["street", "last", "town", "first"][n % 2 : 1 + n % 4]
        other = person(f"other{n}")
        sources["tax"][f"t_faint{n}"] = row | {name: other[name] for name in lost}
    office.receive(year, sources)


def fresh(office, year, folder):
    other = office.fork(folder)
    (folder / "office.duckdb").unlink()
    return other.build(year)


def demand(office, **settings):
    for pair in office.project["pairs"].values():
        pair |= settings


def weaken(office, by):
    office.models = shutil.copytree(office.models, office.folder / "edited")
    for score in office.models.glob("*/score.sql"):
        score.write_text(f"{score.read_text()} - {by}\n")


CHANGES = {
    "threshold": lambda office: demand(office, threshold=0.9999),
    "precision": lambda office: demand(office, precision=0.99999),
    "score": lambda office: weaken(office, 6),
}


@pytest.mark.parametrize(
    ("change", "years"),
    [*((name, [2015]) for name in CHANGES), ("threshold", [2015, 2016])],
)
def test_changed_settings_are_obeyed_and_the_ids_kept(new_office, tmp_path_factory, change, years):
    for year in years:
        with_doubtful_links(new_office, year)
        before = new_office.build(year)
    CHANGES[change](new_office)
    after = new_office.build(years[-1])
    assert groups(after) != groups(before)
    assert groups(after) == groups(fresh(new_office, years[-1], tmp_path_factory.mktemp("fresh")))
    assert set(before.values()) <= set(after.values())
    assert all(after[key] == before[key] for key in before if "faint" not in key)
    assert new_office.build(years[-1]) == after


@pytest.mark.parametrize("stored_format", [1, 2])
def test_a_register_without_a_year_is_built_again_like_any_other(
    new_office, tmp_path_factory, stored_format
):
    for source in new_office.project["sources"].values():
        source["file"] = source["file"].format(year="now")
    with_doubtful_links(new_office, "now")
    demand(new_office, threshold=0.9999)
    before, said = new_office.build(None), new_office.said
    assert "for review" in said
    assert new_office.build(None) == before and new_office.said == said
    assert new_office.sql("SELECT DISTINCT since FROM register_records") == [(0,)]
    assert all(row["new_civil"] == row["in_civil"] for row in new_office.read("matrix"))
    if stored_format == 1:
        new_office.sql("UPDATE sqlmpi_register_history SET since = 0")
        new_office.sql("UPDATE sqlmpi_register_loads SET format = 1, settings = NULL")
    demand(new_office, threshold=0.999999)
    after = new_office.build(None)
    assert groups(after) != groups(before)
    assert groups(after) == groups(fresh(new_office, None, tmp_path_factory.mktemp("fresh")))


def test_a_second_build_reports_as_the_first(first_year, tmp_path):
    office = first_year.fork(tmp_path)
    assert office.build(2015) == first_year.entities
    assert office.said == first_year.said and "unchanged" not in office.said
    report = json.loads(office.run("report", "--db", office.db, "--json"))["register"]
    assert report["aside"]["contradicted"]["links"] == 2 and "records" not in report


def test_a_corrected_latest_year_is_as_if_it_had_been_right(second_year, tmp_path):
    office, path = second_year.fork(tmp_path), tmp_path / "civil_2016.csv"
    right = path.read_text()
    path.write_text(right.replace(person(1)["birth"], "1920-02-02"))
    assert office.build(2016)["c1"] != second_year.entities["c1"]
    path.write_text(right)
    assert office.build(2016) == second_year.entities
    for table in ("versions", "people"):
        name = f"sqlmpi_register_{table}"
        assert office.stored()[name] == second_year.stored()[name]


@pytest.mark.parametrize(("old", "new"), [(person(1)["birth"], "1920-02-02"), ("c1,c1,", "x,x,")])
def test_a_corrected_earlier_year_is_refused_with_the_cure(second_year, tmp_path, old, new):
    office, path = second_year.fork(tmp_path), tmp_path / "civil_2015.csv"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(Refusal, match=r"Source civil is not what .* new --db"):
        office.build(2015)
    assert office.stored() == second_year.stored()


def test_nothing_that_lasts_depends_on_the_engines_hash(first_year, second_year, tmp_path):
    office = first_year.fork(tmp_path)
    given = ["--dialect", "duckdb", "--models", office.models, "--year", 2016]
    script = office.run("render", "register", *given)
    assert "hash(" in script
    with duckdb.connect(office.db) as db:
        db.execute(script.replace("hash(", "hash('another version', "))
    assert office.stored() == second_year.stored()


def test_a_verdict_lapses_when_its_id_is_reissued(first_year, tmp_path):
    office = first_year.fork(tmp_path)
    office.judge(Verdict("civil", "c_reissued", "tax", "t_reissued", "match", "tester"))
    for year in (2016, 2016, 2017):
        assert together(office.build(year), "t_reissued") == {"t_reissued"}


def test_an_undone_verdict_of_an_earlier_year_leaves_no_link(first_year, tmp_path):
    office, wrong = (
        first_year.fork(tmp_path),
        Verdict("civil", "c0", "tax", "t_abroad", "match", "x"),
    )
    office.judge(wrong)
    assert "c0" in together(office.build(2015), "t_abroad")
    office.judge(wrong.undone())
    for _ in range(2):
        assert together(office.build(2016), "t_abroad") == {"t_abroad", "w_abroad"}


def test_a_rule_on_a_year_never_loaded_is_refused(first_year, tmp_path):
    office = first_year.fork(tmp_path)
    for year in (2014, 2017):
        office.project["register"] = {"rules": [{"name": "paid", "when": f"in_tax_{year} = 1"}]}
        with pytest.raises(Refusal, match=f"has no tax of {year}. Build that year first"):
            office.build(2016)
    assert office.stored() == first_year.stored()


def test_a_gate_stops_a_year_whose_links_have_gone(first_year, tmp_path):
    office, sources = first_year.fork(tmp_path), crowd()
    sources["tax"] = {f"other{n}": person(f"stranger{n}") for n in range(len(sources["tax"]))}
    office.receive(2016, sources)
    with pytest.raises(Refusal, match="link_rate_fall failed for register"):
        office.build(2016)
    assert office.sql("SELECT DISTINCT load_year FROM register_records") == [(2015,)]
    office.run("approve", "--db", office.db, "--reason", "a new tax register")
    assert "other1" in office.build(2016)


def test_a_gate_stops_identifiers_on_the_wrong_rows(new_office):
    sources = crowd()
    for n, row in enumerate(sources["work"].values()):
        row["nic"] = f"c{n + 1}"
    new_office.receive(2015, sources)
    with pytest.raises(Refusal, match="identifier_conflicts failed for register"):
        new_office.build(2015)


def test_it_trains_as_a_pair_does_whatever_it_has_linked(second_year, tmp_path):
    office = second_year.fork(tmp_path)
    office.models = tmp_path / "by_register"
    office.build(2016)
    given = ["--db", ":memory:", "--year", 2016, "--models", tmp_path / "by_pair"]
    office.run("train", "civil_tax", *given)
    by_register, by_pair = (
        json.loads((tmp_path / name / "civil_tax/model.json").read_text())["training"]
        for name in ("by_register", "by_pair")
    )
    assert by_register["known_links"] == by_pair["known_links"] > 100


def test_the_engine_keeps_its_own_memory_limit(new_office, monkeypatch):
    limits, connect = [], duckdb.connect

    def noting(*arguments, **options):
        limits.append(options.get("config", {}).get("memory_limit"))
        return connect(*arguments, **options)

    monkeypatch.setattr(duckdb, "connect", noting)
    monkeypatch.delattr("os.sysconf")
    new_office.build(2015)
    assert set(limits) == {None}
