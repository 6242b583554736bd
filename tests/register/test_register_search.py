"""What is left to the search, and the passes that it takes."""

import pytest
from register_office import PASSES, person, together

from sqlmpi.workflows.register import Builder


@pytest.mark.parametrize(
    ("settings", "runs"),
    [({}, False), ({"match_keys": [["first", "last", "birth"]]}, True), ({"passes": PASSES}, True)],
)
def test_a_pair_leaves_a_few_records_to_the_search_unless_it_has_rules(new_office, settings, runs):
    pair = new_office.project["pairs"]["civil_school"]
    del pair["passes"]
    pair |= settings
    school = {f"s{n}": person(n) | {"nic": f"c{n}" if n else ""} for n in range(30)}
    new_office.receive(2015, {"school": school})
    entities = new_office.build(2015)
    assert all(f"c{n}" in together(entities, f"s{n}") for n in range(30))
    assert (("register", "links", "civil_school", "proposed") in new_office.metrics) == runs


def test_a_pair_runs_if_the_search_has_too_few_passes_for_it(new_office):
    for pair in new_office.project["pairs"].values():
        del pair["passes"]
    new_office.project["register"] = {"passes": PASSES[:2]}
    with new_office.job(2015) as job:
        job.load_models()
        assert Builder(job).register.obliged(job.models) == list(job.plan.pairs)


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
