import math
import re

import pytest

from sqlmpi.errors import Refusal
from sqlmpi.workflows.published import find_pair, visit
from tests.review.town import read_sheet


def test_the_terms_of_every_link_add_up_to_its_published_probability(linked):
    links = [ids for ids, method in linked.links().items() if method == "model"]
    with visit(linked.setup(), linked.db) as session:
        published = find_pair(session, linked.setup(), "both")
        cases = published.cases(session, list(map(published.scope.records, links)))
    assert len(cases.asked) == len(links) > 100
    for each in cases.asked:
        terms = cases.terms(each)
        assert "model since changed" not in [term.name for term in terms]
        odds = math.exp(sum(term.weight for term in terms))
        assert odds / (1 + odds) == pytest.approx(each.probability, abs=1e-3)


def test_a_published_pair_needs_no_files_and_reads_as_it_does_afresh(town):
    afresh = town("explain", "c610", "x610", db=":memory:")
    for path in town.folder.glob("*.csv"):
        path.unlink()
    assert town("explain", "c610", "x610") == afresh
    assert re.match(r"Linked in pass \d, with probability", afresh)
    assert re.search(r"^last +(\w+) +\1S +\S+ +[-+]\d", afresh, re.MULTILINE)


@pytest.mark.parametrize(
    ("left", "right", "said"),
    [
        ("c1", "x1", ["Linked by identifier."]),
        ("007", "42", ["Held for review in pass"]),
        (
            "c1",
            "x2",
            ["never met", "linked to x1 by identifier", "pass 1: birth\n    birth differs"],
        ),
    ],
)
def test_outcomes(linked, left, right, said):
    text = linked("explain", left, right)
    assert [words for words in said if words not in text] == []


def test_an_unknown_id_is_refused(linked):
    with pytest.raises(Refusal, match="tax has no record of 2015 with the RIGHT id"):
        linked("explain", "c1", "c1")


def test_filters_and_skipped_blocks_are_named(town):
    town.edit("[sources.tax]", "[sources.tax]\nfilter = \"id <> 'x601'\"")
    town.edit("[pairs.both]", "[pairs.both]\nleft_filter = \"id <> 'c602'\"\nmax_block_pairs = 16")
    for name in ("civil", "tax"):
        with (town.folder / f"{name}_2015.csv").open("a", newline="") as file:
            file.writelines(f"same{n},JORGE,PRATA,1931-04-17,0101,\r\n" for n in range(5))
    town("run")
    assert "sources.tax.filter leaves out the right record" in town("explain", "c601", "x601")
    assert "pairs.both.left_filter leaves out the left" in town("explain", "c602", "x602")
    assert "block exceeds max_block_pairs" in town("explain", "same1", "same2")


def test_a_model_changed_since_the_run_is_shown_as_such(town):
    score = town.folder / "models/both/score.sql"
    score.write_text(score.read_text() + "+ 1.5\n")
    town("run")
    assert re.search(r"edits to score.sql +\+1\.50", town("explain", "c610", "x610"))
    score.unlink()
    assert "the run's model" in town("explain", "c610", "x610")


def test_a_pair_that_met_is_told_why_it_is_not_in_the_result(town):
    civil = {row["id"]: row for row in read_sheet(town.folder / "civil_2015.csv")}
    with (town.folder / "civil_2015.csv").open("a", newline="") as file:
        file.write("alone,QUIRINO,ZAPATA,1933-03-03,9901,\r\n")
    with (town.folder / "tax_2015.csv").open("a", newline="") as file:
        for id_, birth in (("a", civil["c1"]["birth"]), ("b", civil["c601"]["birth"])):
            file.write(f"{id_},XAVIER,YOUNG,{birth},8801,\r\n")
        file.write("c,WENDY,HOLT,1933-03-03,7701,\r\n")
    town("run")
    assert "linked before the passes" in town("explain", "c1", "a")
    assert "has a better partner" in town("explain", "c601", "b")
    low = town("explain", "alone", "c")
    least = float(re.match(r"Not linked: their score is under the (\S+)", low)[1])
    assert float(re.search(r"before prior odds +(\S+)", low)[1]) < least


def test_a_level_from_a_table_of_similar_pairs_is_shown(town):
    (town.folder / "alike.csv").write_text("one,other\nQUIRINO,ZED\n")
    town.change("civil_2015.csv", "c601", first="QUIRINO")
    town.change("tax_2015.csv", "x601", first="ZED")
    similar = 'similar.alias = { file = "alike.csv", columns = ["one", "other"] }'
    town.edit('first = "name"', f'first = {{ type = "name", {similar} }}')
    town("train")
    town("run")
    assert re.search(r"QUIRINO +ZED +alias", town("explain", "c601", "x601"))
