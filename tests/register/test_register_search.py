"""What is left to the search, the passes that it takes, and the pairs' own settings."""

import shutil

import pytest
from register_office import PASSES, crowd, person, together

from sqlmpi.plan.register import plan_register
from sqlmpi.plan.scoring import plan_scoring
from sqlmpi.workflows.train import stored_models


def planned(office):
    setup = office.setup(2015)
    renderer = setup.renderer("duckdb")
    plan = setup.plan(None, renderer)
    register = plan_register(plan, setup.years, setup.place(renderer), renderer)
    return register, stored_models(setup, plan, {})


def without_passes(office):
    for pair in office.project["pairs"].values():
        del pair["passes"]


@pytest.mark.parametrize(
    ("settings", "runs"),
    [({}, False), ({"match_keys": [["first", "last", "birth"]]}, True), ({"passes": PASSES}, True)],
)
def test_a_pair_is_left_to_the_search_unless_it_has_rules(new_office, settings, runs):
    pair = new_office.project["pairs"]["civil_school"]
    del pair["passes"]
    pair |= settings
    school = {f"s{n}": person(n) | {"nic": f"c{n}" if n else ""} for n in range(30)}
    new_office.receive(2015, {"school": school})
    entities = new_office.build(2015)
    assert all(f"c{n}" in together(entities, f"s{n}") for n in range(30))
    assert (("register", "links", "civil_school", "proposed") in new_office.metrics) == runs


def test_a_match_key_links_what_no_model_would_within_its_filter(new_office):
    rule = {"match_keys": [["street"]], "right_filter": "town <> 'OUT'"}
    new_office.project["pairs"]["civil_tax"] |= rule
    sources = crowd()
    for name, town in (("in", "T1"), ("out", "OUT")):
        sources["civil"][f"c_{name}"] = person(f"one {name}") | {"street": name}
        sources["tax"][f"t_{name}"] = person(f"other {name}") | {"street": name, "town": town}
    new_office.receive(2015, sources)
    entities = new_office.build(2015)
    assert together(entities, "t_in") == {"c_in", "t_in"}
    assert together(entities, "t_out") == {"t_out"}


@pytest.mark.parametrize("identifiers", [True, False])
def test_a_pair_may_do_without_identifiers(new_office, identifiers):
    new_office.project["pairs"]["civil_school"]["identifiers"] = identifiers
    new_office.project["pairs"]["work_school"] = {"left": "work", "right": "school"}
    new_office.project["pairs"]["work_school"] |= {"borrow": "civil_work", "passes": PASSES}
    new_office.models = shutil.copytree(new_office.models, new_office.folder / "models")
    sources = crowd()
    sources["civil"]["c_bare"] = person("bare")
    sources["school"]["s_bare"] = {"town": person("bare")["town"], "nic": "c_bare"}
    new_office.receive(2015, sources)
    entities = new_office.build(2015)
    assert (entities["s_bare"] == entities["c_bare"]) == identifiers


def test_the_thesis_method_is_not_overruled(new_office):
    pair = {"left": "civil", "right": "work", "method": "thesis", "passes": [["town"]]}
    new_office.project["pairs"], new_office.models = {"old": pair}, new_office.folder / "models"
    sources = crowd()
    sources["work"]["w7"]["town"] = "FAR"  # it has no identifier, and now shares no block
    new_office.receive(2015, sources)
    entities = new_office.build(2015)
    assert together(entities, "w14") == {"c14", "w14"}
    assert together(entities, "w7") == {"w7"}


def test_a_pass_with_many_keys_finds_what_no_other_does(new_office):
    without_passes(new_office)
    new_office.project["register"] = {"passes": [["last.gram:3", "town", "first.gram:3"]]}
    sources = crowd()
    sources["tax"]["t_abroad"] = person("abroad")
    sources["work"]["w_abroad"] = person("abroad") | {"last": person("abroad")["last"] + "S"}
    new_office.receive(2015, sources)
    assert together(new_office.build(2015), "t_abroad") == {"t_abroad", "w_abroad"}


def test_a_pair_runs_if_the_search_has_too_few_passes_for_it(new_office):
    without_passes(new_office)
    new_office.project["register"] = {"passes": PASSES[:2]}
    register, models = planned(new_office)
    assert plan_scoring(register, models).own_runs == list(register.plan.pairs.values())


def test_the_search_takes_wide_passes_and_none_that_another_contains(new_office):
    without_passes(new_office)
    register, models = planned(new_office)
    models["civil_tax"].blocking["wide_passes"] = [["birth.year", "street"], ["first", "last"]]
    models["civil_work"].passes = [["street", "birth"], ["last", "birth.month_day"]]
    models["civil_school"].passes = [["first", "last", "town"], ["first.soundex", "last"]]
    assert set(map(str, plan_scoring(register, models).loose)) == {
        "birth.year & street",
        "first & last",
        "last & birth.month_day",
        "first.soundex & last",
    }
