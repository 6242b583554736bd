"""The counts that a model is fitted to, against the pairs that there are."""

import random

import numpy as np
import pytest
from tiny import job_of

from sqlmpi.learn.counts import read_counts
from sqlmpi.steps.patterns import count_patterns


def test_a_sampled_pass_keeps_every_link_and_the_number_and_rarity_of_the_other_pairs():
    rng, size = random.Random(1), 1200
    rows = [
        {"nic": str(n), "tag": f"T{n}", "sex": "FM"[n % 2], "kind": rng.choice("ABCD")}
        for n in range(size)
    ]
    attributes = {"nic": "identifier", "tag": "category", "sex": "category", "kind": "category"}
    others = [row | {"tag": row["tag"] if n % 3 else "X"} for n, row in enumerate(rows)]
    with job_of({"a": rows, "b": others}, attributes) as job:
        job.run_to("identify")
        pair = job.plan.pairs["ab"]
        known = job.metrics()["ab", "identify", "identifier", "links"]
        passes = pair.passes([["tag", "kind"], ["tag"], ["sex"]])
        count_patterns(job.session.script, pair, passes)
        found = job.session.run()
    counts = read_counts(found["patterns"].rows, found["totals"].rows[0], 3, 2)
    assert counts.links.sum() == known > 700
    assert counts.others.sum() == pytest.approx(known * known / 2, rel=0.03)
    same_sex = counts.levels[:, 1] == 1
    assert counts.rarities[same_sex, 1] == pytest.approx(np.log(2), abs=0.05)


def test_the_few_pairs_that_look_like_links_are_all_kept_in_a_sampled_pass():
    rows = [
        {"nic": str(n), "tag": f"T{n}", "home": f"H{n // 2}", "sex": "F"} for n in range(2, 702)
    ]
    attributes = {"nic": "identifier"} | dict.fromkeys(("tag", "home", "sex"), "category")
    with job_of({"a": rows, "b": rows}, attributes) as job:
        job.run_to("identify")
        pair = job.plan.pairs["ab"]
        count_patterns(job.session.script, pair, pair.passes([["tag", "home"], ["sex"]]))
        found = job.session.run()
    counts = read_counts(found["patterns"].rows, found["totals"].rows[0], 3, 2)
    assert counts.others[counts.levels[:, 1] == 1].sum() == 700
    assert counts.others.sum() == pytest.approx(700 * 699, rel=0.05)
