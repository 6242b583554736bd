"""The counts that a model is fitted to, against the pairs that there are."""

import random

import numpy as np
import pytest
from tiny import job_of

from sqlmpi.learn.counts import read_counts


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
        passes = pair.passes([["tag"], ["sex"]])
        counts = read_counts(pair, job.do("train/counts.sql", "train", pair=pair, passes=passes))
    assert counts.links.sum() == known > 700
    assert counts.others.sum() == pytest.approx(known * known / 2, rel=0.03)
    same_sex = counts.levels[:, 1] == 1
    assert counts.rarities[same_sex, 1] == pytest.approx(np.log(2), abs=0.05)
