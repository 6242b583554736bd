"""Who is one person: relatives, sparse records, ties and verdicts, through the command."""

import pytest
from register_office import crowd, person, together

from sqlmpi.review.verdict import Verdict

WIFE = person("wife") | {"birth": "1961-04-17"}


def built(office, **added):
    """The crowd, and records whose ids start with their source's letter."""
    sources = crowd()
    for key, row in added.items():
        next(rows for name, rows in sources.items() if name[0] == key[0])[key] = row
    office.receive(2015, sources)
    return office.build(2015)


@pytest.fixture(params=["own passes", "search alone"])
def office(request, new_office):
    if request.param == "search alone":
        for pair in new_office.project["pairs"].values():
            del pair["passes"]
    return new_office


def test_relatives_who_share_a_number_are_parted(office):
    husband = WIFE | {"first": "RODRIGO", "birth": "1961-04-03"}
    twin = person("twin")
    entities = built(
        office,
        c_wife=WIFE,
        c_husband=husband,
        w_husband=husband | {"nic": "c_wife"},
        c_twin=twin,
        c_sister=twin | {"first": "TERESA"},
        s_sister=twin | {"first": "TERESA", "nic": "c_twin"},
        c_bride=person("bride"),
        w_bride=person("bride") | {"last": "MARRIED", "street": "S1", "nic": "c_bride"},
    )
    assert together(entities, "w_husband") == {"c_husband", "w_husband"}
    assert together(entities, "s_sister") == {"c_sister", "s_sister"}
    assert together(entities, "w_bride") == {"c_bride", "w_bride"}


def test_sparse_records_do_not_bridge_strangers(office):
    one = person("one")
    other = person("other") | {key: one[key] for key in ("first", "town", "street")}
    sparse = one | {"last": "", "birth": ""}
    third = person("third")
    namesake = third | {"birth": third["birth"][:-2] + "01", "nic": "elsewhere"}
    entities = built(
        office,
        c_one=one,
        t_other=other,
        w_sparse=sparse | {"nic": "c_one", "nif": "t_other"},
        s_sparse=sparse,
        c_third=third,
        w_namesake=namesake,
    )
    assert entities["c_one"] != entities["t_other"]
    assert namesake["birth"] != third["birth"]
    assert together(entities, "c_third") == {"c_third"}  # another number, and another date


def test_a_verdict_moves_only_the_record_that_it_is_about(office):
    """His tax record is so like hers that it lies in her entity, by her work record's number."""
    husband = WIFE | {"first": "RODRIGO", "birth": "1958-11-02"}
    before = built(
        office,
        c_wife=WIFE | {"street": "S1"},
        w_wife=WIFE | {"nif": "t_husband"},
        s_wife=WIFE | {"nic": "c_wife"},
        t_husband=husband | {"first": "", "birth": ""},
        c_husband=husband | {"street": "S2"},
    )
    assert together(before, "t_husband") == {"c_wife", "w_wife", "s_wife", "t_husband"}
    office.judge(Verdict("civil", "c_husband", "tax", "t_husband", "match", "tester"))
    for _ in range(2):
        assert office.build(2015) == before | {"t_husband": before["c_husband"]}


def test_a_verdict_takes_the_place_of_a_wrong_link_and_brings_true_companions(office):
    own, hidden = person("own"), person("hidden") | {"first": "", "town": "T1"}
    before = built(
        office,
        c_own=own,
        s_own=own | {"nic": "c_own"},
        t_wrong=own,
        t_right=person("changed") | {"birth": own["birth"]},
        c_hidden=person("hidden") | {"last": "OTHER", "birth": "1930-01-02", "street": "S3"},
        t_hidden=hidden,
        w_hidden=hidden | {"nif": "t_hidden"},
    )
    assert together(before, "c_own") == {"c_own", "s_own", "t_wrong"}
    assert together(before, "c_hidden") == {"c_hidden"}
    office.judge(
        Verdict("civil", "c_own", "tax", "t_right", "match", "tester"),
        Verdict("civil", "c_hidden", "tax", "t_hidden", "match", "tester"),
    )
    after = office.build(2015)
    assert together(after, "c_own") == {"c_own", "s_own", "t_right"}
    assert after["c_own"] == before["c_own"]
    assert together(after, "c_hidden") == {"c_hidden", "t_hidden", "w_hidden"}


def test_equal_links_that_conflict_through_a_third_record_go_to_review(office):
    same = person("same")
    office.project["sources"]["school"]["columns"]["nif"] = "nif"
    entities = built(
        office,
        c_a=same | {"street": "S1"},
        c_b=same | {"street": "S2"},
        t_x=same,
        w_x=same | {"nic": "c_a", "nif": "t_x"},
        s_x=same | {"nic": "c_b", "nif": "t_x"},
    )
    assert together(entities, "t_x") == {"t_x", "w_x", "s_x"}
    ties = office.sql("SELECT left_id, right_id FROM register_aside WHERE reason = 'tie'")
    assert set(ties) == {("c_a", "w_x"), ("c_b", "s_x")}
