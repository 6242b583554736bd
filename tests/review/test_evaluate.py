"""Evaluation and comparison, against sets of pairs that Python enumerates."""

import csv
import json
import shutil
from collections import Counter, defaultdict
from itertools import combinations
from random import Random

import duckdb
import pytest
from scipy.cluster.hierarchy import DisjointSet

from sqlmpi.errors import Refusal
from sqlmpi.report.accuracy import THRESHOLDS
from tests.review.town import PEOPLE, read_sheet, write_sources

PAIR_KEYS = ["left_source", "left_id", "right_source", "right_id"]


def write(path, header, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def flawed_labels(folder):
    """Entities and pairs of the town that disagree with its result."""
    people = range(560, 640)
    rows = [(s, f"{x}{n}", n // 2) for n in people for s, x in (("civil", "c"), ("tax", "x"))]
    entities = write(folder / "entities.csv", ["source", "id", "entity"], rows)
    rows = [("civil", f"c{n}", "tax", f"x{n + (n % 5 == 0)}") for n in people]
    pairs = write(folder / "pairs.csv", PAIR_KEYS, rows)
    return entities, pairs


def pairs_of(entities):
    members = defaultdict(list)
    for record, entity in entities.items():
        members[entity].append(record)
    return {pair for each in members.values() for pair in combinations(sorted(each), 2)}


def readings(folder, truth, rng, allowed=lambda pair: True):
    """For each form of labels: the options, the true pairs, and which pairs can be judged."""
    true = set(filter(allowed, pairs_of(truth)))
    some = dict(rng.sample(sorted(truth.items()), len(truth) * 3 // 4))
    rows = [(*record, entity) for record, entity in some.items()]
    halves = [write(folder / f"{n}.csv", ["source", "id", "entity"], rows[n::2]) for n in (0, 1)]
    options = ["--labels", halves[0], "--labels", halves[1]]
    yield options, true & pairs_of(some), lambda pair: some.keys() >= {*pair}

    few = set(rng.sample(sorted(true), len(true) // 2))
    path = write(folder / "few.csv", PAIR_KEYS, [(*b, *a) for a, b in few])
    kinds, named = {(a[0], b[0]) for a, b in few}, {record for pair in few for record in pair}
    yield ["--labels", path], few, lambda pair: (pair[0][0], pair[1][0]) in kinds
    yield (
        ["--labels", path, "--partial"],
        few,
        lambda pair: (pair[0][0], pair[1][0]) in kinds and named & {*pair},
    )

    answers = {pair: rng.random() < 0.7 for pair in sorted(few)}
    rows = [(*a, *b, "yes" if same else "no") for (a, b), same in answers.items()]
    path = write(folder / "answers.csv", [*PAIR_KEYS, "match"], rows)
    yield ["--labels", path], {pair for pair in answers if answers[pair]}, answers.__contains__


def check(found, linked_at, true, is_judged):
    assert [each["threshold"] for each in found["thresholds"]] == list(THRESHOLDS)
    for point in (found, *found["thresholds"]):
        links = set(filter(is_judged, linked_at(point.get("threshold"))))
        counts = len(links), len(links - true), len(true - links)
        assert (point["links"], point["false_links"], point["missed_links"]) == counts
        assert point["f1"] == pytest.approx(2 * len(links & true) / (len(links) + len(true)))


def test_a_pair_is_scored_at_every_threshold_by_every_form_of_labels(town):
    rng = Random(1)
    with duckdb.connect(town.db) as connection:
        connection.sql("UPDATE scored_both SET probability = (hash(left_id) % 101) / 100")
    scored = town.rows("SELECT left_id, right_id, probability, status FROM scored_both")
    truth = {("civil", f"c{n}"): n for n in range(PEOPLE)}
    truth |= {("tax", f"x{n}"): n - (n % 9 == 0) for n in range(PEOPLE)}

    def linked_at(threshold):
        return {
            (("civil", left), ("tax", right))
            for left, right, probability, status in scored
            if (probability >= threshold if threshold else status == "link")
        }

    for options, true, judged in readings(town.folder, truth, rng, lambda p: p[0][0] != p[1][0]):
        check(json.loads(town("evaluate", *options, "--json")), linked_at, true, judged)
    chart = town.folder / "chart.html"
    assert "as published" in town("evaluate", *options, "--chart", chart)
    assert chart.read_text(encoding="utf-8").count("<polyline") == 3


def test_entities_are_connected_anew_at_every_threshold(town):
    """A deduplication's tables are filled with a random graph, of which some links are lost."""
    rng, ids = Random(2), [f"c{n}" for n in range(90)]
    town.edit("[pairs.both]", '[pairs.self]\nleft = "civil"\nright = "civil"\n[pairs.both]')
    entities = {each: rng.randrange(25) for each in ids}
    edges = [
        (a, b, rng.choice([1, 0.5, rng.random(), rng.random()]))
        for a, b in combinations(sorted(ids), 2)
        if rng.random() < (0.5 if entities[a] == entities[b] else 0.003)
    ]
    with duckdb.connect(town.db) as connection:
        connection.sql("CREATE TABLE scored_self AS FROM scored_both LIMIT 0")
        connection.sql("CREATE TABLE entity_self (load_year INT, record_id TEXT, entity TEXT)")
        insert = "INSERT INTO scored_self VALUES (2015, 2015, ?, ?, ?, 'model', 'link', 1, 0, 0)"
        connection.executemany(insert, edges)
        connection.executemany("INSERT INTO entity_self VALUES (2015, ?, ?)", entities.items())

    def linked_at(threshold):
        stored, parts = DisjointSet(ids), DisjointSet(ids)
        for a, b, probability in edges:
            if entities[a] == entities[b]:
                stored.merge(a, b)
            if threshold and probability >= threshold:
                parts.merge(a, b)
        if not threshold:
            return pairs_of({("civil", each): entities[each] for each in ids})
        heads = [min(part) for part in stored.subsets()]
        for a, b in combinations(heads, 2):
            if entities[a] == entities[b]:
                parts.merge(a, b)
        return pairs_of({("civil", each): parts[each] for each in ids})

    truth = {
        ("civil", a): e if rng.random() < 0.8 else rng.randrange(25) for a, e in entities.items()
    }
    for options, true, judged in readings(town.folder, truth, rng):
        check(
            json.loads(town("evaluate", *options, "--json", pair="self")), linked_at, true, judged
        )


@pytest.mark.parametrize(
    ("header", "rows", "message"),
    [
        (["a", "b", "c"], [("c1", "x1", "z")], "needs the columns source, id and entity"),
        (["left_id", "right_id"], [("x1", "c1")], "No row of labels.csv names records"),
        (["left_id", "right_id", "match"], [("c1", "x1", "perhaps")], "write 1 or 0"),
        (["left_id", "right_id", "match"], [("c1", "x1", 1), ("c1", "x1", 0)], "both a match"),
        (["source", "id", "entity"], [("tax", "x1", 1), ("tax", "x1", 2)], "in two entities"),
    ],
)
def test_bad_labels_are_refused(linked, tmp_path, header, rows, message):
    with pytest.raises(Refusal, match=message):
        linked("evaluate", "--labels", write(tmp_path / "labels.csv", header, rows))


def test_an_audit_of_every_link_gives_the_exact_precision(town):
    with pytest.raises(Refusal, match="sqlmpi sample both"):
        town("evaluate")
    town("sample", "--size", 2000)
    with pytest.raises(Refusal, match="more verdicts"):
        town("evaluate")
    links = town.rows("SELECT left_id, right_id, probability FROM link_both")
    town.judge(*((a, b, "no" if a.endswith("7") else "yes") for a, b, _ in links))
    found = json.loads(town("evaluate", "--json"))
    for point in (found, *found["thresholds"]):
        kept = [a for a, _, probability in links if probability >= point.get("threshold", 0)]
        assert point["links"] == len(kept)
        assert point["false_links"] == pytest.approx(sum(a.endswith("7") for a in kept))
    report = json.loads(town("report", "--json"))
    assert found["missed_links"] == pytest.approx(report["estimated_missed_links"], abs=0.1)


def test_links_are_compared_between_years_files_databases_and_models(town):
    folder, out = town.folder, town.folder / "changes.csv"

    def changes(*results):
        counts = json.loads(town("compare", *results, "--out", out, "--json"))
        rows = {(row["left_id"], row["right_id"]): row["outcome"] for row in read_sheet(out)}
        assert Counter(rows.values()) <= Counter({k: counts[k] for k in set(rows.values())})
        return rows

    first = write(folder / "first.csv", ["left_id", "right_id"], town.links())
    shutil.copy(town.db, folder / "first.duckdb")
    town.judge(("c1", "x1", "no"), ("007", "42", "yes"))
    judged = {("c1", "x1"): "removed", ("007", "42"): "added"}
    assert changes("2015", folder / "models") == judged
    assert changes(first) == {}  # the trial published nothing
    town("run")
    assert changes(first) == changes(folder / "first.duckdb") == judged
    write_sources(folder, 2016, without=["x5"])
    town("run", "--year", 2016)
    assert changes("2015") == {("c5", "x5"): "departed"}
    assert changes("2016", "2015") == {("c5", "x5"): "arrived"}
    with pytest.raises(Refusal, match="no result of both for 2014"):
        town("compare", "2014")


def test_entities_are_compared_whatever_their_numbers(linked, tmp_path):
    rng, records = Random(3), [(source, str(n)) for source in ("civil", "tax") for n in range(60)]
    old = {each: rng.randrange(50) for each in records}
    before = {each: old[each] for each in rng.sample(records, 105)}
    after = {
        each: 100 + (old[each] if rng.random() < 0.8 else rng.randrange(60))
        for each in rng.sample(records, 105)
    }
    files = [
        write(tmp_path / f"{n}.csv", ["source", "id", "entity"], [(*r, e) for r, e in each.items()])
        for n, each in enumerate((before, after))
    ]
    out = tmp_path / "changes.csv"
    counts = json.loads(linked("compare", *files, "--json", "--out", out, pair="register"))
    common = before.keys() & after.keys()
    was, now = (pairs_of({each: result[each] for each in common}) for result in (before, after))
    assert counts == counts | {
        "entities_before": len(set(before.values())),
        "added": len(now - was),
        "removed": len(was - now),
        "merged": len({after[a] for a, _ in now - was}),
        "split": len({before[a] for a, _ in was - now}),
        "new_entities": len(set(after.values()) - {after[each] for each in common}),
        "gone_entities": len(set(before.values()) - {before[each] for each in common}),
    }
    joined, parted = ({each for pair in pairs for each in pair} for pairs in (now - was, was - now))
    assert {(row["source"], row["id"]): row["outcome"] for row in read_sheet(out)} == {
        **dict.fromkeys(joined, "merged"),
        **dict.fromkeys(parted, "split"),
        **dict.fromkeys(joined & parted, "moved"),
        **dict.fromkeys(after.keys() - common, "arrived"),
        **dict.fromkeys(before.keys() - common, "departed"),
    }


def test_a_deduplication_is_compared_with_what_a_run_would_give(town):
    town.edit("[pairs.both]", '[pairs.self]\nleft = "tax"\nright = "tax"\n[pairs.both]')
    town("run", pair="self")
    town.judge(("x1", "x2", "yes"), pair="self")
    out = town.folder / "changes.csv"
    town("compare", "2015", town.folder / "models", "--out", out, pair="self")
    assert {row["id"]: row["outcome"] for row in read_sheet(out)} == {
        "x1": "merged",
        "x2": "merged",
    }
