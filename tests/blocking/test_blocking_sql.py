"""Predicates, counts and `sqlmpi blocking` on real tables, against plain Python."""

import contextlib
import csv
import itertools
import json
import random
import re
from collections import Counter

import pytest
from typer.testing import CliRunner

from sqlmpi.cli import app
from sqlmpi.db.engines import MEMORY, connect
from sqlmpi.errors import Refusal
from sqlmpi.learn.blocking.learners import METHODS
from sqlmpi.plan.catalogue import starting_passes
from sqlmpi.project import load_project, parse_project
from sqlmpi.workflows.blocking import export_pairs, run_scheme
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.passes import learner_for
from sqlmpi.workflows.setup import Setup

ATTRIBUTES = {
    "given": {"type": "name", "swaps_with": "family"},
    "family": "name",
    "born": "date",
    "title": "text",
}


def people(count, seed=0):
    """Two records each, the second with a mistake or two."""
    draw = random.Random(seed)

    def words(n):
        return ["".join(draw.choices("ABDEILMNORST", k=draw.randint(2, 7))) for _ in range(n)]

    givens, families, vocabulary = words(30), words(60), words(150)
    rows = []
    for person in range(count):
        first = {
            "given": draw.choice(givens),
            "family": draw.choice(families),
            "born": f"{draw.randint(1950, 1990)}-{draw.randint(1, 12):02}-{draw.randint(1, 28):02}",
            "title": " ".join(draw.choices(vocabulary, k=draw.randint(1, 6))),
        }
        mistakes = [
            {"given": first["family"], "family": first["given"]},
            {"family": first["family"] + "S"},
            {"born": first["born"][:8] + "01"},
            {"title": "THE " + first["title"]},
            {"title": ""},
        ]
        second = first | draw.choice(mistakes) | draw.choice(mistakes)
        rows += [{"id": f"a{person}", **first}, {"id": f"b{person}", **second}]
    return rows


