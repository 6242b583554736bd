"""The report's figures against the same ones worked out from the rows."""

import html
import json
from collections import Counter

import jellyfish
import pytest

from sqlmpi.errors import Refusal
from sqlmpi.report.history import History
from sqlmpi.report.page import render_page
from sqlmpi.report.report import build_report
from tests.core.tiny import PERSON, job_of, people
from tests.monitor.county import ATTRIBUTES, RARE_CREED, County, changed, registers

CIVIL, TAX = registers()
TAX[0]["birth"] = ""  # as it is once cleaned
ROWS = {row["id"]: row for row in CIVIL + TAX}


@pytest.fixture(scope="module")
def report(linked):
    return linked.report()


def test_completeness_nulls_distinct_values_and_conformity(report):
    for name in ATTRIBUTES:
        values, found = [row[name] for row in TAX], report["sources"]["tax"]["attributes"][name]
        assert found["null_count"] == values.count("")
        assert found["completeness"] == pytest.approx(1 - values.count("") / len(TAX))
        assert found["distinct_values"] == len(set(values) - {""})
        assert found["conformity"] == pytest.approx(1 - (name == "birth") / len(TAX))
        assert found["previous"] is None


def test_the_previous_load_is_not_a_rerun_nor_a_later_year(county):
    civil, tax = registers()
    county.load(2016, changed(civil, "birth", "", every=30), changed(tax, "sex", "", every=50))
    county("run", "both", "--year", 2016)
    county("run", "both", "--year", 2016)
    report = county.report()
    ageless = report["link_rates"]["left"]["birth"][-1]
    assert (ageless["group"], ageless["records"]) == ("(missing)", len(civil[::30]))
    source = report["sources"]["tax"]
    assert [load["year"] for load in source["loads"]] == [2015, 2016]
    sex = source["attributes"]["sex"]
    assert (sex["previous"]["null_count"], sex["null_count"]) == (0, len(tax[::50]))
    assert [load["year"] for load in county.report("--run", 1)["sources"]["tax"]["loads"]] == [2015]


def test_contradictions_and_uncertainties(linked, report):
    links = [(ROWS[left], ROWS[right]) for left, right in linked.links()]
    for name in ATTRIBUTES:
        pairs = [(a[name], b[name]) for a, b in links]
        found = report["conflicts"][name]
        assert found["contradictions"] == sum(bool(a and b and a != b) for a, b in pairs)
        assert found["uncertainties"] == sum(bool(a) != bool(b) for a, b in pairs)


def test_the_funnel_and_the_known_links_that_no_pass_reaches(linked, report):
    def first_pass(a, b):
        same = {name for name in ATTRIBUTES if a[name] == b[name]}
        holds = [
            same >= {"first", "last", "birth"},
            "birth" in same and a["area"][:1] == b["area"][:1],
            "first" in same and jellyfish.soundex(a["last"]) == jellyfish.soundex(b["last"]),
        ]
        return holds.index(True) + 1 if any(holds) else 0

    reached = Counter(
        (method, first_pass(ROWS[left], ROWS[right]))
        for left, right, method in linked.rows("SELECT left_id, right_id, method FROM link_both")
    )
    blocking = report["blocking"]
    assert blocking["known_links_lost"] == reached["identifier", 0] > 0
    for each in blocking["passes"]:
        assert each["known_reached"] == reached["identifier", each["pass_no"]]
        assert each["links"] == reached["model", each["pass_no"]] > 0
    candidates = sum(each["candidates"] for each in blocking["passes"])
    assert blocking["reduction_ratio"] == pytest.approx(1 - candidates / len(CIVIL) / len(TAX))


