import json
import time
from contextlib import closing
from dataclasses import replace
from random import Random

import duckdb
import pytest

from sqlmpi.db.engines import connect
from sqlmpi.db.folding import fold
from sqlmpi.errors import Refusal
from sqlmpi.review.ledger import Ledger
from sqlmpi.review.outbox import Outbox
from sqlmpi.review.scope import PairScope
from sqlmpi.review.verdict import Verdict
from sqlmpi.workflows.freshness import fingerprint
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.verdicts import store
from tests.review.town import TIES, read_sheet, write_sources

DATED = ("left_id", "right_id", "verdict", "reviewer", "decided_at")


def test_verdicts_override_and_survive_retraining_and_next_year(town):
    before = town.links()
    assert (before["c1", "x1"], before["c601", "x601"]) == ("identifier", "model")
    town.judge(
        ("c1", "x1", "non_match"),
        ("c601", "x601", "non_match"),
        ("c2", "x3", "match"),
        ("007", "0042", "match"),
        ("Ærø", "t1", "non_match"),
        ("c602", "x602", "unsure"),
        ("c603", "x604", "match"),
    )
    gone = [("c1", "x1"), ("c601", "x601"), ("c2", "x2"), ("c3", "x3"), ("c604", "x604")]
    expected = {ids: method for ids, method in before.items() if ids not in gone}
    expected |= {("c2", "x3"): "verdict", ("007", "0042"): "verdict", ("Ærø", "t2"): "model"}
    del expected["c603", "x603"]
    town("run")
    assert town.links() == expected | {("c603", "x604"): "verdict"}

    write_sources(town.folder, 2016, without=["c603"])
    town("train", "--year", 2016)
    town("run", "--year", 2016)
    assert town.links(2016) == expected | {("c604", "x604"): "model"}


def test_both_kinds_of_verdict_become_training_examples(town):
    def trained():
        return json.loads((town.folder / "models/both/model.json").read_text())

    before = trained()
    town.judge(*((f"c{n}", f"x{n}", "non_match") for n in range(560, 700, 10)), ("007", "42", "m"))
    town("train")
    after = trained()
    assert after["training"]["positives"] == before["training"]["positives"] + 1
    assert after["training"]["negatives"] >= before["training"]["negatives"] + 14

    def mistyped_surname(model):
        return model["attributes"]["last"]["levels"][2]["weight"]

    assert mistyped_surname(after) < mistyped_surname(before)


@pytest.mark.parametrize("duplicates", [False, True])
def test_sql_and_the_ledger_agree_on_any_history(town, duplicates):
    town.edit("[sources.tax]", f"[sources.tax]\nduplicates = {str(duplicates).lower()}")
    rng, history = Random(2), []
    for _ in range(150):
        ends = [("civil", f"c{rng.randrange(12)}"), ("tax", f"x{rng.randrange(12)}")]
        rng.shuffle(ends)
        answer = rng.choice(["match", "non_match", "unsure"])
        history.append(Verdict(*ends[0], *ends[1], answer, "clerk"))
        if rng.random() < 0.3:
            history.append(rng.choice([each for each in history if not each.undoes]).undone())
    Outbox(town.db).put(history)
    with closing(connect(town.db)) as engine, Linkage(town.setup(), engine, ["both"]) as linkage:
        store(linkage.session, history[:50])  # as if a collector had died before it finished
        linkage.run_to("resolve")
        linkage.export_links(linkage.plan.pairs["both"], town.folder / "links.csv")
    ledger = Ledger(PairScope(town.setup().project, "both", {}), history)
    rows = read_sheet(town.folder / "links.csv")
    links = {(row["left_id"], row["right_id"]): row["method"] for row in rows}
    answers = {ledger.scope.cells(each.records): ledger.answer(each.records) for each in history}
    matches = {ids for ids, answer in answers.items() if answer == "match"}
    assert len(matches) > 3
    assert {ids for ids, method in links.items() if method == "verdict"} == matches
    assert not [ids for ids in links if answers.get(ids) == "non_match"]
    assert town.rows("SELECT count(*) FROM sqlmpi_verdicts") == [(len(history),)]
    assert Outbox(town.db).waiting() == []


