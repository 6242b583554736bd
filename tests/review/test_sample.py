import hashlib
import re

from tests.review.town import read_sheet


def drawn(town, *options):
    town("sample", "--out", town.folder / "sample.csv", *options)
    return [(row["left_id"], row["right_id"]) for row in read_sheet(town.folder / "sample.csv")]


def test_a_seed_draws_the_lowest_digests_of_each_stratum(town):
    first = drawn(town, "--size", 40, "--seed", 5)
    assert len(first) == 40
    assert drawn(town) == first
    assert drawn(town, "--size", 40, "--seed", 6) != first
    assert drawn(town, "--size", 40, "--seed", 5) == first
    by_card = [ids for ids, method in town.links().items() if method == "identifier"]
    by_card.sort(key=lambda ids: hashlib.md5("5/{}/{}".format(*ids).encode()).hexdigest())
    chosen = set(first) & set(by_card)
    assert 0 < len(chosen) < 40
    assert chosen == set(by_card[: len(chosen)])


def test_verdicts_give_a_weighted_precision_that_a_rerun_does_not_flatter(town):
    links, pairs = town.links(), drawn(town, "--size", 40)
    assert "probability" not in read_sheet(town.folder / "sample.csv")[0]
    assert "needs a verdict in every stratum" in town("sample")
    by_card = [ids for ids in pairs if links[ids] == "identifier"]
    town.judge(*((*ids, "no" if ids in by_card[:2] else "yes") for ids in pairs))
    false = list(links.values()).count("identifier") * 2 / len(by_card)
    report = town("sample")
    estimate, low, high = map(float, re.findall(r"\d\.\d{4}", report.splitlines()[-1]))
    assert estimate == round(1 - false / len(links), 4)
    assert low < estimate < high < 1
    town("run")
    assert town("sample") == report


def test_a_second_sample_after_a_run_is_whole_and_needs_its_own_verdicts(town):
    town.judge(*((*ids, "yes") for ids in drawn(town, "--size", 300)))
    town("run")
    links, pairs = town.links(), drawn(town, "--size", 60)
    assert len(pairs) == 60
    assert {links[ids] for ids in pairs} == {"identifier", "model", "verdict"}
    assert re.match(rf"both: 60 of {len(links)} links, .*; 0 have a verdict", town("sample"))
    assert {row["verdict"] for row in read_sheet(town.folder / "sample.csv")} == {""}
    assert "60 verdicts stored" in town.judge(*((*ids, "yes") for ids in pairs))
    # Asking for the same sample again loses none of its verdicts.
    assert "60 have a verdict" in town("sample", "--size", 60)