def test_the_estimates_add_up_the_probabilities(linked, report):
    [(wrong, passed_over)] = linked.rows(
        "SELECT SUM(1 - probability) FILTER (status = 'link'),"
        " SUM(probability) FILTER (status <> 'link') FROM scored_both"
    )
    lost = report["estimated_missed_by_blocking"]
    assert report["estimated_false_links"] == pytest.approx(wrong, abs=0.06)
    assert report["estimated_missed_links"] == pytest.approx((passed_over or 0) + lost, abs=0.3)
    truth = {(a["id"], f"t{a['id'][1:]}") for a in CIVIL if f"t{a['id'][1:]}" in ROWS}
    assert 1 / 2.5 < report["estimated_missed_links"] / len(truth - linked.links()) < 2.5
    curve = report["thresholds"]
    assert [b["false_links"] for b in curve] == sorted(b["false_links"] for b in curve)[::-1]
    assert [b["missed_links"] for b in curve] == sorted(b["missed_links"] for b in curve)


def test_a_precision_takes_back_the_least_likely_links(county, report):
    before = county.links()
    asked = 1 - (1 - report["estimated_precision"]) / 2
    assert "the threshold is" in county("run", "both", "--precision", asked)
    after = county.report()
    assert after["estimated_precision"] >= asked
    assert after["threshold"] > report["threshold"]
    taken = before - county.links()
    assert after["links"] == len(before) - len(taken) < len(before)
    assert taken <= set(county.rows("SELECT left_id, right_id FROM review_both"))
    assert county.rows("SELECT MIN(probability) FROM link_both")[0][0] >= after["threshold"]
    county("run", "both", "--precision", 0.5)
    assert county.links() == before