def test_a_deduplication_takes_verdicts_either_way_round(town):
    town.edit("[pairs.both]", '[pairs.twice]\nleft = "tax"\nright = "tax"\n[pairs.both]')
    town("run", pair="twice")
    assert ("t1", "t2") in town.links(pair="twice")
    town.judge(("t2", "t1", "non_match"), ("x9", "x1", "match"), pair="twice")
    town("run", pair="twice")
    links = town.links(pair="twice")
    assert ("t1", "t2") not in links
    assert links["x1", "x9"] == "verdict"
    assert town("explain", "x9", "x1", pair="twice").startswith("Linked by verdict")


def test_make_sees_a_verdict_until_a_run_has_used_it(town):
    def stamp():
        return fingerprint(town.setup(), "both", town.db)

    first = stamp()
    assert stamp() == first
    town.judge(("007", "42", "match"))
    assert len({first, stamp(), stamp()}) == 3
    town("run")
    assert stamp() == stamp() != first


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_verdicts_go_out_and_come_back_whole(linked, town, tmp_path, suffix):
    town.judge(*((left, right, "no") for left, rights in TIES.items() for right in rights))
    out = tmp_path / f"out{suffix}"
    town("verdicts", "--out", out)
    assert "0 verdicts stored, 6 already there" in town("verdicts", "--load", out)
    other = linked.copy(tmp_path / "other")
    other("verdicts", "--load", out)
    query = f"SELECT {', '.join(DATED)} FROM sqlmpi_verdicts ORDER BY ALL"
    assert other.rows(query) == town.rows(query)


def test_the_queue_goes_out_safe_for_a_spreadsheet_and_comes_back_filled(town):
    path = town.folder / "queue.csv"
    town("verdicts", "--queue", path)
    rows = read_sheet(path)
    assert {"'=1+1", "'0042", "42"} <= {row["right_id"] for row in rows}
    for row in rows:
        row["verdict"] = {"'0042": "Match", "'=1+1": "Not a match"}.get(row["right_id"], "")
    town.judge(*(row.values() for row in rows), header=rows[0])
    stored = town.rows("SELECT right_id, verdict, reviewer FROM sqlmpi_verdicts ORDER BY 1")
    assert stored == [("0042", "match", "clerk"), ("=1+1", "non_match", "clerk")]
    town("verdicts", "--queue", path)
    left = {row["right_id"] for row in read_sheet(path)}
    assert "t1" in left
    assert not left & {"'0042", "42", "'=1+1"}


def test_an_old_file_undoes_nothing_but_an_edited_one_decides(town):
    old = ("007", "42", "match", "first", "2020-01-01T00:00:00Z")
    town.judge(old, header=DATED)
    town.judge(("007", "42", "unsure"))
    assert town.judge(old, header=DATED).endswith("0 match, 0 non_match, 1 unsure\n")
    edited = town.judge(("007", "42", "non_match", *old[3:]), header=DATED)
    assert edited.endswith("0 match, 1 non_match, 0 unsure\n")
    assert town.rows("SELECT arg_max(reviewer, decided_at) FROM sqlmpi_verdicts") == [("clerk",)]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (("c5", "x5", "perhaps", "", ""), "row 3: the verdict is not understood"),
        (("c5", "x5", "-1", "", ""), "row 3: the verdict is not understood"),
        (("7", "42", "match", "", ""), "row 3: left_id is no record of civil"),
        (("x5", "c5", "match", "", ""), "right way round"),
        (("c5", "", "match", "", ""), "row 3: a verdict needs the ids"),
        (("c4", "x4", "no", "", ""), "rows 2 and 3 disagree"),
        (("c4", "x5", "match", "", ""), "rows 2 and 3 match one record of civil to two"),
        (("c5", "x5", "match", "", "01/02/2020"), "row 3: decided_at is not like"),
        (("c5", "x5", "match", "", "2999-01-01"), "in the future"),
    ],
)
def test_one_bad_row_stores_nothing(town, row, message):
    with pytest.raises(Refusal, match=message):
        town.judge(("c4", "x4", "match", "", ""), row, header=DATED)
    assert town.rows("SELECT count(*) FROM sqlmpi_verdicts") == [(0,)]


