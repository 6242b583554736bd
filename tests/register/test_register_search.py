"""What is left to the search, and the passes that it takes."""

from register_office import person, together

from sqlmpi.register.build import Builder


def test_a_pair_with_few_open_records_leaves_them_to_the_search(new_office):
    school = {f"s{n}": person(n) | {"nic": f"c{n}" if n else ""} for n in range(30)}
    new_office.receive(2015, {"school": school})
    entities = new_office.build(2015)
    assert all(f"c{n}" in together(entities, f"s{n}") for n in range(30))
    methods = {item for (_, stage, item, _) in new_office.metrics if stage == "links"}
    assert "civil_tax" in methods
    assert "civil_school" not in methods


def test_but_not_if_it_has_match_keys(new_office):
    new_office.receive(2015, {"school": {"s0": person(0)}})
    new_office.project["pairs"]["civil_school"]["match_keys"] = [["first", "last", "birth"]]
    new_office.build(2015)
    assert new_office.metrics["register", "links", "civil_school", "proposed"] == 1


def test_the_search_takes_wide_passes_and_none_that_another_contains(new_office):
    for pair in new_office.project["pairs"].values():
        del pair["passes"]
    with new_office.job(2015) as job:
        job.load_models()
        models = job.models
        models["civil_tax"].blocking["wide_passes"] = [["birth.year", "street"], ["first", "last"]]
        models["civil_work"].passes = [["street", "birth"], ["last", "birth.month_day"]]
        models["civil_school"].passes = [["first", "last", "town"], ["first.soundex", "last"]]
        passes = Builder(job).register.passes(models)
    assert list(map(str, passes)) == [
        "birth.year & street",
        "first & last",
        "last & birth.month_day",
        "first.soundex & last",
    ]