def write(path, rows):
    with path.open("w", newline="") as stream:
        writer = csv.DictWriter(stream, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def read_pairs(path):
    with path.open() as stream:
        return [(row["left_id"], row["right_id"]) for row in csv.DictReader(stream)]


@contextlib.contextmanager
def deduplication(folder, rows, **settings):
    columns = {name: name for name in ATTRIBUTES} | {"born": {"from": "born", "format": "%Y-%m-%d"}}
    source = {"file": str(write(folder / "s.csv", rows)), "id": "id", "columns": columns}
    content = {"format": 1, "attributes": ATTRIBUTES, "sources": {"s": source}}
    project = parse_project(content | {"pairs": {"p": {"left": "s", "right": "s", **settings}}})
    with contextlib.closing(connect(MEMORY)) as engine, Linkage(Setup(project), engine) as job:
        job.run_to("identify")
        yield job, job.plan.pairs["p"]


def reference(text, rows):
    """The pairs of ids that satisfy a predicate."""
    attribute, name, number = re.fullmatch(r"(\w+)\.?([a-z_]*):?(\d*)", text).groups()
    n = int(number or 0)
    ranked = sorted({row[attribute] for row in rows} - {""})
    holders = Counter(word for row in rows for word in set(row[attribute].split()))

    def runs(parts, n):
        return {tuple(parts[i : i + n]) for i in range(max(len(parts) - n + 1, 1))}

    def rarest(value):
        shared = {word for word in value.split() if holders[word] > 1}
        return sorted(shared, key=lambda word: (holders[word], word))[:n]

    keys = {
        "": lambda v, row: [v],
        "either": lambda v, row: [tuple(sorted([row["given"], row["family"]]))],
        "prefix": lambda v, row: [v[:n]] * (len(v) >= n),
        "suffix": lambda v, row: [v[-n:]] * (len(v) >= n),
        "consonants": lambda v, row: {re.sub("[AEIOUHWY ]", "", v)} - {""},
        "month": lambda v, row: [v[5:7]],
        "day": lambda v, row: [v[8:]],
        "unordered": lambda v, row: [(v[:4], *sorted([v[5:7], v[8:]]))],
        "token": lambda v, row: v.split(),
        "gram": lambda v, row: runs(v, n),
        "words": lambda v, row: runs(v.split(), n),
        "rare": lambda v, row: rarest(v),
        "window": lambda v, row: range(ranked.index(v), ranked.index(v) + n),
    }[name]
    keyed = sorted((row["id"], set(keys(row[attribute], row))) for row in rows if row[attribute])
    return {(a, b) for (a, one), (b, other) in itertools.combinations(keyed, 2) if one & other}


@pytest.mark.parametrize(
    "scheme",
    [
        [["title.words:2"], ["given.either"]],
        [["title.rare:1"], ["family.window:3", "born.month"], ["born.unordered"]],
        [["title.gram:6", "title.token", "family.gram:2"], ["given.consonants", "born.day"]],
        [["family.suffix:4", "given.prefix:1"], ["title.words:3"], ["title.window:2"]],
    ],
    ids=str,
)
def test_a_scheme_makes_each_pair_of_its_passes_once(tmp_path, scheme):
    rows = people(120)
    each = [set.intersection(*(reference(text, rows) for text in keys)) for keys in scheme]
    with deduplication(tmp_path, rows) as (job, pair):
        figures = run_scheme(job.session, pair, scheme)
        export_pairs(job.session, pair, tmp_path / "pairs.csv")
    assert all(each)
    assert read_pairs(tmp_path / "pairs.csv") == sorted(set().union(*each))
    added = [len(pairs - set().union(*each[:n])) for n, pairs in enumerate(each)]
    assert [each.pairs for each in figures] == added


def test_sampled_masks_estimate_the_pairs_of_selective_conjunctions(tmp_path):
    rows = people(500)
    with deduplication(tmp_path, rows) as (job, pair):
        evidence = learner_for(job.session, pair).evidence
    names = [predicate.name for predicate in evidence.predicates]
    assert evidence.pairs.total == pytest.approx(1000 * 999 / 2, rel=0.05)
    for keys in (
        ["born.month"],
        ["given", "family"],
        ["family.either"],
        ["title.words:2"],
        ["title.rare:3", "born.day"],
        ["family.window:3"],
    ):
        exact = len(set.intersection(*(reference(text, rows) for text in keys)))
        estimate = evidence.pairs.count([frozenset(map(names.index, keys))])
        assert estimate == pytest.approx(exact, rel=0.2), keys


def test_counts_do_not_depend_on_row_order_or_ids(tmp_path):
    rows = people(200) * 2
    counts = []
    for prefix, order in (("x", rows), ("y", rows[::-1])):
        renamed = [row | {"id": f"{prefix}{n}"} for n, row in enumerate(order)]
        with deduplication(tmp_path, renamed) as (job, pair):
            pairs = learner_for(job.session, pair).evidence.pairs
            counts.append((pairs.bits.tolist(), pairs.weight.tolist()))
    assert counts[0] == counts[1]


def test_starting_passes_join_two_telling_attributes(tmp_path):
    with deduplication(tmp_path, people(5)) as (_, pair):
        assert starting_passes(pair)[:2] == [["born", "given"], ["born", "family"]]


def run_blocking(folder, files, labelled, *options):
    labels = [
        {"source": name, "id": row["id"], "entity": row["id"][1:]}
        for name, rows in files.items()
        for row in rows
        if int(row["id"][1:]) < labelled
    ]
    paths = [write(folder / f"{name}.csv", rows) for name, rows in files.items()]
    arguments = [*paths, "--labels", write(folder / "labels.csv", labels), *options]
    arguments += ["--out", folder / "out.csv"]
    result = CliRunner().invoke(app, ["blocking", *map(str, arguments)], catch_exceptions=False)
    return result.stdout, read_pairs(folder / "out.csv")


@pytest.mark.parametrize("method", METHODS)
def test_the_command_keeps_its_budget_and_reports_what_it_wrote(tmp_path, method):
    options = ["--method", method, "--max-pairs", 2000]
    printed, pairs = run_blocking(tmp_path, {"s": people(200)}, 40, *options)
    assert len(set(pairs)) == len(pairs) <= 2000
    assert f"{1 - len(pairs) / 79800:.4%}: {len(pairs):,} candidates of 79,800 pairs" in printed
    assert "of 40 links held out" in printed
    found = sum(a[1:] == b[1:] for a, b in pairs)
    assert found >= (196 if method == "default" else 140)


def test_two_files_and_a_labelled_link_that_nothing_covers(tmp_path):
    rows = people(150)
    rows[1] |= {"given": "QQQ", "family": "XXX", "born": "1901-12-31", "title": "ZZZ"}
    files = {"one": rows[::2], "two": rows[1::2]}
    options = ["--max-pairs", 600, "--missed", tmp_path / "missed.csv"]
    printed, pairs = run_blocking(tmp_path, files, 30, *options)
    assert {(a[0], b[0]) for a, b in pairs} == {("a", "b")}
    assert read_pairs(tmp_path / "missed.csv") == [("a0", "b0")]
    assert "No pass covers 1 of 30 labelled links:\n  'a0'  'b0'" in printed


def test_a_budget_below_every_pass_is_refused_and_writes_nothing(tmp_path):
    rows = [row | {"id": f"{c}{n}"} for n, row in enumerate(people(30)) for c in "abc"]
    with pytest.raises(Refusal, match="Raise"):
        run_blocking(tmp_path, {"s": rows}, 20, "--max-pairs", 1)
    assert not (tmp_path / "out.csv").exists()


def test_without_labelled_links_only_the_default_learns(tmp_path):
    rows = people(30)
    printed, pairs = run_blocking(tmp_path, {"s": rows[:1] + rows[2:]}, 1)
    assert "The labels give no link" in printed
    assert sum(a[1:] == b[1:] for a, b in pairs) == 29
    with pytest.raises(Refusal, match="bsl learns only from links"):
        run_blocking(tmp_path, {"s": rows[:1] + rows[2:]}, 1, "--method", "bsl")


def test_training_stores_passes_that_can_be_edited(tmp_path, registers, project_file):
    setup = Setup(load_project(project_file), registers, tmp_path)

    def passes_run():
        with (
            contextlib.closing(connect(MEMORY)) as engine,
            Linkage(setup, engine, ["bdic_at"]) as job,
        ):
            job.run_to("match")
            return {key[2] for key in job.metrics() if (key[1], key[3]) == ("match", "pairs")}

    learned = passes_run()
    path = tmp_path / "bdic_at" / "model.json"
    model = json.loads(path.read_text())
    assert len(model["passes"]) >= len(learned) > 1
    assert model["blocking"]["missed"] < model["blocking"]["examples"] / 200
    path.write_text(json.dumps(model | {"passes": [["birth"]]}))
    assert passes_run() == {"pass 1"}