def test_a_source_without_ids_takes_no_verdict(town):
    town.edit('"civil_{year}"\nid = "id"', '"civil_{year}"')
    with pytest.raises(Refusal, match="civil has no `id`"):
        town.judge(("1", "x1", "match"))


def test_a_verdict_of_a_later_format_is_refused():
    with pytest.raises(Refusal, match="format 2"):
        replace(Verdict("a", "1", "b", "2", "match", "clerk"), format_version=2)


STRANGER = {"first": "QUIRINO", "last": "ZAPATA", "birth": "2009-09-09"}


@pytest.mark.parametrize(("year", "kept_values"), [(2016, True), (2015, True), (2016, False)])
def test_a_verdict_lapses_when_an_id_is_reissued(town, year, kept_values):
    town.judge(("007", "42", "match"), ("Ærø", "t1", "match"), ("c601", "x602", "non_match"))
    if not kept_values:  # as in a database of the first release
        with duckdb.connect(town.db) as connection:
            connection.execute("DROP TABLE sqlmpi_judged")
    write_sources(town.folder, year)
    for file, id_ in (("civil", "c601"), ("tax", "x602")):
        town.change(f"{file}_{year}.csv", id_, first="WENDY", last="HOLT", birth="2010-10-10")
    town.change(f"tax_{year}.csv", "42", **STRANGER)
    [t1] = [row for row in read_sheet(town.folder / f"tax_{year}.csv") if row["id"] == "t1"]
    slips = {"last": t1["last"] + "E", "birth": t1["birth"][:-2] + "29"}
    town.change(f"tax_{year}.csv", "t1", **slips)
    for _ in range(2):  # the second run no longer finds the old record among those published
        town("run", "--year", year)
        links = town.links(year)
        assert [ids for ids, method in links.items() if method == "verdict"] == [("Ærø", "t1")]
        assert links["007", "0042"] == links["c601", "x602"] == "model"
    assert "It has lapsed" in town("explain", "007", "42")
    assert "1 verdicts stored" in town.judge(("007", "42", "match"))
    town("run", "--year", year)
    assert town.links(year)["007", "42"] == "verdict"


def test_files_with_personal_values_are_private(town):
    town.judge(("007", "42", "match"))
    files = [town.folder / name for name in ("out.csv", "queue.xlsx", "sample.csv")]
    town("verdicts", "--out", files[0], "--queue", files[1])
    town("sample", "--size", 20, "--out", files[2])
    assert {path.stat().st_mode & 0o077 for path in [*files, Outbox(town.db).folder]} == {0}


def test_review_shows_what_the_source_spelt_for_as_long_as_it_holds(town):
    def shown():
        town("verdicts", "--queue", town.folder / "queue.csv")
        rows = read_sheet(town.folder / "queue.csv")
        return {(r["first (left)"], r["last (left)"]) for r in rows if r["left_id"] == "Ærø"}

    [old] = [row for row in read_sheet(town.folder / "civil_2015.csv") if row["id"] == "Ærø"]
    first, last = old["first"].title() + ".", old["last"].lower().replace("a", "á")
    town.change("civil_2015.csv", "Ærø", first=first, last=last)
    town("run")
    assert shown() == {(first, last)}
    time.sleep(1)
    town.change("civil_2015.csv", "Ærø", first="Someone else")
    assert shown() == {(fold(first), last)}
    (town.folder / "civil_2015.csv").unlink()
    assert shown() == {(fold(first), fold(last))}


def test_review_shows_each_part_of_a_whole_name_as_it_was_spelt(town):
    parts = (
        'first = { from = ["first", "last"], part = "given" }, '
        'last = { from = ["first", "last"], part = "family" }'
    )
    town.edit('first = "first", last = "last"', parts)
    [old] = [row for row in read_sheet(town.folder / "civil_2015.csv") if row["id"] == "Ærø"]
    first, last = old["first"].title(), old["last"].lower().replace("a", "á")
    town.change("civil_2015.csv", "Ærø", first=f"Dr {first}", last=last)
    town("run")
    town("verdicts", "--queue", town.folder / "queue.csv")
    rows = [row for row in read_sheet(town.folder / "queue.csv") if row["left_id"] == "Ærø"]
    assert {(row["first (left)"], row["last (left)"]) for row in rows} == {(first, last)}
