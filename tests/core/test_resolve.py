import math
from itertools import combinations

import pytest
from tiny import job_of, named, outcome, people, rows_of

from sqlmpi.steps.resolve import HEED

ANA = "ANA SILVA 1980-02-03 F"
OTHERS = ["RUI COSTA 1951-11-20 M", "LEO DIAS 1999-07-08 M"]


@pytest.mark.parametrize("copies", [2, 12])
def test_ties_go_to_review(copies):
    links, _ = outcome({"a": people(ANA), "b": people(*[ANA] * copies)})
    assert links == {("1", str(n)): "review" for n in range(1, copies + 1)}


def test_a_rival_that_has_a_better_partner_does_not_count():
    a = people("- SILVA 1980-02-03 F", ANA)
    b = people(ANA, "EVA SILVA 1980-02-03 F")
    links, _ = outcome({"a": a, "b": b}, pair={"passes": [["birth"]]})
    assert links == {("1", "2"): "model", ("2", "1"): "model"}


def test_a_tie_is_a_tie_however_strong_the_evidence():
    weights = {(name, "equal"): 45 for name in ("first", "last", "birth")}
    links, _ = outcome({"a": people(ANA, ANA), "b": people(ANA, ANA)}, weights=weights)
    assert list(links.values()) == ["review"] * 4


@pytest.mark.parametrize(
    ("pair", "expected"),
    [
        ({"right_duplicates": True}, {"model": 2}),
        ({"left_duplicates": True}, {"review": 2}),
        ({"left_duplicates": True, "right_duplicates": True}, {"model": 2}),
    ],
)
def test_a_side_with_duplicates_may_link_twice(pair, expected):
    links, _ = outcome({"a": people(ANA), "b": people(ANA, ANA)}, pair=pair)
    [(way, count)] = expected.items()
    assert list(links.values()) == [way] * count


def test_probabilities_agree_with_summing_over_every_matching():
    a = people("ANA SILVA - -", "ANA - 1980-02-03 -", *OTHERS)
    b = people("ANA SILVA 1980-02-03 -", "- SILVA - -", *OTHERS)
    weights = {("first", "equal"): 1.5, ("last", "equal"): 1, ("birth", "equal"): 2}
    with job_of({"a": a, "b": b}, weights=weights) as job:
        job.run_to("match")
        job.engine.execute("CREATE TEMP TABLE kept AS FROM tmp_ab_scored")
        job.run_to("resolve")
        odds = "(SELECT odds FROM tmp_ab_odds WHERE side = {} AND segment = t.{}_segment)"
        logits = named(
            job, "kept", f"weight + {odds.format(1, 'left')} + {odds.format(2, 'right')}"
        )
        found = {(x, y): p for x, y, p in named(job, "tmp_ab_result", "probability")}
    w = {(x, y): math.exp(logit / 1000) for x, y, logit in logits if x < "3" and y < "3"}
    assert len(w) == 3
    matchings = [each for size in range(3) for each in combinations(w, size)]
    matchings = [m for m in matchings if len({x for x, _ in m}) == len({y for _, y in m}) == len(m)]
    mass = {matching: math.prod(w[ids] for ids in matching) for matching in matchings}
    for ids in w:
        exact = sum(share for matching, share in mass.items() if ids in matching) / sum(
            mass.values()
        )
        assert found[ids] == pytest.approx(exact, abs=0.005)


def test_records_of_a_kind_that_has_no_partners_need_more_evidence():
    def named_person(number, sex):
        word = "".join("BCDFGHJKLM"[int(digit)] * 3 for digit in f"{number:03}")
        return {"first": word, "last": word, "birth": f"{1100 + number}-05-06", "sex": sex}

    attributes = {name: {"type": "name", "compare": "equal"} for name in ("first", "last")}
    attributes |= {"birth": {"type": "text", "compare": "equal"}, "sex": "category"}
    a = [named_person(n, None) for n in range(200)]
    b = [named_person(n, "LOCAL") for n in range(190)] + [
        named_person(n, "ABROAD") for n in range(300, 500)
    ]
    b += [named_person(198, "LOCAL") | {"birth": "X"}, named_person(199, "ABROAD") | {"birth": "Y"}]
    weights = {("birth", "differs"): -8}
    links, _ = outcome({"a": a, "b": b}, attributes=attributes, weights=weights)
    assert links["199", "391"] == "model"
    assert links.get(("200", "392")) != "model"


def test_a_segments_odds_are_drawn_towards_those_of_a_usual_link():
    def person(number, kind):
        return {"tag": f"T{number}", "code": f"C{number}", "kind": kind}

    a = [person(n, None) for n in range(1000)]
    b = [person(n, "OFTEN") for n in [*range(900), *range(2000, 2100)]]
    b += [person(n, "SELDOM") for n in [*range(900, 1000), *range(3000, 3900)]]
    attributes = {name: {"type": "code", "compare": "equal"} for name in ("tag", "code")}
    weights = {(name, "equal"): 12 for name in attributes}
    with job_of({"a": a, "b": b}, attributes | {"kind": "category"}, weights=weights) as job:
        job.run_to("resolve")
        odds = rows_of(job, "SELECT odds / 1000 FROM tmp_ab_odds WHERE side = 2 ORDER BY odds")
    own = [-math.log(9), math.log(9)]
    usual = 0.1 * own[0] + 0.9 * own[1]
    drawn = [usual + HEED * (each - usual) for each in own]
    assert [each for (each,) in odds] == pytest.approx(drawn, abs=0.03)


@pytest.mark.parametrize("empty", ["a", "b", "ab"])
def test_an_empty_source_gives_an_empty_result(empty):
    assert outcome({name: [] if name in empty else people(ANA) for name in "ab"})[0] == {}


def test_equal_ids_in_two_sources_are_different_records():
    assert outcome({"a": people(ANA, OTHERS[0]), "b": people(OTHERS[1], ANA)})[0] == {
        ("1", "2"): "model"
    }