def test_link_rates(linked, report):
    def ages(least):
        return f"{least} to {least + 9} years old"

    found = {left for left, _ in linked.links()}
    groups = {
        "sex": lambda row: row["sex"],
        "area": lambda row: row["area"][0],
        "birth": lambda row: ages((2015 - int(row["birth"][:4])) // 10 * 10),
    }
    for name, group in groups.items():
        records = Counter(map(group, CIVIL))
        links = Counter(group(row) for row in CIVIL if row["id"] in found)
        cells = report["link_rates"]["left"][name]
        assert len(cells) == len(records)
        small = {n for n in records if min(links[n], records[n] - links[n]) < 10}
        balancing = [max(records.keys() - small, key=records.get)] if small else []
        for cell in cells:
            label = cell["group"]
            rate = links[label] / records[label]
            assert cell["records"] == records[label]
            assert cell["rate_at_least"] - 1e-6 <= rate <= cell["rate_at_most"] + 1e-6
            assert cell["linked"] == (None if label in {*small, *balancing} else links[label])


def test_no_record_and_no_small_group_is_stored_or_shown(linked, report):
    stored = str(linked.rows("FROM sqlmpi_metrics")) + str(report) + render_page(report)
    private = {row[name] for row in ROWS.values() for name in ("first", "last", "birth")}
    assert not [value for value in {RARE_CREED, *private} - {""} if value in stored]


def test_a_sample_gives_much_the_same_figures_by_any_key(county):
    civil, tax = registers(people=6000)
    county.load(2016, civil, tax)
    county.add('[monitor]\nsample = 2000\nrates_by = ["birth.prefix:2", "first"]')
    county("run", "both", "--year", 2016)
    report = county.report()
    area = report["conflicts"]["area"]
    assert 1700 < area["sampled"] < 2300 < report["links"]
    assert area["uncertainties"] == pytest.approx(report["links"] / 7, rel=0.2)
    rates = report["link_rates"]["right"]
    assert [cell["group"] for cell in rates["birth.prefix:2"]] == ["19", "20"]
    assert rates["birth.prefix:2"][0]["rate"] == pytest.approx(report["links"] / len(tax), abs=0.05)
    assert len(rates["first"]) == 12


@pytest.mark.parametrize(
    ("predicate", "right", "lost"),
    [
        ("last.token", "ANA LIMA-COSTA", 0),
        ("last.token", "ANA COSTA", 1),
        ("first.either", "LIMA ANA", 0),
        ("first.either", "LIMA EVA", 1),
        ("last.prefix:5", "EVA LIMA", 1),
        ("last.suffix:2", "EVA ROMA", 0),
    ],
)
@pytest.mark.parametrize("before", [[], [["first", "last"]]])
def test_every_kind_of_predicate_is_tried_on_the_known_links(predicate, right, lost, before):
    attributes = PERSON | {"first": {"type": "name", "swaps_with": "last"}, "nic": "identifier"}
    tables = {
        "a": people("ANA LIMA 1980-02-03 F nic=7"),
        "b": people(f"{right} 1980-02-03 F nic=7"),
    }
    with job_of(tables, attributes, pair={"passes": [*before, [predicate]]}) as job:
        job.run_to()
        outcome = History(job.session).whole(1).of("ab", "outcome")
    assert (outcome["known_sampled"], outcome["known_lost"]) == (1, lost)


@pytest.mark.parametrize("right", [[], people("RUI COSTA - -"), people("ANA LIMA 1980-02-03 F")])
def test_empty_and_tiny_inputs_pass_and_have_a_report(right):
    with job_of({"a": people("ANA LIMA 1980-02-03 F"), "b": right}) as job:
        job.run_to()
        report = build_report(History(job.session), "ab")
    assert {each["outcome"] for each in report["gates"]} == {"passed"}
    assert "Estimated false links" in render_page(report)


def test_a_report_of_what_has_not_run_is_refused(linked):
    with pytest.raises(Refusal, match="Did you mean both"):
        linked("report", "bothe")
    with pytest.raises(Refusal, match="no run 9"):
        linked("report", "--run", 9)


def test_a_set_aside_identifier_is_a_missed_link_only_if_its_records_stay_alone():
    left = people("ANA LIMA 1980-02-03 F nic=1", "RUI COSTA 1950-05-06 M nic=2")
    right = people("EVA ROMA 1999-11-12 F nic=1", "LUIS NETO 1966-07-08 M nic=2")
    right += people("RUI COSTA 1950-05-06 M")
    with job_of({"a": left, "b": right}, PERSON | {"nic": "identifier"}) as job:
        job.run_to()
        report = build_report(History(job.session), "ab")
    assert (report["identifiers"]["contradicted"], report["links"]) == (2, 1)
    assert report["estimated_missed_by_blocking"] == 1


def test_a_skipped_block_is_told_with_its_pass_and_the_remedy(county):
    civil, tax = registers()
    clone = {"first": "ANA", "last": "LIMA", "birth": "", "sex": "F", "creed": "A", "area": ""}
    crowd = [{"id": f"x{n}", "card": "", **clone} for n in range(40)]
    county.load(2014, civil + crowd, tax + crowd)
    county.add("max_block_pairs = 1000")
    page = county.folder / "report.html"
    summary = county("run", "both", "--year", 2014, "--report", page)
    for text in (summary, county("report", "both"), html.unescape(page.read_text())):
        assert "80 records skipped in blocks too large to split, in pass 3 (first & last.s" in text
        assert "raise `max_block_pairs`" in text


def test_a_doubt_about_the_fit_comes_first(county):
    path = county.folder / "models/both/model.json"
    model = json.loads(path.read_text())
    model["training"]["doubts"] = [doubt := "It's a guess | add a column."]
    path.write_text(json.dumps(model))
    for command in ("run", "report"):
        assert county(command, "both").startswith(f"Do not trust the links of both. {doubt}\n")
    assert county.report()["doubts"] == [doubt]


@pytest.mark.parametrize("setting", ["", "identifiers = false"])
def test_the_ranges_hold_the_truth_and_stand_in_the_summary_and_the_page(tmp_path, setting):
    county, (civil, tax) = County(tmp_path), registers(people=3000, seed=5)
    county.load(2015, civil, tax)
    county.add(setting)
    summary = county("run", "both", "--report", tmp_path / "report.html")
    report, links = county.report(), county.links()
    truth = {(f"c{n}", f"t{n}") for n in range(3000) if n % 10 != 9 and n % 11 != 10}
    for kind, errors in (("false", links - truth), ("missed", truth - links)):
        least, most = report[f"estimated_{kind}_links_range"]
        estimate = report[f"estimated_{kind}_links"]
        assert least <= len(errors) <= most
        assert len(errors) / 3 - 10 <= estimate <= 3 * len(errors) + 10
        assert f"{least} to {most} {kind}" in summary
        assert f"likely {least} to {most};" in (tmp_path / "report.html").read_text()
